//! Scalar memory and flat offsets are LLVM's.

use amdgpu_target::operand::SmemBase;
use llvm_oracle::{Topic, Words, amdgcn_processors};

use crate::{DIALECTS, llvm, or_none, questions, subtarget};

/// Offsets on both sides of each power of two, and their negatives.
fn around(bits: impl IntoIterator<Item = u32>, steps: &[i64]) -> Vec<i64> {
    let near = |bit: u32| steps.iter().map(move |step| (1i64 << bit).wrapping_add(*step));
    bits.into_iter().flat_map(near).flat_map(|it| [it, it.wrapping_neg()]).collect()
}

const TOPIC: Topic = Topic {
    name: "operand/offsets",
    sample: || {
        let gpus = ["gfx600", "gfx700", "gfx803", "gfx900", "gfx1200"];
        let smem = questions("smem", &gpus, &around([8, 10, 19, 20, 23, 34], &[-1, 0]));
        [smem, questions("flat", &DIALECTS, &["offset"])].concat()
    },
    sweep: || {
        let gpus = amdgcn_processors();
        let smem = questions("smem", &gpus, &around(0..64, &[-4, -2, -1, 0, 1, 4]));
        [smem, questions("flat", &gpus, &["offset"])].concat()
    },
    llvm,
    expected: |_, llvm| match llvm.split_once(" buffer -") {
        // On gfx12 LLVM encodes a negative buffer offset, which its own assembler refuses.
        Some((start, _)) => format!("{start} buffer -"),
        None if llvm.ends_with("but no offset") => "-".to_owned(),
        None => llvm.to_owned(),
    },
    ours,
};

llvm_oracle::tiers!(TOPIC);

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let (kind, gpu) = (words.word(), subtarget(words.word()));
    if kind == "flat" {
        return or_none(gpu.flat_offset_bit_width());
    }
    let (smem, offset): (_, i64) = (gpu.smem_offsets().unwrap(), words.number());
    let [signed, unsigned, address, buffer] = [
        smem.is_signed(),
        smem.fits_unsigned(offset),
        smem.fits_signed(offset, SmemBase::Address),
        smem.fits_signed(offset, SmemBase::Buffer),
    ]
    .map(u8::from);
    let units = smem.to_units(offset).filter(|_| offset >= 0 && offset % 4 == 0);
    let units = units.map(|units| format!(" units {units}")).unwrap_or_default();
    format!(
        "signed {signed} fits {unsigned}{address}{buffer}{units} literal {} address {} register {} \
         buffer {}",
        or_none(smem.encode_literal(offset)),
        or_none(smem.encode(offset, SmemBase::Address)),
        or_none(smem.encode(offset, SmemBase::AddressAndRegister)),
        or_none(smem.encode(offset, SmemBase::Buffer)),
    )
}

#[test]
#[ignore = "needs LLVM"]
fn llvms_assembler_refuses_a_negative_buffer_offset() {
    let lines = ["s_buffer_load_b32 s0, s[4:7], 4", "s_buffer_load_b32 s0, s[4:7], -4"];
    let answers = llvm(&questions("code", &["gfx1200"], &lines));
    assert!(answers[0] != "refused" && answers[1] == "refused", "{answers:?}");
}
