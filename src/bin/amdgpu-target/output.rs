//! Standard output as tables or JSON lines, and messages on standard error.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, Stdout, Write};

use serde::Serialize;
use tabwriter::TabWriter;

/// A subcommand's result, which becomes the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    /// The answer is no, or a line was refused.
    No,
}

/// Buffered standard output.
pub struct Output {
    json: bool,
    stream: BufWriter<Stdout>,
}

impl Output {
    pub fn new(json: bool) -> Output {
        Output { json, stream: BufWriter::with_capacity(1 << 16, io::stdout()) }
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Writes one line of JSON.
    pub fn record(&mut self, record: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.stream, record)?;
        self.stream.write_all(b"\n")
    }

    /// Aligns the tab-separated lines that `rows` writes. It holds them all until `rows` returns.
    pub fn table<T, E: From<io::Error>>(
        &mut self,
        rows: impl FnOnce(&mut dyn Write) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut table = TabWriter::new(&mut self.stream).minwidth(0);
        let result = rows(&mut table);
        table.flush()?;
        result
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stream.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

/// Writes an error to standard error, [`Escaped`].
pub fn report(message: impl Display) {
    // With standard error gone too, the exit status is all that is left to tell.
    let _ = io::stderr().write_all(format!("error: {}\n", Escaped(message)).as_bytes());
}

/// Text from a user's file, with what could steer a terminal or break a table escaped.
pub struct Escaped<T>(pub T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.0.to_string().chars() {
            match character {
                '"' | '\'' | '\\' => fmt::Write::write_char(formatter, character)?,
                _ => character.escape_debug().fmt(formatter)?,
            }
        }
        Ok(())
    }
}

/// `items` between commas, or a dash if there are none.
pub fn joined(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.is_empty() { "-".to_owned() } else { items.join(", ") }
}
