//! Decoding machine code.

use crate::frame::Job;

pub const JOBS: &[Job] = &[];
