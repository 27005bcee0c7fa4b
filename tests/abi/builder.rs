//! The builder's plain resource counts, and the reasons that it gives.

use amdgpu_target::abi::{
    DescriptorError, DescriptorField, Dimensions, Directive, KernelDescriptor,
    KernelDescriptorBuilder, UserSgprs,
};
use amdgpu_target::{DynamicVgprs, Gpu, Subtarget, TargetId};
use llvm_oracle::{Topic, Words};

use crate::descriptor_blocks::{built, completed};
use crate::tools::*;

fn small_kernel(gpu: &str) -> KernelDescriptorBuilder {
    KernelDescriptor::builder(&subtarget(gpu)).vgprs(40, 0).numbered_sgprs(20)
}

/// The VGPR blocks and AGPR offset that `llc` gives a kernel with so many of each register.
const TOPIC: Topic = Topic {
    name: "abi/register_files",
    sample: || register_counts(&[5, 256], &[0, 9, 256]),
    sweep: || register_counts(&[3, 4, 5, 8, 9, 70, 127, 253, 256], &[0, 1, 3, 4, 5, 16, 129, 256]),
    llvm: |questions| by_subtarget(questions, compiled),
    expected: Topic::same,
    ours: |question| {
        let mut words = Words(question);
        let kernel = small_kernel(words.word()).vgprs(words.number(), words.number());
        register_fields(&kernel.build().unwrap().to_bytes())
    },
};
llvm_oracle::tiers!(TOPIC);

fn register_counts(vgprs: &[u16], agprs: &[u16]) -> Vec<String> {
    let pairs =
        || vgprs.iter().flat_map(|vgprs| agprs.iter().map(move |agprs| format!("{vgprs} {agprs}")));
    ["gfx908", "gfx90a", "gfx950"].iter().flat_map(|gpu| questions(gpu, pairs())).collect()
}

fn register_fields(bytes: &[u8]) -> String {
    format!("blocks={} accum={}", bytes[48] & 63, bytes[44] & 63)
}

fn compiled(gpu: &str, questions: &[&str]) -> Vec<String> {
    let kernel = |(index, question): (usize, &&str)| {
        let mut words = Words(question);
        let last = |file, count: u16| count.checked_sub(1).map(|last| format!("~{{{file}{last}}}"));
        let clobbers: Vec<_> =
            [last('v', words.number()), last('a', words.number())].into_iter().flatten().collect();
        format!(
            "define amdgpu_kernel void @k{index}() \"amdgpu-flat-work-group-size\"=\"1,64\" {{
                call void asm sideeffect \"\", \"{}\"()
                ret void
            }}\n",
            clobbers.join(",")
        )
    };
    let module: String = questions.iter().enumerate().map(kernel).collect();
    rodata(&success(llc(gpu, &["-filetype=obj"], &module)))
        .chunks(64)
        .map(register_fields)
        .collect()
}

#[test]
fn resource_counts_give_the_bytes_of_their_directives() {
    let on_gfx900 = small_kernel("gfx900");
    let cases = [
        (on_gfx900.lds_bytes(1).lds_bytes(512), "gfx900", "group_segment_fixed_size=512"),
        (on_gfx900.kernarg_bytes(24), "gfx900", "kernarg_size=24"),
        (on_gfx900.scratch_bytes(0), "gfx900", ""),
        (
            on_gfx900.scratch_bytes(16),
            "gfx900",
            "private_segment_fixed_size=16 system_sgpr_private_segment_wavefront_offset=1",
        ),
        (
            small_kernel("gfx1100").scratch_bytes(16),
            "gfx1100",
            "private_segment_fixed_size=16 enable_private_segment=1",
        ),
        (on_gfx900.workgroup_ids(Dimensions::Xy), "gfx900", "system_sgpr_workgroup_id_y=1"),
        (
            on_gfx900.workgroup_ids(Dimensions::Xyz),
            "gfx900",
            "system_sgpr_workgroup_id_y=1 system_sgpr_workgroup_id_z=1",
        ),
        (on_gfx900.workitem_ids(Dimensions::Xy), "gfx900", "system_vgpr_workitem_id=1"),
        (on_gfx900.workitem_ids(Dimensions::Xyz), "gfx900", "system_vgpr_workitem_id=2"),
        (small_kernel("gfx90a").vgprs(0, 8), "gfx90a", "next_free_vgpr=12 accum_offset=4"),
    ];
    for (kernel, gpu, lines) in cases {
        assert_eq!(kernel.build().unwrap(), built(&completed(gpu, lines)).unwrap(), "{lines}");
    }
    for (name, value) in UserSgprs::all().iter_names() {
        let descriptor = on_gfx900.user_sgprs(UserSgprs::all()).user_sgprs(value).build().unwrap();
        let line = format!("user_sgpr_{}=1", name.to_lowercase());
        assert_eq!(descriptor, built(&completed("gfx900", &line)).unwrap(), "{name}");
        assert_eq!(descriptor.user_sgprs(), value);
    }
}

#[test]
fn the_entry_offset_is_signed_and_aligned() {
    let bytes = small_kernel("gfx900").entry_offset(-320).build().unwrap().to_bytes();
    assert_eq!(bytes[16..24], (-320i64).to_le_bytes());
    assert_eq!(
        small_kernel("gfx900").entry_offset(-32).build(),
        Err(DescriptorError::MisalignedEntry)
    );
}

#[test]
fn a_refusal_names_its_cause_and_the_limit() {
    let cases = [
        ("gfx900", "tg_split=1", ".amdhsa_tg_split does not exist on this processor"),
        ("gfx900", "ieee_mode=1 ieee_mode=1", ".amdhsa_ieee_mode is given twice; give it once"),
        ("gfx900", "ieee_mode=2 tg_split=1", ".amdhsa_ieee_mode is 2, but can be at most 1"),
        (
            "gfx900",
            "next_free_vgpr=65540",
            ".amdhsa_next_free_vgpr is 65540, but can be at most 256",
        ),
        ("gfx900", "next_free_sgpr=103", ".amdhsa_next_free_sgpr is 103, but can be at most 102"),
        ("gfx700", "next_free_sgpr=101", ".amdhsa_next_free_sgpr is 101, but can be at most 100"),
        ("gfx90a", "accum_offset=44", ".amdhsa_accum_offset is 44, but can be at most 40"),
        ("gfx90a", "accum_offset=0", ".amdhsa_accum_offset must be a multiple of 4, from 4 up"),
        (
            "gfx900",
            "user_sgpr_count=1 user_sgpr_queue_ptr=1",
            ".amdhsa_user_sgpr_count must be at least the 2 SGPRs that are enabled",
        ),
        ("gfx1030", "shared_vgpr_count=1", ".amdhsa_shared_vgpr_count must be 0 in wave32"),
        ("gfx1250", "wavefront_size32=0", "this processor runs only the other wave size"),
    ];
    for (gpu, lines, message) in cases {
        assert_eq!(built(&completed(gpu, lines)).unwrap_err().to_string(), message);
    }
    assert_eq!(
        built("gfx900 next_free_vgpr=1"),
        Err(DescriptorError::Missing(Directive::NextFreeSgpr))
    );
}

#[test]
fn registers_that_the_processor_lacks_are_refused() {
    let refusal = |gpu, vgprs, agprs| small_kernel(gpu).vgprs(vgprs, agprs).build().unwrap_err();
    assert_eq!(refusal("gfx906", 8, 1), DescriptorError::TooManyAgprs { max: 0 });
    assert_eq!(refusal("gfx90a", 8, 257), DescriptorError::TooManyAgprs { max: 256 });
    assert_eq!(refusal("gfx90a", 257, 0), DescriptorError::TooManyVgprs { max: 256 });
    assert_eq!(
        small_kernel("gfx942").user_sgprs(UserSgprs::FLAT_SCRATCH_INIT).build(),
        Err(DescriptorError::Unsupported(Directive::UserSgprFlatScratchInit))
    );
}

#[test]
fn dynamic_vgprs_are_never_silently_left_off() {
    let dynamic = subtarget("gfx1200").with_dynamic_vgprs(DynamicVgprs::Blocks16).unwrap();
    let kernel = KernelDescriptor::builder(&dynamic).vgprs(16, 0).numbered_sgprs(8);
    assert_eq!(kernel.build(), Err(DescriptorError::DynamicVgprs));
}

#[test]
fn processors_that_llvm_22_lacks_follow_their_relatives() {
    assert_eq!(small_kernel("gfx940").build().unwrap(), small_kernel("gfx942").build().unwrap());
    assert_eq!(small_kernel("gfx1154").build().unwrap(), small_kernel("gfx1153").build().unwrap());
    let without_nan_modes = built(&completed("gfx1150", "ieee_mode=0 dx10_clamp=0")).unwrap();
    assert_eq!(small_kernel("gfx1170").build(), Ok(without_nan_modes));
    assert_eq!(DescriptorField::EnableIeeeMode.max(&subtarget("gfx11-7-generic")), None);
}

#[test]
fn a_descriptor_can_be_built_while_compiling() {
    const BYTES: [u8; 64] = {
        let gfx1100 = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
        match KernelDescriptor::builder(&gfx1100).vgprs(40, 0).numbered_sgprs(20).build() {
            Ok(descriptor) => descriptor.to_bytes(),
            Err(_) => panic!(),
        }
    };
    assert_eq!(BYTES, built(&completed("gfx1100", "")).unwrap().to_bytes());
}

#[test]
#[ignore = "needs LLVM"]
fn a_builders_resources_are_the_counts_that_the_compiler_reports() {
    for gpu in ["gfx700", "gfx803", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1200"] {
        let agprs = subtarget(gpu).addressable_agprs().min(9);
        let module = format!(
            "define amdgpu_kernel void @k() \"amdgpu-flat-work-group-size\"=\"1,64\" {{
                call void asm sideeffect \"\", \"~{{v69}},~{{s90}},~{{vcc}},~{{flat_scratch}}{}\"()
                ret void
            }}",
            if agprs > 0 { ",~{a8}" } else { "" }
        );
        let assembly = String::from_utf8(success(llc(gpu, &[], &module))).unwrap();
        let reported = |name: &str| -> u16 {
            let value = assembly.split_once(name).expect(name).1;
            value.split_whitespace().next().unwrap().parse().unwrap()
        };
        let kernel = small_kernel(gpu).vgprs(70, agprs).numbered_sgprs(91).lds_bytes(12);
        let used = kernel.resources().unwrap();
        let expected = (reported(".vgpr_count:"), reported(".sgpr_count:"), 12);
        assert_eq!((used.vgprs(), used.sgprs(), used.lds_bytes()), expected, "{gpu}");
    }
}

#[test]
fn a_descriptor_cannot_give_a_processor_a_wave_size_that_it_lacks() {
    let narrow = small_kernel("gfx1030").build().unwrap();
    let wide = small_kernel("gfx900").build().unwrap();
    let lanes = |gpu| [narrow, wide].map(|it| it.wave_size(&subtarget(gpu)).lanes());
    assert_eq!(["gfx900", "gfx1030", "gfx1250"].map(lanes), [[64, 64], [32, 64], [32, 32]]);
}
