//! Lists the kernels that a library would load on a device, whether it is compressed or not.
//!
//! `cargo run --features host --example library -- gfx90a:sramecc+:xnack- libmine.so`

use amdgpu_target::host::{Binary, KernelSummary};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let (device, path) = arguments.next().zip(arguments.next()).ok_or("usage: TARGET FILE")?;
    let binary = Binary::open(path)?;
    for bundle in binary.bundles() {
        let bundle = bundle?;
        let selection = bundle.select(device.parse()?)?;
        if let Some(advice) = selection.advice() {
            println!("bundle {} does not run: {advice}", bundle.index());
        }
        let Some(entry) = selection.entry() else { continue };
        for kernel in entry.code_object()?.iter().flat_map(|object| object.indexed_kernels()) {
            let kernel = kernel?;
            let summary = KernelSummary::new(&kernel, binary.launch());
            println!("{}: {:?} waves", kernel.name(), summary.waves);
        }
    }
    Ok(())
}
