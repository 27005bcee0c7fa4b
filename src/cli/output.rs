//! Standard output as tables or JSON lines, and messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Arc;

use serde::Serialize;
use tabwriter::TabWriter;

use crate::cli::progress::{Printing, Progress};
use crate::cli::{fit, text};
use crate::job::{Collected, Listener, Message, Sink};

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
    progress: Option<Arc<Progress>>,
}

impl Output {
    pub fn new(json: bool) -> Output {
        Output { json, held: Vec::new(), is_closed: false, progress: None }
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Whether to write colours: on a terminal, unless `NO_COLOR` or the like says otherwise.
    pub fn has_colour(&self) -> bool {
        !self.json && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// For a subcommand that finds `--json` among its own arguments.
    pub fn use_json(&mut self) {
        self.json = true;
    }

    /// What moves the progress bar, if one is shown.
    pub fn progress(&mut self, printing: Printing) -> Option<Arc<dyn Fn(u64, u64) + Send + Sync>> {
        self.progress = self.progress.take().or_else(|| Progress::new(printing).map(Arc::new));
        let progress = self.progress.clone()?;
        Some(Arc::new(move |offset, size| progress.reach(offset, size)))
    }

    /// Takes the progress bar away.
    pub fn end_progress(&mut self) {
        self.progress.take().iter().for_each(|it| it.clear());
    }

    /// Has `show` print what a job has found, after the job's notes and before its errors.
    pub fn show<T>(
        &mut self,
        found: Collected<T>,
        show: impl FnOnce(Vec<T>, &mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        self.end_progress();
        let (notes, errors): (Vec<_>, _) =
            found.messages.into_iter().partition(|it| matches!(it, Message::Note(_)));
        notes.into_iter().try_for_each(|it| self.tell(it))?;
        show(found.items, self)?;
        errors.into_iter().try_for_each(|it| self.tell(it))
    }

    /// The sink that has `print` deal with each item as it comes.
    pub fn each<T>(
        &mut self,
        print: impl FnMut(T, &mut Output) -> io::Result<()> + Send,
    ) -> impl Sink<T> {
        Each(self, print)
    }

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        if !self.is_closed {
            let print = || {
                let mut out = io::stdout().lock();
                out.write_all(&self.held)
                    .and_then(|()| out.write_all(bytes))
                    .and_then(|()| out.flush())
            };
            let bar = self.progress.as_ref().filter(|it| it.shares_screen);
            let sent = bar.map_or_else(print, |it| it.hidden(print));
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

    /// Writes a line of JSON for each.
    pub fn records(&mut self, records: impl IntoIterator<Item: Serialize>) -> io::Result<()> {
        records.into_iter().try_for_each(|it| self.record(&it))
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

impl Listener for Output {
    fn tell(&mut self, message: Message) -> io::Result<()> {
        // A terminal then shows the lines in order.
        self.flush()?;
        let kind = if let Message::Note(_) = message { "note" } else { "error" };
        let print = || send_message(kind, message.to_string());
        self.progress.as_ref().map_or_else(print, |it| it.hidden(print));
        Ok(())
    }
}

impl Sink<u8> for Output {
    fn take(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        self.write_all(bytes)
    }
}

struct Each<'a, F>(&'a mut Output, F);

impl<F: Send> Listener for Each<'_, F> {
    fn tell(&mut self, message: Message) -> io::Result<()> {
        self.0.tell(message)
    }
}

impl<T, F: FnMut(T, &mut Output) -> io::Result<()> + Send> Sink<T> for Each<'_, F> {
    fn take(&mut self, items: &mut Vec<T>) -> io::Result<()> {
        items.drain(..).try_for_each(|item| self.1(item, self.0))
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
    let line = format!("{kind}: {message}\n");
    // With standard error gone too, the exit status is all that is left to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}
