//! A JIT's author writes no wait.

use amdgpu_target::abi::{CodeObjectVersion, DescriptorField};
use amdgpu_target::analysis::Check;
use amdgpu_target::assemble::{
    Builder, Item, KernelSpec, Linking, Program, ProgramErrorKind, SectionKind,
};

use crate::subtarget;

const FAULT: &str = "ds_read_b32 v1, v0\nv_mov_b32 v2, v1";

fn builder(target: &str) -> Builder {
    let mut builder = Builder::new(&subtarget(target), CodeObjectVersion::DEFAULT).unwrap();
    builder.kernel(KernelSpec::new("k")).unwrap();
    builder
}

#[test]
fn the_descriptor_counts_the_cures_among_the_code_to_fetch() {
    let mut code = builder("gfx1100");
    (0..10).for_each(|_| code.lines(FAULT));
    code.lines("s_endpgm");
    let steps = |program: Program| {
        let written = program.write(Linking::Linked).unwrap();
        let kernel = written.functions().next().unwrap();
        let steps =
            kernel.descriptor.unwrap().field(&kernel.subtarget, DescriptorField::InstPrefSize);
        (kernel.code.len(), steps.unwrap(), written.verify().answer().is_yes())
    };
    assert_eq!(steps(code.clone().finish_as_written().unwrap()), (124, 1, false));
    assert_eq!(steps(code.finish().unwrap()), (164, 2, true));
}

#[test]
fn a_branch_that_the_cures_put_out_of_reach_is_widened() {
    let mut code = builder("gfx1201");
    let end = code.label();
    code.branch("s_cbranch_execz", end);
    (0..10_000).for_each(|_| code.lines(FAULT));
    code.place(end);
    code.lines("s_endpgm");

    let mut plain = code.clone().finish_as_written().unwrap();
    let before = plain.write(Linking::Linked).unwrap().into_bytes();
    assert!(matches!(plain.fix().unwrap_err()[0].kind(), ProgramErrorKind::OutOfReach(_)));
    assert_eq!(plain.write(Linking::Linked).unwrap().bytes(), before);
    assert!(code.finish().unwrap().verify().unwrap().answer().is_yes());
}

#[test]
fn code_that_cannot_be_made_right_is_refused_at_its_step() {
    let mut code = builder("gfx1030");
    code.lines("v_mov_b32 v1, 0\nv_mov_b32 v2, s40\ns_mov_b64 s[0:1], 0\ns_setpc_b64 s[0:1]");
    let errors = code.finish().unwrap_err();
    let ProgramErrorKind::Unfixed(left) = errors.last().unwrap().kind() else { panic!("{errors}") };
    assert_eq!(
        (left.finding.as_ref().unwrap().check, errors.last().unwrap().origin()),
        (Check::LostJump, Some(4))
    );
}

#[test]
fn a_pinned_distance_is_not_changed() {
    let gfx1030 = subtarget("gfx1030");
    let (encoder, mut program) = (*builder("gfx1030").encoder(), Program::new(&gfx1030));
    let (text, start, end) =
        (program.section(".text", SectionKind::CODE), program.label(), program.label());
    let code = FAULT.lines().chain(["s_endpgm"]).map(|it| encoder.parse(it).unwrap().into());
    for item in [Item::Label(start)].into_iter().chain(code).chain([Item::Label(end)]) {
        program.push(text, item, 0);
    }
    program.pin(start, end, 16);
    assert_eq!(program.fix().unwrap_err()[0].kind(), &ProgramErrorKind::Moved { from: 16, to: 20 });
}
