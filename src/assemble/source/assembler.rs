//! The assembler's options, and what it gives.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::error::{Fault, SourceErrors, fatal, fault};
use super::includes::Includes;
use super::lines::{Block, Lines, decode};
use super::map::{Place, SourceMap, SourcePlace};
use super::reader::{Leaving, Reader};
use super::scanner::Scanner;
use crate::abi::CodeObjectVersion;
use crate::assemble::{ItemId, Linking, Program, Written};
use crate::{Gpu, IsaName, Subtarget, TargetId, WaveSize, WorkgroupMode};

/// Reads source files in the language of `llvm-mc`, with its macros and expressions.
///
/// A file says what it is for: the processor with `.amdgcn_target`, and each kernel's wave size with
/// `.amdhsa_wavefront_size32`. The options are for what it leaves unsaid.
///
/// ```
/// use amdgpu_target::assemble::{Assembler, Linking};
///
/// let source = r#"
///     .amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
///     .globl clear
///     .p2align 8
/// clear:
///     .rept COUNT
///         v_mov_b32 v[\+], 0
///     .endr
///     s_endpgm
///
///     .rodata
///     .p2align 6
///     .amdhsa_kernel clear
///         .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
///         .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
///     .end_amdhsa_kernel
/// "#;
/// let assembly = Assembler::new().with_symbol("COUNT", 4).read("clear.s", source.as_bytes())?;
/// assert!(assembly.write(Linking::Linked)?.bytes().starts_with(b"\x7fELF"));
///
/// let errors = Assembler::new().read("clear.s", source.as_bytes()).unwrap_err();
/// assert_eq!(errors[0].to_string(), "clear.s:6:11: `COUNT` is not defined before this line");
/// # Ok::<(), amdgpu_target::assemble::SourceErrors>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Assembler {
    pub(super) target: Option<Subtarget>,
    wave_size: Option<WaveSize>,
    workgroup_mode: Option<WorkgroupMode>,
    pub(super) version: Option<CodeObjectVersion>,
    pub(super) symbols: Vec<(String, i64)>,
}

/// What one reading of a file takes for granted.
pub(super) struct Setting<'a> {
    pub(super) options: &'a Assembler,
    pub(super) includes: Option<&'a dyn Includes>,
    /// While it is `None`, the file is read only to find its `.amdgcn_target`.
    pub(super) target: Option<TargetId>,
    /// That of code which comes before any kernel of `wave_sizes`.
    wave_size: Option<WaveSize>,
    pub(super) wave_sizes: HashMap<String, WaveSize>,
}

impl Setting<'_> {
    pub(super) fn subtarget(&self) -> Subtarget {
        const ANY: Subtarget = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();

        let given = self.options.target;
        let named = given.filter(|it| Some(it.target_id()) == self.target);
        let plain = named.or(self.target.and_then(Subtarget::new)).unwrap_or(ANY);
        let size = self.wave_size.or(given.map(|it| it.wave_size()));
        let mode = self.options.workgroup_mode.or(given.map(|it| it.workgroup_mode()));
        let sized = size.and_then(|it| plain.with_wave_size(it)).unwrap_or(plain);
        mode.and_then(|it| sized.with_workgroup_mode(it)).unwrap_or(sized)
    }
}

impl Assembler {
    /// An assembler for files that name their target.
    pub fn new() -> Assembler {
        Assembler::default()
    }

    /// The target of a file that names none. A file that names another is refused.
    pub fn with_target(self, target: &Subtarget) -> Assembler {
        Assembler { target: Some(*target), ..self }
    }

    /// The wave size of functions, and of kernels that state none.
    pub fn with_wave_size(self, size: WaveSize) -> Assembler {
        Assembler { wave_size: Some(size), ..self }
    }

    /// The mode of kernels with no `.amdhsa_workgroup_processor_mode`, where the processor has it.
    pub fn with_workgroup_mode(self, mode: WorkgroupMode) -> Assembler {
        Assembler { workgroup_mode: Some(mode), ..self }
    }

    /// The version for a file with no `.amdhsa_code_object_version`, which is otherwise 6.
    pub fn with_version(self, version: CodeObjectVersion) -> Assembler {
        Assembler { version: Some(version), ..self }
    }

    /// Defines a symbol before the first line. The file may not define it again.
    pub fn with_symbol(mut self, name: impl Into<String>, value: i64) -> Assembler {
        self.symbols.push((name.into(), value));
        self
    }

    /// Reads a file that includes no other. Errors and places call it `name`.
    ///
    /// # Errors
    ///
    /// All that is wrong with the text. What depends on the layout shows in [`Assembly::write`].
    pub fn read<'a>(&self, name: &'a str, source: &'a [u8]) -> Result<Assembly<'a>, SourceErrors> {
        self.run(name, source, None)
    }

    /// The same for one that may use `.include` and `.incbin`.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_with<'a>(
        &self,
        name: &'a str,
        source: &'a [u8],
        includes: &dyn Includes,
    ) -> Result<Assembly<'a>, SourceErrors> {
        self.run(name, source, Some(includes))
    }

    pub(in crate::assemble) fn run<'a>(
        &self,
        name: &'a str,
        source: &'a [u8],
        includes: Option<&dyn Includes>,
    ) -> Result<Assembly<'a>, SourceErrors> {
        let text = decode(source).map_err(|fault| about_file(name, fault))?;
        let mut setting = Setting {
            options: self,
            includes,
            target: self.target.map(|it| it.target_id()).or_else(|| leading_target(&text)),
            wave_size: self.wave_size,
            wave_sizes: HashMap::new(),
        };
        // There are at most three readings: for the target, for the wave sizes, and the last.
        let mut may_retarget = true;
        loop {
            let mut reader = Reader::new(&setting, name, &text);
            if let Some(target) = setting.target {
                check(target, self.wave_size, &reader).map_err(|fault| about_file(name, fault))?;
            }
            reader.read(Block { text: &text, first_line: 1 });
            if let Some(named) = reader.named_target.filter(|&it| Some(it) != setting.target) {
                if !core::mem::take(&mut may_retarget) {
                    return Err(about_file(name, fatal!("the file names more than one target")));
                }
                setting.target = Some(named);
                continue;
            }
            if reader.leaving == Leaving::All {
                return Err(reader.errors);
            }
            if setting.target.is_none() {
                let lack = fatal!(
                    "the file has no `.amdgcn_target`: add one, or give the processor with --target"
                );
                return Err(about_file(name, lack));
            }
            let stated = reader.stated_wave_sizes();
            let is_other = |(_, size): &(_, _)| *size != setting.subtarget().wave_size();
            if setting.wave_sizes.is_empty() && stated.iter().any(is_other) {
                setting.wave_size = self.wave_size.or(Some(stated[0].1));
                setting.wave_sizes.extend(stated);
                continue;
            }
            reader.finish();
            let Reader { program, map, messages, errors, .. } = reader;
            if !errors.is_empty() {
                return Err(errors);
            }
            let map = map.with_main(name, text.clone());
            return Ok(Assembly { program, map, messages });
        }
    }
}

/// The target that the first statement names, as a compiler's does. It saves a reading.
fn leading_target(text: &str) -> Option<TargetId> {
    let mut lines = Lines::new(Block { text, first_line: 1 }).map(|(_, line)| Scanner::new(line));
    let mut first = lines.find(|line| !line.is_done())?;
    let name = (first.word() == ".amdgcn_target").then(|| first.raw_string().ok())??;
    IsaName::parse(name).ok().map(|it| it.target_id())
}

/// Whether code can be written for `target`, with the wave size that was asked for.
fn check(target: TargetId, wave_size: Option<WaveSize>, reader: &Reader) -> Result<(), Fault> {
    match wave_size {
        _ if reader.encoder.is_none() => Err(fatal!("the instructions of {target} are not known")),
        Some(size)
            if size != reader.subtarget.wave_size() && reader.setting.wave_sizes.is_empty() =>
        {
            Err(fatal!("{target} has no waves of {} lanes", size.lanes()))
        }
        _ => Ok(()),
    }
}

/// An error that no line is to blame for.
fn about_file(name: &str, fault: Fault) -> SourceErrors {
    let mut errors = SourceErrors::new();
    errors.add(&SourceMap::new(name, Cow::Borrowed("")), Place::START, "", fault);
    errors
}

/// A source file as a labelled program, with the line of each item.
#[derive(Clone, Debug)]
pub struct Assembly<'a> {
    program: Program,
    pub(super) map: SourceMap<'a>,
    messages: Vec<String>,
}

impl Assembly<'_> {
    /// The program.
    pub const fn program(&self) -> &Program {
        &self.program
    }

    /// The program alone, to edit or add to.
    pub fn into_program(self) -> Program {
        self.program
    }

    /// The line on which an item is written, and then each use of a macro, repeated block or
    /// `.include` that led there. The last is in the file that was read.
    pub fn places(&self, item: ItemId) -> impl Iterator<Item = SourcePlace<'_>> {
        let place = self.program.origin(item).and_then(|origin| self.map.place(origin));
        place.into_iter().flat_map(|place| self.map.chain(place))
    }

    /// What `.print` and `.warning` said, each as `FILE:LINE: TEXT`. At most 100 are kept.
    pub fn messages(&self) -> &[String] {
        &self.messages
    }

    /// Writes the code object.
    ///
    /// # Errors
    ///
    /// Those of [`Program::write`], each at its line.
    pub fn write(&self, linking: Linking) -> Result<Written, SourceErrors> {
        self.program.write(linking).map_err(|faults| {
            let mut errors = SourceErrors::new();
            for error in faults.iter() {
                match error.origin().and_then(|origin| self.map.place(origin)) {
                    Some(place) => errors.add_late(&self.map, place, fault!("{error}")),
                    None => errors.add(&self.map, Place::START, "", fault!("{error}")),
                }
            }
            errors
        })
    }
}
