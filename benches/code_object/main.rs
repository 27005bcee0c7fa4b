//! What it costs to make a code object, in host instructions counted by callgrind.
//!
//! ```sh
//! cargo bench --features cli --bench code_object
//! ```

#[path = "../frame/mod.rs"]
mod frame;

use std::process::Command;
use std::{env, fs, process};

use amdgpu_target::abi::CodeObjectVersion;
use amdgpu_target::assemble::{Assembler, Builder, KernelSpec, Linking};
use amdgpu_target::isa::Disassembler;
use amdgpu_target::object::CodeObject;
use amdgpu_target::{Gpu, Subtarget};
use frame::{COUNTED, RUN_JOB, callgrind, measure};
use llvm_oracle::{run, scratch, tool};

/// A kernel of 71 instructions and four arguments, with all that a compiler writes around it.
const SOURCE: &str = include_str!("kernel.s");
const GPU: Gpu = Gpu::GFX90A;

fn from_source() -> Vec<u8> {
    let assembly = Assembler::new().read("kernel.s", SOURCE.as_bytes()).unwrap();
    assembly.write(Linking::Linked).unwrap().into_bytes()
}

fn builder() -> Builder {
    let mut builder =
        Builder::new(&Subtarget::new(GPU.into()).unwrap(), CodeObjectVersion::V6).unwrap();
    let kernel = KernelSpec::new("soften").with_buffer("in").with_buffer("out");
    builder.kernel(kernel.with_value("scale", 4, 4).with_value("n", 4, 4)).unwrap();
    builder
}

fn write(builder: Builder) -> Vec<u8> {
    builder.finish_as_written().unwrap().write(Linking::Linked).unwrap().into_bytes()
}

fn from_lines(lines: &str) -> Vec<u8> {
    let mut builder = builder();
    builder.lines(lines);
    write(builder)
}

/// Every hundredth instruction is a branch to the end, which few of them reach.
fn long_kernel(instructions: usize) -> Vec<u8> {
    let mut builder = builder();
    let (add, end) = (builder.encoder().parse("v_add_f32 v1, v0, v1").unwrap(), builder.label());
    for _ in 0..instructions / 100 {
        builder.branch("s_cbranch_execz", end);
        (1..100).for_each(|_| builder.push(add));
    }
    builder.place(end);
    builder.lines("s_endpgm");
    write(builder)
}

fn code(file: &[u8]) -> Vec<u8> {
    let kernel = CodeObject::parse(file).unwrap().kernel("soften").unwrap().unwrap();
    kernel.code().unwrap().bytes.to_vec()
}

/// Prints the code that it makes.
fn run_job(job: &str) {
    let reader = Disassembler::new(&Subtarget::new(GPU.into()).unwrap()).unwrap();
    let own = code(&from_source());
    let lines: Vec<_> = reader.instructions(&own, 0).map(|it| it.unwrap().to_string()).collect();
    assert_eq!(lines.len(), 71);
    let (lines, mut file) = (lines.join("\n"), Vec::new());
    match job {
        "source" => measure(|| file = from_source()),
        "lines" => measure(|| file = from_lines(&lines)),
        count => return measure(|| file = long_kernel(count.parse().unwrap())),
    }
    println!("{:02x?}", code(&file));
}

fn ours(job: &str) -> (f64, Vec<String>) {
    let program = env::current_exe().unwrap();
    let counted =
        callgrind::count(&format!("code_object/{job}"), COUNTED, &program, &[RUN_JOB, job], "");
    (counted.instructions[0] as f64, counted.answers)
}

/// The whole processes of `llvm-mc` and `ld.lld`, and the code that they make.
fn llvm() -> (f64, Vec<String>) {
    let [object, linked] = ["kernel.o", "kernel.hsaco"].map(|it| scratch("code_object").join(it));
    let [object, linked] = [&object, &linked].map(|it| it.to_str().unwrap());
    let processor = format!("-mcpu={GPU}");
    let assemble = ["-triple=amdgcn-amd-amdhsa", &processor, "-filetype=obj", "-o", object];
    let count = |name: &str, arguments: &[&str]| {
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--tool=callgrind", "--callgrind-out-file=/dev/null"]);
        let output = run(valgrind.arg(tool(name).get_program()).args(arguments), SOURCE.as_bytes());
        let report = String::from_utf8_lossy(&output.stderr);
        let total = report.lines().find_map(|line| line.split_once("Collected : ")?.1.parse().ok());
        total.filter(|_: &f64| output.status.success()).expect(&report)
    };
    let cost = count("llvm-mc", &assemble) + count("ld.lld", &["-shared", object, "-o", linked]);
    (cost, vec![format!("{:02x?}", code(&fs::read(linked).unwrap()))])
}

fn main() {
    if let Some(job) = env::args().skip_while(|argument| argument != RUN_JOB).nth(1) {
        return run_job(&job);
    }
    let mut holds = true;
    let mut at_most = |title: &str, figure: f64, limit: f64| {
        println!("{title}: {figure:.0} (at most {limit:.0})");
        holds &= figure <= limit;
    };
    let (theirs, expected) = llvm();
    println!("`llvm-mc` and `ld.lld`: {theirs:.0}");
    // The goal is 100 times cheaper.
    let goal = f64::min(500_000.0, theirs / 100.0);
    for (job, title) in [("source", "From a source file"), ("lines", "From a builder's lines")] {
        let (cost, code) = ours(job);
        assert_eq!(code, expected, "{title}");
        let title = format!("{title}, {:.0} times cheaper", theirs / cost);
        at_most(&title, cost, goal);
    }
    let [short, long] = [100_000, 1_000_000].map(|count| ours(&count.to_string()).0 / count as f64);
    println!("A builder, for each of 100,000 instructions with long branches: {short:.0}");
    at_most("For each of a million", long, 1.2 * short);
    process::exit(i32::from(!holds));
}
