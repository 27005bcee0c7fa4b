//! One kernel: its descriptor, its code, what it uses, and how many of its waves fit.

use elf::abi::{ET_REL, SHT_PROGBITS};
use elf::symbol::Symbol;

use super::metadata::{KernelMetadata, Record};
use super::symbols::{STT_AMDGPU_HSA_KERNEL, Symbols};
use crate::abi::{DescriptorField, KernelCode, KernelDescriptor};
use crate::object::error::{ObjectError, ObjectErrorKind, Part};
use crate::object::flags::ElfFlags;
use crate::object::name::Name;
use crate::{Feature, Occupancy, Resources, Subtarget, WaveSize, WorkgroupMode};

/// What a descriptor's symbol adds to the name of its kernel's code.
pub(super) const DESCRIPTOR_SUFFIX: &[u8] = b".kd";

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
    header: Header<'a>,
    flags: ElfFlags,
    symbols: Symbols<'a>,
    /// The header's row in `symbols`, and its address.
    row: u32,
    address: u64,
    /// The row from which to look for the code's symbol.
    near_code: u32,
}

impl<'a> Kernel<'a> {
    pub(super) fn new(
        flags: ElfFlags,
        symbols: Symbols<'a>,
        (row, symbol): (u32, Symbol),
        near_code: u32,
        record: Option<Record<'a>>,
    ) -> Result<Kernel<'a>, ObjectError> {
        let address = symbol.st_value;
        let section = symbols.section(row, symbol.st_shndx);
        let bytes = section.and_then(|section| symbols.bytes_from(section, address));
        let mut bytes = bytes.ok_or(symbols.place(row).malformed())?.named(Part::Descriptor);
        let header = match symbol.st_symtype() {
            STT_AMDGPU_HSA_KERNEL => Header::KernelCode(bytes.array()?),
            _ => Header::Descriptor(bytes.array()?),
        };
        let name = record.as_ref().and_then(|record| record.name);
        let name = name.unwrap_or_else(|| code_name(&symbols, &symbol));
        let metadata = record.map(|record| record.metadata);
        Ok(Kernel { name, metadata, header, flags, symbols, row, address, near_code })
    }

    /// The name that a runtime looks the kernel up by, mangled if it comes from C++.
    pub const fn name(&self) -> Name<'a> {
        Name::new(self.name)
    }

    /// What the metadata note says. `None` if the code object has no such note.
    pub const fn metadata(&self) -> Option<KernelMetadata> {
        self.metadata
    }

    /// The descriptor. In version 2, the part of the [header](Self::kernel_code) that became it.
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

    /// The instructions, as far as the kernel's symbol says. Where that has no size, they run to
    /// the next function that has a symbol or the end of the section, and finding that reads every
    /// symbol.
    ///
    /// # Errors
    ///
    /// If nothing says where the code is, or it lies outside its section.
    pub fn code(&self) -> Result<MachineCode<'a>, ObjectError> {
        let missing = self.symbols.place(self.row).named(Part::Code);
        let (section, address, size) =
            self.place_of_code().ok_or(missing.error(ObjectErrorKind::MissingSymbol))?;
        let rest = self.symbols.bytes_from(section, address).ok_or(missing.malformed())?;
        let code = match size {
            0 => {
                rest.up_to(self.symbols.with_locals()?.distance_to_next_function(section, address))
            }
            size => rest.named(Part::Code).take(size)?,
        };
        Ok(MachineCode { address, bytes: code.bytes })
    }

    /// The section, the address and the size, which may be 0.
    fn place_of_code(&self) -> Option<(u32, u64, u64)> {
        let (symbols, offset) = (&self.symbols, self.descriptor().entry_offset());
        let own = symbols.get(self.row)?;
        if let Header::KernelCode(_) = self.header {
            let offset = u64::try_from(offset).ok()?;
            let size = own.st_size.saturating_sub(offset);
            return Some((
                symbols.section(self.row, own.st_shndx)?,
                self.address.checked_add(offset)?,
                size,
            ));
        }
        if let Some((row, code)) = symbols.find(code_name(symbols, &own), self.near_code) {
            return Some((symbols.section(row, code.st_shndx)?, code.st_value, code.st_size));
        }
        // The descriptor's offset is filled in by the linker.
        let is_linked = symbols.sections.elf.header.e_type != ET_REL;
        let address = self.address.checked_add_signed(offset).filter(|_| is_linked)?;
        let section = (0..symbols.sections.count).find(|&index| {
            symbols.sections.get(index).is_ok_and(|section| {
                let start = address.checked_sub(section.sh_addr);
                section.sh_type == SHT_PROGBITS && start.is_some_and(|at| at < section.sh_size)
            })
        })?;
        Some((section, address, 0))
    }

    /// The lanes in each of the kernel's waves.
    pub fn wave_size(&self) -> WaveSize {
        self.subtarget().map_or_else(|| self.descriptor().stated_wave_size(), |it| it.wave_size())
    }

    /// The processor in the wave size and workgroup mode that the descriptor asks for. `None` for
    /// an unknown processor.
    pub fn subtarget(&self) -> Option<Subtarget> {
        let (default, descriptor) = (Subtarget::new(self.flags.target_id()?)?, self.descriptor());
        let sized = default.with_wave_size(descriptor.stated_wave_size()).unwrap_or(default);
        match descriptor.field(&sized, DescriptorField::WgpMode) {
            Some(0) => sized.with_workgroup_mode(WorkgroupMode::Cu),
            _ => Some(sized),
        }
    }

    /// What the kernel uses, in workgroups of [the size](KernelMetadata::workgroup_size) that its
    /// metadata gives. Without metadata, the descriptor's rounded counts stand in, and `None` is
    /// for an unknown processor.
    ///
    /// The metadata holds only the total of VGPRs and AGPRs. So beside AGPRs, the count of VGPRs is
    /// rounded up to a multiple of 4, and on gfx908 is the larger of the two.
    pub fn resources(&self) -> Option<Resources> {
        let subtarget = self.subtarget();
        let Some(metadata) = self.metadata else {
            let (subtarget, descriptor) = (subtarget?, self.descriptor());
            let (vgprs, sgprs) = match self.kernel_code() {
                Some(header) => (header.vgprs(), header.sgprs()),
                None => (descriptor.vgprs(&subtarget), descriptor.sgprs(&subtarget).unwrap_or(0)),
            };
            let sgprs = sgprs.min(subtarget.sgprs_per_wave());
            let registers = Resources::new().with_vgprs(vgprs).with_sgprs(sgprs);
            return Some(registers.with_lds_bytes(descriptor.lds_bytes()));
        };
        let is_sum = subtarget.is_none_or(|subtarget| subtarget.has(Feature::GFX90A_INSTS));
        let resources = Resources::new()
            .with_vgprs(metadata.total_vgprs.saturating_sub(if is_sum {
                metadata.agprs
            } else {
                0
            }))
            .with_agprs(metadata.agprs)
            .with_sgprs(metadata.sgprs)
            .with_lds_bytes(metadata.lds_bytes);
        Some(
            metadata.workgroup_size().map_or(resources, |size| resources.with_workgroup_size(size)),
        )
    }

    /// How many waves fit on a SIMD, and what limits them. For a fixed workgroup size this is the
    /// compiler's figure; for a range it is the figure at the largest size.
    ///
    /// `None` for an unknown processor, or for a kernel that uses too much to start:
    /// [`Subtarget::occupancy`] of its [`resources`](Self::resources) then says what.
    pub fn occupancy(&self) -> Option<Occupancy> {
        let subtarget = self.subtarget()?;
        let used = subtarget.occupancy(self.resources()?).ok()?;
        // `amdgpu_waves_per_eu` holds waves back by asking for more VGPRs than the code uses.
        let asked = Resources::new().with_vgprs(self.descriptor().vgprs(&subtarget));
        let asked = subtarget.occupancy(asked).ok().filter(|asked| asked.waves() < used.waves());
        Some(asked.unwrap_or(used))
    }
}

pub(super) fn code_name<'a>(symbols: &Symbols<'a>, header: &Symbol) -> &'a [u8] {
    let name = symbols.name(header);
    name.strip_suffix(DESCRIPTOR_SUFFIX).unwrap_or(name)
}
