//! `disassemble`.

use std::fs;

use llvm_oracle::{corpus, tool};

use crate::{replaced, run, run_on, sample};

const WAIT: &[u8] = b"\x7f\xc0\x8c\xbf";

#[test]
fn bytes_are_read_however_they_are_pasted() {
    for hex in
        ["7fc08cbf", "7F C0 8C BF\r\n", "[0x7f,0xc0,0x8c,0xbf]", r"\x7f\xc0\x8c\xbf", "7f:c0:8c:bf"]
    {
        let records =
            run(&["disassemble", "--json", "--target", "GFX90A", "--bytes", hex]).records();
        assert_eq!(
            records,
            [serde_json::json!({ "address": 0, "size": 4, "text": "s_waitcnt lgkmcnt(0)" })]
        );
    }
    for (hex, cause) in [
        ("0xbf8cc07f", "opposite order"),
        ("7fc", "odd"),
        ("7g", "not hexadecimal"),
        (" ", "no bytes"),
        ("7fc0", "is cut"),
    ] {
        let refused = run(&["disassemble", "--target", "gfx90a", "--bytes", hex]);
        assert!(refused.status == 2 && refused.stderr.contains(cause), "{refused:?}");
    }
}

#[test]
fn the_wave_size_decides_the_width_of_a_mask() {
    let text = |wave| {
        run(&[
            "disassemble",
            "--plain",
            "--target",
            "gfx1030",
            "--wave",
            wave,
            "--bytes",
            "0103847d",
        ])
        .stdout
    };
    assert_eq!(
        [text("32"), text("64")],
        ["\tv_cmp_eq_u32_e32 vcc_lo, v1, v1\n", "\tv_cmp_eq_u32_e32 vcc, v1, v1\n"]
    );
}

#[test]
fn branches_have_labels_and_a_word_that_is_no_instruction_ends_nothing() {
    let listing = run(&[
        "disassemble",
        "--target",
        "gfx90a",
        "--bytes",
        "ffffffff feff85bf 100082bf 000081bf",
    ]);
    let expected = "L1:\n  0000  .long 0xffffffff\n  0004  s_cbranch_scc1 L1\n  0008  s_branch 0x4c\n  000c  s_endpgm\n";
    assert_eq!((listing.status, &*listing.stdout), (0, expected));
}

#[test]
fn functions_that_are_no_kernels_are_listed_too() {
    let records = run_on("disassemble --json", &sample("no_metadata.hsaco")).records();
    let lines = records.iter().map(|it| (it["function"].as_str(), it["text"].as_str().unwrap()));
    assert!(lines.eq([
        (Some("first"), "s_nop 0"),
        (None, "s_endpgm"),
        (Some("helper"), "s_setpc_b64 s[30:31]")
    ]));
}

#[test]
fn a_swizzles_quotation_marks_are_escaped() {
    let records =
        run(&["disassemble", "--json", "--target", "gfx90a", "--bytes", "07097ad8 01000000"])
            .records();
    assert_eq!(records[0]["text"], r#"ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM,"01pip")"#);
}

#[test]
fn a_processor_with_no_decoder_is_named_and_the_rest_is_printed() {
    let mut unknown = sample("v5.hsaco");
    unknown[48] = 0xf0;
    let zip = llvm_oracle::zip(&[("a.hsaco", &unknown), ("b.hsaco", &sample("v5.hsaco"))]);
    let listing = run_on("disassemble", &zip);
    assert_eq!(
        (listing.status, listing.stderr.matches("unknown-0xf0").count()),
        (2, 1),
        "{listing:?}"
    );
    assert!(listing.stdout.contains("FILE!b.hsaco") && listing.stdout.contains("s_endpgm"));
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let file = replaced(&sample("plain.hipfb"), WAIT, b"\xfe\xff\x82\xbf").repeat(40);
    for line in ["disassemble", "verify --json"] {
        assert_eq!(
            run_on(&format!("{line} --jobs 1"), &file),
            run_on(&format!("{line} --jobs 2"), &file)
        );
    }
}

#[test]
#[ignore = "needs LLVM"]
fn plain_text_assembles_back_to_the_same_section() {
    let folder = tempfile::tempdir().unwrap();
    let compiled =
        ["gfx700", "gfx950", "gfx1100", "gfx1201", "gfx1250"].map(|gpu| corpus::compiled(gpu, &[]));
    let wide = corpus::compiled("gfx1150", &["-mwavefrontsize64"]);
    for file in compiled
        .into_iter()
        .chain([wide])
        .chain(corpus::ROCRAND_TARGETS.map(corpus::rocrand_code_object))
    {
        let text = run(&["disassemble", "--plain", file.to_str().unwrap()]).stdout;
        let flags = text.lines().next().unwrap().split(' ').skip(2);
        let output =
            llvm_oracle::run(tool("llvm-mc").args(flags).arg("-filetype=obj"), text.as_bytes());
        assert!(
            output.status.success(),
            "{file:?}: {:.2000}",
            String::from_utf8_lossy(&output.stderr)
        );
        fs::write(folder.path().join("again.o"), output.stdout).unwrap();
        let [again, first] =
            [&folder.path().join("again.o"), &file].map(|it| corpus::section(it, ".text"));
        assert_eq!(again.len(), first.len(), "{file:?}");
        // An old compiler left `v_cmpx`'s unused destination 0, which LLVM's own listing loses too.
        let is_cmpx = |word: u32| word >> 24 == 0xd4 && word >> 16 & 0x10 != 0;
        let words = |bytes: &[u8]| {
            Vec::from_iter(bytes.as_chunks().0.iter().map(|it| u32::from_le_bytes(*it)))
        };
        let mut pairs = words(&again).into_iter().zip(words(&first));
        assert_eq!(
            pairs.find(|&(ours, own)| ours != own && !(is_cmpx(own) && ours == own | 0x7e)),
            None,
            "{file:?}"
        );
    }
}

#[test]
#[ignore = "needs LLVM"]
fn source_lines_are_those_of_llvm_symbolizer() {
    for flags in [&["-g"][..], &["-gdwarf-4"], &["-g", "-c"]] {
        let file = corpus::compiled("gfx942", flags);
        let records = run(&["disassemble", "--json", file.to_str().unwrap()]).records();
        let lined = Vec::from_iter(records.iter().filter(|it| it["source"].is_string()));
        let addresses: String = lined.iter().map(|it| format!("{}\n", it["address"])).collect();
        let mut symbolizer = tool("llvm-symbolizer");
        symbolizer
            .args(["--no-inlines", "--functions=none", "--output-style=GNU", "--obj"])
            .arg(&file);
        let answers =
            String::from_utf8(llvm_oracle::run(&mut symbolizer, addresses.as_bytes()).stdout)
                .unwrap();
        let answers =
            Vec::from_iter(answers.lines().map(|line| line.split(" (disc").next().unwrap()));
        assert!(lined.len() > 100);
        assert_eq!(Vec::from_iter(lined.iter().map(|it| it["source"].as_str().unwrap())), answers);
    }
}
