//! Mnemonics and categories: all that a program links if it only decodes.

use std::collections::{BTreeSet, HashMap};

use super::model::{Format, OPCODES, Opcode};
use super::sheet::Sheet;

/// Scalar instructions that set the program counter. LLVM flags only some of their real opcodes.
const JUMPS: [&str; 10] = [
    "s_branch",
    "s_cbranch",
    "s_call",
    "s_setpc",
    "s_set_pc",
    "s_swappc",
    "s_swap_pc",
    "s_add_pc",
    "s_rfe",
    "s_subvector_loop",
];
/// Control instructions that need a register, and so are not in the SOPP format.
const CONTROLS: [&str; 5] = ["s_barrier", "s_wakeup", "s_sendmsg", "s_sleep", "s_get_barrier"];

fn category(opcode: &Opcode) -> &'static str {
    let name = opcode.name.to_lowercase();
    let word = if opcode.mnemonic.is_empty() { &name } else { &opcode.mnemonic };
    let among = |prefixes: &[&str]| prefixes.iter().any(|prefix| word.starts_with(prefix));
    let Some(format) = opcode.format else { return "Compiler" };
    match format {
        _ if among(&JUMPS) => "Branch",
        _ if among(&["s_wait"]) => "Wait",
        _ if among(&CONTROLS) => "Control",
        _ if opcode.matrix.is_some() => "Matrix",
        Format::Sopp => "Control",
        Format::Smem => "ScalarMemory",
        Format::Ds | Format::Ldsdir => "Lds",
        Format::Exp => "Export",
        _ if format.is_scalar_alu() => "Scalar",
        _ if format.is_memory() => "VectorMemory",
        _ => "Vector",
    }
}

/// Returns each mnemonic's row.
pub fn write() -> HashMap<String, usize> {
    let own = Vec::from_iter(OPCODES.iter().map(|opcode| (&*opcode.mnemonic, category(opcode))));
    let seconds = OPCODES.iter().filter_map(|it| Some((&*it.pair.as_ref()?.y_mnemonic, "Vector")));
    let keys = Vec::from_iter(own.iter().copied().chain(seconds).collect::<BTreeSet<_>>());

    // In sorted order, a word that begins the next one is stored only as part of it.
    let (mut text, mut length, mut rows) = (Vec::new(), 0, Vec::new());
    for (index, &(word, category)) in keys.iter().enumerate() {
        rows.push((format!("row({length}, {}, {category})", word.len()), word.to_owned()));
        if !keys.get(index + 1).is_some_and(|next| next.0.starts_with(word)) {
            text.push(word);
            length += word.len();
        }
    }
    let column = Vec::from_iter(own.iter().map(|key| keys.binary_search(key).expect("a row")));

    let imports = ["kinds::category::Category::*", "rows::mnemonic::{Mnemonic, row}"];
    let mut sheet = Sheet::new("mnemonics", "Each opcode's mnemonic and category.", &imports);
    sheet.rows(
        "A mnemonic's start and length in the text, and its category.",
        "ROWS",
        "Mnemonic",
        &rows,
    );
    sheet.column("Each opcode's row.", "ROW_OF", &column);
    sheet.text("The mnemonics end to end.", "TEXT: &str = ", text);
    sheet.finish();
    keys.iter().zip(0..).map(|(key, row)| (key.0.to_owned(), row)).collect()
}
