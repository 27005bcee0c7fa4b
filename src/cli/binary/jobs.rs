//! `--jobs`, for whatever uses several cores.

use std::num::NonZeroUsize;

use anyhow::Result;

use crate::cli::{embedding, input};

#[derive(clap::Args)]
pub struct Jobs {
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = input::count)]
    jobs: Option<NonZeroUsize>,
}

/// More threads than cores would only take turns.
pub fn thread_count(jobs: Option<NonZeroUsize>) -> usize {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    jobs.map_or(cores, |jobs| jobs.get().min(cores))
}

impl Jobs {
    /// Starts the threads that `rayon` and the library use, unless a host has. Call it once.
    pub fn start(&self) -> Result<()> {
        if embedding::host().is_none() {
            let threads = rayon::ThreadPoolBuilder::new().num_threads(thread_count(self.jobs));
            threads.use_current_thread().build_global()?;
        }
        Ok(())
    }
}
