//! What the jobs that read GPU code share.

pub(super) mod functions;
mod in_order;
pub(super) mod names;
mod package;
pub(super) mod work;

pub(super) use package::{CODE, FUNCTION, KERNEL, Reading, fail_for};
