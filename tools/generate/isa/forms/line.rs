//! A line that LLVM assembles, from which every probe differs in one place.

use super::assembler::{Assembler, Verdict};
use crate::isa::code::{Code, Wire};
use crate::isa::grammar::{Item, Role, items};
use crate::isa::model::{Record, flag};
use crate::isa::modifier::Id;

/// The suffixes that choose an encoding, in the order in which LLVM tries the encodings.
pub const SUFFIXES: [&str; 5] = ["_e32", "_e64", "_sdwa", "_dpp", "_e64_dpp"];

/// A number that no source has inline.
pub const LITERAL: &str = "0x1234";

/// Bits of a source's code, as in `rows/piece.rs`.
pub const VECTOR: u32 = 8;
pub const ACCUMULATOR: u32 = 9;

#[derive(Clone)]
pub struct Line<'a> {
    pub record: &'a Record,
    pub mnemonic: String,
    pub items: Vec<Item>,
    /// Each item's text, which is empty for a modifier that is left out.
    pub texts: Vec<String>,
}

/// A line, and what the assembler made of it.
pub struct Example<'a> {
    pub line: Line<'a>,
    pub subtarget: String,
    pub opcode: usize,
    pub code: Code,
}

pub fn stem(mnemonic: &str) -> &str {
    SUFFIXES.iter().rev().find_map(|suffix| mnemonic.strip_suffix(suffix)).unwrap_or(mnemonic)
}

/// `dwords` is 0 for a low half.
pub fn registers(file: &str, first: u32, dwords: u32) -> String {
    match dwords {
        0 => format!("{file}{first}.l"),
        1 => format!("{file}{first}"),
        _ => format!("{file}[{first}:{}]", first + dwords - 1),
    }
}

pub fn number(notation: &str, value: i64) -> String {
    match notation {
        "Attribute" => format!("attr{}.{}", value >> 2, b"xyzw"[value as usize & 3] as char),
        "Parameter" => ["p10", "p20", "p0"].get(value as usize).unwrap_or(&"p3").to_string(),
        "ExportTarget" => "mrt0".to_owned(),
        _ => value.to_string(),
    }
}

impl<'a> Line<'a> {
    /// With registers that no rule objects to, and only the modifiers that are always shown.
    pub fn plain(record: &'a Record) -> Line<'a> {
        let (items, mut next, mut is_second) = (items(record), 8, false);
        let text = |item: &Item| match &item.role {
            Role::Source(source) if source.takes == "Inline" => "1".to_owned(),
            Role::Source(source) => match (record.code.gather(&item.wires) ^ item.base) % 1024 {
                106 => if source.dwords == 1 { "vcc_lo" } else { "vcc" }.to_owned(),
                124 | 125 => "m0".to_owned(),
                ..256 => registers("s", 8, source.dwords.max(1)),
                code => {
                    // The second of a pair uses other banks. Two even destinations make the
                    // assembler choose the long encoding.
                    let step = if record.name.contains("_e96") { 2 } else { 1 };
                    let first = next + u32::from(is_second) * step;
                    next += (source.dwords + 2).next_multiple_of(4);
                    registers(
                        if code >> ACCUMULATOR == 0 { "v" } else { "a" },
                        first,
                        source.dwords,
                    )
                }
            },
            Role::Number(notation) => number(notation, 0),
            Role::Literal(_) => LITERAL.to_owned(),
            Role::Modifier(it) => {
                it.shown.map_or(String::new(), |bits| it.spell(it.row, bits.into()))
            }
            Role::Word(text) | Role::Mark(text) => {
                is_second |= text.starts_with("::");
                text.clone()
            }
        };
        Line {
            record,
            mnemonic: record.mnemonic.clone(),
            texts: items.iter().map(text).collect(),
            items,
        }
    }

    /// The mnemonic without its suffix. A pair has both.
    pub fn name(&self) -> String {
        let second = self.texts.iter().find_map(|text| text.strip_prefix("::"));
        format!("{}{}", stem(&self.record.mnemonic), second.unwrap_or_default())
    }

    /// What follows the mnemonic, with some items changed.
    pub fn operands(&self, changes: &[(usize, &str)]) -> String {
        let (mut line, mut follows_operand) = (String::new(), false);
        for (index, (item, text)) in self.items.iter().zip(&self.texts).enumerate() {
            let text = changes.iter().find(|it| it.0 == index).map_or(text.as_str(), |it| it.1);
            let is_mark = matches!(item.role, Role::Mark(_));
            let is_operand = !matches!(item.role, Role::Modifier(_)) && !is_mark;
            if !text.is_empty() {
                line += if follows_operand && (is_operand || text == "[") { ", " } else { " " };
                line += text;
                follows_operand = is_operand || text == "]";
            }
        }
        line
    }

    pub fn with(&self, changes: &[(usize, &str)]) -> String {
        format!("{}{}", self.mnemonic, self.operands(changes))
    }

    pub fn wires(&self) -> Vec<Wire> {
        self.items.iter().flat_map(|item| item.wires.clone()).collect()
    }

    /// The dwords of the source with this name.
    pub fn dwords(&self, name: &str) -> Option<u32> {
        self.items.iter().find_map(|item| match &item.role {
            Role::Source(source) if item.name == name => Some(source.dwords),
            _ => None,
        })
    }

    /// The line with each choice of the modifiers that must go with the opcode or its widths.
    fn attempts(&self) -> Vec<Line<'a>> {
        let data = self.dwords("vdata").unwrap_or(1);
        let dmask = if self.record.is(flag::GATHER) { 1 } else { (1 << data) - 1 };
        let has_formats = self.record.mnemonic.contains("f8f6f4");
        let mut all = vec![self.clone()];
        for (index, item) in self.items.iter().enumerate() {
            let Role::Modifier(modifier) = &item.role else { continue };
            let is = |id: Id| modifier.row == id as usize;
            let each = |values: &[i64]| {
                Vec::from_iter(values.iter().map(|&value| modifier.spell(modifier.row, value)))
            };
            let texts = if is(Id::DMASK) {
                each(&[dmask])
            } else if is(Id::DIM) {
                each(&[0, 1, 2, 3, 4, 5, 6, 7])
            } else if is(Id::A16) && !item.wires.is_empty() {
                each(&[0, 1])
            } else if is(Id::QUAD_PERM) {
                ["quad_perm:[0,0,0,0]", "row_newbcast:0", "row_share:0"].map(str::to_owned).to_vec()
            } else if has_formats
                && [Id::CBSZ, Id::BLGP, Id::MATRIX_A_FMT, Id::MATRIX_B_FMT].into_iter().any(is)
            {
                each(&[0, 2, 4])
            } else if is(Id::DST_SEL) && self.mnemonic.contains("mac_") {
                each(&[6])
            } else if is(Id::OP_SEL_HI) {
                // From gfx12 a scalar source needs zeros here.
                if self.record.is_packed_single() { each(&[0]) } else { vec![String::new()] }
            } else {
                continue;
            };
            let changed = |line: &Line<'a>, text: &String| {
                let mut line = line.clone();
                line.texts[index] = text.clone();
                line
            };
            all = all.iter().flat_map(|line| texts.iter().map(|it| changed(line, it))).collect();
        }
        // From gfx11 these take no other register.
        if self.mnemonic.starts_with("s_waitcnt_") && self.items.len() == 2 {
            all.push(Line { texts: vec!["null".to_owned(), "0".to_owned()], ..self.clone() });
        }
        // An instruction with no operand prints no suffix.
        let suffixed =
            |suffix| Line { mnemonic: format!("{}{suffix}", self.mnemonic), ..self.clone() };
        all.extend(SUFFIXES.iter().filter(|_| self.items.is_empty()).map(suffixed));
        all
    }

    /// The first attempt that one of the subtargets assembles to this opcode's bits.
    pub fn example(&self, subtargets: &[String], assembler: &mut Assembler) -> Option<Example<'a>> {
        let attempts = self.attempts();
        let texts = Vec::from_iter(attempts.iter().map(|line| line.with(&[])));
        subtargets.iter().find_map(|subtarget| {
            let verdicts = assembler.ask(subtarget, &texts);
            attempts.iter().zip(verdicts).find_map(|(line, verdict)| line.taken(subtarget, verdict))
        })
    }

    /// Another processor's opcode can have the same text as one of this processor's.
    fn taken(&self, subtarget: &str, verdict: Verdict) -> Option<Example<'a>> {
        let Verdict::Taken(opcode, code) = verdict else { return None };
        let literal = self.items.iter().any(|item| matches!(item.role, Role::Literal(_)));
        let head = Code { size: if literal { 4 } else { code.size }, ..code };
        let is_same = opcode == self.record.opcode
            || code.size == self.record.code.size
                && head.differences(&self.record.code, &self.wires()).is_empty();
        is_same.then(|| Example {
            line: self.clone(),
            subtarget: subtarget.to_owned(),
            opcode,
            code,
        })
    }
}

impl Example<'_> {
    /// The verdict on each text in place of the items at `places`.
    pub fn ask(
        &self,
        places: &[usize],
        texts: &[String],
        assembler: &mut Assembler,
    ) -> Vec<Verdict> {
        let line = |text: &String| {
            self.line.with(&Vec::from_iter(places.iter().map(|&place| (place, text.as_str()))))
        };
        assembler.ask(&self.subtarget, &Vec::from_iter(texts.iter().map(line)))
    }

    /// Whether the line gave this very code.
    pub fn is_given_by(&self, verdict: Verdict) -> bool {
        matches!(verdict, Verdict::Taken(_, code) if code == self.code)
    }

    /// Whether the line was taken, with `longer` more bytes and no change outside `wires`.
    pub fn fits(&self, verdict: Verdict, wires: &[Wire], longer: usize) -> bool {
        match verdict {
            Verdict::Taken(_, code) => {
                code.size == self.code.size + longer
                    && code.differences(&self.code, wires).is_empty()
            }
            verdict => verdict == Verdict::Crossed,
        }
    }
}
