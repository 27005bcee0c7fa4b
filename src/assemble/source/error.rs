//! What is wrong with a source file, and where.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;

use super::limits::MAX_ERRORS;
use super::lines::{count_line_ends, line_around};
use super::map::{Expansion, Place, SourceMap};
use super::scanner::Scanner;
use crate::object::Name;

/// How many characters are shown on each side of the caret, and of a name in a message.
const SHOWN: usize = 100;
/// How many steps are shown at each end of a long chain.
const CHAIN_ENDS: usize = 5;

/// An error in the statement that is being read.
pub(super) struct Fault(pub(super) Box<Cause>);

pub(super) struct Cause {
    /// The byte of the line. `None` is the start of the statement.
    pub(super) at: Option<usize>,
    pub(super) message: String,
    /// Whether the reading ends here.
    pub(super) is_fatal: bool,
}

impl Fault {
    #[cold]
    pub(super) fn new(at: Option<usize>, is_fatal: bool, message: fmt::Arguments) -> Fault {
        Fault(Box::new(Cause { at, message: message.to_string(), is_fatal }))
    }
}

/// A [`Fault`] at a byte of the line, or else in the statement as a whole.
macro_rules! fault {
    (at $at:expr, $($message:tt)*) => {
        $crate::assemble::source::error::Fault::new(Some($at), false, format_args!($($message)*))
    };
    ($($message:tt)*) => {
        $crate::assemble::source::error::Fault::new(None, false, format_args!($($message)*))
    };
}

/// A [`Fault`] after which nothing more is read.
macro_rules! fatal {
    ($($message:tt)*) => {
        $crate::assemble::source::error::Fault::new(None, true, format_args!($($message)*))
    };
}

pub(super) use {fatal, fault};

/// A name from the file, as a message quotes it.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(SHOWN) {
            Some((end, _)) => write!(f, "`{}...`", &self.0[..end]),
            None => write!(f, "`{}`", self.0),
        }
    }
}

/// One error in a source file.
///
/// It prints as `FILE:LINE:COLUMN: CAUSE`. With `{:#}` the line follows with a caret under the
/// place, and then the macros and includes that led there. Control characters are escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SourceError {
    /// The file in which the line is written.
    pub file: String,
    /// From 1.
    pub line: u32,
    /// In characters from 1. Within a macro, it counts in the line as that was expanded.
    pub column: u32,
    /// The cause.
    #[cfg_attr(feature = "serde", serde(rename = "error"))]
    pub message: String,
    /// How the line was reached, innermost first, such as ``in the macro `load`, used at k.s:40``.
    pub chain: Vec<String>,
    /// The line before and after the caret.
    #[cfg_attr(feature = "serde", serde(skip))]
    excerpt: [String; 2],
}

impl SourceError {
    /// An error at the byte `at` of `text`, whose statement starts at `place`.
    fn new(map: &SourceMap, place: Place, text: &str, at: usize, message: String) -> SourceError {
        let (before, after) = line_around(text, at);
        let column = before.chars().count();
        let excerpt = [
            before.chars().skip(column.saturating_sub(SHOWN)).collect(),
            after.chars().take(SHOWN).collect(),
        ];
        let places = Vec::from_iter(map.chain(place));
        let chain = places.windows(2).map(|pair| match pair[0].within {
            Expansion::Macro(name) => {
                alloc::format!("in the macro {}, used at {}", Quoted(name), pair[1])
            }
            Expansion::Repeat => alloc::format!("in the block repeated at {}", pair[1]),
            Expansion::File => alloc::format!("in the file included at {}", pair[1]),
        });
        SourceError {
            file: map.file_of(place).into(),
            line: place.line
                + count_line_ends(text.get(Scanner::new(text).at()..at).unwrap_or_default()),
            column: column as u32 + 1,
            message,
            chain: chain.collect(),
            excerpt,
        }
    }
}

fn escaped(text: &str) -> String {
    Name::new(text.replace('\t', " ").as_bytes()).to_string()
}

impl fmt::Display for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SourceError { file, line, column, message, chain, excerpt } = self;
        write!(f, "{}:{line}:{column}: {}", escaped(file), escaped(message))?;
        if !f.alternate() {
            return Ok(());
        }
        let [before, after] = excerpt.each_ref().map(|part| escaped(part));
        if !(before.is_empty() && after.is_empty()) {
            let width = before.chars().count();
            write!(f, "\n    {before}{}\n    {:width$}^", after.trim_end(), "")?;
        }
        let middle = CHAIN_ENDS..chain.len().saturating_sub(CHAIN_ENDS);
        for (index, step) in chain.iter().enumerate() {
            if middle.len() < 2 || !middle.contains(&index) {
                write!(f, "\n  {}", escaped(step))?;
            } else if index == middle.start {
                write!(f, "\n  and {} more", middle.len())?;
            }
        }
        Ok(())
    }
}

impl core::error::Error for SourceError {}

/// The errors of one run, of which there is at least one. It derefs to a slice.
///
/// A line that is repeated gives its error once, and at most 100 are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceErrors {
    errors: Vec<SourceError>,
    pub(super) is_cut: bool,
}

impl SourceErrors {
    pub(super) const fn new() -> SourceErrors {
        SourceErrors { errors: Vec::new(), is_cut: false }
    }

    /// Whether there may be more than these.
    pub const fn is_cut(&self) -> bool {
        self.is_cut
    }

    /// Adds an error in `text`, which is the line at `place` as it was read.
    pub(super) fn add(&mut self, map: &SourceMap, place: Place, text: &str, fault: Fault) {
        let Cause { at, message, is_fatal } = *fault.0;
        if is_fatal && self.errors.len() == MAX_ERRORS {
            self.errors.pop();
            self.is_cut = true;
        }
        if self.has_room(map, place, &message) {
            let at = at.unwrap_or(Scanner::new(text).at());
            self.errors.push(SourceError::new(map, place, text, at, message));
        }
    }

    /// Adds an error that shows only after its line has been read. The line is quoted as written.
    pub(super) fn add_late(&mut self, map: &SourceMap, place: Place, mut fault: Fault) {
        if self.has_room(map, place, &fault.0.message) {
            let text = map.text_of(place);
            fault.0.at = fault.0.at.filter(|_| map.is_as_written(place));
            self.add(map, place, text, fault);
        }
    }

    fn has_room(&mut self, map: &SourceMap, place: Place, message: &str) -> bool {
        let is_full = self.errors.len() == MAX_ERRORS;
        if is_full && self.is_cut {
            return false;
        }
        let is_new = !self.errors.iter().rev().any(|it| {
            it.line == place.line && it.message == message && it.file == map.file_of(place)
        });
        self.is_cut |= is_new && is_full;
        is_new && !is_full
    }
}

impl Deref for SourceErrors {
    type Target = [SourceError];

    fn deref(&self) -> &[SourceError] {
        &self.errors
    }
}

/// Each error in full.
impl fmt::Display for SourceErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, error) in self.errors.iter().enumerate() {
            write!(f, "{}{error:#}", if index == 0 { "" } else { "\n" })?;
        }
        if self.is_cut { f.write_str("\nand maybe more errors") } else { Ok(()) }
    }
}

impl core::error::Error for SourceErrors {}
