//! Chooses the entry that a runtime would load on a device.
//!
//! The ranking is that of `hip_fatbin.cpp` in ROCm's HIP runtime and `lookUpCodeObject` in comgr,
//! which read entry IDs alone. The checks after it are those of the ROCr loader.

use core::fmt;

use super::bundle::entry::{Content, Entry, EntryTarget, OffloadKind};
use super::bundle::plain::{Bundle, BundleFormat};
use super::error::ObjectError;
use super::flags::ElfFlags;
use crate::abi::CodeObjectVersion;
use crate::{Mismatch, TargetId};

/// How well an entry suits a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Fit {
    /// Built for the device's own processor.
    Exact,
    /// Built for the generic processor of the device's family.
    Generic,
    /// SPIR-V, to be compiled for the device when it is loaded.
    Spirv,
}

impl Fit {
    /// The best is the least.
    const fn rank(self) -> u8 {
        match self {
            Fit::Exact => 0,
            Fit::Generic => 1,
            Fit::Spirv => 2,
        }
    }

    /// `exact`, `generic` or `spirv`.
    pub const fn name(self) -> &'static str {
        match self {
            Fit::Exact => "exact",
            Fit::Generic => "generic",
            Fit::Spirv => "spirv",
        }
    }
}

/// Why an entry is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rejection {
    /// It is the host's placeholder.
    Host,
    /// It is for a runtime or a system that does not load this kind of bundle.
    OtherRuntime,
    /// Its target is not an AMD processor that this release knows.
    UnknownTarget,
    /// Its processor or one of its settings is not the device's.
    Mismatch(Mismatch),
    /// It holds this, which cannot be loaded.
    NotLoadable(Content),
    /// Its ID suits the device, but its code object is for a target that does not.
    Mislabeled(ElfFlags),
    /// It is for a generic processor, but is older than code object version 6 or has a generic
    /// version of 0.
    NoGenericVersion,
    /// It suits the device, but another entry does better, or as well and comes first. The
    /// runtime tries only that one, even if it then fails to load.
    Outranked(Fit),
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Rejection::Host => f.write_str("it is the host's entry"),
            Rejection::OtherRuntime => f.write_str("it is for another runtime"),
            Rejection::UnknownTarget => f.write_str("its target is not a known AMD processor"),
            Rejection::Mismatch(mismatch) => mismatch.fmt(f),
            Rejection::NotLoadable(content) => f.write_str(match content {
                Content::Bitcode => "it is bitcode (relocatable device code), not yet linked",
                Content::Relocatable => "it is a relocatable code object, not yet linked",
                Content::Spirv => "it is SPIR-V that no amdgcnspirv entry offers to the runtime",
                Content::Empty => "it is empty",
                Content::CodeObject | Content::Other => "it does not hold what its ID says",
            }),
            Rejection::Mislabeled(flags) => write!(f, "its code object is really for {flags}"),
            Rejection::NoGenericVersion => f.write_str(
                "generic code needs code object version 6 and a generic version of at least 1",
            ),
            Rejection::Outranked(fit) => {
                write!(f, "it fits, but the runtime takes the first {fit} entry")
            }
        }
    }
}

/// What [`Bundle::select`] found.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a> {
    bundle: Bundle<'a>,
    pub(super) device: TargetId,
    first: Option<First<'a>>,
}

/// The entry that ranks first by its ID.
#[derive(Clone, Copy, Debug)]
struct First<'a> {
    index: usize,
    entry: Entry<'a>,
    fit: Fit,
    fault: Option<Rejection>,
}

impl<'a> Bundle<'a> {
    /// Chooses as the HIP runtime does: the first entry for the device's own processor whose
    /// settings agree with it, or else the first for its generic processor, or else SPIR-V. The
    /// entry must then hold code that the loader accepts. Only the table of entries and that one
    /// ELF header are read.
    ///
    /// Give `device` its real settings. Where it has "any", code that needs one is passed over.
    ///
    /// ```
    /// use amdgpu_target::TargetId;
    /// use amdgpu_target::object::{Bundle, Fit};
    ///
    /// # let bytes = &std::fs::read("tests/object/files/plain.hipfb")?;
    /// let bundle = Bundle::parse(bytes)?; // gfx11-generic, gfx1100 and gfx90a:xnack-
    /// let selection = bundle.select(TargetId::parse("gfx1101")?)?;
    /// assert_eq!(selection.fit(), Some(Fit::Generic));
    ///
    /// let selection = bundle.select(TargetId::parse("gfx90a:xnack+")?)?;
    /// assert!(selection.entry().is_none());
    /// for (entry, reason) in selection.rejected() {
    ///     println!("{}: {reason}", entry.target());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the table of entries, or the header of the chosen code object, is damaged.
    pub fn select(&self, device: TargetId) -> Result<Selection<'a>, ObjectError> {
        let mut first: Option<First<'a>> = None;
        for (index, entry) in (0..usize::MAX).zip(self.entries()) {
            let entry = entry?;
            if let Ok(fit) = rank(&entry, self.format(), device)
                && first.is_none_or(|first| fit.rank() < first.fit.rank())
            {
                first = Some(First { index, entry, fit, fault: None });
            }
        }
        if let Some(first) = &mut first {
            first.fault = fault(&first.entry, device)?;
        }
        Ok(Selection { bundle: *self, device, first })
    }
}

impl<'a> Selection<'a> {
    fn chosen(&self) -> Option<&First<'a>> {
        self.first.as_ref().filter(|first| first.fault.is_none())
    }

    /// The entry to load, if there is one.
    pub fn entry(&self) -> Option<Entry<'a>> {
        self.chosen().map(|first| first.entry)
    }

    /// How well that entry suits the device.
    pub fn fit(&self) -> Option<Fit> {
        self.chosen().map(|first| first.fit)
    }

    /// Every other entry, in order, with the reason why it is passed over.
    pub fn rejected(&self) -> impl Iterator<Item = (Entry<'a>, Rejection)> + use<'a> {
        let Selection { bundle, device, first } = *self;
        let entries = (0..usize::MAX).zip(bundle.entries().flatten());
        entries.filter_map(move |(index, entry)| {
            let reason = match rank(&entry, bundle.format(), device) {
                Err(reason) => reason,
                Ok(_) if first?.index == index => first?.fault?,
                Ok(_) => Rejection::Outranked(first?.fit),
            };
            Some((entry, reason))
        })
    }
}

/// Judges an entry by its ID.
fn rank(entry: &Entry<'_>, format: BundleFormat, device: TargetId) -> Result<Fit, Rejection> {
    match entry.kind() {
        None | Some(OffloadKind::Hip) => {}
        // The OpenMP runtime loads offload binaries, by the same rule for target IDs.
        Some(OffloadKind::Openmp) if format == BundleFormat::OffloadBinary => {}
        Some(OffloadKind::Host) => return Err(Rejection::Host),
        Some(_) => return Err(Rejection::OtherRuntime),
    }
    let (code, fit) = match entry.target() {
        EntryTarget::Id(id) if id.gpu() == device.gpu() => (id, Fit::Exact),
        EntryTarget::Id(id) => (id, Fit::Generic),
        EntryTarget::Spirv => (TargetId::new(device.gpu()), Fit::Spirv),
        EntryTarget::Unstated => return Err(Rejection::NotLoadable(entry.content())),
        _ => return Err(Rejection::UnknownTarget),
    };
    code.runs_on(device).map_err(Rejection::Mismatch)?;
    // The runtime cannot tell an empty entry from a missing one, and goes on to the next.
    if entry.bytes().is_empty() { Err(Rejection::NotLoadable(Content::Empty)) } else { Ok(fit) }
}

/// Why the loader would refuse what `entry` holds.
fn fault(entry: &Entry<'_>, device: TargetId) -> Result<Option<Rejection>, ObjectError> {
    let object = match (entry.target(), entry.content(), entry.code_object()?) {
        (EntryTarget::Spirv, Content::Spirv, _) => return Ok(None),
        (EntryTarget::Id(_), Content::CodeObject, Some(object)) => object,
        (_, content, _) => return Ok(Some(Rejection::NotLoadable(content))),
    };
    let flags = object.flags();
    let target = flags.target_id().filter(|id| id.runs_on(device).is_ok());
    Ok(match (object.version(), target) {
        (None, _) => Some(Rejection::OtherRuntime),
        (_, None) => Some(Rejection::Mislabeled(flags)),
        (Some(version), Some(id)) => {
            let has_version = version >= CodeObjectVersion::V6 && flags.generic_version() >= 1;
            (id.gpu().is_generic() && !has_version).then_some(Rejection::NoGenericVersion)
        }
    })
}

crate::by_name::display_name!(Fit);
crate::by_name::serde_as_text!(Rejection);
