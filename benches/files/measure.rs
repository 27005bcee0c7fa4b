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
    /// The peak memory of a first run, and the best wall time of `runs` more.
    fn wall(command: &mut Command, runs: usize) -> Cost {
        let mebibytes = peak_mebibytes(command);
        let seconds = (0..runs).map(|_| seconds(command)).fold(f64::INFINITY, f64::min);
        Cost { seconds, mebibytes }
    }

    /// The peak memory of a first run, and the mean CPU time of as many more as fill a second.
    pub fn cpu(command: &mut Command) -> Cost {
        let mebibytes = peak_mebibytes(command);
        let (start, mut runs) = (childrens_cpu_seconds(), 0.0);
        while childrens_cpu_seconds() - start < 1.0 {
            seconds(command);
            runs += 1.0;
        }
        Cost { seconds: (childrens_cpu_seconds() - start) / runs, mebibytes }
    }
}

/// Resident memory. The run also warms the page cache.
fn peak_mebibytes(command: &Command) -> f64 {
    let figure = scratch("files").join("peak");
    let mut timed = Command::new("time");
    timed.args(["-f", "%M", "-o"]).arg(&figure);
    seconds(timed.arg(command.get_program()).args(command.get_args()));
    fs::read_to_string(figure).unwrap().trim().parse::<f64>().unwrap() / 1024.0
}

/// `cutime` and `cstime` of proc_pid_stat(5), which are in hundredths of a second.
fn childrens_cpu_seconds() -> f64 {
    let status = fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = status.rsplit_once(") ").unwrap().1.split(' ');
    after_name.skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}

/// The wall time of one run, whose output is thrown away.
pub fn seconds(command: &mut Command) -> f64 {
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

#[derive(Default)]
pub struct Report {
    has_heading: bool,
    targets: Vec<(String, bool)>,
}

impl Report {
    /// Measures `command` as [`Cost::wall`] does, and prints its row.
    pub fn measure(&mut self, title: &str, command: &mut Command, runs: usize) -> Cost {
        if !std::mem::replace(&mut self.has_heading, true) {
            println!("| Command | Wall time (ms) | Peak memory (MiB) |\n|---|---:|---:|");
        }
        let cost = Cost::wall(command, runs);
        println!("| {title} | {:.1} | {:.1} |", cost.seconds * 1000.0, cost.mebibytes);
        cost
    }

    pub fn at_least(&mut self, what: &str, figure: f64, least: f64) {
        self.targets.push((format!("{what}: {figure:.2} (at least {least})"), figure >= least));
    }

    pub fn at_most(&mut self, what: &str, figure: f64, most: f64) {
        self.targets.push((format!("{what}: {figure:.2} (at most {most})"), figure <= most));
    }

    pub fn finish(self) -> ExitCode {
        println!();
        for (line, is_met) in &self.targets {
            println!("- {line}{}", if *is_met { "" } else { " MISSED" });
        }
        u8::from(self.targets.iter().any(|(_, is_met)| !is_met)).into()
    }
}
