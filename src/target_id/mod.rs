//! Triples and target IDs.

mod compatibility;
mod error;
mod id;
mod isa_name;
mod parse;
mod triple;

pub use compatibility::{Conflict, Mismatch};
pub use error::{TargetIdError, TargetIdErrorKind};
pub use id::{Setting, TargetFeature, TargetId};
pub use isa_name::IsaName;
pub use triple::{Environment, Os, Triple, Vendor};
