//! `fix`: the waits and guards that a source file or a code object lacks, put in.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::FixError;
use super::finish::Original;
use super::routines::Routines;
use crate::analysis::Finding;
use crate::assemble::mend::Version;
use crate::assemble::{Assembler, Disassembly, Includes, Leftover, Linking, Repair, Repairs};
use crate::object::{CodeObject, ObjectErrorKind, bundles};
use crate::{Answer, TargetId};

/// A source file or a code object in which the verifier finds no error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixed {
    /// Source for source, and a code object for a code object. With no change it is the input itself.
    pub bytes: Vec<u8>,
    /// What it is for.
    pub target: TargetId,
    /// What was put in, in the order of the code.
    pub changes: Vec<Repair>,
    /// The code that could not be checked, where waits may still be missing.
    pub unchecked: Vec<Leftover>,
    /// The names of the input's sections that are left out, such as those for a debugger.
    pub dropped: Vec<String>,
    answer: Answer,
}

impl Fixed {
    /// Yes if all of the result was checked, and otherwise not known. It is never no.
    pub const fn answer(&self) -> Answer {
        self.answer
    }

    /// One with no bytes yet. `old` gives the input's address for one of `mended`, and `line` its source.
    pub(super) fn new(
        target: TargetId,
        mended: Repairs,
        old: &dyn Fn(u64) -> u64,
        line: &dyn Fn(u64) -> Option<String>,
    ) -> Result<Fixed, FixError> {
        let moved = |mut finding: Finding| {
            let branches = finding.branches.iter_mut().map(|it| &mut it.address);
            let others =
                finding.cause.iter_mut().chain(&mut finding.repeats).chain([&mut finding.address]);
            branches.chain(others).for_each(|address| *address = old(*address));
            finding
        };
        let answer = mended.answer();
        let mut left = Vec::from_iter(mended.left.into_iter().map(|it| Leftover {
            function: it.function,
            source: it.finding.as_ref().and_then(|it| line(it.address)),
            finding: it.finding.map(moved),
            origin: None,
            reason: it.reason,
        }));
        if answer == Answer::No {
            left.retain(|it| it.finding.as_ref().is_some_and(Finding::is_error));
            return Err(FixError::Remaining(left));
        }
        let changes = mended.changes.into_iter().map(|it| Repair {
            function: it.function,
            source: line(it.finding.address),
            cause_source: it.finding.cause.and_then(line),
            finding: moved(it.finding),
            place: old(it.place),
            place_source: line(it.place),
            origin: None,
        });
        Ok(Fixed {
            bytes: Vec::new(),
            target,
            changes: changes.collect(),
            unchecked: left,
            dropped: Vec::new(),
            answer,
        })
    }
}

/// Puts in the waits and guards that a source file or a code object lacks, and checks the result.
///
/// Source gains lines, and keeps its comments, layout and line ends. A code object is
/// [taken apart](Disassembly), fixed and written again. A branch that no longer reaches becomes a jump through SGPRs that are free there.
///
/// ```
/// use amdgpu_target::assemble::{FixError, fix};
///
/// # let code_object = &std::fs::read("tests/object/files/lines.o")?;
/// let fixed = fix(code_object)?;
/// assert!(fixed.answer().is_yes());
/// assert_eq!(fixed.changes[0].finding.fix.as_ref().unwrap().to_string(), "s_waitcnt lgkmcnt(0)");
/// assert_eq!(fix(&fixed.bytes)?.bytes, fixed.bytes);
///
/// assert!(matches!(fix(b"s_endpgm"), Err(FixError::Source(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The input cannot be read, a code object has an [obstacle](crate::assemble::Obstacle), or an error
/// would remain.
pub fn fix(input: &[u8]) -> Result<Fixed, FixError> {
    Assembler::new().fix("<source>", input)
}

impl Assembler {
    /// [`fix`], with the options and the name that source may need. What starts as an ELF file does
    /// is a code object, and anything else source.
    ///
    /// ```
    /// use amdgpu_target::assemble::Assembler;
    ///
    /// let source = "
    ///     .amdgcn_target \"amdgcn-amd-amdhsa--gfx1030\"
    ///     ds_read_b32 v1, v0
    ///     v_add_f32 v1, v1, v1 ; twice
    ///     s_endpgm";
    /// let fixed = Assembler::new().fix("twice.s", source.as_bytes())?;
    /// assert!(fixed.answer().is_yes());
    /// let expected = source.replace("    v_add", "    s_waitcnt lgkmcnt(0)\n    v_add");
    /// assert_eq!(fixed.bytes, expected.as_bytes());
    /// # Ok::<(), amdgpu_target::assemble::FixError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`fix`].
    pub fn fix(&self, name: &str, input: &[u8]) -> Result<Fixed, FixError> {
        self.fix_either(name, input, None)
    }

    /// The same for source that may use `.include` and `.incbin`. No included file is changed.
    ///
    /// # Errors
    ///
    /// As for [`fix`].
    pub fn fix_with(
        &self,
        name: &str,
        input: &[u8],
        includes: &dyn Includes,
    ) -> Result<Fixed, FixError> {
        self.fix_either(name, input, Some(includes))
    }

    fn fix_either(
        &self,
        name: &str,
        input: &[u8],
        includes: Option<&dyn Includes>,
    ) -> Result<Fixed, FixError> {
        match (input.starts_with(&elf::abi::ELFMAGIC), CodeObject::parse(input)) {
            (true, Err(error)) if error.kind() == ObjectErrorKind::Foreign => {
                return Err(FixError::Container);
            }
            (true, _) => return fix_code_object(input),
            (false, _) if matches!(bundles(input).next(), Some(Ok(_))) => {
                return Err(FixError::Container);
            }
            (false, _) => {}
        }
        let assembly = self.run(name, input, includes)?;
        let linked = Version::new(assembly.program(), assembly.write(Linking::Linked)?, &[]);
        let (bytes, mended) = self.mend(name, input, includes, (&assembly, &linked))?;
        let line = |at| Some(assembly.places(linked.written.item_at(at)?).next()?.to_string());
        let fixed =
            Fixed::new(assembly.program().subtarget().target_id(), mended, &|it| it, &line)?;
        Ok(Fixed { bytes, ..fixed })
    }
}

fn fix_code_object(bytes: &[u8]) -> Result<Fixed, FixError> {
    let Disassembly { program, routines, dropped, linking, .. } =
        Disassembly::new(bytes)?.movable()?;
    let original = Original { bytes, routines: &Routines::new(bytes, routines), linking };
    let (fixed, _) = original.finish(&program, None)?;
    Ok(Fixed { dropped: if fixed.bytes == bytes { Vec::new() } else { dropped }, ..fixed })
}
