//! Puts in the waits and guards that a program lacks.
//!
//! The analysis says what each function needs, in one pass (`survey.rs`). That goes into a *plan*, and
//! a *medium* makes a new version from the original and the plan: `program.rs` by editing items, and
//! `source/mend.rs` by adding lines. The numbers that count on distances are then checked and put right
//! (`ties.rs`), and the new version is surveyed as the first was.
//!
//! That nearly always finds nothing to add, and so is the proof of the result. If a cure has opened a
//! hazard of its own, the plan grows and there is one more round (`rounds.rs`).

mod layout;
mod outcome;
pub(super) mod plan;
mod program;
pub(super) mod rounds;
mod survey;
mod ties;

pub(super) use layout::Version;
pub use outcome::{Change, Mended, Reason, Unmended};
