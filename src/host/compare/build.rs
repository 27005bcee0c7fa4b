//! The figures of every kernel of a package.

use std::hash::{DefaultHasher, Hasher};
use std::prelude::rust_2024::*;
use std::sync::Arc;

use rayon::prelude::*;

use super::figures::{Reader, Traits};
use super::origin::Options;
use crate::TargetId;
use crate::host::binary::OpenBundle;
use crate::host::demangle::Demangler;
use crate::host::error::ReadError;
use crate::host::filter::Filter;
use crate::host::package::files::Package;
use crate::host::summary::kernel::KernelSummary;
use crate::host::summary::loops::LoopTotals;
use crate::object::{CodeObject, Content, Entry, EntryTarget, Kernel, Name, ObjectError};

/// The numbers of a file in its package, a bundle in that, and an entry in that.
pub(super) type Spot = [usize; 3];

/// One side of a comparison: the figures of a package's kernels, without their code.
///
/// ```
/// use amdgpu_target::host::{Build, Filter, Measure, Package};
///
/// let [old, new] = ["matmul-4", "matmul-16"].map(|name| Package::new().with_path(format!("tests/object/files/{name}.hsaco")));
/// let (old, new) = (Build::read(&old, &Filter::new()), Build::read(&new, &Filter::new()));
/// assert!(old.changes(&new)[0].worse.contains(&Measure::Spills));
/// assert!(old.changes(&old).is_empty());
/// ```
#[derive(Debug)]
pub struct Build<'a> {
    pub(super) package: &'a Package,
    pub(super) filter: Filter,
    kernels: Vec<BuiltKernel>,
    damaged: Vec<ReadError>,
    uncompiled: Vec<String>,
}

/// A kernel of a [`Build`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct BuiltKernel {
    /// The file that it is in.
    pub file: String,
    /// The number of its bundle in that.
    pub bundle: usize,
    /// What it uses, and how many waves fit.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub summary: KernelSummary,
    /// Whether it may need more scratch memory than its summary has, as recursion does.
    pub dynamic_stack: bool,
    /// The length of its code in bytes. This and the figures below include its [callees](crate::host::CallGraph).
    pub size: usize,
    /// How many instructions it has. `None` if its code cannot be followed.
    pub instructions: Option<usize>,
    /// How much of it lies in loops. `None` as for `instructions`.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub loops: Option<LoopTotals>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) identity: Identity,
}

#[derive(Clone, Debug)]
pub(super) struct Identity {
    pub(super) target: Arc<str>,
    pub(super) target_id: Option<TargetId>,
    pub(super) name: Box<[u8]>,
    pub(super) options: Option<Options>,
    pub(super) traits: Traits,
    /// A hash of its descriptor, without where the code lies.
    pub(super) descriptor: u64,
    /// Its code object, and its number in that.
    pub(super) place: (Spot, usize),
}

impl<'a> Build<'a> {
    /// Reads the kernels of `package` that `filter` admits, on all of `rayon`'s threads.
    pub fn read(package: &'a Package, filter: &Filter) -> Build<'a> {
        let (mut kernels, mut demangler) = (Vec::new(), Demangler::default());
        let mut uncompiled = Vec::new();
        let visit = |spot, bundle: &OpenBundle, entry: Entry, object: Option<CodeObject>| {
            let Some(object) = object else {
                uncompiled.extend(is_uncompiled(entry).then(|| bundle.file().to_owned()));
                return Ok(());
            };
            let mut own = object
                .indexed_kernels()
                .zip(0..)
                .map(|(kernel, number)| Ok((kernel?, number)))
                .collect::<Result<Vec<_>, _>>()?;
            own.retain(|(kernel, _)| filter.admits_kernel(kernel.name(), &mut demangler));
            let source = Source {
                bundle,
                spot,
                target: Arc::from(entry.target().to_string()),
                target_id: entry.target().target_id(),
                options: bundle.binary().launch_json().and_then(Options::read),
                reader: Reader::new(object),
            };
            // Collecting from threads holds two more copies, so it takes a part at a time.
            kernels.reserve(own.len());
            for part in own.chunks(4096) {
                let built = part.par_iter().map(|(kernel, number)| source.kernel(kernel, *number));
                kernels.extend(built.collect::<Result<Vec<_>, _>>()?);
            }
            Ok(())
        };
        let damaged = each_entry(package, filter, |_| true, visit);
        uncompiled.dedup();
        Build { package, filter: filter.clone(), kernels, damaged, uncompiled }
    }

    /// Its kernels, in the order of the package.
    pub fn kernels(&self) -> &[BuiltKernel] {
        &self.kernels
    }

    /// What could not be read. The kernels after the damage in such a file are missing.
    pub fn damaged(&self) -> &[ReadError] {
        &self.damaged
    }

    /// The files that have bitcode or SPIR-V, whose kernels have no figures until they are compiled.
    pub fn uncompiled(&self) -> &[String] {
        &self.uncompiled
    }
}

fn is_uncompiled(entry: Entry) -> bool {
    let is_foreign =
        matches!(entry.target(), EntryTarget::Named(it) if !it.as_bytes().starts_with(b"gfx"));
    matches!(entry.content(), Content::Bitcode | Content::Spirv) && !is_foreign
}

/// What the kernels of one code object share.
struct Source<'a, 'b> {
    bundle: &'b OpenBundle<'b>,
    spot: Spot,
    target: Arc<str>,
    target_id: Option<TargetId>,
    options: Option<Options>,
    reader: Reader<'a>,
}

impl<'a> Source<'a, '_> {
    fn kernel(&self, kernel: &Kernel<'a>, number: usize) -> Result<BuiltKernel, ObjectError> {
        /// Where a descriptor has the distance to its code.
        const ENTRY_OFFSET: std::ops::Range<usize> = 16..24;
        let (code, descriptor) = (self.reader.figures(kernel)?, kernel.descriptor());
        let (mut bytes, mut hasher) = (descriptor.to_bytes(), DefaultHasher::new());
        bytes[ENTRY_OFFSET].fill(0);
        hasher.write(&bytes);
        Ok(BuiltKernel {
            file: self.bundle.file().to_owned(),
            bundle: self.bundle.index(),
            summary: KernelSummary::new(kernel, self.bundle.binary().launch()),
            dynamic_stack: descriptor.uses_dynamic_stack()
                || kernel.metadata().is_some_and(|it| it.uses_dynamic_stack),
            size: code.size,
            instructions: code.instructions,
            loops: code.loops,
            identity: Identity {
                target: Arc::clone(&self.target),
                target_id: self.target_id,
                name: kernel.name().as_bytes().into(),
                options: self.options,
                traits: code.traits,
                descriptor: hasher.finish(),
                place: (self.spot, number),
            },
        })
    }
}

impl BuiltKernel {
    /// The target that its bundle has it under.
    pub fn target(&self) -> &str {
        &self.identity.target
    }

    /// Its name, mangled if it comes from C++.
    pub fn name(&self) -> Name<'_> {
        Name::new(&self.identity.name)
    }
}

/// Visits the entries in the files that `wants` asks for by number, and gives the damage.
pub(super) fn each_entry(
    package: &Package,
    filter: &Filter,
    wants: impl Fn(usize) -> bool,
    mut visit: impl FnMut(Spot, &OpenBundle, Entry, Option<CodeObject>) -> Result<(), ObjectError>,
) -> Vec<ReadError> {
    let files = package.binaries().enumerate().filter(|(file, _)| wants(*file));
    let outcomes = files.map(|(file, binary)| {
        binary?.bundles().try_for_each(|bundle| {
            let bundle = bundle?;
            bundle.entries().enumerate().try_for_each(|(number, entry)| {
                let entry = entry?;
                if !filter.admits_target(entry.target()) {
                    return Ok(());
                }
                (entry.code_object())
                    .and_then(|it| visit([file, bundle.index(), number], &bundle, entry, it))
                    .map_err(|error| bundle.locate(error))
            })
        })
    });
    outcomes.filter_map(Result::err).collect()
}
