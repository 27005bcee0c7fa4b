//! Firmware that starts any kernel that a code object exports, from version 3. Its size is held to a limit.

#![no_std]
#![no_main]

use bare::loader::launch;
use bare::{keep, text};

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        keep(launch(|_, image| image.kernel(text())));
    }
}
