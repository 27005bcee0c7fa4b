//! The limiter, and what to cut.

use amdgpu_target::{DynamicVgprs, Limiter, Resources, WaveSize, WorkgroupMode};
use llvm_oracle::Rng;

use crate::{shapes, subtarget};

const NOTHING: Resources = Resources::new();

#[test]
fn the_limiter_is_the_resource_that_keeps_the_next_wave_out() {
    for (kernel, waves, limiter) in [
        (NOTHING, 10, Limiter::Hardware),
        (NOTHING.with_vgprs(65), 3, Limiter::Vgprs),
        (NOTHING.with_sgprs(80), 8, Limiter::Sgprs),
        (NOTHING.with_sgprs(104), 6, Limiter::Sgprs),
        (NOTHING.with_workgroup_size(1024), 8, Limiter::Workgroup),
        (NOTHING.with_workgroup_size(1024).with_lds_bytes(1024), 8, Limiter::Workgroup),
        (NOTHING.with_workgroup_size(256).with_lds_bytes(16384), 4, Limiter::Lds),
        // What the compiler pads that kernel's registers to.
        (NOTHING.with_workgroup_size(256).with_lds_bytes(16384).with_vgprs(49), 4, Limiter::Lds),
    ] {
        let found = subtarget("gfx900").occupancy(kernel).unwrap();
        assert_eq!((found.waves(), found.limiter()), (waves, limiter), "{kernel:?}");
    }
}

/// The counts are HIP's: the waves that have registers, over those of a workgroup.
#[test]
fn workgroups_come_whole() {
    for (gpu, vgprs, size, count, waves) in [
        ("gfx942", 72, 1024, 1, 4),
        ("gfx942", 64, 1024, 2, 8),
        ("gfx942", 72, 512, 3, 6),
        ("gfx942", 72, 256, 7, 7),
        ("gfx942", 72, 65, 14, 7),
        ("gfx942", 129, 1024, 0, 0),
        ("gfx1100", 130, 1024, 1, 8),
        ("gfx1100,+cumode", 130, 256, 2, 8),
        ("gfx1103", 192, 1024, 0, 0),
    ] {
        let (own, kernel) = (subtarget(gpu), NOTHING.with_vgprs(vgprs).with_workgroup_size(size));
        let found = (own.workgroups(kernel).unwrap().count(), own.waves_and_limiter(kernel).0);
        assert_eq!(found, (count, waves), "{gpu} {kernel:?}");
    }
}

#[test]
fn a_maximum_gives_the_best_that_an_allowed_size_reaches() {
    let mut random = Rng::with_seed(6);
    for own in shapes().iter().map(|shape| subtarget(shape)) {
        for _ in 0..10 {
            let kernel = NOTHING
                .with_vgprs(random.u16(1..=256) >> random.u8(..3))
                .with_sgprs(random.u16(1..=own.sgprs_per_wave()))
                .with_lds_bytes(random.u32(..=own.addressable_lds()) >> random.u8(..8));
            let most = random.u32(1..=1024);
            let waves = |size| own.waves_and_limiter(kernel.with_workgroup_size(size)).0;
            let best = (1..=most).map(|size| (waves(size), size)).max().unwrap();
            let kernel = kernel.with_max_workgroup_size(most);
            let found = (own.waves_and_limiter(kernel).0, own.workgroups(kernel).unwrap().size());
            assert_eq!(found, best, "{own:?} {kernel:?}");
        }
    }
}

#[test]
fn a_kernel_that_cannot_start_is_refused_with_the_limit() {
    for (gpu, kernel, message) in [
        (
            "gfx900",
            NOTHING.with_vgprs(257),
            "257 VGPRs are more than the 256 that a kernel can have",
        ),
        ("gfx900", NOTHING.with_agprs(1), "this processor has no AGPRs"),
        (
            "gfx90a",
            NOTHING.with_agprs(257),
            "257 AGPRs are more than the 256 that a kernel can have",
        ),
        (
            "gfx90a",
            NOTHING.with_vgprs(257).with_agprs(1),
            "257 VGPRs are more than the 256 that a kernel can have",
        ),
        ("gfx802", NOTHING.with_sgprs(97), "97 SGPRs are more than the 96 that a kernel can have"),
        (
            "gfx900",
            NOTHING.with_vgprs(65).with_workgroup_size(1024),
            "65 VGPRs are more than the 64 with which a workgroup of 1024 fits",
        ),
        (
            "gfx900",
            NOTHING.with_workgroup_size(512).with_max_workgroup_size(256),
            "512 work-items in a workgroup are more than the 256 that a kernel can have",
        ),
        (
            "gfx900",
            NOTHING.with_workgroup_size(0),
            "a kernel has 1 to 1024 work-items in a workgroup, not 0",
        ),
    ] {
        assert_eq!(subtarget(gpu).occupancy(kernel).unwrap_err().to_string(), message);
    }
}

#[test]
fn the_advised_cut_gains_a_wave_and_no_smaller_cut_does() {
    let (mut random, mut advised) = (Rng::with_seed(3), 0);
    for own in shapes().iter().map(|shape| subtarget(shape)) {
        for _ in 0..20 {
            let kernel = NOTHING
                .with_vgprs(random.u16(1..=256) >> random.u8(..3))
                .with_agprs(random.u16(..=own.addressable_agprs()) >> random.u8(..9))
                .with_sgprs(random.u16(1..=own.sgprs_per_wave()))
                .with_lds_bytes(random.u32(..=own.addressable_lds()) >> random.u8(..8));
            let kernel = match random.u32(1..=1024) {
                size if size % 3 == 0 => kernel.with_max_workgroup_size(size),
                size => kernel.with_workgroup_size(size),
            };
            let waves = |kernel| own.waves_and_limiter(kernel).0;
            let Some(cut) = own.next_wave(kernel) else {
                let least = kernel.with_vgprs(1).with_agprs(0).with_sgprs(1).with_lds_bytes(0);
                assert_eq!(waves(least), waves(kernel), "{kernel:?}");
                continue;
            };
            advised += 1;
            assert!(waves(cut) > waves(kernel), "{kernel:?}");
            for smaller_cut in [
                cut.with_vgprs(kernel.vgprs().min(cut.vgprs() + 1)),
                cut.with_agprs(kernel.agprs().min(cut.agprs() + 1)),
                cut.with_sgprs(kernel.sgprs().min(cut.sgprs() + 1)),
                cut.with_lds_bytes(kernel.lds_bytes().min(cut.lds_bytes() + 1)),
            ] {
                assert!(smaller_cut == cut || waves(smaller_cut) == waves(kernel), "{kernel:?}");
            }
        }
    }
    assert!(advised > 1000);
}

#[test]
fn typed_modes_equal_their_features_and_exist_only_where_the_hardware_has_them() {
    let (vega, navi, mi400) = (subtarget("gfx900"), subtarget("gfx1200"), subtarget("gfx1250"));
    assert_eq!(navi.with_workgroup_mode(WorkgroupMode::Cu), Some(subtarget("gfx1200,+cumode")));
    assert_eq!(vega.with_workgroup_mode(WorkgroupMode::Cu), Some(vega));
    assert_eq!(vega.with_workgroup_mode(WorkgroupMode::Wgp), None);
    assert_eq!(mi400.with_workgroup_mode(WorkgroupMode::Wgp), None);
    assert_eq!(subtarget("gfx1100").with_dynamic_vgprs(DynamicVgprs::Blocks16), None);
    let dynamic = navi.with_dynamic_vgprs(DynamicVgprs::Blocks16).unwrap();
    assert_eq!(dynamic.with_wave_size(WaveSize::Wave64), None);
    assert_eq!(dynamic.with_dynamic_vgprs(DynamicVgprs::Off), Some(navi));
}

/// LLVM gives a kernel the registers that let one workgroup's waves fit. Both of those answers are
/// compared with its own in `limits`.
#[test]
fn the_largest_workgroup_is_the_last_for_which_a_compiler_allows_those_registers() {
    for own in crate::shapes().iter().map(|shape| subtarget(shape)) {
        for size in (32..=1024).step_by(32) {
            let waves = own.waves_per_simd_for_workgroup(size).unwrap();
            let largest = |kernel: Resources| own.largest_workgroup(kernel.with_lds_bytes(30_000));
            // As clang does for ROCm.
            let own = own.with_features("+trap-handler").unwrap();
            let (vgprs, sgprs) = (own.max_vgprs(waves).unwrap(), own.max_sgprs(waves).unwrap());
            let allowed = Resources::new().with_vgprs(vgprs).with_sgprs(sgprs);
            assert!(largest(allowed).unwrap() >= size, "{own:?} {size}");
            let starts =
                |kernel: Resources| own.occupancy(kernel.with_workgroup_size(size)).is_ok();
            assert!(starts(allowed) && !starts(allowed.with_vgprs(vgprs + 1)), "{own:?} {size}");
            assert!(largest(allowed.with_vgprs(vgprs + 1)).unwrap_or(0) < size, "{own:?} {size}");
        }
    }
}
