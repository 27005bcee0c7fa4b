//! What holds for every subcommand.

use std::process::Stdio;

use crate::package::Package;
use crate::{program, sample};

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

#[test]
fn a_closed_pipe_hides_no_later_error() {
    // Each listing is then longer than the program gathers before it writes.
    let (code, names) = (sample("v5.hsaco"), Vec::from_iter((0..200).map(|it| format!("{it}.co"))));
    let package = Package::new(&Vec::from_iter(names.iter().map(|name| (&**name, &*code))));
    for line in ["disassemble", "scan --instructions", "scan --json", "inspect --kernels --json"] {
        for (last, status) in [(None, 0), (Some("missing.co"), 2)] {
            let (reader, writer) = std::io::pipe().unwrap();
            drop(reader);
            let mut command = program();
            command.args(line.split(' ')).arg(package.path("tree")).args(last).stdout(writer);
            assert_eq!(command.output().unwrap().status.code(), Some(status), "{line}");
        }
    }
}
