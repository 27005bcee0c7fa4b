//! One way to write and encode an instruction on one processor, learned from an example.

use std::collections::HashMap;

use super::assembler::{Assembler, Verdict};
use super::fields::{learn_literal, learn_modifier, learn_number};
use super::line::{Example, SUFFIXES, stem};
use super::slot::Slot;
use super::sources::{self, accumulator_wire, vector_width};
use crate::isa::code::Code;
use crate::isa::grammar::Role;
use crate::isa::model::{Record, flag};
use crate::isa::modifier::{Id, MODIFIERS, Syntax};

/// Parts of the mnemonics that the assembler has rules for by name. All others answer as the first
/// opcode with the same operands and flags did.
const SPECIAL: [&str; 19] = [
    "rev",
    "movrel",
    "accvgpr",
    "gws",
    "tr6",
    "tr_b6",
    "s_waitcnt",
    "lane",
    "div_scale",
    "mac_",
    "dot",
    "v_pk_",
    "prefetch",
    "mfma_f64",
    "msaa",
    "p8_sdwa",
    "f8_sdwa",
    "v_cvt_pk_f32",
    "ldexp",
];

/// From gfx10 two scalars may reach a vector instruction, but only one reaches these.
const ONE_SCALAR: [&str; 3] = ["v_lshlrev_b64", "v_lshrrev_b64", "v_ashrrev_i64"];

#[derive(Clone)]
pub struct Layout {
    pub name: String,
    pub opcode: usize,
    /// With every operand zero, every modifier at its default, and no literal.
    pub code: Code,
    pub operands: Vec<Slot>,
    pub modifiers: Vec<Slot>,
    /// A bit for each modifier that must be written.
    pub required: u16,
    /// A bit for no suffix, and then one for each of `SUFFIXES` that it may have.
    pub suffixes: u8,
    /// How many operands the first of a pair has.
    pub split: usize,
    /// The call that makes its `Bus`.
    pub bus: String,
    /// A bit for each operand that shares the choice between VGPRs and AGPRs.
    pub together: u8,
    pub rules: Vec<&'static str>,
}

/// All that a lesson depends on.
type Circumstances = (Vec<usize>, u64, String);

/// What has been learned on one processor.
#[derive(Default)]
pub struct Memory {
    slots: HashMap<Circumstances, (Slot, bool)>,
    spellings: HashMap<Circumstances, (u8, Vec<Vec<usize>>)>,
}

fn special(record: &Record) -> String {
    let is_special = SPECIAL.iter().any(|part| record.mnemonic.contains(part)) && !record.is_pair();
    if is_special { record.mnemonic.clone() } else { String::new() }
}

fn pieces(record: &Record) -> Vec<usize> {
    record.pieces.iter().map(|piece| piece.number).collect()
}

impl Layout {
    /// Its place among those of its mnemonic: by encoding, and then the shortest.
    pub fn rank(&self) -> (u32, usize, bool) {
        ((self.suffixes >> 1).trailing_zeros(), self.code.size, self.literal().is_some())
    }

    fn literal(&self) -> Option<&Slot> {
        self.operands.iter().find(|slot| slot.role.starts_with("Role::Literal"))
    }
}

impl Memory {
    /// The slot of an item, and whether it is a modifier that must be written.
    fn slot(&mut self, example: &Example, place: usize, assembler: &mut Assembler) -> (Slot, bool) {
        let (record, item) = (example.line.record, &example.line.items[place]);
        let (mut numbers, mut name) = ([pieces(record), vec![place]].concat(), special(record));
        match &item.role {
            Role::Word(word) => return (sources::word(word), false),
            Role::Source(_) => {
                let has_literal =
                    example.line.items.iter().any(|it| matches!(it.role, Role::Literal(_)));
                let count =
                    if record.is_pair() || record.is_image() { 0 } else { record.pieces.len() };
                numbers = vec![item.piece, count, record.code.size, has_literal.into()];
            }
            Role::Modifier(it) if !matches!(MODIFIERS[it.row].syntax, Syntax::List(1, _)) => {}
            _ if record.is_pair() => {}
            _ => name = record.mnemonic.clone(),
        }
        let key =
            (numbers, record.flags, name + example.subtarget.rsplit(',').next().unwrap_or(""));
        let learn = || match &item.role {
            Role::Source(source) => (sources::learn(example, place, source, assembler), false),
            Role::Number(notation) => (learn_number(example, place, notation, assembler), false),
            Role::Literal(value) => (learn_literal(example, place, value, assembler), false),
            Role::Modifier(modifier) => learn_modifier(example, place, modifier, assembler),
            Role::Word(_) | Role::Mark(_) => unreachable!("it has no bits"),
        };
        self.slots.entry(key).or_insert_with(learn).clone()
    }

    /// The layout of an example, and then those with an operand left out. `widths` has, for an image
    /// instruction, the same with registers of other widths.
    pub fn layouts(
        &mut self,
        example: &Example,
        widths: &[(String, u32)],
        assembler: &mut Assembler,
    ) -> Vec<Layout> {
        let (line, record) = (&example.line, example.line.record);
        let suffix = &line.mnemonic[stem(&line.mnemonic).len()..];
        let key = (pieces(record), record.flags, special(record) + suffix);
        let (suffixes, omissions) =
            self.spellings.entry(key).or_insert_with(|| spellings(example, assembler)).clone();

        let mut layout = Layout {
            name: line.name(),
            opcode: record.opcode,
            code: example.code,
            operands: Vec::new(),
            modifiers: Vec::new(),
            required: 0,
            suffixes,
            split: 0,
            bus: bus(example),
            together: 0,
            rules: rules(example),
        };
        let mut places = Vec::new();
        for (place, item) in line.items.iter().enumerate() {
            if let Role::Mark(mark) = &item.role {
                layout.split = if mark.starts_with("::") { places.len() } else { layout.split };
                continue;
            }
            let (mut slot, is_required) = self.slot(example, place, assembler);
            if !line.texts[place].is_empty() {
                layout.code = layout.code.scattered(&slot.wires, slot.default);
            }
            if let Role::Modifier(_) = item.role {
                layout.required |= u16::from(is_required) << layout.modifiers.len();
                layout.modifiers.push(slot);
                continue;
            }
            let wire = accumulator_wire(item).filter(|_| slot.takes("AGPR"));
            let sharing = line.items.iter().filter(|it| accumulator_wire(it) == wire).count();
            if wire.is_some() && sharing > 1 {
                layout.together |= 1 << places.len();
            }
            if slot.takes("VGPR") {
                widen(&mut slot, widths, &example.subtarget);
            }
            // A sample may send its result to memory. Only the text says so, and the field is zero.
            if record.is_image() && item.name == "vdata" {
                let verdict = example.ask(&[place], &["off".to_owned()], assembler)[0];
                if matches!(verdict, Verdict::Taken(..)) && example.fits(verdict, &slot.wires, 0) {
                    slot.members |= sources::word("off").members;
                }
            }
            places.push(place);
            layout.operands.push(slot);
        }
        if let Some(slot) = layout.literal() {
            layout.code.size -= if slot.role.contains("64") { 8 } else { 4 };
            layout.code.words[layout.code.size / 4..].fill(0);
        }

        let shorter = omissions.iter().map(|omitted| {
            let kept = places.iter().zip(&layout.operands).filter(|it| !omitted.contains(it.0));
            Layout { operands: kept.map(|it| it.1.clone()).collect(), ..layout.clone() }
        });
        [layout.clone()].into_iter().chain(shorter).collect()
    }
}

/// LLVM has an image opcode for each width of data and of address. One layout takes them all, and a
/// rule of the library holds the widths to the modifiers.
fn widen(slot: &mut Slot, widths: &[(String, u32)], subtarget: &str) {
    let own = Vec::from_iter(widths.iter().filter(|it| it.0 == slot.name).map(|it| it.1));
    if own.len() > 1 {
        slot.sorts.retain(|sort| ["VGPR", "AGPR", "UPPER"].contains(&sort.as_str()));
        slot.sorts.extend(own.into_iter().map(vector_width).chain(["ODD_ONE".to_owned()]));
        slot.sorts.extend((!subtarget.starts_with("gfx90a")).then(|| "ODD_RUN".to_owned()));
        slot.role = "source(Plain, ANY_WIDTH, None, 0)".to_owned();
    }
}

/// The suffixes that it takes, and each set of operands that may be left out.
fn spellings(example: &Example, assembler: &mut Assembler) -> (u8, Vec<Vec<usize>>) {
    let line = &example.line;
    let is_same = |it: &Verdict| example.is_given_by(*it);
    let (name, operands) = (stem(&line.record.mnemonic), line.operands(&[]));
    let verdicts =
        assembler.ask(&example.subtarget, &SUFFIXES.map(|it| format!("{name}{it}{operands}")));
    let suffixes =
        verdicts.iter().zip(1..).fold(1, |set, (it, bit)| set | u8::from(is_same(it)) << bit);

    let is_vcc =
        |at: &usize| line.texts[*at].starts_with("vcc") && line.items[*at].wires.is_empty();
    let implied = Vec::from_iter((0..line.items.len()).filter(is_vcc));
    let numbers =
        (0..line.items.len()).filter(|&at| matches!(line.items[at].role, Role::Number(_)));
    let mut omissions = Vec::from_iter(implied.iter().copied().chain(numbers).map(|at| vec![at]));
    omissions.extend((implied.len() > 1).then_some(implied));
    omissions.retain(|omitted| is_same(&example.ask(omitted, &[String::new()], assembler)[0]));
    (suffixes, omissions)
}

fn bus(example: &Example) -> String {
    let record = example.line.record;
    if !record.is(flag::VECTOR_ALU) && !record.is_pair() {
        return "NO_BUS".to_owned();
    }
    let has_two =
        example.subtarget.starts_with("gfx1") && !ONE_SCALAR.contains(&stem(&record.mnemonic));
    let implied =
        record.implied.as_ref().map_or("None".to_owned(), |it| format!("Some(Register::{it})"));
    format!("bus({}, {implied})", 1 + u8::from(has_two))
}

/// The names in `rows/form.rs` of the rules that tie its operands together.
fn rules(example: &Example) -> Vec<&'static str> {
    let (line, record, on) = (&example.line, example.line.record, &example.subtarget);
    let has = |id: Id| {
        let id = id as usize;
        line.items.iter().any(|it| matches!(&it.role, Role::Modifier(own) if own.row == id))
    };
    let has_half = ["vdst", "src0", "src1", "src2"].iter().any(|it| line.dwords(it) == Some(0));
    let is_wide_mfma =
        record.is(flag::MFMA) && line.dwords("src2").is_some_and(|dwords| dwords > 4);
    let notated = |it: &Role| matches!(it, Role::Number(notation) if notation != "Integer");
    let all = [
        ("PAIR", record.is_pair()),
        ("IMAGE", record.is_image() && has(Id::DMASK)),
        ("GATHER", record.is_image() && record.is(flag::GATHER)),
        ("ACCUMULATES", is_wide_mfma && !record.mnemonic.contains("f8f6f4")),
        ("HALVES", has_half && has(Id::OP_SEL)),
        ("PACKED_SCALARS", record.is_packed_single() && on.starts_with("gfx12")),
        ("COMPRESSES", has(Id::COMPR)),
        ("LANE_BY_M0", record.mnemonic == "v_writelane_b32" && !on.starts_with("gfx1")),
        ("NOTATED", line.items.iter().any(|item| notated(&item.role))),
        ("BRANCHES", record.branches),
    ];
    all.into_iter().filter(|rule| rule.1).map(|rule| rule.0).collect()
}
