//! What a triple settles for a code generator: data layout, default processor and switches.
//!
//! The data layouts are LLVM 22's, from `Triple::computeDataLayout`.

use super::{AddressSpace, CodeObjectVersion};
use crate::{Arch, Gpu, Os, Triple};

/// The end that both architectures' data layouts share.
macro_rules! common_layout {
    () => {
        "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-\
         v2048:2048-n32:64-S32-A5-G1"
    };
}

const R600_LAYOUT: &str = concat!("e-m:e-p:32:32-", common_layout!());

const AMDGCN_LAYOUT: &str = concat!(
    "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-",
    "p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-",
    common_layout!(),
    "-ni:7:8:9",
);

/// The facts that a compiler front end or back end needs about a triple.
///
/// ```
/// use amdgpu_target::abi::{AddressSpace, TargetMachine};
/// use amdgpu_target::{Gpu, Triple};
///
/// let machine = TargetMachine::new(Triple::AMDHSA).unwrap();
/// assert!(machine.data_layout().starts_with("e-m:e-p:64:64-"));
/// assert_eq!(machine.pointer(AddressSpace::LOCAL).bit_width(), 32);
/// assert_eq!(machine.gpu(), Gpu::GFX700);
///
/// assert!(machine.with_gpu(Gpu::GFX942).is_some());
/// assert!(machine.with_gpu(Gpu::CAYMAN).is_none());
/// ```
#[doc(alias("AMDGPUTargetMachine", "GCNTargetMachine", "R600TargetMachine"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Parts"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct TargetMachine {
    triple: Triple,
    gpu: Option<Gpu>,
    options: CodegenOptions,
}

impl TargetMachine {
    /// The machine with LLVM's default options, and no processor named but [the triple's](Triple::gpu).
    /// `None` for SPIR-V, which another back end compiles.
    #[inline]
    pub const fn new(triple: Triple) -> Option<Self> {
        match triple.arch() {
            arch @ (Arch::R600 | Arch::Amdgcn) => {
                Some(Self { triple, gpu: triple.gpu(), options: CodegenOptions::new(arch) })
            }
            _ => None,
        }
    }

    /// The machine for one processor. `None` if that belongs to the other architecture.
    #[inline]
    pub const fn with_gpu(mut self, gpu: Gpu) -> Option<Self> {
        self.gpu = Some(gpu);
        if self.triple.accepts(gpu) { Some(self) } else { None }
    }

    /// The machine with other options.
    #[inline]
    #[must_use]
    pub const fn with_options(mut self, options: CodegenOptions) -> Self {
        self.options = options;
        self
    }

    /// Its triple.
    #[inline]
    pub const fn triple(&self) -> Triple {
        self.triple
    }

    /// Its options.
    #[inline]
    pub const fn options(&self) -> CodegenOptions {
        self.options
    }

    /// The processor that was named, or else the one that LLVM's default stands for: the oldest
    /// that the triple can use. AMDHSA needs flat addresses, so there it is gfx700.
    #[inline]
    pub const fn gpu(&self) -> Gpu {
        match self.gpu {
            Some(gpu) => gpu,
            None if self.is_r600() => Gpu::R600,
            None if self.is_hsa() => Gpu::GFX700,
            None => Gpu::GFX600,
        }
    }

    /// What LLVM calls the processor: the name of the one that was named, or else `generic-hsa`,
    /// `generic` or `r600`.
    #[doc(alias = "getGPUOrDefault")]
    #[inline]
    pub const fn gpu_name(&self) -> &'static str {
        match self.gpu {
            Some(gpu) => gpu.name(),
            None if self.is_r600() => Gpu::R600.name(),
            None if self.is_hsa() => "generic-hsa",
            None => "generic",
        }
    }

    /// The string for an IR module's `target datalayout`.
    #[doc(alias = "computeDataLayout")]
    #[inline]
    pub const fn data_layout(&self) -> &'static str {
        if self.is_r600() { R600_LAYOUT } else { AMDGCN_LAYOUT }
    }

    /// What the data layout says of pointers into `space`.
    #[inline]
    pub const fn pointer(&self, space: AddressSpace) -> PointerLayout {
        const NARROW: PointerLayout = PointerLayout::new(32, 32);
        const WIDE: PointerLayout = PointerLayout::new(64, 64);
        const AMDGCN: [PointerLayout; 10] = {
            let mut all = [WIDE; 10];
            all[AddressSpace::REGION.number() as usize] = NARROW;
            all[AddressSpace::LOCAL.number() as usize] = NARROW;
            all[AddressSpace::PRIVATE.number() as usize] = NARROW;
            all[AddressSpace::CONSTANT_32BIT.number() as usize] = NARROW;
            all[AddressSpace::BUFFER_FAT_POINTER.number() as usize] = PointerLayout::new(160, 32);
            all[AddressSpace::BUFFER_RESOURCE.number() as usize] = PointerLayout::new(128, 48);
            all[AddressSpace::BUFFER_STRIDED_POINTER.number() as usize] =
                PointerLayout::new(192, 32);
            all
        };
        match space.number() {
            _ if self.is_r600() => NARROW,
            number if number < AMDGCN.len() as u32 => AMDGCN[number as usize],
            _ => WIDE,
        }
    }

    /// Whether the code follows the AMDHSA ABI, with kernel descriptors and HSA metadata.
    #[doc(alias = "isHsaAbi")]
    #[inline]
    pub const fn is_hsa(&self) -> bool {
        matches!(self.triple.os(), Os::Amdhsa)
    }

    /// The value of `e_ident[EI_ABIVERSION]` in its code objects. Only AMDHSA has versions; the
    /// other systems use 0.
    #[doc(alias = "getELFABIVersion")]
    #[inline]
    pub const fn elf_abi_version(&self, version: CodeObjectVersion) -> u8 {
        if self.is_hsa() { version.elf_abi_version() } else { 0 }
    }

    /// Whether read-only data goes in `.text` with the code, as it does on R600.
    #[doc(alias = "shouldEmitConstantsToTextSection")]
    #[inline]
    pub const fn has_constants_in_text(&self) -> bool {
        self.is_r600()
    }

    #[inline]
    const fn is_r600(&self) -> bool {
        matches!(self.triple.arch(), Arch::R600)
    }
}

/// A machine as it is serialised, before the processor is checked against the triple.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
struct Parts {
    triple: Triple,
    gpu: Option<Gpu>,
    options: CodegenOptions,
}

#[cfg(feature = "serde")]
impl TryFrom<Parts> for TargetMachine {
    type Error = &'static str;

    fn try_from(parts: Parts) -> Result<Self, Self::Error> {
        let machine = Self::new(parts.triple)
            .ok_or("expected an amdgcn or r600 triple")?
            .with_options(parts.options);
        parts
            .gpu
            .map_or(Some(machine), |gpu| machine.with_gpu(gpu))
            .ok_or("expected a processor of the triple's architecture")
    }
}

/// The size and alignment of a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct PointerLayout {
    bits: u8,
    index_bits: u8,
}

impl PointerLayout {
    const fn new(bits: u8, index_bits: u8) -> Self {
        Self { bits, index_bits }
    }

    /// The pointer's width.
    #[inline]
    pub const fn bit_width(self) -> u32 {
        self.bits as u32
    }

    /// The width of the part that address arithmetic changes.
    #[inline]
    pub const fn index_bit_width(self) -> u32 {
        self.index_bits as u32
    }

    /// The pointer's own alignment in memory, in bytes.
    #[inline]
    pub const fn alignment(self) -> u32 {
        (self.bit_width() / 8).next_power_of_two()
    }
}

/// LLVM's switches for the whole code generator. They are carried for the caller's own passes,
/// and change no other answer of this crate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct CodegenOptions {
    /// Functions may be called, and need not all be inlined. On for amdgcn and off for R600.
    #[doc(alias = "EnableFunctionCalls")]
    pub function_calls: bool,
    /// LDS variables that functions use are gathered into a structure for each kernel. On.
    #[doc(alias = "EnableLowerModuleLDS")]
    pub lower_module_lds: bool,
    /// Control flow is structurized after instruction selection instead of before. Off; LLVM 22
    /// no longer has the switch.
    #[doc(alias = "EnableLateStructurizeCFG")]
    pub late_structurize: bool,
}

impl CodegenOptions {
    /// LLVM's defaults.
    #[inline]
    pub const fn new(arch: Arch) -> Self {
        let function_calls = !matches!(arch, Arch::R600);
        Self { function_calls, lower_module_lds: true, late_structurize: false }
    }
}
