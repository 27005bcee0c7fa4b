//! From an edited program to a checked file: long jumps, registers, waits, and a second reading.

use alloc::vec::Vec;

use super::error::FixError;
use super::fix::Fixed;
use super::growth::{Growth, costs, grow};
use super::routines::Routines;
use crate::assemble::builder::Usage;
use crate::assemble::program::sums::{Scalars, scalars};
use crate::assemble::{Disassembly, Linking, Program, ProgramError, ProgramErrorKind, SectionId};
use crate::isa::{Encoder, OperandName, OwnedInstruction};

/// What has been put into the code.
#[derive(Clone, Debug)]
pub(super) struct Added {
    /// For each routine.
    pub(super) usages: Vec<Usage>,
    /// The scalar registers that any of it names.
    pub(super) scalars: Scalars,
    /// Whether it branches, or old code has gone, so that what was dead may be live.
    pub(super) revives: bool,
}

impl Added {
    pub(super) fn nothing(routines: &Routines) -> Added {
        Added {
            usages: alloc::vec![Usage::default(); routines.all.len()],
            scalars: 0,
            revives: false,
        }
    }
}

/// The code object that a program was taken from.
pub(super) struct Original<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) routines: &'a Routines<'a>,
    pub(super) linking: Linking,
}

/// The room that branches are left for cures, in eighths of their reach. Each try leaves more.
const ROOMS: [u8; 5] = [0, 1, 2, 4, 7];

impl Original<'_> {
    /// `added` is `None` if the program is as it was. With no cure either, so is the file.
    pub(super) fn finish(
        &self,
        program: &Program,
        added: Option<&Added>,
    ) -> Result<(Fixed, Vec<Growth>), FixError> {
        let is_too_far = |it: &ProgramError| matches!(it.kind(), ProgramErrorKind::OutOfReach(_));
        let mut result = self.attempt(program.clone(), added, ROOMS[0]);
        for room in ROOMS.into_iter().skip(1) {
            if matches!(&result, Err(FixError::Program(errors)) if errors.iter().all(is_too_far)) {
                result = self.attempt(program.clone(), added, room);
            }
        }
        result
    }

    fn attempt(
        &self,
        mut program: Program,
        added: Option<&Added>,
        room: u8,
    ) -> Result<(Fixed, Vec<Growth>), FixError> {
        let is_edited = added.is_some() || room > 0;
        if is_edited {
            let mut added = added.cloned().unwrap_or_else(|| Added::nothing(self.routines));
            self.widen(&mut program, &mut added, room)?;
            grow(&mut program, self.routines, &added.usages)?;
        }
        let (unmended, written) = (program.clone(), program.write(Linking::Linked)?);
        let mended = program.fix()?;
        let old_address = |address| {
            written.item_at(address).and_then(|it| unmended.origin(it)).map_or(address, u64::from)
        };
        let mut fixed =
            Fixed::new(program.subtarget().target_id(), mended, &old_address, &|_| None)?;
        if !is_edited && fixed.changes.is_empty() {
            fixed.bytes = self.bytes.into();
            return Ok((fixed, Vec::new()));
        }
        fixed.bytes = program.write(self.linking)?.into_bytes();
        // An edit may have made a jump that cannot be followed, or cut a sum in two.
        Disassembly::new(&fixed.bytes)?.movable()?;
        let growth = if is_edited { costs(self.bytes, &fixed.bytes)? } else { Vec::new() };
        Ok((fixed, growth))
    }

    /// Each long jump takes SGPRs that are free where its branch was.
    fn widen(&self, program: &mut Program, added: &mut Added, room: u8) -> Result<(), FixError> {
        let Some(encoder) = Encoder::new(program.subtarget()) else { return Ok(()) };
        let (taken, revives, routines) = (added.scalars, added.revives, self.routines);
        let mut choose = |section: SectionId, origin: u32, branch: &OwnedInstruction| {
            let number = routines.find(section, origin.into())?;
            let here = routines.free_at(number, origin.into()).ok().filter(|_| !revives);
            // A call has written its return address by the time of the jump.
            let link = branch.operand(OperandName::SDST).and_then(|it| it.register());
            let taken = taken | link.map_or(0, |it| scalars(it, encoder.subtarget()));
            let first =
                here.unwrap_or_else(|| routines.free_throughout(number)).for_a_jump(taken)?;
            added.usages[number].sgprs = added.usages[number].sgprs.max(first + 3);
            Some(first)
        };
        Ok(program.widen_through(&encoder, &mut choose, room).map(drop)?)
    }
}
