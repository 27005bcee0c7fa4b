//! What holds for every subcommand.

use std::process::Stdio;

use crate::program;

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
