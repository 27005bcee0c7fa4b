//! Firmware that starts any kernel of any code object, version 2 too. Its size is held to a limit.

#![no_std]
#![no_main]

use bare::loader::launch;
use bare::{keep, text};

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        keep(launch(|object, _| object.kernel(text())));
    }
}
