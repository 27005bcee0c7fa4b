//! What a path has shown about the scalar values that branches test.

use alloc::vec::Vec;

/// A bit for each *subject*, a value that is tested. `tested.rs` says what those can be.
pub(super) type Subjects = u128;

/// The 32-bit numbers from `first` to `last`, going round past the top if need be. That is what any
/// comparison with a constant leaves, signed or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Span {
    pub(super) first: u32,
    pub(super) last: u32,
}

impl Span {
    pub(super) const ZERO: Span = Span::only(0);
    pub(super) const NOT_ZERO: Span = Span { first: 1, last: u32::MAX };

    pub(super) const fn only(value: u32) -> Span {
        Span { first: value, last: value }
    }

    /// All the other numbers, if there are any.
    pub(super) fn rest(self) -> Option<Span> {
        let rest = Span { first: self.last.wrapping_add(1), last: self.first.wrapping_sub(1) };
        (rest.first != self.first).then_some(rest)
    }

    pub(super) fn moved(self, by: u32) -> Span {
        Span { first: self.first.wrapping_add(by), last: self.last.wrapping_add(by) }
    }

    fn place(self, value: u32) -> u32 {
        value.wrapping_sub(self.first)
    }

    fn has(self, value: u32) -> bool {
        self.place(value) <= self.place(self.last)
    }

    fn covers(self, other: Span) -> bool {
        self.place(other.first) <= self.place(other.last) && self.has(other.last)
    }
}

/// That a subject lies in a span.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fact {
    pub(super) subject: u8,
    pub(super) span: Span,
}

impl Fact {
    pub(super) fn is_about(self, subjects: Subjects) -> bool {
        subjects >> self.subject & 1 != 0
    }

    fn implies(self, other: Fact) -> bool {
        self.subject == other.subject && other.span.covers(self.span)
    }
}

/// Facts that all hold, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Known(Vec<Fact>);

impl Known {
    /// More facts than this about one subject are not kept.
    const MOST_ABOUT_ONE: usize = 8;

    pub(super) fn facts(&self) -> &[Fact] {
        &self.0
    }

    fn implies(&self, fact: Fact) -> bool {
        self.0.iter().any(|it| it.implies(fact))
    }

    /// It with `fact`, or `None` if they cannot hold together.
    pub(super) fn and(mut self, fact: Fact) -> Option<Known> {
        if self.implies(fact) {
            return Some(self);
        }
        self.0.retain(|it| !fact.implies(*it));
        let about = self.0.iter().filter(|it| it.subject == fact.subject);
        let spans = about.map(|it| it.span).chain([fact.span]);
        // What spans have in common starts where one of them does.
        spans.clone().find(|span| spans.clone().all(|it| it.has(span.first)))?;
        if spans.count() <= Known::MOST_ABOUT_ONE {
            self.0.insert(self.0.partition_point(|it| *it < fact), fact);
        }
        Some(self)
    }

    pub(super) fn forget(&mut self, subjects: Subjects) {
        self.0.retain(|it| !it.is_about(subjects));
    }

    /// How many of its facts follow from `other`.
    pub(super) fn shared_with(&self, other: &Known) -> usize {
        self.0.iter().filter(|it| other.implies(**it)).count()
    }

    /// Keeps only those. Says whether that changed it.
    pub(super) fn meet(&mut self, other: &Known) -> bool {
        let before = self.0.len();
        self.0.retain(|it| other.implies(*it));
        self.0.len() != before
    }
}
