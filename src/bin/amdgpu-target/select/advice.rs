//! What would make a bundle run on a device that it has nothing for.

use amdgpu_target::object::{Content, Rejection, Selection};
use amdgpu_target::{Mismatch, Setting, TargetFeature, TargetId};

/// The advice for the entry that comes nearest to loading.
pub fn of(selection: &Selection, device: TargetId) -> String {
    let advice = selection.rejected().filter_map(|(entry, reason)| {
        let code = entry.target().target_id();
        Some(match reason {
            Rejection::NotLoadable(Content::Bitcode | Content::Relocatable) => {
                (0, "finish linking it, and select from the linked file".to_owned())
            }
            Rejection::NoGenericVersion => (0, "rebuild with -mcode-object-version=6".to_owned()),
            Rejection::Mismatch(Mismatch::UnknownDeviceSetting { .. }) => {
                let full = with_settings(device, code?, |own| own == Setting::Any);
                (1, format!("name the device with its settings as rocminfo does, such as {full}"))
            }
            Rejection::Mismatch(Mismatch::Setting { feature, code: needed, .. }) => {
                (2, for_setting(code?, device, feature, needed))
            }
            _ => return None,
        })
    });
    advice.min_by_key(|&(rank, _)| rank).map_or_else(|| for_processor(device), |(_, text)| text)
}

fn for_processor(device: TargetId) -> String {
    let family = device.gpu().generic().map(|generic| format!(" (or {generic}, for its family)"));
    format!("rebuild with --offload-arch={}{}", device.gpu(), family.unwrap_or_default())
}

fn for_setting(
    code: TargetId,
    device: TargetId,
    feature: TargetFeature,
    needed: Setting,
) -> String {
    // Clang wants every ID of a processor to set the same features.
    let added = with_settings(code, device, Setting::is_explicit);
    if added == code {
        return for_processor(device);
    }
    let rebuild = format!("rebuild with --offload-arch={added}");
    let switched = device.with_setting(feature, needed).map(|device| code.runs_on(device));
    match (switched, feature) {
        (None | Some(Err(Mismatch::Setting { .. })), _) => rebuild,
        (_, TargetFeature::Xnack) => {
            let value = u8::from(needed == Setting::On);
            format!("{rebuild}, or turn xnack {} with HSA_XNACK={value}", needed.name())
        }
        _ => format!("{rebuild}, or turn {} {} on the device", feature.name(), needed.name()),
    }
}

/// `id`, with the settings that `other` states in place of those of its own that `yields`.
fn with_settings(id: TargetId, other: TargetId, yields: fn(Setting) -> bool) -> TargetId {
    id.gpu().target_features().fold(id, |id, feature| {
        let is_replaced = yields(id.setting(feature)) && other.setting(feature).is_explicit();
        id.with_setting(feature, other.setting(feature)).filter(|_| is_replaced).unwrap_or(id)
    })
}
