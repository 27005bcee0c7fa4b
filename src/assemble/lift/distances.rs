//! Gives labels to the distances that code adds to `s_getpc_b64`.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::draft::{Draft, Mark};
use super::error::ObstacleKind;
use super::file::{Place, Target};
use super::pointers::{self, Made};
use super::units::Unit;
use crate::analysis::ControlFlow;
use crate::assemble::program::sums::{Listing, Scalars, Sum, literal_address};
use crate::assemble::{SectionFlags, Value, ValueKind};
use crate::isa::{Disassembled, Disassembler, Literal};

impl Draft<'_> {
    /// Explains each address that `unit` computes, and checks what becomes of it. `spans` gains the
    /// first and the last place of each sum, after its `s_getpc_b64`.
    pub(super) fn follow(
        &mut self,
        unit: &Unit,
        links: Scalars,
        entered: &mut BTreeSet<Place>,
        spans: &mut Vec<(Place, Place)>,
    ) {
        let Some(disassembler) = Disassembler::new(&unit.subtarget) else { return };
        let base = self.file.sections[unit.section].address;
        let Ok(flow) =
            ControlFlow::new(&disassembler, self.file.bytes_of(unit), base + unit.range.start)
        else {
            return self.obstruct(unit.at(unit.range.start), ObstacleKind::TooLarge);
        };
        let (steps, place) = (flow.instructions(), |address: u64| unit.at(address - base));
        let (code, mut made) = (Listing { steps, subtarget: &unit.subtarget }, BTreeMap::new());
        for first in 0..steps.len() {
            for sum in code.sums(first, |address| entered.contains(&place(address))) {
                let last = sum.steps[sum.steps.len() - 1];
                let whole = self.explain(unit, steps, &sum, entered).unwrap_or_else(|kind| {
                    self.obstruct(place(steps[sum.low].address()), kind);
                    Made::Data
                });
                made.extend(sum.steps.iter().map(|&it| (it, (Made::Part, 0))));
                made.insert(last, (whole, sum.result));
                spans.push((place(sum.origin), place(steps[last].address())));
            }
        }
        for (index, kind) in pointers::check(&flow, &made, unit.descriptor.is_some(), links) {
            self.obstruct(place(steps[index].address()), kind);
        }
    }

    /// Puts labels in the literals of `sum`.
    fn explain(
        &mut self,
        unit: &Unit,
        steps: &[Disassembled],
        sum: &Sum,
        entered: &mut BTreeSet<Place>,
    ) -> Result<Made, ObstacleKind> {
        let file = self.file;
        let place = |address: u64| unit.at(address - file.sections[unit.section].address);
        let (origin, low) = (place(sum.origin), &steps[sum.low]);
        let field = |index: usize| Some(place(literal_address(&steps[index])?));
        let (low_field, high_field) = (field(sum.low), sum.high.and_then(field));
        let is_wide = low
            .instruction()
            .is_some_and(|it| matches!(it.instruction().literal(), Some(Literal::Bits64(_))));
        // What a field must add, for its distance to count from the origin.
        let bias = |field: Place| (field.offset - origin.offset) as i64 - sum.bias;

        let relocation = low_field.and_then(|it| file.fields.get(&it));
        let slot = file.slots.get(&sum.target).copied();
        let (target, past, uses_got) = match (relocation.zip(low_field), slot) {
            (Some((it, field)), _) => {
                let kind =
                    it.kind.filter(|it| it.is_relative()).ok_or(ObstacleKind::FixedDistance)?;
                (it.target, it.addend.wrapping_sub(bias(field)), kind.uses_got())
            }
            (None, Some(slot)) => (slot, 0, true),
            (None, None) => (
                Target::Place(
                    file.locate(unit.section, sum.target).ok_or(ObstacleKind::StrayTarget)?,
                ),
                0,
                false,
            ),
        };
        let reached = file.place_of(target).filter(|_| !uses_got).map(|it| it.after(past));
        let code = reached.filter(|&it| file.is_code(it));
        if code.is_some_and(|it| file.within(it).is_none() || !self.is_between_cells(it)) {
            return Err(ObstacleKind::StrayTarget);
        }
        entered.extend(code);
        self.leads
            .extend((code.is_some() || reached.is_none()).then_some((place(low.address()), code)));

        if let Some(target) = code.filter(|it| it.section == unit.section && relocation.is_none()) {
            let label = self.label_for(target).0;
            let Some(low_field) = low_field else {
                self.pin(origin, label, target.offset.wrapping_sub(origin.offset) as i64);
                return Ok(Made::Code);
            };
            let here = self.mark(origin, Mark::End);
            let (label, base) =
                if sum.is_reversed { (here, Some(label)) } else { (label, Some(here)) };
            let value = |kind| Value { label, base, addend: -sum.bias, kind };
            self.set_literal(
                low_field,
                value(if high_field.is_some() { ValueKind::Low } else { ValueKind::Plain }),
            );
            high_field.into_iter().for_each(|it| self.set_literal(it, value(ValueKind::High)));
            return Ok(Made::Code);
        }

        // Constants come to lie before the code and variables after it, which a high half that is no
        // literal must agree with.
        let lies_before = |it: Place| {
            !file.sections[it.section]
                .kind
                .flags
                .intersects(SectionFlags::WRITE | SectionFlags::EXECUTE)
        };
        let keeps_sign = is_wide
            || high_field.is_some()
            || relocation.is_some()
            || reached.is_some_and(lies_before) == (sum.target < sum.origin);
        let low_field = low_field
            .filter(|_| keeps_sign && !sum.is_reversed)
            .ok_or(ObstacleKind::FixedDistance)?;
        let kinds = match (uses_got, is_wide) {
            (true, true) => [ValueKind::GotPcRel; 2],
            (true, false) => [ValueKind::GotPcRel32Lo, ValueKind::GotPcRel32Hi],
            (false, true) => [ValueKind::Rel64; 2],
            (false, false) => [ValueKind::Rel32Lo, ValueKind::Rel32Hi],
        };
        for (field, kind) in [Some(low_field), high_field].into_iter().flatten().zip(kinds) {
            let (kind, target, addend) = match file.fields.get(&field) {
                Some(own) => (own.kind.unwrap_or(kind), own.target, own.addend),
                None if relocation.is_some() => continue,
                None => (kind, target, bias(field)),
            };
            let value =
                self.value(kind, target, addend, bias(field)).ok_or(ObstacleKind::StrayTarget)?;
            self.set_literal(field, value);
        }
        Ok(match code {
            Some(_) => Made::Code,
            // What is not defined may be a function.
            None if uses_got || reached.is_none() => Made::Named,
            None => Made::Data,
        })
    }
}
