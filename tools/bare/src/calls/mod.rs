//! Calls the whole API with run-time inputs, a file for each part.

mod abi;
mod batch;
mod decode;
pub mod disassemble;
pub mod encode;
mod instructions;
mod launch;
mod object;
mod opencl;
mod operand;
mod product;
mod target;
mod wait;

/// All of the `isa` feature but the disassembler.
pub fn isa() {
    decode::run();
    instructions::run();
}

/// Everything.
pub fn all() {
    isa();
    abi::run();
    batch::run();
    disassemble::run();
    encode::run();
    encode::edit();
    launch::run();
    object::run();
    opencl::run();
    operand::run();
    product::run();
    target::run();
    wait::run();
}
