//! A progress bar on standard error, if that is a terminal and the work turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::output::Output;

const PATIENCE: Duration = Duration::from_millis(300);

/// When a command prints.
#[derive(Clone, Copy, PartialEq)]
pub enum Printing {
    /// Once the file has been read.
    AtTheEnd,
    /// All along. On a terminal that shows progress already, and a bar would garble it.
    AsItGoes,
    /// Now and then, with the bar [hidden](Progress::hidden) meanwhile.
    Rarely,
}

impl Printing {
    /// Tables wait for their widest row, and records do not.
    pub fn of(output: &Output) -> Printing {
        if output.is_json() { Printing::AsItGoes } else { Printing::AtTheEnd }
    }
}

pub struct Progress {
    size: u64,
    due: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    pub fn new(size: u64, printing: Printing) -> Progress {
        let is_free = printing != Printing::AsItGoes || !io::stdout().is_terminal();
        let due = (is_free && io::stderr().is_terminal()).then(|| Instant::now() + PATIENCE);
        Progress { size, due, bar: OnceLock::new() }
    }

    /// The work has come to `offset` in the input.
    pub fn reach(&self, offset: u64) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let bar = self.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}");
                ProgressBar::new(self.size).with_style(style.expect("a fixed template"))
            });
            bar.set_position(offset);
        }
    }

    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn clear(&self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
