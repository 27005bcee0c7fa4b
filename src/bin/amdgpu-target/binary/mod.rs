//! The `FILE` of `inspect`, `select` and `scan`, with a progress bar as it is read.

mod filter;
mod progress;

use std::path::Path;
use std::sync::Arc;

use amdgpu_target::host::{self, Binary, OpenBundle};
use amdgpu_target::object::{CodeObject, Entry, ObjectError};
use anyhow::Result;

use crate::output::{self, Answer};
pub use filter::Filter;
pub use progress::Printing;
use progress::Progress;

pub struct Input {
    binary: Binary,
    progress: Arc<Progress>,
}

/// What a file may lack, for [`Input::has_no`].
pub const CODE: &str = "AMD GPU code";
pub const KERNEL: &str = "compiled AMD GPU kernel";

/// The help for a `FILE` argument.
pub const FILE_HELP: &str =
    "A code object or offload bundle, or an object, program or library that holds them";

impl Input {
    pub fn open(path: &Path, printing: Printing) -> Result<Input> {
        let binary = Binary::open(path)?;
        let progress = Arc::new(Progress::new(binary.bytes().len(), printing));
        let bar = Arc::clone(&progress);
        Ok(Input { binary: binary.with_progress(move |offset| bar.reach(offset)), progress })
    }

    /// The path, for messages.
    pub fn name(&self) -> &str {
        self.binary.name()
    }

    /// Says that the file has nothing to show, which is a "no".
    pub fn has_no(&self, what: &str) -> Answer {
        output::report(format_args!("{} has no {what}", self.name()));
        Answer::No
    }

    /// Visits each bundle, and stops at the first error. One that is about the file says where, and
    /// others, such as a closed pipe, stay as they are.
    pub fn each_bundle(&self, mut visit: impl FnMut(&OpenBundle) -> Result<()>) -> Result<()> {
        let result = self.binary.bundles().try_for_each(|bundle| {
            let bundle = bundle?;
            visit(&bundle).map_err(|error| match error.downcast::<ObjectError>() {
                Ok(damage) => bundle.locate(damage).into(),
                Err(other) => other,
            })
        });
        self.progress.clear();
        result
    }

    /// Visits each code object, linked or not, whose target `filter` admits.
    pub fn each_code_object(
        &self,
        filter: &host::Filter,
        mut visit: impl FnMut(&OpenBundle, Entry, CodeObject) -> Result<()>,
    ) -> Result<()> {
        self.each_bundle(|bundle| {
            bundle.code_objects(filter).try_for_each(|found| {
                let (entry, object) = found?;
                visit(bundle, entry, object)
            })
        })
    }
}
