//! `verify --baseline` and `--write-baseline`.

use std::fs;

use tempfile::TempDir;

use crate::verify::{END, NOP, RCP_THEN_USE, with_code};
use crate::{Run, program, sample};

/// What version 1 wrote for `lines.o`. It must always open.
const STORED: &str = include_str!("../stored/baseline-1.txt");

struct Folder(TempDir);

impl Folder {
    fn of(files: &[(&str, &[u8])]) -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            let path = folder.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        folder
    }

    fn verify(&self, line: &str) -> Run {
        program().current_dir(&self.0).arg("verify").args(line.split(' ')).output().unwrap().into()
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn what_was_accepted_passes_wherever_it_moves_and_one_more_fails() {
    let [rcp, early] = RCP_THEN_USE;
    let folder = Folder::of(&[
        ("old/a.o", &with_code(&[rcp, early])),
        ("moved/b.o", &with_code(&[NOP, NOP, rcp, early])),
        ("more/a.o", &with_code(&[rcp, early, rcp, early])),
        ("mended/a.o", &with_code(&[rcp, NOP, early])),
    ]);
    assert_eq!(folder.verify("old").status, 1);
    assert_eq!(folder.verify("--write-baseline known old").status, 0);

    let status = |paths| folder.verify(&format!("--baseline known {paths}")).status;
    assert_eq!(["old", "moved", "mended", "more", "old moved"].map(status), [0, 0, 0, 1, 1]);
    let records = |paths| folder.verify(&format!("--json --baseline known {paths}")).records();
    assert_eq!(["moved", "more"].map(|it| records(it).len()), [0, 2]);
    let says_mended = |it| folder.verify(it).stdout.contains("faults that were not found: 1.");
    assert_eq!(["--baseline known mended", "--baseline known old"].map(says_mended), [true, false]);
}

#[test]
fn version_1_opens_however_it_was_saved() {
    let saved = [
        STORED.to_owned(),
        format!("\u{feff}{}", STORED.replace('\n', "\r\n")),
        STORED.replace('\n', "\r"),
        STORED.replace('\n', " \n\n").replace(" sum ", "\tsum  ").trim_end().to_owned(),
    ];
    for text in saved {
        let folder = Folder::of(&[("a.o", &sample("lines.o")), ("known", text.as_bytes())]);
        assert_eq!(folder.verify("--baseline known a.o").status, 0, "{text:?}");
        assert_eq!(folder.verify("--write-baseline known a.o").status, 0);
        assert_eq!((folder.read("known"), folder.count()), (STORED.into(), 2));
    }
}

#[test]
fn a_baseline_that_cannot_be_read_passes_nothing() {
    let later = STORED.replace("baseline 1", "baseline 2");
    let folder = Folder::of(&[
        ("a.so", &sample("library.so")),
        ("later", later.as_bytes()),
        ("cut", &STORED.as_bytes()[..STORED.len() - 9]),
        ("empty", b""),
    ]);
    for (name, cause) in [
        ("missing", "cannot read the baseline missing"),
        ("later", "version 2"),
        ("cut", "line 3"),
        ("empty", "no baseline"),
        ("a.so", "not UTF-8"),
    ] {
        let ran = folder.verify(&format!("--baseline {name} a.so"));
        assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn no_baseline_passes_code_that_was_not_checked_or_not_read() {
    let [rcp, early] = RCP_THEN_USE;
    let folder = Folder::of(&[
        ("unchecked.o", &with_code(&[rcp, early, 0xffff_ffff, END])),
        ("a.o", &with_code(&[rcp, early])),
        ("cut.o", &sample("lines.o")[..100]),
    ]);
    assert_eq!(folder.verify("--write-baseline known unchecked.o").status, 2);
    let status = |paths| folder.verify(&format!("--baseline known {paths}")).status;
    assert_eq!(["a.o", "unchecked.o", "a.o cut.o", "a.o missing.o"].map(status), [0, 2, 2, 2]);
    assert_ne!(status("a.o --filter absent"), 0);
}

#[test]
fn a_run_that_misses_some_input_leaves_the_old_baseline() {
    let file = with_code(&RCP_THEN_USE);
    let folder = Folder::of(&[("a.o", &file), ("cut.o", &file[..100]), ("known", STORED.as_ref())]);
    for paths in ["a.o cut.o", "a.o missing.o", "a.o --filter absent"] {
        let ran = folder.verify(&format!("--write-baseline known {paths}"));
        assert!(ran.status != 0 && ran.stderr.contains("known was not written"), "{ran:?}");
        assert_eq!((folder.read("known"), folder.count()), (STORED.into(), 3));
    }
    let ran = folder.verify("--write-baseline nowhere/known a.o");
    assert!(ran.status == 2 && ran.stderr.contains("cannot write nowhere/known"), "{ran:?}");
}

#[test]
fn a_file_that_is_no_baseline_is_not_replaced() {
    let files = [("a.o", &sample("lines.o")[..]), ("a.s", b"s_endpgm\n")];
    let folder = Folder::of(&files);
    for (name, bytes) in files {
        let ran = folder.verify(&format!("--write-baseline {name} a.o"));
        assert!(ran.status == 2 && ran.stderr.contains("is not replaced"), "{ran:?}");
        assert_eq!(folder.read(name), bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_written_file_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::of(&[("a.o", &sample("lines.o")), ("real", b"")]);
    let path = |name| folder.0.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", path("link")).unwrap();
    for name in ["link", "fresh"] {
        assert_eq!(folder.verify(&format!("--write-baseline {name} a.o")).status, 0);
    }
    assert!(path("link").is_symlink() && folder.read("real") == STORED.as_bytes());
    assert_eq!([mode("real"), mode("fresh")], [0o640, mode("a.o")]);
}
