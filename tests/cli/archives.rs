//! Tars and the packages that are made of them, as the system's own programs write them.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::package::Package;
use crate::{run, run_on, sample};

/// What `script` prints, run beside the package's `tree/`.
pub fn shell(package: &Package, script: &str) -> Vec<u8> {
    let ended =
        Command::new("sh").args(["-ec", script]).current_dir(package.path("")).output().unwrap();
    assert!(ended.status.success(), "{script}: {ended:?}");
    ended.stdout
}

/// The records of each kernel, with paths from inside `path`.
fn kernels(path: &str) -> Vec<Value> {
    let run = run(&["inspect", "--kernels", "--json", path]);
    assert_eq!((run.status, &*run.stderr), (0, ""));
    let mut records = run.records();
    for record in &mut records {
        record["file"] = record["file"].as_str().unwrap()[path.len() + 1..].into();
    }
    records
}

fn package() -> Package {
    let long = format!("{}/k.hsaco", "long".repeat(40));
    let package = Package::new(&[
        ("lib/a.so.1", &sample("library.so")),
        (&long, &sample("v4.hsaco")),
        ("triton/k.hsaco", &sample("v5.hsaco")),
        ("triton/k.json", br#"{"shared": 32768}"#),
        ("README", b"Nothing to see"),
    ]);
    shell(&package, "ln -s a.so.1 tree/lib/a.so; ln -s absent.so.1 tree/lib/absent.so");
    package
}

fn deb(data_name: &str, data: &[u8]) -> Vec<u8> {
    let member = |name: &str, bytes: &[u8]| {
        let header = format!("{name:48}{:<10}`\n", bytes.len());
        [header.as_bytes(), bytes, &b"\n"[..bytes.len() % 2]].concat()
    };
    [
        b"!<arch>\n".to_vec(),
        member("debian-binary", b"2.0\n"),
        member("control.tar", b"x"),
        member(data_name, data),
    ]
    .concat()
}

fn read_as_their_folder(forms: &[(&str, &str)]) {
    let package = package();
    let expected = kernels(&package.path("tree"));
    assert!(expected.iter().any(|it| it["dynamic_lds"] == 32768));
    for (name, script) in forms {
        let tar = shell(&package, &format!("tar -C tree -c . > whole; {script}"));
        let mut forms =
            vec![(name.to_string(), tar.clone()), ("a.deb".into(), deb("data.tar.x", &tar))];
        if name.ends_with("zst") {
            let parts = [
                ("metadata.json", &b"{}"[..]),
                ("pkg-a-1.tar.zst", &tar),
                ("info-a-1.tar.zst", &tar),
            ];
            forms.push(("a.conda".into(), llvm_oracle::zip(&parts)));
        }
        for (name, bytes) in forms {
            fs::write(package.path(&name), &bytes).unwrap();
            assert_eq!(kernels(&package.path(&name)), expected, "{name}");

            let outer = Package::new(&[(&name, &bytes)]);
            assert!(outer.forms().iter().all(|(path, _)| kernels(path).len() == expected.len()));
            for cut in
                [600, bytes.len() / 2].into_iter().chain((name != "a.tar").then(|| bytes.len() - 2))
            {
                assert_eq!(run_on("inspect", &bytes[..cut]).status, 2, "{name} cut at {cut}");
            }
        }
    }
}

#[test]
fn a_tar_or_a_deb_is_read_as_its_folder_is() {
    read_as_their_folder(&[
        ("a.tar", "cat whole"),
        ("a.tar.gz", "gzip < whole"),
        ("A.TGZ", "head -c 3000 whole | gzip; tail -c +3001 whole | gzip"),
    ]);
}

#[test]
#[ignore = "needs zstd, xz and bzip2"]
fn so_is_each_other_compression_and_a_conda_package() {
    read_as_their_folder(&[
        ("a.tar.zst", "zstd < whole"),
        ("a.tar.xz", "xz < whole"),
        ("a.tar.bz2", "bzip2 < whole"),
    ]);
}

#[test]
fn a_tar_that_is_cut_between_members_gives_those_before_and_an_error() {
    let code = sample("v5.hsaco");
    let package = Package::new(&[("a.co", &code), ("b.co", &code)]);
    let tar = shell(&package, "tar -C tree --format=ustar -c a.co b.co");
    let cut = run_on("inspect --json", &tar[..512 + code.len().next_multiple_of(512)]);
    assert_eq!((cut.status, cut.records().len()), (2, 1));
    assert!(cut.stderr.contains("cut short"), "{cut:?}");
}

#[test]
fn a_file_counts_once_and_a_link_may_give_it_its_name() {
    let wheel = llvm_oracle::zip(&[("k.co", &sample("v5.hsaco"))]);
    let package = Package::new(&[("blobs/1f", &wheel), ("a.hsaco", &sample("v5.hsaco"))]);
    let links = "cd tree; ln a.hsaco b.hsaco; ln -s blobs store; ln -s store/1f z.whl";
    shell(
        &package,
        &format!("{links}; tar -c a.hsaco a.hsaco b.hsaco blobs store z.whl > ../a.tar"),
    );
    for path in ["tree", "a.tar"] {
        let mut files =
            Vec::from_iter(kernels(&package.path(path)).iter().map(|it| it["file"].clone()));
        files.dedup();
        assert_eq!(files, ["a.hsaco", "z.whl!k.co"]);
    }
}

#[test]
fn an_archive_of_a_kind_that_is_not_read_is_named() {
    for (name, start, kind) in
        [("a.rpm", &b"\xed\xab\xee\xdb\x03"[..], "RPM"), ("a.7z", b"7z\xbc\xaf\x27\x1c\0", "7z")]
    {
        let package = Package::new(&[(name, start), ("k.hsaco", &sample("v5.hsaco"))]);
        for path in ["tree", "tree.whl", &format!("tree/{name}")] {
            let run = run(&["inspect", &package.path(path)]);
            assert!(
                run.status == 2 && run.stderr.contains(&format!("{name}: the format {kind}")),
                "{run:?}"
            );
        }
    }
}
