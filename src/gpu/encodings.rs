//! The shape of a row in the table of generations.
//!
//! Each enum lists the layouts that one thing has had, named for the first generation to use them.
//! The module that its doc names holds the bits.

/// Which encodings a generation uses. `None` is one that it lacks, or that is not known yet.
#[derive(Clone, Copy)]
pub(crate) struct Encodings {
    pub(super) name: &'static str,
    pub(crate) waitcnt: Option<WaitcntBits>,
    pub(crate) control_opcodes: ControlOpcodes,
    pub(crate) smem_offset: Option<SmemField>,
    /// The width of the offset of flat, global and scratch instructions, with its sign bit.
    pub(crate) flat_offset_bits: Option<u8>,
    pub(crate) buffer_formats: Option<BufferFormats>,
    /// The most scratch memory that a wave can be given: the unit of the register field
    /// `COMPUTE_TMPRING_SIZE.WAVESIZE` times its largest value. `llc` holds stack frames to it.
    pub(crate) max_wave_scratch_bytes: u32,
    /// Whether `abi::descriptor` has this generation's fields. If not, it reads only those that
    /// have never moved, and builds no descriptor.
    pub(crate) descriptor_is_known: bool,
}

/// Where the counts lie in the immediate of `s_waitcnt`: `wait::layout`.
///
/// A `WaitcntLayout` is stored as this, so the names and their order are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Since", rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum WaitcntBits {
    Gfx6,
    Gfx9,
    Gfx10,
    Gfx11,
}

/// How the waits, messages and `s_getreg` are numbered: a column in `operand::control::code`.
#[derive(Clone, Copy)]
pub(crate) enum ControlOpcodes {
    Gfx6,
    Gfx8,
    Gfx10,
    Gfx11,
}

/// The width, sign and unit of a scalar memory instruction's offset: `operand::offset`.
#[derive(Clone, Copy)]
pub(crate) enum SmemField {
    Gfx6,
    Gfx7,
    Gfx8,
    Gfx9,
    Gfx12,
}

/// How the formats of typed buffer instructions are numbered: `operand::format::unified`.
#[derive(Clone, Copy)]
pub(crate) enum BufferFormats {
    /// A data format and a number format, side by side.
    Split,
    /// One number for each usable pair of them.
    UnifiedGfx10,
    /// The same, with fewer pairs.
    UnifiedGfx11,
}
