//! Makes the generated tables under `src/`: all, or those named on the command line.
//!
//! `tools/regenerate` runs it with `UPDATE=1`, which writes them. Without that it fails if one is
//! out of date. It does not link the library, so it can replace a table that no longer compiles.

mod features;
mod intrinsics;
mod isa;
mod output;
#[path = "../../src/table/fold.rs"]
mod table;

use std::env;
use std::process::ExitCode;

const TABLES: &[(&str, fn())] = &[
    ("classes", isa::classes::write),
    ("effects", isa::effects::write),
    ("features", features::write),
    ("intrinsics", intrinsics::write),
    ("isa", isa::write),
    ("sheets", isa::sheets::write),
    ("syntax", isa::write_syntax),
    ("forms", isa::write_forms),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = env::args().skip(1).collect();
    let names: Vec<&str> = TABLES.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("there is no table `{unknown}`: choose from {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    for (name, write) in TABLES {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            write();
            println!("{name}: current");
        }
    }
    ExitCode::SUCCESS
}
