//! Real machine code, and what LLVM's tools say is in it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::{repository, rocrand, run, scratch, tool};

pub fn from_hex(hex: &str) -> Vec<u8> {
    (0..hex.len())
        .step_by(2)
        .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).expect(hex))
        .collect()
}

pub fn to_hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn output_of(command: &mut Command, input: &[u8]) -> Vec<u8> {
    let output = run(command, input);
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn text_of(command: &mut Command, input: &[u8]) -> String {
    String::from_utf8(output_of(command, input)).expect("text")
}

fn clang(processor: &str) -> Command {
    let mut clang = tool("clang");
    clang.args(["--target=amdgcn-amd-amdhsa", "-nogpulib", "-O2", "-cl-std=CL2.0", "-w"]);
    clang.arg(format!("-mcpu={processor}")).arg(repository().join("tests/decode/kernels.cl"));
    clang
}

/// The code object that clang makes of `kernels.cl`.
pub fn compiled(processor: &str, flags: &[&str]) -> PathBuf {
    let path = scratch("decode").join(format!("{processor}{}.hsaco", flags.concat()));
    output_of(clang(processor).args(flags).arg("-o").arg(&path), b"");
    path
}

/// The assembly that clang makes of `kernels.cl`.
pub fn compiled_assembly(processor: &str) -> String {
    text_of(clang(processor).args(["-S", "-o", "-"]), b"")
}

/// The IR that clang makes of `kernels.cl`, without what would tie it to LLVM 22.
pub fn compiled_ir(processor: &str) -> String {
    let module = text_of(clang(processor).args(["-S", "-emit-llvm", "-o", "-"]), b"");
    let lines = module.lines().filter(|line| !line.starts_with("target "));
    let words = |line: &str| {
        Vec::from_iter(line.split(' ').filter(|it| !it.starts_with("\"target-"))).join(" ")
    };
    lines.map(|line| words(line) + "\n").collect()
}

/// Each instruction of `source` as `llvm-mc` prints it, with its code. A byte that the linker
/// fills in is zero.
pub fn assembled(processor: &str, source: &str) -> Vec<(String, Vec<u8>)> {
    let mut assembler = tool("llvm-mc");
    assembler.args(["-triple=amdgcn-amd-amdhsa", "--show-encoding", "-mcpu", processor]);
    let byte = |text: &str| text.strip_prefix("0x").map_or(0, |hex| from_hex(hex)[0]);
    let instruction = |line: &str| {
        let (text, bytes) = line.split_once("; encoding: [")?;
        Some((text.trim().to_owned(), bytes.trim_end_matches(']').split(',').map(byte).collect()))
    };
    text_of(&mut assembler, source.as_bytes()).lines().filter_map(instruction).collect()
}

/// The targets of Debian's `librocrand1`.
pub const ROCRAND_TARGETS: [&str; 7] = [
    "gfx803",
    "gfx900:xnack-",
    "gfx906:xnack-",
    "gfx908:xnack-",
    "gfx90a:xnack-",
    "gfx90a:xnack+",
    "gfx1030",
];

/// One of `librocrand1`'s code objects, taken out by LLVM's tools.
pub fn rocrand_code_object(target: &str) -> PathBuf {
    static COPY: OnceLock<PathBuf> = OnceLock::new();
    let copy = COPY.get_or_init(|| {
        // The tool writes beside its input.
        let copy = scratch("decode").join("rocrand");
        if !copy.exists() {
            std::fs::copy(rocrand(), &copy).expect("a scratch file");
        }
        output_of(tool("llvm-objdump").arg("--offloading").arg(&copy), b"");
        copy
    });
    copy.with_extension(format!("0.hipv4-amdgcn-amd-amdhsa--{target}"))
}

pub fn section(file: &Path, name: &str) -> Vec<u8> {
    output_of(
        tool("llvm-objcopy").args(["-O", "binary", "--only-section", name]).arg(file).arg("-"),
        b"",
    )
}

/// A line of `llvm-objdump -d`.
#[derive(Debug)]
pub struct Listed {
    pub address: u64,
    pub bytes: Vec<u8>,
    pub text: String,
    /// The symbol that it comes after.
    pub function: String,
    pub branch_target: Option<u64>,
}

impl Listed {
    pub fn mnemonic(&self) -> &str {
        self.text.split(' ').next().expect("a word")
    }
}

pub fn listing(code_object: &Path) -> Vec<Listed> {
    let text =
        text_of(tool("llvm-objdump").args(["-d", "--disassemble-zeroes"]).arg(code_object), b"");
    let number = |hex: &str| u64::from_str_radix(hex, 16).expect(hex);
    let (mut lines, mut function, mut start) = (Vec::new(), "", 0);
    for line in text.lines() {
        if let Some((address, name)) =
            line.strip_suffix(">:").and_then(|line| line.split_once(" <"))
        {
            (function, start) = (name, number(address));
        } else if let Some((text, comment)) = line.split_once("// ") {
            let (address, rest) = comment.split_once(": ").expect(line);
            let (words, target) = rest.split_once(" <").map_or((rest, None), |(w, t)| (w, Some(t)));
            let words = words.split(' ').take_while(|word| word.len() == 8);
            let offset = |target: &str| match target.trim_end_matches('>').strip_prefix(function) {
                Some(offset) => offset.strip_prefix("+0x").map_or(0, number),
                None => panic!("a branch leaves its function: {line}"),
            };
            lines.push(Listed {
                address: number(address),
                bytes: words.flat_map(|word| (number(word) as u32).to_le_bytes()).collect(),
                text: text.trim().to_owned(),
                function: function.to_owned(),
                branch_target: target.map(|target| start + offset(target)),
            });
        }
    }
    lines
}
