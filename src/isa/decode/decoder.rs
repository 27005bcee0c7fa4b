//! The walk over machine code.

use core::fmt;
use core::iter::FusedIterator;

use super::error::DecodeError;
use super::form::{Literals, Variant};
use super::instruction::{Decoded, Instruction, UnknownWord};
use super::search::padded;
use super::sheet::Sheet;
use super::sheets::SHEETS;
use crate::isa::opcode::Opcode;
use crate::table::{at, column};
use crate::{Feature, Gpu, Subtarget, WaveSize};

/// For each processor, the one whose instructions it has. One that LLVM 22 lacks has another's if
/// it has all the same features, or if it is that one's generic, whose code runs on every member.
static DECODES_AS: [Gpu; Gpu::COUNT] = column!(Gpu::ALL, |gpu| match Gpu::ROWS[gpu.index()].like {
    Some((other, changes)) if changes.is_empty() || gpu.is_generic() => other,
    _ => *gpu,
});

/// Finds the instructions of one processor in machine code, from gfx6 to gfx12.5.
///
/// ```
/// use amdgpu_target::isa::{Decoder, Literal};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx90a = Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap();
/// let decoder = Decoder::new(&gfx90a).unwrap();
/// let code = [
///     0xff, 0x02, 0x00, 0x7e, 0x78, 0x56, 0x34, 0x12, // v_mov_b32 v0, 0x12345678
///     0xff, 0xff, 0xff, 0xff, // no instruction
///     0xfc, 0xff, 0x82, 0xbf, // s_branch -4
/// ];
/// let mut walk = decoder.instructions(&code, 0x1000).map(|step| step.unwrap().instruction());
///
/// let first = walk.next().unwrap().unwrap();
/// assert_eq!((first.mnemonic(), first.size()), ("v_mov_b32_e32", 8));
/// assert_eq!(first.literal(), Some(Literal::Bits32(0x1234_5678)));
/// assert_eq!(walk.next(), Some(None));
/// assert_eq!(walk.next().unwrap().unwrap().branch_target(), Some(0x1000));
///
/// let refused = decoder.decode(&code[..4], 0x1000).unwrap_err();
/// assert_eq!(
///     refused.to_string(),
///     "the instruction at 0x1000 is cut: the code ends after 4 bytes of it",
/// );
/// ```
///
/// # How it compares with LLVM
///
/// Where LLVM's disassembler finds an instruction, this finds the same opcode and length, except:
///
/// - **Operands that run past `v255`** make LLVM leave an image or scaled matrix instruction at
///   the opcode of another width. The mnemonic and length are the same.
/// - **A literal where the hardware fetches none** (VOP3 before gfx10, DPP, a buffer's offset, a
///   destination) is never counted in the length.
/// - **gfx9's encoding of `v_fma_mix_*`** is no instruction on later processors.
///
/// gfx12's instructions for the halves of registers, which LLVM 22 refuses unless it is given
/// `+real-true16`, decode to the opcodes that it then gives.
///
/// LLVM has no disassembler for gfx6 and gfx7. There the opcode is the one that its encoder was
/// given, but only the mnemonic and length are promised for image instructions and
/// `v_interp_p1_f32`, whose bytes do not say which of several opcodes that was.
///
/// Operands are not decoded, so a word that LLVM refuses only for an operand (a register that
/// does not exist or is not aligned) may be an instruction here. Reserved opcodes, reserved
/// source codes and wrong fixed bits give [`Decoded::Unknown`]. A
/// [`Disassembler`](crate::isa::Disassembler) decodes the operands too.
#[doc(alias = "AMDGPUDisassembler")]
#[derive(Clone, Copy)]
pub struct Decoder {
    pub(super) sheet: &'static Sheet,
    pub(super) variant: Variant,
    gpu: Gpu,
}

impl Decoder {
    /// The decoder for a processor and wave size, or `None` if its instructions are not known.
    ///
    /// The wave size changes only which opcode a WMMA instruction has, never a mnemonic or length.
    pub const fn new(subtarget: &Subtarget) -> Option<Decoder> {
        let wide = subtarget.has(Feature::LITERALS_64_BIT);
        let literals = if wide { Literals::Either } else { Literals::Maybe32 };
        let mut sheets = SHEETS;
        while let [sheet, later @ ..] = sheets {
            if let Some(number) = Decoder::listed_under(sheet.processors, subtarget) {
                let variant = Variant { bit: 1u16.wrapping_shl(number as u32), literals };
                return Some(Decoder { sheet, variant, gpu: subtarget.gpu() });
            }
            sheets = later;
        }
        None
    }

    /// What starts at the first byte of `code`, whose address is `address`.
    ///
    /// # Errors
    ///
    /// `code` ends before the instruction or word does. Bytes that are no instruction are not an
    /// error.
    #[doc(alias = "getInstruction")]
    #[inline(always)]
    pub const fn decode<'a>(
        &self,
        code: &'a [u8],
        address: u64,
    ) -> Result<Decoded<'a>, DecodeError> {
        let cut = DecodeError { address, offset: 0, left: code.len() as u8 };
        let Some(bits) = head(code) else { return Err(cut) };
        match self.sheet.find(self.variant, bits, code) {
            Some(found) => match code.split_at_checked(found.size) {
                Some((bytes, _)) => Ok(Decoded::Instruction(Instruction {
                    bytes,
                    address,
                    opcode: Opcode::from_index(found.opcode),
                    form: found.form,
                })),
                None => Err(cut),
            },
            None if self.sheet.starts_longer(self.variant, bits, code) => Err(cut),
            None => Ok(Decoded::Unknown(UnknownWord { address, value: bits as u32 })),
        }
    }

    /// Whether it finds every instruction that `other` does, in the same bits.
    #[cfg(feature = "host")]
    pub(crate) fn includes(&self, other: &Decoder) -> bool {
        let is_missing =
            |form: &super::form::Form| form.is_of(other.variant) && !form.is_of(self.variant);
        core::ptr::eq(self.sheet, other.sheet) && !self.sheet.forms.iter().any(is_missing)
    }

    /// The number that a generated list of processors has for `subtarget`, or for the one whose
    /// instructions it has.
    pub(in crate::isa) const fn listed_under(
        mut processors: &[(Gpu, WaveSize, u8)],
        subtarget: &Subtarget,
    ) -> Option<u8> {
        let gpu = *at(&DECODES_AS, subtarget.gpu().index());
        while let [(own, lanes, number), rest @ ..] = processors {
            if own.is(gpu) && *lanes as u8 == subtarget.wave_size() as u8 {
                return Some(*number);
            }
            processors = rest;
        }
        None
    }

    /// As [`decode`](Self::decode), but each instruction that `code` may be goes to `accept` with
    /// the first 64 bits, until one is taken.
    #[inline(always)]
    pub(in crate::isa) fn decode_with<'a, T>(
        &self,
        code: &'a [u8],
        address: u64,
        accept: impl Fn(Instruction<'a>, u64) -> Option<T>,
    ) -> Result<Result<T, UnknownWord>, DecodeError> {
        let cut = DecodeError { address, offset: 0, left: code.len() as u8 };
        let bits = head(code).ok_or(cut)?;
        let mut slot = self.sheet.slot(bits as u32);
        while let Some(row) = self.sheet.next_row(&mut slot) {
            if let Some(found) = self.sheet.try_row(row, self.variant, bits, code) {
                let (bytes, opcode) =
                    (code.get(..found.size).ok_or(cut)?, Opcode::from_index(found.opcode));
                if let Some(taken) =
                    accept(Instruction { bytes, address, opcode, form: found.form }, bits)
                {
                    return Ok(Ok(taken));
                }
            }
        }
        if self.sheet.starts_longer(self.variant, bits, code) {
            return Err(cut);
        }
        Ok(Err(UnknownWord { address, value: bits as u32 }))
    }

    /// Walks over `code`, whose first byte is at `address`. It may lie at any alignment.
    #[inline]
    pub const fn instructions<'a>(&self, code: &'a [u8], address: u64) -> Instructions<'a> {
        Instructions { decoder: *self, rest: code, address, start: address }
    }
}

/// The first 64 bits of `code`, with zeros past its end, or `None` if it is not even a word.
#[inline(always)]
const fn head(code: &[u8]) -> Option<u64> {
    Some(u64::from_le_bytes(match code.first_chunk() {
        Some(bytes) => *bytes,
        None if code.len() < 4 => return None,
        None => padded(code),
    }))
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Decoder({})", self.gpu)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Decoder {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Decoder({})", self.gpu);
    }
}

/// The steps of a walk over machine code, from [`Decoder::instructions`].
///
/// Every byte is in exactly one step. Only the last step can be an error.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators do nothing until they are used"]
pub struct Instructions<'a> {
    decoder: Decoder,
    rest: &'a [u8],
    address: u64,
    start: u64,
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Result<Decoded<'a>, DecodeError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        Some(match self.decoder.decode(self.rest, self.address) {
            Ok(decoded) => {
                self.rest = self.rest.get(decoded.size()..).unwrap_or_default();
                self.address = self.address.wrapping_add(decoded.size() as u64);
                Ok(decoded)
            }
            Err(error) => {
                self.rest = &[];
                Err(DecodeError { offset: self.address.wrapping_sub(self.start) as usize, ..error })
            }
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        // gfx10's image instructions with twelve addresses are the longest.
        const LONGEST: usize = 20;
        (self.rest.len().div_ceil(LONGEST), Some(self.rest.len().div_ceil(4)))
    }
}

impl FusedIterator for Instructions<'_> {}
