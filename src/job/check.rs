//! `check`: a list of targets, as people type it.

use serde::Serialize;

use super::error::Result;
use super::sink::{Message, Refusal, Sink};
use super::{parse, products, text};
use crate::host::{Cover, fewest_targets};
use crate::{Answer, TargetId, TargetList};

/// How many refusals get the nearest names. Finding them is slow, and a file with more is no list.
const EXPLAINED: usize = 100;

/// A record of [`check`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum TargetRecord {
    /// A target of the list.
    Listed {
        /// The target.
        target: TargetId,
    },
    /// A target of the shortest list.
    Fewest(Cover),
    /// A word that is no target, or that clashes with an earlier one.
    Refused(Refusal),
}

/// Checks a list of targets or products, and gives each target. With `is_fewest` it gives the shortest
/// list to build for them all. The answer is whether the list has a target, and no fault.
///
/// # Errors
///
/// If a product's name is ambiguous.
pub fn check(list: &str, is_fewest: bool, sink: &mut impl Sink<TargetRecord>) -> Result<Answer> {
    let text = products::as_targets(list, is_fewest)?;
    let mut wanted = Vec::new();
    let (mut targets, mut refusals, mut line, mut counted) = (0, 0, 1, 0);
    for item in TargetList::new(&text) {
        match item {
            Ok(target) if is_fewest => wanted.push(target),
            Ok(target) => sink.take(&mut vec![TargetRecord::Listed { target }])?,
            Err(error) => {
                let (item, kind) = (&text[error.span()], error.kind());
                let cause = if refusals < EXPLAINED {
                    parse::explain(item, kind)
                } else {
                    kind.to_string()
                };
                line += text::line_ends(&text.as_bytes()[counted..error.offset()]);
                counted = error.offset();
                let (input, line) = (Some(item.to_owned()), Some(line));
                let refusal = Refusal { input, line, ..Refusal::new(cause) };
                sink.take(&mut vec![TargetRecord::Refused(refusal)])?;
                refusals += 1;
            }
        }
        targets += usize::from(item.is_ok());
    }
    // A list that left a GPU out would look like an answer.
    if refusals == 0 {
        sink.take(&mut fewest_targets(&wanted).into_iter().map(TargetRecord::Fewest).collect())?;
    }
    if targets + refusals == 0 {
        sink.tell(Message::error("the list names no GPU"))?;
    }
    Ok(Answer::checked(targets > 0 && refusals == 0))
}
