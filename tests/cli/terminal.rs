//! The program in real shells, and on a pseudo-terminal.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use crate::machine::{MI210, Mock};
use crate::{Run, program, run, sample, subcommands};

/// Runs `command` in `folder`, with the program on the path and nothing said about colour.
fn run_in(folder: &Path, command: &mut Command) -> Run {
    let own = Path::new(program().get_program()).parent().unwrap().to_owned();
    let others = env::var_os("PATH").unwrap();
    let path = env::join_paths([own].into_iter().chain(env::split_paths(&others))).unwrap();
    command.env_clear().env("PATH", path).env("HOME", folder).env("TERM", "xterm");
    llvm_oracle::run(command.current_dir(folder), b"").into()
}

/// The files that the examples of the subcommand `name` speak of.
fn folder_for(name: &str) -> TempDir {
    let (folder, library) = (tempfile::tempdir().unwrap(), sample("library.so"));
    let write = |path: &str, bytes: &[u8]| {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    let libraries =
        "librocsparse.so librocrand.so kernels.hsaco old.whl new.whl build/a.so .venv/a.so";
    libraries.split(' ').for_each(|path| write(path, &library));
    write("kernel.hsaco", &sample("v5.hsaco"));
    let source = include_str!("../../examples/scale.s");
    write("kernel.s", if name == "encode" { b"s_wait_loadcnt 0\n" } else { source.as_bytes() });
    write("conv.s", b".include \"conv.inc\"\n");
    let conv = source.replace("gfx942", "gfx90a").replace("ITEMS = 4", "ITEMS = TILE / 4");
    write("include/conv.inc", conv.as_bytes());
    folder
}

#[test]
#[ignore = "needs bash"]
fn each_subcommands_help_has_examples_that_run() {
    let machine = Mock::new(&[MI210]);
    for name in subcommands() {
        let (help, folder) = (run(&[&name, "--help"]).stdout, folder_for(&name));
        let examples: Vec<_> =
            help.split_once("\nExample").expect(&name).1.lines().skip(1).collect();
        assert!(!examples.is_empty(), "{help}");
        for example in examples {
            assert!(example.contains(&format!("amdgpu-target {name}")), "{example}");
            let mut script = format!(
                "rocm_agent_enumerator() {{ echo gfx000; echo gfx90a; }}\nrocminfo() {{ echo Name: gfx90a; }}\n{example}"
            );
            if name == "doctor" && !example.contains("--device") {
                script += &format!(" --sysfs '{}'", machine.sysfs().display());
            }
            let ran = run_in(folder.path(), Command::new("bash").args(["-c", &script]));
            assert_eq!((ran.status, &*ran.stderr), (0, ""), "{example}");
        }
    }
}

/// Each script prints what its shell offers after `amdgpu-target occupancy --c`.
const COMPLETIONS: [(&str, &str); 3] = [
    (
        "bash",
        r#"source <(amdgpu-target completions bash)
        function=$(complete -p amdgpu-target | sed 's/.*-F \([^ ]*\).*/\1/')
        COMP_WORDS=(amdgpu-target occupancy --c) COMP_CWORD=2
        $function amdgpu-target --c occupancy
        echo "${COMPREPLY[@]}""#,
    ),
    (
        "zsh",
        r#"zmodload zsh/zpty
        zpty shell zsh -f
        zpty -w shell 'autoload compinit; compinit -uD; source <(amdgpu-target completions zsh)'
        zpty -w shell 'amdgpu-target() { print -r -- $2 > offered; exit }'
        zpty -w shell $'amdgpu-target occupancy --c\t'
        zpty -r shell > /dev/null
        cat offered"#,
    ),
    ("fish", "amdgpu-target completions fish | source; complete -C 'amdgpu-target occupancy --c'"),
];

#[test]
#[ignore = "needs bash, zsh and fish"]
fn completions_load_and_complete_a_flag() {
    let folder = tempfile::tempdir().unwrap();
    for (shell, script) in COMPLETIONS {
        let ran = run_in(folder.path(), Command::new("timeout").args(["60", shell, "-c", script]));
        let offered = ran.stdout.split_whitespace().next();
        assert_eq!((offered, &*ran.stderr), (Some("--cu-mode"), ""), "{shell}");
    }
}

/// What `line` shows on a terminal.
fn shown(folder: &Path, line: &str) -> String {
    let line = format!("stty cols 80 rows 24; {line}");
    run_in(folder, Command::new("script").args(["-qc", &line, "/dev/null"])).stdout
}

/// Whether `text` has a control sequence that sets colour or weight.
fn is_styled(text: &str) -> bool {
    let is_parameter = |character: char| character.is_ascii_digit() || character == ';';
    text.split("\x1b[").skip(1).any(|rest| rest.trim_start_matches(is_parameter).starts_with('m'))
}

#[test]
#[ignore = "needs script"]
fn no_color_takes_the_colour_from_listings_help_and_errors() {
    let folder = tempfile::tempdir().unwrap();
    let listing = "amdgpu-target disassemble --target gfx90a --bytes 7fc08cbf";
    assert!(is_styled(&shown(folder.path(), listing)));
    assert!(!is_styled(&shown(folder.path(), &format!("NO_COLOR=1 {listing}"))));
    for line in ["amdgpu-target --help", "amdgpu-target scan -h", "amdgpu-target occupancy gfx1"] {
        assert!(is_styled(&shown(folder.path(), line)), "{line}");
        let plain = shown(folder.path(), &format!("NO_COLOR=1 {line}"));
        assert!(plain.contains("--help") && !plain.contains('\x1b'), "{plain:?}");
    }
    let refused = shown(folder.path(), "NO_COLOR=1 amdgpu-target check native");
    assert!(refused.starts_with("error: ") && !refused.contains('\x1b'), "{refused:?}");
}

#[test]
#[ignore = "needs script"]
fn long_work_shows_progress_without_colour_and_only_on_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("many"), sample("plain.hipfb").repeat(500)).unwrap();
    // A slow reader makes the work long.
    let (line, reader) = ("amdgpu-target inspect --json many", "(read line; sleep 1; wc -l)");
    let bar = shown(folder.path(), &format!("NO_COLOR=1 {line} | {reader}"));
    assert!(bar.contains(" of 12.27 MiB") && !is_styled(&bar), "{bar:?}");
    assert_eq!(shown(folder.path(), &format!("{line} 2>&1 | {reader}")).trim(), "1499");
}

#[test]
#[ignore = "needs script"]
fn tables_of_kernels_fit_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("few"), sample("library.so")).unwrap();
    fs::write(folder.path().join("many"), sample("plain.hipfb").repeat(20)).unwrap();
    for line in ["scan few", "scan many", "inspect --kernels few", "inspect --kernels many"] {
        let text = shown(folder.path(), &format!("amdgpu-target {line}"));
        assert!(text.contains(" blas::scale<") && text.contains("...\r\n"), "{text}");
        assert!(text.lines().all(|row| row.chars().count() <= 80), "{text}");
    }
}

#[test]
#[ignore = "needs script"]
fn the_table_of_changes_fits_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    for (name, file) in [("few", "library.so"), ("4", "matmul-4.hsaco"), ("16", "matmul-16.hsaco")]
    {
        fs::write(folder.path().join(name), sample(file)).unwrap();
    }
    fs::write(folder.path().join("many"), sample("plain.hipfb").repeat(20)).unwrap();
    // The first has long names, and the second more columns than fit.
    for (builds, name) in [("few many", " blas::scale<"), ("4 16", " matmul")] {
        let text = shown(folder.path(), &format!("amdgpu-target diff {builds} 2> /dev/null"));
        assert!(text.contains(name) && text.contains(" WAVES "), "{text}");
        assert!(text.lines().all(|row| row.chars().count() <= 80), "{text}");
    }
}
