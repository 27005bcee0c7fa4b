//! Learns each instruction's fixed bits, sources and literal.

use std::collections::BTreeMap;

use llvm_oracle::ask;

use super::images::{self, Grid};
use super::layouts::{Format, Layout, SOURCES, mask};
use super::llvm::{self, Code, OpcodeFacts};
use super::variants::Variant;

const INLINE_ZERO: u128 = 128;
const RESERVED: u128 = 209;
const LITERAL_64: u128 = 254;
const LITERAL_32: u128 = 255;
const SIMM16: u128 = 0xffff;
const SDST: (u32, u32) = (22, 16);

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
    /// Indices in [`SOURCES`].
    pub sources: Vec<usize>,
    /// The names in `src/isa/decode/form.rs`.
    pub literal: &'static str,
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

    fn with_source(&self, source: usize, value: u128) -> Code {
        let bits = SOURCES[source].1;
        self.example().with(mask(bits), value << bits.1)
    }
}

pub fn learn(layout: &Layout, variants: &[Variant], opcodes: &[OpcodeFacts]) -> Vec<Row> {
    let mut rows = gather(layout, variants, opcodes);
    find_fixed_bits(&mut rows, layout, variants);
    match layout.has_disassembler() {
        true => probe_sources(&mut rows, variants),
        false => infer_sources(&mut rows),
    }
    for row in &mut rows {
        let facts = &opcodes[row.opcode];
        // A scalar instruction grows only by a literal.
        if facts.has_constant || row.format.name.starts_with('S') {
            match row.example().size - row.format.size {
                4 => row.literal = "Always32",
                8 => row.literal = "Always64",
                _ => {}
            }
        }
        // DPP8 has two markers, 233 and 234, and they go in the first source's field.
        if facts.name.contains("_dpp8") {
            row.one_of = 0b11 << SOURCES[row.format.sources[0]].1.1;
        }
        row.role = role(row, facts, layout);
    }
    if !layout.has_disassembler() {
        keep_deciding_bits(&mut rows);
    }
    let rows = rows.into_iter().flat_map(|row| split_register_wait(row, layout)).collect();
    images::with_grids(rows, layout, variants, opcodes)
}

fn gather(layout: &Layout, variants: &[Variant], opcodes: &[OpcodeFacts]) -> Vec<Row> {
    let mut rows = BTreeMap::new();
    for (index, variant) in variants.iter().enumerate() {
        for &(opcode, code) in &variant.examples {
            let (position, format) = layout.format_of(code.bits);
            let slot = (position, format.opcode_in(code.bits));
            let name = opcodes[opcode].image_base().unwrap_or(&opcodes[opcode].name);
            // gfx90a's image instructions have opcodes and fixed bits of their own.
            let kin = opcodes[opcode].name.rsplit_once("_gfx").map(|(_, generation)| generation);
            let row = rows.entry((slot, name, kin, code.size)).or_insert_with(|| Row {
                opcode,
                format,
                slot,
                examples: Vec::new(),
                fixed: 0,
                one_of: 0,
                sources: Vec::new(),
                literal: "Never",
                role: String::new(),
                grid: None,
            });
            row.examples.push((index, code));
        }
    }
    rows.into_values().collect()
}

fn find_fixed_bits(rows: &mut [Row], layout: &Layout, variants: &[Variant]) {
    let question = |row: &Row| {
        if !layout.has_disassembler() {
            return format!(
                "vary_operands {} {}",
                variants[row.examples[0].0].subtarget(row.opcode),
                row.opcode
            );
        }
        let pair = |(variant, code): &(usize, Code)| {
            format!(" {} {code}", variants[*variant].subtarget(row.opcode))
        };
        format!("vary{}", row.examples.iter().map(pair).collect::<String>())
    };
    let answers = ask("decode", &rows.iter().map(question).collect::<Vec<_>>());
    for (row, answer) in rows.iter_mut().zip(answers) {
        let (varied, selecting) = (Code::parse(&answer).bits, row.format.selecting_bits());
        assert_eq!(varied & selecting, 0, "an operand is in the opcode's field: {row:x?}");
        let whole = u128::MAX >> (128 - 8 * row.example().size.min(16));
        row.fixed = whole & !varied & !selecting;
    }
}

/// A field is a source if the disassembler takes a constant in it and refuses a reserved code.
fn probe_sources(rows: &mut [Row], variants: &[Variant]) {
    const VALUES: [u128; 4] = [INLINE_ZERO, RESERVED, LITERAL_32, LITERAL_64];
    let mut probes = Vec::new();
    for row in rows.iter() {
        // The latest variant has the most: 64-bit literals came in the middle of gfx12.
        let subtarget = variants[row.examples[row.examples.len() - 1].0].subtarget(row.opcode);
        for &source in row.format.sources {
            probes.extend(VALUES.map(|value| (subtarget, row.with_source(source, value))));
        }
    }
    let mut answers = llvm::decode(&probes).into_iter();
    for row in rows {
        let size = row.example().size;
        for &source in row.format.sources {
            let [constant, reserved, literal_32, literal_64] = VALUES.map(|_| {
                let answer = answers.next().expect("an answer");
                answer.filter(|(opcode, _)| *opcode == row.opcode).map(|(_, size)| size)
            });
            if reserved.is_some() || constant.or(literal_32).is_none() {
                continue;
            }
            row.sources.push(source);
            // LLVM also reads a literal after DPP and in encodings that have none.
            if row.format.literals && size == row.format.size {
                if literal_64 == Some(size + 8) {
                    row.literal = "Either";
                } else if literal_32 == Some(size + 4) && row.literal != "Either" {
                    row.literal = "Maybe32";
                }
            }
        }
    }
}

/// By the encoder alone, a field is a source if all of its low eight bits vary.
fn infer_sources(rows: &mut [Row]) {
    for row in rows {
        let free = |&source: &usize| row.fixed >> SOURCES[source].1.1 & 0xff == 0;
        row.sources = row.format.sources.iter().copied().filter(free).collect();
        if row.format.literals && !row.sources.is_empty() {
            row.literal = "Maybe32";
        }
    }
}

/// The encoder also writes zero to fields that the hardware ignores. Such a bit counts only
/// where it tells two opcodes apart, which a source never does.
fn keep_deciding_bits(rows: &mut [Row]) {
    for slot in rows.chunk_by_mut(|a, b| a.slot == b.slot) {
        let ones = slot.iter().fold(0, |ones, row| ones | row.fixed & row.example().bits);
        let sources = slot[0].format.sources.iter().fold(0, |all, &s| all | mask(SOURCES[s].1));
        slot.iter_mut().for_each(|row| row.fixed &= ones & !sources);
    }
}

fn role(row: &Row, facts: &OpcodeFacts, layout: &Layout) -> String {
    let name = facts.name.trim_end_matches(|c: char| !c.is_ascii_uppercase());
    let wait = name.strip_prefix("S_WAITCNT").or(name.strip_prefix("S_WAIT"));
    let counter = |name: &str| format!("{}{}", &name[1..2], name[2..].to_lowercase());
    match wait {
        Some("") if layout.waitcnt_is_idle => "Wait(Idle)".to_owned(),
        Some("") => "Wait(Waitcnt)".to_owned(),
        Some("_IDLE") => "Wait(Idle)".to_owned(),
        Some("_LOADCNT_DSCNT") => "Wait(LoadcntDscnt)".to_owned(),
        Some("_STORECNT_DSCNT") => "Wait(StorecntDscnt)".to_owned(),
        Some(name) if name.ends_with("CNT") => format!("Wait(Single({}))", counter(name)),
        _ if facts.branches => "Branch".to_owned(),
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
