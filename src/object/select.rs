//! Chooses the entry that a runtime would load on a device.
//!
//! The ranking is that of `hip_fatbin.cpp` in ROCm's HIP runtime and `lookUpCodeObject` in comgr,
//! which read entry IDs alone. The checks after it are those of the ROCr loader.

use super::bundle::entry::{Content, Entry, EntryTarget, OffloadKind};
use super::bundle::plain::{Bundle, BundleFormat};
use super::code::kernel::Kernel;
use super::code::loading::Defect;
use super::error::ObjectError;
use super::fit::{Fit, Rejection};
use super::name::Name;
use super::span::split_once;
use crate::abi::CodeObjectVersion;
use crate::{Answer, Doubt, Generation, Subtarget, TargetId};

/// What [`Bundle::select`] found.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a> {
    pub(crate) bundle: Bundle<'a>,
    pub(super) device: TargetId,
    first: Option<First<'a>>,
}

/// The entry that ranks first by its ID.
#[derive(Clone, Copy, Debug)]
struct First<'a> {
    index: usize,
    entry: Entry<'a>,
    fit: Fit,
    fault: Option<Fault<'a>>,
}

/// Why the loader would refuse an entry, and the symbol that this is about.
type Fault<'a> = (Rejection, Option<Name<'a>>);

impl<'a> Bundle<'a> {
    /// Chooses as the HIP runtime does: the first entry for the device's own processor whose
    /// settings agree with it, or else the first for its generic processor, or else SPIR-V. The
    /// entry must then hold code that the loader accepts, and the device must be able to start each of
    /// its kernels. Only the table of entries is read, and that one entry's headers, relocations, list
    /// of kernels and descriptors.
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
    /// If the table of entries, or what is read of the chosen code object, is damaged.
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
        Selection { bundle: *self, device, first }.launched(|_| (None, 0))
    }
}

impl<'a> Selection<'a> {
    fn chosen(&self) -> Option<&First<'a>> {
        self.first.as_ref().filter(|first| first.fault.is_none())
    }

    /// Judges what the first entry holds, for launches in which `launch` gives each kernel's workgroup size
    /// and the LDS that is added.
    pub(crate) fn launched(
        mut self,
        launch: impl Fn(&Kernel<'a>) -> (Option<u32>, u32),
    ) -> Result<Selection<'a>, ObjectError> {
        if let Some(first) = &mut self.first {
            first.fault = fault(&first.entry, self.device, launch)?;
        }
        Ok(self)
    }

    /// Whether the bundle runs. That is not known of SPIR-V on gfx7 and gfx8, which the loader knows
    /// but which ROCm had stopped supporting when HIP learned to compile it.
    pub fn answer(&self) -> Answer {
        match self.fit() {
            None => Answer::No,
            Some(Fit::Spirv) if !is_from(self.device, Generation::Gfx9) => {
                Answer::NotKnown(Doubt::Unmodelled)
            }
            Some(_) => Answer::Yes,
        }
    }

    /// The entry to load, if there is one.
    pub fn entry(&self) -> Option<Entry<'a>> {
        self.chosen().map(|first| first.entry)
    }

    /// How well that entry suits the device.
    pub fn fit(&self) -> Option<Fit> {
        self.chosen().map(|first| first.fit)
    }

    /// The symbol that an entry is rejected for, as [undefined](Rejection::UndefinedSymbol) or
    /// [not exported](Rejection::NotExported), or the kernel that [cannot start](Rejection::CannotStart).
    pub fn symbol(&self) -> Option<Name<'a>> {
        self.first?.fault?.1
    }

    /// Every other entry, in order, with the reason why it is passed over.
    pub fn rejected(&self) -> impl Iterator<Item = (Entry<'a>, Rejection)> + use<'a> {
        let Selection { bundle, device, first } = *self;
        let entries = (0..usize::MAX).zip(bundle.entries().flatten());
        entries.filter_map(move |(index, entry)| {
            let reason = match rank(&entry, bundle.format(), device) {
                Err(reason) => reason,
                Ok(_) if first?.index == index => first?.fault?.0,
                Ok(_) => Rejection::Outranked(first?.fit),
            };
            Some((entry, reason))
        })
    }
}

fn is_from(device: TargetId, first: Generation) -> bool {
    device.gpu().generation().is_some_and(|own| own.at_least(first))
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
        // ROCr's `isa.cpp` starts at gfx700.
        EntryTarget::Spirv if !is_from(device, Generation::Gfx7) => {
            return Err(Rejection::NoCompiler);
        }
        EntryTarget::Spirv => (TargetId::new(device.gpu()), Fit::Spirv),
        EntryTarget::Unstated => return Err(Rejection::NotLoadable(entry.content())),
        _ => return Err(Rejection::UnknownTarget),
    };
    code.runs_on(device).map_err(Rejection::Mismatch)?;
    if entry.triple().is_some_and(|triple| !is_for_hsa(triple.as_bytes(), fit)) {
        return Err(Rejection::OtherTriple);
    }
    // The runtime cannot tell an empty entry from a missing one, and goes on to the next.
    if entry.bytes().is_empty() { Err(Rejection::NotLoadable(Content::Empty)) } else { Ok(fit) }
}

/// Whether `triple` is one that the runtime looks for. From LLVM 24 an `amdgpu9.42` may stand for
/// `amdgcn`.
fn is_for_hsa(triple: &[u8], fit: Fit) -> bool {
    let (arch, system) = split_once(triple, b'-');
    let is_ours =
        arch == b"amdgcn" || arch.starts_with(b"amdgpu") || arch == b"spirv64" && fit == Fit::Spirv;
    is_ours && matches!(system.strip_prefix(b"amd-amdhsa"), Some([] | [b'-', ..]))
}

/// Why the loader would refuse what `entry` holds, or the device could not start it.
fn fault<'a>(
    entry: &Entry<'a>,
    device: TargetId,
    launch: impl Fn(&Kernel<'a>) -> (Option<u32>, u32),
) -> Result<Option<Fault<'a>>, ObjectError> {
    let object = match (entry.target(), entry.content(), entry.code_object()?) {
        (EntryTarget::Spirv, Content::Spirv, _) => return Ok(None),
        (EntryTarget::Id(_), Content::CodeObject, Some(object)) => object,
        (_, content, _) => return Ok(Some((Rejection::NotLoadable(content), None))),
    };
    let flags = object.flags();
    let target = flags.target_id().filter(|id| id.runs_on(device).is_ok());
    let by_header = match (object.version(), target) {
        (None, _) => Some(Rejection::OtherRuntime),
        (_, None) => Some(Rejection::Mislabeled(flags)),
        (Some(version), Some(id)) => {
            let has_version = version >= CodeObjectVersion::V6 && flags.generic_version() >= 1;
            (id.gpu().is_generic() && !has_version).then_some(Rejection::NoGenericVersion)
        }
    };
    if let Some(reason) = by_header {
        return Ok(Some((reason, None)));
    }
    let subtarget = Subtarget::new(device);
    let flaw = |kernel: &Kernel<'a>| {
        let (size, dynamic_lds) = launch(kernel);
        kernel.flaw_at_launch(subtarget.as_ref()?, size, dynamic_lds)
    };
    Ok(object.defect(flaw)?.map(|defect| match defect {
        Defect::CannotStart(name, flaw) => (Rejection::CannotStart(flaw), Some(name)),
        Defect::NoSectionTable => (Rejection::NoSectionTable, None),
        Defect::Relocation(kind) => (Rejection::UnknownRelocation(kind), None),
        Defect::DebugOnly => (Rejection::DebugOnly, None),
        Defect::Undefined(name) => (Rejection::UndefinedSymbol, Some(Name::new(name))),
        Defect::NotExported(name) => (Rejection::NotExported, Some(Name::new(name))),
    }))
}
