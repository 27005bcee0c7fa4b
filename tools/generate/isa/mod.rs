//! Writes `src/isa/tables/` from what the installed LLVM says.

mod census;
mod code;
mod field;
mod forms;
mod grammar;
mod images;
mod links;
mod mnemonics;
mod model;
#[allow(dead_code, unused_macros)]
#[path = "../../../src/isa/rows/modifier.rs"]
mod modifier;
#[allow(dead_code)]
#[path = "../../../src/isa/rows/name.rs"]
mod name;
mod names;
mod operands;
mod pairs;
mod pieces;
mod registers;
mod sheet;
#[path = "../../../src/isa/rows/spelling.rs"]
mod spelling;
mod syntax;
mod traits;

pub fn write() {
    let census = census::Census::take();
    let classes = registers::write();
    names::write(&census);
    let mnemonics = mnemonics::write(&census);
    links::write(&census);
    operands::write(&census, &classes);
    images::write(&census);
    let components = pairs::write(&census, &mnemonics);
    traits::write(&census, &components);
}

/// The two views of the model: how to print an instruction, and how to encode one.
pub fn write_syntax() {
    let columns = model::take();
    syntax::write(&columns);
    forms::write(&columns);
}
