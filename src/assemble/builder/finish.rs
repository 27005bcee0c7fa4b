//! What a builder does once it has all the code: padding, long branches and register counts.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::usage::Usage;
use super::{Builder, describe};
use crate::analysis::Check;
use crate::assemble::error::{Faults, ProgramError, ProgramErrorKind, ProgramErrors};
use crate::assemble::mend::Leftover;
use crate::assemble::program::{Item, Offsets, Program};
use crate::assemble::write::{CODE_END, NOP, fill};
use crate::isa::Disassembler;
use crate::{Feature, Generation};

impl Builder {
    /// The whole program, [fixed](Program::fix) and ready to be [written](Program::write). So its code
    /// needs no wait for a register, and no `s_nop`.
    ///
    /// A branch that does not reach becomes a [long jump](Program::widen_branches) through three
    /// SGPRs that no code names. Each kernel gets the registers that its code names, and if it makes
    /// a call, those of every function too.
    ///
    /// # Errors
    ///
    /// Each fault of an earlier call, and of the program. Its origin is what [`origin`](Self::origin)
    /// was before that call. What fixing [leaves](ProgramErrorKind::Unfixed) is a fault too, but for code
    /// that is never reached.
    pub fn finish(self) -> Result<Program, ProgramErrors> {
        // The cures may put a branch out of reach. Then more branches are widened first.
        for room in [0, 2, 4] {
            let is_too_far =
                |it: &ProgramError| matches!(it.kind(), ProgramErrorKind::OutOfReach(_));
            match self.clone().mended(room) {
                Err(errors) if errors.iter().all(is_too_far) => {}
                result => return result,
            }
        }
        self.mended(7)
    }

    /// The same with the code as it was given. Nothing is added to it or checked, so this is for code
    /// that has its waits, or that the verifier cannot follow.
    ///
    /// # Errors
    ///
    /// Each fault of an earlier call, and of the program.
    pub fn finish_as_written(mut self) -> Result<Program, ProgramErrors> {
        self.complete(0)?;
        Ok(self.program)
    }

    fn mended(mut self, room: u8) -> Result<Program, ProgramErrors> {
        let mut usages = self.complete(room)?;
        let mended = self.program.fix()?;
        let is_unreached =
            |it: &Leftover| it.finding.as_ref().is_some_and(|it| it.check == Check::Unreached);
        for left in mended.left.into_iter().filter(|it| !is_unreached(it)) {
            let origin = left.origin;
            self.faults.add(ProgramErrorKind::Unfixed(Box::new(left)), origin);
        }
        // From gfx11 a descriptor says how much of the code to fetch ahead.
        if !mended.changes.is_empty()
            && self.program.subtarget().generation().at_least(Generation::Gfx11)
        {
            let offsets = self.program.offsets();
            let offset = |label| offsets.of(label).map_or(0, |place| place.1);
            for (routine, usage) in self.routines.iter().zip(&mut usages) {
                usage.1 = offset(routine.end) - offset(routine.start);
            }
            self.describe(&usages);
        }
        self.faults.check()?;
        Ok(self.program)
    }

    /// Adds all but the cures, with `room` for them in eighths of a branch's reach. Gives the usages.
    fn complete(&mut self, room: u8) -> Result<Vec<(Usage, u64)>, ProgramErrors> {
        self.end_routine();
        self.pad();
        let mut offsets = self.program.lay_out(&mut self.faults);
        self.faults.check()?;

        let mut faults = Faults::default();
        let mut usages = self.usages(&offsets, &mut faults);
        let all = usages.iter().fold(Usage::default(), |all, it| all.and(it.0));
        let first = all.sgprs.next_multiple_of(2);
        let has_room =
            !all.hides_sgprs && first + 3 <= self.program.subtarget().addressable_sgprs();
        if has_room && self.program.widen_with_room(&self.encoder, first, room)? > 0 {
            faults = Faults::default();
            offsets = self.program.lay_out(&mut faults);
            faults.check()?;
            usages = self.usages(&offsets, &mut faults);
        }
        faults.check()?;
        let metadata = self.describe(&usages);
        self.program.add_metadata(&metadata);
        self.faults.check()?;
        Ok(usages)
    }

    /// The GPU fetches past the last instruction, and must find harmless words there. These are the
    /// amounts that LLVM 22 emits.
    fn pad(&mut self) {
        let subtarget = self.program.subtarget();
        let (line, lines, word) = match subtarget.generation() {
            _ if subtarget.has(Feature::GFX90A_INSTS) => (64, 16, NOP),
            generation if generation.at_least(Generation::Gfx11) => (128, 3, CODE_END),
            generation if generation.at_least(Generation::Gfx10) => (64, 3, CODE_END),
            _ => return,
        };
        let (pattern, count) = (word.into(), u64::from(line * lines / 4));
        self.add(Item::Align { bytes: line, fill: Some((4, pattern)), max: None });
        self.add(Item::Fill { count, size: 4, pattern });
    }

    /// What each routine uses by itself, and the bytes of its code.
    fn usages(&self, offsets: &Offsets, faults: &mut Faults) -> Vec<(Usage, u64)> {
        let code = fill(&self.program, offsets, self.text, faults).bytes;
        let disassembler = Disassembler::new(self.program.subtarget());
        let offset = |label| offsets.of(label).map_or(0, |place| place.1);
        let usages = self.routines.iter().map(|routine| {
            let (start, end) = (offset(routine.start), offset(routine.end));
            let name = || routine.name.clone();
            let usage = match (code.get(start as usize..end as usize), &disassembler) {
                (Some(own @ [_, ..]), Some(disassembler)) => Usage::of(disassembler, own, start)
                    .map_err(|error| ProgramErrorKind::Analysis(name(), error)),
                _ => Err(ProgramErrorKind::Empty(name())),
            };
            (faults.take(usage, routine.origin).unwrap_or_default(), end.saturating_sub(start))
        });
        usages.collect()
    }

    /// Fills in the descriptors, and gives the metadata.
    fn describe(&mut self, usages: &[(Usage, u64)]) -> Vec<u8> {
        let (mut functions, mut all) = (Usage::default(), Usage::default());
        for (routine, &(usage, _)) in self.routines.iter().zip(usages) {
            all = all.and(usage);
            if routine.kernel.is_none() {
                functions = functions.and(usage);
            }
        }
        let (subtarget, version) = (*self.program.subtarget(), self.program.version());
        let mut kernels = Vec::new();
        for (routine, &(own, size)) in self.routines.iter().zip(usages) {
            let Some(draft) = &routine.kernel else { continue };
            let usage = match own {
                Usage { strays: true, .. } => all,
                Usage { calls: true, .. } => own.and(functions),
                _ => own,
            };
            let described = draft.finish(&subtarget, version, usage, size);
            if let Some((descriptor, metadata)) = self.faults.take(described, routine.origin) {
                self.program.replace(draft.item, Item::descriptor(descriptor, routine.start));
                kernels.push(metadata);
            }
        }
        describe::document(&self.program, kernels).to_message_pack()
    }
}
