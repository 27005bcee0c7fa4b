//! The instruction set as typed records: one for each real opcode and group of processors.
//!
//! `tools/oracle/cpp/syntax/` finds what is in them. `syntax.rs` prints them as the disassembler's
//! table, and `forms/` as the encoder's.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use llvm_oracle::{amdgcn_processors, ask};

use super::code::{Code, Wire};
use super::field::Field;

/// Processors that write every opcode alike, by how their names start, with their wave sizes. The
/// first entry that fits decides. A new generation is one more entry.
const GROUPS: &[(&[&str], &[u8])] = &[
    (&["gfx6"], &[64]),
    (&["gfx7"], &[64]),
    (&["gfx8"], &[64]),
    (&["gfx90a"], &[64]),
    (&["gfx94", "gfx95", "gfx9-4"], &[64]),
    (&["gfx9"], &[64]),
    (&["gfx10"], &[32, 64]),
    (&["gfx11"], &[32, 64]),
    (&["gfx125"], &[32]),
    (&["gfx12"], &[32, 64]),
];

/// A group of processors at one wave size.
pub struct Column {
    pub members: Vec<String>,
    pub lanes: u8,
    /// The opcodes that the disassembler gives.
    pub records: Vec<Record>,
    /// From gfx11, those that name a whole register where the others name a half.
    pub whole: Vec<Record>,
}

pub struct Record {
    pub opcode: usize,
    pub name: String,
    pub mnemonic: String,
    /// With ordinary registers, and zero in every field.
    pub code: Code,
    /// LLVM's target flags.
    pub flags: u64,
    pub branches: bool,
    /// `VCC` or `M0`, if it reads one without naming it.
    pub implied: Option<String>,
    pub pieces: Vec<Arc<Piece>>,
}

/// An operand or field, with the fixed text that leads up to it.
pub struct Piece {
    /// Equal pieces have one number.
    pub number: usize,
    /// LLVM's name for it, or `-`.
    pub name: String,
    pub before: String,
    pub wires: Vec<Wire>,
    /// Its value is what the wires gather, xored with this.
    pub base: u32,
    pub kind: Kind,
}

pub enum Kind {
    Source(Source),
    Field(Field),
    Literal { style: String, value: String },
    Text,
}

/// A register or a constant. The words are the names of variants in the library.
#[derive(Clone)]
pub struct Source {
    /// `Plain`, `PackedHalf`, `OrVcc` or `Export`.
    pub shape: String,
    pub is_output: bool,
    pub takes: String,
    pub value: String,
    pub msb_field: u8,
    /// Zero for a half.
    pub dwords: u32,
    /// The sets of codes that the disassembler refuses, and that it remarks on.
    pub refused: String,
    pub remarked: String,
    pub remark: String,
}

/// Whether a processor's 16-bit instructions have two spellings.
pub fn has_halves(processor: &str) -> bool {
    processor.starts_with("gfx1") && !processor.starts_with("gfx10")
}

/// A subtarget as the oracle names it. `halves` is `+` or `-`.
pub fn subtarget(processor: &str, lanes: u8, halves: char) -> String {
    let halves = has_halves(processor).then(|| format!(",{halves}real-true16"));
    format!("{processor},+wavefrontsize{lanes}{}", halves.unwrap_or_default())
}

pub fn take() -> Vec<Column> {
    let (mut left, mut columns, mut pieces) = (amdgcn_processors(), Vec::new(), HashMap::new());
    for (starts, wave_sizes) in GROUPS {
        let fits = |name: &mut String| starts.iter().any(|start| name.starts_with(start));
        let members: Vec<String> = left.extract_if(.., fits).collect();
        for &lanes in *wave_sizes {
            let mut described = |halves| {
                let each =
                    members.iter().map(|name| format!(" {}", subtarget(name, lanes, halves)));
                let question = format!("pieces{}", each.collect::<String>());
                records(&ask("syntax/pieces", &[question]).concat(), &mut pieces)
            };
            let records = described('+');
            let mut whole = if has_halves(&members[0]) { described('-') } else { Vec::new() };
            let known: HashSet<usize> = records.iter().map(|record| record.opcode).collect();
            whole.retain(|record| !known.contains(&record.opcode));
            columns.push(Column { members: members.clone(), lanes, records, whole });
        }
    }
    assert!(left.is_empty(), "{left:?} are in no group");
    columns
}

fn records(answer: &str, all: &mut HashMap<String, Arc<Piece>>) -> Vec<Record> {
    let mut known: Vec<Arc<Piece>> = Vec::new();
    let mut piece_for = |part: &str| {
        let place = part.parse().unwrap_or_else(|_| {
            let number = all.len();
            known.push(all.entry(part.to_owned()).or_insert_with(|| piece(part, number)).clone());
            known.len() - 1
        });
        known[place].clone()
    };
    let record = |line: &str| {
        let mut parts = line.split('~');
        let heading: Vec<&str> = parts.next().expect("a heading").split(';').collect();
        let [opcode, name, mnemonic, code, flags, branches, implied] = heading[..] else {
            panic!("{line}")
        };
        Record {
            opcode: opcode.parse().expect(line),
            name: name.to_owned(),
            mnemonic: mnemonic.to_owned(),
            code: Code::parse(code),
            flags: flags.parse().expect(line),
            branches: branches == "1",
            implied: (implied != "-").then(|| implied.to_owned()),
            pieces: parts.map(&mut piece_for).collect(),
        }
    };
    answer.split('\t').skip(1).map(record).collect()
}

fn piece(answer: &str, number: usize) -> Arc<Piece> {
    let parts: Vec<&str> = answer.split(';').collect();
    let [kind, name, before, wires, base, details @ ..] = &parts[..] else { panic!("{answer}") };
    let parsed = |digits: &str| digits.parse::<u32>().expect(answer);
    let wire = |wire: &str| wire.split_once('>').map(|(from, to)| (parsed(from), parsed(to)));
    let kind = match (*kind, details) {
        ("Source", &[shape, output, takes, value, msbs, dwords, refused, remarked, remark]) => {
            Kind::Source(Source {
                shape: shape.to_owned(),
                is_output: output == "1",
                takes: takes.to_owned(),
                value: value.to_owned(),
                msb_field: parsed(msbs) as u8,
                dwords: parsed(dwords),
                refused: refused.to_owned(),
                remarked: remarked.to_owned(),
                remark: remark.to_owned(),
            })
        }
        ("Choice", &[hidden, refused, texts]) => {
            Kind::Field(Field::narrow(name, hidden, refused, &Vec::from_iter(texts.split('^'))))
        }
        ("Number", &[sign, hidden, style, prefix]) => {
            Kind::Field(Field::wide(sign, hidden, style, prefix))
        }
        ("Literal", &[style, value]) => {
            Kind::Literal { style: style.to_owned(), value: value.to_owned() }
        }
        ("Text", _) => Kind::Text,
        _ => panic!("{answer}"),
    };
    Arc::new(Piece {
        number,
        name: (*name).to_owned(),
        // The scaled MFMA's `op_sel_hi` ends in an entry that is always zero.
        before: before.trim_start_matches(",0]").to_owned(),
        wires: wires.split(',').filter_map(wire).collect(),
        base: parsed(base),
        kind,
    })
}

impl Record {
    /// Whether it has any of these [`flag`]s.
    pub fn is(&self, flags: u64) -> bool {
        self.flags & flags != 0
    }

    pub fn is_image(&self) -> bool {
        self.name.starts_with("IMAGE_")
    }

    pub fn is_packed_single(&self) -> bool {
        self.mnemonic.starts_with("v_pk_") && self.mnemonic.ends_with("_f32")
    }

    pub fn is_pair(&self) -> bool {
        self.name.starts_with("V_DUAL_")
    }
}

/// Bits of the target flags, as in `tools/oracle/cpp/instructions/backend.h`.
pub mod flag {
    /// VOP1, VOP2, VOPC, VOP3, VOP3P and SDWA.
    pub const VECTOR_ALU: u64 = 0b1111 << 7 | 1 << 12 | 1 << 14;
    pub const GATHER: u64 = 1 << 37;
    pub const MFMA: u64 = 1 << 54;
}
