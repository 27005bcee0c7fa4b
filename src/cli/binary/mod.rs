//! What the subcommands that read GPU code share.

mod filter;
mod functions;
mod input;
mod jobs;
mod names;
mod order;
mod progress;
mod work;

pub use filter::Filter;
pub use functions::{Chosen, Functions};
pub use input::{CODE, FILE_HELP, FUNCTION, Input, KERNEL, PATH_HELP, Paths, fail_for};
pub use jobs::{Jobs, thread_count};
pub use names::Names;
pub use progress::Printing;
pub use work::{Job, Place};
