//! Each opcode's encoding and flags, and the steps to its related opcodes.

use std::fmt::Write;

use super::model::{OPCODES, flag};
use super::sheet::{Distinct, Sheet, array, flags};

/// The steps from an opcode to others, as a row.
fn steps(from: usize, targets: &[Option<usize>]) -> String {
    let step = |to: usize| (to as isize - from as isize).to_string();
    array(targets.iter().map(|target| target.map_or("NONE".to_owned(), step)))
}

fn some(word: Option<&String>) -> Option<String> {
    word.map(|word| format!("Some({word})"))
}

pub fn write(component_of: &[usize]) {
    let mut buffers = Distinct::after("[NONE; 6]");
    let mut formats = Distinct::after("[NONE; 9]");
    let mut couples = Distinct::after("[NONE; 2]");
    let (mut rows, mut column) = (Distinct::new(), Vec::new());
    for (number, opcode) in OPCODES.iter().enumerate() {
        let name = &opcode.name;
        let unit = match opcode.format {
            Some(format) if format.is_vector_alu() => "VECTOR",
            Some(format) if format.is_memory() => "MEMORY",
            _ => "",
        };
        let marks = [unit].into_iter().chain(flag::names(opcode.marks & flag::TRAITS));
        let place = |table: &mut Distinct<String>, targets: &Option<Vec<Option<usize>>>| {
            Some(table.place(steps(number, targets.as_ref()?), name).to_string())
        };
        let fields = [
            ("encoding", opcode.format.map(|format| format!("Some({format:?})"))),
            ("extension", opcode.extension.map(|extension| format!("Some({extension:?})"))),
            ("size", Some(opcode.size.to_string())),
            ("flags", Some(flags(marks))),
            ("hint", opcode.hint.clone().filter(|hint| hint != "Load")),
            ("narrow_result", some(opcode.narrow_result.as_ref())),
            ("matrix", some(opcode.matrix.as_ref())),
            ("elements", Some(opcode.elements.to_string())),
            ("truth_table", Some(opcode.truth_table.to_string())),
            ("component", Some(component_of[number].to_string())),
            ("buffer_forms", place(&mut buffers, &opcode.buffer_forms)),
            ("format_forms", place(&mut formats, &opcode.format_forms)),
            ("couple", place(&mut couples, &opcode.couple)),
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
    sheet.column("Each opcode's traits.", "TRAITS_OF", &column);
    sheet.finish();
}
