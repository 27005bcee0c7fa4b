//! Each opcode's encoding and flags, and the steps to its related opcodes.

use std::fmt::Write;

use super::census::{Census, Fact};
use super::sheet::{Distinct, Sheet, array, flags};

const VECTOR_FORMATS: [&str; 9] =
    ["Vop1", "Vop2", "Vopc", "Vop3", "Vop3p", "Vopd", "Vopd3", "Vintrp", "Vinterp"];
const NOT_MEMORY: [&str; 6] = ["Sop1", "Sop2", "Sopc", "Sopk", "Sopp", "Exp"];

/// The facts that are one flag each.
fn flag_facts(census: &Census) -> Vec<(&'static str, Fact)> {
    let everywhere = ["transcendental", "generic_atomic", "dpalu32"];
    let of_one_form = [
        "mac",
        "permlane16",
        "from_f8",
        "compare_dpp64",
        "assembler_only",
        "async_store",
        "tensor_store",
        "single",
        "dgemm",
        "xdl",
    ];
    let mut facts = Vec::from(everywhere.map(|key| (key, census.fact(key))));
    facts.extend(of_one_form.map(|key| (key, census.spread(key, None))));
    facts.extend(["true16", "dpmacc"].map(|key| (key, census.spread(key, Some("_e64")))));
    facts.push(("scalar_buffer", census.spread("scalar_buffer", Some("_IMM"))));
    facts.push(("scale_offset", as_for_reals(census, "scale_offset")));

    // LLVM lists the pseudos and gfx12's real opcodes, but not gfx90a's.
    let mut packed = census.fact("packed_f32");
    for (real, pseudo) in census.pseudo.iter().enumerate() {
        packed[real] = packed[pseudo.unwrap_or(real)].clone();
    }
    facts.push(("packed_f32", packed));
    facts
}

/// A fact that LLVM derives from lists of real opcodes, and so gets wrong for some pseudos.
fn as_for_reals(census: &Census, key: &str) -> Fact {
    let mut fact = census.fact(key);
    for pseudo in 0..census.first_real {
        let source = census.reals_of(pseudo).next().or(census.sibling(pseudo, "_IMM"));
        fact[pseudo] = fact[source.unwrap_or(pseudo)].clone();
    }
    fact
}

/// The steps from an opcode to others, as a row.
fn steps(from: usize, targets: impl IntoIterator<Item = Option<usize>>) -> String {
    let step = |to: usize| (to as isize - from as isize).to_string();
    array(targets.into_iter().map(|target| target.map_or("NONE".to_owned(), step)))
}

/// A buffer opcode's base, then its forms with 0 to 4 elements. LLVM relates the pseudos; a real
/// opcode's relatives are named after theirs as it is after its own.
fn buffer_forms(census: &Census, forms: &Fact, opcode: usize) -> Option<String> {
    let pseudo = census.pseudo[opcode].unwrap_or(opcode);
    let mut targets = census.numbers(forms[pseudo].as_deref()?);
    assert_eq!(targets.pop(), Some(None), "no form has five elements");
    let like_this = |target: usize| match census.names[opcode].strip_prefix(&census.names[pseudo]) {
        Some(ending) => census.number(&format!("{}{ending}", census.names[target])),
        None => {
            let column = census.reals[pseudo].iter().position(|real| *real == Some(opcode));
            if target == pseudo { Some(opcode) } else { census.reals[target][column?] }
        }
    };
    Some(steps(opcode, targets.into_iter().map(|target| like_this(target?))))
}

/// An f8f6f4 opcode's forms with 8, 6 and 4 bits for A, each with the same for B. LLVM relates
/// the real opcodes; all of them say their widths in their names.
fn format_forms(census: &Census, opcode: usize) -> Option<String> {
    const WIDTHS: [&str; 3] = ["f8", "f6", "f4"];
    let (head, rest) = census.names[opcode].split_once("_F8F6F4_")?;
    let tail = rest.get("f8_f8".len()..)?;
    let names = WIDTHS.map(|a| WIDTHS.map(|b| format!("{head}_F8F6F4_{a}_{b}{tail}")));
    Some(steps(opcode, names.as_flattened().iter().map(|name| census.number(name))))
}

pub fn write(census: &Census, component_of: &[usize]) {
    let flag_facts = flag_facts(census);
    let [extension, size, access, matrix, buffer_fact, address_fact, halves_fact] =
        ["extension", "size", "access", "matrix", "buffer_forms", "address_forms", "halves"]
            .map(|key| census.fact(key));
    let format = census.spread("format", Some("_e32"));
    let narrow = census.spread("narrow_result", Some("_e64"));
    let buffer = census.spread("buffer", None);
    let truth_table = census.spread("truth_table", None);
    let hint = as_for_reals(census, "hint");

    let mut buffers = Distinct::after("[NONE; 6]");
    let mut formats = Distinct::after("[NONE; 9]");
    let mut couples = Distinct::after("[NONE; 2]");
    let (mut rows, mut column) = (Distinct::new(), Vec::new());
    for (opcode, name) in census.names.iter().enumerate() {
        let of = |fact: &'_ Fact| fact[opcode].clone().filter(|answer| answer != "-");
        let (buffer, access) = (of(&buffer), of(&access).unwrap_or_default());
        let (elements, buffer_marks) =
            buffer.as_deref().and_then(|answer| answer.split_once(',')).unwrap_or(("0", ""));
        let unit = match format[opcode].as_deref() {
            Some(format) if VECTOR_FORMATS.contains(&format) => "vector",
            Some(format) if !NOT_MEMORY.contains(&format) => "memory",
            _ => "",
        };
        let marks = flag_facts.iter().filter(|(_, fact)| fact[opcode].as_deref() == Some("1"));
        let marks = [unit, if buffer.is_some() { "buffer" } else { "" }]
            .into_iter()
            .chain(access.split(','))
            .chain(buffer_marks.split(','))
            .chain(marks.map(|(key, _)| *key));

        let couple = of(&halves_fact).or(of(&address_fact).filter(|forms| forms != "-,-"));
        let place = |table: &mut Distinct<String>, row: Option<String>| {
            row.map(|row| table.place(row, name).to_string())
        };
        let some = |answer: Option<String>| answer.map(|word| format!("Some({word})"));
        let fields = [
            ("encoding", some(of(&format))),
            ("extension", some(of(&extension))),
            ("size", of(&size)),
            ("flags", Some(flags(marks))),
            ("hint", of(&hint).filter(|hint| hint != "Load")),
            ("narrow_result", some(of(&narrow))),
            ("matrix", some(of(&matrix))),
            ("elements", Some(elements.to_owned())),
            ("truth_table", of(&truth_table)),
            ("component", Some(component_of[opcode].to_string())),
            ("buffer_forms", place(&mut buffers, buffer_forms(census, &buffer_fact, opcode))),
            ("format_forms", place(&mut formats, format_forms(census, opcode))),
            ("couple", place(&mut couples, couple.map(|it| steps(opcode, census.numbers(&it))))),
        ];
        let mut row = "Traits { ".to_owned();
        for (field, value) in fields {
            if let Some(value) = value.filter(|value| value != "0") {
                write!(row, "{field}: {value}, ").unwrap();
            }
        }
        column.push(rows.place(row + "..PLAIN }", name));
    }

    let imports = [
        "kinds::encoding::{Encoding::*, Extension::*}",
        "kinds::family::{MatrixKind::*, NarrowFloat::*, TemporalHintType::*}",
        "rows::traits::{NONE, PLAIN, Traits, flag::*}",
    ];
    let mut sheet = Sheet::new("traits", "Each opcode's encoding, flags and relatives.", &imports);
    let about = "Steps to a buffer opcode's base, then to its forms with 0 to 4 elements.";
    sheet.rows(about, "BUFFER_FORMS", "[i16; 6]", &buffers.rows);
    let about = "Steps to the forms with 8, 6 and 4 bits for A, each with the same for B.";
    sheet.rows(about, "FORMAT_FORMS", "[i16; 9]", &formats.rows);
    let about = "Steps to a 16-bit access's low and high forms, or to a WMMA's two- and three-address forms.";
    sheet.rows(about, "COUPLES", "[i16; 2]", &couples.rows);
    sheet.rows("Each distinct set of traits.", "TRAITS", "Traits", &rows.rows);
    sheet.column("Each opcode's traits.", "TRAITS_OF", census, census.all(), &column);
    sheet.finish();
}
