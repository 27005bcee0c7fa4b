//! A progress bar on standard error, if that is a terminal and the work turns out to be long.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(300);

/// When a command prints.
#[derive(Clone, Copy, PartialEq)]
pub enum Printing {
    /// At the end, or now and then with the bar [hidden](Progress::hidden) meanwhile.
    Rarely,
    /// All along. On a terminal that shows progress already, and a bar would garble it.
    AsItGoes,
}

impl Printing {
    /// Tables wait for their widest row, and records do not.
    pub fn of(is_json: bool) -> Printing {
        if is_json { Printing::AsItGoes } else { Printing::Rarely }
    }
}

pub struct Progress {
    due: Instant,
    bar: OnceLock<ProgressBar>,
    /// Whether standard output goes where the bar is.
    pub shares_screen: bool,
}

impl Progress {
    /// `None` if no bar is shown.
    pub fn new(printing: Printing) -> Option<Progress> {
        let (due, shares_screen) = (Instant::now() + PATIENCE, io::stdout().is_terminal());
        let is_free = printing == Printing::Rarely || !shares_screen;
        let progress = Progress { due, bar: OnceLock::new(), shares_screen };
        (is_free && io::stderr().is_terminal()).then_some(progress)
    }

    /// The work has come to `offset` in an input of `size`.
    pub fn reach(&self, offset: u64, size: u64) {
        if Instant::now() >= self.due {
            let bar = self.bar.get_or_init(|| {
                let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}");
                ProgressBar::new(size).with_style(style.expect("a fixed template"))
            });
            if bar.length() != Some(size) {
                bar.set_length(size);
            }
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
