//! Asks the analysis about each function of one version.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::layout::function_at;
use crate::analysis::mend::{Ground, Patient, Prescription};
use crate::analysis::{AnalysisError, Named, Piece, Reader, Verifier};
use crate::assemble::write::{Function, Written};
use crate::object::{CodeObject, KernelMetadata};

/// `None` if the processor's instructions are not known.
pub(super) type Found = Option<Result<Prescription, AnalysisError>>;

/// What stays the same from one version to the next.
pub(super) struct Surveyor<'a> {
    reader: Reader,
    metadata: BTreeMap<&'a [u8], KernelMetadata>,
}

fn prescription(found: &Found) -> Option<&Prescription> {
    found.as_ref()?.as_ref().ok()
}

/// The addresses outside it that a function calls or jumps to.
pub(super) fn destinations(found: &Found) -> &[u64] {
    prescription(found).map_or(&[], |it| &it.outline.destinations)
}

impl<'a> Surveyor<'a> {
    pub(super) fn new(original: &'a Written) -> Surveyor<'a> {
        let kernels = CodeObject::parse(original.bytes()).into_iter().flat_map(|it| it.kernels());
        let metadata =
            kernels.flatten().filter_map(|it| Some((it.name().as_bytes(), it.metadata()?)));
        let size = original.functions().map(|it| it.code.len()).sum();
        Surveyor { reader: Reader::new(size), metadata: metadata.collect() }
    }

    /// One for each of `functions`.
    pub(super) fn survey(
        &mut self,
        functions: &[Function],
        ground: &dyn Ground,
        is_untouched: bool,
    ) -> Vec<Found> {
        let mut all = Vec::from_iter(functions.iter().map(|_| None));
        let mut ask = |all: &mut [Found], number: usize, is_called| {
            let Function { name, address, code, subtarget, descriptor } = functions[number];
            let verifier = Verifier::new(&subtarget).map(|verifier| {
                let verifier = descriptor.map_or(verifier, |it| verifier.with_descriptor(it));
                let claims = self.metadata.get(name.as_bytes()).filter(|_| descriptor.is_some());
                claims.map_or(verifier, |it| verifier.with_metadata(it.kernarg_bytes, it.wave_size))
            });
            let named_from = &|address| named_from(functions, all, address);
            let code = Piece { bytes: code, address };
            let patient = Patient { code, ground, is_untouched, is_called, named_from };
            all[number] = verifier.map(|it| it.prescribe(&patient, &mut self.reader));
        };
        // A kernel's descriptor must allocate the registers of its callees, so those come first.
        for of_kernels in [false, true] {
            let own =
                (0..functions.len()).filter(|&it| functions[it].descriptor.is_some() == of_kernels);
            own.for_each(|number| ask(&mut all, number, false));
        }
        // Nothing in a function that never returns shows that it has a caller.
        let called = all.iter().flat_map(destinations).filter_map(|&it| function_at(functions, it));
        let is_unaware = |&number: &usize| {
            functions[number].descriptor.is_none()
                && prescription(&all[number]).is_some_and(|it| !it.is_callee)
        };
        for number in BTreeSet::from_iter(called.filter(is_unaware)) {
            ask(&mut all, number, true);
        }
        all
    }
}

/// The registers that are named from a call of `address` on.
fn named_from(functions: &[Function], all: &[Found], address: u64) -> Named {
    let (mut named, mut seen, mut work) = (Named::default(), BTreeSet::new(), alloc::vec![address]);
    while let Some(address) = work.pop() {
        let number = function_at(functions, address).filter(|&it| seen.insert(it));
        if let Some(callee) = number.and_then(|it| prescription(&all[it])) {
            named = named.and(callee.outline.named);
            work.extend(&callee.outline.destinations);
        }
    }
    named
}
