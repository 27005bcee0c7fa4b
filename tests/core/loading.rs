//! The loader's rule, as `ClangOffloadBundler` ("Compatibility Rules for Bundle Entry ID") and
//! `AMDGPUUsage` ("Generic Processor Versioning") state it.

use amdgpu_target::{Gpu, Mismatch, Setting, TargetFeature, TargetId};

use crate::target_ids::ids;

fn runs(code: &str, device: &str) -> Result<(), Mismatch> {
    TargetId::parse(code).unwrap().runs_on(device.parse().unwrap())
}

/// The rule on text alone: the processor or its generic, and each written setting written alike.
#[test]
fn code_runs_where_its_processor_and_written_settings_agree() {
    let all: Vec<_> = Gpu::all().flat_map(ids).map(|id| (id, id.to_string())).collect();
    for (code, code_text) in &all {
        for (device, device_text) in all.iter().filter(|(device, _)| !device.gpu().is_generic()) {
            let processor =
                [Some(device.gpu()), device.gpu().generic()].contains(&Some(code.gpu()));
            let settings =
                code_text.split(':').skip(1).all(|setting| device_text.contains(setting));
            assert_eq!(code.runs_on(*device).is_ok(), processor && settings, "{code} on {device}");
        }
    }
}

#[test]
fn a_mismatch_says_why() {
    let (feature, code) = (TargetFeature::Xnack, Setting::On);
    let differs = Err(Mismatch::Setting { feature, code, device: Setting::Off });
    assert_eq!(runs("gfx90a:xnack+", "gfx90a:xnack-"), differs);
    assert_eq!(runs("gfx90a:sramecc+:xnack+", "gfx90a:xnack-"), differs);
    assert_eq!(
        runs("gfx90a:xnack+", "gfx90a"),
        Err(Mismatch::UnknownDeviceSetting { feature, code })
    );
    let family = Err(Mismatch::Processor { code: Gpu::GFX9_GENERIC, device: Gpu::GFX908 });
    assert_eq!(runs("gfx9-generic", "gfx908"), family);
    let generic = Err(Mismatch::GenericDevice(Gpu::GFX11_GENERIC));
    assert_eq!(runs("gfx11-generic", "gfx11-generic"), generic);
    assert_eq!(
        runs("gfx90a:xnack+", "gfx90a:xnack-").unwrap_err().to_string(),
        "the code needs xnack on, and on the device it is off"
    );
}

/// Only a file can give gfx1250 an xnack setting.
#[cfg(feature = "serde")]
#[test]
fn a_device_whose_xnack_is_always_on_runs_code_that_needs_it() {
    let stated = |text| serde_json::from_value::<TargetId>(serde_json::json!(text)).unwrap();
    assert_eq!(stated("gfx1250:xnack+").runs_on(Gpu::GFX1250.into()), Ok(()));
    assert!(stated("gfx1250:xnack-").runs_on(Gpu::GFX1250.into()).is_err());
}
