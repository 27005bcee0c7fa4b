//! The manual says what the program does, no more and no less.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::{replaced, run, run_on, sample, subcommands};

const INDEX: &str = "docs/README.md";

/// The path and the text of every page.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = WalkDir::new("docs").into_iter().map(|entry| entry.unwrap().into_path());
    let others = ["README.md", "CHANGELOG.md", "bindings/c/README.md", "bindings/python/README.md"];
    let paths = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths.chain(others.map(PathBuf::from)).map(|path| (path.clone(), read(&path))).collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The lines of a page that are in no block of code.
fn prose(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2).flat_map(str::lines)
}

/// The first word of each span of code.
fn names(text: &str) -> impl Iterator<Item = String> {
    text.split('`').skip(1).step_by(2).filter_map(|it| it.split(' ').next()).map(String::from)
}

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

/// By section, the names in the first column of the tables that start with `column`. A section is
/// named by the code in its heading, or by a row's cell under "Taken by".
fn documented(column: &str) -> Sections {
    let mut sections = Sections::new();
    for (_, page) in pages() {
        let (mut section, mut head) = ("", None);
        for line in prose(&page) {
            if line.starts_with('#') {
                section = line.split('`').nth(1).unwrap_or("");
            }
            let cells: Vec<_> = line.split('|').map(str::trim).collect();
            let ["", first, second, ..] = cells[..] else {
                head = None;
                continue;
            };
            let owners = match *head.get_or_insert((first, second)) {
                (title, _) if title != column => continue,
                (_, "Taken by") => names(second).collect(),
                _ => vec![section.to_owned()],
            };
            for owner in owners {
                sections.entry(owner).or_default().extend(names(first));
            }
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
        ("scan --loops", crate::drains::spilling()),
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
    let pages = pages();
    let blocks = pages.iter().flat_map(|(_, page)| page.split("```console").skip(1));
    for block in blocks.map(|block| block.split_once("```").unwrap().0) {
        assert!(block.starts_with("\n$ amdgpu-target "), "{block}");
        for transcript in block.split("\n$ amdgpu-target ").skip(1) {
            let (command, shown) = transcript.split_once('\n').unwrap_or((transcript, ""));
            let ran = run(&command.split(' ').collect::<Vec<_>>());
            let printed = ran.stdout + &ran.stderr;
            match shown.trim_end().strip_suffix("\n...") {
                Some(start) => assert_eq!(printed.get(..start.len()), Some(start), "{command}"),
                None => assert_eq!(printed.trim_end(), shown.trim_end(), "{command}"),
            }
        }
    }
}

/// The file and the anchor of each link that stays in the repository.
fn links<'a>(path: &Path, page: &'a str) -> Vec<(PathBuf, &'a str)> {
    let targets = prose(page).flat_map(|line| line.split("](").skip(1));
    let targets = targets.map(|it| it.split_once(')').expect(it).0);
    let place = |target: &'a str| match target.split_once('#').unwrap_or((target, "")) {
        ("", anchor) => (path.to_owned(), anchor),
        (file, anchor) => (path.with_file_name(file), anchor),
    };
    targets.filter(|it| !it.starts_with("https://")).map(place).collect()
}

/// The anchor that GitHub gives a heading.
fn anchor(line: &str) -> Option<String> {
    let title = line.strip_prefix('#')?.trim_start_matches(['#', ' ']).to_lowercase();
    Some(
        title
            .replace(|it: char| !it.is_alphanumeric() && !" -_".contains(it), "")
            .replace(' ', "-"),
    )
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let mut broken = Vec::new();
    for (path, page) in pages() {
        for (file, wanted) in links(&path, &page) {
            let has_heading = || prose(&read(&file)).filter_map(anchor).any(|it| it == wanted);
            if !(file.exists() && (wanted.is_empty() || has_heading())) {
                broken.push(format!("{}: {}#{wanted}", path.display(), file.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_index_leads_to_every_page() {
    let index = read(INDEX.as_ref());
    let linked = links(INDEX.as_ref(), &index);
    for (path, _) in
        pages().iter().filter(|(path, _)| path.starts_with("docs") && path != Path::new(INDEX))
    {
        assert!(linked.iter().any(|(file, _)| file == path), "{}", path.display());
    }
}

#[test]
fn every_page_with_rust_in_it_is_a_doc_test() {
    let root = include_str!("../../src/lib.rs");
    for (path, _) in pages().iter().filter(|(_, page)| page.contains("```rust")) {
        let include = format!("include_str!(\"../{}\")", path.display());
        assert!(root.contains(&include.replace('\\', "/")), "{include}");
    }
}

#[test]
fn the_readmes_main_job_gives_llvms_bits() {
    let line = "s_waitcnt vmcnt(0) lgkmcnt(0)";
    assert!(include_str!("../../README.md").contains(&format!("-- encode gfx90a '{line}'")));
    assert!(run(&["encode", "gfx90a", line]).stdout.contains("0x0070"));
}
