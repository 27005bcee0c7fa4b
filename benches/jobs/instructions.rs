//! Registers and instruction tables.

use crate::frame::Job;

pub const JOBS: &[Job] = &[];
