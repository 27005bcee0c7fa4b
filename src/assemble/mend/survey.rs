//! Asks the analysis about each function of one version.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::layout::function_at;
use crate::analysis::mend::{Ground, Memory, Patient, Prescription};
use crate::analysis::{AnalysisError, Named, Piece};
use crate::assemble::write::{Claims, Written, WrittenFunction};

/// What was found in one function. Its findings have the addresses of the version that was surveyed.
pub(super) struct Surveyed {
    /// `None` if the processor's instructions are not known.
    pub(super) found: Option<Result<Prescription, AnalysisError>>,
    /// The numbers of the functions that it calls.
    callees: Vec<usize>,
    /// Whether it calls any of them past its start.
    pub(super) calls_midway: bool,
    pub(super) is_of_original: bool,
}

/// What stays the same from one version to the next.
pub(super) struct Surveyor {
    memory: Memory,
    claims: Claims,
}

impl Surveyed {
    pub(super) fn prescription(&self) -> Option<&Prescription> {
        self.found.as_ref()?.as_ref().ok()
    }
}

impl Surveyor {
    pub(super) fn new(original: &Written) -> Surveyor {
        let size = original.functions().map(|it| it.code.len()).sum();
        Surveyor { memory: Memory::new(size), claims: Claims::new(original) }
    }

    /// Fills in what `all` lacks, which has a place for each of `functions`.
    pub(super) fn survey(
        &mut self,
        functions: &[WrittenFunction],
        all: &mut [Option<Surveyed>],
        ground: &dyn Ground,
        is_untouched: bool,
    ) {
        let verifiers = self.claims.verifiers(functions);
        let mut ask = |all: &mut [Option<Surveyed>], number: usize, is_called| {
            let WrittenFunction { address, code, .. } = functions[number];
            let named_from = &|address| named_from(all, function_at(functions, address));
            let code = Piece { bytes: code, address };
            let patient = Patient { code, ground, is_untouched, is_called, named_from };
            let found = verifiers[number].map(|it| it.prescribe(&patient, &mut self.memory));

            let destinations = found.iter().flatten().flat_map(|it| &it.outline.destinations);
            let calls = destinations.filter_map(|&to| Some((function_at(functions, to)?, to)));
            let calls_midway = calls.clone().any(|(callee, to)| functions[callee].address != to);
            let callees = calls.map(|it| it.0).collect();
            all[number] =
                Some(Surveyed { found, callees, calls_midway, is_of_original: is_untouched });
        };
        // A kernel's descriptor must allocate the registers of its callees, so those come first.
        for of_kernels in [false, true] {
            for (number, function) in functions.iter().enumerate() {
                if function.descriptor.is_some() == of_kernels && all[number].is_none() {
                    ask(all, number, false);
                }
            }
        }
        // Nothing in a function that never returns shows that it has a caller.
        let called = all.iter().flatten().flat_map(|it| it.callees.iter().copied());
        let is_unaware = |&number: &usize| {
            let own = all[number].as_ref().and_then(Surveyed::prescription);
            functions[number].descriptor.is_none() && own.is_some_and(|it| !it.is_callee)
        };
        for number in BTreeSet::from_iter(called.filter(is_unaware)) {
            ask(all, number, true);
        }
    }
}

/// The registers that are named from a call of the function with this number on.
fn named_from(all: &[Option<Surveyed>], first: Option<usize>) -> Named {
    let (mut named, mut seen, mut work) =
        (Named::default(), BTreeSet::new(), Vec::from_iter(first));
    while let Some(number) = work.pop() {
        if let Some(callee) = all[number].as_ref().filter(|_| seen.insert(number)) {
            named = callee.prescription().map_or(named, |it| named.and(it.outline.named));
            work.extend(&callee.callees);
        }
    }
    named
}
