//! Every back end of this CPU equals the scalar functions, which other tests hold against LLVM.

use amdgpu_target::Gpu;
use amdgpu_target::batch::{self, Backend, BatchError};
use amdgpu_target::operand::{ConstantType, InlineConstant};
use batches::equal;

#[test]
fn waitcnts_equal_the_scalar_codec_at_every_length_and_alignment() {
    Backend::available().for_each(equal::waitcnts);
}

#[test]
fn combined_waits_equal_the_scalar_codec_at_every_length_and_alignment() {
    Backend::available().for_each(equal::combined_waits);
}

#[test]
fn waves_equal_the_scalar_answer_on_every_subtarget() {
    Backend::available().for_each(equal::waves);
}

#[test]
fn blocks_equal_the_scalar_answer_on_every_subtarget() {
    Backend::available().for_each(equal::blocks);
}

#[test]
fn too_many_registers_name_the_first_index_and_spare_the_other_items() {
    Backend::available().for_each(equal::refused_blocks);
}

#[test]
fn inline_constants_equal_the_scalar_answer() {
    Backend::available().for_each(equal::inline_constants);
}

#[test]
#[ignore = "takes half a minute"]
fn every_32_bit_value_is_classified_as_the_scalar_function_does() {
    let target = equal::subtarget(Gpu::GFX900);
    let (mut values, mut constants) = (vec![0; 1 << 12], vec![None; 1 << 12]);
    let mut found = Vec::new();
    for start in (0..=u32::MAX).step_by(values.len()) {
        values.iter_mut().zip(0..).for_each(|(value, offset)| *value = start | offset);
        batch::inline_constants(&target, &values, &mut constants).unwrap();
        found.extend(values.iter().zip(&constants).filter_map(|(&bits, &is)| Some((bits, is?))));
    }
    let all = (0..=u8::MAX).filter_map(|code| InlineConstant::from_bits(code, &target));
    let mut all: Vec<_> = all.map(|each| (each.value(ConstantType::B32) as u32, each)).collect();
    all.sort_by_key(|&(bits, _)| bits);
    assert_eq!(found, all);
}

#[test]
fn the_back_ends_are_those_that_the_standard_library_detects() {
    #[allow(unused_mut)]
    let mut expected = vec!["portable"];
    #[cfg(target_arch = "x86_64")]
    {
        expected.push("sse2");
        expected.extend(is_x86_feature_detected!("avx2").then_some("avx2"));
    }
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    expected.push("neon");
    #[allow(unused_mut)]
    let mut best = *expected.last().unwrap();
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512bw") {
        expected.push("avx512");
        best = if is_x86_feature_detected!("avx512vbmi2") { "avx512" } else { best };
    }
    assert_eq!(Backend::best().name(), best);
    assert_eq!(Backend::available().map(Backend::name).collect::<Vec<_>>(), expected);
    for backend in Backend::available() {
        assert_eq!(Backend::from_name(&backend.to_string()), Some(backend));
    }
}

#[test]
fn a_length_mismatch_gives_both_lengths() {
    let target = equal::subtarget(Gpu::GFX900);
    let error = batch::waves_with_vgprs(&target, &[1, 2, 3], &mut [0; 2]).unwrap_err();
    assert_eq!(error, BatchError::LengthMismatch { input: 3, output: 2 });
    assert_eq!(error.to_string(), "the output's length is 2, but must be the input's, 3");
}
