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

use llvm_oracle::check_current;

fn check(name: &str) {
    let layout = layouts::LAYOUTS.iter().find(|layout| layout.name == name).expect(name);
    let opcodes = llvm::opcodes();
    let variants = variants::survey(layout, &opcodes);
    let rows = order::ordered(rows::learn(layout, &variants, &opcodes), &variants, layout);
    let text = print::sheet(layout, &variants, &rows, &opcodes);
    check_current(&format!("src/isa/decode/sheets/{name}.rs"), &text);
}

macro_rules! sheets {
    ($($name:ident)*) => {$(
        mod $name {
            #[test]
            #[ignore = "needs LLVM 22"]
            fn sheet_is_current() {
                super::check(stringify!($name));
            }
        }
    )*};
}

sheets!(gfx6 gfx8 gfx9 gfx10 gfx11 gfx12);
