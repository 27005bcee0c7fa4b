//! `scan --loops`, `scan --dot`, `disassemble --live`, and `inspect` on one kernel.

use serde_json::json;

use crate::{replaced, run, run_on, sample};

/// `s_nop 0`, two loops of which one is inside the other, and `s_endpgm`, in place of `tiled`.
fn nested() -> Vec<u8> {
    let words: [u32; 10] = [
        0xbf80_0000, // s_nop 0
        0xbf8c_0f70, // outer: s_waitcnt vmcnt(0)
        0xdc50_4000,
        0x0100_0000, // inner: scratch_load_dword v1, off, s0
        0xbf8c_0f71, // s_waitcnt vmcnt(1)
        0xbf85_fffc, // s_cbranch_scc1 inner
        0xd3c5_8004,
        0x0412_0300, // v_mfma_f32_16x16x4f32 a[4:7], v0, v1, a[4:7]
        0xbf84_fff8, // s_cbranch_scc0 outer
        0xbf81_0000, // s_endpgm
    ];
    let mut file = sample("v5.hsaco");
    // The code lies a page below its address.
    file[0x1400..][..40].copy_from_slice(words.map(u32::to_le_bytes).as_flattened());
    file
}

#[test]
fn a_loop_s_counts_include_those_of_the_loops_inside_it() {
    let keys = [
        "kernel",
        "start",
        "depth",
        "instructions",
        "matrix_instructions",
        "scratch_instructions",
        "waits",
        "draining_waits",
    ];
    let records = run_on("scan --loops --json", &nested()).records();
    let found = Vec::from_iter(records.iter().map(|it| json!(keys.map(|key| &it[key]))));
    assert_eq!(
        found,
        [json!(["tiled", 0x2404, 1, 6, 1, 1, 2, 1]), json!(["tiled", 0x2408, 2, 3, 0, 1, 1, 0])]
    );
    assert_eq!(records[0]["mix"]["branch"], 2);
    let none = run_on("scan --loops", &sample("v5.hsaco"));
    assert_eq!((none.status, &*none.stdout), (0, "No loops.\n"));
}

#[test]
fn the_graph_has_each_block_edge_and_loop() {
    let expected = r#"digraph {
  label="gfx90a:xnack- tiled";
  labelloc=t;
  node [shape=box, fontname=monospace];
  b0 [label="0x2400\l1 control\l"];
  b4 [label="0x2424\l1 control\l"];
  subgraph cluster_0 {
  label="loop of 6 instructions";
  b1 [label="0x2404\l1 wait\l"];
  b3 [label="0x2418\l1 matrix\l1 branch\l"];
  subgraph cluster_1 {
  label="loop of 3 instructions";
  b2 [label="0x2408\l1 vector_memory\l1 branch\l1 wait\l"];
  }
  }
  b0 -> b1;
  b1 -> b2;
  b2 -> b3;
  b2 -> b2 [label=" s_cbranch_scc1"];
  b3 -> b4;
  b3 -> b1 [label=" s_cbranch_scc0"];
}
"#;
    assert_eq!(run_on("scan --dot --filter tiled", &nested()).stdout, expected);
}

#[test]
fn a_name_stays_text_in_the_graph() {
    let file = replaced(&sample("relocatable.o"), b"tiled", b"\"}&\n\\");
    let graph = run_on("scan --dot", &file).stdout;
    let label = graph.lines().nth(1).unwrap().strip_prefix("  label=\"").unwrap();
    assert!(label.contains("\\\"}&amp;"), "{label}");
    assert_eq!(label.replace("\\\\", "").replace("\\\"", "").split_once('"').unwrap().1, ";");
}

#[test]
fn the_listing_has_the_live_count_beside_each_instruction() {
    let listing = "\
gfx950 sum:
  ; sum.s:10
  0000    2  ds_read_b32 v1, v0
  0008    2  ds_read_b32 v2, v0
  0010    2  s_waitcnt lgkmcnt(1)
  ; sum.s:14
  0014    2  v_add_f32_e32 v3, v1, v2
  0018    0  s_endpgm

";
    assert_eq!(run_on("disassemble --live", &sample("lines.o")).stdout, listing);
    let matrix = ["disassemble", "--live", "--target", "gfx942", "--bytes", "0480c5d3 00031204"];
    assert!(run(&matrix).stdout.starts_with("  0000    2+4    v_mfma"));
}

#[test]
fn one_kernel_gets_what_occupancy_gives_for_its_numbers() {
    let advice = |text: &str| {
        let lines = text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
        Vec::from_iter(
            lines
                .skip_while(|line| !line.starts_with("waves "))
                .filter(|line| !line.contains("blocks")),
        )
    };
    for (flags, numbers) in [("", ""), (" --dynamic-lds 40000", " --lds 40000")] {
        let inspected =
            run_on(&format!("inspect --kernels{flags}"), &sample("matmul-4.hsaco")).stdout;
        let typed = format!("occupancy gfx942 --vgprs 88 --sgprs 15 --workgroup 256{numbers}");
        let expected = advice(&run(&Vec::from_iter(typed.split(' '))).stdout);
        assert!(expected.iter().any(|line| line.contains(" cut ")));
        assert_eq!(advice(&inspected), expected);
    }
}
