//! Runs a subcommand inside another program, which takes the place of the standard streams.
//!
//! Each run has threads of its own, and each of those knows the run's host. So runs can go side by
//! side, and none leaves anything behind that a `fork` would break.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::io;
use std::iter;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use clap::Parser;

use super::{Cli, FAILED, NAME};

/// A file that is in memory.
#[derive(Clone)]
pub struct Bytes(pub Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

/// The program that a subcommand runs in.
pub trait Host: Send + Sync {
    /// Takes whole lines of standard output.
    fn write(&self, lines: Vec<u8>) -> io::Result<()>;

    /// Takes an `error` or a `note`.
    fn tell(&self, kind: &'static str, message: String);

    /// The file that it has in memory under this name.
    fn file(&self, name: &Path) -> Option<Bytes>;

    /// Is called as the input is read, with no lock held. It may unwind to end the run.
    fn check_in(&self);
}

thread_local! {
    static HOST: OnceCell<Arc<dyn Host>> = const { OnceCell::new() };
}

/// The host of the run that this thread works for, if it has one.
pub(super) fn host() -> Option<Arc<dyn Host>> {
    HOST.with(|host| host.get().cloned())
}

/// Runs the subcommand that `arguments` start with, and gives its exit status.
pub fn run_in(host: Arc<dyn Host>, arguments: Vec<OsString>, jobs: Option<NonZeroUsize>) -> u8 {
    let own = Arc::clone(&host);
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(super::binary::thread_count(jobs))
        .start_handler(move |_| HOST.with(|it| _ = it.set(Arc::clone(&own))));
    let cause = match Cli::try_parse_from(iter::once(NAME.into()).chain(arguments)) {
        Ok(cli) => match threads.build() {
            Ok(threads) => return threads.install(|| super::run(&cli)),
            Err(error) => error.to_string(),
        },
        // What follows the first paragraph is about the command line's usage.
        Err(error) => error.to_string().split("\n\n").take(1).collect(),
    };
    host.tell("error", cause.trim_start_matches("error: ").to_owned());
    FAILED
}
