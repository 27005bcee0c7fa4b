//! Running out of memory is an error like any other.
//!
//! A file decides how much is allocated, partly inside decompressors and the table writer, which
//! would abort or panic. The allocator is the one place that sees it all.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;

struct ExitWhenFull;

#[global_allocator]
static ALLOCATOR: ExitWhenFull = ExitWhenFull;

fn granted(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        // Neither of these allocates.
        let _ = writeln!(io::stderr(), "error: out of memory: cannot allocate {size} bytes");
        process::exit(amdgpu_target::cli::FAILED.into());
    }
    block
}

// SAFETY: each call goes to `System` as it came, and nothing here unwinds.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`, and `block` came from `System`.
        granted(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
