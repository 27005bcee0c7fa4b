//! What would make a bundle run on a device that it has nothing for.

use core::fmt;

use super::bundle::entry::Content;
use super::fit::{KernelFlaw, Rejection};
use super::select::Selection;
use crate::abi::DescriptorFlaw;
use crate::{Gpu, Mismatch, Setting, TargetFeature, TargetId};

/// What to do about a bundle that has nothing for a device. It prints as an instruction to a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Advice {
    /// The code for the device is bitcode or relocatable: finish linking it.
    Link,
    /// The code is for the device's generic processor: rebuild it as code object version 6.
    UseVersion6,
    /// The code needs a setting that the device's ID leaves out. It would load on this ID.
    NameSettings(TargetId),
    /// Rebuild for this processor, or for its generic if it has one.
    AddProcessor(Gpu),
    /// The processor is there with other settings: rebuild for this ID too.
    AddTarget(TargetId),
    /// Rebuild for `target` too, or else change one setting of the device.
    AddTargetOrSwitch {
        /// The ID to rebuild for.
        target: TargetId,
        /// The feature of the device to change.
        feature: TargetFeature,
        /// What the code needs it to be.
        setting: Setting,
    },
    /// Link the code with what defines the symbols that it uses.
    DefineSymbols,
    /// Export each kernel's descriptor.
    ExportKernels,
    /// Use the code object that the linker wrote, not a debug file or one with no section table.
    UseUnstripped,
    /// Rebuild a kernel that cannot start so that it asks for less.
    ShrinkKernel,
    /// Correct the descriptor of a kernel that cannot start, or align it and its code.
    MendDescriptor,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Advice::Link => f.write_str("finish linking it, and select from the linked file"),
            Advice::DefineSymbols => f.write_str(
                "link it with the code that defines its symbols, such as the device libraries",
            ),
            Advice::ExportKernels => f.write_str(
                "make each kernel global and not hidden, and give its descriptor's name as .symbol",
            ),
            Advice::UseUnstripped => f.write_str("use the code object as the linker wrote it"),
            Advice::ShrinkKernel => f.write_str(
                "rebuild the kernel that cannot start with less LDS (shared memory), fewer \
                 registers or a smaller workgroup",
            ),
            Advice::MendDescriptor => f.write_str(
                "correct the descriptor of the kernel that cannot start, with .p2align 6 before it \
                 and .p2align 8 before the code",
            ),
            Advice::UseVersion6 => f.write_str("rebuild with -mcode-object-version=6"),
            Advice::NameSettings(id) => {
                write!(f, "name the device with its settings as rocminfo does, such as {id}")
            }
            Advice::AddProcessor(gpu) => {
                write!(f, "rebuild with --offload-arch={gpu}")?;
                gpu.generic().map_or(Ok(()), |generic| write!(f, " (or {generic}, for its family)"))
            }
            Advice::AddTarget(id) => write!(f, "rebuild with --offload-arch={id}"),
            Advice::AddTargetOrSwitch { target, feature, setting } => {
                let (name, state) = (feature.name(), setting.name());
                write!(f, "rebuild with --offload-arch={target}, or turn {name} {state} ")?;
                f.write_str(match (feature, setting) {
                    (TargetFeature::Xnack, Setting::On) => "with HSA_XNACK=1",
                    (TargetFeature::Xnack, _) => "with HSA_XNACK=0",
                    _ => "on the device",
                })
            }
        }
    }
}

crate::by_name::serde_as_text!(Advice);

impl Selection<'_> {
    /// What would make the bundle run, for the entry that comes nearest to loading. `None` if it
    /// runs already.
    ///
    /// ```
    /// use amdgpu_target::object::{Advice, Bundle};
    /// use amdgpu_target::{Gpu, TargetId};
    ///
    /// # let bytes = &std::fs::read("tests/object/files/plain.hipfb")?;
    /// let bundle = Bundle::parse(bytes)?; // gfx11-generic, gfx1100 and gfx90a:xnack-
    /// assert_eq!(bundle.select(TargetId::parse("gfx1100")?)?.advice(), None);
    ///
    /// let advice = bundle.select(TargetId::parse("gfx908")?)?.advice().unwrap();
    /// assert_eq!(advice, Advice::AddProcessor(Gpu::GFX908));
    /// assert_eq!(advice.to_string(), "rebuild with --offload-arch=gfx908");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advice(&self) -> Option<Advice> {
        if self.entry().is_some() {
            return None;
        }
        let device = self.device;
        // The number is how far the entry is from loading.
        let each = self.rejected().filter_map(|(entry, reason)| {
            let code = entry.target().target_id();
            Some(match reason {
                Rejection::NotLoadable(Content::Bitcode | Content::Relocatable) => {
                    (0, Advice::Link)
                }
                Rejection::UndefinedSymbol => (0, Advice::DefineSymbols),
                Rejection::NotExported => (0, Advice::ExportKernels),
                Rejection::DebugOnly | Rejection::NoSectionTable => (0, Advice::UseUnstripped),
                Rejection::CannotStart(
                    KernelFlaw::Excess(_)
                    | KernelFlaw::Workgroup { .. }
                    | KernelFlaw::Descriptor(DescriptorFlaw::TooMuchScratch { .. }),
                ) => (0, Advice::ShrinkKernel),
                Rejection::CannotStart(_) => (0, Advice::MendDescriptor),
                Rejection::UnknownRelocation(_) => (0, Advice::Link),
                Rejection::NoGenericVersion => (0, Advice::UseVersion6),
                Rejection::Mismatch(Mismatch::UnknownDeviceSetting { .. }) => (
                    1,
                    Advice::NameSettings(with_settings(device, code?, |own| own == Setting::Any)),
                ),
                Rejection::Mismatch(Mismatch::Setting { feature, code: needed, .. }) => {
                    (2, for_setting(code?, device, feature, needed))
                }
                _ => return None,
            })
        });
        let nearest = each.min_by_key(|&(distance, _)| distance);
        Some(nearest.map_or(Advice::AddProcessor(device.gpu()), |(_, advice)| advice))
    }
}

fn for_setting(
    code: TargetId,
    device: TargetId,
    feature: TargetFeature,
    setting: Setting,
) -> Advice {
    // Clang wants every ID of a processor to set the same features.
    let target = with_settings(code, device, Setting::is_explicit);
    if target == code {
        return Advice::AddProcessor(device.gpu());
    }
    // Any process may turn xnack off. On other processors than these, only the driver's `noretry`
    // parameter turns it on, if anything does (`kfd_process_xnack_mode` in Linux).
    let is_per_process =
        matches!(device.gpu(), Gpu::GFX90A | Gpu::GFX940 | Gpu::GFX941 | Gpu::GFX942 | Gpu::GFX950);
    let is_refused = feature == TargetFeature::Xnack && setting == Setting::On && !is_per_process;
    let switched = device.with_setting(feature, setting).filter(|_| !is_refused);
    match switched.map(|device| code.runs_on(device)) {
        None | Some(Err(Mismatch::Setting { .. })) => Advice::AddTarget(target),
        _ => Advice::AddTargetOrSwitch { target, feature, setting },
    }
}

/// `id`, with the settings that `other` states in place of those of its own that `yields`.
fn with_settings(id: TargetId, other: TargetId, yields: fn(Setting) -> bool) -> TargetId {
    id.gpu().target_features().fold(id, |id, feature| {
        let is_replaced = yields(id.setting(feature)) && other.setting(feature).is_explicit();
        id.with_setting(feature, other.setting(feature)).filter(|_| is_replaced).unwrap_or(id)
    })
}
