//! An ELF file's header and sections, for hosts and code objects alike. The `elf` crate knows the
//! records; this adds bounds whose errors say where.

use elf::abi;
use elf::endian::{AnyEndian, EndianParse};
use elf::file::{Class, FileHeader, parse_ident};
use elf::parse::ParseAt;
use elf::section::SectionHeader;
use elf::segment::ProgramHeader;

use crate::object::error::{ObjectErrorKind, Part};
use crate::object::span::{Result, Span};

pub(in crate::object) const MAGIC: &[u8] = &abi::ELFMAGIC;
const ELFOSABI_AMDGPU_HSA: u8 = 64;

/// It is copied with every table of its file, so it keeps only those fields of the header that are asked often.
#[derive(Clone, Copy, Debug)]
pub(in crate::object) struct Elf<'a> {
    pub(in crate::object) file: Span<'a>,
    order: AnyEndian,
    pub(in crate::object) class: Class,
    pub(in crate::object) is_linked: bool,
    pub(in crate::object) is_for_hsa: bool,
}

/// The header of `file`.
#[inline(never)]
fn header(file: Span<'_>) -> Result<FileHeader<AnyEndian>> {
    let start = file.named(Part::ElfHeader);
    let mut rest = start;
    let ident = parse_ident(rest.array::<{ abi::EI_NIDENT }>()?).or(Err(start.malformed()))?;
    FileHeader::parse_tail(ident, rest.bytes).or(Err(start.cut_short()))
}

impl<'a> Elf<'a> {
    /// Reads the header alone.
    pub(in crate::object) fn parse(file: Span<'a>) -> Result<Elf<'a>> {
        let FileHeader { endianness: order, class, e_type, osabi, .. } = header(file)?;
        let (is_linked, is_for_hsa) = (e_type == abi::ET_DYN, osabi == ELFOSABI_AMDGPU_HSA);
        Ok(Elf { file, order, class, is_linked, is_for_hsa })
    }

    pub(in crate::object) fn header(&self) -> Result<FileHeader<AnyEndian>> {
        header(self.file)
    }

    pub(in crate::object) fn is_for_amdgpu(&self) -> bool {
        self.order == AnyEndian::Little
            && self.header().is_ok_and(|it| it.e_machine == abi::EM_AMDGPU)
    }

    pub(in crate::object) fn size_of<T: ParseAt>(&self) -> u64 {
        T::size_for(self.class) as u64
    }

    /// Row `index` of a table of `T`.
    pub(in crate::object) fn row<T: ParseAt>(&self, table: Span<'a>, index: u32) -> Result<T> {
        let row = table.after(u64::from(index).saturating_mul(self.size_of::<T>()));
        T::parse_at(self.order, self.class, &mut 0, row.bytes).or(Err(row.cut_short()))
    }

    pub(in crate::object) fn sections(self) -> Result<Sections<'a>> {
        let FileHeader { e_shoff, e_shnum, e_shentsize, .. } = self.header()?;
        let mut rest = self.file.after(e_shoff).named(Part::SectionTable);
        let size = self.size_of::<SectionHeader>();
        let count = match e_shnum {
            _ if e_shoff == 0 => 0,
            _ if u64::from(e_shentsize) != size => return Err(rest.malformed()),
            // A count too large for the header is kept in the first row.
            0 => u32::try_from(self.row::<SectionHeader>(rest, 0)?.sh_size).unwrap_or(u32::MAX),
            count => count.into(),
        };
        let table = rest.take(size.saturating_mul(count.into()))?;
        Ok(Sections { elf: self, table, count, are_segments: false })
    }

    /// The program headers, each read as a section.
    #[inline(always)]
    pub(in crate::object) fn segments(self) -> Result<Sections<'a>> {
        let FileHeader { e_phoff, e_phnum: count, e_phentsize, .. } = self.header()?;
        let mut rest = self.file.after(e_phoff).named(Part::SegmentTable);
        let size = self.size_of::<ProgramHeader>();
        if count > 0 && u64::from(e_phentsize) != size {
            return Err(rest.malformed());
        }
        let table = rest.take(size.saturating_mul(count.into()))?;
        Ok(Sections { elf: self, table, count: count.into(), are_segments: true })
    }

    /// The sections or, if the file was stripped of their table, its segments in their place.
    pub(in crate::object) fn sections_or_segments(self) -> Result<Sections<'a>> {
        let sections = self.sections()?;
        if sections.count == 0 { self.segments() } else { Ok(sections) }
    }
}

/// A section table that lies wholly inside its file.
#[derive(Clone, Copy, Debug)]
pub(in crate::object) struct Sections<'a> {
    pub(in crate::object) elf: Elf<'a>,
    pub(in crate::object) table: Span<'a>,
    pub(in crate::object) count: u32,
    /// Whether the rows are program headers.
    pub(in crate::object) are_segments: bool,
}

impl<'a> Sections<'a> {
    pub(in crate::object) fn get(&self, index: u32) -> Result<SectionHeader> {
        let row = match self.are_segments {
            true => self.program_header(index).map(as_section),
            false => self.elf.row(self.table, index),
        };
        row.or(Err(self.table.malformed()))
    }

    /// A row of a table that [`are_segments`](Self::are_segments).
    pub(in crate::object) fn program_header(&self, index: u32) -> Result<ProgramHeader> {
        self.elf.row(self.table, index)
    }

    /// Each row, with its number.
    pub(in crate::object) fn rows(&self) -> impl Iterator<Item = (u32, SectionHeader)> {
        (0..self.count).map_while(|index| Some((index, self.get(index).ok()?)))
    }

    /// The row whose contents a linked file loads at `address`.
    pub(in crate::object) fn holding(&self, address: u64) -> Option<u32> {
        let holds = |(_, section): &(u32, SectionHeader)| {
            let start = address.checked_sub(section.sh_addr);
            section.sh_type == abi::SHT_PROGBITS
                && section.sh_flags & u64::from(abi::SHF_ALLOC) != 0
                && start.is_some_and(|start| start < section.sh_size)
        };
        self.rows().find(holds).map(|(index, _)| index)
    }

    /// The contents of row `index` from `address` on.
    pub(in crate::object) fn bytes_from(&self, index: u32, address: u64) -> Option<Span<'a>> {
        let section = self.get(index).ok()?;
        let start = address.checked_sub(section.sh_addr).filter(|&at| at <= section.sh_size)?;
        Some(self.data(&section).ok()?.after(start))
    }

    /// How far from the file's start the table itself ends.
    pub(in crate::object) fn table_end(&self) -> u64 {
        self.table.distance_from(self.elf.file).saturating_add(self.table.len())
    }

    /// Whether the rows for code are there without their bytes, as `--only-keep-debug` leaves them.
    pub(in crate::object) fn lack_code(&self) -> bool {
        self.of_type(0, |kind| kind == abi::SHT_NOBITS)
            .any(|(_, it)| it.sh_size > 0 && is_code(&it))
    }

    /// An error if they [`lack_code`](Self::lack_code).
    pub(in crate::object) fn require_code(&self) -> Result<()> {
        let error = self.elf.file.named(Part::CodeObject).error(ObjectErrorKind::CodeElsewhere);
        if self.lack_code() { Err(error) } else { Ok(()) }
    }

    /// The first section of type `kind` from row `from` on, and its row.
    pub(in crate::object) fn find(&self, kind: u32, from: u32) -> Option<(u32, SectionHeader)> {
        self.of_type(from, |own| own == kind).next()
    }

    /// The rows from `from` on whose type is `wanted`. Of the others it reads only the type.
    pub(in crate::object) fn of_type(
        &self,
        from: u32,
        wanted: impl Fn(u32) -> bool,
    ) -> impl Iterator<Item = (u32, SectionHeader)> {
        let kind = |index: u32| match self.are_segments {
            true => self.get(index).ok().map(|it| it.sh_type),
            // It is the second word in either class.
            false => {
                let mut at = (index as usize)
                    .wrapping_mul(SectionHeader::size_for(self.elf.class))
                    .wrapping_add(4);
                self.elf.order.parse_u32_at(&mut at, self.table.bytes).ok()
            }
        };
        let rows = (from..self.count).filter(move |&index| kind(index).is_some_and(&wanted));
        rows.map_while(|index| Some((index, self.get(index).ok()?)))
    }

    pub(in crate::object) fn data(&self, section: &SectionHeader) -> Result<Span<'a>> {
        let size = if section.sh_type == abi::SHT_NOBITS { 0 } else { section.sh_size };
        self.elf.file.named(Part::Section).slice(section.sh_offset, size)
    }

    /// The string table in row `index`.
    pub(in crate::object) fn strings(&self, index: u32) -> Result<Span<'a>> {
        let section = self.get(index)?;
        if section.sh_type != abi::SHT_STRTAB {
            return Err(self.table.malformed());
        }
        self.data(&section)
    }

    /// The string table that holds the sections' names.
    pub(in crate::object) fn names(&self) -> Result<Span<'a>> {
        match self.elf.header()?.e_shstrndx {
            abi::SHN_XINDEX => self.strings(self.get(0)?.sh_link),
            index => self.strings(index.into()),
        }
    }
}

/// Whether the section is marked as instructions.
pub(in crate::object) const fn is_code(section: &SectionHeader) -> bool {
    section.sh_flags & abi::SHF_EXECINSTR as u64 != 0
}

fn as_section(segment: ProgramHeader) -> SectionHeader {
    let code = if segment.p_flags & abi::PF_X == 0 { 0 } else { abi::SHF_EXECINSTR };
    SectionHeader {
        sh_type: match segment.p_type {
            abi::PT_LOAD => abi::SHT_PROGBITS,
            abi::PT_NOTE => abi::SHT_NOTE,
            abi::PT_DYNAMIC => abi::SHT_DYNAMIC,
            _ => abi::SHT_NULL,
        },
        sh_flags: (abi::SHF_ALLOC | code).into(),
        sh_addr: segment.p_vaddr,
        sh_offset: segment.p_offset,
        sh_size: segment.p_filesz,
        sh_name: 0,
        sh_link: 0,
        sh_info: 0,
        sh_addralign: 0,
        sh_entsize: 0,
    }
}
