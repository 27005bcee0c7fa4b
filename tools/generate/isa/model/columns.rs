//! Gathers the records of each group of processors. `tools/oracle/cpp/syntax/` finds what is in them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use llvm_oracle::{amdgcn_processors, ask};

use super::gather::OPCODES;
use super::oldest::{self, has_disassembler};
use super::record::{Column, Example, Kind, Piece, Record, Source};
use crate::isa::code::{Code, Set};
use crate::isa::field::Field;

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

pub static COLUMNS: LazyLock<Vec<Column>> = LazyLock::new(|| {
    let (mut left, mut columns, mut pieces) = (amdgcn_processors(), Vec::new(), HashMap::new());
    for (starts, wave_sizes) in GROUPS {
        let fits = |name: &mut String| starts.iter().any(|start| name.starts_with(start));
        let members: Vec<String> = left.extract_if(.., fits).collect();
        columns.extend(wave_sizes.iter().map(|&lanes| column(&members, lanes, &mut pieces)));
    }
    assert!(left.is_empty(), "{left:?} are in no group");
    columns
});

/// Whether a processor's 16-bit instructions have two spellings.
pub fn has_halves(processor: &str) -> bool {
    processor.starts_with("gfx1") && !processor.starts_with("gfx10")
}

/// Whether a processor's sources can ask for a literal of 64 bits.
pub fn has_long_literals(processor: &str) -> bool {
    processor.starts_with("gfx125")
}

/// A subtarget as the oracle names it. `halves` is `+` or `-`.
pub fn subtarget(processor: &str, lanes: u8, halves: char) -> String {
    let halves = has_halves(processor).then(|| format!(",{halves}real-true16"));
    format!("{processor},+wavefrontsize{lanes}{}", halves.unwrap_or_default())
}

/// Every piece so far, by the oracle's text for it.
type Pieces = HashMap<String, Arc<Piece>>;

fn column(members: &[String], lanes: u8, pieces: &mut Pieces) -> Column {
    let (mut records, mut whole) = (records_of(members, lanes, '+', pieces), Vec::new());
    if has_halves(&members[0]) {
        for record in records_of(members, lanes, '-', pieces) {
            match records.binary_search_by_key(&record.opcode, |known| known.opcode) {
                Ok(known) => records[known].examples.extend(record.examples),
                Err(_) => whole.push(record),
            }
        }
    }
    for processor in members.iter().filter(|name| !has_disassembler(name)) {
        oldest::add_examples(&mut records, processor);
    }
    Column { members: members.to_vec(), lanes, records, whole }
}

fn records_of(members: &[String], lanes: u8, halves: char, all: &mut Pieces) -> Vec<Record> {
    let subtargets = members.iter().map(|name| format!(" {}", subtarget(name, lanes, halves)));
    let answer = ask("syntax/pieces", &[format!("pieces{}", String::from_iter(subtargets))]);
    let mut known: Vec<Arc<Piece>> = Vec::new();
    let mut piece_for = |part: &str| {
        let place = part.parse().unwrap_or_else(|_| {
            let number = all.len();
            known.push(all.entry(part.to_owned()).or_insert_with(|| piece(part, number)).clone());
            known.len() - 1
        });
        known[place].clone()
    };
    let example = |(processor, code): (&String, &str)| {
        let processor = processor.clone();
        (!code.is_empty()).then(|| Example { processor, halves, code: Code::parse(code) })
    };
    let record = |line: &str| {
        let mut parts = line.split('~');
        let heading: Vec<&str> = parts.next().expect("a heading").split(';').collect();
        let [opcode, code, text, examples] = heading[..] else { panic!("{line}") };
        let (opcode, code) = (opcode.parse::<usize>().expect(line), Code::parse(code));
        assert_eq!(code.size, OPCODES[opcode].size, "the encoder gives {text} another length");
        Record {
            opcode,
            code,
            text: text.to_owned(),
            pieces: parts.map(&mut piece_for).collect(),
            examples: members.iter().zip(examples.split(',')).filter_map(example).collect(),
        }
    };
    answer[0].split('\t').skip(1).map(record).collect()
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
                refused: Set::parse(refused),
                remarked: Set::parse(remarked),
                remark: remark.to_owned(),
            })
        }
        ("Choice", &[hidden, refused, texts]) => Kind::Field(Field::narrow(
            name,
            hidden,
            Set::parse(refused),
            &Vec::from_iter(texts.split('^')),
        )),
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
