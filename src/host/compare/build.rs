//! The figures of every kernel of a package.

use std::prelude::rust_2024::*;
use std::sync::Arc;

use rayon::prelude::*;

use super::placed;
use crate::analysis::ControlFlow;
use crate::host::binary::OpenBundle;
use crate::host::demangle::Demangler;
use crate::host::error::ReadError;
use crate::host::filter::Filter;
use crate::host::package::files::Package;
use crate::host::summary::kernel::KernelSummary;
use crate::host::summary::loops::LoopTotals;
use crate::isa::Disassembler;
use crate::object::{CodeObject, Entry, Kernel, Name, ObjectError};

/// The numbers of a file in its package, a bundle in that, and a code object in that.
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
    /// The length of its code in bytes.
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
    pub(super) name: Box<[u8]>,
    pub(super) fingerprint: u64,
    /// Its code object, and its number in that.
    pub(super) place: (Spot, usize),
}

impl<'a> Build<'a> {
    /// Reads the kernels of `package` that `filter` admits, on all of `rayon`'s threads.
    pub fn read(package: &'a Package, filter: &Filter) -> Build<'a> {
        let (mut kernels, mut demangler) = (Vec::new(), Demangler::default());
        let damaged = each_code_object(
            package,
            filter,
            |_| true,
            |spot, bundle, entry, object| {
                let target = Arc::from(entry.target().to_string());
                let mut own = object
                    .indexed_kernels()
                    .zip(0..)
                    .map(|(kernel, number)| Ok((kernel?, number)))
                    .collect::<Result<Vec<_>, _>>()?;
                own.retain(|(kernel, _)| filter.admits_kernel(kernel.name(), &mut demangler));
                let built = own.par_iter().map(|(kernel, number)| {
                    BuiltKernel::new(kernel, bundle, &target, (spot, *number))
                });
                kernels.extend(built.collect::<Result<Vec<_>, _>>()?);
                Ok(())
            },
        );
        Build { package, filter: filter.clone(), kernels, damaged }
    }

    /// Its kernels, in the order of the package.
    pub fn kernels(&self) -> &[BuiltKernel] {
        &self.kernels
    }

    /// What could not be read. The kernels after the damage in such a file are missing.
    pub fn damaged(&self) -> &[ReadError] {
        &self.damaged
    }
}

impl BuiltKernel {
    fn new(
        kernel: &Kernel,
        bundle: &OpenBundle,
        target: &Arc<str>,
        place: (Spot, usize),
    ) -> Result<BuiltKernel, ObjectError> {
        let (code, disassembler) =
            (kernel.code()?, kernel.subtarget().and_then(|it| Disassembler::new(&it)));
        let flow = disassembler
            .as_ref()
            .and_then(|it| ControlFlow::new(it, code.bytes, code.address).ok());
        let flow = flow.as_ref();
        Ok(BuiltKernel {
            file: bundle.file().to_owned(),
            bundle: bundle.index(),
            summary: KernelSummary::new(kernel, bundle.binary().launch()),
            size: code.bytes.len(),
            instructions: flow
                .map(|it| it.instructions().iter().filter_map(|it| it.instruction()).count()),
            loops: flow.map(|it| LoopTotals::new(it, &kernel.descriptor())),
            identity: Identity {
                target: Arc::clone(target),
                name: kernel.name().as_bytes().into(),
                fingerprint: placed::fingerprint(code, flow),
                place,
            },
        })
    }

    /// The target that its bundle has it under.
    pub fn target(&self) -> &str {
        &self.identity.target
    }

    /// Its name, mangled if it comes from C++.
    pub fn name(&self) -> Name<'_> {
        Name::new(&self.identity.name)
    }
}

/// Visits the code objects in the files that `wants` asks for by number, and gives the damage.
pub(super) fn each_code_object(
    package: &Package,
    filter: &Filter,
    wants: impl Fn(usize) -> bool,
    mut visit: impl FnMut(Spot, &OpenBundle, Entry, CodeObject) -> Result<(), ObjectError>,
) -> Vec<ReadError> {
    let files = package.binaries().enumerate().filter(|(file, _)| wants(*file));
    let outcomes = files.map(|(file, binary)| {
        binary?.bundles().try_for_each(|bundle| {
            let bundle = bundle?;
            bundle.code_objects(filter).enumerate().try_for_each(|(number, found)| {
                let (entry, object) = found?;
                visit([file, bundle.index(), number], &bundle, entry, object)
                    .map_err(|error| bundle.locate(error))
            })
        })
    });
    outcomes.filter_map(Result::err).collect()
}
