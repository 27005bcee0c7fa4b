//! Triples and target IDs.

mod compatibility;
mod error;
mod features;
mod id;
mod isa_name;
mod list;
mod option_name;
mod parse;
mod settings;
mod subarch;
mod triple;
mod typed;

pub use compatibility::{Conflict, Mismatch};
pub use error::{TargetIdError, TargetIdErrorKind};
pub use id::TargetId;
pub use isa_name::IsaName;
pub use list::TargetList;
pub use settings::{Setting, TargetFeature};
pub use triple::{Environment, Os, Triple, Vendor};
pub use typed::{TargetListError, TargetListErrorKind};
