//! Calls all of `isa`.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    bare::calls::isa();
    loop {
        bare::keep(());
    }
}
