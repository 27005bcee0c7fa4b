//! Times a program, and keeps the table of figures and targets.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use llvm_oracle::{run, scratch, tool};

/// Our program with `arguments`, and then `file`.
pub fn ours(arguments: &[&str], file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_amdgpu-target"));
    command.args(arguments).arg(file);
    command
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub mebibytes: f64,
}

impl Cost {
    /// The peak resident memory of a first run, which also warms the page cache, and the best
    /// wall time of `runs` more. Output is thrown away.
    pub fn of(command: &mut Command, runs: usize) -> Cost {
        let figure = scratch("files").join("peak");
        let mut timed = Command::new("time");
        timed.args(["-f", "%M", "-o"]).arg(&figure);
        seconds(timed.arg(command.get_program()).args(command.get_args()));
        let kibibytes: f64 = fs::read_to_string(figure).unwrap().trim().parse().unwrap();
        let seconds = (0..runs).map(|_| seconds(command)).fold(f64::INFINITY, f64::min);
        Cost { seconds, mebibytes: kibibytes / 1024.0 }
    }
}

fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let status = command.stdout(Stdio::null()).status();
    assert!(matches!(status, Ok(status) if status.success()), "{command:?}: {status:?}");
    start.elapsed().as_secs_f64()
}

/// The code objects of a library, as files that last as long as this does.
pub struct Extracted {
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
}

impl Extracted {
    pub fn from(library: &Path) -> Extracted {
        let folder = scratch("files/extracted");
        fs::copy(library, folder.join("lib")).expect("a copy of the library");
        let output =
            run(tool("llvm-objdump").args(["--offloading", "lib"]).current_dir(&folder), b"");
        assert!(output.status.success(), "{output:?}");
        let files = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().path());
        let mut files: Vec<_> =
            files.filter(|file| file.to_string_lossy().contains("--gfx")).collect();
        files.sort();
        Extracted { folder, files }
    }
}

impl Drop for Extracted {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).expect("the extracted files");
    }
}

pub struct Report {
    targets: Vec<(String, bool)>,
}

impl Report {
    pub fn start() -> Report {
        println!("| Command | Wall time (ms) | Peak memory (MiB) |\n|---|---:|---:|");
        Report { targets: Vec::new() }
    }

    /// Measures `command` as [`Cost::of`] does, and prints its row.
    pub fn measure(&mut self, title: &str, command: &mut Command, runs: usize) -> Cost {
        let cost = Cost::of(command, runs);
        println!("| {title} | {:.1} | {:.1} |", cost.seconds * 1000.0, cost.mebibytes);
        cost
    }

    pub fn at_least(&mut self, what: &str, figure: f64, least: f64) {
        self.targets.push((format!("{what}: {figure:.1} (at least {least})"), figure >= least));
    }

    pub fn at_most(&mut self, what: &str, figure: f64, most: f64) {
        self.targets.push((format!("{what}: {figure:.1} (at most {most})"), figure <= most));
    }

    pub fn finish(self) -> ExitCode {
        println!();
        for (line, is_met) in &self.targets {
            println!("- {line}{}", if *is_met { "" } else { " MISSED" });
        }
        u8::from(self.targets.iter().any(|(_, is_met)| !is_met)).into()
    }
}
