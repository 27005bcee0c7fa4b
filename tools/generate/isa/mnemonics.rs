//! Mnemonics and categories: all that a program links if it only decodes.

use std::collections::{BTreeSet, HashMap};

use super::census::Census;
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

fn category(mnemonic: &str, format: Option<&str>, matrix: bool) -> &'static str {
    let among = |prefixes: &[&str]| prefixes.iter().any(|prefix| mnemonic.starts_with(prefix));
    match format {
        None => "Compiler",
        _ if among(&JUMPS) => "Branch",
        _ if among(&["s_wait"]) => "Wait",
        _ if among(&CONTROLS) => "Control",
        _ if matrix => "Matrix",
        Some("Sopp") => "Control",
        Some("Sop1" | "Sop2" | "Sopc" | "Sopk") => "Scalar",
        Some("Smem") => "ScalarMemory",
        Some("Ds" | "Ldsdir") => "Lds",
        Some("Exp") => "Export",
        Some("Mubuf" | "Mtbuf" | "Mimg" | "Vimage" | "Vsample" | "Flat" | "Global" | "Scratch") => {
            "VectorMemory"
        }
        Some(_) => "Vector",
    }
}

/// Returns each mnemonic's row.
pub fn write(census: &Census) -> HashMap<String, usize> {
    let mnemonics = census.spread("mnemonic", None);
    let formats = census.spread("format", Some("_e32"));
    let matrices = census.fact("matrix");
    let key = |opcode: usize| {
        let mnemonic = mnemonics[opcode].as_deref().unwrap_or("");
        let word = mnemonics[opcode].clone().unwrap_or(census.names[opcode].to_lowercase());
        (mnemonic, category(&word, formats[opcode].as_deref(), matrices[opcode].is_some()))
    };
    let second_words = census.fact("y_mnemonic");
    let second_keys = second_words.iter().flatten().map(|word| (&**word, "Vector"));
    let keys = Vec::from_iter(census.all().map(key).chain(second_keys).collect::<BTreeSet<_>>());

    // In sorted order, a word that begins the next one is stored only as part of it.
    let (mut text, mut length, mut rows) = (Vec::new(), 0, Vec::new());
    for (index, &(word, category)) in keys.iter().enumerate() {
        rows.push((format!("row({length}, {}, {category})", word.len()), word.to_owned()));
        if !keys.get(index + 1).is_some_and(|next| next.0.starts_with(word)) {
            text.push(word);
            length += word.len();
        }
    }
    let column: Vec<usize> =
        census.all().map(|opcode| keys.binary_search(&key(opcode)).expect("a row")).collect();

    let imports = ["kinds::category::Category::*", "rows::mnemonic::{Mnemonic, row}"];
    let mut sheet = Sheet::new("mnemonics", "Each opcode's mnemonic and category.", &imports);
    sheet.rows(
        "A mnemonic's start and length in the text, and its category.",
        "ROWS",
        "Mnemonic",
        &rows,
    );
    sheet.column("Each opcode's row.", "ROW_OF", census, census.all(), &column);
    sheet.text("The mnemonics end to end.", "TEXT: &str = ", text);
    sheet.finish();
    keys.iter().zip(0..).map(|(key, row)| (key.0.to_owned(), row)).collect()
}
