//! The instruction tables, each printed from the `model`. `docs/tables.md` shows how they relate.

pub mod classes;
mod code;
pub mod effects;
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
pub mod sheets;
#[path = "../../../src/isa/rows/spelling.rs"]
mod spelling;
mod syntax;
mod traits;

pub fn write() {
    let classes = registers::write();
    names::write();
    let mnemonics = mnemonics::write();
    links::write();
    operands::write(&classes);
    images::write();
    let components = pairs::write(&mnemonics);
    traits::write(&components);
}

pub fn write_syntax() {
    syntax::write(&model::COLUMNS);
}

pub fn write_forms() {
    forms::write(&model::COLUMNS);
}
