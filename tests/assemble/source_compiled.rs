//! What compilers write assembles unchanged, to what LLVM's assembler and linker make of it.

use amdgpu_target::assemble::{Assembler, Linking};
use amdgpu_target::isa::Encoder;
use amdgpu_target::{Gpu, Subtarget, WaveSize};
use elf::{ElfBytes, endian::LittleEndian};
use llvm_oracle::{amdgcn_processors, corpus, llvm24, repository, run, sliced, tool};
use rayon::prelude::*;

use crate::compare::{comgr_metadata, differences, lld};

const SOURCES: [&str; 2] = ["tests/decode/kernels.cl", "tests/assemble/source_linkage.cl"];

/// Each set is tried on one processor of each generation.
const FLAGS: [&[&str]; 6] = [
    &["-g"],
    &["-O0"],
    &["-mcode-object-version=4"],
    &["-mcode-object-version=5", "-ffunction-sections", "-fdata-sections"],
    &["-mwavefrontsize64", "-mcumode"],
    &["-mllvm", "-amdgpu-s-branch-bits=5"],
];
const GENERATIONS: [&str; 9] = [
    "gfx700",
    "gfx803",
    "gfx900",
    "gfx90a:xnack+",
    "gfx942:sramecc-",
    "gfx1010",
    "gfx1030",
    "gfx1100",
    "gfx1201",
];

fn stdout(command: &mut std::process::Command, input: &[u8]) -> Vec<u8> {
    let output = run(command, input);
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn clang(target: &str, flags: &[&str]) -> std::process::Command {
    let mut clang = tool("clang");
    clang.args(["--target=amdgcn-amd-amdhsa", "-nogpulib", "-w", "-O2", "-o", "-"]);
    clang.arg(format!("-mcpu={target}")).args(flags);
    clang
}

/// How our two files for `source` differ from LLVM's `object`, and from that once it is linked.
fn faults(title: &str, source: &[u8], object: &[u8]) -> Vec<String> {
    let assembly = Assembler::new().read(title, source).unwrap_or_else(|errors| panic!("{errors}"));
    let [relocatable, loadable] = [Linking::Relocatable, Linking::Linked]
        .map(|linking| assembly.write(linking).unwrap_or_else(|errors| panic!("{errors}")));
    let expected = lld(object).unwrap();
    let all = [
        differences(relocatable.bytes(), object),
        differences(loadable.bytes(), &expected),
        differences(&lld(relocatable.bytes()).unwrap(), &expected),
    ];
    let metadata = comgr_metadata(&[loadable.bytes(), &expected]);
    assert!(metadata[0].is_object() && metadata[0] == metadata[1], "{title}: {metadata:?}");
    all.into_iter().flatten().map(|fault| format!("{title}: {fault}")).collect()
}

#[test]
#[ignore = "needs LLVM and comgr"]
fn clangs_output_gives_llvms_files_on_every_processor() {
    let processors = amdgcn_processors();
    let plain = processors.iter().map(|it| (it.as_str(), &[][..]));
    let varied = GENERATIONS.iter().flat_map(|target| FLAGS.map(|flags| (*target, flags)));
    let cases = Vec::from_iter(plain.chain(varied).flat_map(|case| SOURCES.map(|it| (case, it))));
    let cases = sliced(cases);
    let faults = cases.par_iter().flat_map(|&((target, flags), file)| {
        let mut compiler = clang(target, flags);
        let source =
            stdout(compiler.args(["-cl-std=CL2.0", "-S"]).arg(repository().join(file)), b"");
        let modes = Vec::from_iter(flags.iter().copied().filter(|it| it.starts_with("-mwave")));
        let mut object =
            stdout(clang(target, &modes).args(["-c", "-x", "assembler", "-"]), &source);
        if flags.contains(&"-g") {
            // Only the debug information, which we drop, names these arrays in the LDS.
            let arrays = ["histogram.counts", "tiled_product.left", "tiled_product.right"];
            let mut strip = tool("llvm-objcopy");
            strip.args(arrays.map(|name| format!("--strip-unneeded-symbol={name}")));
            object = stdout(strip.args(["--strip-debug", "-", "-"]), &object);
        }
        // As in LLVM 24, gfx125x has no setting for xnack in `e_flags`.
        if target.starts_with("gfx125") {
            object[49] &= !3;
        }
        faults(&format!("{file} for {target} {flags:?}"), &source, &object)
    });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    println!("{} files equal LLVM's", cases.len());
}

fn text_section(file: &[u8]) -> std::ops::Range<usize> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(file).unwrap();
    let text = elf.section_header_by_name(".text").unwrap().unwrap();
    text.sh_offset as usize..(text.sh_offset + text.sh_size) as usize
}

/// LLVM 24 may put the constant 0 in a source field that is not used, where LLVM 22 and we leave
/// zero bits. That these are no real sources is shown by the comparison with LLVM 22.
fn with_unused_sources_cleared(mut object: Vec<u8>, source: &str) -> Vec<u8> {
    const CONSTANT_ZERO: u32 = 0x80;
    let assembly =
        Assembler::new().read("k.s", source.as_bytes()).unwrap_or_else(|it| panic!("{it}"));
    let ours = assembly.write(Linking::Relocatable).unwrap().into_bytes();
    let theirs = text_section(&object);
    let words = object[theirs].as_chunks_mut().0.iter_mut();
    for (theirs, ours) in words.zip(ours[text_section(&ours)].as_chunks().0) {
        for shift in [0, 9, 18] {
            let field = |word: &[u8; 4]| u32::from_le_bytes(*word) >> shift & 0x1ff;
            if (field(theirs), field(ours)) == (CONSTANT_ZERO, 0) {
                *theirs = (u32::from_le_bytes(*theirs) ^ CONSTANT_ZERO << shift).to_le_bytes();
            }
        }
    }
    object
}

#[test]
#[ignore = "needs LLVM, comgr and Triton's wheel"]
fn llvm_24s_output_gives_its_files_on_every_processor_with_an_encoder() {
    let known = amdgcn_processors();
    let all = known.iter().cloned().chain(llvm24::NEW_PROCESSORS.map(String::from));
    let mut cases = Vec::new();
    for name in all {
        let subtarget = Subtarget::new(Gpu::from_name(&name).expect(&name).into()).unwrap();
        if Encoder::new(&subtarget).is_some() {
            if subtarget.wave_size() == WaveSize::Wave32
                && subtarget.with_wave_size(WaveSize::Wave64).is_some()
            {
                cases.push(format!("{name},+wavefrontsize64"));
            }
            cases.push(name);
        }
    }
    let cases = sliced(cases);
    let faults = cases.par_iter().flat_map(|description| {
        // Where clang 22 cannot give a processor's own built-ins, another's serve.
        let model = match description {
            own if known.contains(own) => own,
            new if new.starts_with("gfx125") || new.starts_with("gfx12-5") => "gfx1250",
            _ => "gfx900",
        };
        let source = llvm24::compile(description, &corpus::compiled_ir(model));
        let object = llvm24::assemble(description, &source);
        assert!(object.status.success(), "{}", String::from_utf8_lossy(&object.stderr));
        faults(description, source.as_bytes(), &with_unused_sources_cleared(object.stdout, &source))
    });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    println!("{} files equal LLVM 24's", cases.len());
}
