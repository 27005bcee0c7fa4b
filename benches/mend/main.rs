//! What it costs to put in the waits and guards, in host instructions counted by callgrind.
//!
//! ```sh
//! cargo bench --features cli --bench mend
//! ```

#[path = "../frame/mod.rs"]
mod frame;
#[path = "../../tests/analysis/mending/strip.rs"]
#[allow(dead_code)]
mod strip;

use std::path::Path;
use std::{env, fs, process};

use amdgpu_target::assemble::{Item, Program, SectionKind};
use amdgpu_target::isa::{Encoder, Flow, FullInstruction};
use amdgpu_target::object::CodeObject;
use amdgpu_target::summary::Function;
use frame::{COUNTED, RUN_JOB, callgrind, measure};
use llvm_oracle::corpus;

const LIMIT: f64 = 3_000.0;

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
    for kernel in kernels.iter().cycle() {
        strip::append(program, text, kernel.code.bytes, dropped).unwrap();
        if instructions(program) >= length {
            break;
        }
    }
    program.push(
        text,
        Encoder::new(program.subtarget()).unwrap().parse("s_endpgm").unwrap().into(),
        0,
    );
}

fn instructions(program: &Program) -> usize {
    let items = program.sections().flat_map(|it| program.items(it.0));
    items.filter(|it| it.instruction().is_some()).count()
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
    let (count, mut mended) = (instructions(&program), None);
    measure(|| mended = Some(program.mend().unwrap()));
    let mended = mended.unwrap();
    assert!(mended.answer().is_yes(), "{:?}", mended.left.first());
    println!("{count}\n{}", mended.changes.len());
}

fn cost(title: &str, file: &Path, length: usize) -> f64 {
    let arguments = [RUN_JOB, file.to_str().unwrap(), &length.to_string()];
    let program = env::current_exe().unwrap();
    let counted = callgrind::count(&format!("mend/{title}"), COUNTED, &program, &arguments, "");
    let [instructions, changes] = &counted.answers[..] else { panic!("{:?}", counted.answers) };
    let each = counted.instructions[0] as f64 / instructions.parse::<f64>().unwrap();
    println!(
        "{title}, {instructions} instructions and {changes} changes: {each:.0} each (at most {LIMIT})"
    );
    each
}

fn main() {
    if let [_, file, length] = &Vec::from_iter(env::args().skip_while(|it| it != RUN_JOB))[..] {
        return run_job(file, length.parse().unwrap());
    }
    let mut costs = Vec::new();
    for target in ["gfx803", "gfx90a:xnack-", "gfx1030"] {
        costs.push(cost(&format!("rocRAND for {target}"), &corpus::rocrand_code_object(target), 0));
    }
    for target in ["gfx950", "gfx1100", "gfx1201", "gfx1250"] {
        costs.push(cost(&format!("Short kernels for {target}"), &corpus::compiled(target, &[]), 0));
    }
    let file = corpus::rocrand_code_object("gfx1030");
    let [short, long] =
        [100_000, 1_000_000].map(|it| cost(&format!("One function of {it}"), &file, it));
    println!("Ten times the length costs {:.2} times as much for each (at most 1.2)", long / short);
    let holds = costs.iter().chain([&short, &long]).all(|&it| it <= LIMIT) && long <= 1.2 * short;
    process::exit(i32::from(!holds));
}
