//! What a device is to the runtime, and what it could be made to be.

use std::prelude::rust_2024::*;

use crate::host::machine::device::Device;
use crate::host::machine::siblings::{has_xnack_by_default, unlike};
use crate::{Gpu, Setting, TargetFeature, TargetId};

/// The target that the runtime chooses code for, and the processor that has to run that code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Guise {
    pub(super) target: TargetId,
    pub(super) hardware: Gpu,
}

impl From<TargetId> for Guise {
    fn from(target: TargetId) -> Guise {
        Guise { target, hardware: target.gpu() }
    }
}

impl Guise {
    pub(super) fn is_overridden(self) -> bool {
        self.hardware != self.target.gpu()
    }

    /// Whether no code for the target can be trusted on the hardware.
    pub(super) fn is_unsafe(self) -> bool {
        self.is_overridden() && unlike(self.hardware, self.target.gpu()).is_some()
    }

    /// What the runtime would report, were it told that the processor is `gpu`.
    fn disguised(self, gpu: Gpu) -> Guise {
        let target = gpu.target_features().fold(gpu.into(), |other: TargetId, feature| {
            let is_on = self.target.setting(feature) == Setting::On;
            other
                .with_setting(feature, if is_on { Setting::On } else { Setting::Off })
                .unwrap_or(other)
        });
        Guise { target, ..self }
    }
}

/// `id` with xnack as the driver has it, and with sramecc on where every product has it so. gfx906's
/// differ.
pub(super) fn with_defaults(id: TargetId) -> TargetId {
    let xnack = if has_xnack_by_default(id.gpu()) { Setting::On } else { Setting::Off };
    let sramecc = if id.gpu() == Gpu::GFX906 { Setting::Any } else { Setting::On };
    let defaults = [(TargetFeature::Xnack, xnack), (TargetFeature::Sramecc, sramecc)];
    let open = defaults.into_iter().filter(|(feature, _)| id.setting(*feature) == Setting::Any);
    open.fold(id, |id, (feature, setting)| id.with_setting(feature, setting).unwrap_or(id))
}

/// The guises of one device.
pub(super) struct Guises {
    /// As it is now.
    pub(super) own: Guise,
    /// With no override.
    pub(super) real: Guise,
    /// With the other setting of xnack, if the driver would give that.
    pub(super) switched: Option<Guise>,
    /// With each override that is safe for some code.
    pub(super) siblings: Vec<Guise>,
}

impl Guises {
    pub(super) fn of(device: &Device) -> Guises {
        let hardware = device.hardware;
        let own = Guise { target: with_defaults(device.target), hardware };
        let real = if own.is_overridden() { own.disguised(hardware) } else { own };
        let other = if own.target.xnack() == Setting::On { Setting::Off } else { Setting::On };
        let switched = own.target.with_xnack(other).filter(|_| device.can_switch_xnack());
        let others = Gpu::all().filter(|gpu| {
            ![hardware, own.target.gpu()].contains(gpu) && gpu.generic() == hardware.generic()
        });
        let siblings = others.map(|gpu| real.disguised(gpu)).filter(|it| !it.is_unsafe());
        Guises {
            own,
            real,
            switched: switched.map(|target| Guise { target, hardware }),
            siblings: siblings.collect(),
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Guise> {
        [self.own, self.real].into_iter().chain(self.switched).chain(self.siblings.iter().copied())
    }
}
