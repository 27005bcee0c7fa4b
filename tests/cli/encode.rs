//! `encode`.

use llvm_oracle::{amdgcn_processors, tool};
use serde_json::json;

use crate::{Run, run, run_with_input};

/// As a compiler writes it. The values in these tests are `llvm-mc`'s.
const KERNEL: &str = "\
\t.amdgcn_target \"amdgcn-amd-amdhsa--gfx1100\"
kernel:                 ; @kernel
\ts_load_b64 s[0:1], s[4:5], 0x0
\ts_waitcnt lgkmcnt(0)
.LBB0_1: s_waitcnt vmcnt(1) & expcnt(2) // s_waitcnt 0
# s_waitcnt 0
\ts_delay_alu instid0(VALU_DEP_1) /* s_waitcnt 0
\t*/ | instskip(NEXT)
\ts_waitcnt 0xffff
\ts_waitcnt_vscnt null, 0x0
\ts_waitcnt vmcnt(0)
\t.amdgpu_metadata
s_waitcnt 0
\t.end_amdgpu_metadata
\ts_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
";

fn encode_file(gpu: &str, text: &[u8]) -> Run {
    run_with_input(&["encode", gpu, "--json", "--file", "-"], text)
}

/// Each record's line, and its value unless it was refused.
fn values(run: &Run) -> Vec<(u64, Option<u64>)> {
    run.records().iter().map(|it| (it["line"].as_u64().unwrap(), it["value"].as_u64())).collect()
}

#[test]
fn a_files_waits_and_symbolic_operands_are_encoded_and_the_rest_is_passed_over() {
    let encoded = encode_file("gfx1100", KERNEL.as_bytes());
    let expected =
        [(4, 0xfc07), (5, 0x07f2), (7, 0x11), (9, 0xffff), (10, 0), (11, 0x03f7), (15, 3)];
    assert_eq!(values(&encoded), expected.map(|(line, value)| (line, Some(value))));
    assert_eq!((encoded.status, &*encoded.stderr), (0, ""));
}

#[test]
fn a_file_saved_or_typed_another_way_gives_the_same_records() {
    let variants = [
        KERNEL.replace('\n', "\r\n"),
        KERNEL.replace('\n', "\r"),
        KERNEL.replace(' ', "\t "),
        KERNEL.to_uppercase(),
        KERNEL.to_lowercase(),
        KERNEL.trim_end().to_owned(),
        format!("\u{feff}{KERNEL}\n\n"),
    ];
    let clean = encode_file("gfx1100", KERNEL.as_bytes());
    for variant in variants {
        assert_eq!(encode_file("GFX1100", variant.as_bytes()), clean, "{variant:?}");
    }
}

#[test]
fn a_refused_line_has_its_number_and_cause_and_the_others_are_still_encoded() {
    let lines =
        ["s_waitcnt vmcnt(0)", "s_waitcnt lgkmcnt(16)", "v_not", "", "s_waitcnt lgkmcnt(0)"];
    let encoded = run(&[&["encode", "gfx900", "--json"], &lines[..]].concat());
    assert_eq!(encoded.status, 1);
    assert_eq!(
        values(&encoded),
        [(1, Some(0x0f70)), (2, None), (3, None), (4, None), (5, Some(0xc07f))]
    );
    let cause = "lgkmcnt must be from 0 to 15, at `16)`";
    assert_eq!(encoded.records()[1], json!({ "line": 2, "error": cause }));

    let table = run(&["encode", "gfx900", lines[0], lines[1]]);
    let rows = "  line  value   bytes                     instruction\n     \
        1  0x0f70  700f8cbf                  s_waitcnt vmcnt(0)\n";
    assert_eq!(table.stdout, rows);
    assert_eq!((table.status, table.stderr), (1, format!("error: line 2: {cause}\n")));
}

#[test]
fn any_instruction_is_encoded_as_an_argument_and_with_all_in_a_file() {
    let lines =
        ["V_ADD_F32 v0, 1.5, v1 ; a comment", "v_add_f32 v0, s1, s2", "v_add_f23 v0, v1, v2"];
    let encoded = run(&[&["encode", "gfx90a", "--json"], &lines[..]].concat());
    let bus =
        "src1 must be a VGPR or an inline constant: the constant bus carries one scalar value";
    let expected = [
        json!({ "line": 1, "bytes": "ff0200020000c03f", "text": "v_add_f32_e32 v0, 0x3fc00000, v1" }),
        json!({ "line": 2, "error": format!("{bus}, at `s2`") }),
        json!({ "line": 3, "error": "unknown instruction; the nearest is v_add_f32, at `v_add_f23 v0, v1, v2`" }),
    ];
    assert_eq!((encoded.status, encoded.records()), (1, expected.to_vec()));

    let all =
        run_with_input(&["encode", "gfx1100", "--json", "--all", "--file", "-"], KERNEL.as_bytes());
    assert_eq!((all.status, values(&all).len()), (0, 8));
    assert_eq!(all.records()[0]["bytes"], "020004f4000000f8");

    let compare =
        |wave| run(&["encode", "gfx1100", "--wave", wave, "v_cmp_eq_u32 vcc, v0, v1"]).status;
    assert_eq!((compare("32"), compare("64")), (1, 0));
}

#[test]
fn nothing_that_may_be_a_wait_is_passed_over_in_silence() {
    let hidden = ["s_wait_loadcnt 0", "\u{a0}s_waitcnt 0", "/* s_waitcnt 0", ".amdgpu_metadata"];
    for text in hidden {
        let encoded = encode_file("gfx900", format!("s_nop 0\n{text}\n").as_bytes());
        assert_eq!((encoded.status, values(&encoded)), (1, vec![(2, None)]), "{text}");
    }
}

#[test]
fn a_files_control_characters_do_not_reach_the_terminal() {
    let refused = run_with_input(&["encode", "gfx900", "--file", "-"], b"s_waitcnt \x1b[2J");
    assert_eq!(refused.stderr, "error: line 1: expected a number, at `\\x1b[2J`\n");
}

#[test]
fn waits_stay_with_their_lines_across_batches() {
    let line = |index: u64| match index % 3 {
        0 => (format!("s_waitcnt lgkmcnt({})\n", index % 16), Some(0xc07f | (index % 16) << 8)),
        1 => (format!("s_waitcnt {index}\n"), Some(index)),
        _ => ("s_waitcnt vmcnt(64)\n".to_owned(), None),
    };
    let (text, expected): (String, Vec<_>) = (0..9000).map(line).unzip();
    assert_eq!(
        values(&encode_file("gfx900", text.as_bytes())),
        (1..).zip(expected).collect::<Vec<_>>()
    );
}

/// The immediates of the waits and symbolic operands in `llvm-mc`'s listing.
fn listed_immediates(listing: &str) -> Vec<u64> {
    let ours = ["s_wait", "s_delay_alu", "s_sendmsg", "s_getreg", "s_setreg"];
    let immediate = |line: &str| {
        ours.iter().find(|start| line.trim_start().starts_with(**start))?;
        let mut bytes = line.split_once("encoding: [")?.1.split(',');
        let mut byte = || u64::from_str_radix(&bytes.next().unwrap()[2..4], 16).unwrap();
        // These have the opcode in their second byte.
        Some(if line.contains("s_sendmsg_rtn") { byte() } else { byte() | byte() << 8 })
    };
    listing.lines().filter_map(immediate).collect()
}

#[test]
#[ignore = "needs LLVM"]
fn compiled_kernels_give_llvm_mcs_bits_on_every_processor() {
    let output = |program: &str, flags: &str, input: &[u8]| {
        let output = llvm_oracle::run(tool(program).args(flags.split(' ')), input);
        assert!(output.status.success(), "{flags}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let (gpus, mut total) = (amdgcn_processors(), 0);
    for gpu in &gpus {
        let flags = format!("--target=amdgcn-amd-amdhsa -mcpu={gpu} -nogpulib -O2 -S -x cl -o - -");
        let assembly = output("clang", &flags, include_bytes!("encode/kernels.cl"));
        let flags = format!("-triple=amdgcn-amd-amdhsa -mcpu={gpu} --show-encoding");
        let expected = listed_immediates(&output("llvm-mc", &flags, assembly.as_bytes()));
        assert!(expected.len() > 30, "{gpu}: {expected:?}");

        let encoded = encode_file(gpu, assembly.as_bytes());
        assert_eq!(encoded.status, 0, "{gpu}: {encoded:?}");
        let found: Vec<u64> = values(&encoded).into_iter().filter_map(|(_, value)| value).collect();
        assert_eq!(found, expected, "{gpu}");
        let lines: Vec<&str> = assembly.lines().collect();
        for record in encoded.records() {
            assert_eq!(lines[record["line"].as_u64().unwrap() as usize - 1].trim(), record["text"]);
        }
        total += found.len();
    }
    println!("{total} immediates for {} processors equal llvm-mc's", gpus.len());
}

#[test]
fn a_file_for_another_gpu_is_refused_and_a_macros_label_hides_no_instruction() {
    let encoded = |source: &str| crate::run_on("encode gfx90a --json --file", source.as_bytes());
    for (name, status) in [
        ("amdgcn-amd-amdhsa--gfx90a:xnack-", 0),
        ("amdgpu9.0a-amd-amdhsa-unknown-gfx90a", 0),
        ("amdgpu9.0a-amd-amdhsa", 0),
        ("amdgcn-amd-amdhsa--gfx1100", 1),
        ("amdgpu9.42-amd-amdhsa-unknown-gfx942", 1),
    ] {
        assert_eq!(
            encoded(&format!(".amdgcn_target \"{name}\"\ns_waitcnt 0")).status,
            status,
            "{name}"
        );
    }
    for label in [r"loop\@", r"\name\()_end", "retry%=", "l${:uid}", "1"] {
        assert_eq!(encoded(&format!("{label}: s_waitcnt 0")).records().len(), 1, "{label}");
    }
}
