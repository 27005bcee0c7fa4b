//! What it costs to put in the waits and guards, in host instructions counted by callgrind.
//!
//! ```sh
//! cargo bench --features cli --bench fix
//! ```

#[path = "../frame/mod.rs"]
mod frame;
#[path = "../../tests/analysis/mending/strip.rs"]
#[allow(dead_code)]
mod strip;

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use amdgpu_target::assemble::{Item, Program, SectionKind};
use amdgpu_target::host::{Filter, Package};
use amdgpu_target::isa::{Encoder, Flow, FullInstruction};
use amdgpu_target::object::CodeObject;
use amdgpu_target::summary::Function;
use frame::{COUNTED, RUN_JOB, callgrind, measure};
use llvm_oracle::{Wheel, corpus, scratch};

const GOAL: f64 = 3_000.0;

/// gfx1201 misses the goal, as one instruction in ten needs a cure there. So that is only held where it is.
const GFX1201_LIMIT: f64 = 3_900.0;

/// The kernels, each with its descriptor and with no wait or guard.
fn side_by_side(kernels: &[Function], program: &mut Program) {
    let text = program.section(".text", SectionKind::CODE);
    let descriptors = program.section(".rodata", SectionKind::READ_ONLY);
    program.push(descriptors, Item::align(64), 0);
    for kernel in kernels {
        let entry = program.label();
        program.push(text, Item::align(256), 0);
        program.push(text, Item::Label(entry), 0);
        program.push(descriptors, Item::descriptor(kernel.kernel.unwrap().descriptor(), entry), 0);
        strip::append(program, text, kernel.code.bytes, strip::is_guard).unwrap();
    }
}

/// One function of at least `length` instructions, in which each kernel runs on into the next.
fn end_to_end(kernels: &[Function], length: usize, program: &mut Program) {
    let text = program.section(".text", SectionKind::CODE);
    let dropped =
        |it: &FullInstruction| strip::is_guard(it) || it.instruction().flow() == Flow::End;
    let (mut count, mut kernels) = (0, kernels.iter().cycle());
    while count < length {
        let before = program.items(text).len();
        strip::append(program, text, kernels.next().unwrap().code.bytes, dropped).unwrap();
        count += instructions(&program.items(text)[before..]);
    }
    program.push(
        text,
        Encoder::new(program.subtarget()).unwrap().parse("s_endpgm").unwrap().into(),
        0,
    );
}

fn instructions(items: &[Item]) -> usize {
    items.iter().filter(|it| it.instruction().is_some()).count()
}

/// Prints the instructions that it starts with, and the changes.
fn run_job(file: &str, length: usize) {
    let bytes = fs::read(file).unwrap();
    let mut kernels = CodeObject::parse(&bytes).unwrap().functions().unwrap();
    kernels.retain(|it| it.kernel.is_some());
    let mut program = Program::new(&kernels[0].subtarget().unwrap());
    match length {
        0 => side_by_side(&kernels, &mut program),
        _ => end_to_end(&kernels, length, &mut program),
    }
    let count: usize = program.sections().map(|it| instructions(program.items(it.0))).sum();
    // It is run twice, and nothing is dropped meanwhile.
    let (mut copies, mut results) = ([program.clone(), program], Vec::new());
    measure(|| results.push(copies[results.len()].fix().unwrap()));
    let mended = results.pop().unwrap();
    assert!(mended.answer().is_yes(), "{:?}", mended.left.first());
    println!("{count}\n{}", mended.changes.len());
}

/// Says whether it is within `limit` too.
fn cost(title: &str, file: &Path, length: usize, limit: f64) -> (f64, bool) {
    let arguments = [RUN_JOB, file.to_str().unwrap(), &length.to_string()];
    let program = env::current_exe().unwrap();
    let counted = callgrind::count(&format!("mend/{title}"), COUNTED, &program, &arguments, "");
    let [instructions, changes] = &counted.answers[..] else { panic!("{:?}", counted.answers) };
    let each = counted.instructions[0] as f64 / instructions.parse::<f64>().unwrap();
    println!(
        "{title}, {instructions} instructions and {changes} changes: {each:.0} each (at most {limit})"
    );
    (each, each <= limit)
}

/// The largest of CuPy's code objects for random numbers.
fn generators(target: &str) -> PathBuf {
    let library = Wheel::CUPY.member("cupy/random/_generator_api.cpython-311-x86_64-linux-gnu.so");
    let copy = scratch("mend").join(target);
    let (package, mut largest) = (Package::new().with_path(library), Vec::new());
    for binary in package.binaries().map(Result::unwrap) {
        for bundle in binary.bundles().map(Result::unwrap) {
            for (entry, object) in bundle.code_objects(&Filter::new()).map(Result::unwrap) {
                if entry.target().to_string().starts_with(target)
                    && object.bytes().len() > largest.len()
                {
                    largest = object.bytes().to_vec();
                }
            }
        }
    }
    fs::write(&copy, largest).unwrap();
    copy
}

fn main() {
    if let [_, file, length] = &Vec::from_iter(env::args().skip_while(|it| it != RUN_JOB))[..] {
        return run_job(file, length.parse().unwrap());
    }
    let mut holds = true;
    for target in ["gfx803", "gfx90a:xnack-", "gfx1030"] {
        holds &=
            cost(&format!("rocRAND for {target}"), &corpus::rocrand_code_object(target), 0, GOAL).1;
    }
    for (target, limit) in [("gfx942", GOAL), ("gfx1100", GOAL), ("gfx1201", GFX1201_LIMIT)] {
        holds &= cost(&format!("CuPy's generators for {target}"), &generators(target), 0, limit).1;
    }
    let file = corpus::rocrand_code_object("gfx1030");
    let [short, long] =
        [100_000, 1_000_000].map(|it| cost(&format!("One function of {it}"), &file, it, GOAL));
    let growth = long.0 / short.0;
    println!("Ten times the length costs {growth:.2} times as much for each (at most 1.2)");
    process::exit(i32::from(!(holds && short.1 && long.1 && growth <= 1.2)));
}
