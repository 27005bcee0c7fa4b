//! Calls the whole API with run-time inputs. It links only if no panic and no allocation is
//! reachable.

#![no_std]
#![no_main]

mod abi;
mod batch;
mod decode;
mod instructions;
mod object;
mod opencl;
mod operand;
mod target;
mod wait;

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    abi::run();
    batch::run();
    decode::run();
    instructions::run();
    object::run();
    opencl::run();
    operand::run();
    target::run();
    wait::run();
    loop {
        bare::keep(());
    }
}
