//! What `serde` stores: names, never table indices. Stored text must open in every later release.

use std::fmt::Debug;

use amdgpu_target::*;
use serde_json::{Value, from_value, json, to_value};

use crate::subtarget;

#[track_caller]
fn stored_as<T>(value: T, text: Value)
where
    T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(to_value(&value).unwrap(), text);
    assert_eq!(from_value::<T>(text).unwrap(), value);
}

#[test]
fn values_are_stored_by_name() {
    stored_as(Gpu::GFX90A, json!("gfx90a"));
    stored_as(Feature::INSTS_16_BIT, json!("16-bit-insts"));
    stored_as(FeatureMap::parse("-xnack,+dpp").unwrap(), json!("+dpp,-xnack"));
    stored_as(TargetId::parse("gfx90a:xnack-").unwrap(), json!("gfx90a:xnack-"));
    stored_as(Triple::AMDHSA, json!("amdgcn-amd-amdhsa"));
    let name = "amdgcn-amd-amdhsa--gfx11-generic";
    stored_as(IsaName::parse(name).unwrap(), json!(name));
    assert_eq!(from_value(json!({ "vgprs": 70 })).ok(), Some(Resources::new().with_vgprs(70)));
    assert!(from_value::<Resources>(json!({ "vgpr": 70 })).is_err());
    stored_as(Generation::Gfx10, json!("gfx10"));
    stored_as(Gpu::GFX810.arch_features(), json!("FAST_DENORMAL_F32 | XNACK"));
    stored_as(
        subtarget("gfx1010,+wavefrontsize64,+cumode,+xnack,-dpp"),
        json!({
            "target": "gfx1010:xnack+",
            "wave_size": "wave64",
            "dynamic_vgprs": "off",
            "features": "+cumode,-dpp,-gfx10",
        }),
    );
}

#[test]
fn stored_text_cannot_make_an_impossible_value() {
    assert!(from_value::<Gpu>(json!(3)).is_err());
    let unknown = from_value::<Gpu>(json!("gfx1")).unwrap_err().to_string();
    assert_eq!(unknown, "`gfx1` is not an AMD GPU processor");
    for (wave_size, features) in [("wave32", ""), ("wave64", "+gfx90a-insts"), ("wave64", "+xnack")]
    {
        let text = json!({ "target": "gfx900", "wave_size": wave_size, "dynamic_vgprs": "off", "features": features });
        assert!(from_value::<Subtarget>(text).is_err());
    }
}
