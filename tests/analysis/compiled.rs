//! No false alarm: what compilers make and what people ship.

use std::collections::BTreeMap;
use std::path::PathBuf;

use amdgpu_target::analysis::{Check, Cure, Finding, Rule};
use amdgpu_target::host::{Filter, Package};
use amdgpu_target::summary::LinkedVerifier;
use llvm_oracle::{Wheel, amdgcn_processors, corpus, llvm24, rocrand, rocsparse};
use rayon::prelude::*;

#[derive(Default)]
struct Found {
    functions: usize,
    instructions: usize,
    counts: BTreeMap<Check, usize>,
    /// Each with its file, target and function.
    errors: Vec<(String, Finding)>,
    unchecked: Vec<(String, Finding)>,
}

fn verify(package: Package) -> Found {
    let mut found = Found::default();
    for binary in package.binaries().map(Result::unwrap) {
        for bundle in binary.bundles().map(Result::unwrap) {
            for (entry, object) in bundle.code_objects(&Filter::new()).map(Result::unwrap) {
                let functions = object.functions().unwrap();
                let linked = LinkedVerifier::new(&functions);
                let reports: Vec<_> = functions
                    .par_iter()
                    .map(|it| linked.verify(it, it.verifier()).unwrap())
                    .collect();
                for (function, report) in functions.iter().zip(reports) {
                    (found.functions, found.instructions) =
                        (found.functions + 1, found.instructions + report.instructions);
                    report
                        .findings
                        .iter()
                        .for_each(|it| *found.counts.entry(it.check).or_default() += 1);
                    let place =
                        || format!("{} {} {:?}", binary.name(), entry.target(), function.name);
                    found.errors.extend(report.errors().map(|error| (place(), error.clone())));
                    let unchecked = report.findings.iter().filter(|it| it.rule == Rule::Unchecked);
                    found.unchecked.extend(unchecked.map(|note| (place(), note.clone())));
                }
            }
        }
    }
    println!(
        "{} functions, {} instructions: {:?}",
        found.functions, found.instructions, found.counts
    );
    found
}

/// LLVM spaces `gfx9-4-generic` as gfx942, and gfx950 needs one more wait state after an MFMA.
fn is_llvms_fault((place, error): &(String, Finding)) -> bool {
    place.contains(" gfx9-4-generic ")
        && error.check == Check::MatrixResult
        && error.fix.as_ref().is_some_and(|it| it.cures() == [Cure::WaitStates(1)])
}

/// LLVM 22 also leaves out the wait after `buffer_wbl2`, which LLVM 24 has.
fn is_llvm_22s_fault(found @ (_, error): &(String, Finding)) -> bool {
    let follows_write_back = error.cause_opcode.and_then(|it| it.mnemonic()) == Some("buffer_wbl2");
    is_llvms_fault(found) || error.check == Check::EarlyRelease && follows_write_back
}

fn assert_clean(
    package: Package,
    least_instructions: usize,
    is_known: fn(&(String, Finding)) -> bool,
) {
    let mut found = verify(package);
    found.errors.retain(|it| !is_known(it));
    assert!(
        found.errors.is_empty(),
        "{} errors, such as {:#?}",
        found.errors.len(),
        found.errors[0]
    );
    assert_eq!(found.unchecked.first(), None);
    assert!(found.instructions >= least_instructions);
}

fn package(paths: impl IntoIterator<Item = PathBuf>) -> Package {
    paths.into_iter().fold(Package::new(), Package::with_path)
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_22s_code_for_every_processor_has_no_error() {
    let builds = amdgcn_processors().into_iter().flat_map(|gpu| {
        let other = if gpu.starts_with("gfx1") && !gpu.starts_with("gfx125") {
            "-mwavefrontsize64"
        } else {
            "-O1"
        };
        ["-O3", other].map(|flag| (gpu.clone(), flag))
    });
    let builds = Vec::from_iter(
        builds.chain(["gfx803", "gfx950", "gfx1100", "gfx1250"].map(|it| (it.to_owned(), "-O0"))),
    );
    let files: Vec<_> =
        builds.par_iter().map(|(gpu, flag)| corpus::compiled(gpu, &[flag])).collect();
    assert_clean(package(files), 100_000, is_llvm_22s_fault);
}

#[test]
#[ignore = "downloads LLVM 24"]
fn llvm_24s_code_for_every_processor_has_no_error() {
    let compile = |gpu: &String| {
        let module = corpus::compiled_ir(gpu);
        let assembly = llvm24::compile(gpu, &module);
        let object = llvm24::assemble(gpu, &assembly);
        assert!(object.status.success(), "{gpu}: {}", String::from_utf8_lossy(&object.stderr));
        (gpu.clone(), object.stdout)
    };
    let objects: Vec<_> = amdgcn_processors().par_iter().map(compile).collect();
    let package =
        objects.into_iter().fold(Package::new(), |all, (gpu, bytes)| all.with_bytes(gpu, bytes));
    assert_clean(package, 50_000, is_llvms_fault);
}

#[test]
#[ignore = "downloads libraries and packages"]
fn shipped_compiled_code_has_no_error() {
    let wheels = [Wheel::CUPY, Wheel::JAX].map(Wheel::unpacked);
    assert_clean(package(wheels.into_iter().chain([rocrand(), rocsparse()])), 60_000_000, |_| {
        false
    });

    // Its compiler has put a use right after a transcendental result, which the CDNA3 guide forbids.
    let Found { errors, unchecked, .. } = verify(package([Wheel::MOJOLEARN.unpacked()]));
    assert_eq!(unchecked.first(), None);
    let pairs =
        Vec::from_iter(errors.iter().map(|(_, it)| (it.cause_text.as_deref().unwrap(), &*it.text)));
    assert_eq!(pairs, [("v_cos_f32_e32 v2, v2", "v_mul_f32_e32 v3, v2, v4")]);
}

/// Its Triton kernels are compiled, and the others are written by hand.
#[test]
#[ignore = "downloads a package"]
fn aiters_known_fault_is_found_and_its_compiled_kernels_have_none() {
    let Found { errors, unchecked, functions, .. } = verify(package([Wheel::AITER.unpacked()]));
    assert_eq!(functions, 2613);
    assert_eq!(errors.iter().chain(&unchecked).find(|(place, _)| place.contains(".hsaco ")), None);

    // The load of `v16` has 23 younger ones when `vmcnt(24)` is waited for.
    let known = errors
        .iter()
        .filter(|(place, _)| place.contains("gfx942/pa/pa_fp16_noquant_gqa8_1tg_4w.co"));
    let (_, known) = known.into_iter().find(|(_, it)| it.cause == Some(0x28b8)).unwrap();
    assert_eq!((known.address, known.register.unwrap().to_string()), (0x2f14, "v16".to_owned()));
}
