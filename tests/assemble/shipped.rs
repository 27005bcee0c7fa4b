//! Code that others have shipped or compiled goes to source and back, is fixed, and is edited.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use amdgpu_target::assemble::{Disassembly, FixError, Linking, fix};
use amdgpu_target::host::{Binary, Filter};
use amdgpu_target::isa::{Category, Disassembler, Flow};
use amdgpu_target::object::CodeObject;
use elf::endian::LittleEndian;
use elf::{ElfBytes, abi};
use llvm_oracle::{Wheel, repository, rocrand, run, scratch, shipped, sliced, tool};
use rayon::prelude::*;

use crate::compare::{comgr_metadata, differences, lld, readelf_warnings};
use crate::lift::assembled;
use crate::rewrite::{errors, example};

/// A name for messages, and a code object.
type File = (String, Vec<u8>);

fn aiter() -> Vec<File> {
    let all = shipped::code_objects(Wheel::AITER).into_iter();
    sliced(all.map(|it| (it.file.display().to_string(), it.bytes)).collect())
}

fn of_rocrand() -> Vec<File> {
    let (library, mut all) = (Binary::open(rocrand()).unwrap(), Vec::new());
    for bundle in library.bundles().map(Result::unwrap) {
        let filter = Filter::new();
        let found = bundle.code_objects(&filter).map(Result::unwrap);
        all.extend(
            found.map(|(entry, it)| {
                (format!("rocRAND for {}", entry.target()), it.bytes().to_vec())
            }),
        );
    }
    all
}

fn of_triton() -> Vec<File> {
    let (folder, mut python) = (scratch("products-to-source"), Command::new("python3"));
    python.arg(repository().join("tests/analysis/products.py"));
    let output = run(python.arg(Wheel::TRITON.unpacked()).arg(&folder), b"");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let paths =
        fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_file());
    paths.map(|it| (it.display().to_string(), fs::read(it).unwrap())).collect()
}

/// What clang makes of kernels with loops, calls and data, with short branches and with long ones.
fn compiled() -> Vec<(String, Vec<u8>, Vec<u8>)> {
    let targets = [
        "gfx700",
        "gfx803",
        "gfx900",
        "gfx90a:xnack+",
        "gfx942",
        "gfx1010",
        "gfx1030",
        "gfx1100",
        "gfx1201",
    ];
    let flags: [&[&str]; 5] = [
        &[],
        &["-O0"],
        &["-mllvm", "-amdgpu-s-branch-bits=5"],
        &["-ffunction-sections", "-fdata-sections", "-mwavefrontsize64"],
        &["-mllvm", "-amdgpu-kernarg-preload-count=4"],
    ];
    let sources = ["tests/decode/kernels.cl", "tests/assemble/source_linkage.cl"];
    let cases = targets.iter().flat_map(|target| {
        flags.iter().flat_map(move |flags| sources.map(|it| (target, flags, it)))
    });
    let compile = |(target, flags, source): (&&str, &&[&str], &str)| {
        let mut clang = tool("clang");
        clang.args([
            "--target=amdgcn-amd-amdhsa",
            "-nogpulib",
            "-w",
            "-O2",
            "-cl-std=CL2.0",
            "-c",
            "-o",
            "-",
        ]);
        let output = run(
            clang.arg(format!("-mcpu={target}")).args(*flags).arg(repository().join(source)),
            b"",
        );
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        (format!("{source} for {target} {flags:?}"), lld(&output.stdout).unwrap(), output.stdout)
    };
    sliced(cases.collect()).into_par_iter().map(compile).collect()
}

/// The address and the bytes of each section that holds code, data or metadata.
fn contents(file: &[u8]) -> BTreeMap<&str, (u64, &[u8])> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(file).unwrap();
    let (headers, names) = elf.section_headers_with_strtab().unwrap();
    let is_loaded = |it: &elf::section::SectionHeader| {
        it.sh_flags & u64::from(abi::SHF_ALLOC) != 0 && it.sh_size > 0
    };
    let own = headers
        .unwrap()
        .into_iter()
        .filter(|it| is_loaded(it) && [abi::SHT_PROGBITS, abi::SHT_NOTE].contains(&it.sh_type));
    own.map(|it| {
        (
            names.unwrap().get(it.sh_name as usize).unwrap(),
            (it.sh_addr, elf.section_data(&it).unwrap().0),
        )
    })
    .collect()
}

/// What `llvm-mc` and `ld.lld` make of `source`.
fn by_llvm(file: &[u8], source: &str) -> Result<Vec<u8>, String> {
    let object = CodeObject::parse(file).unwrap();
    let (id, mut mc) = (object.target_id().unwrap().to_string(), tool("llvm-mc"));
    let mut parts = id.split(':');
    mc.args(["-triple=amdgcn-amd-amdhsa", "-filetype=obj", "-o", "-"])
        .arg(format!("-mcpu={}", parts.next().unwrap()));
    mc.args(parts.map(|it| format!("-mattr={}{}", &it[it.len() - 1..], &it[..it.len() - 1])));
    mc.args(source.contains(".amdhsa_wavefront_size32 0").then_some("-mattr=+wavefrontsize64"));
    // Only with this does LLVM 22 read the halves of registers that it prints for gfx12.
    mc.args(id.starts_with("gfx12").then_some("-mattr=+real-true16"));
    let output = run(&mut mc, source.as_bytes());
    if output.status.success() {
        lld(&output.stdout)
    } else {
        Err(String::from_utf8_lossy(&output.stderr).chars().take(400).collect())
    }
}

fn counts(words: impl IntoIterator<Item = String>) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    words.into_iter().for_each(|word| *counts.entry(word).or_default() += 1);
    counts
}

/// Takes each file to source and back, and one in `step` through LLVM too.
fn round_trips(files: &[File], step: usize) {
    let remarks = files.par_iter().enumerate().flat_map_iter(|(index, (name, file))| {
        let disassembly = Disassembly::new(file).expect(name);
        let source = disassembly.source();
        assert_eq!(disassembly.obstacles(), [], "{name}");
        let again = assembled(&source, Linking::Linked);
        assert!(contents(&again) == contents(file), "{name}: {:?}", differences(&again, file));
        let is_about_symbols = |it: &String| it.contains("sym") && !it.contains("section");
        assert_eq!(differences(&again, file).into_iter().find(is_about_symbols), None, "{name}");
        // LLVM 22 has other directives and flags for gfx1250 than the LLVM that Triton has.
        if index % step == 0 && !source.contains("--gfx125") {
            assert!(contents(&by_llvm(file, &source).expect(name)) == contents(file), "{name}");
        }
        let words = ["; No .amdhsa_kernel", "; No YAML", " ; "]
            .into_iter()
            .filter(move |it| source.contains(it));
        words.chain(["all"]).map(String::from)
    });
    println!("files with {:?}", counts(remarks.collect::<Vec<_>>()));
}

#[test]
#[ignore = "needs LLVM, and downloads AITER"]
fn aiter_comes_back_from_its_source() {
    round_trips(&aiter(), 25);
}

#[test]
#[ignore = "needs LLVM, and downloads rocRAND"]
fn rocrand_comes_back_from_its_source() {
    round_trips(&of_rocrand(), 3);
}

#[test]
#[ignore = "needs LLVM, and downloads Triton"]
fn tritons_kernels_come_back_from_their_source() {
    round_trips(&of_triton(), 1);
}

#[test]
#[ignore = "needs LLVM"]
fn clangs_output_comes_back_from_its_source_linked_or_not() {
    let all = compiled();
    all.par_iter().for_each(|(name, linked, relocatable)| {
        let disassembly = Disassembly::new(relocatable).expect(name);
        assert_eq!(disassembly.obstacles(), [], "{name}");
        assert!(
            contents(&lld(&assembled(&disassembly.source(), Linking::Relocatable)).unwrap())
                == contents(linked),
            "{name}"
        );
    });
    round_trips(&Vec::from_iter(all.into_iter().map(|it| (it.0, it.1))), 1);
}

/// Each instruction that is neither a wait nor a guard. A branch has the number of the one that it leads to.
fn skeleton(file: &[u8]) -> Vec<(Vec<u8>, Option<usize>)> {
    let mut all = Vec::new();
    for function in CodeObject::parse(file).unwrap().functions().unwrap() {
        let disassembler = Disassembler::new(&function.subtarget().unwrap()).unwrap();
        for step in disassembler.instructions(function.code.bytes, function.code.address) {
            let it = step.unwrap().instruction().unwrap().instruction();
            if it.opcode().category() != Category::Wait
                && !["s_nop", "v_nop"].contains(&it.mnemonic())
            {
                let skipped = if matches!(it.flow(), Flow::Next) { 0 } else { 2 };
                all.push((it.address(), it.bytes()[skipped..].to_vec(), it.branch_target()));
            }
        }
    }
    let number = |target| all.partition_point(|it| it.0 < target);
    all.iter().map(|(_, bytes, target)| (bytes.clone(), target.map(number))).collect()
}

/// LLVM's and AMD's tools find nothing against each new file, and the same metadata as in the old.
fn tools_read(pairs: &[(&[u8], Vec<u8>)]) {
    assert!(!pairs.is_empty());
    for (old, new) in pairs {
        let metadata = comgr_metadata(&[old, new]);
        assert!(
            metadata[0].is_object()
                && metadata[0] == metadata[1]
                && readelf_warnings(new).is_empty()
        );
    }
}

#[test]
#[ignore = "needs LLVM and comgr, and downloads AITER"]
fn aiter_is_fixed_with_nothing_else_changed() {
    let files = aiter();
    let outcomes = files.par_iter().map(|(name, file)| match fix(file) {
        Ok(fixed) if fixed.changes.is_empty() => {
            assert!(fixed.bytes == *file && errors(file) == 0, "{name}");
            (format!("unchanged, {:?}", fixed.answer()), None)
        }
        Ok(fixed) => {
            assert!(
                errors(&fixed.bytes) == 0 && skeleton(&fixed.bytes) == skeleton(file),
                "{name}"
            );
            assert!(fix(&fixed.bytes).unwrap().bytes == fixed.bytes, "{name}");
            (format!("changed, {:?}", fixed.answer()), Some((&file[..], fixed.bytes)))
        }
        Err(FixError::Remaining(left)) => {
            assert!(
                errors(file) > 0 && left.iter().all(|it| it.reason.name() == "no_cure"),
                "{name}: {left:?}"
            );
            let checks =
                counts(left.iter().map(|it| it.finding.as_ref().unwrap().check.to_string()));
            (format!("refused for {:?}", checks.keys()), None)
        }
        Err(error) => panic!("{name}: {error}"),
    });
    let (words, changed): (Vec<_>, Vec<_>) = outcomes.unzip();
    println!("{:#?}", counts(words));
    tools_read(&Vec::from_iter(changed.into_iter().flatten().step_by(25)));
}

#[test]
#[ignore = "needs LLVM and comgr, and downloads rocRAND and Triton"]
fn the_example_counts_the_loops_of_compiled_kernels() {
    let compiled = compiled().into_iter().map(|it| (it.0, it.1));
    let mut files = Vec::from_iter(compiled.chain(of_rocrand()).chain(of_triton()));
    files.retain(|it| !it.0.contains("gfx700") && !it.0.contains("gfx803"));
    let outcomes = files.par_iter().map(|(name, file)| match example::count_loops(file) {
        Ok((headers, edited)) => {
            let bytes = &edited.fixed.bytes;
            assert!(
                errors(bytes) == 0
                    && readelf_warnings(bytes).is_empty()
                    && comgr_metadata(&[bytes])[0].is_object(),
                "{name}"
            );
            let loses = edited.growth.iter().any(|it| it.after.waves < it.before.waves);
            format!(
                "loops: {}, grown: {}, fewer waves: {loses}, {:?}",
                !headers.is_empty(),
                !edited.growth.is_empty(),
                edited.fixed.answer()
            )
        }
        Err(error) => {
            let is_full = matches!(error.downcast_ref(), Some(FixError::NoRoom(_)))
                || error.to_string().starts_with("too few");
            assert!(is_full, "{name}: {error}");
            "no room".into()
        }
    });
    let counts = counts(outcomes.collect::<Vec<_>>());
    println!("{counts:#?}");
    assert!(counts.get("no room").is_none_or(|&refused| refused < files.len() / 4));
}
