//! Whatever a user may hand over: wheels, compressed libraries, archives, debug information. All
//! that the program does with a file is done with it.

#![no_main]

use std::hint::black_box;

use amdgpu_target::analysis::ControlFlow;
use amdgpu_target::host::{
    Binary, Build, CodeSummary, Demangler, Device, EntrySummary, Filter, Function, KernelSummary,
    LoopSummary, Package, ReadError, RegisterSummary, SourceLines, Verdict,
};
use amdgpu_target::isa::Disassembler;
use amdgpu_target::{Gpu, TargetId};
use fuzz::print;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let package = Package::new().with_bytes("file", file.to_vec());
    let devices = [Gpu::GFX90A, Gpu::GFX1031].map(|gpu| Device::from(TargetId::from(gpu)));
    let found = package.diagnose(&devices);
    found.damaged.iter().for_each(|error| drop(print(error)));
    for diagnosis in found.answers {
        assert!(diagnosis.verdict != Verdict::Yes || diagnosis.lacking.is_empty());
        diagnosis.advice.iter().for_each(|advice| drop(print(advice)));
    }
    for binary in package.binaries() {
        binary.and_then(|binary| read(&binary)).err().map(print);
    }
    let build = Build::read(&package, &Filter::new());
    assert!(build.changes(&build).is_empty(), "a build differs from itself");
});

fn read(binary: &Binary) -> Result<(), ReadError> {
    let mut demangler = Demangler::default();
    for bundle in binary.bundles() {
        let bundle = bundle?;
        for entry in bundle.entries() {
            black_box(EntrySummary::new(&bundle, &entry?)?);
        }
        for found in bundle.code_objects(&Filter::new()) {
            let (_, object) = found?;
            let lines = SourceLines::new(&object);
            for function in object.functions().map_err(|error| bundle.locate(error))? {
                black_box(function.name.map(|name| demangler.demangle(name).len()));
                black_box(lines.find(&function, function.code.address));
                black_box(function.kernel.map(|it| KernelSummary::new(&it, binary.launch())));
                explain(&function);
            }
        }
    }
    Ok(())
}

fn explain(function: &Function<'_>) -> Option<()> {
    let (subtarget, code) = (function.subtarget()?, function.code);
    black_box(CodeSummary::new(code, &subtarget));
    function.verify(function.verifier()).ok()?.findings.iter().for_each(|it| drop(print(it)));
    let disassembler = Disassembler::new(&subtarget)?;
    let flow = ControlFlow::new(&disassembler, code.bytes, code.address).ok()?;
    black_box(RegisterSummary::new(&flow).ok());
    black_box(LoopSummary::all(&flow, &function.kernel?.descriptor()));
    Some(())
}
