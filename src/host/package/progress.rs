//! How far a walk over a package has come.

use std::prelude::rust_2024::*;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Files are opened ahead and read on several threads, so places are reached in any order. This
/// reports the furthest.
pub(super) struct Progress {
    furthest: Mutex<u64>,
    report: Box<dyn Fn(u64) + Send + Sync>,
}

impl Progress {
    pub(super) fn new(report: impl Fn(u64) + Send + Sync + 'static) -> Progress {
        Progress { furthest: Mutex::new(0), report: Box::new(report) }
    }

    /// Another walk starts.
    pub(super) fn restart(&self) {
        *self.furthest() = 0;
    }

    /// The lock is held for the report too, so that no earlier one overtakes it.
    pub(super) fn reach(&self, done: u64) {
        let mut furthest = self.furthest();
        *furthest = done.max(*furthest);
        (self.report)(*furthest);
    }

    fn furthest(&self) -> MutexGuard<'_, u64> {
        self.furthest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
