//! The decoder takes the first row of a slot that matches, so the order must give LLVM's answer.

use std::cmp::Reverse;

use super::disassembler;
use super::layouts::Layout;
use super::rows::Row;
use super::variants::Variant;
use crate::isa::code::Code;

/// The codes in a source's field that announce DPP8, SDWA and DPP16.
const MARKERS: [u128; 4] = [233, 234, 249, 250];

fn matches(row: &Row, variant: usize, code: Code) -> bool {
    row.variants() >> variant & 1 == 1
        && (code.bits() ^ row.example().bits()) & row.fixed == 0
        && (row.one_of == 0 || (code.bits() & row.one_of).count_ones() == 1)
        && !row.sources.values(code.bits()).any(|value| MARKERS.contains(&value))
}

/// Within a slot, short rows come first because they are the common ones, unless one would
/// take another's code.
pub fn ordered(mut rows: Vec<Row>, variants: &[Variant], layout: &Layout) -> Vec<Row> {
    rows.sort_by_key(|row| (row.slot, row.example().size, Reverse(row.fixed.count_ones())));
    let mut witnesses: Vec<_> = rows.iter().map(|row| row.examples.clone()).collect();
    if layout.has_disassembler() {
        for (row, witness) in contested(&rows, variants) {
            witnesses[row].push(witness);
        }
    }

    // A fallback gets only the code that no other row takes.
    for (row, witnesses) in rows.iter().zip(&mut witnesses) {
        witnesses.retain(|(variant, _)| !variants[*variant].is_fallback(row.opcode));
    }

    let mut result = Vec::new();
    let pairs: Vec<_> = rows.into_iter().zip(witnesses).collect();
    for slot in pairs.chunk_by(|a, b| a.0.slot == b.0.slot) {
        let mut left = slot.to_vec();
        while !left.is_empty() {
            let harmless = |&next: &usize| {
                let others = left.iter().enumerate().filter(|(other, _)| *other != next);
                let mut codes = others.flat_map(|(_, (_, witnesses))| witnesses);
                !codes.any(|&(variant, code)| matches(&left[next].0, variant, code))
            };
            let next = (0..left.len()).find(harmless);
            let next = next.unwrap_or_else(|| panic!("{}: no order serves {left:x?}", layout.name));
            result.push(left.remove(next).0);
        }
    }
    result
}

/// Codes that two rows match, each with the row that the disassembler gives it to.
fn contested(rows: &[Row], variants: &[Variant]) -> Vec<(usize, (usize, Code))> {
    let mut contests = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let first = rows.partition_point(|other| other.slot < row.slot);
        for rival in rows[first..].iter().take_while(|other| other.slot == row.slot) {
            for &(variant, code) in &row.examples {
                let code = code.with(rival.fixed, rival.example().bits());
                let both = matches(row, variant, code) && matches(rival, variant, code);
                if both && rival.opcode != row.opcode {
                    contests.push((index, (variant, code)));
                }
            }
        }
    }
    let probe = |&(row, (variant, code)): &(usize, (usize, Code))| {
        (variants[variant].subtarget(rows[row].opcode), code)
    };
    let answers = disassembler::decode(&contests.iter().map(probe).collect::<Vec<_>>());
    let won = |((row, _), answer): &((usize, _), Option<(usize, usize)>)| {
        *answer == Some((rows[*row].opcode, rows[*row].example().size))
    };
    contests.into_iter().zip(answers).filter(won).map(|(contest, _)| contest).collect()
}
