//! VOPD: the instructions that fuse, and the fused opcodes.

use std::collections::{BTreeMap, HashMap};

use super::census::{Census, ask};
use super::sheet::{Distinct, Sheet, array, option};

/// Each processor and format that has its own fused opcodes, in the order of `Variant`.
const VARIANTS: [(&str, &str); 4] = [
    ("Gfx11", "gfx1100 Vopd"),
    ("Gfx12", "gfx1200 Vopd"),
    ("Gfx1250", "gfx1250 Vopd"),
    ("Gfx1250Wide", "gfx1250 Vopd3"),
];

/// Returns each opcode's row among the components.
pub fn write(census: &Census, mnemonics: &HashMap<String, usize>) -> Vec<usize> {
    let codes = census.fact("component");
    let fusing = (0..census.first_real).filter(|&pseudo| codes[pseudo].as_deref() != Some("-,-"));
    let fusing: Vec<usize> = fusing.collect();
    let questions = fusing.iter().flat_map(|&pseudo| {
        VARIANTS.map(|(_, variant)| format!("sides {variant} {}", census.names[pseudo]))
    });
    let sides = ask(&questions.collect::<Vec<_>>());

    let none = "Component { codes: [None, None], x: 0, y: 0 }";
    let (mut components, mut component_of) = (Distinct::after(none), vec![0; census.names.len()]);
    let mut by_code = BTreeMap::new();
    for (&pseudo, sides) in fusing.iter().zip(sides.chunks(VARIANTS.len())) {
        let codes: Vec<&str> = codes[pseudo].as_deref().expect("codes").split(',').collect();
        if let Ok(code) = codes[0].parse::<usize>() {
            by_code.entry(code).or_insert(&census.names[pseudo]);
        }
        let bits = |side| -> String {
            sides.iter().rev().map(|sides| if sides.contains(side) { '1' } else { '0' }).collect()
        };
        let row = format!(
            "Component {{ codes: {}, x: 0b{}, y: 0b{} }}",
            array(codes.into_iter().map(option)),
            bits('x'),
            bits('y'),
        );
        component_of[pseudo] = components.place(row, &census.names[pseudo]);
    }
    for (real, pseudo) in census.pseudo.iter().enumerate() {
        component_of[real] = component_of[pseudo.unwrap_or(real)];
    }

    let width = by_code.keys().last().expect("a code") + 1;
    let cells = (0..VARIANTS.len())
        .flat_map(|variant| by_code.iter().map(move |x| (variant, x)))
        .flat_map(|(variant, x)| by_code.iter().map(move |y| (variant, x, y)));
    let questions =
        cells.clone().map(|(at, x, y)| format!("fuse {} {} {}", VARIANTS[at].1, x.1, y.1));
    let (mut fused, mut variant_of) =
        (vec![vec![0; width]; VARIANTS.len() * width], HashMap::new());
    for ((variant, x, y), answer) in cells.zip(ask(&questions.collect::<Vec<_>>())) {
        if let Some(opcode) = census.number(&answer) {
            fused[variant * width + x.0][*y.0] = opcode;
            variant_of.insert(opcode, VARIANTS[variant].0);
        }
    }
    let fused = fused.iter().enumerate().map(|(index, row)| {
        let x = by_code.get(&(index % width)).map_or("", |name| name);
        (array(row), format!("{} {x}", VARIANTS[index / width].0))
    });

    let [parts, layouts_of, words] =
        ["components", "layout", "y_mnemonic"].map(|key| census.fact(key));
    let (range, mut layouts, mut pairs) = (Census::domain(&parts), Distinct::new(), Vec::new());
    for opcode in range.clone() {
        let [parts, layout, word] =
            [&parts, &layouts_of, &words].map(|fact| fact[opcode].as_deref().expect("a pair"));
        let name = &census.names[opcode];
        let row = format!(
            "pair({}, {}, {}, {})",
            variant_of[&opcode],
            array(census.numbers(parts).into_iter().flatten()),
            array(layout.split(',').map(|layout| layouts.place(layout_row(layout), ""))),
            mnemonics[word],
        );
        pairs.push((row, name.clone()));
    }

    let imports =
        ["kinds::operand::VopdSlot::*", "rows::pair::{Component, Layout, Pair, Variant::*, pair}"];
    let mut sheet = Sheet::new("pairs", "VOPD components and fused opcodes.", &imports);
    sheet.constant("The first fused opcode. The others follow it.", "FIRST", range.start);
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

fn layout_row(answer: &str) -> String {
    let fields: Vec<&str> = answer.split('/').collect();
    format!(
        "Layout {{ sources: {}, accumulates: {}, literal: {}, positions: {} }}",
        fields[0],
        fields[1] == "1",
        option(["Dst", "Src0", "Src1", "Src2"].get(fields[2].parse().unwrap_or(4)).unwrap_or(&"-")),
        array(fields[3..].iter().map(|position| option(position))),
    )
}
