//! What loading and launching cost, in host instructions counted by callgrind.
//!
//! `cargo bench --features object --bench launch` prints the figures, and fails if one passes its limit.

#[path = "../frame/callgrind.rs"]
#[allow(dead_code)]
mod callgrind;
#[path = "../frame/measure.rs"]
#[allow(dead_code)]
mod measure;

use std::hint::black_box;
use std::process::ExitCode;
use std::{env, fs};

use amdgpu_target::abi::ImplicitArgument;
use amdgpu_target::launch::{Dispatch, Launcher, Runtime};
use amdgpu_target::object::CodeObject;
use llvm_oracle::{corpus, repository, sample_path};

const BASE: u64 = 1 << 40;
const LAUNCHES: usize = 1000;

const GOAL: f64 = 150.0;
/// Hidden arguments in no compiler's layout miss the goal. This only keeps their cost from growing.
const SCATTERED: f64 = 205.0;

/// Nothing of one launch is known at the next, as in a runtime.
fn dispatch(file: &[u8], name: &str) {
    let object = CodeObject::parse(file).unwrap();
    let kernel = object.kernel(name).unwrap().unwrap();
    let runtime = ImplicitArgument::all().fold(Runtime::new(), |all, it| all.with(it, BASE));
    let launcher = Launcher::new(&kernel, object.target_id().unwrap(), BASE, &runtime).unwrap();
    let mut inputs = (launcher, Dispatch::new([4096, 8], [64, 2]), vec![0; 512], BASE);
    let mut queue = [[0; 64]; LAUNCHES];
    measure::measure(|| {
        for slot in &mut queue {
            let (launcher, dispatch, block, address) = black_box(&mut inputs);
            let Ok(packet) = launcher.dispatch(dispatch, block, *address) else {
                panic!("refused")
            };
            *slot = packet.to_bytes();
        }
    });
    black_box(&queue);
}

/// Runs one job, in a process that callgrind counts.
fn run(job: &str, path: &str) {
    let file = fs::read(path).unwrap();
    let size = CodeObject::parse(&file).unwrap().image().unwrap().size() as usize;
    let (source, mut memory) = (vec![1; size], vec![0; size]);
    match job {
        "load" => measure::measure(|| {
            let image = CodeObject::parse(black_box(&file)).unwrap().image().unwrap();
            image.load(BASE, black_box(&mut memory), |_| None).unwrap();
        }),
        "copy" => measure::measure(|| black_box(&mut memory).copy_from_slice(black_box(&source))),
        kernel => dispatch(&file, kernel),
    }
}

fn count(job: &str, path: &std::path::Path) -> f64 {
    let (program, arguments) =
        (env::current_exe().unwrap(), ["--run", job, path.to_str().unwrap()]);
    callgrind::count(&format!("launch-{job}"), measure::COUNTED, &program, &arguments, "")
        .instructions[0] as f64
}

fn main() -> ExitCode {
    if let [_, flag, job, path] = &Vec::from_iter(env::args())[..]
        && flag == "--run"
    {
        run(job, path);
        return ExitCode::SUCCESS;
    }
    let mut is_met = true;
    let mut report = |title: &str, figure: f64, limit: f64| {
        println!("{title}: {figure:.2} (at most {limit})");
        is_met &= figure <= limit;
    };
    for (title, path, kernel, limit) in [
        ("a HIP kernel", sample_path("launch.hsaco"), "scale", GOAL),
        ("a kernel with every pointer and a required size", sample_path("v5.hsaco"), "tiled", GOAL),
        ("the same in code object version 4", sample_path("v4.hsaco"), "tiled", GOAL),
        (
            "a hand-written kernel",
            repository().join("tests/launch/files/gfx900.hsaco"),
            "odd_offsets",
            SCATTERED,
        ),
    ] {
        report(
            &format!("Instructions for a launch of {title}"),
            count(kernel, &path) / LAUNCHES as f64,
            limit,
        );
    }
    for (title, path) in [
        ("rocRAND for gfx1030", corpus::rocrand_code_object("gfx1030")),
        ("two small kernels", sample_path("launch.hsaco")),
    ] {
        report(
            &format!("Loading {title}, times a copy of its image"),
            count("load", &path) / count("copy", &path),
            1.5,
        );
    }
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
