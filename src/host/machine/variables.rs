//! The environment, and the variables in it that change a GPU's settings. The rules are those of
//! `flag.h` and `amd_gpu_agent.cpp` in ROCm's runtime, and of its list of variables.

use std::format;
use std::prelude::rust_2024::*;

use super::kfd::Node;
use super::remark::Remark;
use super::xnack::Xnack;
use crate::{Gpu, Setting, TargetFeature, TargetId};

/// Gives a variable's value.
pub(super) struct Variables<'a>(pub(super) &'a dyn Fn(&str) -> Option<String>);

pub(super) fn setting(is_on: bool) -> Setting {
    if is_on { Setting::On } else { Setting::Off }
}

impl Variables<'_> {
    /// A variable that is set, as `NAME=VALUE` and as its value.
    pub(super) fn get(&self, name: &str) -> Option<(String, String)> {
        self.0(name).map(|value| (format!("{name}={}", value.escape_debug()), value))
    }

    /// The same for one that is 0 or 1. The runtime passes over any other value.
    fn switch(&self, name: &str) -> Option<(String, bool)> {
        let (variable, value) = self.get(name)?;
        ["0", "1"].contains(&&*value).then(|| (variable, value == "1"))
    }

    /// The target that the runtime reports for a node that it takes for `gpu`.
    pub(super) fn target(
        &self,
        node: &Node,
        gpu: Gpu,
        xnack: Xnack,
        remarks: &mut Vec<Remark>,
    ) -> TargetId {
        let by_default = |gpu| {
            TargetId::new(gpu)
                .with_reported(TargetFeature::Sramecc, setting(node.has_sramecc))
                .with_reported(TargetFeature::Xnack, setting(xnack.is_default))
        };
        let mut target = by_default(gpu);
        if let Some((variable, false)) = self.switch("HSA_DISABLE_GFX12_STRICT")
            && gpu == Gpu::GFX1250
            && node.is_first_silicon
        {
            target = by_default(Gpu::GFX1250_STRICT);
            remarks.push(Remark::Changed(variable, by_default(gpu), target));
        }
        for (name, feature, is_allowed) in [
            ("HSA_ENABLE_SRAMECC", TargetFeature::Sramecc, true),
            ("HSA_XNACK", TargetFeature::Xnack, xnack.is_allowed),
        ] {
            let Some((variable, is_on)) = self.switch(name) else { continue };
            let asked = target.with_reported(feature, setting(is_on));
            if asked != target && is_allowed {
                remarks.push(Remark::Changed(variable, target, asked));
                target = asked;
            } else if asked != target {
                remarks.extend(xnack.refused_by.map(Remark::XnackRefused));
            }
        }
        target
    }
}
