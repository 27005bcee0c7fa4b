//! A program from a JIT's kernels, functions and data.

mod describe;
mod finish;
mod kernel;
mod usage;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub use kernel::{KernelEntry, KernelSpec};
pub(super) use usage::Usage;

use super::error::{Faults, ProgramErrorKind, ProgramErrors};
use super::program::{
    Binding, Definition, Item, ItemId, Label, Program, SectionId, SectionKind, Symbol, SymbolKind,
    SymbolSize, Visibility, address_of,
};
use super::write::KERNEL_ALIGNMENT;
use crate::Subtarget;
use crate::abi::{CodeObjectVersion, KernelDescriptor};
use crate::isa::{Arg, Encoder};
use describe::Draft;

/// Makes a [`Program`] of kernels, functions and data, with all that a runtime needs of them.
///
/// Code goes to the kernel or function that was started last. A fault in it is kept for
/// [`finish`](Self::finish) to return.
///
/// ```
/// use amdgpu_target::abi::CodeObjectVersion;
/// use amdgpu_target::assemble::{Builder, KernelSpec, Linking};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx942 = Subtarget::new(Gpu::GFX942.into()).unwrap();
/// let mut builder = Builder::new(&gfx942, CodeObjectVersion::V5).unwrap();
/// builder.kernel(KernelSpec::new("number").with_buffer("out"))?;
/// builder.lines(
///     "s_load_dwordx2 s[4:5], s[0:1], 0
///      v_lshlrev_b32 v1, 2, v0
///      global_store_dword v1, v0, s[4:5]
///      s_endpgm",
/// );
/// let written = builder.clone().finish()?.write(Linking::Linked)?;
/// assert!(written.verify().answer().is_yes());
///
/// builder.lines("v_add_f32 v0, v1");
/// assert_eq!(builder.finish().unwrap_err()[0].origin(), Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Builder {
    program: Program,
    encoder: Encoder,
    text: SectionId,
    routines: Vec<Routine>,
    origin: u32,
    faults: Faults,
}

/// A kernel or a function.
#[derive(Clone, Debug)]
struct Routine {
    name: String,
    start: Label,
    end: Label,
    origin: u32,
    kernel: Option<Draft>,
}

impl Builder {
    /// Starts a code object of `version`. `None` if the processor's instructions are not known.
    pub fn new(subtarget: &Subtarget, version: CodeObjectVersion) -> Option<Builder> {
        let mut program = Program::new(subtarget);
        program.set_version(version);
        let text = program.section(".text", SectionKind::CODE);
        let encoder = Encoder::new(subtarget)?;
        Some(Builder {
            program,
            encoder,
            text,
            routines: Vec::new(),
            origin: 0,
            faults: Faults::default(),
        })
    }

    /// The encoder of its instructions.
    pub const fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    /// The origin that the next step will have. It counts the steps so far: each kernel, function,
    /// instruction, line, label placed, address and piece of data.
    pub const fn origin(&self) -> u32 {
        self.origin
    }

    /// Makes a label, to be given to [`place`](Self::place) or [`function`](Self::function) once.
    pub const fn label(&mut self) -> Label {
        self.program.label()
    }

    /// Starts a kernel, which the code object exports.
    ///
    /// # Errors
    ///
    /// Its arguments or its descriptor are refused. No kernel is started then.
    pub fn kernel(&mut self, kernel: KernelSpec) -> Result<KernelEntry, ProgramErrors> {
        let (name, constants) =
            (kernel.name.clone(), self.section(".rodata", SectionKind::READ_ONLY));
        // The descriptor follows an alignment and a label.
        let item = ItemId::new(constants, self.program.items(constants).len() + 2);
        let draft = Draft::new(kernel, &self.program, item)?;
        let (label, own) = (self.label(), self.label());
        let entry = KernelEntry { label, descriptor: draft.least, segment: draft.segment.clone() };

        let size = KernelDescriptor::SIZE as u32;
        for item in [Item::align(size), Item::Label(own), Item::descriptor(draft.least, label)] {
            self.program.push(constants, item, self.origin);
        }
        self.start_routine(&name, label, Some(draft));
        self.export(format!("{name}.kd"), own, SymbolKind::Object, SymbolSize::Bytes(size.into()));
        Ok(entry)
    }

    /// Starts a function, which the code object exports, and places `label` there.
    pub fn function(&mut self, name: &str, label: Label) {
        self.start_routine(name, label, None);
    }

    /// Adds an instruction, or any other item.
    #[inline]
    pub fn push(&mut self, item: impl Into<Item>) {
        self.step([item.into()]);
    }

    /// Adds an instruction for each line of `text` that is not empty or a comment. Each is what
    /// [`Encoder::parse`] takes.
    pub fn lines(&mut self, text: &str) {
        for line in text.lines().map(str::trim_ascii) {
            if !(line.is_empty() || line.starts_with(';') || line.starts_with("//")) {
                let instruction = self.encoder.parse(line).map_err(ProgramErrorKind::Encode);
                let instruction = self.faults.take(instruction, self.origin);
                self.step(instruction.map(Item::Instruction));
            }
        }
    }

    /// Places `label` before the next instruction.
    pub fn place(&mut self, label: Label) {
        self.push(Item::Label(label));
    }

    /// Adds a branch such as `s_cbranch_scc1`. For `s_call_b64`, push an [`Item::Branch`].
    pub fn branch(&mut self, mnemonic: &str, label: Label) {
        let branch = self.encoder.form(mnemonic).and_then(|form| form.encode(&[Arg::LATER]));
        let branch = self.faults.take(branch.map_err(ProgramErrorKind::Encode), self.origin);
        self.step(branch.map(|branch| Item::Branch(branch, label)));
    }

    /// Adds the instructions that put the address of `label`, which is code or data, in the SGPR
    /// `first_sgpr` and the next. They overwrite SCC.
    pub fn address(&mut self, first_sgpr: u16, label: Label) {
        let here = self.label();
        let items =
            address_of(&self.encoder, first_sgpr, label, here).map_err(ProgramErrorKind::Encode);
        let items = self.faults.take(items, self.origin);
        self.step(items.unwrap_or_default());
    }

    /// Adds data that is only read, and exports it. `align` must be a power of two.
    pub fn constant(&mut self, name: &str, bytes: &[u8], align: u32) -> Label {
        let (section, label) =
            self.object(name, (".rodata", SectionKind::READ_ONLY), bytes.len() as u64, align);
        self.program.push_bytes(section, bytes, self.origin - 1);
        label
    }

    /// Adds a variable that starts as `bytes`, and exports it.
    pub fn variable(&mut self, name: &str, bytes: &[u8], align: u32) -> Label {
        let (section, label) =
            self.object(name, (".data", SectionKind::DATA), bytes.len() as u64, align);
        self.program.push_bytes(section, bytes, self.origin - 1);
        label
    }

    /// Adds a variable that starts as `size` zeros, which take no room in the file, and exports it.
    pub fn zeroed(&mut self, name: &str, size: u64, align: u32) -> Label {
        let (section, label) = self.object(name, (".bss", SectionKind::ZEROED), size, align);
        self.program.push(
            section,
            Item::Fill { count: size, size: 1, pattern: 0 },
            self.origin - 1,
        );
        label
    }

    /// Takes the step of a piece of data, but for its bytes.
    fn object(
        &mut self,
        name: &str,
        (section, kind): (&str, SectionKind),
        size: u64,
        align: u32,
    ) -> (SectionId, Label) {
        let (section, label) = (self.section(section, kind), self.label());
        self.program.push(section, Item::align(align), self.origin);
        self.program.push(section, Item::Label(label), self.origin);
        self.export(name.into(), label, SymbolKind::Object, SymbolSize::Bytes(size));
        self.origin = self.origin.saturating_add(1);
        (section, label)
    }

    fn section(&mut self, name: &str, kind: SectionKind) -> SectionId {
        let known = self.program.sections().find(|section| section.1 == name);
        known.map(|section| section.0).unwrap_or_else(|| self.program.section(name, kind))
    }

    fn export(&mut self, name: String, label: Label, kind: SymbolKind, size: SymbolSize) {
        let (binding, visibility) = (Binding::Global, Visibility::Protected);
        let definition = Definition::At(label, 0);
        self.program.symbol(Symbol { name, definition, binding, visibility, kind, size });
    }

    fn start_routine(&mut self, name: &str, start: Label, kernel: Option<Draft>) {
        self.end_routine();
        let (end, align) = (self.label(), if kernel.is_some() { KERNEL_ALIGNMENT } else { 4 });
        // The symbol has a label of its own, so that a branch to the start needs no relocation.
        let named = self.label();
        self.export(name.into(), named, SymbolKind::Function, SymbolSize::To(end));
        self.routines.push(Routine { name: name.into(), start, end, origin: self.origin, kernel });
        self.step([Item::align(align), Item::Label(named), Item::Label(start)]);
    }

    fn end_routine(&mut self) {
        if let Some(routine) = self.routines.last() {
            self.add(Item::Label(routine.end));
        }
    }

    /// Adds `items` to the code, as one step.
    #[inline]
    fn step(&mut self, items: impl IntoIterator<Item = Item>) {
        if self.routines.is_empty() {
            self.faults.add(ProgramErrorKind::OutsideFunction, self.origin);
        }
        items.into_iter().for_each(|item| self.add(item));
        self.origin = self.origin.saturating_add(1);
    }

    #[inline]
    fn add(&mut self, item: Item) {
        self.program.push(self.text, item, self.origin);
    }
}
