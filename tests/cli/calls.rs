//! `scan` and `diff` on kernels that call functions.

use std::fs;

use llvm_oracle::tool;
use serde_json::{Value, json};

use crate::diff::diff;
use crate::{replaced, run_on, sample};

/// `first`, with `s_call_b64 s[30:31], 1` in place of its `s_nop 0`, so that it calls `helper`.
pub fn calling() -> Vec<u8> {
    replaced(&sample("no_metadata.hsaco"), b"\0\0\x80\xbf\0\0\x81\xbf", b"\x01\0\x9e\xba")
}

#[test]
fn a_callee_counts_as_part_of_its_kernel() {
    let record = &run_on("scan --json", &calling()).records()[0];
    let found = json!([record["instructions"], record["size"], record["callees"][0]["function"]]);
    assert_eq!(found, json!([3, 12, "helper"]));
    let listed = run_on("scan --json --instructions", &calling()).records();
    assert_eq!(
        json!([listed[2]["callee"], listed[2]["mnemonic"]]),
        json!(["helper", "s_setpc_b64"])
    );
}

#[test]
fn every_way_out_of_a_kernel_is_seen_and_no_literal_is_taken_for_one() {
    let callees = |body: &str| {
        let source = format!(
            ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\" / .text / .p2align 8 / .globl k \
             / .type k,@function / k: / {body} / .size k, .-k \
             / .type f,@function / f: / s_setpc_b64 s[30:31] / .size f, .-f / .rodata / .p2align 6 \
             / .amdhsa_kernel k / .amdhsa_next_free_vgpr 8 / .amdhsa_next_free_sgpr 32 / .end_amdhsa_kernel"
        );
        let records = run_on("scan --json --instructions", source.replace(" / ", "\n").as_bytes());
        records.records().iter().filter(|it| it["callee"] == "f").count()
    };
    // The one branch of the format SOP2 goes wherever its register says.
    assert_eq!(callees("s_cbranch_g_fork s[0:1], s[2:3] / s_endpgm"), 1);
    // These literals have the bits of `s_endpgm`, and of an `s_branch` to `f`.
    assert_eq!(callees("v_mov_b32 v0, 0xbf810000"), 1);
    assert_eq!(callees("v_mov_b32 v0, 0xbf820001 / s_endpgm"), 0);
}

#[test]
fn a_change_in_a_function_changes_only_the_kernels_that_call_it() {
    let ended = |file: &[u8]| replaced(file, b"\x1e\x1d\x80\xbe", b"\0\0\x81\xbf");
    let changed = |old: &[u8]| {
        diff(&[("a", old)], &[("a", &ended(old))], &["--json", "--instructions"]).records()
    };
    assert!(changed(&sample("no_metadata.hsaco")).is_empty());
    let text = changed(&calling())[0]["diff"].as_str().unwrap().to_owned();
    assert!(text.ends_with(" helper:\n-    s_setpc_b64 s[30:31]\n+    s_endpgm\n"), "{text}");
}

#[test]
fn a_call_to_a_function_that_is_not_there_passes_no_gate_on_code() {
    let file = sample("undefined.hsaco");
    assert_eq!(run_on("scan --json", &file).records()[0]["lacks_callees"], true);
    let gate = |list| diff(&[("a", &file)], &[("a", &file)], &["--fail-on", list]).status;
    assert_eq!(["size", "loops", "spills", "waves"].map(gate), [2, 2, 2, 0]);
}

/// `LINKAGE` decides whether a call goes through the global offset table.
const SOURCE: &str = r#"
define LINKAGE void @leaf() noinline norecurse { call void asm sideeffect "BODY", "CLOBBERS"() ret void }
define LINKAGE void @middle() noinline { call void @leaf() call void @leaf() ret void }
define LINKAGE void @tail() noinline { tail call void @leaf() ret void }
define LINKAGE void @other() noinline { call void asm sideeffect "s_nop 7", ""() ret void }
define amdgpu_kernel void @plain() { ret void }
define amdgpu_kernel void @nested() { call void @middle() ret void }
define amdgpu_kernel void @jumps() { call void @tail() ret void }
define amdgpu_kernel void @apart() { call void @other() ret void }
define amdgpu_kernel void @looped(i32 %n) {
  br label %again
again:
  %i = phi i32 [0, %0], [%next, %again]
  call void @leaf()
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %again, label %done
done:
  ret void
}
define amdgpu_kernel void @indirect(ptr %function) { call void %function() ret void }"#;

/// With no `link` flags it stays relocatable.
fn built(gpu: &str, linkage: &str, link: &str, [body, clobbers]: [&str; 2]) -> Vec<u8> {
    let source =
        SOURCE.replace("LINKAGE", linkage).replace("BODY", body).replace("CLOBBERS", clobbers);
    let folder = tempfile::tempdir().unwrap();
    let compile = format!("-mtriple=amdgcn-amd-amdhsa -mcpu={gpu} -filetype=obj -o a");
    let steps = [("llc", compile), ("ld.lld", format!("{link} a -o a"))];
    for (name, flags) in &steps[..if link.is_empty() { 1 } else { 2 }] {
        let mut command = tool(name);
        let output = llvm_oracle::run(
            command.args(flags.split(' ')).current_dir(&folder),
            source.as_bytes(),
        );
        assert!(output.status.success(), "{output:?}");
    }
    fs::read(folder.path().join("a")).unwrap()
}

#[test]
#[ignore = "needs LLVM"]
fn callees_are_those_of_the_source_however_it_is_built() {
    for gpu in ["gfx900", "gfx942", "gfx1201", "gfx1250"] {
        for (linkage, link) in [
            ("internal", "-shared"),
            ("internal", "-shared --strip-all"),
            ("internal", ""),
            ("default", "-shared"),
            ("default", ""),
        ] {
            let [old, new] =
                ["s_nop 1", r"s_nop 1\0As_nop 2"].map(|body| built(gpu, linkage, link, [body, ""]));
            let case = format!("{gpu} {linkage} {link}");
            let records = run_on("scan --json", &old).records();
            let count = |it: &Value| it["callees"].as_array().map_or(0, Vec::len);
            assert_eq!(Vec::from_iter(records.iter().map(count)), [0, 2, 2, 1, 1, 4], "{case}");
            assert!(records.iter().all(|it| it["lacks_callees"].is_null()), "{case}");

            let ran = diff(&[("a", &old)], &[("a", &new)], &["--json", "--fail-on", "size"]);
            let worse =
                |it: &Value| (it["kernel"].as_str().unwrap().to_owned(), it["worse"].clone());
            let expected = json!({
                "nested": ["size"], "jumps": ["size"], "indirect": ["size"], "looped": ["size", "loops"],
            });
            let found = Value::Object(ran.records().iter().map(worse).collect());
            assert_eq!((ran.status, found), (1, expected), "{case}");
        }
    }
}

#[test]
#[ignore = "needs LLVM"]
fn a_callee_that_saves_more_registers_passes_no_gate_on_spills() {
    let [old, new] =
        ["", "~{v40}"].map(|it| built("gfx900", "default", "-shared", ["s_nop 1", it]));
    let gate = |old, new| diff(&[("a", old)], &[("a", new)], &["--fail-on", "spills"]).status;
    assert_eq!([gate(&old, &new), gate(&new, &old)], [2, 0]);
}

#[test]
#[ignore = "needs LLVM"]
fn changed_code_with_a_stack_of_unknown_size_passes_no_gate_on_scratch() {
    let [old, new] =
        ["s_nop 1", "s_nop 2"].map(|it| built("gfx900", "default", "-shared", [it, ""]));
    let gate = |kernel| {
        diff(&[("a", &old)], &[("a", &new)], &["--fail-on", "scratch", "--filter", kernel]).status
    };
    assert_eq!(["indirect", "looped"].map(gate), [2, 0]);
}
