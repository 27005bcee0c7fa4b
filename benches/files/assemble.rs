//! `assemble` beside `llvm-mc` with `ld.lld`, and how its cost grows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use llvm_oracle::{corpus, run, scratch, tool};

use crate::Job;
use crate::counted::count;
use crate::measure::{Cost, Report, ours};

pub const JOBS: &[Job] = &[("counted_assemble", counted), ("assemble_growth", growth)];

/// A loop of a matrix product as people write one. `STEPS` turns of it give 25 instructions each.
const MACROS: &str = "\
v_a = 8
v_b = 16
v_c = 32
s_base = 4
.macro load to, from, step, width=4
    .if \\width == 4
        global_load_dwordx4 v[\\to:\\to+3], v[\\from], s[s_base:s_base+1] offset:(\\step % 64) * 16
    .else
        ds_read_b64 v[\\to:\\to+1], v[\\from] offset:(\\step % 512) * 8 ; from the tile
    .endif
.endm
.macro row c, a, b
    column = 0
    .rept 4
        v_fmac_f32 v[\\c + column], v[\\a], v[\\b + column]
        column = column + 1
    .endr
.endm
.macro turn step
.Lturn\\@:
    load v_a, 0, \\step
    .irp half, 0, 2
        load v_b+\\half, 1, \\step, width=2
    .endr
    s_waitcnt vmcnt(0) lgkmcnt(0)
    .irp index, 0, 1, 2, 3
        row v_c+4*\\index, v_a+\\index, v_b
    .endr
    s_add_u32 s[s_base], s[s_base], 16 * (\\step + 1)
    s_addc_u32 s[s_base+1], s[s_base+1], 0
    s_sub_u32 s0, s0, 1
    s_cmp_lg_u32 s0, 0
    s_cbranch_scc1 .Lturn\\@
.endm
step = 0
.rept STEPS
    turn step
    step = step + 1
.endr
";

fn saved(name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch("files").join(name);
    fs::write(&path, text).expect("a scratch file");
    path
}

fn assemble(source: &Path) -> Command {
    let mut command = ours(&["assemble", "--target", "gfx1030"], source);
    command.arg("-o").arg(source.with_extension("hsaco"));
    command
}

fn with_steps(steps: usize) -> String {
    MACROS.replace("STEPS", &steps.to_string())
}

fn counted(report: &mut Report) {
    let object = corpus::rocrand_code_object("gfx1030");
    let listing = run(&mut ours(&["disassemble", "--plain"], &object), b"").stdout;
    for (what, source, least) in [
        ("rocRAND's listing", saved("listing.s", listing), 20.0),
        ("macros", saved("macros.s", with_steps(2000)), 10.0),
    ] {
        let [object, linked] = ["o", "so"].map(|end| source.with_extension(end));
        let mut assembler = tool("llvm-mc");
        assembler.args(["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx1030", "-filetype=obj", "-o"]);
        let mc = count("llvm-mc", assembler.arg(&object).arg(&source));
        let lld = count("lld", tool("ld.lld").args(["-shared", "-o"]).args([&linked, &object]));
        let own = count(
            &format!("assemble {}", source.file_stem().unwrap().display()),
            &assemble(&source),
        );
        let code = [linked, source.with_extension("hsaco")].map(|it| corpus::section(&it, ".text"));
        assert!(code[0] == code[1] && !code[0].is_empty(), "{what}: the code differs");

        let [mc, lld, own] = [mc, lld, own].map(|it| it / 1e6);
        println!("{what}, in millions: `llvm-mc` {mc:.0}, `ld.lld` {lld:.0}, `assemble` {own:.1}");
        report.at_least(
            &format!("`assemble` on {what}, times cheaper than LLVM"),
            (mc + lld) / own,
            least,
        );
    }
}

fn growth(report: &mut Report) {
    let written = |lines: usize| {
        String::from_iter((0..lines / 5).map(|n| {
            format!("l{n}:\nv{n}_ = {n} % 200\nv_mov_b32 v[v{n}_], {n}\ns_branch l{}\n.long l{n} - l0\n", n + 1)
        })) + &format!("l{}:", lines / 5)
    };
    let inputs: [(&str, &dyn Fn(usize) -> String); 2] = [
        ("lines with labels and symbols", &written),
        ("instructions from macros", &|it| with_steps(it / 25)),
    ];
    for (what, text) in inputs {
        let [tenth, whole] = [100_000, 1_000_000]
            .map(|lines| Cost::cpu(&mut assemble(&saved("growth.s", text(lines)))));
        println!("A million {what}: {:.0} ms, {:.0} MiB", whole.seconds * 1000.0, whole.mebibytes);
        let growth = f64::max(whole.seconds / tenth.seconds, whole.mebibytes / tenth.mebibytes);
        report.at_most(
            &format!("`assemble` on a million {what}, times a tenth's cost"),
            growth,
            15.0,
        );
    }
}
