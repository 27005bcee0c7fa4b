//! Calls all of `isa`.

#![no_std]
#![no_main]

#[path = "../../bare/no_panic/decode.rs"]
mod decode;
#[path = "../../bare/no_panic/instructions.rs"]
mod instructions;

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    decode::run();
    instructions::run();
    loop {
        bare::keep(());
    }
}
