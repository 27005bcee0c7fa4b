//! Symbolic operands, literals and offsets.

use crate::frame::Job;

pub const JOBS: &[Job] = &[];
