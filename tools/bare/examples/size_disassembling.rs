//! Decodes, and asks each instruction for its operands, effects and text.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    bare::calls::disassemble::run();
    loop {
        bare::keep(());
    }
}
