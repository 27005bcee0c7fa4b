//! Writes `src/isa/decode/sheets/` by asking LLVM's encoder, assembler and disassembler.
//!
//! Only where each encoding keeps its opcode is stated by hand, in `layouts`. LLVM says which
//! instructions a processor has, which of their bits are fixed, and which fields take a literal.

mod images;
mod layouts;
mod llvm;
mod order;
mod print;
mod rows;
mod variants;

use std::thread;

use layouts::{LAYOUTS, Layout};

use crate::output::put;

pub fn write() {
    let opcodes = llvm::opcodes();
    put("src/isa/decode/sheets/mod.rs", &print::index(LAYOUTS));
    thread::scope(|scope| {
        for layout in LAYOUTS.iter() {
            scope.spawn(|| sheet(layout, &opcodes));
        }
    });
}

fn sheet(layout: &Layout, opcodes: &[llvm::OpcodeFacts]) {
    let variants = variants::survey(layout, opcodes);
    let rows = order::ordered(rows::learn(layout, &variants, opcodes), &variants, layout);
    let text = print::sheet(layout, &variants, &rows, opcodes);
    put(&format!("src/isa/decode/sheets/{}.rs", layout.name), &text);
}
