//! Each instruction's row: its fixed bits, its sources and its role.

use std::collections::BTreeMap;

use super::disassembler;
use super::grid::Grid;
use super::layouts::{Format, Layout, mask};
use super::sources::{INLINE_ZERO, Sources};
use super::variants::Variant;
use crate::isa::code::Code;
use crate::isa::grammar::dpp8_marker;
use crate::isa::model::{OPCODES, Opcode, Record};

const SIMM16: u128 = 0xffff;
const SDST: (u32, u32) = (22, 16);
const UNUSED_SOURCE: (u32, u32) = (58, 50);

/// One way to encode one opcode.
#[derive(Clone, Debug)]
pub struct Row {
    pub opcode: usize,
    pub format: &'static Format,
    /// The encoding's position in the layout, and the value of its opcode field.
    pub slot: (usize, u32),
    /// The variants that have it, each with an encoding.
    pub examples: Vec<(usize, Code)>,
    /// The bits, outside the prefix and the opcode, that every encoding shares.
    pub fixed: u128,
    /// Two bits of which exactly one is set, or none.
    pub one_of: u128,
    pub sources: Sources,
    pub role: String,
    pub grid: Option<Grid>,
}

impl Row {
    pub fn example(&self) -> Code {
        self.examples[0].1
    }

    pub fn variants(&self) -> u16 {
        self.examples.iter().fold(0, |set, (variant, _)| set | 1 << variant)
    }
}

pub fn learn(layout: &Layout, variants: &[Variant]) -> Vec<Row> {
    let mut rows = gather(layout, variants);
    if layout.has_disassembler() {
        find_fixed_bits(&mut rows, variants);
    }
    for row in &mut rows {
        row.role = role(row, &OPCODES[row.opcode], layout);
    }
    if !layout.has_disassembler() {
        keep_deciding_bits(&mut rows);
    }
    rows.into_iter().flat_map(|row| split_register_wait(row, layout)).collect()
}

fn all_bits(code: Code) -> u128 {
    u128::MAX >> (128 - 8 * code.size.min(16))
}

/// The bits that no operand has.
fn unused_bits(record: &Record) -> u128 {
    let wires = record.pieces.iter().flat_map(|piece| &piece.wires);
    wires
        .filter(|wire| wire.0 < u128::BITS)
        .fold(all_bits(record.code), |bits, wire| bits & !(1 << wire.0))
}

/// The rows as the model alone has them.
pub fn gather(layout: &Layout, variants: &[Variant]) -> Vec<Row> {
    let mut rows = BTreeMap::new();
    for (index, variant) in variants.iter().enumerate() {
        for &(record, code) in variant.examples.values() {
            let (position, format) = layout.format_of(code.bits());
            let slot = (position, format.opcode_in(code.bits()));
            let name = record.sized_operation().unwrap_or(&record.name);
            // gfx90a's image instructions have opcodes and fixed bits of their own.
            let kin = record.name.rsplit_once("_gfx").map(|(_, generation)| generation);
            let marker = record.pieces.iter().find_map(|piece| dpp8_marker(record, piece));
            let row = rows.entry((slot, name, kin, code.size)).or_insert_with(|| Row {
                opcode: record.opcode,
                format,
                slot,
                examples: Vec::new(),
                fixed: unused_bits(record) & !format.selecting_bits(),
                one_of: marker.map_or(0, |place| 0b11 << place),
                sources: Sources::default(),
                role: String::new(),
                grid: None,
            });
            // One width of an image instruction stands for all.
            if row.variants() >> index & 1 == 0 {
                row.examples.push((index, code));
                // The latest variant has the most: 64-bit literals came in the middle of gfx12.
                row.sources = Sources::of(record, &variant.members[0].0, format.literals);
            }
        }
    }
    rows.into_values().collect()
}

/// The disassembler ignores some bits that no operand has, and goes by some that one does.
fn find_fixed_bits(rows: &mut [Row], variants: &[Variant]) {
    let examples = |row: &Row| {
        let each = row.examples.iter();
        Vec::from_iter(each.map(|&(variant, code)| (variants[variant].subtarget(row.opcode), code)))
    };
    let answers = disassembler::varying_bits(&Vec::from_iter(rows.iter().map(examples)));
    for (row, varied) in rows.iter_mut().zip(answers) {
        let selecting = row.format.selecting_bits();
        assert_eq!(varied & selecting, 0, "an operand is in the opcode's field: {row:x?}");
        row.fixed = all_bits(row.example()) & !varied & !selecting;
    }
}

/// The encoder also writes to fields that the hardware ignores. Such a bit counts only where it
/// tells two opcodes apart.
fn keep_deciding_bits(rows: &mut [Row]) {
    for slot in rows.chunk_by_mut(|a, b| a.slot == b.slot) {
        let ones = slot.iter().fold(0, |ones, row| ones | row.fixed & row.example().bits());
        slot.iter_mut().for_each(|row| row.fixed &= ones);
    }
}

fn role(row: &Row, opcode: &Opcode, layout: &Layout) -> String {
    let name = opcode.name.trim_end_matches(|c: char| !c.is_ascii_uppercase());
    let wait = name.strip_prefix("S_WAITCNT").or(name.strip_prefix("S_WAIT"));
    let counter = |name: &str| format!("{}{}", &name[1..2], name[2..].to_lowercase());
    match wait {
        Some("") if layout.waitcnt_is_idle => "Wait(Idle)".to_owned(),
        Some("") => "Wait(Waitcnt)".to_owned(),
        Some("_IDLE") => "Wait(Idle)".to_owned(),
        Some("_LOADCNT_DSCNT") => "Wait(LoadcntDscnt)".to_owned(),
        Some("_STORECNT_DSCNT") => "Wait(StorecntDscnt)".to_owned(),
        Some(name) if name.ends_with("CNT") => format!("Wait(Single({}))", counter(name)),
        _ if opcode.branches => "Branch".to_owned(),
        _ if matches!(row.format.name, "SOPP" | "SOPK") && row.fixed & SIMM16 == 0 => {
            "Immediate".to_owned()
        }
        _ => "Plain".to_owned(),
    }
}

/// `s_waitcnt_vscnt` and its siblings add a register to the count, unless it is `null`.
fn split_register_wait(row: Row, layout: &Layout) -> Vec<Row> {
    let (true, Some(null)) =
        (row.format.name == "SOPK" && row.role.starts_with("Wait"), layout.null)
    else {
        return vec![row];
    };
    let with_null =
        |&(variant, code): &(usize, Code)| (variant, code.with(mask(SDST), null << SDST.1));
    let examples = row.examples.iter().map(with_null).collect();
    let constant = Row { examples, fixed: row.fixed | mask(SDST), ..row.clone() };
    vec![constant, Row { role: row.role.replace("Single", "Register"), ..row }]
}

/// A WMMA's scales have no third source. LLVM 22 writes `v0` in its field and reads nothing else
/// there, but LLVM 24 writes the constant 0.
pub fn with_newer_encoding(row: Row) -> Vec<Row> {
    let mnemonic = &OPCODES[row.opcode].mnemonic;
    if !["v_wmma_scale", "v_wmma_ld_scale"].iter().any(|start| mnemonic.starts_with(start)) {
        return vec![row];
    }
    let zero = u128::from(INLINE_ZERO) << UNUSED_SOURCE.1;
    let newer = row.examples.iter().map(|&(it, code)| (it, code.with(mask(UNUSED_SOURCE), zero)));
    vec![row.clone(), Row { examples: newer.collect(), ..row }]
}
