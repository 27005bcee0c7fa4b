//! The language against `llvm-mc`. A question is a source file on one line, and its answer is all
//! that a linker takes from the relocatable file.

use amdgpu_target::assemble::{Assembler, Linking};
use amdgpu_target::{Gpu, Subtarget};
use elf::abi::{SHF_ALLOC, SHT_NOBITS, SHT_RELA, STB_LOCAL};
use elf::{ElfBytes, endian::LittleEndian};
use llvm_oracle::corpus::to_hex;
use llvm_oracle::{Rng, Topic, run, tool};
use rayon::prelude::*;

use crate::source_seeded::program;

const LINE_END: &str = " ¦ ";
const REFUSED: &str = "refused";

const TOPIC: Topic = Topic {
    name: "assemble/language",
    sample: || {
        let cases = include_str!("source_cases.txt").lines();
        let cases = cases.filter(|line| !line.is_empty() && !line.starts_with("# "));
        cases.map(String::from).chain((0..20).map(|seed| format!("seed {seed}"))).collect()
    },
    sweep: || {
        (TOPIC.sample)().into_iter().chain((20..3000).map(|it| format!("seed {it}"))).collect()
    },
    llvm: |questions| questions.par_iter().map(|question| llvm(question)).collect(),
    expected: Topic::same,
    ours,
};
llvm_oracle::tiers!(TOPIC);

fn source(question: &str) -> String {
    match question.strip_prefix("seed ") {
        Some(seed) => program(seed.parse().unwrap()),
        None => question.replace(LINE_END, "\n") + "\n",
    }
}

fn llvm(question: &str) -> String {
    let flags = ["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-filetype=obj", "-o", "-"];
    let output = run(tool("llvm-mc").args(flags), source(question).as_bytes());
    let is_written = output.status.success();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(is_written || !question.starts_with("seed "), "{}\n{errors}", source(question));
    if is_written { summary(&output.stdout) } else { REFUSED.into() }
}

fn ours(question: &str) -> String {
    answer(&source(question))
}

fn answer(source: &str) -> String {
    let assembler = Assembler::new().with_target(&Subtarget::new(Gpu::GFX90A.into()).unwrap());
    let written =
        assembler.read("k.s", source.as_bytes()).and_then(|it| it.write(Linking::Relocatable));
    written.map_or(REFUSED.into(), |it| summary(it.bytes()))
}

/// Long contents are given by their size and a sum in which each byte's place counts.
fn contents(bytes: &[u8]) -> String {
    let sum =
        bytes.iter().fold(0u64, |sum, &byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    if bytes.len() <= 200 { to_hex(bytes) } else { format!("{}#{sum:x}", bytes.len()) }
}

/// The sections that are loaded, their relocations, and the symbols that are not local.
fn summary(file: &[u8]) -> String {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(file).unwrap();
    let (Some(sections), Some(section_names)) = elf.section_headers_with_strtab().unwrap() else {
        panic!("no sections");
    };
    let (symbols, names) = elf.symbol_table().unwrap().unwrap();
    let section = |index: usize| match sections.get(index) {
        Ok(it) if index != 0 => section_names.get(it.sh_name as usize).unwrap().to_owned(),
        _ => format!("{index:#x}"),
    };
    let mut parts = Vec::new();
    for (index, header) in sections.iter().enumerate() {
        if header.sh_flags & u64::from(SHF_ALLOC) != 0 && header.sh_size != 0 {
            let bytes = match header.sh_type {
                SHT_NOBITS => format!("{} zeros", header.sh_size),
                _ => contents(elf.section_data(&header).unwrap().0),
            };
            let (flags, align) = (header.sh_flags, header.sh_addralign);
            parts.push(format!("{} {flags:x} {align} {bytes}", section(index)));
        }
        if header.sh_type == SHT_RELA && !section(index).contains(".debug") {
            for it in elf.section_data_as_relas(&header).unwrap() {
                let symbol = symbols.get(it.r_sym as usize).unwrap();
                let (name, addend) = match symbol.st_bind() {
                    STB_LOCAL => {
                        (section(symbol.st_shndx.into()), it.r_addend + symbol.st_value as i64)
                    }
                    _ => (names.get(symbol.st_name as usize).unwrap().to_owned(), it.r_addend),
                };
                parts.push(format!(
                    "{}+{} r{} {name}{addend:+}",
                    section(index),
                    it.r_offset,
                    it.r_type
                ));
            }
        }
    }
    for it in symbols.iter().filter(|it| it.st_bind() != STB_LOCAL) {
        let (name, place) = (names.get(it.st_name as usize).unwrap(), section(it.st_shndx.into()));
        let traits = [it.st_bind(), it.st_symtype(), it.st_vis()];
        parts.push(format!("{name} at {place}+{} size {} {traits:?}", it.st_value, it.st_size));
    }
    parts.sort();
    format!("[{}]", parts.join("; "))
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    for source in (TOPIC.sample)().iter().map(|question| source(question)) {
        let expected = answer(&source);
        for saved in [
            source.replace('\n', "\r\n"),
            source.replace('\n', "\r"),
            format!("\u{feff}{}", source.trim_end()),
        ] {
            assert_eq!(answer(&saved), expected, "{saved:?}");
        }
    }
}

/// `llvm-mc` writes a relocation against no symbol, and the literal comes out as another number.
#[test]
fn a_number_that_is_defined_later_is_a_literal_of_that_value() {
    assert_eq!(answer("s_mov_b32 s0, n\nn = 0x1234"), answer("s_mov_b32 s0, 0x1234"));
    assert_eq!(answer("s_mov_b32 s0, n\nn = 1 << 32"), REFUSED);
}

#[test]
fn a_block_of_text_in_the_metadata_is_the_text_that_yaml_says() {
    let with = |value: &str| {
        let required = "amdhsa.version: [1, 2]\namdhsa.kernels: []";
        answer(&format!(".amdgpu_metadata\nnote: {value}\n{required}\n.end_amdgpu_metadata"))
    };
    let expected = with(r#""é b\n  c\n""#);
    assert_ne!(expected, REFUSED);
    for indent in [2, 40].map(|it| " ".repeat(it)) {
        assert_eq!(with(&format!("|\n{indent}é b\n{indent}  c")), expected);
    }
}

#[test]
fn a_long_chain_of_symbols_needs_no_stack() {
    let chain = String::from_iter((0..50_000).map(|n| format!("a{n} = a{} + a{0}/a{0}\n", n + 1)));
    assert_eq!(answer(&format!(".long a0\n{chain}a50000 = 1")), answer(".long 50001"));
}

#[test]
fn a_damaged_file_is_answered_alike_with_either_line_end() {
    const PIECES: [&str; 16] =
        ["\"", "'", "\\", "é", "/*", "*/", "(", ")", ",", " ", "\n", "<", "%", "@", "-", "."];
    let cases = Vec::from_iter(include_str!("source_cases.txt").lines().map(source));
    let mut rng = Rng::with_seed(1);
    for _ in 0..5000 {
        let mut text = cases[rng.usize(..cases.len())].clone();
        for _ in 0..rng.u8(1..4) {
            let start = rng.usize(..=text.len());
            let range = start..start + rng.usize(..3);
            if text.get(range.clone()).is_some() {
                text.replace_range(range, PIECES[rng.usize(..PIECES.len())]);
            }
        }
        assert_eq!(answer(&text), answer(&text.replace('\n', "\r\n")), "{text:?}");
    }
}
