//! Which target of one build stands for which of the other, among the kernels of one name.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::kernel::BuiltKernel;
use crate::{Gpu, Setting, TargetFeature, TargetId};

/// Some kernels of the old build, and some of the new.
pub(super) type Sides<'a> = [Vec<&'a BuiltKernel>; 2];

/// Kernels that may be each other's partners.
pub(super) struct Link<'a> {
    pub(super) sides: Sides<'a>,
    /// Whether some device that ran the old ones runs no new kernel of their name.
    pub(super) loses_devices: bool,
}

/// The devices that run each target.
#[derive(Default)]
pub(super) struct Targets(HashMap<TargetId, BTreeSet<TargetId>>);

fn devices(code: TargetId) -> BTreeSet<TargetId> {
    let both = |device: TargetId, feature| {
        [Setting::Off, Setting::On].map(|it| device.with_setting(feature, it).unwrap_or(device))
    };
    (Gpu::all().map(TargetId::new))
        .flat_map(|it| both(it, TargetFeature::Xnack))
        .flat_map(|it| both(it, TargetFeature::Sramecc))
        .filter(|&device| code.runs_on(device).is_ok())
        .collect()
}

impl Targets {
    /// Sorts kernels of one name by target. A target that only one build has is linked to each that
    /// only the other has, if some device runs both, or failing that if their processor is the same.
    pub(super) fn link<'a>(&mut self, sides: Sides<'a>) -> Vec<Link<'a>> {
        let mut by_target = BTreeMap::<&str, Sides>::new();
        for (side, kernels) in sides.iter().enumerate() {
            kernels.iter().for_each(|it| by_target.entry(it.target()).or_default()[side].push(it));
        }
        let id = |kernels: &[&BuiltKernel]| kernels.first()?.identity.target_id;
        let (mut links, mut lone) = (Vec::new(), [Vec::new(), Vec::new()]);
        for [old, new] in by_target.into_values() {
            match (id(&old), id(&new)) {
                (Some(id), None) => lone[0].push((id, old)),
                (None, Some(id)) => lone[1].push((id, new)),
                _ => links.push(Link { sides: [old, new], loses_devices: false }),
            }
        }
        if lone.iter().all(Vec::is_empty) {
            return links;
        }

        let new_ids = BTreeSet::from_iter(sides[1].iter().filter_map(|it| it.identity.target_id));
        for &id in lone[0].iter().map(|(id, _)| id).chain(&new_ids) {
            self.0.entry(id).or_insert_with(|| devices(id));
        }
        let ([olds, news], mut linked) = (lone, BTreeSet::new());
        for (id, old) in olds {
            let own = &self.0[&id];
            let mut partners =
                Vec::from_iter(news.iter().filter(|(it, _)| !own.is_disjoint(&self.0[it])));
            if partners.is_empty() {
                partners.extend(news.iter().filter(|(it, _)| it.gpu() == id.gpu()));
            }
            let is_kept = |device| new_ids.iter().any(|it| self.0[it].contains(device));
            let loses_devices = !own.iter().all(is_kept);
            for (id, new) in &partners {
                linked.insert(*id);
                links.push(Link { sides: [old.clone(), new.clone()], loses_devices });
            }
            if partners.is_empty() {
                links.push(Link { sides: [old, Vec::new()], loses_devices });
            }
        }
        let added = news.into_iter().filter(|(id, _)| !linked.contains(id));
        links.extend(added.map(|(_, new)| Link { sides: [Vec::new(), new], loses_devices: false }));
        links
    }
}
