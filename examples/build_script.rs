//! What a `build.rs` does with the targets that its user asks for: check them, say what is wrong
//! with each bad one, and pass the rest to the compiler.
//!
//! `GPU_TARGETS="gfx90a:xnack-;GFX1100" cargo run --example build_script`

use std::env;

use amdgpu_target::{Arch, TargetList, TargetListErrorKind};

fn main() {
    println!("cargo::rerun-if-env-changed=GPU_TARGETS");
    let list = env::var("GPU_TARGETS").unwrap_or_else(|_| "gfx90a;gfx11-generic".to_owned());

    let (mut flags, mut errors) = (Vec::new(), Vec::new());
    for target in TargetList::new(&list) {
        match target {
            Ok(id) if id.gpu().arch() == Arch::Amdgcn => flags.push(format!("--offload-arch={id}")),
            Ok(id) => errors.push(format!("{id} is too old for HIP")),
            Err(error) if error.kind() == TargetListErrorKind::Spirv => {
                flags.push("--offload-arch=amdgcnspirv".to_owned());
            }
            Err(error) => {
                errors.push(format!("{}: {}", list[error.span()].escape_debug(), error.kind()))
            }
        }
    }
    if flags.is_empty() && errors.is_empty() {
        errors.push("name at least one GPU, such as gfx90a".to_owned());
    }

    // Cargo shows each of these and fails the build.
    for error in errors {
        println!("cargo::error=GPU_TARGETS: {error}");
    }
    println!("cargo::rustc-env=HIP_FLAGS={}", flags.join(" "));
}
