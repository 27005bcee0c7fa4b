//! The v2 header against `llvm-mc`. A question is a subtarget and the lines of an
//! `.amd_kernel_code_t` block.

use amdgpu_target::abi::{KernelCode, KernelCodeField};
use llvm_oracle::{Topic, Words, amdgcn_processors, run, tool};

use crate::descriptor_blocks::built;
use crate::tools::*;

const MESA: &str = "amdgcn-mesa-mesa3d";

const TOPIC: Topic = Topic {
    name: "abi/kernel_code",
    sample: || questions_for(["gfx600", "gfx90a", "gfx1030", "gfx1250"].map(String::from).into()),
    sweep: || questions_for(amdgcn_processors()),
    llvm: |questions| by_subtarget(questions, llvm),
    // From gfx10, LLVM sign-extends COMPUTE_PGM_RSRC1 into COMPUTE_PGM_RSRC2.
    expected: |_, llvm| llvm.replace(" 13:ffffffff", ""),
    ours: |question| words(&header(question).to_bytes()),
};
llvm_oracle::tiers!(TOPIC);

fn header(question: &str) -> KernelCode {
    settings(question).fold(
        KernelCode::new(&subtarget(Words(question).word())),
        |header, (name, value)| {
            let field = KernelCodeField::from_name(name).expect(name);
            let changed = header.with_field(field, value).expect(name);
            assert_eq!(KernelCode::from_bytes(&changed.to_bytes()).field(field), value);
            changed
        },
    )
}

fn llvm(description: &str, questions: &[&str]) -> Vec<String> {
    let block = |question: &&str| {
        let lines: String =
            settings(question).map(|(name, value)| format!("{name} = {value}\n")).collect();
        format!(".amd_kernel_code_t\n{lines}.end_amd_kernel_code_t\n")
    };
    assembled_words(
        MESA,
        description,
        &questions.iter().map(block).collect::<Vec<_>>(),
        KernelCode::SIZE,
    )
}

/// The defaults of each subtarget, and each field with all its bits turned over.
fn questions_for(gpus: Vec<String>) -> Vec<String> {
    use KernelCodeField::*;

    let mut all: Vec<_> =
        gpus.iter().flat_map(|gpu| other_modes(gpu)).chain(gpus.clone()).collect();
    let full = KernelCode::from_bytes(&[0xff; 256]);
    for field in KernelCodeField::all() {
        let gpu = match field {
            EnableWgpMode | EnableMemOrdered | EnableFwdProgress => "gfx1030",
            // The assembler takes no value for it but the subtarget's.
            EnableWavefrontSize32 => continue,
            _ => "gfx803",
        };
        all.push(format!("{gpu} {field}={}", header(gpu).field(field) ^ full.field(field)));
    }
    all
}

#[test]
#[ignore = "needs LLVM"]
fn the_fields_are_those_that_the_assembler_prints() {
    let empty = b".amd_kernel_code_t\n.end_amd_kernel_code_t\n";
    let listing =
        text(&success(run(tool("llvm-mc").args(["-triple", MESA, "-mcpu=gfx803"]), empty)));
    let names: Vec<_> =
        listing.lines().filter_map(|line| Some(line.trim().split_once(" = ")?.0)).collect();
    assert_eq!(names, KernelCodeField::all().map(KernelCodeField::name).collect::<Vec<_>>());
}

#[test]
fn a_header_and_a_descriptor_of_one_kernel_agree() {
    let header = header(
        "gfx803 granulated_workitem_vgpr_count=9 granulated_wavefront_sgpr_count=3 float_mode=192 \
         enable_dx10_clamp=1 enable_ieee_mode=1 enable_sgpr_workgroup_id_x=1 user_sgpr_count=2 \
         enable_sgpr_kernarg_segment_ptr=1 is_ptr64=1 is_dynamic_callstack=1 \
         workitem_private_segment_byte_size=12 workgroup_group_segment_byte_size=256 \
         kernarg_segment_byte_size=24 workitem_vgpr_count=38 wavefront_sgpr_count=26",
    );
    let descriptor = built(
        "gfx803 next_free_vgpr=38 next_free_sgpr=20 user_sgpr_kernarg_segment_ptr=1 \
         uses_dynamic_stack=1 private_segment_fixed_size=12 group_segment_fixed_size=256 kernarg_size=24",
    );
    let mut bytes = descriptor.unwrap().to_bytes();
    bytes[16..24].copy_from_slice(&256i64.to_le_bytes());
    assert_eq!(header.to_descriptor().to_bytes(), bytes);
    assert_eq!((header.vgprs(), header.sgprs()), (38, 26));

    let huge = header.with_field(KernelCodeField::KernargSegmentByteSize, (1 << 32) + 8).unwrap();
    assert_eq!(huge.to_descriptor().kernarg_bytes(), 0);
}
