//! From a kernel's text, with no waits, to the packet that launches it.
//!
//! ```sh
//! cargo run --features assemble --example text_to_packet -- gfx942
//! ```

use std::env;
use std::error::Error;
use std::process::ExitCode;

use amdgpu_target::assemble::{Assembler, Linking};
use amdgpu_target::launch::{Dispatch, Launcher, Runtime};
use amdgpu_target::object::CodeObject;
use amdgpu_target::{Subtarget, TargetId};

const SOURCE: &[u8] = include_bytes!("reduce.s");

// The GPU addresses that a driver would give out.
const CODE: u64 = 0x7f00_0000_0000;
const ARGUMENTS: u64 = 0x7f00_0010_0000;
const VALUES: u64 = 0x7f00_0020_0000;
const SUMS: u64 = 0x7f00_0030_0000;

fn code_object(device: TargetId) -> Result<Vec<u8>, Box<dyn Error>> {
    let assembler = Assembler::new().with_target(&Subtarget::try_from(device)?);
    let fixed = assembler.fix("reduce.s", SOURCE)?;
    if !fixed.answer().is_yes() {
        return Err("some of the code could not be checked".into());
    }
    println!("reduce.s gained waits in {} places", fixed.changes.len());
    Ok(assembler.read("reduce.s", &fixed.bytes)?.write(Linking::Linked)?.into_bytes())
}

/// An error may name a symbol, and so borrows from `file`.
fn packet(file: &[u8], device: TargetId) -> Result<[u8; 64], Box<dyn Error + '_>> {
    // `memory` and `block` stand in for what the GPU sees at `CODE` and `ARGUMENTS`.
    let image = CodeObject::parse(file)?.image()?;
    let mut memory = vec![0; image.size() as usize];
    image.load(CODE, &mut memory, |_symbol| None)?;

    let kernel = image.kernel("reduce")?.ok_or("no such kernel")?;
    let launcher = Launcher::new(&kernel, device, CODE, &Runtime::new())?;
    let mut block = vec![0; kernel.argument_bytes() as usize];
    kernel.write_arguments(&[&VALUES.to_le_bytes(), &SUMS.to_le_bytes()], &mut block)?;

    // The grid counts work-items, so this is 16 workgroups.
    Ok(launcher.dispatch(&Dispatch::new([4096], [256]), &mut block, ARGUMENTS)?.to_bytes())
}

fn run(target: &str) -> Result<(), Box<dyn Error>> {
    let device = TargetId::parse_lenient(target)?;
    let file = code_object(device)?;
    let packet = packet(&file, device).map_err(|error| error.to_string())?;
    println!("the packet for {device}:");
    packet.chunks(16).for_each(|row| println!("{row:02x?}"));
    Ok(())
}

fn main() -> ExitCode {
    let Some(target) = env::args().nth(1) else {
        eprintln!("usage: text_to_packet TARGET, with a target such as gfx942 or gfx1201");
        return ExitCode::from(2);
    };
    match run(&target) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
