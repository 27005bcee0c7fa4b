//! What linked and relocatable files share: headers, tables of strings and symbols, and the file.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use object_writer::write::elf::{
    Encoder, FileHeader, FileHeaderLayout, ProgramHeader, Rel, SectionHeader, Sym,
};
use object_writer::{LittleEndian, elf};

use super::contents::Relocation;
use crate::abi::CodeObjectVersion;
use crate::assemble::error::{MAX_FILE_BYTES, MAX_SECTIONS, ProgramErrorKind};
use crate::assemble::program::{Contents, Program, SectionKind};
use crate::object::ElfFlags;

/// `ELFOSABI_AMDGPU_HSA`, from "ELF Code Object: Header" in `AMDGPUUsage`.
const HSA: elf::OsAbi = elf::OsAbi(64);

/// The section of the names of sections.
const NAMES: &str = ".shstrtab";

pub(super) fn encoder() -> Encoder<LittleEndian> {
    Encoder::new(LittleEndian, true, elf::EM_AMDGPU)
}

pub(super) fn file_header(
    program: &Program,
    kind: elf::FileType,
) -> Result<FileHeader, ProgramErrorKind> {
    let version = program.version();
    if !(CodeObjectVersion::V4..=CodeObjectVersion::V6).contains(&version) {
        return Err(ProgramErrorKind::Version(version));
    }
    let flags = ElfFlags::new(program.subtarget().target_id()).encode(version);
    Ok(FileHeader {
        os_abi: HSA,
        abi_version: version.elf_abi_version(),
        e_type: kind,
        e_machine: elf::EM_AMDGPU,
        e_entry: 0,
        e_flags: elf::FileFlags(flags.map_err(ProgramErrorKind::Flags)?),
    })
}

/// A section of the file. Its number is its place among the others, plus one.
#[derive(Debug)]
pub(super) struct Output<'a> {
    pub(super) name: Cow<'a, str>,
    /// An offset of 0 leaves it to [`file`] to choose one.
    pub(super) header: SectionHeader,
    pub(super) bytes: Vec<u8>,
}

impl<'a> Output<'a> {
    pub(super) fn new(
        name: impl Into<Cow<'a, str>>,
        header: SectionHeader,
        bytes: Vec<u8>,
    ) -> Self {
        let header = SectionHeader { sh_size: bytes.len() as u64, ..header };
        Output { name: name.into(), header, bytes }
    }

    /// An empty one.
    pub(super) fn of_kind(name: &'a str, kind: SectionKind) -> Self {
        let header = SectionHeader {
            sh_type: match kind.contents {
                Contents::Bytes => elf::SHT_PROGBITS,
                Contents::Zeros => elf::SHT_NOBITS,
                Contents::Notes => elf::SHT_NOTE,
                Contents::InitArray => elf::SHT_INIT_ARRAY,
                Contents::FiniArray => elf::SHT_FINI_ARRAY,
            },
            sh_flags: elf::SectionFlags(kind.flags.bits().into()),
            sh_entsize: kind.entry_size.into(),
            sh_addralign: 1,
            ..SectionHeader::default()
        };
        Output::new(name, header, Vec::new())
    }

    pub(super) fn has(&self, flag: elf::SectionFlags) -> bool {
        self.header.sh_flags.0 & flag.0 != 0
    }

    /// The bytes that it takes in the file.
    pub(super) fn stored_size(&self) -> u64 {
        if self.header.sh_type == elf::SHT_NOBITS { 0 } else { self.header.sh_size }
    }
}

/// A table of strings that has only the empty one, and room for `names`.
fn name_table<'a>(names: impl Iterator<Item = &'a str>) -> Vec<u8> {
    let mut table = Vec::with_capacity(1 + names.map(|name| name.len() + 1).sum::<usize>());
    table.push(0);
    table
}

/// Adds `name` to a table of strings, and gives its offset.
fn add_name(table: &mut Vec<u8>, name: &str) -> u32 {
    if name.is_empty() {
        return 0;
    }
    let offset = table.len() as u32;
    table.extend_from_slice(name.as_bytes());
    table.push(0);
    offset
}

/// The bytes of a table of `symbols` after the null one, and of the table of their names.
pub(super) fn symbol_table<'a>(
    symbols: impl ExactSizeIterator<Item = (&'a str, Sym)> + Clone,
) -> (Vec<u8>, Vec<u8>) {
    let mut table = Vec::with_capacity((symbols.len() + 1) * encoder().sym_size() as usize);
    let mut names = name_table(symbols.clone().map(|symbol| symbol.0));
    encoder().null_symbol(&mut table);
    for (name, symbol) in symbols {
        encoder().symbol(&mut table, &Sym { st_name: add_name(&mut names, name), ..symbol });
    }
    (table, names)
}

/// Adds `.symtab` and `.strtab`. The local `symbols` must come first.
pub(super) fn add_symbol_table(sections: &mut Vec<Output>, symbols: Vec<(&str, Sym)>) {
    let locals = symbols.partition_point(|it| it.1.st_info.st_bind() == elf::STB_LOCAL);
    let header = encoder().symtab_section_header(sections.len() as u32 + 2, locals as u32 + 1);
    let (table, names) = symbol_table(symbols.iter().cloned());
    sections.push(Output::new(".symtab", header, table));
    sections.push(Output::new(".strtab", encoder().strtab_section_header(), names));
}

pub(super) fn add_relocation(
    table: &mut Vec<u8>,
    offset: u64,
    relocation: Relocation,
    symbol: u32,
    addend: i64,
) {
    let r_type = elf::RelocationType(relocation as u32);
    let record = Rel { r_offset: offset, r_sym: symbol, r_type, r_addend: addend };
    encoder().relocation(table, true, &record);
}

/// The file. Sections that have an offset must come first, in the order of those.
pub(super) fn file(
    header: &FileHeader,
    segments: &[ProgramHeader],
    mut sections: Vec<Output>,
) -> Result<Vec<u8>, ProgramErrorKind> {
    let encoder = encoder();
    let mut names = name_table(sections.iter().map(|section| &*section.name).chain([NAMES]));
    for section in &mut sections {
        section.header.sh_name = add_name(&mut names, &section.name);
    }
    let sh_name = add_name(&mut names, NAMES);
    sections.push(Output::new(
        "",
        SectionHeader { sh_name, ..encoder.strtab_section_header() },
        names,
    ));
    if sections.len() > MAX_SECTIONS {
        return Err(ProgramErrorKind::TooManySections);
    }

    let mut end =
        encoder.file_header_size() + segments.len() as u64 * encoder.program_header_size();
    for section in &mut sections {
        if section.header.sh_offset == 0 {
            section.header.sh_offset = end.next_multiple_of(section.header.sh_addralign.max(1));
        }
        end = end.max(section.header.sh_offset + section.stored_size());
    }
    let layout = FileHeaderLayout {
        e_phoff: if segments.is_empty() { 0 } else { encoder.file_header_size() },
        segment_num: segments.len() as u32,
        e_shoff: end.next_multiple_of(encoder.address_size()),
        section_num: sections.len() as u32 + 1,
        shstrtab_index: sections.len() as u32,
    };
    let size = layout.e_shoff + u64::from(layout.section_num) * encoder.section_header_size();
    if size > MAX_FILE_BYTES {
        return Err(ProgramErrorKind::TooLarge);
    }

    let mut bytes = Vec::with_capacity(size as usize);
    encoder
        .file_header(&mut bytes, header, &layout)
        .map_err(|_| ProgramErrorKind::TooManySections)?;
    segments.iter().for_each(|segment| encoder.program_header(&mut bytes, segment));
    for section in sections.iter().filter(|section| !section.bytes.is_empty()) {
        bytes.resize(section.header.sh_offset as usize, 0);
        bytes.extend_from_slice(&section.bytes);
    }
    bytes.resize(layout.e_shoff as usize, 0);
    encoder.null_section_header(&mut bytes, &layout);
    sections.iter().for_each(|section| encoder.section_header(&mut bytes, &section.header));
    Ok(bytes)
}
