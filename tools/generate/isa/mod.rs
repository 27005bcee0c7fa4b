//! Writes `src/isa/tables/` from what the installed LLVM says.

mod census;
mod images;
mod links;
mod mnemonics;
mod names;
mod operands;
mod pairs;
mod pieces;
mod registers;
mod sheet;
pub mod syntax;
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
