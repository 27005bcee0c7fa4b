//! Verifies each function of the input.

use std::sync::Arc;

use super::accepted::{Accept, Accepted};
use super::site::{Site, Verified};
use super::totals::{Examined, VerifyTotals, all_rules, is_minor};
use crate::analysis::Verifier;
use crate::job::error::{JobError, Result};
use crate::job::input::Input;
use crate::job::reading::functions::Chosen;
use crate::job::reading::work::{Located, Work};
use crate::job::reading::{FUNCTION, Reading, fail_for};
use crate::job::sink::{Message, Outcome, Sink};
use crate::object::ObjectError;
use crate::{Answer, Doubt};

/// What [`verify`] looks for, and what it lets pass.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct VerifyOptions {
    /// Whether it also notes each wait that could be looser.
    pub slack: bool,
    /// Whether the notes of where only LLVM would be stricter are counted, and not given.
    pub only_counts_minor_notes: bool,
    /// Which errors fail nothing.
    pub accept: Accept,
}

/// Checks each function among the others of its code object, and gives those that have findings.
/// Assembly in a folder or archive is read too.
///
/// The answer is no if there is an error, or no code. It is yes only if all the code was checked.
pub fn verify(
    input: &Input,
    options: &VerifyOptions,
    sink: &mut impl Sink<Verified>,
) -> Outcome<VerifyTotals> {
    Outcome::of(|totals: &mut VerifyTotals| {
        let (mut accepted, rules) = (Accepted::new(&options.accept)?, all_rules());
        let reading = &Reading::with_found_assembly(input)?;
        let damaged = reading.work(&Verify { reading, options }, |_, _, outcome| {
            match outcome {
                Ok(mut examined) => {
                    let taken = accepted.take_from(&examined.site, &mut examined.report);
                    totals.add(&examined, taken, &rules);
                    let (site, findings) = (examined.site, examined.report.findings);
                    if !findings.is_empty() {
                        sink.take(&mut vec![Verified { site, findings }])?;
                    }
                }
                Err(failure) => {
                    sink.tell(Message::error(&failure))?;
                    totals.failures.push(failure);
                }
            }
            Ok(())
        })?;

        let is_empty =
            damaged.is_empty() && totals.targets.is_empty() && totals.failures.is_empty();
        let missed = match fail_for(&damaged, sink) {
            Ok(()) => is_empty.then(|| JobError::new(reading.lack_of(FUNCTION))),
            Err(damage @ JobError::Read(_)) => Some(damage),
            Err(other) => return Err(other),
        };
        totals.failures.extend(missed.as_ref().map(JobError::to_string));
        let answer = match totals.failures[..] {
            [] => totals.groups.answer(),
            _ if is_empty => Answer::No,
            _ => Answer::NotKnown(Doubt::Unreadable).and(totals.groups.answer()),
        };
        let Some(cause) = missed else { return accepted.finish(totals).map(|()| answer) };
        accepted.abandon(sink)?;
        if answer != Answer::No {
            return Err(cause);
        }
        sink.tell(Message::error(cause))?;
        Ok(answer)
    })
}

struct Verify<'a> {
    reading: &'a Reading<'a>,
    options: &'a VerifyOptions,
}

impl Work for Verify<'_> {
    type Task<'a> = Chosen<'a>;
    /// It has no view: what a baseline accepts depends on the functions before this one.
    type Item = ();
    /// A function that is refused has the message.
    type Outcome = Result<Examined, String>;

    fn plan<'a>(&self, at: &Located<'a>) -> Result<Vec<Chosen<'a>>, ObjectError> {
        self.reading.functions(at)
    }

    fn perform(&self, at: &Located, chosen: &Chosen, _: &mut Vec<()>) -> Result<Self::Outcome> {
        let (names, verifier) = (&self.reading.names, chosen.function.verifier());
        let verifier =
            if self.options.slack { verifier.map(Verifier::with_slack) } else { verifier };
        let mut report = match chosen.verify(verifier) {
            Ok(report) => report,
            Err(error) => {
                let name = Site::new(at, chosen, names, &[]).demangled();
                return Ok(Err(format!("{}: {name}: {error}", at.place.file)));
            }
        };
        let hides = self.options.only_counts_minor_notes;
        let hidden = report.findings.extract_if(.., |it| hides && is_minor(it.check));
        let hidden = hidden.map(|finding| finding.check).collect();
        report.findings.shrink_to_fit();
        let site = Arc::new(Site::new(at, chosen, names, &report.findings));
        Ok(Ok(Examined { verifier, site, report, hidden }))
    }
}
