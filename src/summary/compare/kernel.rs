//! The figures by which a kernel is compared.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use siphasher::sip::SipHasher13;

use super::figures::{Reader, Traits};
use super::origin::Options;
use crate::TargetId;
use crate::object::{CodeObject, Entry, Kernel, Name, ObjectError};
use crate::summary::kernel::KernelSummary;
use crate::summary::launch::Launch;
use crate::summary::loops::LoopTotals;

/// The numbers of a file in its package, a bundle in that, and an entry in that.
pub(crate) type Spot = [usize; 3];

/// A kernel of one build, with the figures by which it is [compared](super::comparison::Comparison).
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
    /// The length of its code in bytes. This and the figures below include its [callees](crate::summary::CallGraph).
    pub size: usize,
    /// How many instructions it has. `None` if its code cannot be followed.
    pub instructions: Option<usize>,
    /// How much of it lies in loops. `None` as for `instructions`.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub loops: Option<LoopTotals>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) identity: Identity,
}

#[derive(Clone, Debug)]
pub(crate) struct Identity {
    pub(super) target: Arc<str>,
    pub(super) target_id: Option<TargetId>,
    pub(super) name: Box<[u8]>,
    inner_path: usize,
    pub(super) options: Option<Options>,
    pub(super) traits: Traits,
    /// A hash of its descriptor, without where the code lies.
    pub(super) descriptor: u64,
    /// A hash of the place, size and kind of each of its arguments.
    pub(super) arguments: u64,
    /// Its code object, and its number in that.
    pub(crate) place: (Spot, usize),
}

/// What the kernels of one code object share.
pub(crate) struct Source<'a, 'b> {
    file: &'b str,
    launch: &'b Launch,
    target: Arc<str>,
    target_id: Option<TargetId>,
    reader: Reader<'a>,
    pub(crate) spot: Spot,
    /// The length of the end of `file` that is its path within a folder or archive.
    pub(crate) inner_path: usize,
    pub(crate) options: Option<Options>,
}

impl<'a, 'b> Source<'a, 'b> {
    /// For `object`, which `entry` holds.
    pub(crate) fn new(
        file: &'b str,
        entry: &Entry,
        object: CodeObject<'a>,
        launch: &'b Launch,
    ) -> Source<'a, 'b> {
        Source {
            file,
            launch,
            target: Arc::from(entry.target().to_string()),
            target_id: entry.target().target_id(),
            reader: Reader::new(object),
            spot: [0; 3],
            inner_path: file.len(),
            options: None,
        }
    }

    pub(crate) fn kernel(
        &self,
        kernel: &Kernel<'a>,
        number: usize,
    ) -> Result<BuiltKernel, ObjectError> {
        /// Where a descriptor has the distance to its code.
        const ENTRY_OFFSET: core::ops::Range<usize> = 16..24;
        let (code, descriptor) = (self.reader.figures(kernel)?, kernel.descriptor());
        let (mut bytes, mut hasher) = (descriptor.to_bytes(), SipHasher13::new());
        bytes[ENTRY_OFFSET].fill(0);
        hasher.write(&bytes);
        Ok(BuiltKernel {
            file: self.file.into(),
            bundle: self.spot[1],
            summary: KernelSummary::new(kernel, self.launch),
            dynamic_stack: descriptor.uses_dynamic_stack()
                || kernel.metadata().is_some_and(|it| it.uses_dynamic_stack),
            size: code.size,
            instructions: code.instructions,
            loops: code.loops,
            identity: Identity {
                target: Arc::clone(&self.target),
                target_id: self.target_id,
                name: kernel.name().as_bytes().into(),
                inner_path: self.inner_path,
                options: self.options,
                traits: code.traits,
                descriptor: hasher.finish(),
                arguments: hash_of_arguments(kernel),
                place: (self.spot, number),
            },
        })
    }
}

fn hash_of_arguments(kernel: &Kernel) -> u64 {
    let mut hasher = SipHasher13::new();
    for argument in kernel.arguments().into_iter().flatten() {
        argument.ok().map(|it| (it.offset, it.size, it.kind_name.as_bytes())).hash(&mut hasher);
    }
    hasher.finish()
}

impl BuiltKernel {
    /// The kernels that `entry` holds, launched as `launch` says. `file` names its file, and tells
    /// apart kernels of one name.
    ///
    /// # Errors
    ///
    /// If it holds a damaged code object, or something else, which has no figures to compare.
    pub fn all(
        file: &str,
        entry: &Entry,
        launch: &Launch,
    ) -> Result<Vec<BuiltKernel>, ObjectError> {
        let object = CodeObject::parse(entry.bytes())?;
        let source = Source::new(file, entry, object, launch);
        let kernels = object.indexed_kernels().enumerate();
        kernels.map(|(number, kernel)| source.kernel(&kernel?, number)).collect()
    }

    /// The path of its file within the folder or archive that is the build.
    pub(super) fn inner_path(&self) -> &str {
        let start = self.file.len().saturating_sub(self.identity.inner_path);
        self.file.get(start..).unwrap_or(&self.file)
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
