//! A program as source that a person can edit.
//!
//! Wherever there is a readable form and an exact one, the readable one is assembled first and used
//! only if it gives the same bytes: an instruction, a descriptor's directives, the metadata's YAML.

mod data;
mod descriptor;
mod instruction;
mod symbols;
mod yaml;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::Disassembly;
use crate::assemble::metadata::note_header;
use crate::assemble::{
    Contents, Item, ItemId, Label, Program, SectionFlags, SectionId, SectionKind,
};
use crate::{IsaName, Triple};
use descriptor::Blocks;
use instruction::Spelling;
use symbols::Symbols;

impl Disassembly {
    /// A whole source file, which the [`Assembler`](crate::assemble::Assembler) takes with no option.
    ///
    /// Unedited, it gives the same code, data, descriptors, metadata and symbols. A comment marks each
    /// [obstacle](Self::obstacles), and a check at the end refuses a change in its function's size.
    pub fn source(&self) -> String {
        let program = &self.program;
        let symbols = Symbols::new(program, &self.names);
        let blocks = Blocks::new(program, &symbols);
        let spelling = Spelling::new(program.subtarget(), blocks.first_wave_size());
        let mut printer = Printer {
            own: self,
            program,
            symbols,
            blocks,
            spelling,
            origins: BTreeMap::new(),
            out: String::new(),
        };
        // Writing to memory cannot fail.
        _ = printer.all();
        printer.out
    }
}

struct Printer<'a> {
    own: &'a Disassembly,
    program: &'a Program,
    symbols: Symbols<'a>,
    blocks: Blocks,
    spelling: Spelling,
    /// The pins that no `.org` has stated yet, by their second label and then their first.
    origins: BTreeMap<(Label, Label), i64>,
    out: String,
}

impl Printer<'_> {
    fn all(&mut self) -> fmt::Result {
        let program = self.program;
        if !self.own.dropped.is_empty() {
            writeln!(self.out, "; Left out: {}", self.own.dropped.join(", ").escape_debug())?;
        }
        let target = IsaName::new(Triple::AMDHSA, program.subtarget().target_id());
        target.iter().try_for_each(|target| writeln!(self.out, "\t.amdgcn_target \"{target}\""))?;
        let version = program.version().number();
        version
            .iter()
            .try_for_each(|it| writeln!(self.out, "\t.amdhsa_code_object_version {it}"))?;
        self.unplaced_symbols()?;
        self.origins
            .extend(program.pins().iter().map(|&(from, to, distance)| ((to, from), distance)));

        // A descriptor takes its binding from its kernel, so the code comes first.
        let mut sections = Vec::from_iter(
            program.sections().filter(|it| Some(it.0) != program.metadata_section()),
        );
        sections.sort_by_key(|it| !it.2.is_code());
        let mut names = BTreeSet::new();
        for (id, name, kind) in sections {
            // Source starts in a `.text` of the usual kind.
            let is_repeated = !names.insert(name) || name == ".text" && !kind.is_code();
            self.heading(name, kind, is_repeated.then_some(id.index()))?;
            self.section(id)?;
        }
        program.metadata().try_for_each(|note| self.metadata(note))?;
        self.checks()
    }

    fn heading(&mut self, name: &str, kind: SectionKind, number: Option<usize>) -> fmt::Result {
        const LETTERS: [(SectionFlags, char); 7] = [
            (SectionFlags::ALLOC, 'a'),
            (SectionFlags::WRITE, 'w'),
            (SectionFlags::EXECUTE, 'x'),
            (SectionFlags::MERGE, 'M'),
            (SectionFlags::STRINGS, 'S'),
            (SectionFlags::RETAIN, 'R'),
            (SectionFlags::EXCLUDE, 'e'),
        ];
        if (name, kind, number) == (".text", SectionKind::CODE, None) {
            return self.out.write_str("\n\t.text\n");
        }
        let flags =
            String::from_iter(LETTERS.iter().filter(|it| kind.flags.contains(it.0)).map(|it| it.1));
        let contents = match kind.contents {
            Contents::Bytes => "progbits",
            Contents::Zeros => "nobits",
            Contents::Notes => "note",
            Contents::InitArray => "init_array",
            Contents::FiniArray => "fini_array",
        };
        write!(self.out, "\n\t.section {},\"{flags}\",@{contents}", symbols::Quoted(name))?;
        if kind.flags.contains(SectionFlags::MERGE) {
            write!(self.out, ",{}", kind.entry_size)?;
        }
        number.iter().try_for_each(|number| write!(self.out, ",unique,{number}"))?;
        writeln!(self.out)
    }

    fn section(&mut self, id: SectionId) -> fmt::Result {
        let section = &self.program.sections[id.index()];
        let mut is_aligned = false;
        for (index, (item, &origin)) in section.items.iter().zip(&section.origins).enumerate() {
            if !matches!(item, Item::Label(_) | Item::Align { .. }) {
                let size = if let Item::Bytes(bytes) = *item {
                    self.program.bytes(bytes).map_or(1, <[u8]>::len)
                } else {
                    1
                };
                let own = (id, origin)..=(id, origin.saturating_add(size.max(1) as u32 - 1));
                for (_, kind) in self.own.obstructed.range(own).take(1) {
                    writeln!(self.out, "\t; Not followed: {kind}.")?;
                }
            }
            match *item {
                Item::Label(label) => self.label(label, is_aligned)?,
                Item::Bytes(bytes) => data::write(
                    &mut self.out,
                    self.program.bytes(bytes).unwrap_or_default(),
                    origin,
                )?,
                Item::Fill { count, size, pattern } => {
                    data::fill(&mut self.out, count, size, pattern)?
                }
                Item::Align { bytes, fill: None, .. } => {
                    writeln!(self.out, "\t.p2align {}", bytes.ilog2())?
                }
                Item::Align { bytes, fill: Some((_, word)), .. } => {
                    writeln!(self.out, "\t.p2alignl {}, {word:#x}", bytes.ilog2())?
                }
                Item::Value { size, value } => writeln!(
                    self.out,
                    "\t{} {}",
                    data::directive(size),
                    self.symbols.expression(value)
                )?,
                Item::Descriptor(ref descriptor, entry) => {
                    self.descriptor(ItemId::new(id, index), descriptor, entry)?
                }
                Item::Instruction(ref instruction) => self.instruction(instruction)?,
                Item::Branch(ref branch, label) => self.branch(branch, label)?,
                Item::Literal(ref literal) => self.literal(&literal.0, literal.1)?,
            }
            is_aligned =
                matches!(item, Item::Align { .. }) || is_aligned && matches!(item, Item::Label(_));
        }
        Ok(())
    }

    fn label(&mut self, label: Label, is_aligned: bool) -> fmt::Result {
        // `llvm-mc` takes no `.if` across an alignment, and `.org` refuses to go back.
        let first = self
            .origins
            .range((label, Label::FIRST)..)
            .next()
            .map(|(&ends, &distance)| (ends, distance));
        if let Some((ends, distance)) = first.filter(|&((to, _), distance)| {
            is_aligned && to == label && distance == super::units::PRELOADED_ENTRY as i64
        }) {
            self.origins.remove(&ends);
            writeln!(self.out, "\t.org {}+{distance}", self.symbols.name(ends.1))?;
        }
        self.blocks.wave_size_from(label).into_iter().for_each(|size| self.spelling.resize(size));
        self.define(label)
    }

    fn metadata(&mut self, note: &[u8]) -> fmt::Result {
        if let Some(text) = yaml::of(note) {
            return write!(
                self.out,
                "\n\t.amdgpu_metadata\n---\n{text}...\n\t.end_amdgpu_metadata\n"
            );
        }
        self.out.write_str("\n; No YAML gives this metadata byte for byte.")?;
        self.heading(".note", SectionKind::NOTE, None)?;
        data::write(&mut self.out, &[&note_header(note.len()), note].concat(), 0)?;
        self.out.write_str("\t.p2align 2\n")
    }

    /// Has the assembler refuse an edit that changes a distance which has no label.
    fn checks(&mut self) -> fmt::Result {
        let pins = self.origins.iter().map(|(&(to, from), &distance)| (from, to, distance));
        for (from, to, distance) in pins.chain(self.own.guards.iter().copied()) {
            let (from, to) = (self.symbols.name(from), self.symbols.name(to));
            writeln!(self.out, "\n\t.if {to}-{from} != {distance}")?;
            writeln!(
                self.out,
                "\t.error \"the code counts on this distance: mend its numbers, and then this check\"\n\t.endif"
            )?;
        }
        Ok(())
    }
}
