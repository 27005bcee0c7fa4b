//! Wait counters, register limits and their batches.

use crate::frame::Job;

pub const JOBS: &[Job] = &[];
