//! `--require`: the answer for all kernels, and those that keep it from being yes.

use serde::Serialize;

use crate::cli::output::{self, SCREENFUL};
use crate::cli::text::joined;
use crate::host::KernelSummary;
use crate::summary::{Condition, Requirements};
use crate::{Answer, Doubt};

/// The keys that a kernel's record gains.
#[derive(Default, Serialize)]
pub struct Outcome {
    unmet: Vec<Condition>,
    undecided: Vec<Condition>,
}

pub struct Gate<'a> {
    requirements: &'a [Requirements],
    answer: Option<Answer>,
    /// What to say of the first few, and how many there are: of failures, and of doubts.
    complaints: [(Vec<String>, usize); 2],
}

impl<'a> Gate<'a> {
    pub fn new(requirements: &'a [Requirements]) -> Option<Gate<'a>> {
        let gate = Gate { requirements, answer: None, complaints: Default::default() };
        (!requirements.is_empty()).then_some(gate)
    }

    fn add(&mut self, answer: Answer, complaint: impl FnOnce() -> String) {
        self.answer = Some(self.answer.map_or(answer, |so_far| so_far.and(answer)));
        if !answer.is_yes() {
            let (lines, count) = &mut self.complaints[usize::from(answer != Answer::No)];
            *count += 1;
            lines.extend((*count <= SCREENFUL / 4).then(complaint));
        }
    }

    pub fn check(&mut self, kernel: &KernelSummary, name: impl FnOnce() -> String) -> Outcome {
        let mut outcome = Outcome::default();
        for &condition in self.requirements.iter().flat_map(Requirements::conditions) {
            match condition.check(kernel) {
                Answer::Yes => {}
                Answer::No => outcome.unmet.push(condition),
                Answer::NotKnown(_) => outcome.undecided.push(condition),
            }
        }
        self.add(Answer::all(self.requirements.iter().map(|it| it.check(kernel))), || {
            let (verb, conditions) = match &outcome.unmet[..] {
                [] => ("may not meet", &outcome.undecided[..]),
                unmet => ("does not meet", unmet),
            };
            let each = conditions.iter().map(|it| format!("{it} ({})", it.explain(kernel)));
            format!("{} {verb} {}", name(), joined(each))
        });
        outcome
    }

    /// For code that has no figures until it is compiled.
    pub fn pass_over(&mut self, complaint: impl FnOnce() -> String) {
        self.add(Answer::NotKnown(Doubt::Unmodelled), complaint);
    }

    pub fn finish(self) -> Answer {
        for ((lines, count), what) in self.complaints.iter().zip(["fail", "are in doubt"]) {
            lines.iter().for_each(output::report);
            if let more @ 1.. = count - lines.len() {
                output::report(format_args!("{more} more {what}"));
            }
        }
        Answer::all(self.answer)
    }
}
