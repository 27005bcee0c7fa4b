//! Requirements: the answer for all kernels, and those that keep it from being yes.

use std::io;

use serde::Serialize;

use crate::job::sink::{Listener, Message};
use crate::job::text::joined;
use crate::summary::{Condition, KernelSummary, Requirements};
use crate::{Answer, Doubt};

/// How many kernels that fail are named, and how many that are in doubt.
const NAMED: usize = 10;

/// The conditions that keep a kernel from a yes.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Shortfall {
    /// Those that it does not meet.
    pub unmet: Vec<Condition>,
    /// Those that it may or may not meet.
    pub undecided: Vec<Condition>,
}

/// How some kernels have fared.
#[derive(Default)]
pub(super) struct Gate {
    answer: Option<Answer>,
    /// What to say of the first few, and how many there are: of failures, and of doubts.
    complaints: [(Vec<String>, usize); 2],
}

impl Gate {
    pub(super) fn append(&mut self, later: Gate) {
        self.answer = self.answer.into_iter().chain(later.answer).reduce(Answer::and);
        for ((lines, count), (more_lines, more)) in self.complaints.iter_mut().zip(later.complaints)
        {
            lines.extend(more_lines.into_iter().take(NAMED - lines.len()));
            *count += more;
        }
    }

    fn add(&mut self, answer: Answer, complaint: impl FnOnce() -> String) {
        self.answer = Some(self.answer.map_or(answer, |so_far| so_far.and(answer)));
        if !answer.is_yes() {
            let (lines, count) = &mut self.complaints[usize::from(answer != Answer::No)];
            *count += 1;
            lines.extend((*count <= NAMED).then(complaint));
        }
    }

    pub(super) fn check(
        &mut self,
        requirements: &[Requirements],
        kernel: &KernelSummary,
        name: impl FnOnce() -> String,
    ) -> Shortfall {
        let mut shortfall = Shortfall::default();
        for &condition in requirements.iter().flat_map(Requirements::conditions) {
            match condition.check(kernel) {
                Answer::Yes => {}
                Answer::No => shortfall.unmet.push(condition),
                Answer::NotKnown(_) => shortfall.undecided.push(condition),
            }
        }
        self.add(Answer::all(requirements.iter().map(|it| it.check(kernel))), || {
            let (verb, conditions) = match &shortfall.unmet[..] {
                [] => ("may not meet", &shortfall.undecided[..]),
                unmet => ("does not meet", unmet),
            };
            let each = conditions.iter().map(|it| format!("{it} ({})", it.explain(kernel)));
            format!("{} {verb} {}", name(), joined(each))
        });
        shortfall
    }

    /// For code that has no figures until it is compiled.
    pub(super) fn pass_over(&mut self, complaint: impl FnOnce() -> String) {
        self.add(Answer::NotKnown(Doubt::Unmodelled), complaint);
    }

    pub(super) fn finish(self, listener: &mut impl Listener) -> io::Result<Answer> {
        let kinds =
            [("fail", Message::unmet as fn(String) -> Message), ("are in doubt", Message::error)];
        for ((mut lines, count), (what, message)) in self.complaints.into_iter().zip(kinds) {
            let more = count - lines.len();
            lines.extend((more > 0).then(|| format!("{more} more {what}")));
            lines.into_iter().try_for_each(|line| listener.tell(message(line)))?;
        }
        Ok(Answer::all(self.answer))
    }
}
