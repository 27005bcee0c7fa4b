//! Calls all of `isa` but the disassembler.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    bare::calls::isa();
    loop {
        bare::keep(());
    }
}
