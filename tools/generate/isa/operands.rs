//! Each opcode's operands: their names, kinds and register classes.

use std::collections::BTreeSet;

use super::model::{OPCODES, Opcode, Operand};
use super::sheet::{Distinct, Pool, Sheet, array, option};

/// The most operands of any opcode, as in `Signature`.
const MOST_OPERANDS: usize = 24;

/// `src0X_modifiers` as `SRC0_X_MODIFIERS`.
pub fn constant(name: &str) -> String {
    let spaced = name.chars().flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain([c]));
    if name == "-" { "UNNAMED".to_owned() } else { spaced.collect::<String>().to_uppercase() }
}

fn constants<'a>(names: impl Iterator<Item = Option<&'a str>>) -> String {
    array(names.map(|name| constant(name.unwrap_or("-"))))
}

fn type_row(operand: &Operand, all_classes: &[String]) -> String {
    let number = |class: &Option<String>| match class {
        Some(name) => all_classes.binary_search(name).expect(name).to_string(),
        None => "NO_CLASS".to_owned(),
    };
    let classes = match &operand.classes[..] {
        [] => "[NO_CLASS; 5]".to_owned(),
        classes => array(classes.iter().map(number)),
    };
    let (kind, value, tied) = (&operand.kind, option(operand.value.as_ref()), option(operand.tied));
    format!("Type {{ kind: {kind}, value: {value}, tied: {tied}, classes: {classes} }}")
}

pub fn write(all_classes: &[String]) {
    let (mut types, mut type_lists) = (Distinct::new(), Pool::default());
    let (mut name_lists, mut signatures) = (Distinct::new(), Distinct::new());
    let mut extended = Distinct::after("[UNNAMED; 8]");
    let mut column = Vec::new();
    for Opcode { name: user, operands, extended: slots, wide, .. } in OPCODES.iter() {
        assert!(operands.len() <= MOST_OPERANDS, "{user}");
        let list = operands.iter().map(|operand| {
            let first_class = operand.classes.iter().flatten().next().map_or("", |name| name);
            types.place(type_row(operand, all_classes), first_class)
        });
        let is_named = operands.iter().any(|operand| operand.name.is_some());
        let names = constants(operands.iter().filter(|_| is_named).map(|it| it.name.as_deref()));
        let padded = constants((0..8).map(|slot| slots.get(slot)?.as_deref()));
        let msbs = if slots.is_empty() { 0 } else { extended.place(padded, user) };
        let signature = format!(
            "signature({}, {}, {}, {}, {msbs}, {wide:#07b})",
            operands.len(),
            operands.iter().filter(|operand| operand.is_output).count(),
            name_lists.place(format!("names(&{names})"), user),
            type_lists.place(list.collect()),
        );
        column.push(signatures.place(signature, user));
    }

    let operands = OPCODES.iter().flat_map(|opcode| &opcode.operands);
    let spellings = BTreeSet::from_iter(operands.filter_map(|operand| operand.name.as_deref()));
    let mut sheet = Sheet::new("operand_names", "LLVM's operand names.", &[]);
    let rows: Vec<_> = spellings.iter().map(|name| (format!("{name:?}"), String::new())).collect();
    sheet.rows("In order of spelling.", "SPELLINGS", "&str", &rows);
    sheet.line("");
    for (number, name) in spellings.iter().enumerate() {
        sheet.line(format_args!("pub(crate) const {}: u8 = {number};", constant(name)));
    }
    sheet.finish();

    let imports = [
        "kinds::operand::{OperandKind::*, ValueType::*}",
        "rows::signature::{NO_CLASS, Signature, Type, UNNAMED, names, signature}",
        "tables::operand_names::*",
    ];
    let mut sheet = Sheet::new("operands", "Each opcode's operands.", &imports);
    let about = "An operand apart from its name. It has a register class for each register mode.";
    sheet.rows(about, "TYPES", "Type", &types.rows);
    sheet.column("The row in `TYPES` of each operand.", "TYPE_LISTS", &type_lists.numbers);
    sheet.rows("The name of each operand.", "NAME_LISTS", "[u8; 24]", &name_lists.rows);
    let about =
        "The operands that each pair of high VGPR bits extends, then a fused pair's Y ones.";
    sheet.rows(about, "EXTENDED", "[u8; 8]", &extended.rows);
    let about = "Operands, outputs, row of names, start of types, row in `EXTENDED`, and the register\n\
                 /// modes in which a main operand is a pair of VGPRs.";
    sheet.rows(about, "SIGNATURES", "Signature", &signatures.rows);
    sheet.column("Each opcode's signature.", "SIGNATURE_OF", &column);
    sheet.finish();
}
