//! From machine code back to the arguments that would make it.

use super::arg::{Arg, What};
use super::encoder::Encoder;
use super::error::{Cause, EncodeError};
use super::form::{explain, try_layout};
use super::layout::Layout;
use super::modifier::Modifier;
use super::owned::OwnedInstruction;
use crate::isa::disassemble::FullInstruction;
use crate::isa::operands::OperandName;
use crate::isa::register::value::{HIGH, LOW, Register};
use crate::isa::rows::form::{ANY_WIDTH, OFF, Packing, Role, Slot, Source, rule};
use crate::isa::rows::modifier::{Bits, Id, MODIFIERS};
use crate::isa::rows::piece::code;
use crate::isa::rows::sort::RARE;
use crate::operand::InlineConstant;
use crate::{Feature, RegisterFile, Subtarget, WaveSize};

/// An image instruction can have 16 operands and 11 modifiers.
pub(super) const MOST_ARGS: usize = 28;

pub(super) struct Arguments {
    layout: Layout<'static>,
    list: [Arg; MOST_ARGS],
    count: usize,
}

impl Encoder {
    /// Whether an instruction that was decoded is one that this would encode.
    ///
    /// A decoder takes more than the hardware does. This makes every check that encoding makes, but
    /// passes over bits that no operand has.
    ///
    /// ```
    /// use amdgpu_target::isa::{Disassembler, EncodeErrorKind, Encoder};
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let gfx90a = Subtarget::new(Gpu::GFX90A.into()).unwrap();
    /// let disassembler = Disassembler::new(&gfx90a).unwrap();
    /// let code = [0x00, 0x00, 0x01, 0xd1, 0x01, 0x04, 0x00, 0x00];
    /// let add = disassembler.decode(&code, 0).unwrap().instruction().unwrap();
    /// assert_eq!(add.to_string(), "v_add_f32_e64 v0, s1, s2");
    /// let error = Encoder::new(&gfx90a).unwrap().check(&add).unwrap_err();
    /// assert_eq!(error.kind(), EncodeErrorKind::ConstantBus);
    /// ```
    ///
    /// # Errors
    ///
    /// Why its operands would be refused in its encoding.
    pub fn check(&self, instruction: &FullInstruction) -> Result<(), EncodeError> {
        let (_, layout) =
            self.locate(instruction.opcode()).ok_or(EncodeError::new(Cause::Unsupported))?;
        Arguments::of(instruction, layout).encode(&self.subtarget).map(drop)
    }
}

impl Arguments {
    /// The operands, and the modifiers that are not at their default.
    #[inline(always)]
    pub(super) fn of(instruction: &FullInstruction, layout: Layout<'static>) -> Arguments {
        let mut all = Arguments { layout, list: [Arg::BLANK; MOST_ARGS], count: 0 };
        let (code, mut slots) = (instruction.instruction().bytes(), layout.operands());
        while let Some(slot) = slots.next() {
            all.push(match slot.wanted.role {
                Role::Source(source) => source_in(instruction, slot, source),
                Role::Literal(_) => literal_in(instruction),
                _ => Arg::integer(number_in(slot, slot.gather(code))),
            });
        }
        let (mut slots, mut required) = (layout.modifiers(), layout.shape.required);
        while let Some(slot) = slots.next() {
            let bits = slot.gather(code);
            if required % 2 == 1
                || slot.is_wired() && bits != slot.default() && !all.shows_by_halves(slot, bits)
            {
                all.push(modifier_in(slot, number_in(slot, bits)));
            }
            required >>= 1;
        }
        all
    }

    /// Whether `.h` on its operands has set just these bits of `op_sel`.
    #[inline]
    fn shows_by_halves(&self, modifier: &Slot, bits: u32) -> bool {
        modifier.wanted.field == Id::OP_SEL as u8
            && self.layout.shape.rules & rule::HALVES != 0
            && {
                let (mut slots, mut words) = (self.layout.operands(), [0; 8]);
                for (slot, arg) in core::iter::from_fn(|| slots.next()).zip(self.all()) {
                    slot.scatter(arg.code.into(), &mut words);
                }
                modifier.gather(words.map(u32::to_le_bytes).as_flattened()) == bits
            }
    }

    #[inline(always)]
    fn push(&mut self, arg: Arg) {
        if let Some(place) = self.list.get_mut(self.count) {
            (*place, self.count) = (arg, self.count.wrapping_add(1));
        }
    }

    pub(super) fn all(&self) -> &[Arg] {
        self.list.get(..self.count).unwrap_or_default()
    }

    /// Encodes them in the layout that they came from.
    #[inline(always)]
    pub(super) fn encode(&self, on: &Subtarget) -> Result<OwnedInstruction, EncodeError> {
        try_layout(&self.layout, self.all(), on)
            .map_err(|fault| explain(&self.layout, fault, self.all()))
    }

    /// `None` if no one slot has that name.
    pub(super) fn replace(&mut self, name: OperandName, value: Arg) -> Option<()> {
        let (mut operands, mut modifiers) = (self.layout.operands(), self.layout.modifiers());
        let is_named = |slot: &Slot| slot.wanted.name == name.0;
        if let Some(index) = core::iter::from_fn(|| operands.next()).position(is_named) {
            *self.list.get_mut(index)? = value;
            return Some(());
        }
        let mut named = core::iter::from_fn(|| modifiers.next()).filter(|slot| is_named(slot));
        match (named.next()?, named.next(), value.what) {
            (_, _, What::Modifier { .. }) => self.modify(value),
            (slot, None, What::Integer(bits)) => self.modify(modifier_in(slot, bits)),
            _ => None,
        }
    }

    pub(super) fn modify(&mut self, modifier: Arg) -> Option<()> {
        let field_of = |arg: &Arg| match arg.what {
            What::Modifier { field, .. } => Some(field),
            _ => None,
        };
        if let Some(index) = self.all().iter().position(|arg| field_of(arg) == field_of(&modifier))
        {
            self.count = self.count.saturating_sub(1);
            *self.list.get_mut(index)? = *self.list.get(self.count)?;
        }
        // Another layout may be the one without it.
        let slot = super::form::modifier_slot(&self.layout, &modifier);
        let is_absent = matches!(modifier.what, What::Modifier { bits: 0, .. })
            && slot.is_none_or(|(slot, _)| !slot.is_wired());
        if !is_absent {
            self.push(modifier);
        }
        Some(())
    }
}

/// A field has a sign if its range reaches below zero and not to its top bit.
#[inline(always)]
fn number_in(slot: &Slot, bits: u32) -> i64 {
    let (min, value) = (slot.wanted.min as i64, bits as i64);
    if min < 0 && bits > slot.wanted.max { value.wrapping_add(2 * min) } else { value }
}

/// The modifier that puts `bits` in the slot's field, of those that the slot takes if it can be.
fn modifier_in(slot: &Slot, bits: i64) -> Arg {
    let field = slot.wanted.field;
    let rows = MODIFIERS
        .iter()
        .zip(0u8..=u8::MAX)
        .skip(field.into())
        .take_while(|(row, _)| row.field == field);
    let mut found = Modifier::in_row(field.into()).of_kind(i64::MIN, 0);
    for (row, number) in rows {
        if let Some(value) = row.bits.value_of(bits) {
            found = Modifier::in_row(number.into()).of_kind(value, 0);
            if matches!(row.bits, Bits::Same) || found.sorts & slot.wanted.refuses == RARE {
                break;
            }
        }
    }
    found
}

fn literal_in(instruction: &FullInstruction) -> Arg {
    instruction.instruction().literal().map_or(Arg::maybe(None), Arg::from)
}

#[inline(always)]
fn source_in(instruction: &FullInstruction, slot: &Slot, source: Source) -> Arg {
    let bits = slot.gather(instruction.instruction().bytes());
    match (source.packing, source.dwords, bits) {
        (Packing::Plain, 1..=32, 0x100..0x200) => Arg::register(Register {
            file: RegisterFile::Vgpr,
            width: source.dwords,
            first: bits as u8 as u16,
        }),
        _ => rarer_source_in(instruction, slot, source, bits),
    }
}

#[inline(never)]
fn rarer_source_in(instruction: &FullInstruction, slot: &Slot, source: Source, bits: u32) -> Arg {
    let (on, has) = (instruction.subtarget, |flags: u32| bits & flags != 0);
    let decoded = || instruction.operand(OperandName::numbered(slot.wanted.name)?)?.register();
    let mut arg = match source.packing {
        _ if !slot.is_wired() && slot.wanted.members == OFF => Arg::OFF,
        _ if !slot.is_wired() => {
            let own = Register::from_bits(bits as u16, source.dwords, on).filter(|_| bits != 0);
            Arg::maybe(
                own.or_else(|| {
                    Register::named().nth(slot.wanted.members.trailing_zeros() as usize)
                }),
            )
        }
        Packing::Export => decoded().map_or(Arg::OFF, Arg::register),
        Packing::OrVcc if has(code::MEANS_VCC) => {
            if let WaveSize::Wave32 = on.wave_size() {
                Arg::VCC_LO
            } else {
                Arg::VCC
            }
        }
        _ if has(code::VECTOR) => {
            let file = if has(code::ACCUMULATOR) { RegisterFile::Agpr } else { RegisterFile::Vgpr };
            let width = match source.dwords {
                0 if has(code::HIGH) => HIGH,
                0 => LOW,
                ANY_WIDTH => decoded().map_or(1, Register::dwords),
                dwords => dwords,
            };
            let mask = if let Packing::PackedHalf = source.packing { 0x7f } else { 0xff };
            Arg::register(Register { file, width, first: bits as u16 & mask })
        }
        _ => match (bits as u8, InlineConstant::from_bits(bits as u8, on)) {
            (128..=208, Some(constant)) => Arg::integer(constant.integer().into()),
            (_, Some(constant)) => Arg::rare(What::Inline(constant)),
            (255, _) => literal_in(instruction),
            (254, _) if on.has(Feature::LITERALS_64_BIT) => literal_in(instruction),
            (code, _) => {
                let single = Register::from_bits(code.into(), 1, on);
                let own = Register::from_bits(code.into(), source.dwords.max(1), on);
                Arg::maybe(own.or(single.filter(|it| it.is_inline_value())))
            }
        },
    };
    if has(code::ABS) {
        arg = arg.abs();
    }
    if has(code::NEG) {
        arg = arg.neg();
    }
    if has(code::SEXT) { arg.sext() } else { arg }
}
