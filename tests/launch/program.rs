//! What the command line says of arguments, first registers, and kernels that cannot start.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

/// The status, the records, and standard error.
fn run(line: &str, file: &[u8]) -> (i32, Vec<Value>, String) {
    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, file).unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_amdgpu-target"));
    let output =
        llvm_oracle::run(program.args(line.split(' ')).arg("--json").arg(path.path()), b"");
    let records =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap);
    (output.status.code().unwrap(), records.collect(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn inspect_lists_each_argument_or_says_that_they_are_not_known() {
    let (status, records, _) = run("inspect --arguments --filter tiled", &sample("v5.hsaco"));
    let row = |it: &Value| json!([it["kernel"], it["name"], it["offset"], it["size"], it["kind"]]);
    assert_eq!((status, row(&records[0])), (0, json!(["tiled", "out", 0, 8, "global_buffer"])));
    assert_eq!(row(&records[1]), json!(["tiled", null, 8, 4, "hidden_block_count_x"]));

    let (status, records, message) = run("inspect --arguments", &sample("no_metadata.hsaco"));
    assert!(
        (status, records.len()) == (2, 0) && message.contains("no metadata lists them"),
        "{message}"
    );
}

#[test]
fn inspect_says_where_each_input_arrives() {
    let (_, records, _) = run("inspect --filter from_ttmp9", include_bytes!("files/gfx1201.hsaco"));
    let expected =
        json!({"kernarg_segment_ptr": "s[0:1]", "workgroup_id_x": "ttmp9", "workitem_id_x": "v0"});
    assert_eq!(records[0]["initial_registers"], expected);
}

#[test]
fn spills_that_the_metadata_leaves_out_pass_no_gate() {
    let file = sample("launch.hsaco");
    assert_eq!(run("inspect --require spills=0", &file).0, 0);
    let (status, records, _) =
        run("inspect --require spills=0", &replaced(&file, b".vgpr_spill", b".other_key_"));
    assert_eq!(
        (status, &records[0]["vgpr_spills"], &records[0]["sgpr_spills"]),
        (2, &Value::Null, &json!(0))
    );
}

#[test]
fn every_gate_says_no_to_a_kernel_that_cannot_start() {
    let file = sample("launch.hsaco");
    let misaligned = with_descriptor(&file, "count", |it| it[16] += 4);
    for line in ["select gfx942", "doctor --device gfx942", "verify", "inspect --require vgprs<=16"]
    {
        assert_eq!([&file, &misaligned].map(|it| run(line, it).0), [0, 1], "{line}");
    }
}
