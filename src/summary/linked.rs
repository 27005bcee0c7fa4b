//! Verifies the functions of a code object with the calls between them followed.
//!
//! A function that keeps LLVM's calling convention waits for everything on entry and on return, so
//! its caller needs only to know which registers it names. Any other is *followed*: it is checked
//! as part of each function that calls it, and not by itself.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;
use core::cell::RefCell;

use once_cell::race::OnceBox;

use super::functions::Function;
use crate::analysis::{
    AnalysisError, Check, Finding, Named, Outline, Piece, Reader, Report, Rule, Verifier,
};

/// The functions of one code object, for [verifying](LinkedVerifier::verify) each among the others.
///
/// ```
/// use amdgpu_target::summary::LinkedVerifier;
/// use amdgpu_target::object::CodeObject;
///
/// # let bytes = &std::fs::read("tests/object/files/lines.o")?;
/// let functions = CodeObject::parse(bytes)?.functions()?;
/// let report = LinkedVerifier::new(&functions).verify(&functions[0], functions[0].verifier())?;
/// assert_eq!(report.errors().count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct LinkedVerifier<'a> {
    /// By section and address. Empty if all are kernels, as then none is called.
    members: Vec<Member<'a>>,
    followed: OnceBox<Followed>,
}

#[derive(Debug)]
struct Member<'a> {
    function: Function<'a>,
    outline: OnceBox<Outline>,
}

/// What the functions that are followed look like from their callers.
#[derive(Debug, Default)]
struct Followed {
    findings: BTreeMap<usize, Vec<Finding>>,
    /// Whether they may have other callers.
    has_unknown_calls: bool,
}

impl<'a> LinkedVerifier<'a> {
    /// For all the [functions](crate::object::CodeObject::functions) of a code object.
    pub fn new(functions: &[Function<'a>]) -> LinkedVerifier<'a> {
        let has_callees = functions.iter().any(|it| it.kernel.is_none());
        let all = functions.iter().filter(|_| has_callees);
        let mut members =
            Vec::from_iter(all.map(|&function| Member { function, outline: OnceBox::new() }));
        members.sort_by_key(|it| (it.function.section, it.function.code.address));
        LinkedVerifier { members, followed: OnceBox::new() }
    }

    /// As [`Function::verify`], and what is in flight is followed into the functions that it calls
    /// and back. A kernel's descriptor must also allocate their registers. A finding is given with the
    /// function that has its instruction, and its cause may be in another.
    ///
    /// # Errors
    ///
    /// It is past a limit of the analysis, alone or with the functions that are followed.
    pub fn verify(
        &self,
        function: &Function<'a>,
        verifier: Option<Verifier>,
    ) -> Result<Report, AnalysisError> {
        let reader = RefCell::new(Reader::new(function.code.bytes.len()));
        self.verify_with(function, verifier, &reader)
    }

    /// The same with a `reader` that remembers the instructions of earlier functions.
    pub(crate) fn verify_with(
        &self,
        function: &Function<'a>,
        verifier: Option<Verifier>,
        reader: &RefCell<Reader>,
    ) -> Result<Report, AnalysisError> {
        Walk { members: &self.members, reader }.verify(function, verifier, &self.followed)
    }
}

/// The members, for one thread.
struct Walk<'a, 'b> {
    members: &'b [Member<'a>],
    reader: &'b RefCell<Reader>,
}

impl<'a> Walk<'a, '_> {
    fn verify(
        &self,
        function: &Function<'a>,
        verifier: Option<Verifier>,
        followed: &OnceBox<Followed>,
    ) -> Result<Report, AnalysisError> {
        let Some(verifier) = verifier else { return function.verify(None) };
        let (mut report, outline) = self.examine(function, verifier, &BTreeSet::new())?;
        let from_callers = self
            .member_at(function, function.code.address)
            .filter(|_| function.kernel.is_none() && !outline.keeps_convention)
            .and_then(|own| {
                let followed = followed.get_or_init(|| Box::new(self.follow_all()));
                Some((followed.findings.get(&own)?, followed.has_unknown_calls))
            });
        match from_callers {
            Some((findings, false)) if findings.iter().all(|it| it.rule != Rule::Unchecked) => {
                report.findings.retain(|it| it.check == Check::Unreached);
            }
            _ => {
                let callees = self.followed_from(function, &outline);
                if !callees.is_empty() {
                    report = self.examine(function, verifier, &callees)?.0;
                    report.findings.retain(|it| has(function, it.address));
                }
            }
        }
        if let Some((findings, _)) = from_callers {
            report.findings.extend(findings.iter().cloned());
            report.findings.sort_by_key(|it| (it.address, it.check, it.cause));
            report.findings.dedup_by_key(|it| (it.address, it.check, it.cause));
        }
        Ok(report)
    }

    fn examine(
        &self,
        function: &Function<'a>,
        verifier: Verifier,
        callees: &BTreeSet<usize>,
    ) -> Result<(Report, Outline), AnalysisError> {
        let all =
            [function].into_iter().chain(callees.iter().map(|&it| &self.members[it].function));
        let pieces =
            Vec::from_iter(all.map(|it| Piece { bytes: it.code.bytes, address: it.code.address }));
        verifier.examine(&pieces, self.reader, &|address| self.named_from(function, address))
    }

    /// The function with the byte at `address`, as `from` counts addresses.
    fn member_at(&self, from: &Function, address: u64) -> Option<usize> {
        let is_before = |it: &Member| {
            (it.function.section, it.function.code.address) <= (from.section, address)
        };
        let number = self.members.partition_point(is_before).checked_sub(1)?;
        let function = &self.members[number].function;
        (function.section == from.section && has(function, address)).then_some(number)
    }

    /// One that cannot be checked is taken to keep the convention. Its own report says the rest.
    fn outline(&self, number: usize) -> &Outline {
        let Member { function, outline } = &self.members[number];
        outline.get_or_init(|| {
            let piece = Piece { bytes: function.code.bytes, address: function.code.address };
            let found = function
                .verifier()
                .and_then(|it| it.examine(&[piece], self.reader, &|_| Named::default()).ok());
            let conventional = Outline { keeps_convention: true, ..Outline::default() };
            Box::new(found.map_or(conventional, |it| it.1))
        })
    }

    /// The functions that are reached from `addresses`, through those for which `is_entered` holds.
    fn reached(
        &self,
        from: &Function,
        addresses: &[u64],
        is_entered: impl Fn(usize, u64) -> bool,
    ) -> BTreeSet<usize> {
        let (mut reached, mut work) = (BTreeSet::new(), addresses.to_vec());
        while let Some(address) = work.pop() {
            let found = self.member_at(from, address).filter(|&it| is_entered(it, address));
            if let Some(number) = found.filter(|_| !has(from, address))
                && reached.insert(number)
            {
                work.extend(&self.outline(number).destinations);
            }
        }
        reached
    }

    fn followed_from(&self, function: &Function, outline: &Outline) -> BTreeSet<usize> {
        self.reached(function, &outline.destinations, |number, address| {
            address != self.members[number].function.code.address
                || !self.outline(number).keeps_convention
        })
    }

    /// The registers that are named from a call of `address` on.
    fn named_from(&self, from: &Function, address: u64) -> Named {
        let reached = self.reached(from, &[address], |_, _| true);
        reached.into_iter().fold(Named::default(), |all, it| all.and(self.outline(it).named))
    }

    fn follow_all(&self) -> Followed {
        let mut followed = Followed::default();
        for (number, Member { function, .. }) in self.members.iter().enumerate() {
            let outline = self.outline(number);
            let is_root = function.kernel.is_some() || outline.keeps_convention;
            let callees =
                if is_root { self.followed_from(function, outline) } else { BTreeSet::new() };
            let Some(verifier) = function.verifier().filter(|_| !callees.is_empty()) else {
                followed.has_unknown_calls |= is_root && outline.goes_anywhere;
                continue;
            };
            let Ok((report, outline)) = self.examine(function, verifier, &callees) else {
                continue;
            };
            followed.has_unknown_calls |= outline.goes_anywhere;
            callees.iter().for_each(|&callee| _ = followed.findings.entry(callee).or_default());
            for finding in report.findings.into_iter().filter(|it| !has(function, it.address)) {
                let owner = self.member_at(function, finding.address);
                owner
                    .into_iter()
                    .for_each(|it| followed.findings.entry(it).or_default().push(finding.clone()));
            }
        }
        followed
    }
}

fn has(function: &Function, address: u64) -> bool {
    address.wrapping_sub(function.code.address) < function.code.bytes.len() as u64
}
