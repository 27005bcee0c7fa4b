//! OpenCL built-in names.

use crate::frame::Job;

pub const JOBS: &[Job] = &[];
