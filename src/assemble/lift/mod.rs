//! From a code object back to a labelled program, and on to source.
//!
//! Linking has turned each label into a number. Most can be found again: a branch states its target,
//! a relocation its symbol, a descriptor its entry, and code that reaches further adds a constant to
//! `s_getpc_b64`. What is left over is an [`Obstacle`], and code that has one is not moved.

mod code;
mod distances;
mod draft;
mod emit;
mod error;
mod file;
mod pointers;
mod print;
mod tables;
mod units;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

pub(super) use error::list;
pub use error::{DisassemblyError, Obstacle, ObstacleKind};
pub(super) use units::Routine;

use super::{Item, Label, Linking, Program, SectionId};
use draft::Draft;
use file::File;

/// A code object as a labelled program, from which it can be written again.
///
/// ```
/// use amdgpu_target::assemble::{Assembler, Disassembly, Linking};
///
/// # let bytes = &std::fs::read("tests/object/files/launch.hsaco")?;
/// let source = Disassembly::new(bytes)?.source();
/// assert!(source.contains(".amdhsa_kernel") && source.contains(".amdgpu_metadata"));
///
/// let again = Assembler::new().read("launch.s", source.as_bytes())?.write(Linking::Linked)?;
/// assert_eq!(Disassembly::new(again.bytes())?.source(), source);
///
/// # let old = &std::fs::read("tests/object/files/v2.hsaco")?;
/// assert!(Disassembly::new(old).unwrap_err().to_string().ends_with("only 4, 5 and 6 can"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Disassembly {
    pub(super) program: Program,
    /// What source calls each label.
    names: Vec<String>,
    obstacles: Vec<Obstacle>,
    /// The same by section and origin.
    obstructed: BTreeMap<(SectionId, u32), ObstacleKind>,
    /// Distances that source must check, though the program need not.
    guards: Vec<(Label, Label, i64)>,
    /// Sections to align, each with the alignment and how far past that it started.
    steadying: Vec<(SectionId, u32, u64)>,
    pub(super) dropped: Vec<String>,
    pub(super) linking: Linking,
    pub(super) routines: Vec<Routine>,
}

impl Disassembly {
    /// Takes apart a code object of version 4, 5 or 6, linked or relocatable.
    ///
    /// # Errors
    ///
    /// It is damaged, or has a section, symbol or relocation that could not be written again.
    pub fn new(code_object: &[u8]) -> Result<Disassembly, DisassemblyError> {
        let file = File::read(code_object)?;
        let kernels = file.kernels();
        let units = file.units(&kernels);
        let mut draft = Draft::new(&file, &units);
        draft.add_code()?;
        draft.add_data(&kernels)?;
        let obstacles = draft.obstacles();
        let ids = draft.emit()?;

        let Draft { program, names, guards, leads, obstacles: places, .. } = draft;
        let mut obstructed = BTreeMap::new();
        obstructed.extend(
            places
                .into_iter()
                .filter_map(|(it, kind)| Some(((ids[it.section]?, file.address(it) as u32), kind))),
        );
        let routines = file.routines(&units, &kernels, &leads, &ids);
        let runs = file.runs_of_data().map(|(it, align)| {
            Some((ids[it]?, align, file.sections[it].address % u64::from(align)))
        });
        let steadying = runs.flatten().collect();
        let linking = if file.is_linked { Linking::Linked } else { Linking::Relocatable };
        Ok(Disassembly {
            program,
            names,
            obstacles,
            obstructed,
            guards,
            steadying,
            routines,
            linking,
            dropped: file.dropped,
        })
    }

    /// The places that might no longer be right if code moved, in the file's order.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// The names of the sections that are left out, such as those for a debugger.
    pub fn dropped(&self) -> &[String] {
        &self.dropped
    }

    /// The program, to [edit](Program::apply). The origin of each item is its address in the file.
    ///
    /// # Errors
    ///
    /// There are [obstacles](Self::obstacles).
    pub fn into_program(self) -> Result<Program, DisassemblyError> {
        self.movable().map(|it| it.program)
    }

    /// A pointer may lie just outside its array, in the section beside that, as for `table[i - 1]`. So the
    /// gaps between such sections are made to stay as they are.
    pub(super) fn movable(mut self) -> Result<Disassembly, DisassemblyError> {
        if !self.obstacles.is_empty() {
            return Err(DisassemblyError::Obstacles(self.obstacles));
        }
        for &(id, align, count) in &self.steadying {
            let section = &mut self.program.sections[id.index()];
            section
                .items
                .splice(..0, [Item::align(align), Item::Fill { count, size: 1, pattern: 0 }]);
            section.origins.splice(..0, [0; 2]);
        }
        Ok(self)
    }
}
