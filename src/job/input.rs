//! The GPU code that a job goes through, and the threads that it does that on.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fmt, io};

use super::assemble::SourceOptions;
use super::file::File;
use crate::host::Filter;
use crate::object::CodeObject;

/// The most bytes of an input that [is small](Input::is_small).
const SMALL: usize = 64 << 10;

/// Files, folders and archives of GPU code, which a job reads as a [`Package`](crate::host::Package).
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Input {
    /// The files, in order.
    pub files: Vec<File>,
    /// Which targets and kernels to look at. Its target also serves assembly that names none.
    pub filter: Filter,
    /// For the files that are assembly.
    pub source: SourceOptions,
    /// Is told how many bytes have been read, and of how many.
    pub progress: Option<Arc<dyn Fn(u64, u64) + Send + Sync>>,
    /// Once this is set, the job ends at its next file, bundle or function, as
    /// [cancelled](super::JobError::Cancelled).
    pub cancel: Arc<AtomicBool>,
}

impl Input {
    /// All the code of `files`.
    pub fn new(files: impl IntoIterator<Item: Into<File>>) -> Input {
        Input { files: files.into_iter().map(Into::into).collect(), ..Input::default() }
    }

    /// Whether it is at most 64 KiB of bare code objects in memory. Then [`verify`](fn@super::verify),
    /// [`scan`](fn@super::scan), [`disassemble`](fn@super::disassemble) and the jobs of `inspect` work
    /// on the caller's thread alone, and start no other.
    pub fn is_small(&self) -> bool {
        let mut room = SMALL;
        self.files.iter().map(File::in_memory).all(|bytes| {
            let Some(bytes) = bytes.filter(|it| it.len() <= room) else { return false };
            room -= bytes.len();
            CodeObject::parse(bytes).is_ok()
        })
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Input");
        fields.field("files", &self.files).field("filter", &self.filter).finish_non_exhaustive()
    }
}

/// For a thread on each core, or at most `most`: more than cores would only take turns.
pub(crate) fn threads(most: Option<NonZeroUsize>) -> rayon::ThreadPoolBuilder {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    rayon::ThreadPoolBuilder::new().num_threads(most.map_or(cores, |most| most.get().min(cores)))
}

/// Runs `job` on threads of its own, which end with it: one for each core, or at most `most`. Without
/// this a job uses `rayon`'s current pool, which does not outlive a `fork`.
///
/// # Errors
///
/// If the threads cannot be started.
pub fn on_threads<T: Send>(
    most: Option<NonZeroUsize>,
    job: impl FnOnce() -> T + Send,
) -> io::Result<T> {
    Ok(threads(most).build().map_err(io::Error::other)?.install(job))
}
