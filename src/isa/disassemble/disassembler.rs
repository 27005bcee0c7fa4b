//! The walk over machine code, with operands.

use core::fmt;
use core::iter::FusedIterator;

use super::full::{Disassembled, FullInstruction};
use super::template::Column;
use crate::isa::decode::{DecodeError, Decoded, Decoder, Instruction};
use crate::isa::effects::VgprMsbs;
use crate::isa::rows::effect::{Effect, Exit, flag};
use crate::{Feature, Subtarget};

/// Decodes the instructions of one processor with their operands, from gfx6 to gfx12.5.
///
/// ```
/// use amdgpu_target::isa::{Disassembler, OperandName, Register};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx900 = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();
/// let disassembler = Disassembler::new(&gfx900).unwrap();
///
/// let code = [0x01, 0x00, 0x01, 0xd1, 0x02, 0x05, 0x00, 0x20];
/// let add = disassembler.decode(&code, 0).unwrap().instruction().unwrap();
/// assert_eq!(add.to_string(), "v_add_f32_e64 v1, -v2, s2");
///
/// let source = add.operand(OperandName::SRC0).unwrap();
/// assert_eq!((source.register(), source.is_negated()), (Register::vgpr(2), true));
///
/// // `s_mov_b64` cannot write a pair that starts at `m0`.
/// let refused = disassembler.decode(&[0x00, 0x01, 0xfc, 0xbe], 0).unwrap();
/// assert_eq!(refused.to_string(), ".long 0xbefc0100");
/// ```
///
/// # How it compares with LLVM
///
/// The text is that of `llvm-mc --disassemble`, with `+real-true16` from gfx11, down to the
/// comments that it puts after an operand that the instruction cannot take. What LLVM refuses is
/// refused. The manual's page on differences lists the few odd encodings where LLVM crashes,
/// misprints, or reads a literal that the hardware does not fetch.
///
/// LLVM has no disassembler for gfx6 and gfx7. There the text is what its assembler turns back into
/// the same code. Before gfx10 an image instruction does not say how long its address is, and
/// shows the shortest.
#[derive(Clone, Copy)]
pub struct Disassembler {
    pub(super) decoder: Decoder,
    pub(super) column: Column,
    subtarget: Subtarget,
    /// A first word under this mask is [`CONTROL`] only on a processor with `s_set_vgpr_msb`.
    watched: u32,
}

/// How the instructions start that jump or set a mode: SOPK, SOP1, SOPC and SOPP.
const CONTROL: u32 = 0xb << 28;

impl Disassembler {
    /// The disassembler for a processor and wave size, or `None` if its instructions are not known.
    ///
    /// The wave size decides how wide a lane mask is: `vcc` or `vcc_lo`, `s[0:1]` or `s0`.
    pub const fn new(subtarget: &Subtarget) -> Option<Disassembler> {
        let column = some!(Column::of(subtarget));
        Some(Disassembler {
            decoder: some!(Decoder::new(subtarget)),
            column,
            subtarget: *subtarget,
            watched: if subtarget.has(Feature::ADDRESSABLE_VGPRS_1024) { 0xf << 28 } else { 0 },
        })
    }

    /// The subtarget that it was made for.
    #[inline]
    pub const fn subtarget(&self) -> &Subtarget {
        &self.subtarget
    }

    /// What starts at the first byte of `code`, whose address is `address`.
    ///
    /// # Errors
    ///
    /// `code` ends before the instruction or word does. Bytes that are no instruction are not an
    /// error.
    #[inline(always)]
    pub fn decode<'a>(
        &'a self,
        code: &'a [u8],
        address: u64,
    ) -> Result<Disassembled<'a>, DecodeError> {
        let found = self.decoder.decode_with(
            code,
            address,
            #[inline(always)]
            |instruction, head| {
                let (subtarget, template) =
                    (&self.subtarget, self.column.template(instruction.opcode())?);
                let pieces = template.checked(&instruction, head, subtarget)?;
                Some(FullInstruction { instruction, subtarget, pieces, head, msbs: 0 })
            },
        )?;
        Ok(match found {
            Ok(instruction) => Disassembled::Instruction(instruction),
            Err(word) => Disassembled::Unknown(word),
        })
    }

    /// Walks over `code`, whose first byte is at `address`. It may lie at any alignment.
    ///
    /// On gfx1250 the walk follows `s_set_vgpr_msb` from each instruction to the next. It starts
    /// from zero, and does so again after a jump, a return or the end, as compiled code does.
    #[inline]
    pub const fn instructions<'a>(&'a self, code: &'a [u8], address: u64) -> Disassembly<'a> {
        Disassembly {
            disassembler: self,
            rest: code,
            address,
            start: address,
            msbs: VgprMsbs::ZERO,
        }
    }
}

impl fmt::Debug for Disassembler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Disassembler({})", self.subtarget.gpu())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Disassembler {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Disassembler({})", self.subtarget.gpu());
    }
}

/// The steps of a walk over machine code, from [`Disassembler::instructions`].
///
/// Every byte is in exactly one step. Only the last step can be an error.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "iterators do nothing until they are used"]
pub struct Disassembly<'a> {
    disassembler: &'a Disassembler,
    rest: &'a [u8],
    address: u64,
    start: u64,
    msbs: VgprMsbs,
}

/// Whether [`msbs_after`] can be other than `msbs`.
#[inline(always)]
fn may_change(msbs: VgprMsbs, instruction: &Instruction) -> bool {
    let effect = Effect::of(instruction);
    effect.has(flag::SETS_MSBS | flag::SETS_REGISTER)
        || msbs != VgprMsbs::ZERO && !matches!(effect.exit, Exit::Next)
}

/// The state after the instruction that starts `code`. Finding it again here lets the walk keep
/// its own in registers.
#[cold]
#[inline(never)]
fn msbs_after(msbs: VgprMsbs, code: &[u8], disassembler: &Disassembler) -> VgprMsbs {
    let Ok(Decoded::Instruction(instruction)) = disassembler.decoder.decode(code, 0) else {
        return msbs;
    };
    let stops = msbs != VgprMsbs::ZERO && !instruction.flow().may_go_on();
    if stops { VgprMsbs::ZERO } else { msbs.after(&instruction, &disassembler.subtarget) }
}

impl Disassembly<'_> {
    #[inline(always)]
    fn advance(&mut self, size: usize) {
        self.rest = &self.rest[size.min(self.rest.len())..];
        self.address = self.address.wrapping_add(size as u64);
    }
}

impl<'a> Iterator for Disassembly<'a> {
    type Item = Result<Disassembled<'a>, DecodeError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let (code, msbs) = (self.rest, self.msbs);
        match self.disassembler.decode(code, self.address) {
            Ok(Disassembled::Instruction(full)) => {
                self.advance(full.instruction.size());
                if full.head as u32 & self.disassembler.watched == CONTROL
                    && may_change(msbs, &full.instruction)
                {
                    self.msbs = msbs_after(msbs, code, self.disassembler);
                }
                // `with_vgpr_msbs` would copy the padding too, at 20 host instructions a step.
                Some(Ok(Disassembled::Instruction(FullInstruction { msbs: msbs.bits(), ..full })))
            }
            Ok(Disassembled::Unknown(word)) => {
                self.advance(4);
                Some(Ok(Disassembled::Unknown(word)))
            }
            Err(mut error) => {
                self.rest = &[];
                error.offset = self.address.wrapping_sub(self.start) as usize;
                Some(Err(error))
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.disassembler.decoder.instructions(self.rest, 0).size_hint()
    }
}

impl FusedIterator for Disassembly<'_> {}
