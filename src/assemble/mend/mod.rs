//! Puts in the waits and guards that a program lacks.
//!
//! The analysis says what each function needs, in one pass (`survey.rs`). That goes into a *plan*, and
//! a *medium* makes a new version from the original and the plan: `program.rs` by editing items, and
//! `source/mend.rs` by adding lines. The numbers that count on distances are then checked and put right
//! (`ties.rs`).
//!
//! The survey has seen each function with its cures in place. Where that was not quite the code that
//! results, because a cure has moved, is a real instruction or has changed some padding, the new function
//! is surveyed as the first was. If that finds more, the plan grows and there is another round (`rounds.rs`).

mod layout;
mod outcome;
pub(super) mod plan;
mod program;
pub(super) mod rounds;
mod survey;
mod ties;
mod view;

pub(super) use layout::Version;
pub use outcome::{Leftover, LeftoverReason, Repair, Repairs};
