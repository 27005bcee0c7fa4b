//! A subtarget for `serde`: its target ID, and by name each feature that differs from that ID's.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{DynamicVgprs, Subtarget};
use crate::feature::set;
use crate::{FeatureMap, TargetId, WaveSize};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Subtarget")]
struct Stored {
    target: TargetId,
    wave_size: WaveSize,
    dynamic_vgprs: DynamicVgprs,
    features: FeatureMap,
}

impl Serialize for Subtarget {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (target, wave_size, dynamic_vgprs) = (self.id, self.wave_size(), self.dynamic_vgprs());
        let plain = Subtarget::new(target).and_then(|plain| plain.with_wave_size(wave_size));
        let changed = self.features.changes_from(plain.unwrap_or(*self).features);
        let features = changed.iter().map(|feature| (feature, self.has(feature))).collect();
        Stored { target, wave_size, dynamic_vgprs, features }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Subtarget {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Subtarget, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        Subtarget::new(stored.target)
            .and_then(|subtarget| subtarget.with_wave_size(stored.wave_size))
            .and_then(|subtarget| subtarget.with_dynamic_vgprs(stored.dynamic_vgprs))
            .and_then(|subtarget| subtarget.with_exactly(&stored.features))
            .ok_or_else(|| de::Error::custom("the processor cannot have these settings"))
    }
}

impl Subtarget {
    /// The stored changes already hold all that they imply, so nothing more is turned on or off.
    fn with_exactly(mut self, changes: &FeatureMap) -> Option<Subtarget> {
        let before = self.features;
        self.features = before.union(changes.on).without(changes.off);
        let changed = self.features.changes_from(before);
        let stored_apart = set![WAVEFRONTSIZE32 WAVEFRONTSIZE64 XNACK SRAMECC];
        (self.can_change(changed) && changed.intersection(stored_apart).first().is_none())
            .then_some(self)
    }
}
