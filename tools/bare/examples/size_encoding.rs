//! Encodes instructions from values and from text.

#![no_std]
#![no_main]

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    bare::calls::encode::run();
    loop {
        bare::keep(());
    }
}
