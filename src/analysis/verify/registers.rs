//! The rule `registers`: code that names more registers than its descriptor allocates.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use super::check::Check;
use super::class::Class;
use super::finding::Finding;
use super::fix::Fix;
use super::place::Place;
use super::program::{Program, Touch};
use crate::abi::KernelDescriptor;
use crate::isa::Register;
use crate::{RegisterFile, Subtarget};

const FILES: [RegisterFile; 3] = [RegisterFile::Sgpr, RegisterFile::Vgpr, RegisterFile::Agpr];

/// `.amdhsa_accum_offset` is a multiple of this.
const ACCUM_STEP: u16 = 4;

/// One past the highest register that some code names, for each of [`FILES`].
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Named([u16; FILES.len()]);

impl Named {
    pub(crate) fn and(self, other: Named) -> Named {
        Named(core::array::from_fn(|file| self.0[file].max(other.0[file])))
    }
}

pub(super) fn named(program: &Program) -> Named {
    // Places are compared in every file, so that the loop has no test of which it is.
    let mut ends = [0; 8];
    for touch in program.all_touches() {
        let end = &mut ends[touch.register.file() as usize];
        *end = touch.place.end().max(*end);
    }
    Named(FILES.map(|file| Place::registers_before(file, ends[file as usize])))
}

/// One past the highest register that `touch` names, and its file's place in [`FILES`].
#[inline]
fn end_of(touch: &Touch) -> Option<(usize, u16)> {
    let file = FILES.iter().position(|&file| file == touch.register.file())?;
    Some((file, touch.register.index()? + u16::from(touch.register.dwords())))
}

/// Gives a finding for each file of which too much is named, at the highest register.
/// `named_from` gives what another function names, with those that it calls.
pub(super) fn find(
    program: &Program,
    descriptor: &KernelDescriptor,
    named_from: &dyn Fn(u64) -> Named,
    findings: &mut Vec<Finding>,
) {
    let (subtarget, code) = (program.subtarget(), program.flow.instructions());
    let (total, split) = (descriptor.vgprs(subtarget), descriptor.accum_offset(subtarget));
    // With `s_alloc_vgpr` the descriptor gives only the first block.
    let vgprs = if program.classes.contains(Class::ALLOCATES) { u16::MAX } else { total };
    let allocated = [
        descriptor.sgprs(subtarget).unwrap_or(u16::MAX),
        vgprs.min(split.unwrap_or(u16::MAX)),
        total.saturating_sub(split.unwrap_or(0)),
    ];
    // A call counts as naming what its callee does.
    let (mut callees, mut calls) = (BTreeMap::new(), BTreeMap::<usize, Named>::new());
    for block in program.flow.blocks().iter().filter(|it| it.is_reachable()) {
        for address in block.destinations() {
            let own = calls.entry(block.instructions().end - 1).or_default();
            *own = own.and(*callees.entry(address).or_insert_with(|| named_from(address)));
        }
    }
    let Named(named) = callees.into_values().fold(named(program), Named::and);

    for file in (0..FILES.len()).filter(|&file| named[file] > allocated[file]) {
        let reaches = |index: usize, least: u16| {
            program.touches(index).iter().filter_map(end_of).any(|it| it.0 == file && it.1 >= least)
                || calls.get(&index).is_some_and(|it| it.0[file] >= least)
        };
        let Some(first) = (0..code.len()).find(|&index| reaches(index, named[file])) else {
            continue;
        };
        let others =
            (0..code.len()).filter(|&index| index != first && reaches(index, allocated[file] + 1));
        // The two files are one, so a VGPR may lie in the part that no AGPR is taken from.
        let is_spare = FILES[file] == RegisterFile::Vgpr && named[file] <= vgprs && named[2] == 0;
        let check = if is_spare { Check::PastAccumOffset } else { Check::Unallocated };
        findings.push(Finding {
            register: Register::new(FILES[file], named[file] - 1, 1),
            fix: Some(fix(FILES[file], named, descriptor, subtarget)),
            repeats: others.map(|index| code[index].address()).collect(),
            ..Finding::at(check, &code[first])
        });
    }
}

fn fix(
    file: RegisterFile,
    [sgprs, vgprs, agprs]: [u16; 3],
    descriptor: &KernelDescriptor,
    subtarget: &Subtarget,
) -> Fix {
    Fix::directive(match descriptor.accum_offset(subtarget) {
        _ if file == RegisterFile::Sgpr => format!(".amdhsa_next_free_sgpr {sgprs}"),
        None => format!(".amdhsa_next_free_vgpr {}", vgprs.max(agprs)),
        Some(split) if vgprs <= split => {
            format!(".amdhsa_next_free_vgpr {}", vgprs.max(split + agprs))
        }
        Some(_) => {
            let split = vgprs.next_multiple_of(ACCUM_STEP);
            format!(".amdhsa_next_free_vgpr {}\n.amdhsa_accum_offset {split}", split + agprs)
        }
    })
}
