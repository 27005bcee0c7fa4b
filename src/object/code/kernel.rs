//! One kernel: its name, its descriptor and its code.

use elf::symbol::Symbol;

use super::arguments::{Arguments, List};
use super::extent::{Lookup, Unindexed};
use super::metadata::{KernelMetadata, Record};
use super::symbols::{STT_AMDGPU_HSA_KERNEL, Symbols};
use crate::abi::{DescriptorField, KernelCode, KernelDescriptor};
use crate::object::container::elf::Sections;
use crate::object::error::{ObjectError, ObjectErrorKind, Part};
use crate::object::flags::ElfFlags;
use crate::object::name::Name;
use crate::{Subtarget, TargetId, WaveSize, WorkgroupMode};

#[derive(Clone, Copy, Debug)]
enum Header<'a> {
    Descriptor(&'a [u8; KernelDescriptor::SIZE]),
    KernelCode(&'a [u8; KernelCode::SIZE]),
}

/// A kernel's instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct MachineCode<'a> {
    /// The virtual address of the first. In a relocatable file, the offset in its section.
    pub address: u64,
    /// The instructions, without the functions that they call.
    pub bytes: &'a [u8],
}

/// A kernel of a [`CodeObject`](crate::object::CodeObject).
#[derive(Clone, Copy, Debug)]
pub struct Kernel<'a> {
    name: &'a [u8],
    metadata: Option<KernelMetadata>,
    arguments: List<'a>,
    header: Header<'a>,
    flags: ElfFlags,
    symbols: Symbols<'a>,
    /// The header's row in `symbols`, and its address.
    row: u32,
    address: u64,
    /// The row from which to look for the code's symbol.
    near_code: u32,
    /// The code's section and the code, if an index has found them already.
    located: Option<Result<(u32, MachineCode<'a>), ObjectError>>,
}

impl<'a> Kernel<'a> {
    #[inline(never)]
    pub(super) fn new(
        flags: ElfFlags,
        symbols: &Symbols<'a>,
        (row, symbol): (u32, &Symbol),
        near_code: u32,
        record: Option<&Record<'a>>,
    ) -> Result<Kernel<'a>, ObjectError> {
        let address = symbol.st_value;
        let bytes = symbols.bytes_at(row, symbol);
        let mut bytes = bytes.ok_or(symbols.place(row).malformed())?.named(Part::Descriptor);
        let header = match symbol.st_symtype() {
            STT_AMDGPU_HSA_KERNEL => Header::KernelCode(bytes.array()?),
            _ => Header::Descriptor(bytes.array()?),
        };
        let name = record.and_then(|record| record.name);
        let name = name.unwrap_or_else(|| symbols.code_name(symbol));
        let arguments = record.map_or(List::EMPTY, |record| record.arguments);
        let metadata = record.map(|record| record.metadata);
        Ok(Kernel {
            name,
            metadata,
            arguments,
            header,
            flags,
            symbols: *symbols,
            row,
            address,
            near_code,
            located: None,
        })
    }

    /// The name that a runtime looks the kernel up by, mangled if it comes from C++.
    pub const fn name(&self) -> Name<'a> {
        Name::new(self.name)
    }

    /// The symbol of its descriptor, by which ROCr looks it up. That is usually its name and `.kd`.
    pub fn symbol(&self) -> Name<'a> {
        Name::new(self.symbols.get(self.row).map_or(&[], |symbol| self.symbols.name(&symbol)))
    }

    /// What the metadata note says. `None` if the code object has no such note.
    pub const fn metadata(&self) -> Option<KernelMetadata> {
        self.metadata
    }

    /// The arguments in the order of the metadata, hidden ones too. `None` if the code object has no
    /// metadata. Damage ends the iteration with an error.
    ///
    /// ```
    /// use amdgpu_target::abi::ArgumentKind;
    /// use amdgpu_target::object::CodeObject;
    ///
    /// # let bytes = &std::fs::read("tests/object/files/v5.hsaco")?;
    /// let kernel = CodeObject::parse(bytes)?.kernel("tiled")?.unwrap();
    /// let first = kernel.arguments().unwrap().next().unwrap()?;
    /// assert_eq!((first.offset, first.size, first.kind), (0, 8, Some(ArgumentKind::GlobalBuffer)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn arguments(&self) -> Option<Arguments<'a>> {
        self.metadata().map(|_| Arguments(self.arguments))
    }

    /// The bytes of the argument block: the metadata's or the descriptor's, whichever is more.
    pub fn argument_bytes(&self) -> u32 {
        self.metadata().map_or(0, |it| it.kernarg_bytes).max(self.descriptor().kernarg_bytes())
    }

    /// The descriptor. In version 2, the part of the [header](Self::kernel_code) that became it.
    #[inline(never)]
    pub const fn descriptor(&self) -> KernelDescriptor {
        match self.header {
            Header::Descriptor(bytes) => KernelDescriptor::from_bytes(bytes),
            Header::KernelCode(bytes) => KernelCode::from_bytes(bytes).to_descriptor(),
        }
    }

    /// The whole header of a version 2 kernel.
    pub const fn kernel_code(&self) -> Option<KernelCode> {
        match self.header {
            Header::Descriptor(_) => None,
            Header::KernelCode(bytes) => Some(KernelCode::from_bytes(bytes)),
        }
    }

    /// The virtual address of the descriptor or header. Added to the address that the code object
    /// is loaded at, it is a dispatch packet's `kernel_object`.
    pub const fn descriptor_address(&self) -> u64 {
        self.address
    }

    /// The virtual address at which the hardware starts it. In a file that is not linked, see
    /// [`code`](Self::code).
    pub const fn entry_address(&self) -> u64 {
        self.address.wrapping_add_signed(self.descriptor().entry_offset())
    }

    /// The target, if it is known and the file is linked for HSA.
    pub(crate) fn loadable_target(&self) -> Option<TargetId> {
        let elf = &self.symbols.sections.elf;
        self.flags.target_id().filter(|_| elf.is_linked && elf.is_for_hsa)
    }

    /// Those of the file that it is in.
    pub(super) const fn sections(&self) -> &Sections<'a> {
        &self.symbols.sections
    }

    /// How far into that file its descriptor or header is.
    pub(super) fn header_position(&self) -> u64 {
        let header = match self.header {
            Header::Descriptor(bytes) => bytes.as_ptr(),
            Header::KernelCode(bytes) => bytes.as_ptr(),
        };
        header.addr().wrapping_sub(self.sections().elf.file.bytes.as_ptr().addr()) as u64
    }

    /// Whether the file is linked, but so that a loader does not give out this kernel.
    #[cfg(feature = "assemble")]
    pub(crate) fn is_hidden(&self) -> bool {
        let symbol = self.symbols.get(self.row).filter(|_| self.symbols.sections.elf.is_linked);
        symbol.is_some_and(|symbol| !super::symbols::is_exported(&symbol))
    }

    /// The instructions, from where the descriptor says to as far as the kernel's symbol does.
    ///
    /// Where that has no size, they run to the next kernel, function or data, less any padding.
    /// Finding that reads every symbol, unless the kernel comes from `CodeObject::indexed_kernels`,
    /// which the feature `host` adds.
    ///
    /// # Errors
    ///
    /// If nothing says where the code is, or it lies outside its section.
    pub fn code(&self) -> Result<MachineCode<'a>, ObjectError> {
        self.located.unwrap_or_else(|| self.locate(&mut Unindexed)).map(|(_, code)| code)
    }

    /// The kernel, remembering the code that `lookup` finds.
    #[cfg(feature = "assemble")]
    pub(crate) fn with_code(self, lookup: &mut impl Lookup<'a>) -> Kernel<'a> {
        Kernel { located: Some(self.locate(lookup)), ..self }
    }

    /// The code's section, and the code.
    pub(crate) fn locate(
        &self,
        lookup: &mut impl Lookup<'a>,
    ) -> Result<(u32, MachineCode<'a>), ObjectError> {
        let missing = self.symbols.place(self.row).named(Part::Code);
        let place @ (section, address, _) =
            self.place_of_code(lookup).ok_or(missing.error(ObjectErrorKind::MissingSymbol))?;
        Ok((
            section,
            MachineCode { address, bytes: self.symbols.code_at(lookup, self.row, place)? },
        ))
    }

    /// The section, the address and the size, which may be 0.
    fn place_of_code(&self, lookup: &mut impl Lookup<'a>) -> Option<(u32, u64, u64)> {
        let (symbols, offset) = (&self.symbols, self.descriptor().entry_offset());
        let own = symbols.get(self.row)?;
        if let Header::KernelCode(_) = self.header {
            let offset = u64::try_from(offset).ok()?;
            let size = own.st_size.saturating_sub(offset);
            return Some((
                symbols.section(self.row, &own)?,
                self.address.checked_add(offset)?,
                size,
            ));
        }
        // The hardware starts where the descriptor points, but only a linker fills that in.
        let is_stated = symbols.sections.elf.is_linked && offset != 0;
        let entry = self.address.checked_add_signed(offset).filter(|_| is_stated);
        match (lookup.find(symbols, symbols.code_name(&own), self.near_code), entry) {
            (Some((row, code)), _) if entry.is_none_or(|entry| entry == code.st_value) => {
                Some((symbols.section(row, &code)?, code.st_value, code.st_size))
            }
            (_, entry) => Some((symbols.sections.holding(entry?)?, entry?, 0)),
        }
    }

    /// The lanes in each of the kernel's waves.
    pub fn wave_size(&self) -> WaveSize {
        self.subtarget().map_or_else(|| self.descriptor().stated_wave_size(), |it| it.wave_size())
    }

    /// The processor in the wave size and workgroup mode that the descriptor asks for. `None` for
    /// an unknown processor.
    pub fn subtarget(&self) -> Option<Subtarget> {
        Some(self.in_its_mode(&Subtarget::new(self.flags.target_id()?)?))
    }

    /// `device` in the wave size and workgroup mode that the descriptor asks for.
    pub(crate) fn in_its_mode(&self, device: &Subtarget) -> Subtarget {
        let descriptor = self.descriptor();
        let sized = device.with_wave_size(descriptor.stated_wave_size()).unwrap_or(*device);
        match descriptor.field(&sized, DescriptorField::WgpMode) {
            Some(0) => sized.with_workgroup_mode(WorkgroupMode::Cu).unwrap_or(sized),
            _ => sized,
        }
    }
}
