//! What holds for every subcommand.

use std::process::Stdio;

use crate::{program, run};

#[test]
fn each_subcommands_help_has_an_example() {
    let help = run(&["--help"]).stdout;
    let listed =
        help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let names: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.len() > 10);
    for name in names.into_iter().filter(|name| *name != "help") {
        let help = run(&[name, "--help"]).stdout;
        let example = help.split_once("Example").map(|(_, example)| example);
        assert!(
            example.is_some_and(|example| example.contains(&format!("amdgpu-target {name}"))),
            "{help}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [&["list"][..], &["list", "--json"], &["completions", "bash"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended =
            program().args(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((ended.status.code(), &*ended.stderr), (Some(0), &b""[..]));
    }
}

#[test]
fn completions_know_the_subcommands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&["completions", shell]).stdout;
        assert!(script.contains("occupancy") && script.contains("cu-mode"), "{shell}");
    }
}

#[test]
fn the_manuals_transcripts_are_what_the_program_prints() {
    for page in [include_str!("../../README.md"), include_str!("../../docs/command-line.md")] {
        let blocks =
            page.split("```console").skip(1).map(|block| block.split_once("```").unwrap().0);
        let transcripts: Vec<_> =
            blocks.flat_map(|block| block.split("\n$ amdgpu-target ").skip(1)).collect();
        assert!(!transcripts.is_empty());
        for (command, shown) in transcripts.iter().filter_map(|text| text.split_once('\n')) {
            let printed = run(&command.split(' ').collect::<Vec<_>>()).stdout;
            assert_eq!(printed.trim_end(), shown.trim_end(), "{command}");
        }
    }
}

#[test]
fn the_readmes_main_job_gives_llvms_bits() {
    let line = "s_waitcnt vmcnt(0) lgkmcnt(0)";
    assert!(include_str!("../../README.md").contains(&format!("-- encode gfx90a '{line}'")));
    assert!(run(&["encode", "gfx90a", line]).stdout.contains("0x0070"));
}
