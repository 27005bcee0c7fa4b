//! A program that can panic, and so must fail to link.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        bare::keep(bare::bytes()[7]);
    }
}
