//! Calls between the functions of a code object, and a kernel's second way in.

use amdgpu_target::object::CodeObject;
use amdgpu_target::summary::LinkedVerifier;
use llvm_oracle::{run, tool};

/// The findings of the kernel `k` and of the function `f`. A `call` goes to `f`.
fn findings(kernel: &str, directives: &str, function: &str) -> Vec<String> {
    let source = format!(
        ".macro call / s_call_b64 s[30:31], .Lf / .endm / .text / .p2align 8 \
         / .globl k / .type k,@function / k: / {kernel} / s_endpgm / .size k, .-k \
         / .type f,@function / f: / .Lf: / {function} / s_setpc_b64 s[30:31] / .size f, .-f \
         / .rodata / .p2align 6 / .amdhsa_kernel k / .amdhsa_next_free_vgpr 8 / .amdhsa_accum_offset 8 \
         / .amdhsa_next_free_sgpr 32 / {directives} / .end_amdhsa_kernel"
    );
    let mut assembler = tool("llvm-mc");
    assembler.args(["-triple=amdgcn-amd-amdhsa", "-filetype=obj", "-mcpu=gfx942"]);
    let output = run(&mut assembler, (source.replace(" / ", "\n") + "\n").as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let functions = CodeObject::parse(&output.stdout).unwrap().functions().unwrap();
    let (linked, mut found) = (LinkedVerifier::new(&functions), Vec::new());
    for function in &functions {
        let name = function.name.unwrap().to_str().unwrap();
        let report = linked.verify(function, function.verifier()).unwrap();
        found.extend(report.findings.iter().map(|it| format!("{name}: {}", it.check)));
    }
    found
}

#[test]
#[ignore = "needs LLVM"]
fn answers_equal_live_llvm() {
    let (load, add) = ("ds_read_b32 v1, v0", "v_add_f32 v2, v1, v1");
    let check = |kernel: &str, function: &str, expected: &[&str]| {
        assert_eq!(findings(kernel, "", function), expected, "{kernel} with {function}");
    };
    // What is in flight goes into a function that does not wait, and comes back.
    check("call", add, &[]);
    check(&format!("{load} / call"), add, &["f: early_read"]);
    check(&format!("{load} / call / {add}"), "s_nop 0", &["k: early_read"]);
    check(&format!("call / {add}"), load, &["k: early_read"]);
    check(&format!("call / s_waitcnt 0 / {add}"), load, &[]);
    check(&format!("{load} / call / {add}"), "s_waitcnt 0", &[]);
    check(
        "call / global_load_dword v1, v0, s[0:1]",
        "v_readfirstlane_b32 s0, v0",
        &["k: sgpr_to_memory"],
    );

    // With a caller that is not known, or none, the convention is all there is to go by.
    check("s_nop 0", "s_mov_b32 s0, s1", &["f: entry_wait"]);
    let unknown = "call / s_swappc_b64 s[30:31], s[4:5]";
    check(unknown, "s_mov_b32 s0, s1", &["f: entry_wait"]);

    check("call", "s_waitcnt 0 / v_mov_b32 v7, 0", &[]);
    check("call", "s_waitcnt 0 / v_mov_b32 v8, 0", &["k: unallocated"]);

    let two_entries = format!("s_branch both / .p2align 8 / {load} / both: / {add}");
    let preload = ".amdhsa_user_sgpr_kernarg_preload_length 1";
    assert_eq!(findings(&two_entries, "", "s_waitcnt 0"), ["k: unreached"]);
    assert_eq!(findings(&two_entries, preload, "s_waitcnt 0"), ["k: early_read"]);
}
