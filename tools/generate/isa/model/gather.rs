//! Reads the census's answers into a record for each opcode.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::census::{Census, ask};
use super::opcode::{Component, Extension, Format, Image, Opcode, Operand, Operation, Pair, Side};
use super::{flag, relatives};

/// By LLVM's number. The pseudos come first.
pub static OPCODES: LazyLock<Vec<Opcode>> = LazyLock::new(|| {
    let census = Census::take();
    let (operations, mut components) = (operations(&census), components(&census));
    let each = |number| opcode(&census, number, &operations, components.remove(&number));
    census.all().map(each).collect()
});

/// Each processor and format that has its own pairs, after its name in the library's `Variant`.
pub const VARIANTS: [(&str, &str, Format); 4] = [
    ("Gfx11", "gfx1100", Format::Vopd),
    ("Gfx12", "gfx1200", Format::Vopd),
    ("Gfx1250", "gfx1250", Format::Vopd),
    ("Gfx1250Wide", "gfx1250", Format::Vopd3),
];

pub fn first_real() -> usize {
    OPCODES.partition_point(|opcode| opcode.is(flag::PSEUDO))
}

/// `None` for the oracle's dash.
fn word(word: &str) -> Option<String> {
    (word != "-").then(|| word.to_owned())
}

fn number(digits: &str) -> usize {
    digits.parse().expect(digits)
}

fn items(answer: Option<&str>) -> Vec<&str> {
    answer.unwrap_or("").split_terminator(',').collect()
}

/// A bit for each item that `holds`.
fn set<T>(items: &[T], holds: impl Fn(&T) -> bool) -> u8 {
    items.iter().rfold(0, |set, item| set << 1 | u8::from(holds(item)))
}

fn opcode(
    census: &Census,
    own: usize,
    operations: &HashMap<String, Arc<Operation>>,
    component: Option<Component>,
) -> Opcode {
    let fact = |key| census.fact(key, own).filter(|answer| *answer != "-");
    let registers = |key| Vec::from_iter(items(fact(key)).into_iter().map(str::to_owned));
    let (elements, buffer) = fact("buffer").and_then(|it| it.split_once(',')).unzip();
    let holding = census.yeses(own);
    let marks = holding.chain(fact("marks")).chain(buffer).chain(buffer.and(Some("buffer")));
    let (operands, reads) = (operands(census, own), registers("reads"));
    let implied = reads.iter().find(|read| ["vcc", "vcc_lo", "m0"].contains(&read.as_str()));
    let couple = fact("halves").or(fact("address_forms").filter(|forms| *forms != "-,-"));
    Opcode {
        name: census.names[own].clone(),
        stem: relatives::stem(&census.names[own]).to_owned(),
        mnemonic: fact("mnemonic").unwrap_or("").to_owned(),
        size: fact("size").map_or(0, number),
        format: fact("format").map(Format::parse),
        extension: fact("extension").map(Extension::parse),
        marks: marks.fold(0, |marks, words| marks | flag::parse(words)),
        flags: fact("target_flags").and_then(|it| it.parse().ok()).expect("flags"),
        branches: operands.iter().any(|operand| operand.kind == "BranchTarget"),
        operands,
        implied: implied.map(|name| name.to_uppercase()),
        reads,
        writes: registers("writes"),
        extended: items(fact("msbs")).into_iter().map(word).collect(),
        wide: set(&items(fact("wide")), |answer| *answer == "1"),
        reals: census.reals.get(own).cloned().unwrap_or_default(),
        pseudo: census.pseudo[own],
        buffer_forms: relatives::buffer_forms(census, own),
        format_forms: relatives::format_forms(census, own),
        couple: couple.map(|names| census.numbers(names)),
        hint: fact("hint").and_then(word),
        narrow_result: fact("narrow_result").and_then(word),
        matrix: fact("matrix").and_then(word),
        elements: elements.map_or(0, number),
        truth_table: fact("truth_table").map_or(0, number),
        image: fact("image").map(|answer| image(answer, operations)),
        component,
        pair: fact("components").map(|pseudos| pair(census, own, pseudos)),
    }
}

fn operands(census: &Census, own: usize) -> Vec<Operand> {
    let [types, classes, mut names] =
        ["operands", "classes", "names"].map(|key| items(census.fact(key, own)));
    // Those of another form are of use only if that has as many operands.
    if names.len() != types.len() {
        names = vec!["-"; types.len()];
    }
    let operand = |((answer, classes), name): ((&str, &str), &str)| {
        let [kind, value, tied, marks] = Vec::from_iter(answer.split('/'))[..] else {
            panic!("{answer}")
        };
        let class = |class: &str| class.split_once(':').map(|(name, _)| name.to_owned());
        Operand {
            name: word(name),
            kind: kind.to_owned(),
            value: word(value),
            is_output: marks.contains('o'),
            tied: tied.parse().ok(),
            classes: if classes == "-" { vec![] } else { classes.split('/').map(class).collect() },
        }
    };
    types.into_iter().zip(classes).zip(names).map(operand).collect()
}

/// LLVM answers for an operation at its first opcode.
fn operations(census: &Census) -> HashMap<String, Arc<Operation>> {
    let operation = |first| {
        let (extra, flags) = census.fact("operation", first)?.split_once(',')?;
        let name = items(census.fact("image", first))[0].to_owned();
        let operation = Operation {
            name: name.clone(),
            extra: number(extra),
            flags: flags.split_terminator(',').map(str::to_owned).collect(),
            forms: items(census.fact("operation_forms", first)).into_iter().map(word).collect(),
        };
        Some((name, Arc::new(operation)))
    };
    census.all().filter_map(operation).collect()
}

fn image(answer: &str, operations: &HashMap<String, Arc<Operation>>) -> Image {
    let [operation, encoding, data, address, operands] = items(Some(answer))[..] else {
        panic!("{answer}")
    };
    Image {
        operation: operations[operation].clone(),
        encoding: encoding.to_owned(),
        data: number(data),
        address: number(address),
        address_operands: number(operands),
    }
}

fn components(census: &Census) -> HashMap<usize, Component> {
    let codes = |pseudo| census.fact("component", pseudo).filter(|codes| *codes != "-,-");
    let fusing = Vec::from_iter(census.all().filter(|&pseudo| codes(pseudo).is_some()));
    let questions = fusing.iter().flat_map(|&pseudo| {
        VARIANTS.map(|(_, gpu, format)| format!("sides {gpu} {format:?} {}", census.names[pseudo]))
    });
    let answers = ask(&Vec::from_iter(questions));
    let component = |(pseudo, sides): (usize, &[String])| {
        let codes = items(codes(pseudo)).iter().map(|code| code.parse().ok()).collect();
        let [x, y] = ['x', 'y'].map(|side| set(sides, |sides| sides.contains(side)));
        (pseudo, Component { codes, x, y })
    };
    fusing.into_iter().zip(answers.chunks(VARIANTS.len())).map(component).collect()
}

fn pair(census: &Census, own: usize, pseudos: &str) -> Pair {
    let side = |(pseudo, layout): (usize, &str)| {
        let numbers = Vec::from_iter(layout.split('/').map(|digits| digits.parse().ok()));
        let [Some(sources), accumulates, literal, ref positions @ ..] = numbers[..] else {
            panic!("{layout}")
        };
        let (accumulates, positions) = (accumulates == Some(1), positions.to_vec());
        Side { pseudo, sources, accumulates, literal, positions }
    };
    let (name, format) = (&census.names[own], census.fact("format", own).map(Format::parse));
    let family = name.rsplit('_').next().expect("a word");
    let variant = VARIANTS.iter().position(|it| it.1.starts_with(family) && Some(it.2) == format);
    let pseudos = census.numbers(pseudos).into_iter().flatten();
    Pair {
        variant: variant.expect(name),
        sides: pseudos.zip(items(census.fact("layout", own))).map(side).collect(),
        y_mnemonic: census.fact("y_mnemonic", own).expect(name).to_owned(),
    }
}
