//! Where each item of a program is written, and through which macros and includes it was reached.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::{fmt, iter};

use super::lines::nth_line;
use crate::object::Name;

/// What a small kernel has. Lists start with room for so many.
pub(super) const FEW_ITEMS: usize = 120;

/// A line of a source file. It prints as `FILE:LINE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SourcePlace<'a> {
    /// The name that the file was given, or that [`Includes`](super::Includes) gave it.
    pub file: &'a str,
    /// From 1.
    pub line: u32,
    /// What the line was read as a part of.
    pub within: Expansion<'a>,
}

impl fmt::Display for SourcePlace<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", Name::new(self.file.as_bytes()), self.line)
    }
}

/// What a line was read as a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expansion<'a> {
    /// The file itself, or an included one.
    File,
    /// The macro of this name.
    Macro(&'a str),
    /// A block under `.rept`, `.irp` or `.irpc`.
    Repeat,
}

/// A line, in one reading of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) frame: u32,
    pub(super) line: u32,
}

impl Place {
    pub(super) const START: Place = Place { frame: 0, line: 1 };
}

/// One reading of a file, a macro or a repeated block.
#[derive(Clone, Copy, Debug)]
struct Frame {
    file: u32,
    kind: FrameKind,
    /// The statement that asked for it.
    from: Place,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum FrameKind {
    File,
    /// With the number of its name.
    Macro(u32),
    Repeat,
}

#[derive(Clone, Debug)]
pub(super) struct SourceMap<'a> {
    /// The first file's name and text.
    main: (&'a str, Cow<'a, str>),
    included: Vec<(String, Arc<str>)>,
    macro_names: Vec<String>,
    frames: Vec<Frame>,
    /// By the origins that the program's items have.
    places: Vec<Place>,
}

impl<'a> SourceMap<'a> {
    pub(super) fn new(name: &'a str, text: Cow<'a, str>) -> SourceMap<'a> {
        SourceMap {
            main: (name, text),
            included: Vec::new(),
            macro_names: Vec::new(),
            frames: alloc::vec![Frame { file: 0, kind: FrameKind::File, from: Place::START }],
            places: Vec::with_capacity(FEW_ITEMS),
        }
    }

    /// The same map, holding `text` in place of the first file's.
    pub(super) fn with_main<'b>(self, name: &'b str, text: Cow<'b, str>) -> SourceMap<'b> {
        let SourceMap { included, macro_names, frames, places, .. } = self;
        SourceMap { main: (name, text), included, macro_names, frames, places }
    }

    /// Gives the file's number.
    pub(super) fn add_file(&mut self, name: String, text: Arc<str>) -> u32 {
        self.included.push((name, text));
        self.included.len() as u32
    }

    pub(super) fn add_macro(&mut self, name: &str) -> FrameKind {
        self.macro_names.push(name.into());
        FrameKind::Macro(self.macro_names.len() as u32 - 1)
    }

    pub(super) fn add_frame(&mut self, file: u32, kind: FrameKind, from: Place) -> u32 {
        self.frames.push(Frame { file, kind, from });
        self.frames.len() as u32 - 1
    }

    /// The origin for an item at `place`.
    #[inline]
    pub(super) fn origin(&mut self, place: Place) -> u32 {
        self.places.push(place);
        self.places.len() as u32 - 1
    }

    pub(super) fn place(&self, origin: u32) -> Option<Place> {
        self.places.get(origin as usize).copied()
    }

    pub(super) fn file_number(&self, place: Place) -> u32 {
        self.frames[place.frame as usize].file
    }

    fn file(&self, place: Place) -> (&str, &str) {
        match self.file_number(place).checked_sub(1) {
            Some(index) => {
                let (name, text) = &self.included[index as usize];
                (name, text)
            }
            None => (self.main.0, &self.main.1),
        }
    }

    pub(super) fn file_of(&self, place: Place) -> &str {
        self.file(place).0
    }

    /// The line as its file has it.
    pub(super) fn text_of(&self, place: Place) -> &str {
        nth_line(self.file(place).1, place.line)
    }

    /// Whether nothing can have been substituted in the line.
    pub(super) fn is_as_written(&self, place: Place) -> bool {
        matches!(self.frames[place.frame as usize].kind, FrameKind::File)
    }

    /// The statement that asked for the frame of `place`.
    pub(super) fn outer(&self, place: Place) -> Option<Place> {
        (place.frame != 0).then(|| self.frames[place.frame as usize].from)
    }

    /// `place`, and then each statement that led to it.
    pub(super) fn chain(&self, place: Place) -> impl Iterator<Item = SourcePlace<'_>> {
        iter::successors(Some(place), |&it| self.outer(it)).map(|place| SourcePlace {
            file: self.file_of(place),
            line: place.line,
            within: match self.frames[place.frame as usize].kind {
                FrameKind::File => Expansion::File,
                FrameKind::Macro(name) => Expansion::Macro(&self.macro_names[name as usize]),
                FrameKind::Repeat => Expansion::Repeat,
            },
        })
    }
}
