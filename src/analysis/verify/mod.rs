//! The verifier. `program.rs` reads a function once, and each rule then works on that.

mod check;
mod class;
mod cure;
mod encoding;
mod entry;
mod finding;
mod fix;
#[cfg(feature = "assemble")]
pub(crate) mod mend;
mod outline;
mod place;
mod program;
mod queue;
mod reader;
mod registers;
mod spacing;
mod trail;
mod unchecked;
mod verifier;
mod waits;

pub use check::{Check, Rule, Severity};
pub use cure::Cure;
pub use finding::{Branch, Finding, Report};
pub use fix::{Edit, Fix};
pub use verifier::Verifier;
#[cfg(feature = "assemble")]
pub(crate) use {outline::Outline, reader::Reader, registers::Named, waits::drains::drained};
