//! An instruction as a value.

use core::fmt;

use super::arg::{Arg, What};
use super::encoder::Encoder;
use super::error::{Cause, EncodeError};
use super::modifier::Modifier;
use super::reverse::Arguments;
use crate::isa::decode::{Literal, UnknownWord};
use crate::isa::disassemble::{Disassembled, Disassembler, FullInstruction, OperandValue};
use crate::isa::opcode::Opcode;
use crate::isa::operands::OperandName;
use crate::isa::rows::form::{Shape, Words, rule};
use crate::{Gpu, Subtarget, TargetId, WaveSize};

/// No instruction has more bytes.
const LONGEST: usize = 20;

/// An instruction that owns its machine code. It is the same value whether it was decoded, parsed
/// or built, and it prints as `llvm-mc` does.
///
/// ```
/// use amdgpu_target::isa::{Arg, Disassembler, Encoder, OperandName, OwnedInstruction};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx1030 = Subtarget::new(Gpu::GFX1030.into()).unwrap();
/// let parsed = Encoder::new(&gfx1030).unwrap().parse("ds_read_b32 v1, v2")?;
/// let disassembler = Disassembler::new(&gfx1030).unwrap();
/// let decoded = disassembler.decode(parsed.bytes(), 0).unwrap().instruction().unwrap();
/// assert_eq!(OwnedInstruction::from(decoded), parsed);
///
/// assert_eq!(parsed.operand(OperandName::OFFSET).unwrap().field(), Some(0));
/// let next = parsed.with_operand(OperandName::OFFSET, 4)?.with_operand(OperandName::VDST, Arg::v(3))?;
/// assert_eq!(next.to_string(), "ds_read_b32 v3, v2 offset:4");
/// assert!(next.with_operand(OperandName::ADDR, Arg::s(0)).is_err());
/// # Ok::<(), amdgpu_target::isa::EncodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(C, align(4))]
pub struct OwnedInstruction {
    /// Zeros follow the code.
    bytes: [[u8; 4]; LONGEST / 4],
    size: u8,
    pub(super) patch: Patch,
    gpu: Gpu,
    wave_size: WaveSize,
}

static_assertions::const_assert!(size_of::<OwnedInstruction>() == 24);

/// The part that can be filled in later.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Patch {
    Nothing,
    Branch,
    Literal32,
    Literal64,
}

impl Patch {
    /// That of an instruction with no literal.
    #[inline(always)]
    pub(super) const fn of(shape: &Shape) -> Patch {
        if shape.rules & rule::BRANCHES != 0 { Patch::Branch } else { Patch::Nothing }
    }
}

impl OwnedInstruction {
    #[inline(always)]
    pub(super) const fn new(words: &Words, size: u8, patch: Patch, on: &Subtarget) -> Self {
        let [a, b, c, d, e, ..] = *words;
        let bytes =
            [a.to_le_bytes(), b.to_le_bytes(), c.to_le_bytes(), d.to_le_bytes(), e.to_le_bytes()];
        OwnedInstruction { bytes, size, patch, gpu: on.gpu(), wave_size: on.wave_size() }
    }

    /// The processor that it is for.
    #[inline]
    pub const fn gpu(&self) -> Gpu {
        self.gpu
    }

    /// The wave size that it is for.
    #[inline]
    pub const fn wave_size(&self) -> WaveSize {
        self.wave_size
    }

    /// The number of bytes: 4 to 20.
    #[inline]
    pub const fn size(&self) -> usize {
        self.size as usize
    }

    /// Its machine code.
    #[inline]
    pub const fn bytes(&self) -> &[u8] {
        match self.bytes.as_flattened().split_at_checked(self.size()) {
            Some((bytes, _)) => bytes,
            None => &[],
        }
    }

    /// The instruction decoded, as it would be at `address`. That has its operands, the registers
    /// that it touches and where it branches to.
    #[inline]
    pub fn view<'a>(&'a self, disassembler: &'a Disassembler, address: u64) -> Disassembled<'a> {
        let unknown = UnknownWord::new(address, u32::from_le_bytes(self.bytes[0]));
        disassembler.decode(self.bytes(), address).unwrap_or(Disassembled::Unknown(unknown))
    }

    fn disassembler(&self) -> Option<Disassembler> {
        let subtarget = Subtarget::new(TargetId::new(self.gpu))?;
        Disassembler::new(&subtarget.with_wave_size(self.wave_size)?)
    }

    fn decoded<T>(&self, ask: impl FnOnce(FullInstruction) -> Option<T>) -> Option<T> {
        ask(self.view(&self.disassembler()?, 0).instruction()?)
    }

    /// Its real opcode. To ask about many instructions, it is quicker to [`view`](Self::view) them.
    pub fn opcode(&self) -> Option<Opcode> {
        self.decoded(|it| Some(it.opcode()))
    }

    /// The operand with this name, even one that the text leaves out.
    pub fn operand(&self, name: OperandName) -> Option<OperandValue> {
        self.decoded(|it| it.operand(name))
    }

    /// The same instruction with `value` for an operand, or for a field that is one modifier.
    ///
    /// It keeps its encoding if that takes the value, and otherwise has the first that does.
    ///
    /// # Errors
    ///
    /// It has no such operand, or no encoding takes the value there.
    pub fn with_operand(
        &self,
        name: OperandName,
        value: impl Into<Arg>,
    ) -> Result<Self, EncodeError> {
        let value = value.into();
        self.edited(|arguments| arguments.replace(name, value))
    }

    /// The same instruction with a modifier added or changed. A flag of 0 is taken away.
    ///
    /// # Errors
    ///
    /// No encoding takes the modifier with this value.
    pub fn with_modifier(&self, modifier: Modifier, value: i32) -> Result<Self, EncodeError> {
        self.edited(|arguments| arguments.modify(modifier.of(value)))
    }

    fn edited(&self, edit: impl FnOnce(&mut Arguments) -> Option<()>) -> Result<Self, EncodeError> {
        let edited = self.decoded(|it| {
            let encoder = Encoder::new(it.subtarget)?;
            let (form, layout) = encoder.locate(it.opcode())?;
            let mut arguments = Arguments::of(&it, layout);
            Some(match edit(&mut arguments) {
                Some(()) => {
                    arguments.encode(it.subtarget).or_else(|_| form.encode(arguments.all()))
                }
                None => Err(EncodeError::new(Cause::Operand)),
            })
        });
        edited.unwrap_or(Err(EncodeError::new(Cause::Unsupported)))
    }

    /// The same branch, to this many words after its end. `None` if it is no branch.
    #[inline]
    pub const fn with_branch_offset(&self, words: i16) -> Option<OwnedInstruction> {
        let mut patched = *self;
        [patched.bytes[0][0], patched.bytes[0][1]] = words.to_le_bytes();
        if let Patch::Branch = self.patch { Some(patched) } else { None }
    }

    /// The same instruction with other bits in its literal, which stays a literal of its size.
    /// `None` if it has none, or if they do not fit as a signed or an unsigned number.
    #[inline]
    pub const fn with_literal(&self, bits: u64) -> Option<OwnedInstruction> {
        let (mut patched, end) = (*self, self.size() / 4);
        match (self.patch, some!(patched.bytes.split_at_mut_checked(end)).0) {
            (Patch::Literal32, [.., last]) if matches!(bits as i64 >> 31, -1..=1) => {
                *last = (bits as u32).to_le_bytes();
            }
            (Patch::Literal64, [.., low, high]) => {
                (*low, *high) = ((bits as u32).to_le_bytes(), ((bits >> 32) as u32).to_le_bytes());
            }
            _ => return None,
        }
        Some(patched)
    }
}

impl From<FullInstruction<'_>> for OwnedInstruction {
    fn from(full: FullInstruction<'_>) -> OwnedInstruction {
        let (instruction, mut words) = (full.instruction(), [0; 8]);
        for (word, bytes) in words.iter_mut().zip(instruction.bytes().as_chunks().0) {
            *word = u32::from_le_bytes(*bytes);
        }
        let patch = match instruction.literal() {
            Some(Literal::Bits64(_)) => Patch::Literal64,
            Some(_) => Patch::Literal32,
            None if instruction.branch_target().is_some() => Patch::Branch,
            None => Patch::Nothing,
        };
        OwnedInstruction::new(&words, instruction.size() as u8, patch, full.subtarget)
    }
}

impl From<Literal> for Arg {
    /// A literal with these bits and this size, whatever the source's type.
    fn from(literal: Literal) -> Arg {
        Arg::rare(match literal {
            Literal::Bits32(bits) => What::Stored(bits.into(), 4),
            Literal::Bits64(bits) => What::Stored(bits, 8),
        })
    }
}

impl fmt::Display for OwnedInstruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.disassembler().map_or(Ok(()), |it| fmt::Display::fmt(&self.view(&it, 0), f))
    }
}

impl fmt::Debug for OwnedInstruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{self}` for {} (", self.gpu)?;
        self.bytes().iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
        f.write_str(")")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for OwnedInstruction {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{=[u8]:02x} for {}", self.bytes(), self.gpu);
    }
}
