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
#[path = "../../../../src/isa/decode/reserved.rs"]
mod reserved;
mod rows;
mod sources;
mod variants;

use std::collections::BTreeMap;
use std::thread;

use layouts::{LAYOUTS, Layout};
pub use sources::Sources;

use crate::output::put;

pub fn write() {
    put("src/isa/decode/sheets/mod.rs", &print::index(LAYOUTS));
    thread::scope(|scope| {
        for layout in LAYOUTS.iter() {
            scope.spawn(|| sheet(layout));
        }
    });
}

/// By opcode, the sources of each row that gives it.
pub fn sources() -> BTreeMap<usize, Vec<Sources>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for row in LAYOUTS.iter().flat_map(|layout| rows::gather(layout, &variants::of(layout))) {
        all.entry(row.opcode).or_default().push(row.sources);
    }
    all
}

fn sheet(layout: &Layout) {
    let variants = variants::of(layout);
    let rows = images::with_grids(rows::learn(layout, &variants), layout, &variants);
    let rows =
        order::ordered(rows, &variants, layout).into_iter().flat_map(rows::with_newer_encoding);
    let text = print::sheet(layout, &variants, &Vec::from_iter(rows));
    put(&format!("src/isa/decode/sheets/{}.rs", layout.name), &text);
}
