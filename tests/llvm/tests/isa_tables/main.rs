//! Writes `src/isa/tables/` from what the installed LLVM says, or fails if it is out of date.

mod census;
mod images;
mod links;
mod mnemonics;
mod names;
mod operands;
mod pairs;
mod registers;
mod sheet;
mod traits;

#[test]
#[ignore = "needs LLVM 22"]
fn instruction_and_register_tables_are_current() {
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
