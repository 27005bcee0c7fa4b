//! `scan` beside `llvm-objdump`.

use crate::Job;

pub const JOBS: &[Job] = &[];
