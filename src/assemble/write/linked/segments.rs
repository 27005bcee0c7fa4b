//! Gives sections their order, addresses and offsets, as `ld.lld -shared` does.
//!
//! Sections that are used alike form a *segment*, which a loader copies as one. Each segment starts
//! on a new page, at the place in that page where the last one ended. So the file needs no padding.

use alloc::vec::Vec;

use object_writer::elf;
use object_writer::write::elf::{ProgramHeader, SectionHeader};

use crate::assemble::error::{MAX_FILE_BYTES, MAX_IMAGE_BYTES, ProgramErrorKind};
use crate::assemble::write::elf::{Output, encoder};

const PAGE: u64 = 0x1000;

/// The zeros that take the segment which only the loader writes to the end of its page.
pub(super) const PADDING: &str = ".relro_padding";

/// The segments, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Read,
    Execute,
    WriteAndExecute,
    /// Only the loader writes to it.
    Relocate,
    Write,
    NotLoaded,
}

fn use_of(section: &Output) -> Use {
    const RELOCATED: [&str; 5] = [".data.rel.ro", ".bss.rel.ro", ".dynamic", ".got", PADDING];

    let is_array = [elf::SHT_INIT_ARRAY, elf::SHT_FINI_ARRAY].contains(&section.header.sh_type);
    match (section.has(elf::SHF_WRITE), section.has(elf::SHF_EXECINSTR)) {
        _ if !section.has(elf::SHF_ALLOC) => Use::NotLoaded,
        (false, false) => Use::Read,
        (false, true) => Use::Execute,
        (true, true) => Use::WriteAndExecute,
        _ if is_array || RELOCATED.contains(&&*section.name) => Use::Relocate,
        _ => Use::Write,
    }
}

/// What sections are sorted by. Notes come first, then a loader's tables, and zeros last.
pub(super) fn rank(section: &Output) -> impl Ord + use<> {
    let within = match (use_of(section), section.header.sh_type) {
        (Use::Read, elf::SHT_NOTE) => 0,
        (_, elf::SHT_NOBITS) => 3,
        (Use::Read, elf::SHT_PROGBITS) => 2,
        _ => 1,
    };
    (use_of(section), within)
}

/// Places the loaded ones of `sections`, which are sorted, and gives the program headers.
pub(super) fn place(sections: &mut [Output]) -> Result<Vec<ProgramHeader>, ProgramErrorKind> {
    let loaded = sections.partition_point(|section| use_of(section) != Use::NotLoaded);
    let sections = &mut sections[..loaded];
    let is_alike = |a: &Output, b: &Output| use_of(a) == use_of(b);
    let is_note = |section: &&Output| section.header.sh_type == elf::SHT_NOTE;
    // Four headers are always there. One of a segment that proves empty keeps its room.
    let room = 4 + sections.chunk_by(is_alike).count() + sections.iter().filter(is_note).count();
    let (first, each) = (encoder().file_header_size(), encoder().program_header_size());

    let mut loads = Vec::new();
    let mut relocated = None;
    let (mut address, mut offset) = (first + room as u64 * each, first + room as u64 * each);
    for segment in sections.chunk_by_mut(is_alike) {
        let usage = use_of(&segment[0]);
        let align = segment.iter().map(|it| it.header.sh_addralign).fold(PAGE, u64::max);
        // The first segment also holds the headers.
        let mut load = header(elf::PT_LOAD, flags(usage), &SectionHeader::default(), align);
        if usage != Use::Read {
            address = address.next_multiple_of(PAGE) + address % PAGE;
            address = address.next_multiple_of(segment[0].header.sh_addralign);
            offset += address.wrapping_sub(offset) % align;
            (load.p_vaddr, load.p_paddr, load.p_offset) = (address, address, offset);
        }
        for section in segment {
            let (is_padding, stored) = (section.name == PADDING, section.stored_size());
            let own = &mut section.header;
            own.sh_addr = address.next_multiple_of(own.sh_addralign);
            if is_padding {
                own.sh_size = own.sh_addr.wrapping_neg() % PAGE;
            } else {
                address = own.sh_addr + own.sh_size;
            }
            if own.sh_type != elf::SHT_NOBITS {
                offset = load.p_offset + (own.sh_addr - load.p_vaddr);
            }
            own.sh_offset = offset;
            offset += stored;
            load.p_memsz = own.sh_addr + own.sh_size - load.p_vaddr;
        }
        load.p_filesz = offset - load.p_offset;
        if offset > MAX_FILE_BYTES || address > MAX_IMAGE_BYTES {
            return Err(ProgramErrorKind::TooLarge);
        }
        if usage == Use::Relocate {
            let (p_type, p_flags) = (elf::PT_GNU_RELRO, elf::PF_R);
            relocated = Some(ProgramHeader { p_type, p_flags, p_align: 1, ..load.clone() });
        }
        loads.extend((load.p_memsz > 0).then_some(load));
    }

    let read_write = flags(Use::Write);
    let mut headers = Vec::with_capacity(room);
    let table = SectionHeader { sh_offset: first, sh_addr: first, ..SectionHeader::default() };
    headers.push(header(elf::PT_PHDR, elf::PF_R, &table, 8));
    headers.append(&mut loads);
    let dynamic = sections.iter().filter(|it| it.header.sh_type == elf::SHT_DYNAMIC);
    headers.extend(dynamic.map(|it| header(elf::PT_DYNAMIC, read_write, &it.header, 8)));
    headers.extend(relocated);
    headers.push(header(elf::PT_GNU_STACK, read_write, &SectionHeader::default(), 0));
    let notes = sections.iter().filter(is_note).map(|it| &it.header);
    headers.extend(notes.map(|it| header(elf::PT_NOTE, elf::PF_R, it, it.sh_addralign)));
    let size = headers.len() as u64 * each;
    (headers[0].p_filesz, headers[0].p_memsz) = (size, size);
    Ok(headers)
}

fn flags(usage: Use) -> elf::ProgramFlags {
    match usage {
        Use::Read | Use::NotLoaded => elf::PF_R,
        Use::Execute => elf::PF_R | elf::PF_X,
        Use::WriteAndExecute => elf::PF_R | elf::PF_W | elf::PF_X,
        Use::Relocate | Use::Write => elf::PF_R | elf::PF_W,
    }
}

/// A program header that covers `section`.
fn header(
    p_type: elf::ProgramType,
    p_flags: elf::ProgramFlags,
    section: &SectionHeader,
    p_align: u64,
) -> ProgramHeader {
    ProgramHeader {
        p_type,
        p_flags,
        p_offset: section.sh_offset,
        p_vaddr: section.sh_addr,
        p_paddr: section.sh_addr,
        p_filesz: section.sh_size,
        p_memsz: section.sh_size,
        p_align,
    }
}
