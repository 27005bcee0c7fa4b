//! Writes `src/isa/decode/sheets/`: from bytes to an opcode.
//!
//! The model says which instructions a processor has, how long they are and where their sources lie.
//! Only where each encoding keeps its opcode is stated by hand, in `layouts`. LLVM's disassembler
//! adds what no operand shows: which bits it ignores, and which of several opcodes it prefers.

mod disassembler;
mod grid;
mod images;
mod layouts;
mod order;
mod print;
mod rows;
mod sources;
mod variants;

use std::thread;

use layouts::{LAYOUTS, Layout};

use crate::output::put;

pub fn write() {
    put("src/isa/decode/sheets/mod.rs", &print::index(LAYOUTS));
    thread::scope(|scope| {
        for layout in LAYOUTS.iter() {
            scope.spawn(|| sheet(layout));
        }
    });
}

fn sheet(layout: &Layout) {
    let variants = variants::of(layout);
    let rows = images::with_grids(rows::learn(layout, &variants), layout, &variants);
    let rows =
        order::ordered(rows, &variants, layout).into_iter().flat_map(rows::with_newer_encoding);
    let text = print::sheet(layout, &variants, &Vec::from_iter(rows));
    put(&format!("src/isa/decode/sheets/{}.rs", layout.name), &text);
}
