//! Calls the whole API with run-time inputs, a file for each part.

mod abi;
mod batch;
mod decode;
mod instructions;
mod object;
mod opencl;
mod operand;
mod target;
mod wait;

/// All of the `isa` feature.
pub fn isa() {
    decode::run();
    instructions::run();
}

/// Everything.
pub fn all() {
    isa();
    abi::run();
    batch::run();
    object::run();
    opencl::run();
    operand::run();
    target::run();
    wait::run();
}
