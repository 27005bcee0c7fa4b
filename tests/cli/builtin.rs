//! `builtin`.

use serde_json::json;

use crate::run;

#[test]
fn a_record_has_the_name_the_types_and_the_symbol() {
    let run = run(&["builtin", "--json", "_Z10native_sinDv4_f", "__read_pipe_2"]);
    assert_eq!((run.status, &*run.stderr), (0, ""));
    let [sin, pipe] = &run.records()[..] else { panic!("{run:?}") };
    let expected = json!({
        "input": "_Z10native_sinDv4_f",
        "name": "native_sin",
        "function": "sin",
        "prefix": "native",
        "params": ["float4"],
        "leads": ["float4"],
        "returns": "float4",
        "mangled": "_Z10native_sinDv4_f",
        "declared": true,
        "ir": "declare <4 x float> @_Z10native_sinDv4_f(<4 x float>) nounwind memory(read)",
    });
    assert_eq!(*sin, expected);
    assert_eq!(pipe["mangled"], "__read_pipe_2");
    assert_eq!(pipe["params"], json!(["pipe", "generic void*", "uint", "uint"]));
}

#[test]
fn the_table_says_when_clang_spells_the_symbol_differently() {
    let expected = "\
function       float sincos(float, generic float*)
leads          generic float*
mangled        _Z6sincosfPf (clang's spelling of _Z6sincosfPU3AS0f)
in opencl-c.h  yes
LLVM IR        declare float @_Z6sincosfPf(float, ptr)

function       int sin(int)
leads          int
mangled        _Z3sini
in opencl-c.h  no
LLVM IR        declare i32 @_Z3sini(i32) nounwind memory(read)
";
    assert_eq!(run(&["builtin", "_Z6sincosfPU3AS0f", "_Z3sini"]).stdout, expected);
}

#[test]
fn a_symbol_copied_from_ir_is_the_same_symbol() {
    let clean = run(&["builtin", "_Z3powff"]);
    assert_eq!(clean.status, 0);
    for typed in ["@_Z3powff", " _Z3powff\r", "@\"_Z3powff\""] {
        assert_eq!(run(&["builtin", typed]), clean);
    }
}

#[test]
fn a_refused_symbol_gets_a_reason_and_the_others_are_still_shown() {
    let run = run(&["builtin", "--json", "_Z3powfd", "_Z3cosf", "native_exp"]);
    let records = run.records();
    assert_eq!(run.status, 1);
    let error = "parameter 2 must be float (at byte 7)";
    assert_eq!(records[0], json!({ "input": "_Z3powfd", "error": error, "offset": 7 }));
    assert_eq!(records[1]["name"], "cos");
    assert!(records[2]["error"].as_str().unwrap().contains("_Z10native_exp and then its types"));
}

#[test]
fn a_refused_symbol_cannot_steer_the_terminal() {
    let run = run(&["builtin", "_Z3sin\u{1b}[2J"]);
    assert_eq!((run.status, &*run.stdout), (1, ""));
    assert!(run.stderr.starts_with("error: _Z3sin\\x1b[2J: expected a type"), "{run:?}");
}

#[test]
fn no_symbol_is_bad_usage() {
    assert_eq!(run(&["builtin"]).status, 2);
}
