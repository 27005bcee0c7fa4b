//! `inspect` and `select` agree with LLVM's tools on all that clang builds and on real libraries.

use std::path::Path;

use llvm_oracle::{rocrand, rocsparse};
use serde_json::{Value, json};

use crate::support::build::{Folder, HIP};
use crate::support::{llvm, records};

/// Compares every entry and every kernel, and returns how many kernels there are.
fn assert_listed(file: &Path, expected: &[llvm::Entry]) -> usize {
    let ours = |arguments: &[&str], keys: &[&str]| {
        let (status, mut records) = records(arguments, file);
        assert_eq!(status, 0, "{file:?}");
        records.sort_by_key(|it| (it["bundle"].as_u64(), it["target"].as_str().map(str::to_owned)));
        let rows = records.iter().map(|it| keys.iter().map(|&key| it[key].clone()).collect());
        rows.collect::<Vec<Value>>()
    };
    let entries = expected.iter().map(|entry| {
        let kernels = entry.version.map(|_| entry.kernels.len());
        json!([entry.bundle, entry.target, entry.content, entry.version, entry.size, kernels])
    });
    let keys = ["bundle", "target", "content", "version", "size", "kernels"];
    assert_eq!(ours(&["inspect"], &keys), entries.collect::<Vec<_>>(), "{file:?}");

    let kernels = expected.iter().flat_map(|entry| {
        entry.kernels.iter().map(|it| {
            let shared = if entry.target.starts_with("gfx908") { 0 } else { it.agprs };
            let vgprs = it.total_vgprs - shared;
            json!([
                entry.target,
                it.name,
                vgprs,
                it.agprs,
                it.sgprs,
                it.lds,
                it.scratch,
                it.wave_size
            ])
        })
    });
    let keys = ["target", "kernel", "vgprs", "agprs", "sgprs", "lds", "scratch", "wave_size"];
    let listed = ours(&["inspect", "--kernels"], &keys);
    assert_eq!(listed.len(), kernels.clone().count(), "{file:?}");
    listed.iter().zip(kernels).for_each(|(ours, llvm)| assert_eq!(*ours, llvm, "{file:?}"));
    listed.len()
}

#[test]
#[ignore = "needs LLVM"]
fn every_version_driver_and_compression_is_listed_as_llvm_lists_it() {
    let folder = Folder::new("matrix");
    let check = |name: &str| assert_listed(&folder.path(name), &llvm::entries(&folder, name));
    for version in 4..=6 {
        let last = if version == 6 { "gfx11-generic" } else { "gfx1100" };
        let targets = format!("--offload-arch=gfx90a:xnack+,gfx90a:xnack-,{last}");
        for driver in ["--no-offload-new-driver", "--offload-new-driver"] {
            for format in ["", "2", "3"] {
                let compress = if format.is_empty() { "" } else { "--offload-compress" };
                let hip = format!(
                    "COMPRESSED_BUNDLE_FORMAT_VERSION={} {HIP} -c {targets} {driver} {compress} \
                     -mcode-object-version={version} -fuse-cuid=hash",
                    format.max("2"),
                );
                folder.run(&format!("{hip} scale.hip reduce.hip"));
                folder.run("ld.lld -shared scale.o reduce.o -o both.so");
                assert_eq!((check("scale.o"), check("both.so")), (6, 12));
            }
        }
    }
    folder.run("ld.lld --unresolved-symbols=ignore-all -e 0 scale.o reduce.o -o program");
    folder.run("ld.lld -r scale.o reduce.o -o both.o");
    assert_eq!((check("program"), check("both.o")), (12, 12));
}

#[test]
#[ignore = "needs LLVM"]
fn device_code_linked_from_several_objects_is_listed_as_llvm_lists_it() {
    let folder = Folder::new("linked");
    let check = |name: &str| assert_listed(&folder.path(name), &llvm::entries(&folder, name));
    for driver in ["--no-offload-new-driver", "--offload-new-driver"] {
        let flags = format!("-fgpu-rdc --offload-arch=gfx906,gfx12-generic {driver}");
        folder.run(&format!("{HIP} -c {flags} -fuse-cuid=hash scale.hip reduce.hip"));
        let link = "clang --hip-link -nogpulib -nostdlib -no-hip-rt -shared";
        folder.run(&format!("{link} {flags} scale.o reduce.o -o both.so"));
        assert_eq!(check("both.so"), 8);
    }
    // Linking code objects keeps a metadata note from each.
    folder.write("one.ll", "define amdgpu_kernel void @one() { ret void }");
    for version in 2..=6 {
        let target = "-mcpu=gfx906 -mattr=-xnack,-sramecc";
        folder.compile_kernels(version, target, "three.o");
        folder.run(&format!("{} {target} one.ll -o one.o", crate::support::build::llc(version)));
        folder.run("ld.lld -shared three.o one.o -o four.hsaco");
        assert_eq!(check("four.hsaco"), 4);
    }
}

/// LLVM 22's tools pass over a plain bundle that lies between compressed ones, so the parts are
/// the reference here.
#[test]
#[ignore = "needs LLVM"]
fn a_library_of_plain_and_compressed_objects_holds_what_they_do() {
    let folder = Folder::new("mixed");
    let mut expected = Vec::new();
    for (bundle, flag) in ["--offload-compress", "", "--offload-compress"].iter().enumerate() {
        folder.run(&format!("{HIP} -c --offload-arch=gfx942 {flag} scale.hip -o {bundle}.o"));
        let entries = llvm::entries(&folder, &format!("{bundle}.o"));
        expected.extend(entries.into_iter().map(|entry| llvm::Entry { bundle, ..entry }));
    }
    folder.run("ld.lld -shared --allow-multiple-definition 0.o 1.o 2.o -o all.so");
    assert_eq!(assert_listed(&folder.path("all.so"), &expected), 6);
}

#[cfg(unix)]
#[test]
#[ignore = "needs LLVM"]
fn debians_libraries_are_listed_as_llvm_lists_them() {
    for library in [rocrand(), rocsparse()] {
        let folder = Folder::new("debian");
        std::os::unix::fs::symlink(&library, folder.path("lib")).unwrap();
        let expected = llvm::entries(&folder, "lib");
        let (bundles, kernels) =
            (expected.last().unwrap().bundle + 1, assert_listed(&library, &expected));
        println!("{library:?}: {bundles} bundles, {} entries, {kernels} kernels", expected.len());
        assert!(kernels > 0);

        let (status, chosen) = records(&["select", "gfx90a:sramecc+:xnack+"], &library);
        assert_eq!((status, chosen.len()), (0, bundles));
        assert!(chosen.iter().all(|bundle| bundle["selected"] == "gfx90a:xnack+"));
    }
}
