//! `select` and `inspect`.

use std::fs;
use std::process::Command;

use llvm_oracle::{rocrand, rocsparse, run, tool};

use crate::Job;
use crate::measure::{Extracted, Report, ours};

pub const JOBS: &[Job] = &[("select", select), ("kernels", kernels), ("compressed", compressed)];

const SELECT: &[&str] = &["select", "gfx90a:sramecc+:xnack-"];

fn select(report: &mut Report) {
    let library = rocsparse();
    let title = "`llvm-readobj --offloading`, rocSPARSE";
    let llvm = report.measure(title, tool("llvm-readobj").arg("--offloading").arg(&library), 5);
    let select = report.measure("`select`, rocSPARSE", &mut ours(SELECT, &library), 20);
    report.measure("`inspect`, rocSPARSE", &mut ours(&["inspect"], &library), 20);
    report.at_least("`select`, times faster than LLVM", llvm.seconds / select.seconds, 10.0);
    report.at_most("`select`, MiB resident", select.mebibytes, 64.0);
}

fn kernels(report: &mut Report) {
    let library = rocsparse();
    let extracted = Extracted::from(&library);
    let title = "`llvm-readelf --notes`, rocSPARSE's code objects";
    let llvm = report.measure(title, tool("llvm-readelf").arg("--notes").args(&extracted.files), 1);
    for line in ["inspect --kernels", "inspect --kernels --json"] {
        let mut command = ours(&line.split(' ').collect::<Vec<_>>(), &library);
        let cost = report.measure(&format!("`{line}`, rocSPARSE"), &mut command, 5);
        report.at_least(
            &format!("`{line}`, times faster than LLVM"),
            llvm.seconds / cost.seconds,
            20.0,
        );
    }
    let mut every_row = ours(&["inspect", "--kernels", "--all"], &library);
    report.measure("`inspect --kernels --all`, rocSPARSE", &mut every_row, 5);
}

fn compressed(report: &mut Report) {
    let extracted = Extracted::from(&rocrand());
    let file = extracted.folder.join("compressed.hipfb");
    let mut bundler = tool("clang-offload-bundler");
    bundler.args(["--type=bc", "--compress", "--output"]).arg(&file);
    for object in &extracted.files {
        let name = object.to_string_lossy();
        let (_, target) = name.rsplit_once("--").expect("a target");
        bundler
            .arg(format!("--targets=hipv4-amdgcn-amd-amdhsa--{target}"))
            .arg("--input")
            .arg(object);
    }
    let output = run(&mut bundler, b"");
    assert!(output.status.success(), "{output:?}");

    let bundle = fs::read(&file).unwrap();
    let [few, many] = [4, 40].map(|count| {
        fs::write(&file, bundle.repeat(count)).unwrap();
        let title = format!("`inspect`, {count} copies of rocRAND's 12 MB bundle under zstd");
        report.measure(&title, &mut ours(&["inspect"], &file), 3)
    });
    let what = "10 times the compressed bundles, times the memory";
    report.at_most(what, many.mebibytes / few.mebibytes, 1.5);

    // The stream follows a header of 32 bytes.
    fs::write(&file, bundle[32..].repeat(40)).unwrap();
    let mut zstd = Command::new("zstd");
    let peer = report.measure(
        "`zstd -d`, the same 40 streams",
        zstd.args(["-dc", "--long=31"]).arg(&file),
        3,
    );
    report.at_most("decompressing, times slower than `zstd -d`", many.seconds / peer.seconds, 1.5);
}
