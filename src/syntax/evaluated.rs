//! Expressions that the caller evaluates.
//!
//! A `const fn` cannot call a closure. So a cursor that meets an expression stops with an error that
//! points at its start. Whoever drives it then finds the value, and reads the operand again with a
//! cursor that knows it.

use super::{AsmError, AsmErrorKind, Cursor, Extent};

/// An expression in the text.
#[derive(Clone, Copy)]
pub(crate) struct Evaluated {
    pub(crate) offset: usize,
    pub(crate) length: usize,
    /// `None` if it is not known yet.
    pub(crate) value: Option<i64>,
}

impl<'a> Cursor<'a> {
    /// The same place, where these expressions are known and others may be asked about.
    #[inline]
    pub(crate) const fn knowing(mut self, evaluated: &'a [Evaluated]) -> Cursor<'a> {
        self.evaluated = Some(evaluated);
        self
    }

    #[inline]
    pub(crate) const fn evaluates(&self) -> bool {
        self.evaluated.is_some()
    }

    /// The expression that starts here, if it has been asked about.
    #[inline]
    pub(crate) const fn evaluation(&self) -> Option<Evaluated> {
        let mut all = some!(self.evaluated);
        while let [first, rest @ ..] = all {
            if first.offset == self.offset() {
                return Some(*first);
            }
            all = rest;
        }
        None
    }

    /// Passes over `length` bytes.
    #[inline]
    pub(crate) const fn skip(&mut self, length: usize) {
        self.resume(match self.rest().split_at_checked(length) {
            Some((_, rest)) => rest,
            None => &[],
        });
    }

    /// As [`number`](Self::number), for a source between `|` and `|`.
    pub(crate) const fn number_between_bars(&mut self) -> Result<i64, AsmError> {
        if self.evaluates() {
            self.evaluated_number(Extent::BetweenBars)
        } else {
            self.written_number(Extent::BetweenBars)
        }
    }

    pub(super) const fn evaluated_number(&mut self, extent: Extent) -> Result<i64, AsmError> {
        let unknown = AsmError::new(AsmErrorKind::Expression, self.offset(), "a number");
        match self.evaluation() {
            Some(Evaluated { length, value: Some(value), .. }) => {
                self.skip(length);
                Ok(value)
            }
            Some(_) => Err(unknown),
            None if self.at_end() || matches!(self.rest(), [b',' | b')' | b']', ..]) => {
                Err(self.unexpected("a number"))
            }
            None => match self.written_number(extent) {
                Ok(value) => Ok(value),
                Err(_) => Err(unknown),
            },
        }
    }
}
