//! What the builder works out, against what LLVM's compiler does and what our readers find.

use std::fs;

use amdgpu_target::abi::{
    CodeObjectVersion, DescriptorField, Dimensions, ImplicitArgument, KernelDescriptor,
};
use amdgpu_target::analysis::ControlFlow;
use amdgpu_target::assemble::*;
use amdgpu_target::isa::{Disassembler, Flow, OwnedInstruction};
use amdgpu_target::object::CodeObject;
use amdgpu_target::{Answer, Subtarget};
use llvm_oracle::{amdgcn_processors, corpus, run, tool};
use rayon::prelude::*;

use crate::compare::{comgr_metadata, differences, lld, readelf_warnings};
use crate::subtarget;

fn builder(target: &str) -> Builder {
    Builder::new(&subtarget(target), CodeObjectVersion::V6).unwrap()
}

fn with_kernel(target: &str, kernel: KernelSpec, lines: &str) -> Builder {
    let mut builder = builder(target);
    builder.kernel(kernel).unwrap();
    builder.lines(lines);
    builder
}

fn linked(builder: Builder) -> Written {
    builder.finish_as_written().unwrap().write(Linking::Linked).unwrap()
}

fn faults(builder: Builder) -> Vec<ProgramErrorKind> {
    builder.finish_as_written().unwrap_err().iter().map(|error| error.kind().clone()).collect()
}

/// The VGPRs that the descriptor of each kernel asks for, as the reader of code objects has it.
fn vgprs(target: &str, builder: Builder) -> Vec<u16> {
    let written = linked(builder);
    let kernels = CodeObject::parse(written.bytes()).unwrap().kernels();
    kernels.map(|kernel| kernel.unwrap().descriptor().vgprs(&subtarget(target))).collect()
}

/// Adds the instructions of `code` as they stand.
fn copy(builder: &mut Builder, subtarget: &Subtarget, code: &[u8]) {
    for step in Disassembler::new(subtarget).unwrap().instructions(code, 0) {
        builder.push(OwnedInstruction::from(step.unwrap().instruction().unwrap()));
    }
}

#[test]
fn a_kernel_has_the_registers_of_the_functions_only_if_it_makes_a_call() {
    let mut builder = builder("gfx900");
    let function = builder.label();
    builder.kernel(KernelSpec::new("alone")).unwrap();
    builder.lines("v_mov_b32 v9, 0\ns_endpgm");
    builder.kernel(KernelSpec::new("caller")).unwrap();
    builder.address(4, function);
    builder.lines("s_swappc_b64 s[30:31], s[4:5]\ns_endpgm");
    builder.function("function", function);
    builder.lines("s_waitcnt 0\nv_mov_b32 v40, 0\ns_setpc_b64 s[30:31]");
    assert_eq!(vgprs("gfx900", builder), [12, 44]);
}

#[test]
fn registers_past_v255_are_counted() {
    let code = "s_set_vgpr_msb 0x80\nv_mov_b32 v7, 0\ns_set_vgpr_msb 0x8000\ns_endpgm";
    assert_eq!(vgprs("gfx1250", with_kernel("gfx1250", KernelSpec::new("k"), code)), [528]);
}

#[test]
fn registers_that_are_chosen_at_run_time_must_be_given() {
    let code = "v_movreld_b32 v1, v0\ns_endpgm";
    let refused = faults(with_kernel("gfx803", KernelSpec::new("k"), code));
    assert_eq!(refused, [ProgramErrorKind::Uncounted("k".into())]);

    let given = KernelDescriptor::builder(&subtarget("gfx803")).vgprs(64, 0);
    let kernel = KernelSpec::new("k").with_descriptor(given);
    assert_eq!(vgprs("gfx803", with_kernel("gfx803", kernel, code)), [64]);
}

#[test]
fn a_count_that_is_given_must_cover_the_code() {
    let plain = KernelDescriptor::builder(&subtarget("gfx90a"));
    for (given, enough, too_much) in [
        (plain.vgprs(8, 0), "v_mov_b32 v7, 0", "v_mov_b32 v8, 0"),
        (plain.vgprs(8, 8), "v_mov_b32 v7, 0", "v_mov_b32 v8, 0"),
        (plain.vgprs(16, 4), "v_accvgpr_write_b32 a3, 0", "v_accvgpr_write_b32 a4, 0"),
        (plain.numbered_sgprs(10), "s_mov_b32 s9, 0", "s_mov_b32 s10, 0"),
    ] {
        let made = |line| with_kernel("gfx90a", KernelSpec::new("k").with_descriptor(given), line);
        assert!(made(enough).finish_as_written().is_ok(), "{enough}");
        assert_eq!(faults(made(too_much)), [ProgramErrorKind::TooFewRegisters("k".into())]);
    }
}

#[test]
fn a_workgroup_is_never_larger_than_the_registers_allow() {
    let code = "v_mov_b32 v199, 0\ns_endpgm";
    let written = linked(with_kernel("gfx900", KernelSpec::new("k"), code));
    let kernel = CodeObject::parse(written.bytes()).unwrap().kernel("k").unwrap().unwrap();
    // One wave of 200 VGPRs fits on each of four SIMDs.
    assert_eq!(kernel.metadata().unwrap().workgroup_size(), Some(256));

    let refused =
        faults(with_kernel("gfx900", KernelSpec::new("k").with_max_workgroup_size(512), code));
    assert!(matches!(refused[..], [ProgramErrorKind::Resources(..)]), "{refused:?}");
}

#[test]
fn every_fault_is_given_with_its_step() {
    let mut builder = builder("gfx942");
    builder.lines("s_nop 0");
    builder.kernel(KernelSpec::new("k")).unwrap();
    builder.lines("\r\n  ; nothing\r\nv_no_such_thing\r\n");
    let label = builder.label();
    builder.branch("s_brunch", label);
    builder.constant("table", b"abc", 3);
    let origins: Vec<_> =
        builder.finish_as_written().unwrap_err().iter().map(ProgramError::origin).collect();
    assert_eq!(origins, [0, 2, 3, 4].map(Some));

    assert_eq!(
        faults(with_kernel("gfx942", KernelSpec::new("k"), "")),
        [ProgramErrorKind::Empty("k".into())]
    );
    let mut old = Builder::new(&subtarget("gfx942"), CodeObjectVersion::V4).unwrap();
    let refused =
        old.kernel(KernelSpec::new("k").with_hidden(ImplicitArgument::GroupSizeX)).unwrap_err();
    assert_eq!(refused[0].kind(), &ProgramErrorKind::HiddenArgument(ImplicitArgument::GroupSizeX));
}

/// A kernel that branches ahead and back over `words` words, and the labels that it goes to.
fn far_apart(target: &str, first_line: &str, words: usize) -> (Builder, [Label; 2]) {
    let mut builder = with_kernel(target, KernelSpec::new("k"), first_line);
    let (top, bottom) = (builder.label(), builder.label());
    let filler = builder.encoder().parse("v_mov_b32 v0, 0").unwrap();
    builder.place(top);
    builder.branch("s_cbranch_scc1", bottom);
    (0..words).for_each(|_| builder.push(filler));
    builder.branch("s_branch", top);
    builder.place(bottom);
    builder.lines("s_endpgm");
    (builder, [top, bottom])
}

#[test]
fn a_branch_that_does_not_reach_becomes_a_jump_to_the_same_place() {
    // With 32766 words both just reach. With one more neither does.
    let cases =
        [("gfx600", 32766, 0), ("gfx1010", 32767, 2), ("gfx1201", 40000, 2), ("gfx1250", 32767, 2)];
    for (target, words, jumps) in cases {
        let (builder, labels) = far_apart(target, "s_cmp_eq_u32 s0, s0", words);
        let written = linked(builder);
        assert_eq!(written.verify().findings().next(), None, "{target}");
        let function = written.functions().next().unwrap();
        let disassembler = Disassembler::new(&function.subtarget).unwrap();
        let flow = ControlFlow::new(&disassembler, function.code, function.address).unwrap();

        assert!(flow.blocks().iter().all(|block| block.is_reachable() && block.gap().is_none()));
        let targets = flow.blocks().iter().filter_map(|block| block.target());
        let targets: Vec<_> = targets.map(|block| Some(flow.blocks()[block].address())).collect();
        assert!(
            labels.iter().all(|&label| targets.contains(&written.address_of(label))),
            "{target}"
        );
        let mnemonics = flow.instructions().iter().filter_map(|it| it.instruction());
        let mnemonics = mnemonics.map(|it| it.instruction().mnemonic().replace('_', ""));
        assert_eq!(mnemonics.filter(|it| it.starts_with("ssetpc")).count(), jumps, "{target}");
    }
}

#[test]
fn a_branch_that_does_not_reach_is_refused_if_no_sgprs_are_spare() {
    let refused = faults(far_apart("gfx900", "s_mov_b32 s100, 0", 32767).0);
    assert_eq!(
        refused,
        [ProgramErrorKind::OutOfReach(131072), ProgramErrorKind::OutOfReach(-131076)]
    );
}

#[test]
fn a_finding_names_the_step_that_made_its_instruction() {
    let mut builder = with_kernel("gfx942", KernelSpec::new("k"), "v_rcp_f32 v1, v0");
    let early = builder.origin();
    builder.lines("v_mul_f32 v2, v1, v0\ns_endpgm");
    let program = builder.finish_as_written().unwrap();
    let verdict = program.verify().unwrap();
    let origins: Vec<_> = verdict.findings().map(|(_, item)| program.origin(item?)).collect();
    assert_eq!((verdict.answer(), origins), (Answer::No, vec![Some(early)]));
}

/// Its attributes leave it the inputs that a [`Kernel`] has by default, and the IDs along Y.
const MODULE: &str = r#"
define protected amdgpu_kernel void @k(i8 %a, ptr addrspace(1) %out, <4 x float> %b, i16 %c) #0 {
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  store i32 %y, ptr addrspace(1) %out
  ret void
}
attributes #0 = { "amdgpu-no-dispatch-ptr" "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id"
  "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-z"
  "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-flat-scratch-init"
  "amdgpu-agpr-alloc"="0" "denormal-fp-math-f32"="preserve-sign" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 VERSION}
"#;

/// LLVM's file of [`MODULE`], and ours of the same instructions.
fn twins(processor: &str, version: u8) -> [Vec<u8>; 2] {
    use ImplicitArgument::*;

    let flags = ["-mtriple=amdgcn-amd-amdhsa", &format!("-mcpu={processor}"), "-filetype=obj"];
    let module = MODULE.replace("VERSION", &format!("{version}00"));
    let compiled = run(tool("llc").args(flags), module.as_bytes());
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let theirs = lld(&compiled.stdout).unwrap();
    let compiled = CodeObject::parse(&theirs).unwrap().kernel("k").unwrap().unwrap();

    let subtarget = subtarget(processor);
    let descriptor = KernelDescriptor::builder(&subtarget).workitem_ids(Dimensions::Xy);
    let descriptor = descriptor.user_sgprs(compiled.descriptor().user_sgprs());
    let kernel =
        KernelSpec::new("k").with_value("a", 1, 1).with_buffer("out").with_value("b", 16, 16);
    let kernel = kernel.with_value("c", 2, 2).with_descriptor(descriptor);
    let kernel = [HostcallBuffer, GlobalOffsetY, DefaultQueue]
        .into_iter()
        .fold(kernel, KernelSpec::with_hidden);
    let mut builder =
        Builder::new(&subtarget, CodeObjectVersion::from_number(version).unwrap()).unwrap();
    builder.kernel(kernel).unwrap();
    copy(&mut builder, &subtarget, compiled.code().unwrap().bytes);
    [linked(builder).into_bytes(), theirs]
}

#[test]
#[ignore = "needs LLVM and comgr"]
fn code_descriptor_and_metadata_are_the_compilers_on_every_processor() {
    let mut cases = Vec::new();
    // LLVM compiles no kernel with a descriptor for gfx6.
    for (index, processor) in
        amdgcn_processors().into_iter().filter(|it| !it.starts_with("gfx6")).enumerate()
    {
        let version = if processor.ends_with("generic") { 6 } else { 4 + index as u8 % 3 };
        cases.push((processor, version));
    }
    let files: Vec<_> =
        cases.par_iter().map(|(processor, version)| twins(processor, *version)).collect();
    let metadata = comgr_metadata(&files.iter().flatten().map(|it| &**it).collect::<Vec<_>>());

    let mut found = Vec::new();
    for ((case, files), metadata) in cases.iter().zip(&files).zip(metadata.chunks(2)) {
        let subtarget = subtarget(&case.0);
        assert_eq!(readelf_warnings(&files[0]), "");
        let is_code = |it: &String| it.starts_with("bytes of .text");
        found.extend(
            differences(&files[0], &files[1])
                .into_iter()
                .filter(is_code)
                .map(|it| format!("{case:?}: {it}")),
        );

        let kernels =
            files.each_ref().map(|it| CodeObject::parse(it).unwrap().kernel("k").unwrap().unwrap());
        // We keep VCC and flat scratch, as the assembler does, where the compiler sees no use of them.
        let fields = DescriptorField::all()
            .filter(|&it| it != DescriptorField::GranulatedWavefrontSgprCount);
        for field in fields {
            let [ours, theirs] =
                kernels.each_ref().map(|it| it.descriptor().field(&subtarget, field));
            found.extend(
                (ours != theirs).then(|| format!("{case:?}: {field:?} {ours:?}, not {theirs:?}")),
            );
        }

        let [ours, theirs] = [&metadata[0], &metadata[1]];
        assert_eq!(ours["amdhsa.version"], theirs["amdhsa.version"], "{case:?}");
        assert_eq!(ours["amdhsa.target"], theirs["amdhsa.target"], "{case:?}");
        let [ours, theirs] = [ours, theirs].map(|it| &it["amdhsa.kernels"][0]);
        for (key, value) in ours.as_object().expect("comgr reads it") {
            let is_same = match &**key {
                ".args" => value
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(|it| theirs[key].as_array().unwrap().contains(it)),
                ".sgpr_count" => {
                    let [ours, theirs] = [value, &theirs[key]]
                        .map(|it| it.as_str().unwrap().parse::<u32>().unwrap());
                    ours >= theirs
                }
                _ => *value == theirs[key],
            };
            found.extend(
                (!is_same).then(|| format!("{case:?}: {key} is {value}, not {}", theirs[key])),
            );
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
#[ignore = "needs LLVM and rocRAND"]
fn register_counts_are_the_compilers() {
    let mut files: Vec<_> = ["gfx803", "gfx908", "gfx950", "gfx1100", "gfx1250"]
        .map(|it| corpus::compiled(it, &[]))
        .into();
    files.push(corpus::rocrand_code_object("gfx90a:xnack-"));
    let (mut compared, mut found) = (0, Vec::new());
    for file in files {
        let bytes = fs::read(&file).unwrap();
        for kernel in CodeObject::parse(&bytes).unwrap().kernels().map(Result::unwrap) {
            let (subtarget, code) = (kernel.subtarget().unwrap(), kernel.code().unwrap().bytes);
            let mut builder = Builder::new(&subtarget, CodeObjectVersion::V6).unwrap();
            builder.kernel(KernelSpec::new("k")).unwrap();
            copy(&mut builder, &subtarget, code);
            let disassembler = Disassembler::new(&subtarget).unwrap();
            let flow = ControlFlow::new(&disassembler, code, 0).unwrap();
            if flow.blocks().iter().any(|block| matches!(block.flow(), Flow::Call(_))) {
                continue;
            }
            let written = match builder.finish_as_written() {
                Err(errors) if matches!(errors[0].kind(), ProgramErrorKind::Uncounted(_)) => {
                    continue;
                }
                program => program.unwrap().write(Linking::Linked).unwrap(),
            };
            let own = CodeObject::parse(written.bytes()).unwrap().kernel("k").unwrap().unwrap();
            let [ours, theirs] = [own, kernel].map(|it| it.resources().unwrap());
            if (ours.vgprs(), ours.agprs()) != (theirs.vgprs(), theirs.agprs()) {
                found.push(format!("{file:?}, {}: {ours:?}, not {theirs:?}", kernel.name()));
            }
            compared += 1;
        }
    }
    println!("{compared} kernels");
    assert!(found.is_empty() && compared > 100, "of {compared}: {found:#?}");
}

#[test]
#[ignore = "needs LLVM"]
fn data_is_reached_where_lld_puts_it() {
    for target in ["gfx700", "gfx942", "gfx1201", "gfx1250"] {
        let mut builder = with_kernel(target, KernelSpec::new("k"), "");
        let data = [
            builder.constant("table", &[1, 2, 3], 128),
            builder.variable("seed", &[4; 8], 8),
            builder.zeroed("heap", 5 << 30, 4096),
            builder.zeroed("beyond", 4, 4),
        ];
        data.iter().for_each(|&label| builder.address(4, label));
        builder.lines("s_endpgm");
        let program = builder.finish_as_written().unwrap();
        let relocatable = program.write(Linking::Relocatable).unwrap();
        let written = program.write(Linking::Linked).unwrap();
        assert_eq!(differences(written.bytes(), &lld(relocatable.bytes()).unwrap()), [""; 0]);

        // Each address is that of the instruction after `s_getpc_b64`, plus two literals.
        let function = written.functions().next().unwrap();
        let size = (function.code.len() - 4) / data.len();
        for (index, (code, label)) in function.code.chunks(size).zip(data).enumerate() {
            let halves = [&code[size - 12..size - 8], &code[size - 4..]].concat();
            let here = function.address + (index * size + 4) as u64;
            let sum = here.wrapping_add(u64::from_le_bytes(halves.try_into().unwrap()));
            assert_eq!(Some(sum), written.address_of(label), "{target}");
        }
    }
}
