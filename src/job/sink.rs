//! Where a job's records and messages go.

use std::{fmt, io};

use serde::Serialize;

use super::error::JobError;
use super::text::escaped;
use crate::Answer;

/// What a job tells people besides its records. It is one line, with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Message {
    /// Something that changes no answer.
    Note(String),
    /// Some input is missing or was left out.
    Error(String),
    /// A kernel fails a gate that the caller has set.
    Unmet(String),
}

impl Message {
    pub(super) fn note(text: impl fmt::Display) -> Message {
        Message::Note(escaped(&text.to_string()))
    }

    pub(super) fn error(text: impl fmt::Display) -> Message {
        Message::Error(escaped(&text.to_string()))
    }

    pub(super) fn unmet(text: impl fmt::Display) -> Message {
        Message::Unmet(escaped(&text.to_string()))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Message::Note(text) | Message::Error(text) | Message::Unmet(text)) = self;
        f.write_str(text)
    }
}

/// Takes a job's messages.
pub trait Listener: Send {
    /// Takes the next one.
    ///
    /// # Errors
    ///
    /// Any error ends the job.
    fn tell(&mut self, message: Message) -> io::Result<()>;
}

/// Takes a job's items, in the order of its input, from one thread at a time.
pub trait Sink<T>: Listener {
    /// Takes the next few. What it leaves in `items` is dropped, and the job uses the space again.
    ///
    /// # Errors
    ///
    /// Any error ends the job.
    fn take(&mut self, items: &mut Vec<T>) -> io::Result<()>;
}

/// A [`Sink`] that keeps everything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collected<T> {
    /// The items so far.
    pub items: Vec<T>,
    /// The messages so far.
    pub messages: Vec<Message>,
}

impl<T> Default for Collected<T> {
    fn default() -> Collected<T> {
        Collected { items: Vec::new(), messages: Vec::new() }
    }
}

impl<T: Send> Listener for Collected<T> {
    fn tell(&mut self, message: Message) -> io::Result<()> {
        self.messages.push(message);
        Ok(())
    }
}

impl<T: Send> Sink<T> for Collected<T> {
    fn take(&mut self, items: &mut Vec<T>) -> io::Result<()> {
        self.items.append(items);
        Ok(())
    }
}

/// The [view](super#views-and-sinks) whose items are the records themselves.
///
/// # Errors
///
/// It has none.
pub fn keep<R>(record: R, items: &mut Vec<R>) -> io::Result<()> {
    items.push(record);
    Ok(())
}

/// How a job has ended.
#[derive(Debug)]
#[must_use]
#[non_exhaustive]
pub struct Outcome<T> {
    /// Its answer.
    pub answer: Result<Answer, JobError>,
    /// What it has added up. With an error, that is of the input that could be read.
    pub totals: T,
}

impl<T: Default> Outcome<T> {
    pub(super) fn of(job: impl FnOnce(&mut T) -> Result<Answer, JobError>) -> Outcome<T> {
        let mut totals = T::default();
        Outcome { answer: job(&mut totals), totals }
    }
}

/// One input of many that is refused. The others still have their records.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Refusal {
    /// The number of its line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Why it is refused.
    pub error: String,
    /// The target or symbol.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    /// The byte of `input` at which the fault is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offset: Option<usize>,
    /// The immediate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u16>,
}

impl Refusal {
    pub(super) fn new(cause: impl ToString) -> Refusal {
        Refusal { error: cause.to_string(), ..Refusal::default() }
    }
}
