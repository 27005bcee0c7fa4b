//! Learns which registers and constants a source takes, by trying one of each sort.

use super::assembler::{Assembler, Verdict};
use super::line::{ACCUMULATOR, Example, LITERAL, VECTOR, registers};
use super::slot::Slot;
use crate::isa::code::Wire;
use crate::isa::grammar::{Item, Role};
use crate::isa::model::Source;

/// In the order of `src/isa/register/named.rs`, and then `off`.
pub const NAMED: &str = "vcc vcc_lo vcc_hi exec exec_lo exec_hi flat_scratch flat_scratch_lo \
    flat_scratch_hi xnack_mask xnack_mask_lo xnack_mask_hi tba tba_lo tba_hi tma tma_lo tma_hi m0 \
    src_lds_direct null src_shared_base src_shared_limit src_private_base src_private_limit \
    src_pops_exiting_wave_id src_vccz src_execz src_scc src_flat_scratch_base_lo \
    src_flat_scratch_base_hi off";

/// More bits of a source's code.
const HIGH: u32 = 10;
const ENABLED: u32 = 14;

/// The sources that LLVM counts against the constant bus.
const ON_BUS: [&str; 9] =
    ["src0", "src1", "src2", "src0X", "vsrc1X", "vsrc2X", "src0Y", "vsrc1Y", "vsrc2Y"];

pub fn accumulator_wire(item: &Item) -> Option<Wire> {
    let is_plain = matches!(&item.role, Role::Source(source) if source.shape == "Plain");
    item.wires.iter().copied().find(|wire| is_plain && wire.1 == ACCUMULATOR)
}

/// The sort of a vector register's width.
pub fn vector_width(dwords: u32) -> String {
    match dwords {
        0 => "LOW".to_owned(),
        1 => "ONE_VECTOR".to_owned(),
        _ => format!("width({dwords})"),
    }
}

/// A slot that takes only this word.
pub fn word(text: &str) -> Slot {
    let row = NAMED.split(' ').position(|name| name == text).expect(text);
    let role = "source(Plain, 1, None, 0)".to_owned();
    Slot { name: "-".to_owned(), role, members: 1 << row, ..Slot::default() }
}

struct Survey<'a> {
    example: &'a Example<'a>,
    place: usize,
    source: &'a Source,
    assembler: &'a mut Assembler,
    slot: Slot,
}

pub fn learn(example: &Example, place: usize, source: &Source, assembler: &mut Assembler) -> Slot {
    let item = &example.line.items[place];
    let is_export = source.shape == "Export";
    let wires = item.wires.iter().copied().filter(|wire| wire.1 < HIGH || wire.1 == ENABLED);
    let slot = Slot {
        name: item.name.clone(),
        wires: wires.collect(),
        base: (item.base % 1024) | (u32::from(is_export) << ENABLED),
        ..Slot::default()
    };
    let mut survey = Survey { example, place, source, assembler, slot };

    let is_wired = survey.slot.wires.iter().any(|wire| wire.1 == VECTOR);
    let is_vector = item.base >> VECTOR & 1 != 0;
    if is_wired || is_vector {
        survey.vectors();
    }
    // A barrier's number takes a register too, but gets LLVM's own number for it.
    if (is_wired || !is_vector || is_export) && source.takes != "Inline" {
        survey.scalars();
    }
    let mut flags = if source.takes == "Register" { Vec::new() } else { survey.constants() };
    survey.signs();
    if ON_BUS.contains(&item.name.as_str()) {
        flags.push("ON_BUS");
    }
    let value = match source.value.as_str() {
        "-" => "None".to_owned(),
        value => format!("Some({value})"),
    };
    let flags = if flags.is_empty() { "0".to_owned() } else { flags.join(" | ") };
    let role = format!("source({}, {}, {value}, {flags})", source.shape, source.dwords);
    Slot { role, ..survey.slot }
}

impl Survey<'_> {
    fn ask(&mut self, texts: &[String]) -> Vec<Verdict> {
        self.example.ask(&[self.place], texts, self.assembler)
    }

    /// Adds each sort whose text is taken.
    fn try_each(&mut self, probes: &[(&str, String)]) {
        let verdicts = self.ask(&Vec::from_iter(probes.iter().map(|probe| probe.1.clone())));
        for ((sort, _), verdict) in probes.iter().zip(verdicts) {
            // Other banks can make the assembler choose a pair's other encoding.
            let is_moved = sort.starts_with("ODD") && self.example.line.record.is_pair();
            if self.example.fits(verdict, &self.slot.wires, 0)
                || is_moved && matches!(verdict, Verdict::Taken(..))
            {
                self.slot.sorts.push((*sort).to_owned());
            }
        }
    }

    /// Adds `sort` if `text` changes one bit of the code, which is then bit `to` of the value.
    fn try_bit(&mut self, sort: &str, text: String, to: u32) {
        if let [Verdict::Taken(opcode, code)] = self.ask(&[text])[..]
            && opcode == self.example.opcode
            && let [from] = code.differences(&self.example.code, &[])[..]
        {
            self.slot.sorts.push(sort.to_owned());
            self.slot.wires.push((from, to));
        }
    }

    fn vectors(&mut self) {
        let (line, dwords) = (&self.example.line, self.source.dwords);
        let own = &line.texts[self.place];
        let digits = own.trim_start_matches(|it: char| !it.is_ascii_digit());
        let first = digits.split(|it: char| !it.is_ascii_digit()).next().expect("a number");
        let first: u32 = first.parse().expect(own);
        self.try_each(&[("VGPR", registers("v", first, dwords))]);

        // One bit may choose AGPRs for several operands, which must then change together.
        let wire = accumulator_wire(&line.items[self.place]);
        let shares = |at: &usize| {
            *at == self.place || wire.is_some() && accumulator_wire(&line.items[*at]) == wire
        };
        let places = Vec::from_iter((0..line.items.len()).filter(shares));
        let texts = Vec::from_iter(places.iter().map(|&at| line.texts[at].replacen('v', "a", 1)));
        let changes = Vec::from_iter(places.iter().copied().zip(texts.iter().map(String::as_str)));
        let verdict = self.assembler.ask(&self.example.subtarget, &[line.with(&changes)])[0];
        let is_placed = wire.is_some() || self.slot.base >> ACCUMULATOR & 1 != 0;
        if is_placed && !own.starts_with('s') && self.example.fits(verdict, &self.slot.wires, 0) {
            self.slot.sorts.push("AGPR".to_owned());
        }
        if self.slot.sorts.is_empty() {
            return;
        }

        let file = if self.slot.takes("VGPR") { "v" } else { "a" };
        self.slot.sorts.push(vector_width(dwords));
        let odd = if dwords > 1 { "ODD_RUN" } else { "ODD_ONE" };
        let mut probes = vec![
            (odd, registers(file, first | 1, dwords)),
            ("UPPER", registers(file, 128 + first % 4, dwords)),
        ];
        if dwords > 1 {
            probes.push(("PAST_END", registers(file, if dwords > 2 { 254 } else { 255 }, dwords)));
        }
        self.try_each(&probes);
        if dwords == 0 {
            self.try_bit("HIGH", format!("v{first}.h"), HIGH);
        }
    }

    fn scalars(&mut self) {
        let dwords = self.source.dwords.max(1);
        if !self.slot.wires.is_empty() && dwords <= 16 {
            self.try_each(&[
                ("SCALAR", registers("s", 8, dwords)),
                ("TTMP", registers("ttmp", 0, dwords)),
            ]);
        }
        let width = if dwords == 1 { "ONE_SCALAR".to_owned() } else { vector_width(dwords) };
        if self.slot.takes("SCALAR") && !self.slot.takes(&width) {
            self.slot.sorts.push(width);
        }
        let verdicts = self.ask(&Vec::from_iter(NAMED.split(' ').map(str::to_owned)));
        for ((row, name), verdict) in NAMED.split(' ').enumerate().zip(verdicts) {
            let code = match verdict {
                Verdict::Taken(_, code) => {
                    Some((code.gather(&self.slot.wires) ^ self.slot.base) % 256)
                }
                _ => None,
            };
            let may_be = match name {
                // Elsewhere this is another opcode, or the name of a symbol.
                "off" => self.source.shape == "Export",
                // A field that is too narrow for a code makes another register of it.
                "null" => code != Some(124) || !self.example.subtarget.starts_with("gfx10"),
                _ if name.starts_with("src_") => code.is_none_or(|code| code >= 230),
                _ => true,
            };
            self.slot.members |=
                u32::from(may_be && self.example.fits(verdict, &self.slot.wires, 0)) << row;
        }
    }

    /// Returns the flags of its role.
    fn constants(&mut self) -> Vec<&'static str> {
        let has_own = self.example.line.items.iter().any(|it| matches!(it.role, Role::Literal(_)));
        let probes = [
            ("INLINE", "1", 129, 0),
            ("LITERAL", LITERAL, 255, 4),
            ("LITERAL_64", "0x123456789abc", 254, 8),
            ("FOLDS", "neg(2.0)", 245, 0),
        ];
        let verdicts = self.ask(&probes.map(|probe| probe.1.to_owned()));
        let mut flags = Vec::new();
        for ((sort, _, wanted, longer), verdict) in probes.into_iter().zip(verdicts) {
            let (wires, longer) = (&self.slot.wires, if has_own { 0 } else { longer });
            let is_there = match verdict {
                Verdict::Taken(_, code) => (code.gather(wires) ^ self.slot.base) % 256 == wanted,
                // A literal in the long form of a pair is refused as a conflict of banks.
                _ => {
                    sort == "INLINE"
                        || sort != "FOLDS" && !self.example.line.record.name.contains("_e96")
                }
            };
            match sort {
                _ if !is_there || !self.example.fits(verdict, wires, longer) => {}
                "INLINE" => self.slot.sorts.push(sort.to_owned()),
                _ => flags.push(sort),
            }
        }
        flags
    }

    fn signs(&mut self) {
        let own = self.example.line.texts[self.place].clone();
        for (sort, to) in [("NEG", 11), ("ABS", 12), ("SEXT", 13)] {
            self.try_bit(sort, format!("{}({own})", sort.to_lowercase()), to);
        }
    }
}
