//! `--jobs`, for whatever uses several cores.

use std::num::NonZeroUsize;

use anyhow::Result;

use crate::input;

#[derive(clap::Args)]
pub struct Jobs {
    /// How many threads to use [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = input::count)]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    /// Starts the threads that `rayon` and the library use. Call it once.
    pub fn start(&self) -> Result<()> {
        // More threads than cores would only take turns.
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.jobs.map_or(cores, |jobs| jobs.get().min(cores));
        Ok(rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .use_current_thread()
            .build_global()?)
    }
}
