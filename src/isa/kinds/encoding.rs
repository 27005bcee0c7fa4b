//! Instruction formats.

/// An instruction's format, as AMD's ISA guides name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Encoding {
    /// Scalar, with one source.
    Sop1,
    /// Scalar, with two sources.
    Sop2,
    /// A scalar comparison.
    Sopc,
    /// Scalar, with a 16-bit constant.
    Sopk,
    /// Program control, with a 16-bit immediate.
    Sopp,
    /// Scalar memory; SMRD on gfx6 and gfx7.
    Smem,
    /// Vector, with one source.
    Vop1,
    /// Vector, with two sources.
    Vop2,
    /// A vector comparison.
    Vopc,
    /// Vector, with up to three sources and their modifiers.
    Vop3,
    /// Packed and matrix arithmetic.
    Vop3p,
    /// Two vector instructions issued as one.
    Vopd,
    /// Two vector instructions with modifiers, on gfx1250.
    Vopd3,
    /// Interpolation, before gfx11.
    Vintrp,
    /// Interpolation, from gfx11.
    Vinterp,
    /// Direct and parameter loads from the LDS; VDSDIR on gfx12.
    Ldsdir,
    /// The data shares.
    Ds,
    /// An untyped buffer; VBUFFER on gfx12.
    Mubuf,
    /// A typed buffer; VBUFFER on gfx12.
    Mtbuf,
    /// An image, before gfx12.
    Mimg,
    /// An image without a sampler, or a tensor, from gfx12.
    Vimage,
    /// An image with a sampler, from gfx12.
    Vsample,
    /// Memory by flat address.
    Flat,
    /// Global memory.
    Global,
    /// Private memory.
    Scratch,
    /// An export.
    Exp,
}

/// A second word that changes how a vector instruction reads its sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Extension {
    /// Data from another lane, within or between rows of 16.
    Dpp16,
    /// Data from any lane in a group of 8.
    Dpp8,
    /// A byte or half of each operand.
    Sdwa,
}

/// How a generation encodes image instructions. With NSA (non-sequential address) each part of
/// the address is in a register of its own choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ImageEncoding {
    /// gfx6 and gfx7; also gfx8 and gfx9, except for atomics.
    Gfx6,
    /// Atomics on gfx8 and gfx9.
    Gfx8,
    /// gfx90a.
    Gfx90a,
    /// gfx10.
    Gfx10,
    /// gfx10 with NSA.
    Gfx10Nsa,
    /// gfx11.
    Gfx11,
    /// gfx11 with NSA.
    Gfx11Nsa,
    /// gfx12, where every address is non-sequential.
    Gfx12,
}
