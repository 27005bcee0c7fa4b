//! Inputs that the optimiser cannot know and outputs that it cannot drop, and a panic handler
//! that turns any reachable panic into a link error.

#![no_std]

#[cfg(feature = "whole")]
pub mod calls;
#[cfg(feature = "whole")]
pub mod loader;

use core::fmt::{self, Write};
use core::hint::black_box;

/// Any value of the type of `example`.
pub fn any<T>(example: T) -> T {
    black_box(example)
}

/// Any text.
pub fn text() -> &'static str {
    black_box("")
}

/// Any bytes.
pub fn bytes() -> &'static [u8] {
    black_box(&[])
}

/// Any buffer.
pub fn buffer<T>() -> &'static mut [T] {
    black_box(&mut [])
}

/// Keeps the code that made `value`.
pub fn keep<T>(value: T) {
    black_box(value);
}

/// Keeps the code that prints `value`.
pub fn show(value: impl fmt::Display) {
    keep(write!(Sink, "{value}"));
}

/// A writer that may fail at any point.
pub struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        keep(text);
        any(Ok(()))
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}
