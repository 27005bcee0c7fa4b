//! The environment variables by which a process sees other GPUs than the driver has. The rules are
//! those of ROCm's runtime (`topology.c`, `amd_filter_device.cpp`) and of HIP's (`rocdevice.cpp`).

use std::format;
use std::prelude::rust_2024::*;

use super::device::Remark;
use super::kfd::Node;
use crate::{Generation, GfxOverride, Gpu, Setting, TargetFeature, TargetId};

const OVERRIDE: &str = "HSA_OVERRIDE_GFX_VERSION";

/// Gives a variable's value.
pub(super) struct Variables<'a>(pub(super) &'a dyn Fn(&str) -> Option<String>);

impl Variables<'_> {
    /// The first of `names` that is set, as `NAME=VALUE` and as its value.
    fn first(&self, names: &[&str]) -> Option<(String, String)> {
        names.iter().find_map(|name| {
            self.0(name).map(|value| (format!("{name}={}", value.escape_debug()), value))
        })
    }

    /// The target that the runtime reports for a node whose processor is `gpu`.
    pub(super) fn target(&self, node: &Node, gpu: Gpu, remarks: &mut Vec<Remark>) -> TargetId {
        let setting = |is_on| if is_on { Setting::On } else { Setting::Off };
        let with_settings = |gpu: Gpu, xnack| {
            let id =
                TargetId::new(gpu).with_reported(TargetFeature::Sramecc, setting(node.has_sramecc));
            id.with_reported(TargetFeature::Xnack, setting(xnack))
        };
        // The driver refuses xnack on gfx10.
        let asked = self.first(&["HSA_XNACK"]).filter(|(_, value)| value == "1");
        let asked = asked.filter(|_| gpu.generation() != Some(Generation::Gfx10));
        let (plain, xnack) = (with_settings(gpu, false), with_settings(gpu, asked.is_some()));
        let has_xnack = asked.is_some() && xnack != plain;
        remarks.extend(
            asked
                .filter(|_| has_xnack)
                .map(|(variable, _)| Remark::Changed(variable, plain, xnack)),
        );

        let Some((variable, value)) =
            self.first(&[&format!("{OVERRIDE}_{}", node.number), OVERRIDE])
        else {
            return xnack;
        };
        match GfxOverride::parse(&value).map(|version| version.map(GfxOverride::gpu)) {
            Ok(Some(Some(other))) if other == gpu => {}
            Ok(Some(Some(other))) => {
                let target = with_settings(other, has_xnack);
                remarks.push(Remark::Changed(variable, xnack, target));
                return target;
            }
            Ok(None) => remarks.push(Remark::EmptyOverride),
            _ => remarks.push(Remark::BadOverride(variable)),
        }
        xnack
    }

    /// The places among `nodes` of those that a HIP program sees, in the order that it does.
    pub(super) fn visible(&self, nodes: &[Node], remarks: &mut Vec<Remark>) -> Vec<usize> {
        let mut seen = Vec::from_iter(0..nodes.len());
        // HIP chooses among what ROCm's runtime has left.
        for names in
            [&["ROCR_VISIBLE_DEVICES"][..], &["HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"]]
        {
            let Some((variable, value)) = self.first(names) else { continue };
            let named = |word: &str| match word.trim().to_ascii_lowercase().strip_prefix("gpu-") {
                Some(start) => {
                    let has_it = |place: &usize| {
                        format!("{:016x}", nodes[*place].unique_id).starts_with(start)
                    };
                    let mut places = seen.iter().copied().filter(has_it);
                    places.next().filter(|_| places.next().is_none())
                }
                None => seen.get(word.trim().parse::<usize>().ok()?).copied(),
            };
            // A list ends at the first word that names no GPU.
            let mut chosen = Vec::new();
            for place in value.split(',').map_while(named) {
                chosen.extend((!chosen.contains(&place)).then_some(place));
            }
            let hidden = seen.iter().filter(|place| !chosen.contains(place));
            remarks.extend(hidden.filter_map(|&place| {
                Some(Remark::Hidden(variable.clone(), place, nodes[place].gpu?))
            }));
            seen = chosen;
        }
        seen
    }
}
