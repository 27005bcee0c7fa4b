//! The figures of every kernel of a package.

use std::prelude::rust_2024::*;

use rayon::prelude::*;

use crate::host::bundle::OpenBundle;
use crate::host::demangle::Demangler;
use crate::host::error::ReadError;
use crate::host::filter::Filter;
use crate::host::package::files::Package;
use crate::object::{CodeObject, Content, Entry, EntryTarget, ObjectError};
use crate::summary::compare::kernel::{Source, Spot};
use crate::summary::compare::origin::Options;
use crate::summary::{BuiltKernel, Comparison, KernelChange};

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
            let mut source = Source::new(bundle.file(), &entry, object, bundle.binary().launch());
            source.spot = spot;
            source.inner_path = package.inner_path(bundle.file()).len();
            source.options = bundle.binary().launch_json().and_then(Options::read);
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

impl Build<'_> {
    /// [Compares](Comparison::new) its kernels with those of `new`. Damage to either build, or code
    /// that is [not compiled](Self::uncompiled), keeps a gate from passing.
    pub fn compare<'a>(&'a self, new: &'a Build) -> Comparison<'a> {
        let mut comparison = Comparison::new(&self.kernels, &new.kernels);
        comparison.is_damaged = !(self.damaged.is_empty() && new.damaged.is_empty());
        comparison.has_uncompiled = !(self.uncompiled.is_empty() && new.uncompiled.is_empty());
        comparison
    }

    /// The [changes](Comparison::changes) alone. For a gate, [compare](Self::compare) the builds.
    pub fn changes<'a>(&'a self, new: &'a Build) -> Vec<KernelChange<'a>> {
        self.compare(new).changes
    }
}

fn is_uncompiled(entry: Entry) -> bool {
    let is_foreign =
        matches!(entry.target(), EntryTarget::Named(it) if !it.as_bytes().starts_with(b"gfx"));
    matches!(entry.content(), Content::Bitcode | Content::Spirv) && !is_foreign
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
        binary?.bundles().take_while(|_| !package.is_cancelled()).try_for_each(|bundle| {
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
