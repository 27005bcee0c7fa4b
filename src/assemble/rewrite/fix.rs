//! `fix`: the waits and guards that a source file or a code object lacks, put in.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::error::FixError;
use super::finish::Original;
use super::routines::Routines;
use crate::analysis::Finding;
use crate::assemble::{Assembler, Disassembly, Includes, Linking, Mended, Reason};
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

/// What was put in at one place. Every address and line is one of the input. With the feature `serde`
/// it is serialised with the command line's keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Repair {
    /// The name of the kernel or function, or else of the section.
    pub function: String,
    /// The first fault that it ends. Its [`fix`](Finding::fix) is what was written.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub finding: Finding,
    /// `FILE:LINE` of the finding's instruction, where that is known.
    pub source: Option<String>,
    /// The same for its cause.
    pub cause_source: Option<String>,
    /// The instruction that it went before, after or in the place of. That is the finding's own,
    /// unless an earlier place was better.
    pub place: u64,
    /// `FILE:LINE` of that.
    pub place_source: Option<String>,
}

/// An error that has no cure, or code that was not checked. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leftover {
    /// The name of the kernel or function, or else of the section.
    pub function: String,
    /// `None` if it is about the whole function.
    pub finding: Option<Finding>,
    /// In source, `FILE:LINE` of the finding's instruction.
    pub source: Option<String>,
    /// Why it is left.
    pub reason: Reason,
}

impl fmt::Display for Leftover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.iter().try_for_each(|source| write!(f, "{source}: "))?;
        write!(f, "{}", self.function.escape_debug())?;
        if let Some(Finding { address, text, register, check, .. }) = &self.finding {
            write!(f, " at {address:#x}: {text}: ")?;
            register.iter().try_for_each(|register| write!(f, "{register}: "))?;
            f.write_str(check.description())?;
        }
        write!(f, "; {}", self.reason)
    }
}

impl Fixed {
    /// Yes if all of the result was checked, and otherwise not known. It is never no.
    pub const fn answer(&self) -> Answer {
        self.answer
    }

    /// One with no bytes yet. `old` gives the input's address for one of `mended`, and `line` its source.
    pub(super) fn new(
        target: TargetId,
        mended: Mended,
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
            place: old(it.address),
            place_source: line(it.address),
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
/// Source gains lines, as from [`Assembler::mend`]. A code object is [taken apart](Disassembly), mended
/// and written again. A branch that no longer reaches becomes a jump through SGPRs that are free there.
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
    Assembler::new().fix("<source>", input, None)
}

impl Assembler {
    /// [`fix`], with the options, the name and the included files that source may need. What starts as
    /// an ELF file does is a code object, and anything else source.
    ///
    /// # Errors
    ///
    /// As for [`fix`].
    pub fn fix(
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
        let result = includes
            .map_or_else(|| self.mend(name, input), |it| self.mend_with(name, input, it))?;
        let (assembly, mended) = (result.assembly(), result.mended.clone());
        let written = assembly.write(Linking::Linked)?;
        let line = |address| Some(assembly.places(written.item_at(address)?).next()?.to_string());
        let fixed =
            Fixed::new(assembly.program().subtarget().target_id(), mended, &|it| it, &line)?;
        Ok(Fixed { bytes: result.text, ..fixed })
    }
}

fn fix_code_object(bytes: &[u8]) -> Result<Fixed, FixError> {
    let Disassembly { program, routines, dropped, linking, .. } =
        Disassembly::new(bytes)?.movable()?;
    let original = Original { bytes, routines: &Routines::new(bytes, routines), linking };
    let (fixed, _) = original.finish(&program, None)?;
    Ok(Fixed { dropped: if fixed.bytes == bytes { Vec::new() } else { dropped }, ..fixed })
}
