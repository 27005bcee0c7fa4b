//! The GPUs of a machine, with no ROCm installed.

pub(super) mod device;
pub(super) mod discover;
mod kfd;
pub(super) mod naming;
pub(super) mod overrides;
pub(super) mod remark;
mod rocminfo;
pub(super) mod siblings;
mod variables;
mod visible;
mod xnack;
