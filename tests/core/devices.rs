//! The driver's and the runtime's numbers. The expected values are from Linux's `kfd_device.c`.

use amdgpu_target::DeviceVersionErrorKind::*;
use amdgpu_target::{GcIpVersion, GfxOverride, Gpu, KfdTargetVersion, TargetFeature, TargetId};

#[test]
fn a_graphics_core_is_the_processor_that_the_driver_reports() {
    for (core, reported, gpu) in [
        ("9.0.1", 90000, Gpu::GFX900),
        ("9.3.0", 90012, Gpu::GFX90C),
        ("9.4.0", 90006, Gpu::GFX906),
        ("9.4.1", 90008, Gpu::GFX908),
        ("9.4.2", 90010, Gpu::GFX90A),
        ("9.4.4", 90402, Gpu::GFX942),
        ("10.1.10", 100100, Gpu::GFX1010),
        ("10.1.1", 100102, Gpu::GFX1012),
        ("10.1.2", 100101, Gpu::GFX1011),
        ("10.3.1", 100303, Gpu::GFX1033),
        ("10.3.7", 100306, Gpu::GFX1036),
        ("11.0.1", 110003, Gpu::GFX1103),
        ("11.0.3", 110001, Gpu::GFX1101),
        ("11.7.1", 110701, Gpu::GFX1171),
        ("12.1.0", 120500, Gpu::GFX1250),
    ] {
        let version: GcIpVersion = core.parse().unwrap();
        assert_eq!((version.gpu(), version.to_string().as_str()), (Some(gpu), core));
        assert_eq!(KfdTargetVersion::new(reported).gpu(), Some(gpu));
        assert_eq!(KfdTargetVersion::for_gpu(gpu).unwrap().number(), reported);
    }
}

#[test]
fn an_unknown_number_is_kept_and_names_no_processor() {
    for number in [0, 9010, 90011, 2_650_010, u32::MAX] {
        let version: KfdTargetVersion = number.to_string().parse().unwrap();
        assert_eq!((version.number(), version.gpu()), (number, None));
    }
    assert_eq!(GcIpVersion::parse("9.0.10").unwrap().gpu(), None);
    let future = GfxOverride::parse("14.0.0").unwrap().unwrap();
    assert_eq!((future.gpu(), future.isa_version().major), (None, 14));
}

#[test]
fn a_generic_is_no_device() {
    assert_eq!(KfdTargetVersion::for_gpu(Gpu::GFX11_GENERIC), None);
    assert_eq!(GfxOverride::for_gpu(Gpu::GFX11_GENERIC), None);
    assert_eq!(GfxOverride::for_gpu(Gpu::GFX90A).unwrap().to_string(), "9.0.10");
    assert_eq!(GfxOverride::parse("11.0.3").unwrap().unwrap().gpu(), Some(Gpu::GFX1103));
}

#[test]
fn malformed_versions_are_refused_with_cause_and_offset() {
    for (text, kind, offset) in [
        ("gfx1030", ExpectedDigit, 0),
        ("9.0.a", ExpectedDigit, 4),
        ("10..0", ExpectedDigit, 3),
        ("10.3.0 ", ExpectedDigit, 6),
        ("10.3", ExpectedThreeNumbers, 4),
        ("10.3.0.1", ExpectedThreeNumbers, 6),
        ("64.0.0", TooLarge, 0),
        ("10.256.0", TooLarge, 3),
    ] {
        let error = GfxOverride::parse(text).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, offset), "{text}");
    }
    assert_eq!(KfdTargetVersion::parse("4294967296").unwrap_err().kind(), TooLarge);
}

#[test]
fn a_drivers_flags_count_only_where_the_processor_has_the_setting() {
    for (gpu, expected) in [
        (Gpu::GFX90A, "gfx90a:sramecc+:xnack-"),
        (Gpu::GFX900, "gfx900:xnack-"),
        (Gpu::GFX1100, "gfx1100"),
    ] {
        let device = TargetId::new(gpu)
            .with_reported(TargetFeature::Sramecc, true.into())
            .with_reported(TargetFeature::Xnack, false.into());
        assert_eq!(TargetId::parse(expected), Ok(device));
    }
}
