//! Standard output as tables or JSON lines, and messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use tabwriter::TabWriter;

use crate::text;

/// A table with more rows than this is summarised, unless `--all` is given.
pub const SCREENFUL: usize = 40;

/// How many bytes are gathered before they are written.
const GATHERED: usize = 1 << 16;

/// A subcommand's result, which becomes the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    /// The answer is no, or a line was refused.
    No,
}

/// Standard output, written in whole lines so that running out of memory cuts none in half.
pub struct Output {
    json: bool,
    held: Vec<u8>,
}

impl Output {
    pub fn new(json: bool) -> Output {
        Output { json, held: Vec::new() }
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// For a subcommand that finds `--json` among its own arguments.
    pub fn use_json(&mut self) {
        self.json = true;
    }

    /// Writes one line of JSON.
    pub fn record(&mut self, record: &impl Serialize) -> io::Result<()> {
        text::push_json(&mut self.held, record)?;
        self.write_all(b"\n")
    }

    /// Says that one input of many is refused: as `record`, or for people as `message`.
    pub fn refuse(&mut self, record: &impl Serialize, message: impl Display) -> io::Result<()> {
        if self.json {
            return self.record(record);
        }
        // A terminal then shows the lines in order.
        self.flush()?;
        report(message);
        Ok(())
    }

    /// Aligns the tab-separated lines that `rows` writes. It holds them all until `rows` returns.
    pub fn table<T, E: From<io::Error>>(
        &mut self,
        rows: impl FnOnce(&mut dyn Write) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut table = TabWriter::new(self).minwidth(0);
        let result = rows(&mut table);
        table.flush()?;
        result
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.held.len() + bytes.len() < GATHERED || !bytes.ends_with(b"\n") {
            self.held.extend_from_slice(bytes);
        } else {
            self.flush()?;
            io::stdout().write_all(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let written = io::stdout().write_all(&self.held);
        self.held.clear();
        written.and_then(|()| io::stdout().flush())
    }
}

/// Writes an error to standard error, escaped.
pub fn report(message: impl Display) {
    let line = format!("error: {}\n", text::escaped(&message.to_string()));
    // With standard error gone too, the exit status is all that is left to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}
