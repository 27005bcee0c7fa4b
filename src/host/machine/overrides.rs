//! The variables that make a GPU appear as another processor. The rules are those of `topology.c` in
//! ROCm's runtime.

use std::prelude::rust_2024::*;

use super::kfd::Node;
use super::remark::Remark;
use super::variables::Variables;
use crate::{GfxOverride, Gpu};

pub(in crate::host) const OVERRIDE: &str = "HSA_OVERRIDE_GFX_VERSION";

impl Variables<'_> {
    /// The other processor that `node` appears as, with the variable that says so.
    pub(super) fn overridden(
        &self,
        node: &Node,
        remarks: &mut Vec<Remark>,
    ) -> Option<(String, Gpu)> {
        let own = std::format!("{OVERRIDE}_{}", node.runtime_number);
        let mut set = [&own, OVERRIDE].into_iter().filter_map(|name| self.get(name));
        let (variable, value) = set.find(|(_, value)| {
            remarks.extend(value.is_empty().then_some(Remark::EmptyOverride));
            !value.is_empty()
        })?;
        // The runtime allows spaces before the numbers, and nothing after them.
        let Ok(Some(version)) = GfxOverride::parse(value.trim_ascii_start()) else {
            remarks.push(Remark::BadOverride(variable));
            return None;
        };
        let own_major =
            node.gpu.and_then(Gpu::isa_version).map_or(node.version / 10_000, |it| it.major.into());
        if own_major != u32::from(version.isa_version().major) {
            remarks.push(Remark::OtherMajor(variable.clone(), node.runtime_number));
        } else if version.gpu().is_none() {
            remarks.push(Remark::UnknownOverride(variable.clone()));
        }
        version.gpu().filter(|&other| Some(other) != node.gpu).map(|other| (variable, other))
    }
}
