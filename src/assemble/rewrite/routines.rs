//! The functions of the code object as it was, with the registers that each has a claim to.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::OnceCell;

use hashbrown::HashSet;

use super::error::EditError;
use super::free::{FreeRegisters, Live};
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
    others: Vec<OnceCell<Usage>>,
    /// What all use together.
    everything: OnceCell<Usage>,
}

impl<'a> Routines<'a> {
    pub(super) fn new(file: &'a [u8], all: Vec<Routine>) -> Routines<'a> {
        let (usages, live, others) = all.iter().map(|_| Default::default()).collect();
        Routines { file, all, usages, live, others, everything: OnceCell::new() }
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
        let everything = || {
            let each = (0..self.all.len()).map(|it| self.usage(it));
            *self.everything.get_or_init(|| each.fold(Usage::default(), Usage::and))
        };
        *self.others[number].get_or_init(|| {
            is_kernel.then(|| self.callees(number)).flatten().unwrap_or_else(everything)
        })
    }

    /// What is used by all that it leads to. `None` if that may be any code.
    fn callees(&self, number: usize) -> Option<Usage> {
        let (mut usage, mut seen, mut due) = (Usage::default(), HashSet::new(), vec![number]);
        while let Some(next) = due.pop() {
            if self.usage(next).strays {
                return None;
            }
            for &lead in &self.all[next].leads {
                let callee = lead.and_then(|(section, address)| self.find(section, address))?;
                usage = usage.and(self.usage(callee));
                due.extend(seen.insert(callee).then_some(callee));
            }
        }
        Some(usage)
    }

    /// What a wave that runs it may use.
    pub(super) fn whole_usage(&self, number: usize) -> Usage {
        self.usage(number).and(self.others(number))
    }

    pub(super) fn free_throughout(&self, number: usize) -> FreeRegisters {
        FreeRegisters::beyond(self.whole_usage(number), &self.all[number].subtarget)
    }

    pub(super) fn free_at(&self, number: usize, address: u64) -> Result<FreeRegisters, EditError> {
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
