//! `doctor` on a virtual environment: a verdict, advice and needs for each package.

use std::fs;
use std::process::Command;

use llvm_oracle::tool;
use serde_json::{Value, json};

use crate::doctor::diagnosis;
use crate::package::{Package, code_for};
use crate::{run, sample};

/// Each file, installed as the package that its folder names.
fn installed(files: &[(&str, &[u8])]) -> Package {
    let mut all = Vec::new();
    for (path, bytes) in files {
        let folder = path.split('/').next().unwrap();
        let own = files.iter().filter(|it| it.0.starts_with(folder));
        let record = String::from_iter(own.map(|it| format!("\"{}\",sha256=,1\r\n", it.0)));
        let info = format!("lib/site-packages/py_{folder}-1.0.dist-info");
        all.push((format!("{info}/RECORD"), record.into_bytes()));
        all.push((format!("{info}/METADATA"), format!("Name: py-{folder}\r\n").into_bytes()));
        all.push((format!("lib/site-packages/{path}"), bytes.to_vec()));
    }
    Package::new(&Vec::from_iter(all.iter().map(|(name, bytes)| (&**name, &**bytes))))
}

fn by_package(found: &Value, keys: &[&str]) -> Value {
    let packages = found["packages"].as_array().unwrap().iter();
    packages.map(|it| Value::from_iter(keys.iter().map(|key| it[key].clone()))).collect()
}

#[test]
fn one_package_hides_nothing_about_another() {
    let (own, sibling, other) = (code_for("gfx1031"), code_for("gfx1030"), code_for("gfx942"));
    let mut files = vec![("a/k.co", &*sibling), ("b/k.co", &other), ("c/k.co", &own[..999])];
    let found = diagnosis(&installed(&files).path("tree"), "gfx1031");
    let expected =
        json!([["py-a", "no", "10.3.0"], ["py-b", "no", null], ["py-c", "not_known", null]]);
    assert_eq!(by_package(&found, &["name", "verdict", "override"]), expected);
    assert_eq!(found["override"], "10.3.0");
    assert!(found["advice"][0].as_str().unwrap().starts_with("for py-a: set HSA_OVERRIDE"));

    files[2].1 = &own;
    let environment = installed(&files);
    let found = diagnosis(&environment.path("tree"), "gfx1031");
    assert!(found["override"].is_null() && found["packages"][0]["override"] == "10.3.0");
    assert!(found["advice"][0].as_str().unwrap().ends_with("also uses py-c"), "{found}");
    let shown = run(&["doctor", &environment.path("tree"), "--device", "gfx1031"]).stdout;
    assert!(shown.contains("\n  py-c: yes"), "{shown}");
    assert!(shown.lines().all(|line| line.len() <= 80 || !line.trim().contains(' ')), "{shown}");
}

#[test]
fn a_build_for_the_gpu_is_not_told_to_install_one() {
    let files =
        [("a/hsa/gfx942/k.co", &*code_for("gfx942")), ("a/aot/k.hsaco", &code_for("gfx950"))];
    let found = diagnosis(&installed(&files).path("tree"), "MI300X");
    assert_eq!(by_package(&found, &["name", "verdict"]), json!([["py-a", "partly"]]));
    let advice = found["advice"].to_string();
    assert!(advice.contains("only one file lacks") && !advice.contains("install"), "{advice}");
}

/// Runs each line in `folder`.
fn build(folder: &tempfile::TempDir, lines: &[String], program: fn(&str) -> Command) {
    fs::write(folder.path().join("f.c"), "void f(void) {}").unwrap();
    fs::write(folder.path().join("g.c"), "void f(void); void g(void) { f(); }").unwrap();
    for line in lines {
        let (name, arguments) = line.split_once(' ').unwrap();
        let status = program(name).args(arguments.split(' ')).current_dir(folder).status();
        assert!(status.unwrap().success(), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn rocms_libraries_are_named_and_so_are_two_versions_of_hip() {
    let linked_to = |name: &str| {
        let folder = tempfile::tempdir().unwrap();
        let lines = [
            format!("cc -shared -fPIC f.c -o f.so -Wl,-soname,{name}"),
            "cc -shared -fPIC g.c f.so -o g.so".to_owned(),
        ];
        build(&folder, &lines, |name| Command::new(name));
        fs::read(folder.path().join("g.so")).unwrap()
    };
    let [six, seven, blas, rocks] =
        ["libamdhip64.so.6", "libamdhip64.so.7", "librocblas.so.5", "librocksdb.so"].map(linked_to);
    let code = sample("v5.hsaco");
    let files = [
        ("a/a.so", &*six),
        ("a/k.co", &code),
        ("b/b.so", &seven),
        ("b/c.so", &blas),
        ("c/c.so", &rocks),
    ];
    let found = diagnosis(&installed(&files).path("tree"), "MI210");
    let expected = json!([
        ["py-a", "yes", ["libamdhip64.so.6"]],
        ["py-b", "no_gpu_code", ["libamdhip64.so.7", "librocblas.so.5"]]
    ]);
    assert_eq!(by_package(&found, &["name", "verdict", "libraries"]), expected);
    let advice = found["advice"][0].as_str().unwrap();
    assert!(advice.ends_with("HIP 6 is needed by py-a; HIP 7 is needed by py-b"), "{advice}");
}

#[test]
#[ignore = "needs LLVM"]
fn the_libraries_that_a_dll_imports_are_named() {
    let (folder, link) = (tempfile::tempdir().unwrap(), "lld-link /dll /noentry");
    let lines = [
        "clang --target=x86_64-pc-windows-msvc -c f.c g.c".to_owned(),
        format!("{link} f.o /export:f /out:amdhip64_6.dll"),
        format!("{link} f.o /export:f /out:amdhip64_7.dll"),
        format!("{link} g.o amdhip64_6.lib /out:a.dll"),
        format!(
            "{link} g.o amdhip64_7.lib /delayload:amdhip64_7.dll /alternatename:__delayLoadHelper2=g /out:b.dll"
        ),
    ];
    build(&folder, &lines, tool);
    let [a, b] = ["a.dll", "b.dll"].map(|name| fs::read(folder.path().join(name)).unwrap());
    let found = diagnosis(&installed(&[("a/a.pyd", &a), ("b/b.dll", &b)]).path("tree"), "gfx1100");
    let expected = json!([[["amdhip64_6.dll"]], [["amdhip64_7.dll"]]]);
    assert_eq!(by_package(&found, &["hip_runtime"]), expected);
    assert!(found["advice"][0].as_str().unwrap().contains("HIP 7 is needed by py-b"));
}
