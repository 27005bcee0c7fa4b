//! The core API from a dependent crate, in `const`. The expected values are LLVM 22's.

use amdgpu_target::*;

const GPU: Gpu = Gpu::from_name("gfx90a").unwrap();
const ID: TargetId = TargetId::new(GPU).with_xnack(Setting::Off).unwrap();
const SUBTARGET: Subtarget = Subtarget::new(ID).unwrap().with_wave_size(WaveSize::Wave64).unwrap();
const LAYOUT: WaitcntLayout = SUBTARGET.waitcnt().unwrap();

#[test]
fn the_core_api_works_in_const() {
    const {
        assert!(GPU.is(Gpu::GFX90A) && GPU.name().len() == 6);
        assert!(GPU.isa_version().unwrap().stepping == 10);
        assert!(GPU.arch_features().contains(ArchFeatureKind::SRAMECC));
        assert!(TargetId::from_name("gfx90a").unwrap().runs_on(ID).is_ok());
        assert!(TargetId::parse("gfx90a:xnack").is_err());
        assert!(FeatureMap::for_gpu(GPU).len() == 30);
        assert!(
            SUBTARGET.has(Feature::MAI_INSTS) && SUBTARGET.generation().at_least(Generation::Gfx9)
        );
        assert!(SUBTARGET.addressable_vgprs() == 512 && SUBTARGET.total_vgprs(5, 3) == 11);
        assert!(SUBTARGET.vgpr_blocks(65).unwrap() == 8 && SUBTARGET.waves_with_vgprs(65) == 7);
        assert!(LAYOUT.encode(Waitcnt::NONE.with_vmcnt(0)) == 0x0f70);
        assert!(LAYOUT.try_encode(Waitcnt::new(64, 0, 0)).is_err());
        assert!(LAYOUT.decode(0xc07f).vmcnt() == 63);
        assert!(LAYOUT.clamp(Waitcnt::new(99, 0, 0)).vmcnt() == 62);
        assert!(size_of::<Subtarget>() <= 64 && size_of::<Waitcnt>() == 4);
    }
}

#[test]
fn errors_are_small_copy_and_errors() {
    fn size<T: std::error::Error + Copy + Send + Sync + 'static>() -> usize {
        size_of::<T>()
    }
    let sizes = [
        size::<TargetIdError>(),
        size::<TargetListError>(),
        size::<Mismatch>(),
        size::<Conflict>(),
        size::<FeatureError>(),
        size::<FeatureTableError>(),
        size::<ResourceError>(),
        size::<DeviceVersionError>(),
        size::<CounterOverflow>(),
    ];
    assert!(sizes.iter().all(|size| *size <= 32), "{sizes:?}");
}

#[test]
fn what_a_user_may_get_wrong_has_a_reason() {
    let reason = |result: Result<Subtarget, FeatureError>| result.unwrap_err().to_string();
    assert_eq!(Subtarget::try_from(ID), Ok(SUBTARGET));
    assert_eq!(reason(Gpu::CAYMAN.try_into()), "cayman is not a processor of amdgcn");
    assert_eq!(
        reason(SUBTARGET.try_with_wave_size(WaveSize::Wave32)),
        "this processor does not support that setting of wavefrontsize32"
    );
    let dynamic =
        Subtarget::try_from(Gpu::GFX1200).unwrap().with_dynamic_vgprs(DynamicVgprs::Blocks16);
    assert_eq!(
        reason(dynamic.unwrap().try_with_wave_size(WaveSize::Wave64)),
        "dynamic VGPRs need wave32"
    );

    assert_eq!("fiji".parse(), Ok(Gpu::GFX803));
    assert_eq!("gfx9".parse::<Gpu>().unwrap_err().kind(), TargetIdErrorKind::UnknownProcessor);
}
