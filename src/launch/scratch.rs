//! Scratch memory: one buffer for a queue, with a slot for each wave that may run at once.
//!
//! Two sources agree on each value: `amd_aql_queue.cpp` and `registers.h` in ROCr 6.3, and in Mesa 25.0
//! `ac_get_scratch_tmpring_size`, `setup_scratch_rsrc_user_sgprs` and the tables of registers. Only ROCr
//! has chips of several dies. In the descriptor they differ in what a swizzled access does not read: its
//! size, format and selects are ROCr's. The index stride is Mesa's, as ROCr leaves it to the firmware.

use super::error::LaunchError;
use crate::bits::Field;
use crate::{Generation, Gpu, Subtarget, WaveSize};

/// The waves of one compute unit that get a slot. It is enough for the largest workgroup.
const SLOTS: u32 = 32;

/// The fields of `COMPUTE_TMPRING_SIZE`. The generation's limit keeps the size within its own width.
const WAVES: Field = Field::bits(11, 0);
const WAVE_SIZE: Field = Field::bits(29, 12);

/// The registers hold an address of 48 bits, without its low 8.
pub(super) const ADDRESS_STEP: u32 = 256;
const ADDRESS_BITS: u32 = 48;

/// The two registers for `address`: bits 39 to 8, and those above.
pub(super) const fn address_registers(address: u64) -> Result<[u32; 2], LaunchError> {
    if address == 0 || address >> ADDRESS_BITS != 0 || !address.is_multiple_of(ADDRESS_STEP as u64)
    {
        return Err(LaunchError::BadAddress { address, alignment: ADDRESS_STEP });
    }
    Ok([(address >> 8) as u32, (address >> 40) as u32])
}

/// ROCr starts at gfx7, and neither source has gfx12.5.
pub(super) const fn require_known(device: &Subtarget) -> Result<(), LaunchError> {
    if device.generation().within(Generation::Gfx7, Generation::Gfx12) && !device.is_gfx12_5() {
        Ok(())
    } else {
        Err(LaunchError::UnknownRegisters(device.gpu()))
    }
}

/// The size of a chip, as its driver reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Chip {
    compute_units: u32,
    shader_engines: u32,
    dies: u32,
}

impl Chip {
    /// Both counts are for the whole chip. State fewer compute units to save memory: fewer waves that
    /// use scratch memory then run at once.
    pub const fn new(compute_units: u32, shader_engines: u32) -> Chip {
        Chip { compute_units, shader_engines, dies: 1 }
    }

    /// For a chip whose engines lie on several dies, which AMD calls XCCs. The MI300X has 8.
    pub const fn with_dies(self, dies: u32) -> Chip {
        Chip { dies, ..self }
    }
}

/// The layout of a scratch buffer. Kernels that run at the same time must share one layout, so make it
/// for the one that needs most.
///
/// ```
/// use amdgpu_target::launch::{Chip, LaunchError, Scratch};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let chip = Chip::new(96, 6);
/// let scratch = Scratch::new(&Subtarget::try_from(Gpu::GFX1100)?, chip, 1000)?;
/// assert_eq!((scratch.wave_bytes(), scratch.size()), (1024, 1024 * 32 * 96));
/// assert_eq!(scratch.tmpring_size(), 4 << 12 | 512);
///
/// let refusal = Scratch::new(&Subtarget::try_from(Gpu::GFX600)?, chip, 1000);
/// assert_eq!(refusal, Err(LaunchError::UnknownRegisters(Gpu::GFX600)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Scratch {
    pub(super) gpu: Gpu,
    generation: Generation,
    wave_bytes: u32,
    size: u64,
    die_bytes: u32,
    tmpring_size: u32,
}

impl Scratch {
    /// For waves that need at most `wave_bytes` each, which is
    /// [`Launcher::wave_scratch_bytes`](super::Launcher::wave_scratch_bytes).
    ///
    /// # Errors
    ///
    /// On gfx6 and from gfx12.5, for a chip that cannot be, and for more than the registers can describe.
    pub fn new(device: &Subtarget, chip: Chip, wave_bytes: u32) -> Result<Scratch, LaunchError> {
        require_known(device)?;
        let Chip { compute_units, shader_engines, dies } = chip;
        if compute_units == 0 || shader_engines == 0 || shader_engines.checked_rem(dies) != Some(0)
        {
            return Err(LaunchError::BadChip);
        }
        // The register counts the waves of one engine from gfx11, and before that those of one die.
        let generation = device.generation();
        let (step, engines_counted) = match generation.at_least(Generation::Gfx11) {
            true => (256, 1),
            false => (1024, shader_engines.checked_div(dies).unwrap_or(0)),
        };
        let room = WAVES.max().checked_div(engines_counted).filter(|&room| room >= SLOTS);
        let each_engine = compute_units.div_ceil(shader_engines).saturating_mul(SLOTS);
        let each_engine = each_engine.min(room.ok_or(LaunchError::BadChip)?);
        if wave_bytes > generation.encodings().max_wave_scratch_bytes {
            return Err(LaunchError::ScratchTooLarge);
        }
        let steps = wave_bytes.div_ceil(step);
        let (wave_bytes, waves) =
            (steps.wrapping_mul(step), each_engine.wrapping_mul(engines_counted));

        let engine_bytes = u64::from(wave_bytes) * u64::from(each_engine);
        let die_engines = shader_engines.checked_div(dies).unwrap_or(0);
        let die_bytes = u32::try_from(engine_bytes.saturating_mul(die_engines.into()));
        // Before gfx11 a wave's offset in the buffer has 32 bits.
        if die_bytes.is_err() && !generation.at_least(Generation::Gfx11) {
            return Err(LaunchError::ScratchTooLarge);
        }
        Ok(Scratch {
            gpu: device.gpu(),
            generation,
            wave_bytes,
            size: engine_bytes.saturating_mul(shader_engines.into()),
            die_bytes: die_bytes.unwrap_or(u32::MAX),
            tmpring_size: if steps == 0 { 0 } else { WAVE_SIZE.set(WAVES.set(0, waves), steps) },
        })
    }

    /// The bytes to allocate, at a GPU address that is a multiple of 256.
    pub const fn size(&self) -> u64 {
        self.size
    }

    /// The bytes of one wave's slot.
    pub const fn wave_bytes(&self) -> u32 {
        self.wave_bytes
    }

    /// The value for `COMPUTE_TMPRING_SIZE`, or for that field of an AQL queue's `amd_queue_t`.
    pub const fn tmpring_size(&self) -> u32 {
        self.tmpring_size
    }

    /// The buffer resource for memory at `address`. It is a kernel's input `private_segment_buffer`, and
    /// the `scratch_resource_descriptor` of an `amd_queue_t`.
    ///
    /// # Errors
    ///
    /// If the address is 0, has over 48 bits, or is no multiple of 256.
    pub const fn descriptor(
        &self,
        address: u64,
        wave_size: WaveSize,
    ) -> Result<[u32; 4], LaunchError> {
        const SELECT_XYZW: u32 = 4 | 5 << 3 | 6 << 6 | 7 << 9;
        const ADD_LANE: u32 = 1 << 23;
        const ELEMENTS_OF_4_BYTES: u32 = 1 << 19;
        const UNSIGNED_32_SPLIT: u32 = 4 << 12 | 4 << 15;
        const UNSIGNED_32: u32 = 20 << 12;
        const RESOURCE_LEVEL: u32 = 1 << 24;
        const NO_BOUNDS: u32 = 2 << 28;

        attempt!(address_registers(address));
        let (swizzle, format) = match self.generation {
            Generation::Gfx11 | Generation::Gfx12 => (1 << 30, UNSIGNED_32 | NO_BOUNDS),
            Generation::Gfx10 => (1 << 31, UNSIGNED_32 | RESOURCE_LEVEL | NO_BOUNDS),
            _ => (1 << 31, UNSIGNED_32_SPLIT | ELEMENTS_OF_4_BYTES),
        };
        let index_stride = if matches!(wave_size, WaveSize::Wave32) { 2 << 21 } else { 3 << 21 };
        let last = SELECT_XYZW | format | index_stride | ADD_LANE;
        Ok([address as u32, (address >> 32) as u32 | swizzle, self.die_bytes, last])
    }
}
