//! `.if` and its kin.

use alloc::vec::Vec;

use super::error::{Fault, fault};
use super::graph::{Distances, Node, Unknown};
use super::map::Place;
use super::reader::Reader;
use super::scanner::Scanner;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Branch {
    Taken,
    /// None has been taken so far.
    Awaited,
    /// One has been taken, or none may be.
    Past,
}

struct Open {
    branch: Branch,
    has_else: bool,
    place: Place,
}

/// The `.if` blocks that are open.
#[derive(Default)]
pub(super) struct Conditions(Vec<Open>);

impl Conditions {
    #[inline]
    pub(super) fn is_skipping(&self) -> bool {
        self.0.last().is_some_and(|open| open.branch != Branch::Taken)
    }

    pub(super) fn depth(&self) -> usize {
        self.0.len()
    }

    pub(super) fn close_to(&mut self, depth: usize) {
        self.0.truncate(depth);
    }

    pub(super) fn unclosed(&self) -> Option<Place> {
        self.0.last().map(|open| open.place)
    }
}

#[derive(Clone, Copy)]
enum Test {
    /// The number has one of these signs: negative, zero, positive.
    Sign([bool; 3]),
    Defined,
    Blank,
    SameText,
    SameString,
}

const NOT_ZERO: Test = Test::Sign([true, false, true]);

/// Each directive that opens a block, its test, and the result at which the block is read.
const OPENERS: [(&str, Test, bool); 16] = [
    (".if", NOT_ZERO, true),
    (".ifne", NOT_ZERO, true),
    (".ifeq", NOT_ZERO, false),
    (".ifgt", Test::Sign([false, false, true]), true),
    (".ifle", Test::Sign([false, false, true]), false),
    (".iflt", Test::Sign([true, false, false]), true),
    (".ifge", Test::Sign([true, false, false]), false),
    (".ifdef", Test::Defined, true),
    (".ifndef", Test::Defined, false),
    (".ifnotdef", Test::Defined, false),
    (".ifb", Test::Blank, true),
    (".ifnb", Test::Blank, false),
    (".ifc", Test::SameText, true),
    (".ifnc", Test::SameText, false),
    (".ifeqs", Test::SameString, true),
    (".ifnes", Test::SameString, false),
];

impl Reader<'_> {
    /// Carries out the directive `name`, if it is one of these.
    pub(super) fn condition(
        &mut self,
        name: &str,
        text: &mut Scanner,
    ) -> Option<Result<(), Fault>> {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is(".endif") {
            let closed =
                self.conditions.0.pop().ok_or_else(|| fault!("this `.endif` has no `.if`"));
            return Some(closed.and_then(|_| text.finish()));
        }
        if is(".else") || is(".elseif") {
            return Some(self.next_branch(text, is(".else")));
        }
        if !name.get(..3).is_some_and(|start| start.eq_ignore_ascii_case(".if")) {
            return None;
        }
        let &(_, test, wanted) = OPENERS.iter().find(|(known, ..)| is(known))?;
        let is_skipping = self.conditions.is_skipping();
        self.conditions.0.push(Open { branch: Branch::Past, has_else: false, place: self.place });
        Some(if is_skipping { Ok(()) } else { self.choose(test, wanted, text) })
    }

    /// `.else` or `.elseif`.
    fn next_branch(&mut self, text: &mut Scanner, is_else: bool) -> Result<(), Fault> {
        let open = self.conditions.0.last_mut().filter(|open| !open.has_else);
        let open = open.ok_or_else(|| fault!("this follows no `.if` or `.elseif`"))?;
        let is_awaited = open.branch == Branch::Awaited;
        open.branch = if is_awaited && is_else { Branch::Taken } else { Branch::Past };
        open.has_else = is_else;
        match (is_else, is_awaited) {
            (true, _) => text.finish(),
            (false, true) => self.choose(NOT_ZERO, true, text),
            (false, false) => Ok(()),
        }
    }

    /// Takes the innermost block's branch or awaits another. After a fault, none is taken.
    fn choose(&mut self, test: Test, wanted: bool, text: &mut Scanner) -> Result<(), Fault> {
        let holds = match test {
            Test::Sign(signs) => signs[(self.number(text)?.signum() + 1) as usize],
            Test::Defined => self.is_defined(text)?,
            Test::Blank => text.text_until(None).is_empty(),
            Test::SameText => {
                let first = text.text_until(Some(b','));
                text.expect(b',')?;
                first == text.text_until(None)
            }
            Test::SameString => {
                let first = text.raw_string()?;
                text.expect(b',')?;
                first == text.raw_string()?
            }
        };
        text.finish()?;
        if let Some(open) = self.conditions.0.last_mut() {
            open.branch = if holds == wanted { Branch::Taken } else { Branch::Awaited };
        }
        Ok(())
    }

    /// A symbol that stands for an undefined one is undefined too.
    fn is_defined(&mut self, text: &mut Scanner) -> Result<bool, Fault> {
        let (at, name) = (text.at(), text.name()?);
        let Some(value) = self.symbols.find(name).and_then(|id| self.symbols[id].value) else {
            return Ok(false);
        };
        match self.graph.sum(value, Distances::Open) {
            Ok(sum) => {
                Ok(!sum.plus.is_some_and(|it| matches!(self.graph.get(it), Node::Undefined(_))))
            }
            Err(Unknown::Undefined(_)) => Ok(false),
            Err(Unknown::Address) => Ok(true),
            Err(why) => Err(self.explain(why, at)),
        }
    }
}
