//! Each opcode's operands: their names, kinds and register classes.

use std::collections::BTreeSet;

use super::census::Census;
use super::sheet::{Distinct, Lists, Sheet, array, option};

/// The most operands of any opcode, as in `Signature`.
const MOST_OPERANDS: usize = 24;

/// `src0X_modifiers` as `SRC0_X_MODIFIERS`.
pub fn constant(name: &str) -> String {
    let spaced = name.chars().flat_map(|c| c.is_uppercase().then_some('_').into_iter().chain([c]));
    if name == "-" { "UNNAMED".to_owned() } else { spaced.collect::<String>().to_uppercase() }
}

fn items(answer: &Option<String>) -> Vec<&str> {
    answer.as_deref().unwrap_or("").split_terminator(',').collect()
}

/// One operand of the facts `operands` and `classes`, as a row.
fn type_row(operand: &str, classes: &str, all_classes: &[String]) -> String {
    let [kind, value, tied, _] = operand.split('/').collect::<Vec<_>>()[..] else {
        panic!("{operand}")
    };
    let mut row = format!("Type {{ kind: {kind}, value: {}, tied: {}", option(value), option(tied));
    if classes == "-" {
        return row + ", classes: [NO_CLASS; 5] }";
    }
    let number = |class: &str| match class.split_once(':') {
        Some((name, _)) => all_classes.iter().position(|it| it == name).expect(name).to_string(),
        None => "NO_CLASS".to_owned(),
    };
    row += &format!(", classes: {} }}", array(classes.split('/').map(number)));
    row
}

pub fn write(census: &Census, all_classes: &[String]) {
    let [operands, classes, msbs] = ["operands", "classes", "msbs"].map(|key| census.fact(key));
    // LLVM names the operands of some instructions only on their pseudos.
    let [names, wide] = ["names", "wide"].map(|key| census.spread(key, None));

    let (mut types, mut type_lists) = (Distinct::new(), Lists::new());
    let (mut name_lists, mut signatures) = (Distinct::new(), Distinct::new());
    let mut extended = Distinct::after("[UNNAMED; 8]");
    let mut column = Vec::new();
    for (opcode, user) in census.names.iter().enumerate() {
        let operands = items(&operands[opcode]);
        assert!(operands.len() <= MOST_OPERANDS, "{user}");
        let outputs = operands.iter().filter(|it| it.rsplit('/').next().unwrap().contains('o'));
        let list = operands.iter().zip(items(&classes[opcode])).map(|(operand, classes)| {
            let first_class = classes.split([':', '/']).find(|it| *it != "-").unwrap_or("");
            types.place(type_row(operand, classes, all_classes), first_class)
        });
        let own_names = Some(items(&names[opcode])).filter(|it| it.len() == operands.len());
        let own_names = array(own_names.unwrap_or_default().into_iter().map(constant));
        let mut slots = items(&msbs[opcode]);
        let msbs = if slots.is_empty() {
            0
        } else {
            slots.resize(8, "-");
            extended.place(array(slots.into_iter().map(constant)), user)
        };
        let wide = items(&wide[opcode]).iter().rev().copied().collect::<String>();
        let signature = format!(
            "signature({}, {}, {}, {}, {msbs}, 0b{wide:0>5})",
            operands.len(),
            outputs.count(),
            name_lists.place(format!("names(&{own_names})"), user),
            type_lists.place(list.collect(), user),
        );
        column.push(signatures.place(signature, user));
    }

    let spellings: BTreeSet<&str> = names.iter().flat_map(items).filter(|it| *it != "-").collect();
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
    sheet.lists("The row in `TYPES` of each operand.", "TYPE_LISTS", &type_lists);
    sheet.rows("The name of each operand.", "NAME_LISTS", "[u8; 24]", &name_lists.rows);
    let about =
        "The operands that each pair of high VGPR bits extends, then a fused pair's Y ones.";
    sheet.rows(about, "EXTENDED", "[u8; 8]", &extended.rows);
    let about = "Operands, outputs, row of names, start of types, row in `EXTENDED`, and the register\n\
                 /// modes in which a main operand is a pair of VGPRs.";
    sheet.rows(about, "SIGNATURES", "Signature", &signatures.rows);
    sheet.column("Each opcode's signature.", "SIGNATURE_OF", census, census.all(), &column);
    sheet.finish();
}
