//! A function as text or as machine code, which gets its waits as source and as a code object.

#![no_main]

use amdgpu_target::Subtarget;
use amdgpu_target::assemble::{Assembler, Linking, Written};
use amdgpu_target::isa::Disassembler;
use fuzz::rewriting::{comes_back, is_edited, is_fixed};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((subtarget, code)) = fuzz::subtarget(data) else { return };
    let assembler = Assembler::new().with_target(&subtarget);
    let Some((source, old)) = function(&assembler, &subtarget, code) else { return };

    if let Ok(fixed) = assembler.fix("k.s", source.as_bytes()).map_err(fuzz::print_lines) {
        let text = String::from_utf8_lossy(&fixed.bytes);
        let new = assembler.read("k.s", &fixed.bytes).unwrap().write(Linking::Linked).unwrap();
        assert!(!fixed.answer().is_yes() || new.verify().answer().is_yes(), "not verified\n{text}");
        let again = assembler.fix("k.s", &fixed.bytes).map(|it| it.bytes);
        assert!(again.is_ok_and(|it| it == fixed.bytes), "a second fix differs\n{text}");
        let mut kept = mnemonics(&new).into_iter();
        assert!(mnemonics(&old).iter().all(|it| kept.any(|new| new == *it)), "lost\n{text}");
    }
    comes_back(old.bytes());
    is_fixed(old.bytes());
    is_edited(old.bytes(), code.len());
});

/// Source with those lines or instructions of `code` that assemble, and its code object. With an odd
/// length it is a kernel.
fn function(assembler: &Assembler, target: &Subtarget, code: &[u8]) -> Option<(String, Written)> {
    let disassembler = Disassembler::new(target)?;
    let mut lines = match str::from_utf8(code) {
        Ok(text) => Vec::from_iter(text.lines().map(String::from)),
        Err(_) => disassembler.instructions(code, 0).flatten().map(|it| it.to_string()).collect(),
    };
    let descriptor = ".rodata\n.p2align 6\n.amdhsa_kernel k
        .amdhsa_next_free_vgpr 64\n.amdhsa_next_free_sgpr 64
        .if .amdgcn.gfx_generation_number == 9 && (.amdgcn.gfx_generation_minor || .amdgcn.gfx_generation_stepping == 10)
        .amdhsa_accum_offset 32\n.endif\n.end_amdhsa_kernel";
    let rest = if code.len() % 2 == 1 { descriptor } else { "" };
    for _ in 0..2 {
        let body = lines.join("\n");
        let source = format!(
            ".globl k\n.type k,@function\nk:\n{body}\ns_endpgm\n.size k,.-k\n.data\ndata: .long 1\n{rest}"
        );
        match assembler.read("k.s", source.as_bytes()).and_then(|it| it.write(Linking::Linked)) {
            Ok(written) => return (written.bytes().len() < 1 << 14).then_some((source, written)),
            Err(errors) => errors.iter().for_each(|error| {
                lines.get_mut((error.line as usize).wrapping_sub(4)).map(String::clear);
            }),
        }
    }
    None
}

/// Of each instruction that `fix` may neither add, drop nor change into another.
fn mnemonics(written: &Written) -> Vec<String> {
    let mut all = Vec::new();
    for function in written.functions() {
        let disassembler = Disassembler::new(&function.subtarget).unwrap();
        for step in disassembler.instructions(function.code, 0).flatten() {
            all.extend(step.instruction().map(|it| it.instruction().mnemonic().to_string()));
        }
    }
    all.retain(|it| !["s_nop", "s_clause", "s_delay_alu"].contains(&&**it));
    all
}
