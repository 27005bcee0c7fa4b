//! Files in a package that should be GPU code, or go with it, and cannot be read.

use amdgpu_target::host::{Binary, ReadErrorKind};
use amdgpu_target::object::ObjectErrorKind;

use crate::archives::shell;
use crate::package::Package;
use crate::{run, sample};

#[test]
fn a_cut_record_of_a_launch_is_named_and_somebody_elses_does_no_harm() {
    let records = [(r#"{"name": "tiled", "sha"#, 2), ("", 2), ("[1, 2]", 0), ("\u{feff}{}\r\n", 0)];
    for (json, status) in records {
        let package =
            Package::new(&[("k.hsaco", &sample("v5.hsaco")), ("k.json", json.as_bytes())]);
        for (path, separator) in package.forms() {
            let run = run(&["inspect", &path]);
            assert_eq!(run.status, status, "{run:?}");
            assert_eq!(run.stderr.contains(&format!("{path}{separator}k.json: ")), status == 2);
        }
    }
}

const POINTER: &[u8] = b"version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";

/// What `doctor` says of a package as a folder, as a tar and, with `wheel`, as a wheel.
fn errors(package: &Package, has_wheel: bool) -> Vec<(i32, String)> {
    shell(package, "tar -C tree -cz . > tree.tar.gz");
    let forms = ["tree", "tree.tar.gz"].into_iter().chain(has_wheel.then_some("tree.whl"));
    let runs = forms.map(|form| run(&["doctor", "--device", "gfx90a", &package.path(form)]));
    runs.map(|run| (run.status, run.stderr)).collect()
}

#[test]
fn a_file_that_is_not_what_its_name_says_is_named() {
    let good = sample("library.so");
    let gzipped = shell(&Package::new(&[("k", &sample("v5.hsaco"))]), "gzip < tree/k");
    let files: [(&str, &[u8], &str); 15] = [
        ("k.hsaco", POINTER, "Git LFS"),
        ("k.co", POINTER, "Git LFS"),
        ("libk.so.1.2", POINTER, "Git LFS"),
        ("k.whl", POINTER, "Git LFS"),
        ("k.tar.gz", POINTER, "Git LFS"),
        ("TensileLibrary_lazy_gfx90a.dat", POINTER, "Git LFS"),
        ("K.HSACO", b"", "empty"),
        ("k.dll", b"", "empty"),
        ("k.tar.zst", b"", "empty"),
        ("k.hsaco", &gzipped, "gzip"),
        ("k.hsaco.gz", &gzipped, "gzip"),
        ("k.kpack", &[0; 100], "but it is not"),
        ("k.hipfb", b"\x7fEL", "but it is not"),
        ("k_gfx90a.co", b"<html>404</html>", "but it is not"),
        ("k.whl", b"<html>404</html>", "but it is not"),
    ];
    for (name, bytes, cause) in files {
        for (status, said) in errors(&Package::new(&[("good.so", &good), (name, bytes)]), true) {
            let is_named = said.contains(&format!("{name}: ")) && said.contains(cause);
            assert!(status == 2 && is_named, "{name}: {status}, {said}");
        }
    }
}

#[test]
fn a_link_to_gpu_code_that_is_not_there_is_named() {
    for link in ["gone k.hsaco", "gone.hsaco k", "k.co k.co", "gone k.whl"] {
        let package = Package::new(&[("good.so", &sample("library.so"))]);
        shell(&package, &format!("cd tree; ln -s {link}"));
        for (status, said) in errors(&package, false) {
            assert!(status == 2 && said.contains("which is not there"), "{link}: {said}");
        }
    }
}

#[test]
fn what_ordinary_packages_hold_raises_no_alarm() {
    let package = Package::new(&[
        ("good.so", &sample("library.so")),
        ("rails/greeting.co", b"define user express greeting\n"),
        ("libc.so", b"GROUP ( libc.so.6 )\n"),
        ("weights.safetensors", POINTER),
        ("__init__.py", b""),
        ("stamp.o", b""),
        ("._k.hsaco", b"\0\x05\x16\x07\0\x02"),
        ("page.1.gz", b"\x1f\x8b\x08"),
        ("model.pth.tar", b"\x80\x02"),
    ]);
    shell(&package, "ln -s gone tree/python; ln -s libz.so.1 tree/libz.so");
    assert_eq!(errors(&package, true), vec![(0, String::new()); 3]);
}

#[test]
fn one_file_that_is_a_deb_is_not_taken_for_a_library_with_no_code() {
    let deb = format!("!<arch>\n{:48}{:<10}`\n2.0\n", "debian-binary", 4);
    let error = Binary::from_bytes("a.deb", deb).bundles().next().unwrap().unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Object(ObjectErrorKind::Foreign));
}

#[test]
fn a_big_coff_object_is_searched() {
    // `ANON_OBJECT_HEADER_BIGOBJ` starts with no machine, 0xffff, version 2 and then the machine.
    let object = [&b"\0\0\xff\xff\x02\0\x64\x86"[..], &[0; 48], &sample("plain.hipfb")].concat();
    for (path, _) in Package::new(&[("a.obj", &object)]).forms() {
        assert_eq!(run(&["inspect", "--json", &path]).records().len(), 3);
    }
}
