//! The bytes of each section, and the fields in them that wait for addresses.

use alloc::vec::Vec;

use crate::assemble::error::{Faults, ProgramErrorKind};
use crate::assemble::program::{
    Contents, Item, Label, Offsets, Program, SectionId, Value, ValueKind, branch_offset,
};
use crate::isa::OwnedInstruction;

/// `s_nop 0`, which is the same on every generation.
pub(in crate::assemble) const NOP: u32 = 0xbf80_0000;

/// Where a descriptor has its entry offset.
pub(in crate::assemble) const ENTRY_OFFSET: u64 = 16;

/// The types of "Relocation Records" in `AMDGPUUsage`, with their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relocation {
    Abs32Lo = 1,
    Abs32Hi = 2,
    Abs64 = 3,
    Rel32 = 4,
    Rel64 = 5,
    Abs32 = 6,
    GotPcRel = 7,
    GotPcRel32Lo = 8,
    GotPcRel32Hi = 9,
    Rel32Lo = 10,
    Rel32Hi = 11,
    Relative64 = 13,
    Rel16 = 14,
}

impl Relocation {
    pub(super) fn uses_got(self) -> bool {
        matches!(self, Self::GotPcRel | Self::GotPcRel32Lo | Self::GotPcRel32Hi)
    }

    /// The bytes of its field.
    fn size(self) -> u8 {
        match self {
            Self::Rel16 => 2,
            Self::Abs64 | Self::Rel64 | Self::Relative64 => 8,
            _ => 4,
        }
    }

    /// Puts `value`, an address or a distance, in the field at the start of `field`.
    pub(super) fn apply(self, field: &mut [u8], value: i64) -> Result<(), ProgramErrorKind> {
        let bits = match self {
            Self::Rel16 => branch_offset(value)?.into(),
            Self::Abs32Hi | Self::Rel32Hi | Self::GotPcRel32Hi => value >> 32,
            Self::Rel32 | Self::GotPcRel if i32::try_from(value).is_err() => {
                return Err(ProgramErrorKind::DoesNotFit(4));
            }
            _ => value,
        };
        store(field, self.size(), bits);
        Ok(())
    }
}

fn store(field: &mut [u8], size: u8, value: i64) {
    field[..size.into()].copy_from_slice(&value.to_le_bytes()[..size.into()]);
}

/// A field that cannot be filled until sections have addresses. It holds zeros.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fixup {
    pub(super) offset: u64,
    pub(super) relocation: Relocation,
    pub(super) label: Label,
    pub(super) addend: i64,
    pub(super) origin: u32,
}

/// A section's bytes, of which one of zeros has none.
#[derive(Debug, Default)]
pub(in crate::assemble) struct Filled {
    pub(in crate::assemble) bytes: Vec<u8>,
    pub(super) fixups: Vec<Fixup>,
}

/// Fills section `id`, of a program that was laid out with no fault. A field at fault stays zero.
pub(in crate::assemble) fn fill(
    program: &Program,
    offsets: &Offsets,
    id: SectionId,
    faults: &mut Faults,
) -> Filled {
    let section = &program.sections[id.index()];
    let items = section.items.iter().zip(&section.origins);
    if section.kind.contents == Contents::Zeros {
        for (_, &origin) in items.filter(|(item, _)| !is_zeros(program, item)) {
            faults.add(ProgramErrorKind::NotZeros, origin);
        }
        return Filled::default();
    }
    let filled =
        Filled { bytes: Vec::with_capacity(offsets.size(id) as usize), fixups: Vec::new() };
    let gpu = program.subtarget().gpu();
    let mut filler = Filler { program, offsets, id, origin: 0, filled };
    for ((item, &origin), &end) in items.zip(&offsets.starts(id)[1..]) {
        if let Item::Instruction(instruction) = item
            && instruction.gpu() == gpu
        {
            // A copy of a known size is no call.
            match instruction.bytes() {
                &[a, b, c, d] => filler.filled.bytes.extend([a, b, c, d]),
                &[a, b, c, d, e, f, g, h] => filler.filled.bytes.extend([a, b, c, d, e, f, g, h]),
                longer => filler.filled.bytes.extend_from_slice(longer),
            }
        } else {
            filler.origin = origin;
            faults.take(filler.item(item, end as usize), origin);
            filler.filled.bytes.resize(end as usize, 0);
        }
    }
    filler.filled
}

fn is_zeros(program: &Program, item: &Item) -> bool {
    match *item {
        Item::Label(_) | Item::Align { fill: None | Some((_, 0)), .. } => true,
        Item::Fill { count, pattern, .. } => count == 0 || pattern == 0,
        Item::Bytes(bytes) => program.bytes(bytes).is_some_and(|it| it.iter().all(|&it| it == 0)),
        _ => false,
    }
}

struct Filler<'a> {
    program: &'a Program,
    offsets: &'a Offsets,
    id: SectionId,
    /// That of the item at hand.
    origin: u32,
    filled: Filled,
}

impl Filler<'_> {
    /// Adds `item`, which ends at `end`. Zeros at its end may be left out.
    fn item(&mut self, item: &Item, end: usize) -> Result<(), ProgramErrorKind> {
        let gpu = item.instruction().map(OwnedInstruction::gpu);
        if let Some(other) = gpu.filter(|&gpu| gpu != self.program.subtarget().gpu()) {
            return Err(ProgramErrorKind::OtherProcessor(other));
        }
        let bytes = &mut self.filled.bytes;
        let start = bytes.len();
        match *item {
            Item::Instruction(_) | Item::Label(_) | Item::Fill { pattern: 0, .. } => {}
            Item::Branch(branch, label) => {
                let branch = branch.with_branch_offset(0).ok_or(ProgramErrorKind::NotABranch)?;
                bytes.extend_from_slice(branch.bytes());
                self.repeat(4, NOP.into(), end)?;
                self.reach(start as u64, Relocation::Rel16, label, 0)?;
            }
            Item::Literal(ref literal) => {
                let size = literal_size(&literal.0).ok_or(ProgramErrorKind::NoLiteral)?;
                bytes.extend_from_slice(&literal.0.bytes()[..end - start - usize::from(size)]);
                self.value(size, literal.1)?;
            }
            Item::Bytes(own) => {
                bytes.extend_from_slice(
                    self.program.bytes(own).ok_or(ProgramErrorKind::OtherProgram)?,
                );
            }
            Item::Fill { size, pattern, .. } | Item::Align { fill: Some((size, pattern)), .. } => {
                self.repeat(size, pattern, end)?;
            }
            Item::Align { .. } if self.program.sections[self.id.index()].kind.is_code() => {
                bytes.resize(start + (end - start) % 4, 0);
                self.repeat(4, NOP.into(), end)?;
            }
            Item::Align { .. } => {}
            Item::Value { size, value } => self.value(size, value)?,
            Item::Descriptor(ref descriptor, entry) => {
                bytes.extend_from_slice(&descriptor.to_bytes());
                let field = start as u64 + ENTRY_OFFSET;
                store(&mut bytes[field as usize..], 8, 0);
                self.reach(field, Relocation::Rel64, entry, ENTRY_OFFSET as i64)?;
            }
        }
        Ok(())
    }

    fn repeat(&mut self, size: u8, pattern: u64, end: usize) -> Result<(), ProgramErrorKind> {
        let bytes = &mut self.filled.bytes;
        let start = bytes.len();
        if !(end - start).is_multiple_of(size.into()) {
            return Err(ProgramErrorKind::UnevenFill);
        }
        bytes.extend(pattern.to_le_bytes().into_iter().take((end - start).min(size.into())));
        while bytes.len() < end {
            bytes.extend_from_within(start..start + (bytes.len() - start).min(end - bytes.len()));
        }
        Ok(())
    }

    /// Adds a field of `size` bytes.
    fn value(&mut self, size: u8, value: Value) -> Result<(), ProgramErrorKind> {
        use {Relocation as R, ValueKind as K};

        let offset = self.filled.bytes.len();
        self.filled.bytes.resize(offset + usize::from(size), 0);
        let mut addend = value.addend;
        if let Some(base) = value.base {
            let fault = || unplaced(self.program, self.offsets, base);
            let (home, base) = self.offsets.of(base).ok_or_else(fault)?;
            match (self.offsets.of(value.label), value.kind) {
                (Some((own, target)), K::Plain | K::Low | K::High) if own == home => {
                    let distance = (target.wrapping_sub(base) as i64).wrapping_add(addend);
                    store(
                        &mut self.filled.bytes[offset..],
                        size,
                        part(distance, value.kind, size)?,
                    );
                    return Ok(());
                }
                // It is a distance from the field, give or take a number that is known.
                (_, K::Plain | K::Low | K::High) if home == self.id => {
                    addend = addend.wrapping_add(offset as i64 - base as i64);
                }
                _ => return Err(ProgramErrorKind::AcrossSections),
            }
        }
        let relocation = match (value.kind, value.base.is_some(), size == 8) {
            (K::Plain, false, false) => R::Abs32,
            (K::Plain, false, true) | (K::Abs64, ..) => R::Abs64,
            (K::Plain | K::Rel32, _, false) => R::Rel32,
            (K::Plain | K::Rel32, _, true) | (K::Rel64, ..) => R::Rel64,
            (K::Low, false, _) | (K::Abs32Lo, ..) => R::Abs32Lo,
            (K::High, false, _) | (K::Abs32Hi, ..) => R::Abs32Hi,
            (K::Low | K::Rel32Lo, ..) => R::Rel32Lo,
            (K::High | K::Rel32Hi, ..) => R::Rel32Hi,
            (K::GotPcRel, ..) => R::GotPcRel,
            (K::GotPcRel32Lo, ..) => R::GotPcRel32Lo,
            (K::GotPcRel32Hi, ..) => R::GotPcRel32Hi,
        };
        match value.kind {
            _ if relocation.size() > size => Err(ProgramErrorKind::DoesNotFit(size)),
            K::Rel32 => self.reach(offset as u64, relocation, value.label, addend),
            _ => self.defer(offset as u64, relocation, value.label, addend),
        }
    }

    /// Fills the field at `offset` with the distance to `label`, now if that is known.
    fn reach(
        &mut self,
        offset: u64,
        relocation: Relocation,
        label: Label,
        addend: i64,
    ) -> Result<(), ProgramErrorKind> {
        let Some(target) = self.offsets.near(self.program, self.id, label) else {
            return self.defer(offset, relocation, label, addend);
        };
        let distance = (target.wrapping_sub(offset) as i64).wrapping_add(addend);
        relocation.apply(&mut self.filled.bytes[offset as usize..], distance)
    }

    fn defer(
        &mut self,
        offset: u64,
        relocation: Relocation,
        label: Label,
        addend: i64,
    ) -> Result<(), ProgramErrorKind> {
        if self.offsets.of(label).is_none() && self.offsets.symbol(label).is_none() {
            return Err(ProgramErrorKind::UnplacedLabel);
        }
        self.filled.fixups.push(Fixup { offset, relocation, label, addend, origin: self.origin });
        Ok(())
    }
}

/// The fault of needing the place of `label`, which has none.
pub(super) fn unplaced(program: &Program, offsets: &Offsets, label: Label) -> ProgramErrorKind {
    match offsets.symbol(label) {
        Some(symbol) => ProgramErrorKind::Undefined(program.symbols()[symbol].name.clone()),
        None => ProgramErrorKind::UnplacedLabel,
    }
}

/// The bytes of the literal, with which an instruction ends.
pub(in crate::assemble) fn literal_size(instruction: &OwnedInstruction) -> Option<u8> {
    let wide = instruction.with_literal(0x0123_4567_89ab_cdef).map(|_| 8);
    wide.or_else(|| instruction.with_literal(0).map(|_| 4))
}

/// That part of `distance`, if it fits `size` bytes with or without a sign.
fn part(distance: i64, kind: ValueKind, size: u8) -> Result<i64, ProgramErrorKind> {
    let part = match kind {
        ValueKind::Low => distance & 0xffff_ffff,
        ValueKind::High => distance >> 32,
        _ => distance,
    };
    let fits = (-1..=1).contains(&(part >> (8 * size - 1)));
    if fits { Ok(part) } else { Err(ProgramErrorKind::DoesNotFit(size)) }
}
