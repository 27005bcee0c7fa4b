//! VOPD: the instructions that fuse, and the fused opcodes.

use std::collections::{BTreeMap, HashMap};

use super::model::{OPCODES, Side, VARIANTS};
use super::sheet::{Distinct, Sheet, array, option};

/// A pseudo's code in VOPD, by which `FUSED` has it in VOPD3 too.
fn code(pseudo: usize) -> Option<usize> {
    OPCODES[pseudo].component.as_ref()?.codes[0]
}

/// Returns each opcode's row among the components.
pub fn write(mnemonics: &HashMap<String, usize>) -> Vec<usize> {
    let mut components = Distinct::after("Component { codes: [None, None], x: 0, y: 0 }");
    let component_of = Vec::from_iter(OPCODES.iter().map(|opcode| {
        let pseudo = opcode.pseudo.map_or(opcode, |pseudo| &OPCODES[pseudo]);
        pseudo.component.as_ref().map_or(0, |it| {
            let (codes, x, y) = (array(it.codes.iter().copied().map(option)), it.x, it.y);
            let row = format!("Component {{ codes: {codes}, x: {x:#06b}, y: {y:#06b} }}");
            components.place(row, &opcode.name)
        })
    }));

    // The first pseudo with each code.
    let by_code = (0..OPCODES.len()).rev().filter_map(|it| Some((code(it)?, &*OPCODES[it].name)));
    let by_code = BTreeMap::from_iter(by_code);
    let width = by_code.keys().last().expect("a code") + 1;
    let mut fused = vec![vec![0; width]; VARIANTS.len() * width];
    let first = OPCODES.iter().position(|opcode| opcode.is_pair()).expect("a pair");
    let (mut layouts, mut pairs) = (Distinct::new(), Vec::new());
    for (number, opcode) in OPCODES.iter().enumerate() {
        let Some(pair) = &opcode.pair else { continue };
        assert_eq!(number, first + pairs.len(), "the pairs are together");
        let [x, y] = [0, 1].map(|side| code(pair.sides[side].pseudo).expect(&opcode.name));
        fused[pair.variant * width + x][y] = number;
        let row = format!(
            "pair({}, {}, {}, {})",
            VARIANTS[pair.variant].0,
            array(pair.sides.iter().map(|side| side.pseudo)),
            array(pair.sides.iter().map(|side| layouts.place(layout_row(side), ""))),
            mnemonics[&pair.y_mnemonic],
        );
        pairs.push((row, opcode.name.clone()));
    }
    let fused = fused.iter().enumerate().map(|(index, row)| {
        let x = by_code.get(&(index % width)).map_or("", |name| name);
        (array(row), format!("{} {x}", VARIANTS[index / width].0))
    });

    let imports =
        ["kinds::operand::VopdSlot::*", "rows::pair::{Component, Layout, Pair, Variant::*, pair}"];
    let mut sheet = Sheet::new("pairs", "VOPD components and fused opcodes.", &imports);
    sheet.constant("The first fused opcode. The others follow it.", "FIRST", first);
    let about = "Codes in VOPD and VOPD3; and a bit for each variant in which it can be X, or Y.";
    sheet.rows(about, "COMPONENTS", "Component", &components.rows);
    let about =
        "The fused opcode, or 0. A row for each variant and X code, a column for each Y code.";
    sheet.rows(about, "FUSED", &format!("[u16; {width}]"), &fused.collect::<Vec<_>>());
    sheet.rows("One side's operands.", "LAYOUTS", "Layout", &layouts.rows);
    let about = "Variant, the two pseudos, their layouts, and the row of Y's mnemonic.";
    sheet.rows(about, "PAIRS", "Pair", &pairs);
    sheet.finish();
    component_of
}

fn layout_row(Side { sources, accumulates, literal, positions, .. }: &Side) -> String {
    format!(
        "Layout {{ sources: {sources}, accumulates: {accumulates}, literal: {}, positions: {} }}",
        option(literal.and_then(|slot| ["Dst", "Src0", "Src1", "Src2"].get(slot))),
        array(positions.iter().copied().map(option)),
    )
}
