//! Decoding machine code, against LLVM's disassembler, encoder and assembler.

#![cfg(feature = "isa")]

mod disassembler;
mod effects;
mod encoder;
mod objdump;
mod oldest;
mod text;
mod waits;
mod walk;

use amdgpu_target::isa::{Decoded, Decoder, Disassembler, Instruction};
use amdgpu_target::{Subtarget, TargetId, WaveSize};
use llvm_oracle::corpus;

/// From the oracle's spelling: `gfx1100` or `gfx1100,+wavefrontsize64`.
fn subtarget(description: &str) -> Subtarget {
    let (id, features) = description.split_once(',').unwrap_or((description, ""));
    let subtarget = Subtarget::new(TargetId::from_name(id).expect(id)).expect(id);
    match features {
        "" => subtarget,
        "+wavefrontsize64" => subtarget.with_wave_size(WaveSize::Wave64).expect(description),
        _ => panic!("{description}"),
    }
}

fn decoder(description: &str) -> Decoder {
    Decoder::new(&subtarget(description)).expect(description)
}

fn disassembler(description: &str) -> Disassembler {
    Disassembler::new(&subtarget(description)).expect(description)
}

/// The description with which LLVM prints halves of registers, as we do.
fn with_halves(description: &str) -> String {
    let has_halves = description.starts_with("gfx11") || description.starts_with("gfx12");
    format!("{description}{}", if has_halves { ",+real-true16" } else { "" })
}

fn first_instruction<'a>(decoder: &Decoder, code: &'a [u8]) -> Option<Instruction<'a>> {
    decoder.decode(code, 0x100000).ok().and_then(Decoded::instruction)
}

/// gfx6 and gfx7, which LLVM cannot disassemble.
fn is_oldest(processor: &str) -> bool {
    processor.starts_with("gfx6") || processor.starts_with("gfx7")
}
