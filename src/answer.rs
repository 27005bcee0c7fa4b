//! The answer of every gate: yes, no, or not known.

/// Whether something holds, where it may not have been possible to find out.
///
/// A *gate* is a question that a build may fail on, such as whether a package runs on a device. Every
/// gate of this crate gives this type. Yes is earned: every input was read and every rule applied.
/// Whatever was left out makes it [not known](Answer::NotKnown), and a known fault still makes it no.
///
/// ```
/// use amdgpu_target::{Answer, Doubt};
///
/// let cut_file = Answer::NotKnown(Doubt::Unreadable);
/// assert_eq!(Answer::all([Answer::Yes, Answer::Yes]), Answer::Yes);
/// assert_eq!(Answer::all([Answer::Yes, cut_file]), cut_file);
/// assert_eq!(Answer::all([cut_file, Answer::No]), Answer::No);
///
/// // Finding no fault in nothing is no yes.
/// assert_eq!(Answer::all([]), Answer::NotKnown(Doubt::NothingChecked));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Answer {
    /// All was checked, and it holds.
    Yes,
    /// Something that was checked does not hold.
    No,
    /// No fault was found, but not all was checked. The result that gave this has the places.
    NotKnown(Doubt),
}

/// Why an [`Answer`] is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Doubt {
    /// There was nothing to check.
    NothingChecked,
    /// Some input is missing, damaged or past a limit.
    Unreadable,
    /// It is not certain what some input is to be compared with.
    Unpaired,
    /// Some input was read, and this crate has no rule for it.
    Unmodelled,
}

impl Answer {
    /// The answer of one check that was made.
    pub const fn checked(holds: bool) -> Answer {
        if holds { Answer::Yes } else { Answer::No }
    }

    /// Whether both hold. Of two doubts, the first is kept.
    pub const fn and(self, other: Answer) -> Answer {
        match (self, other) {
            (Answer::Yes, _) | (_, Answer::No) => other,
            _ => self,
        }
    }

    /// Whether all hold. With none, that is not known.
    pub fn all(answers: impl IntoIterator<Item = Answer>) -> Answer {
        answers.into_iter().reduce(Answer::and).unwrap_or(Answer::NotKnown(Doubt::NothingChecked))
    }

    /// Whether it is [`Answer::Yes`]. A gate passes only then.
    pub const fn is_yes(self) -> bool {
        matches!(self, Answer::Yes)
    }

    /// `yes`, `no` or `not_known`.
    pub const fn name(self) -> &'static str {
        match self {
            Answer::Yes => "yes",
            Answer::No => "no",
            Answer::NotKnown(_) => "not_known",
        }
    }
}

crate::by_name::display_name!(Answer);
crate::by_name::serde_as_text!(Answer);

/// A clause, such as `there was nothing to check`.
impl core::fmt::Display for Doubt {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.pad(match self {
            Doubt::NothingChecked => "there was nothing to check",
            Doubt::Unreadable => "some of the input could not be read",
            Doubt::Unpaired => "some of the input could not be paired",
            Doubt::Unmodelled => "some of the input could not be checked",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_outweighs_a_doubt_and_a_doubt_outweighs_a_yes() {
        let by_weight = [Answer::Yes, Answer::NotKnown(Doubt::Unpaired), Answer::No];
        for (first, a) in by_weight.into_iter().enumerate() {
            for (second, b) in by_weight.into_iter().enumerate() {
                assert_eq!(a.and(b), by_weight[first.max(second)]);
            }
        }
    }
}
