//! Takes a code object in flash to an image, an argument block and a dispatch packet, and prints them in hex.
//! With a GPU, the three buffers would be memory that it sees, and the packet would go into its queue.
//!
//! `cargo run --profile firmware --example launch`

#![no_std]
#![no_main]

use amdgpu_target::TargetId;
use amdgpu_target::launch::{Dispatch, Launcher, Runtime};
use amdgpu_target::object::CodeObject;
use cortex_m_semihosting::{debug, hprint, hprintln};
use panic_semihosting as _;

static FILE: &[u8] = include_bytes!("../../../tests/object/files/launch.hsaco");

/// Where the GPU sees the image, the argument block, and the numbers that the kernel scales.
const IMAGE: u64 = 0x7f12_3450_0000;
const BLOCK: u64 = 0x7f00_0000_1230;
const NUMBERS: u64 = 0x7f00_0010_0000;

fn show(name: &str, bytes: &[u8]) {
    hprint!("{} ", name);
    bytes.iter().for_each(|byte| hprint!("{:02x}", byte));
    hprintln!();
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let device = TargetId::from_name("gfx942:sramecc+:xnack-").expect("a target ID");
    let object = CodeObject::parse(core::hint::black_box(FILE)).expect("a code object");

    let (image, mut memory) = (object.image().expect("a linked file"), [0; 20 << 10]);
    image.load(IMAGE, &mut memory, |_| None).expect("room, and no outside symbol");
    show("image", &memory[..image.size() as usize]);

    let kernel = image.kernel("scale.kd").expect("whole metadata").expect("the kernel");
    let launcher = Launcher::new(&kernel, device, IMAGE, &Runtime::new()).expect("it can start");
    let mut block = [0; 512];
    let values = [&NUMBERS.to_le_bytes()[..], &2.5_f32.to_le_bytes(), &1000_u32.to_le_bytes()];
    kernel.write_arguments(&values, &mut block).expect("the kernel's arguments");
    let dispatch = Dispatch::new([1024], [256]).with_dynamic_lds(1024);
    let packet = launcher.dispatch(&dispatch, &mut block, BLOCK).expect("sizes that it allows");
    show("arguments", &block[..launcher.argument_bytes() as usize]);
    show("packet", &packet.to_bytes());

    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
