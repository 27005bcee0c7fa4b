//! Standard output as tables or JSON lines, and messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;
use tabwriter::TabWriter;

use crate::cli::{embedding, fit, text};

/// A table with more rows than this is summarised, unless `--all` is given.
pub const SCREENFUL: usize = 40;

/// How many bytes are gathered before they are written.
const GATHERED: usize = 1 << 16;

/// Standard output, written in whole lines so that running out of memory cuts none in half.
///
/// When the reader closes the pipe, the rest is thrown away and the work goes on, so that the exit
/// status is still the answer.
pub struct Output {
    json: bool,
    held: Vec<u8>,
    is_closed: bool,
}

impl Output {
    pub fn new(json: bool) -> Output {
        Output { json, held: Vec::new(), is_closed: false }
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Whether to write colours: on a terminal, unless `NO_COLOR` or the like says otherwise.
    pub fn has_colour(&self) -> bool {
        !self.json
            && embedding::host().is_none()
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// For a subcommand that finds `--json` among its own arguments.
    pub fn use_json(&mut self) {
        self.json = true;
    }

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !self.is_closed {
            let sent = match embedding::host() {
                Some(host) => host.write([&self.held, bytes].concat()),
                None => {
                    let mut out = io::stdout().lock();
                    out.write_all(&self.held)
                        .and_then(|()| out.write_all(bytes))
                        .and_then(|()| out.flush())
                }
            };
            match sent {
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_closed = true,
                sent => sent.inspect_err(|_| self.held.clear())?,
            }
        }
        self.held.clear();
        Ok(())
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
        rows: impl FnOnce(&mut (dyn Write + Send)) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut table = TabWriter::new(self).minwidth(0);
        let result = rows(&mut table);
        table.flush()?;
        result
    }

    /// A [`table`](Self::table) whose last column has names, [fitted](fit::fitted) to the terminal.
    /// A pipe gets all of it, unless there is a width for that.
    pub fn named_table(
        &mut self,
        spare: &[&str],
        width_of_pipe: Option<usize>,
        rows: impl FnOnce(&mut (dyn Write + Send)) -> io::Result<()>,
    ) -> io::Result<()> {
        let terminal = console::Term::stdout().size_checked().map(|(_, columns)| columns.into());
        let Some(width) = terminal.or(width_of_pipe) else { return self.table(rows) };
        let mut whole = Vec::new();
        rows(&mut whole)?;
        self.table(|table| {
            table.write_all(fit::fitted(&String::from_utf8_lossy(&whole), width, spare).as_bytes())
        })
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.held.len() + bytes.len() < GATHERED || !bytes.ends_with(b"\n") {
            self.held.extend_from_slice(bytes);
        } else {
            self.send(bytes)?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send(&[])
    }
}

/// Writes an error to standard error, escaped.
pub fn report(message: impl Display) {
    to_standard_error("error", message);
}

/// The same for an error of several lines, each of which is escaped.
pub fn report_lines(message: impl Display) {
    let lines = Vec::from_iter(message.to_string().lines().map(text::escaped));
    send_message("error", lines.join("\n"));
}

/// The same for something that is no error.
pub fn note(message: impl Display) {
    to_standard_error("note", message);
}

fn to_standard_error(kind: &'static str, message: impl Display) {
    send_message(kind, text::escaped(&message.to_string()));
}

fn send_message(kind: &'static str, message: String) {
    if let Some(host) = embedding::host() {
        return host.tell(kind, message);
    }
    let line = format!("{kind}: {message}\n");
    // With standard error gone too, the exit status is all that is left to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}
