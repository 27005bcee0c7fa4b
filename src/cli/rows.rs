//! `--sort`, `--top` and `--all`: which rows are shown, and in what order.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use crate::cli::output::{Output, SCREENFUL};
use crate::job::{self, parse};

#[derive(clap::Args)]
pub struct Order {
    /// Sort by a column or JSON key: the largest first, but the fewest waves, and text from A
    #[arg(long, value_name = "KEY")]
    sort: Option<String>,

    /// Only the first N rows [default order: the fewest waves, or else the largest]
    #[arg(long, value_name = "N", value_parser = parse::count)]
    top: Option<NonZeroUsize>,

    /// Print every row of a long table instead of a summary
    #[arg(long)]
    all: bool,
}

/// The rows of a table.
pub struct Table<T> {
    pub rows: Vec<T>,
    /// Whether they are too many, and no flag says what to do about it.
    pub wants_summary: bool,
    /// How many more there are, if the user did not choose the number.
    more: usize,
}

impl<T> Table<T> {
    pub fn footer(&self, output: &mut Output) -> io::Result<()> {
        match self.more {
            0 => Ok(()),
            more => writeln!(output, "... and {more} more; --top N or --all lists them."),
        }
    }
}

impl Order {
    pub fn is_given(&self) -> bool {
        self.sort.is_some() || self.top.is_some()
    }

    pub fn build(&self, output: &Output) -> job::Order {
        let is_cut = self.sort.is_some() && !self.all && !output.is_json();
        let most = self.top.or(NonZeroUsize::new(SCREENFUL).filter(|_| is_cut));
        job::Order::new(self.sort.as_deref(), most)
    }

    /// `rows` are the first of `count`.
    pub fn table<T>(&self, rows: Vec<T>, count: usize) -> Table<T> {
        let more = if self.top.is_some() { 0 } else { count - rows.len() };
        Table { wants_summary: rows.len() > SCREENFUL && !self.all && !self.is_given(), rows, more }
    }
}
