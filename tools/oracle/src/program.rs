//! Finds LLVM's tools, and builds and runs our C++ programs that link its libraries.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::{Mutex, OnceLock};
use std::{env, fs, process, thread};

use crate::repository;

/// The major version of the LLVM that is asked.
pub const LLVM_VERSION: &str = include_str!("../../llvm-version").trim_ascii();

/// The source of `AMDGPUUsage`, LLVM's manual of the target.
pub fn manual() -> String {
    let package = format!("llvm-{LLVM_VERSION}-doc");
    fs::read_to_string(format!("/usr/share/doc/{package}/html/_sources/AMDGPUUsage.rst.txt"))
        .unwrap_or_else(|error| panic!("the package {package}: {error}"))
}

fn llvm_config(arguments: &[&str]) -> Vec<String> {
    let output = run(Command::new(format!("llvm-config-{LLVM_VERSION}")).args(arguments), b"");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).split_whitespace().map(str::to_owned).collect()
}

fn tool_folder() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| llvm_config(&["--bindir"]).concat().into())
}

/// One of LLVM's programs, such as `llvm-mc` or `clang`, with its siblings first on `PATH`.
pub fn tool(name: &str) -> Command {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let folders = [tool_folder().to_owned()].into_iter().chain(env::split_paths(&inherited));
    let mut command = Command::new(tool_folder().join(name));
    command.env("PATH", env::join_paths(folders).expect("PATH"));
    command
}

/// Runs `command` with `input` on its standard input. A missing program fails the test.
pub fn run(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap_or_else(|error| panic!("cannot start {:?}: {error}", command.get_program()));
    let mut stdin = child.stdin.take().expect("a pipe");
    thread::scope(|scope| {
        // A child that stops reading early shows that in its status and output.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().expect("the child's output")
    })
}

/// A folder under `target/` for files that tests and benchmarks make.
pub fn scratch(name: &str) -> PathBuf {
    let folder = repository().join("target/llvm-oracle").join(name);
    fs::create_dir_all(&folder).expect("a scratch folder");
    folder
}

/// Compiles the C++ file at `source` (from the root) against LLVM's static libraries.
///
/// The program is kept until the file, LLVM's version, or a header beside the file, in
/// `tools/oracle/cpp` or in a folder of that changes.
pub fn build(source: &str) -> PathBuf {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _guard = ONE_AT_A_TIME.lock().unwrap_or_else(|poisoned| poisoned.into_inner());

    let source = repository().join(source);
    let shared = repository().join("tools/oracle/cpp");
    let entries = |folder: &Path| {
        fs::read_dir(folder).expect("a folder").map(|entry| entry.expect("an entry").path())
    };
    let folders = entries(&shared).filter(|path| path.is_dir());
    let mut inputs: Vec<PathBuf> = folders
        .chain([source.parent().expect("a folder").to_owned(), shared.clone()])
        .flat_map(|folder| entries(&folder))
        .filter(|path| path.extension().is_some_and(|extension| extension == "h"))
        .collect();
    inputs.sort();
    inputs.push(source.clone());
    let mut hasher = DefaultHasher::new();
    llvm_config(&["--version"]).hash(&mut hasher);
    for input in &inputs {
        fs::read(input).unwrap_or_else(|error| panic!("{input:?}: {error}")).hash(&mut hasher);
    }
    let stem = source.file_stem().expect("a name").display();
    let program = scratch("programs").join(format!("{stem}-{:016x}", hasher.finish()));
    if program.exists() {
        return program;
    }

    let partial = program.with_extension(process::id().to_string());
    let mut compiler = Command::new("g++");
    compiler
        // Some of the libraries have debug information that valgrind cannot read.
        .args(["-O2", "-fuse-ld=lld", "-Wl,--gc-sections,--strip-debug", "-B"])
        .arg(tool_folder())
        .args(llvm_config(&["--cxxflags", "--ldflags"]))
        .arg("-I")
        .args([&shared, &source])
        .arg("-lclangBasic")
        .args(llvm_config(&["--link-static", "--libs", "amdgpu", "mcdisassembler", "asmparser"]))
        .args(["-lz", "-lzstd", "-o"])
        .arg(&partial);
    let output = run(&mut compiler, b"");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::rename(&partial, &program).expect("the built program");
    program
}

/// LLVM's answer to each one-line question, from `tools/oracle/cpp/<subject>.cpp`.
pub fn ask(subject: &str, questions: &[String]) -> Vec<String> {
    let program = build(&format!("tools/oracle/cpp/{subject}.cpp"));
    let input: String = questions.iter().flat_map(|question| [question, "\n"]).collect();
    let output = run(&mut Command::new(program), input.as_bytes());
    let answers: Vec<String> =
        String::from_utf8_lossy(&output.stdout).lines().map(str::to_owned).collect();
    assert!(
        output.status.success() && answers.len() == questions.len(),
        "the oracle stopped at {:?} ({}): {}",
        questions.get(answers.len()),
        output.status,
        String::from_utf8_lossy(&output.stderr),
    );
    answers
}
