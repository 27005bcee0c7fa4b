//! The forms for `serde`. A subtarget is its target ID, and by name each feature that differs from
//! that ID's. Resources are a map in every format, so that later releases can add kinds.

use core::fmt;

use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{DynamicVgprs, Resources, Subtarget};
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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Resource {
    Vgprs,
    Agprs,
    Sgprs,
    LdsBytes,
    WorkgroupSize,
    MaxWorkgroupSize,
}

impl Serialize for Resources {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map =
            serializer.serialize_map(Some(5 + usize::from(self.max_workgroup_size.is_some())))?;
        map.serialize_entry(&Resource::Vgprs, &self.vgprs)?;
        map.serialize_entry(&Resource::Agprs, &self.agprs)?;
        map.serialize_entry(&Resource::Sgprs, &self.sgprs)?;
        map.serialize_entry(&Resource::LdsBytes, &self.lds_bytes)?;
        map.serialize_entry(&Resource::WorkgroupSize, &self.workgroup_size)?;
        if self.max_workgroup_size.is_some() {
            map.serialize_entry(&Resource::MaxWorkgroupSize, &self.max_workgroup_size)?;
        }
        map.end()
    }
}

/// A resource that is left out sets no limit, and one that is not known is refused.
impl<'de> Deserialize<'de> for Resources {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Resources, D::Error> {
        deserializer.deserialize_map(ResourcesVisitor)
    }
}

struct ResourcesVisitor;

impl<'de> de::Visitor<'de> for ResourcesVisitor {
    type Value = Resources;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a map of the resources that a kernel uses")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Resources, A::Error> {
        let mut kernel = Resources::new();
        while let Some(resource) = map.next_key()? {
            match resource {
                Resource::Vgprs => kernel.vgprs = map.next_value()?,
                Resource::Agprs => kernel.agprs = map.next_value()?,
                Resource::Sgprs => kernel.sgprs = map.next_value()?,
                Resource::LdsBytes => kernel.lds_bytes = map.next_value()?,
                Resource::WorkgroupSize => kernel.workgroup_size = map.next_value()?,
                Resource::MaxWorkgroupSize => kernel.max_workgroup_size = map.next_value()?,
            }
        }
        Ok(kernel)
    }
}
