//! Processor names, target IDs, feature maps and subtargets.

use crate::frame::Job;

pub const JOBS: &[Job] = &[];
