//! The functions of the code object as it was, with the registers that each has a claim to.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::error::EditError;
use super::free::{Free, Live};
use crate::analysis::AnalysisError;
use crate::assemble::SectionId;
use crate::assemble::builder::Usage;
use crate::assemble::lift::Routine;
use crate::isa::Disassembler;

/// Each answer is worked out when it is first asked for.
#[derive(Debug)]
pub(super) struct Routines<'a> {
    file: &'a [u8],
    /// In the order of their sections and addresses.
    pub(super) all: Vec<Routine>,
    usages: Vec<OnceCell<Usage>>,
    live: Vec<OnceCell<Result<Live, AnalysisError>>>,
    /// What the functions that are no kernels use together, and what all do.
    shared: [OnceCell<Usage>; 2],
}

impl<'a> Routines<'a> {
    pub(super) fn new(file: &'a [u8], all: Vec<Routine>) -> Routines<'a> {
        let (usages, live) = all.iter().map(|_| Default::default()).unzip();
        Routines { file, all, usages, live, shared: Default::default() }
    }

    /// The one with the byte at `address` of `section`.
    pub(super) fn find(&self, section: SectionId, address: u64) -> Option<usize> {
        let number = self
            .all
            .partition_point(|it| (it.section, it.address) <= (section, address))
            .checked_sub(1)?;
        let own = &self.all[number];
        (own.section == section && address - own.address < own.bytes.len() as u64).then_some(number)
    }

    fn with_code<T>(
        &self,
        number: usize,
        ask: impl FnOnce(&Disassembler, &[u8], u64) -> T,
    ) -> Option<T> {
        let own = &self.all[number];
        Some(ask(&Disassembler::new(&own.subtarget)?, &self.file[own.bytes.clone()], own.address))
    }

    /// What it uses by itself. One that cannot be analysed may use anything.
    pub(super) fn usage(&self, number: usize) -> Usage {
        let anything = Usage {
            hides_sgprs: true,
            hides_vgprs: true,
            calls: true,
            strays: true,
            ..Usage::default()
        };
        *self.usages[number].get_or_init(|| {
            self.with_code(number, Usage::of).and_then(Result::ok).unwrap_or(anything)
        })
    }

    /// What is used by the code that it may call, or be called by.
    fn others(&self, number: usize) -> Usage {
        let (own, is_kernel) = (self.usage(number), !self.all[number].descriptors.is_empty());
        if is_kernel && !own.calls {
            return Usage::default();
        }
        let takes_kernels = !is_kernel || own.strays;
        *self.shared[usize::from(takes_kernels)].get_or_init(|| {
            let taken = (0..self.all.len())
                .filter(|&it| takes_kernels || self.all[it].descriptors.is_empty());
            taken.fold(Usage::default(), |all, it| all.and(self.usage(it)))
        })
    }

    /// What a wave that runs it may use.
    pub(super) fn whole_usage(&self, number: usize) -> Usage {
        self.usage(number).and(self.others(number))
    }

    pub(super) fn free_throughout(&self, number: usize) -> Free {
        Free::beyond(self.whole_usage(number), &self.all[number].subtarget)
    }

    pub(super) fn free_at(&self, number: usize, address: u64) -> Result<Free, EditError> {
        let live = self.live[number].get_or_init(|| {
            let (is_kernel, others) =
                (!self.all[number].descriptors.is_empty(), self.others(number));
            let find = |disassembler: &_, code: &_, address| {
                Live::new(disassembler, code, address, is_kernel, others)
            };
            self.with_code(number, find).unwrap_or(Ok(Live::default()))
        });
        let live = live.as_ref().map_err(|&error| EditError::Analysis(error))?;
        live.free_at(address, self.whole_usage(number), &self.all[number].subtarget)
            .ok_or(EditError::NoInstruction(address))
    }
}
