//! What the jobs that read GPU code share.

mod bundles;
pub(super) mod functions;
mod in_order;
pub(super) mod names;
mod package;
mod runs;
pub(super) mod work;

pub(super) use in_order::Flush;
pub(super) use package::{CODE, FUNCTION, KERNEL, Reading, fail_for};
