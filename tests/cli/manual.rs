//! The manual says what the program does, no more and no less.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{replaced, run, run_on, sample, subcommands};

const MANUAL: &str = include_str!("../../docs/command-line.md");

/// Between them, these print every key of the section that they are named for.
const RUNS: &[(&str, &str)] = &[
    ("doctor", "--device gfx90a tests/object/files/library.so"),
    ("doctor", "--device gfx90a tests/object/files/library.so missing-1.0.whl"),
    ("devices", "--rocminfo tests/cli/rocminfo.txt"),
    ("supports", "tests/object/files/library.so"),
    ("list", ""),
    ("check", "--fewest gfx90a"),
    ("info", "gfx90a"),
    ("check", "gfx90a native"),
    ("occupancy", "gfx900 --vgprs 65"),
    ("occupancy", "gfx900 --vgprs 300"),
    ("encode", "gfx900 s_waitcnt\t0 v_not"),
    ("assemble", "README.md --target gfx900 -o target/none"),
    ("decode", "gfx1100 s_sendmsg_rtn_b32 130 256"),
    ("decode", "gfx1201 s_waitcnt 0"),
    ("builtin", "_Z3sinf sin"),
    ("select", "gfx1101 tests/object/files/library.so"),
    ("select", "gfx90a tests/object/files/undefined.hsaco"),
    ("inspect", "tests/object/files/library.so"),
    ("inspect --kernels", "tests/object/files/library.so"),
    ("inspect --arguments", "tests/object/files/v5.hsaco"),
    ("scan", "tests/object/files/library.so"),
    ("scan --instructions", "tests/object/files/library.so"),
    ("inspect --kernels", "tests/object/files/matmul-16.hsaco"),
    ("inspect --kernels", "--require waves>=1 tests/object/files/matmul-16.hsaco"),
    ("scan --loops", "tests/object/files/matmul-16.hsaco"),
    ("disassemble", "--live tests/object/files/lines.o"),
    ("diff", "--instructions tests/object/files/matmul-4.hsaco tests/object/files/matmul-16.hsaco"),
    ("verify", "tests/object/files/lines.o"),
    ("fix", "tests/object/files/lines.o -o /dev/null"),
];

/// Keys whose objects have counts by name, or the keys of other sections.
const COUNTS: [&str; 5] = ["counters", "initial_registers", "mix", "old", "new"];

type Sections = BTreeMap<String, BTreeSet<String>>;

/// By section, the names in the first column of the tables that start with `column`.
fn documented(column: &str) -> Sections {
    let (mut sections, mut section, mut table) = (Sections::new(), "", None);
    for line in MANUAL.lines() {
        if line.starts_with("##") {
            section = line.split('`').nth(1).expect(line);
        }
        let Some(cell) = line.strip_prefix('|').and_then(|row| row.split('|').next()) else {
            table = None;
            continue;
        };
        if *table.get_or_insert(cell.trim()) == column {
            let names = cell.split('`').skip(1).step_by(2).filter_map(|it| it.split(' ').next());
            sections.entry(section.to_owned()).or_default().extend(names.map(String::from));
        }
    }
    sections
}

fn add_keys(keys: &mut BTreeSet<String>, prefix: &str, value: &Value) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| add_keys(keys, prefix, item)),
        Value::Object(pairs) => {
            for (key, value) in pairs {
                keys.insert(format!("{prefix}{key}"));
                if !COUNTS.contains(&key.as_str()) {
                    add_keys(keys, &format!("{prefix}{key}."), value);
                }
            }
        }
        _ => {}
    }
}

#[test]
fn the_manual_lists_the_keys_that_are_printed() {
    let mut printed = Sections::new();
    for (section, arguments) in RUNS {
        let line = format!("{section} --json {arguments}");
        let records = run(&line.trim_end().split(' ').collect::<Vec<_>>()).records();
        add_keys(printed.entry(section.to_string()).or_default(), "", &records.into());
    }
    // No sample has an `s_branch` or a literal, so each takes the place of a wait.
    for word in [0xbf82_fffe_u32, 0x7e00_02ff] {
        let file = replaced(&sample("v5.hsaco"), b"\x7f\xc0\x8c\xbf", &word.to_le_bytes());
        let records = run_on("scan --instructions --json", &file).records();
        add_keys(printed.get_mut("scan --instructions").unwrap(), "", &records.into());
    }
    let mut narrowed = sample("v5.hsaco");
    narrowed[49] |= 3;
    for (section, ran) in [
        ("scan", run_on("scan --json", &crate::calls::calling())),
        ("scan", run_on("scan --json", &sample("undefined.hsaco"))),
        ("scan --instructions", run_on("scan --instructions --json", &crate::calls::calling())),
        ("diff", run_on("diff --json tests/object/files/v5.hsaco", &narrowed)),
    ] {
        add_keys(printed.get_mut(section).unwrap(), "", &ran.records().into());
    }
    assert_eq!(printed, documented("Key"));
    let mut with_records = subcommands().into_iter().filter(|name| name != "completions");
    assert_eq!(with_records.find(|name| !printed.contains_key(name)), None);
}

fn flags(help: &[&str]) -> BTreeSet<String> {
    let help = run(help).stdout;
    let options = help.split_once("Options:\n").unwrap().1.lines().take_while(|it| !it.is_empty());
    let words =
        options.flat_map(|line| line.split_whitespace().take_while(|it| it.starts_with('-')));
    words.map(|word| word.trim_end_matches(',').to_owned()).collect()
}

#[test]
fn the_manual_lists_the_flags_that_help_does() {
    let common = flags(&["-h"]);
    let own = subcommands().into_iter().map(|name| (&flags(&[&name, "-h"]) - &common, name));
    let mut listed: Sections =
        own.filter(|(flags, _)| !flags.is_empty()).map(|(flags, name)| (name, flags)).collect();
    listed.insert(String::new(), common);
    assert_eq!(listed, documented("Flag"));
}

#[test]
fn the_manuals_transcripts_are_what_the_program_prints() {
    for page in [
        include_str!("../../README.md"),
        MANUAL,
        include_str!("../../docs/verify.md"),
        include_str!("../../docs/verify-report.md"),
        include_str!("../../docs/guide.md"),
    ] {
        let blocks =
            page.split("```console").skip(1).map(|block| block.split_once("```").unwrap().0);
        let transcripts: Vec<_> =
            blocks.flat_map(|block| block.split("\n$ amdgpu-target ").skip(1)).collect();
        assert!(!transcripts.is_empty());
        for (command, shown) in transcripts.iter().filter_map(|text| text.split_once('\n')) {
            let ran = run(&command.split(' ').collect::<Vec<_>>());
            let printed = ran.stdout + &ran.stderr;
            match shown.trim_end().strip_suffix("\n...") {
                Some(start) => assert_eq!(printed.get(..start.len()), Some(start), "{command}"),
                None => assert_eq!(printed.trim_end(), shown.trim_end(), "{command}"),
            }
        }
    }
}

#[test]
fn the_readmes_main_job_gives_llvms_bits() {
    let line = "s_waitcnt vmcnt(0) lgkmcnt(0)";
    assert!(include_str!("../../README.md").contains(&format!("-- encode gfx90a '{line}'")));
    assert!(run(&["encode", "gfx90a", line]).stdout.contains("0x0070"));
}
