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
