//! The rule `entry`: a kernel that expects another start than its descriptor gives it.

mod state;

mod uses;

mod walk;
mod wave;

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::check::Check;
use super::finding::Finding;
use super::program::Program;
use crate::WaveSize;
use crate::abi::{DescriptorField, DescriptorFlaw, KernelDescriptor};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;

/// What a kernel's metadata says of its start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claims {
    pub(super) argument_bytes: u32,
    pub(super) wave_size: Option<WaveSize>,
}

/// `code` is the kernel's own. A finding about no instruction is at its start, and has
/// the facts as its text.
pub(super) fn find(
    program: &Program,
    (descriptor, claims): (&KernelDescriptor, Option<Claims>),
    (code, address): (&[u8], u64),
    budget: &mut Budget,
    findings: &mut Vec<Finding>,
) -> Result<(), AnalysisError> {
    let subtarget = program.subtarget();
    let mut report = |check, text| findings.push(Finding::new(check, address, text));
    if !address.is_multiple_of(KernelDescriptor::ENTRY_ALIGNMENT) {
        report(Check::MisalignedEntry, format!("the kernel starts at {address:#x}"));
    }
    for flaw in descriptor.flaws(subtarget) {
        let check = match flaw {
            DescriptorFlaw::ReservedBit { .. } | DescriptorFlaw::ForeignBit { .. } => {
                Check::ReservedBits
            }
            DescriptorFlaw::TooFewUserSgprs { .. } | DescriptorFlaw::TooManyUserSgprs { .. } => {
                Check::UserSgprCount
            }
            DescriptorFlaw::TooMuchScratch { .. } => Check::ScratchSize,
        };
        report(check, flaw.to_string());
    }

    // A descriptor with 0 does not say.
    let described = Some(descriptor.kernarg_bytes()).filter(|&bytes| bytes > 0);
    let claimed = claims.map(|it| it.argument_bytes);
    if let Some((claimed, described)) = claimed.zip(described).filter(|(a, b)| a != b) {
        let text = format!("the metadata has {claimed} bytes, and the descriptor {described}");
        report(Check::ArgumentSize, text);
    }
    // The runtime allocates by one or the other, and a mismatch has been reported.
    let argument_bytes = claimed.max(described);
    let field = |field| descriptor.field(subtarget, field).unwrap_or(0);
    let preloaded = field(DescriptorField::KernargPreloadSpecLength);
    let end = 4 * (field(DescriptorField::KernargPreloadSpecOffset) + preloaded);
    if let Some(bytes) = argument_bytes.filter(|it| preloaded > 0 && end.saturating_sub(3) > *it) {
        report(Check::PastArguments, format!("the preload ends at byte {end} of {bytes}"));
    }

    findings.extend(wave::find(program, claims.and_then(|it| it.wave_size), (code, address)));
    if let Some(kernel) = uses::Kernel::new(program, descriptor, argument_bytes) {
        findings.extend(walk::find(&kernel, budget)?);
    }
    Ok(())
}
