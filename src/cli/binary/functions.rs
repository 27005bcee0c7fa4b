//! The functions of a code object as tasks, for `disassemble` and `verify`.

use std::borrow::Cow;
use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use crate::analysis::{AnalysisError, Reader, Report, Verifier};
use crate::host::{Filter, Function, SourceLine, SourceLines};
use crate::object::{Name, ObjectError};
use crate::summary::Linked;

use super::names::Names;
use super::work::Place;

thread_local! {
    /// What it remembers serves every function that this thread verifies.
    static READER: RefCell<Reader> = RefCell::new(Reader::new(usize::MAX));
}

pub struct Functions {
    pub filter: Filter,
    names: Names,
}

/// A function that the filter admits.
pub struct Chosen<'a> {
    pub function: Function<'a>,
    /// Whether it is the first of its code object.
    pub is_first: bool,
    /// Read when the first of the code object's functions asks.
    lines: Arc<OnceLock<SourceLines>>,
    linked: Arc<Linked<'a>>,
}

impl Functions {
    pub fn new(filter: Filter) -> Functions {
        Functions { filter, names: Names::default() }
    }

    pub fn of<'a>(&self, place: &Place<'a>) -> Result<Vec<Chosen<'a>>, ObjectError> {
        let (mut functions, lines) = (place.object.functions()?, Arc::default());
        let linked = Arc::new(Linked::new(&functions));
        functions
            .retain(|it| self.names.are_admitted(&self.filter, it.name.unwrap_or(Name::new(b""))));
        let chosen = |(index, function)| Chosen {
            function,
            is_first: index == 0,
            lines: Arc::clone(&lines),
            linked: Arc::clone(&linked),
        };
        Ok(functions.into_iter().enumerate().map(chosen).collect())
    }

    /// Its name for people.
    pub fn shown_name(&self, chosen: &Chosen) -> String {
        let unnamed = || format!("code at {:#x}", chosen.function.code.address);
        chosen.function.name.map_or_else(unnamed, |name| self.names.demangle(name))
    }
}

impl<'a> Chosen<'a> {
    /// Its name as the file has it.
    pub fn name(&self) -> Option<Cow<'a, str>> {
        self.function.name.map(|name| String::from_utf8_lossy(name.as_bytes()))
    }

    pub fn verify(&self, verifier: Option<Verifier>) -> Result<Report, AnalysisError> {
        READER.with(|reader| self.linked.verify_with(&self.function, verifier, reader))
    }

    pub fn lines(&self, place: &Place) -> &SourceLines {
        self.lines.get_or_init(|| place.binary.source_lines(&place.object))
    }

    pub fn line(&self, place: &Place, address: u64) -> Option<SourceLine<'_>> {
        self.lines(place).find(&self.function, address)
    }
}
