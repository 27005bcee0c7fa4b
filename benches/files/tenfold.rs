//! CPU time and peak memory of each subcommand, on its usual input and on ten times that.

use std::fs;
use std::path::Path;
use std::process::Command;

use llvm_oracle::{Rng, rocrand, rocsparse, scratch, tool};

use crate::Job;
use crate::measure::{Cost, Report, ours};

pub const JOBS: &[Job] = &[("tenfold", tenfold)];

/// Ten lines as a compiler writes them, two of them waits.
const ASSEMBLY: &str = "\
.LBB0_1:                                ; =>This Inner Loop Header: Depth=1
\ts_load_dwordx2 s[0:1], s[4:5], 0x0
\tv_lshlrev_b32_e32 v0, 2, v0
\ts_waitcnt lgkmcnt(0)
\tglobal_load_dword v1, v0, s[0:1]
\t.loc 1 7 3
\ts_waitcnt vmcnt(0)
\tv_add_f32_e32 v1, v1, v1
\tglobal_store_dword v0, v1, s[0:1]
\ts_cbranch_scc1 .LBB0_1
";
const TARGETS: &str = "gfx900\ngfx906:xnack-\ngfx90a:xnack+\ngfx1030\nGFX1100 # RDNA3\n";
const SYMBOLS: [&str; 4] = ["_Z3sinf", "_Z6sincosDv4_fPU3AS5S_", "_Z10native_expf", "_Z3powdd"];
const LINES: [&str; 4] =
    ["s_waitcnt vmcnt(0)", "v_add_f32 v1, v1, v1", "ds_read_b32 v1, v0 offset:16", "s_endpgm"];

/// A loop of five instructions, which lacks a wait.
const LOOP: &str = "\
1:  ds_read_b32 v1, v0
    v_add_f32 v2, v2, v1
    s_add_u32 s4, s4, 1
    s_cmp_lt_u32 s4, 100
    s_cbranch_scc1 1b
";

const LIBRARY_READERS: [&str; 7] = [
    "select gfx90a:sramecc+:xnack-",
    "inspect",
    "inspect --kernels",
    "inspect --kernels --json",
    "scan",
    "scan --json",
    "scan --instructions",
];

fn tenfold(report: &mut Report) {
    println!("\n| Command | Usual input | Usual | Ten times | rocSPARSE |\n|---|---|--:|--:|--:|");
    let file = scratch("files").join("tenfold");
    let on = |line: &str, file: &Path| ours(&line.split(' ').collect::<Vec<_>>(), file);
    let on_bytes = |line: &str, bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        on(line, &file)
    };

    let line = "encode gfx90a --file";
    let assembly = |times: usize| on_bytes(line, ASSEMBLY.repeat(10_000 * times).as_bytes());
    row(report, line, "100,000 lines", assembly, None);
    let line = "check --file";
    let targets = |times: usize| on_bytes(line, TARGETS.repeat(200 * times).as_bytes());
    row(report, line, "1,000 lines", targets, None);
    for (line, usual, arguments) in
        [("builtin", "1,000 symbols", SYMBOLS), ("encode gfx90a", "1,000 instructions", LINES)]
    {
        let command = |times: usize| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_amdgpu-target"));
            command.args(line.split(' ')).args(arguments.repeat(250 * times));
            command
        };
        row(report, line, usual, command, None);
    }
    sources(report);

    let earlier = file.with_extension("old");
    let kernels = |times: usize| {
        write_random_kernel(&earlier, 1, 12_000 * times);
        write_random_kernel(&file, 2, 12_000 * times);
        let mut command = on("diff --instructions", &earlier);
        command.arg(&file);
        command
    };
    row(report, "diff --instructions", "12,000 random instructions", kernels, None);
    fs::remove_file(&earlier).unwrap();

    let library = fs::read(rocrand()).unwrap();
    let member =
        [format!("{:<48}{:<10}`\n", "rocrand/", library.len()).into_bytes(), library].concat();
    for line in LIBRARY_READERS {
        let archive = |times| on_bytes(line, &[b"!<arch>\n", &member.repeat(times)[..]].concat());
        row(report, line, "rocRAND", archive, Some(on(line, &rocsparse())));
    }
    fs::remove_file(&file).unwrap();
}

/// The commands that read or write source.
fn sources(report: &mut Report) {
    let folder = scratch("files/sources");
    let on = |line: &str, name: &str| {
        let [known, out] = ["known", "out"].map(|it| folder.join(it).display().to_string());
        let word = |it| match it {
            "KNOWN" => &*known,
            "OUT" => &*out,
            _ => it,
        };
        ours(&Vec::from_iter(line.split(' ').map(word)), &folder.join(name))
    };
    let run = |mut command: Command| assert!(command.output().unwrap().status.success());

    let many = ("200 kernels of 20 loops", (|times| source(200 * times, 20)) as fn(_) -> _);
    let one = ("One kernel of 4,000 loops", (|times| source(1, 4000 * times)) as fn(_) -> _);
    for (title, line, name, inputs) in [
        ("assemble", "assemble -o /dev/null", "k.s", &[many, one][..]),
        ("fix k.s", "fix -o /dev/null", "k.s", &[many, one]),
        ("fix k.hsaco", "fix -o /dev/null", "out", &[many, one]),
        ("disassemble --source", "disassemble --source", "out", &[many, one]),
        ("verify --baseline", "verify --baseline KNOWN", "out", &[many, one]),
        // In the archives of copies below, `scan` follows only the first copy.
        ("scan", "scan", "out", &[one]),
        ("inspect --arguments", "inspect --arguments", "out", &[many]),
    ] {
        for (usual, source) in inputs {
            let command = |times| {
                fs::write(folder.join("k.s"), source(times)).unwrap();
                run(on("assemble -o OUT", "k.s"));
                run(on("verify --write-baseline KNOWN", "out"));
                on(line, name)
            };
            row(report, title, usual, command, None);
        }
    }

    fs::create_dir_all(folder.join("all")).unwrap();
    let command = |times| {
        let text = source(1, 20).replace("v_add", "s_waitcnt lgkmcnt(0)\nv_add");
        (0..200 * times)
            .for_each(|it| fs::write(folder.join(format!("all/{it}.s")), &text).unwrap());
        on("verify", "all")
    };
    row(report, "verify", "A folder of 200 source files", command, None);
    fs::remove_dir_all(folder).unwrap();
}

/// So many kernels, each with so many loops and one argument.
fn source(kernels: usize, loops: usize) -> String {
    let (mut code, mut metadata) = (String::new(), String::new());
    for number in 0..kernels {
        code += &format!(
            ".text\n.p2align 8\n.globl k{number}\nk{number}: s_mov_b32 s4, 0\n{}s_endpgm
            .rodata\n.p2align 6\n.amdhsa_kernel k{number}
            .amdhsa_next_free_vgpr 3\n.amdhsa_next_free_sgpr 5\n.end_amdhsa_kernel\n",
            LOOP.repeat(loops)
        );
        metadata += &format!(
            "- {{.name: k{number}, .symbol: k{number}.kd, .kernarg_segment_size: 4, \
            .kernarg_segment_align: 4, .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, \
            .wavefront_size: 64, .sgpr_count: 5, .vgpr_count: 3, .max_flat_workgroup_size: 64, \
            .args: [{{.offset: 0, .size: 4, .value_kind: by_value}}]}}\n"
        );
    }
    format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\n{code}.amdgpu_metadata\n\
        amdhsa.version: [1, 2]\namdhsa.kernels:\n{metadata}.end_amdgpu_metadata\n"
    )
}

/// Few kinds of instruction in any order are the hardest to match.
fn write_random_kernel(path: &Path, seed: u64, instructions: usize) {
    let mut rng = Rng::with_seed(seed);
    let body = String::from_iter((0..instructions).map(|_| format!("s_nop {}\n", rng.u8(..16))));
    let descriptor = ".rodata\n.globl k.kd\n.type k.kd,@object\nk.kd: .zero 64";
    let source = format!(".globl k\n.type k,@function\nk:\n{body}s_endpgm\n{descriptor}");
    let mut command = tool("llvm-mc");
    command.args(["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-filetype=obj", "-o"]).arg(path);
    assert!(llvm_oracle::run(&mut command, source.as_bytes()).status.success());
}

/// `command` makes an input that is so many times the `usual` one.
fn row(
    report: &mut Report,
    title: &str,
    usual: &str,
    command: impl Fn(usize) -> Command,
    largest: Option<Command>,
) {
    let [once, tenfold] = [1, 10].map(|times| Cost::cpu(&mut command(times)));
    let largest = largest.map(|mut command| Cost::cpu(&mut command));
    let cell = |cost: Cost| format!("{:.1} ms, {:.0} MiB", cost.seconds * 1000.0, cost.mebibytes);
    let cells = [Some(once), Some(tenfold), largest].map(|it| it.map(cell).unwrap_or_default());
    println!("| `{title}` | {usual} | {} |", cells.join(" | "));
    let growth = f64::max(tenfold.seconds / once.seconds, tenfold.mebibytes / once.mebibytes);
    report.at_most(
        &format!("`{title}` on ten times its input ({usual}), times the cost"),
        growth,
        15.0,
    );
}
