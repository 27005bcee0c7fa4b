//! What a `build.rs` does with the targets that its user asks for: check them, say what is wrong
//! with each bad one, and pass the rest to the compiler.
//!
//! `GPU_TARGETS="gfx90a:xnack-;GFX1100" cargo run --example build_script`

use std::env;

use amdgpu_target::TargetList;

fn main() {
    println!("cargo::rerun-if-env-changed=GPU_TARGETS");
    let list = env::var("GPU_TARGETS").unwrap_or_else(|_| "gfx90a;gfx11-generic".to_owned());

    let mut flags = Vec::new();
    for target in TargetList::new(&list) {
        match target {
            Ok(id) => flags.push(format!("--offload-arch={id}")),
            // Cargo shows each of these and fails the build.
            Err(error) => {
                println!("cargo::error=GPU_TARGETS: {}: {}", &list[error.span()], error.kind())
            }
        }
    }
    println!("cargo::rustc-env=HIP_FLAGS={}", flags.join(" "));
}
