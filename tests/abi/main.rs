//! The ABI, kernel descriptors and the target machine, against LLVM 22.

mod address_spaces;
mod attributes;
mod builder;
mod constraints;
mod conventions;
mod descriptor_blocks;
mod descriptor_reader;
mod initial_registers;
mod intrinsics;
mod kernel_code;
mod llvm24;
mod machine;
mod serialization;
mod tools;
mod versions;
