//! The program: `src/cli/`, with an allocator that reports a lack of memory.

mod memory;

fn main() -> std::process::ExitCode {
    amdgpu_target::cli::main(std::env::args_os()).into()
}
