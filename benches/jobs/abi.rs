//! The ABI, kernel descriptors and the target machine.

use crate::frame::Job;

pub const JOBS: &[Job] = &[];
