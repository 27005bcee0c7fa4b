//! `assemble`: a source file to a code object.

use std::path::PathBuf;

use super::error::Result;
use super::file::File;
use super::sink::{Listener, Message};
use crate::abi::CodeObjectVersion;
use crate::assemble::{Assembler, Linking, SourceErrors};
use crate::object::CodeObject;
use crate::summary::{KernelSummary, Launch, MetadataField, Warning};
use crate::{Subtarget, WaveSize, WorkgroupMode};

/// What assembly needs from outside.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SourceOptions {
    /// The folders for `.include` and `.incbin`, besides a file's own.
    pub folders: Vec<PathBuf>,
    /// The symbols that are defined from the start.
    pub symbols: Vec<(String, i64)>,
    /// The processor, for a file with no `.amdgcn_target`. A file that names another is refused.
    pub target: Option<Subtarget>,
    /// The wave size of functions, and of kernels that state none.
    pub wave: Option<WaveSize>,
    /// Whether a workgroup stays on one compute unit, in kernels that state no mode.
    pub cu_mode: bool,
    /// The version for a file that states none.
    pub version: Option<CodeObjectVersion>,
}

impl SourceOptions {
    pub(super) fn assembler(&self) -> Assembler {
        let define = |it: Assembler, (name, value): &(_, _)| it.with_symbol(name, *value);
        let mut assembler = self.symbols.iter().fold(Assembler::new(), define);
        assembler = self.target.iter().fold(assembler, Assembler::with_target);
        assembler = self.wave.into_iter().fold(assembler, Assembler::with_wave_size);
        assembler = self.version.into_iter().fold(assembler, Assembler::with_version);
        if self.cu_mode { assembler.with_workgroup_mode(WorkgroupMode::Cu) } else { assembler }
    }
}

/// The code object that `source` gives, or else its errors. What it prints comes as notes.
///
/// # Errors
///
/// If the file cannot be read.
pub fn assemble(
    source: &File,
    options: &SourceOptions,
    linking: Linking,
    listener: &mut impl Listener,
) -> Result<Result<Vec<u8>, SourceErrors>> {
    let (name, text, assembler) = (source.name(), source.read_source()?, options.assembler());
    let assembly = match assembler.read_with(&name, &text, &source.includes(&options.folders)) {
        Ok(assembly) => assembly,
        Err(errors) => return Ok(Err(errors)),
    };
    assembly.messages().iter().try_for_each(|it| listener.tell(Message::note(it)))?;
    Ok(assembly.write(linking).map(|it| it.into_bytes()))
}

/// Notes what would keep a runtime from launching the kernels of `code_object`, which is linked and comes
/// from the source called `name`.
///
/// # Errors
///
/// If the listener fails.
pub fn note_launch_faults(
    name: &str,
    code_object: &[u8],
    listener: &mut impl Listener,
) -> Result<()> {
    let object = CodeObject::parse(code_object);
    let (mut notes, mut is_empty) = (Vec::new(), true);
    for kernel in object.iter().flat_map(|it| it.indexed_kernels()).flatten() {
        is_empty = false;
        let warnings = KernelSummary::new(&kernel, &Launch::default()).warnings.into_iter();
        let faults = warnings.filter_map(|warning| match warning {
            // A launch may add LDS, and takes the counts of registers from the descriptor.
            Warning::UndeclaredLds
            | Warning::StaleMetadata {
                field: MetadataField::Vgprs | MetadataField::Sgprs, ..
            } => None,
            Warning::NotExported => Some(format!("{warning}: put `.globl` before it")),
            _ => Some(warning.to_string()),
        });
        let unlisted = "no `.amdgpu_metadata` lists it, so HIP and OpenCL cannot launch it";
        let faults = faults.chain(kernel.metadata().is_none().then(|| unlisted.to_owned()));
        notes.extend(faults.map(|fault| format!("{name}: {}: {fault}", kernel.name())));
    }
    notes.extend(
        is_empty.then(|| format!("{name} has no kernel: each needs an `.amdhsa_kernel` block")),
    );
    Ok(notes.into_iter().try_for_each(|it| listener.tell(Message::note(it)))?)
}
