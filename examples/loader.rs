//! A loader chooses its code object, lays it out in GPU memory and finds the kernels in it, with no allocator.
//!
//! `cargo run --features object --example loader -- gfx90a:sramecc+:xnack- libmine.so`
//!
//! `load` uses `core` alone, so it fits in a kernel driver or firmware as it is. Only `main`,
//! which stands in for the rest of the runtime, uses `std`. With `std` throughout, `library.rs`
//! is shorter and reads compressed bundles too.

#![no_std]

extern crate std;

use core::error::Error;
use core::fmt;

use amdgpu_target::TargetId;
use amdgpu_target::object::{self, CodeObject, Found, LoadError, ObjectError};

/// Memory that the GPU sees at `address`, which is handed out from the front.
struct Heap<'a> {
    address: u64,
    free: &'a mut [u8],
}

impl Heap<'_> {
    /// Lays out and relocates `code_object`, and gives its GPU address.
    fn load<'a>(&mut self, code_object: &CodeObject<'a>) -> Result<u64, LoadError<'a>> {
        let image = code_object.image()?;
        let base = self.address.next_multiple_of(image.alignment());
        let gap = (base - self.address).min(self.free.len() as u64) as usize;
        // A runtime that has variables of its own gives their addresses here.
        image.load(base, &mut self.free[gap..], |_name| None)?;
        self.free = &mut core::mem::take(&mut self.free)[gap + image.size() as usize..];
        self.address = base + image.size();
        Ok(base)
    }
}

/// Loads from each bundle of `file` for `device`. Returns whether all of them have code for it.
fn load(
    file: &[u8],
    device: TargetId,
    heap: &mut Heap,
    log: fn(fmt::Arguments),
) -> Result<bool, ObjectError> {
    let (mut bundles, mut loaded) = (0, 0);
    for found in object::bundles(file) {
        bundles += 1;
        let bundle = match found? {
            Found::Bundle(bundle) => bundle,
            // A loader with a decompressor gives its output to `Bundle::parse`, and carries on.
            Found::Compressed(bundle) => {
                let (size, method) = (bundle.decompressed_size(), bundle.compression());
                log(format_args!("needs {method} and a buffer of {size} bytes"));
                continue;
            }
            _ => {
                log(format_args!("cannot read this kind of bundle"));
                continue;
            }
        };
        let selection = bundle.select(device)?;
        let Some(entry) = selection.entry() else {
            for (entry, reason) in selection.rejected() {
                log(format_args!("passed over {}: {reason}", entry.target()));
            }
            continue;
        };
        let Some(code_object) = entry.code_object()? else {
            log(format_args!("needs a compiler for {}", entry.content()));
            continue;
        };
        let base = match heap.load(&code_object) {
            Ok(base) => base,
            Err(error) => {
                log(format_args!("cannot load {}: {error}", entry.target()));
                continue;
            }
        };
        log(format_args!("loads {}: {} bytes", entry.target(), code_object.bytes().len()));
        for kernel in code_object.kernels() {
            // `launch::Launcher` takes the kernel and `base` on to a dispatch packet.
            let kernel = kernel?;
            let (address, lds) =
                (base + kernel.descriptor_address(), kernel.descriptor().lds_bytes());
            log(format_args!(
                "  {}: descriptor at {address:#x}, {lds} bytes of LDS",
                kernel.name()
            ));
        }
        loaded += 1;
    }
    Ok(loaded > 0 && loaded == bundles)
}

fn main() -> Result<std::process::ExitCode, std::boxed::Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let (device, path) = arguments.next().zip(arguments.next()).ok_or("usage: TARGET FILE")?;
    // This stands in for memory that the GPU sees.
    let mut heap = Heap { address: 0, free: &mut std::vec![0; 1 << 30] };
    let is_loaded =
        load(&std::fs::read(path)?, device.parse()?, &mut heap, |line| std::println!("{line}"))?;
    Ok(u8::from(!is_loaded).into())
}
