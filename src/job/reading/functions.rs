//! The functions of a code object as tasks, for `disassemble` and `verify`.

use std::cell::RefCell;
use std::sync::Arc;

use super::package::Reading;
use super::work::Located;
use crate::analysis::{AnalysisError, Reader, Report, Verifier};
use crate::object::{Name, ObjectError};
use crate::summary::{Function, LinkedVerifier};

thread_local! {
    /// What it remembers serves every function that this thread verifies.
    static READER: RefCell<Reader> = RefCell::new(Reader::new(usize::MAX));
}

/// A function that the filter admits.
pub(crate) struct Chosen<'a> {
    pub(crate) function: Function<'a>,
    /// Whether it is the first of its code object.
    pub(crate) is_first: bool,
    linked: Arc<LinkedVerifier<'a>>,
}

impl Reading<'_> {
    pub(crate) fn functions<'a>(&self, at: &Located<'a>) -> Result<Vec<Chosen<'a>>, ObjectError> {
        let mut functions = at.object.functions()?;
        let (linked, filter) = (Arc::new(LinkedVerifier::new(&functions)), &self.input.filter);
        functions.retain(|it| self.names.are_admitted(filter, it.name.unwrap_or(Name::new(b""))));
        let chosen = |(index, function)| Chosen {
            function,
            is_first: index == 0,
            linked: Arc::clone(&linked),
        };
        Ok(functions.into_iter().enumerate().map(chosen).collect())
    }
}

/// What people call the function that starts at `address`, if it has no name.
pub(crate) fn unnamed(address: u64) -> Arc<str> {
    format!("code at {address:#x}").into()
}

impl Chosen<'_> {
    pub(crate) fn verify(&self, verifier: Option<Verifier>) -> Result<Report, AnalysisError> {
        READER.with(|reader| self.linked.verify_with(&self.function, verifier, reader))
    }
}
