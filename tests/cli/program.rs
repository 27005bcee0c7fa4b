//! What holds for every subcommand.

use std::process::Stdio;

use crate::program;

#[test]
fn a_closed_pipe_ends_it_quietly_and_keeps_the_answer() {
    for (line, status) in [
        ("list", 0),
        ("list --json", 0),
        ("completions bash", 0),
        ("select gfx1101 tests/object/files/library.so", 1),
        ("select gfx1101 tests/object/files/library.so --json", 1),
        ("check gfx900 native --json", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended =
            program().args(line.split(' ')).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((ended.status.code(), &*ended.stderr), (Some(status), &b""[..]), "{line}");
    }
}
