//! `serde` and `defmt` with no allocator. Both carry names, which later releases still understand.
//!
//! `cargo run --release --example logging` prints a line of JSON, then defmt's binary frame.

#![no_std]
#![no_main]

use amdgpu_target::{Feature, Gpu, TargetId};
use cortex_m_semihosting::{debug, hprintln};
use {defmt_semihosting as _, panic_semihosting as _};

#[cortex_m_rt::entry]
fn main() -> ! {
    let settings = (TargetId::from_name("gfx90a:xnack-").expect("a target ID"), Feature::MAI_INSTS);
    let mut buffer = [0; 64];
    let length = serde_json_core::to_slice(&settings, &mut buffer).expect("room for the text");
    let json = str::from_utf8(&buffer[..length]).expect("text");
    assert_eq!(serde_json_core::from_str(json), Ok((settings, length)));
    hprintln!("{} is read back", json);

    defmt::println!("{} has {}", Gpu::GFX1100, Feature::VOPD);

    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
