//! A code object as it lies in GPU memory.
//!
//! The layout is that of the System V ABI's "Program Loading", and of `LoadSegmentsV2` in ROCr's
//! loader: one block, in which byte N has the file's address N, and what no segment fills is zero.

use elf::abi;
use elf::relocation::Rela;
use elf::segment::ProgramHeader;

use super::file::CodeObject;
use super::kernel::Kernel;
use super::load_error::LoadError;
use super::relocations::{self, Form};
use super::symbols::{SHN_LORESERVE, Symbols};
use crate::abi::{CodeObjectVersion, KernelDescriptor};
use crate::object::container::elf::Sections;
use crate::object::error::{ObjectError, Part};
use crate::object::fit::KernelFlaw;
use crate::object::flags::ElfFlags;
use crate::object::name::Name;

/// A part of an [`Image`], with the rights that it needs. All of it must be readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Segment<'a> {
    /// Bytes from the image's start.
    pub address: u64,
    /// Its size in bytes.
    pub size: u64,
    /// What the file has for its start. The rest, such as `.bss`, is zero.
    pub bytes: &'a [u8],
    /// Whether the code may write to it.
    pub is_writable: bool,
    /// Whether it has instructions.
    pub is_executable: bool,
}

/// A variable of an [`Image`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Variable {
    /// Bytes from the image's start.
    pub address: u64,
    /// Its size in bytes.
    pub size: u64,
}

/// What a linked code object takes in GPU memory, and how to put it there.
///
/// ```
/// use amdgpu_target::object::{CodeObject, LoadError};
///
/// # let bytes = &std::fs::read("tests/object/files/v5.hsaco")?;
/// let image = CodeObject::parse(bytes)?.image().unwrap();
/// let mut memory = vec![0; image.size() as usize];
/// assert_eq!(image.load(0x7f00_0000_0000, &mut memory, |_| None), Ok(()));
///
/// let refusal = image.load(0x7f00_0000_0000, &mut memory[1..], |_| None);
/// assert_eq!(refusal, Err(LoadError::ShortBuffer { needed: image.size() }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Image<'a> {
    segments: Sections<'a>,
    pub(super) symbols: Symbols<'a>,
    pub(super) flags: ElfFlags,
    pub(super) version: Option<CodeObjectVersion>,
    size: u64,
    alignment: u64,
}

impl<'a> CodeObject<'a> {
    /// Reads and checks the table of segments.
    ///
    /// # Errors
    ///
    /// If the file is not linked, is stripped of its section table or its code, or is damaged.
    pub fn image(&self) -> Result<Image<'a>, LoadError<'a>> {
        let sections = self.sections;
        if !self.is_linked() {
            return Err(LoadError::NotLinked);
        } else if sections.are_segments {
            return Err(LoadError::NoSectionTable);
        }
        sections.require_code()?;
        let (segments, symbols) = (sections.elf.segments()?, Symbols::of_sections(sections)?);
        let (mut size, mut alignment) = (0, KernelDescriptor::ENTRY_ALIGNMENT);
        for header in loaded(segments) {
            segment(&segments, &header)?;
            // The ABI has them in ascending order, which lets one pass fill the gaps.
            let is_sound = size <= header.p_vaddr
                && header.p_filesz <= header.p_memsz
                && header.p_align.max(1).is_power_of_two();
            let end = header.p_vaddr.checked_add(header.p_memsz).filter(|_| is_sound);
            (size, alignment) =
                (end.ok_or(segments.table.malformed())?, alignment.max(header.p_align));
        }
        if size == 0 {
            return Err(segments.table.malformed().into());
        }
        Ok(Image {
            segments,
            symbols,
            flags: self.flags(),
            version: self.version(),
            size,
            alignment,
        })
    }
}

/// The segments among which a kernel is looked for. A linker makes three or four.
const MOST_SEGMENTS: u32 = 256;

impl Kernel<'_> {
    /// A kernel is read through the table of sections, but a GPU gets what the segments hold. So this
    /// is the flaw if they have no code at its entry, and an error if they lack its descriptor.
    #[inline(always)]
    pub(crate) fn flaw_in_image(&self) -> Result<Option<KernelFlaw>, ObjectError> {
        let (elf, entry) = (&self.sections().elf, self.entry_address());
        let (first, position) = (self.descriptor_address(), self.header_position());
        let (segments, mut has_header, mut has_code) = (elf.segments()?, false, false);
        for row in 0..segments.count.min(MOST_SEGMENTS) {
            let Ok(row @ ProgramHeader { p_type: abi::PT_LOAD, .. }) = segments.program_header(row)
            else {
                continue;
            };
            let has = |address: u64| address.wrapping_sub(row.p_vaddr) < row.p_filesz;
            has_code |= row.p_flags & abi::PF_X != 0 && has(entry);
            // It is aligned, so this is its last byte.
            has_header |= has(first | (KernelDescriptor::SIZE as u64 - 1))
                && row.p_offset.wrapping_add(first.wrapping_sub(row.p_vaddr)) == position;
            if has_header && has_code {
                return Ok(None);
            }
        }
        match has_header {
            true => Ok(Some(KernelFlaw::Entry { address: entry })),
            false => Err(segments.table.malformed()),
        }
    }
}

fn loaded(segments: Sections<'_>) -> impl Iterator<Item = ProgramHeader> {
    let all = (0..segments.count).map_while(move |row| segments.program_header(row).ok());
    all.filter(|it| it.p_type == abi::PT_LOAD)
}

fn segment<'a>(
    segments: &Sections<'a>,
    header: &ProgramHeader,
) -> Result<Segment<'a>, ObjectError> {
    let file = segments.elf.file.named(Part::Segment);
    Ok(Segment {
        address: header.p_vaddr,
        size: header.p_memsz,
        bytes: file.slice(header.p_offset, header.p_filesz)?.bytes,
        is_writable: header.p_flags & abi::PF_W != 0,
        is_executable: header.p_flags & abi::PF_X != 0,
    })
}

impl<'a> Image<'a> {
    /// The bytes that it takes.
    pub const fn size(&self) -> u64 {
        self.size
    }

    /// What its GPU address must be a multiple of. The linker's default is 4,096.
    pub const fn alignment(&self) -> u64 {
        self.alignment
    }

    /// Its parts in the order of their addresses, for a driver that maps each with its own rights.
    pub fn segments(&self) -> impl Iterator<Item = Segment<'a>> + use<'a> {
        let segments = self.segments;
        loaded(segments).map_while(move |header| segment(&segments, &header).ok())
    }

    /// The variable with this name, mangled if it comes from C++. One that is not exported is found
    /// too, unless the file is stripped.
    pub fn variable(&self, name: &str) -> Option<Variable> {
        let find = |symbols: Symbols| symbols.find(name.as_bytes(), 0).map(|(_, symbol)| symbol);
        let symbol = find(self.symbols).or_else(|| find(self.symbols.with_locals().ok()?))?;
        let (address, size) = (symbol.st_value, symbol.st_size);
        let is_data = matches!(symbol.st_symtype(), abi::STT_OBJECT | abi::STT_NOTYPE);
        let is_inside = is_in_section(symbol.st_shndx) && address.checked_add(size)? <= self.size;
        (is_data && is_inside).then_some(Variable { address, size })
    }

    /// Writes the image to the start of `memory`, for the GPU to see at the address `base`.
    ///
    /// `outside` gives the GPU address of a symbol that the code uses and does not define. It is asked
    /// twice, and must give the same answer. For code that stands alone, pass `|_| None`.
    ///
    /// # Errors
    ///
    /// If `memory` is too short, `base` is not aligned, or a relocation cannot be applied. Nothing has
    /// been written then.
    pub fn load(
        &self,
        base: u64,
        memory: &mut [u8],
        outside: impl Fn(Name<'a>) -> Option<u64>,
    ) -> Result<(), LoadError<'a>> {
        let memory = usize::try_from(self.size).ok().and_then(|size| memory.get_mut(..size));
        let memory = memory.ok_or(LoadError::ShortBuffer { needed: self.size })?;
        if base & self.alignment.wrapping_sub(1) != 0 || base.checked_add(self.size).is_none() {
            return Err(LoadError::BadAddress { alignment: self.alignment });
        }
        self.relocate(base, &mut [], &outside)?;

        // Each byte is written once. `image` has checked that the segments lie in order within the size.
        let mut filled = 0;
        for Segment { address, bytes, .. } in self.segments() {
            let (start, end) = (address as usize, (address as usize).wrapping_add(bytes.len()));
            memory.get_mut(filled..start).unwrap_or_default().fill(0);
            put(memory, address, bytes);
            filled = end;
        }
        memory.get_mut(filled..).unwrap_or_default().fill(0);
        self.relocate(base, memory, &outside)
    }

    /// With no `memory` this only checks.
    fn relocate(
        &self,
        base: u64,
        memory: &mut [u8],
        outside: &dyn Fn(Name<'a>) -> Option<u64>,
    ) -> Result<(), LoadError<'a>> {
        relocations::each(&self.symbols.sections, |row| {
            let (kind, address) = (row.r_type, row.r_offset);
            let form = Form::of(kind).ok_or(LoadError::UnknownRelocation { kind, address })?;
            let value = match form {
                Form::Nothing => return Ok(()),
                Form::Relative => base,
                _ => self.symbol_address(&row, base, outside)?,
            };
            let value = value.wrapping_add_signed(row.r_addend);
            let (value, size) = match form {
                Form::Narrow if value >> 32 != 0 => {
                    return Err(LoadError::BadRelocation { address });
                }
                Form::Narrow | Form::Low => (value, 4),
                Form::High => (value >> 32, 4),
                _ => (value, 8),
            };
            if self.size.saturating_sub(address) < size as u64 {
                return Err(LoadError::BadRelocation { address });
            }
            put(memory, address, value.to_le_bytes().get(..size).unwrap_or_default());
            Ok(())
        })
    }

    fn symbol_address(
        &self,
        row: &Rela,
        base: u64,
        outside: &dyn Fn(Name<'a>) -> Option<u64>,
    ) -> Result<u64, LoadError<'a>> {
        let symbol =
            self.symbols.get(row.r_sym).ok_or(self.symbols.place(row.r_sym).cut_short())?;
        match symbol.st_shndx {
            _ if row.r_sym == 0 => Ok(0),
            abi::SHN_ABS => Ok(symbol.st_value),
            section if is_in_section(section) => Ok(base.wrapping_add(symbol.st_value)),
            _ => {
                let name = Name::new(self.symbols.name(&symbol));
                outside(name).ok_or(LoadError::UndefinedSymbol(name))
            }
        }
    }
}

/// Whether a symbol with this section number has its value as an address in the image.
const fn is_in_section(section: u16) -> bool {
    matches!(section, 1..SHN_LORESERVE | abi::SHN_XINDEX)
}

/// Writes `bytes` at `address`, if `memory` reaches so far.
fn put(memory: &mut [u8], address: u64, bytes: &[u8]) {
    if let Some(place) = memory.get_mut(address as usize..).and_then(|it| it.get_mut(..bytes.len()))
    {
        place.copy_from_slice(bytes);
    }
}
