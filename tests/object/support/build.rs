//! Builds files with LLVM's tools, in a folder that holds a copy of `sources/`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use llvm_oracle::{repository, run, scratch, tool};

/// Flags that need no ROCm, and give the same bytes on every machine.
pub const HIP: &str = "clang -x hip --target=x86_64-unknown-linux-gnu -nogpulib -nogpuinc -O2 -fPIC \
                       -fno-ident -fuse-cuid=none";

pub struct Folder(PathBuf);

impl Folder {
    /// An empty folder under `target/`, but for the sources.
    pub fn new(name: &str) -> Folder {
        let name = format!("object/{name}");
        fs::remove_dir_all(scratch(&name)).expect("the last run's files");
        let folder = Folder(scratch(&name));
        for source in fs::read_dir(repository().join("tests/object/sources")).unwrap() {
            let source = source.unwrap();
            fs::copy(source.path(), folder.0.join(source.file_name())).unwrap();
        }
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).expect(name);
    }

    /// Runs `[NAME=VALUE…] TOOL ARGUMENT…`, which must succeed, and returns all that it printed.
    pub fn run(&self, line: &str) -> String {
        self.try_run(line).unwrap_or_else(|printed| panic!("{line}\n{printed}"))
    }

    pub fn try_run(&self, line: &str) -> Result<String, String> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let settings: Vec<_> = words.iter().map_while(|word| word.split_once('=')).collect();
        let mut command = match words[settings.len()] {
            // Debian's llvm-14, which still writes code object versions 2 and 3.
            "llc-14" => Command::new("llc-14"),
            name => tool(name),
        };
        command.args(&words[settings.len() + 1..]).envs(settings).current_dir(&self.0);
        let output = run(&mut command, b"");
        let printed =
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if output.status.success() { Ok(printed) } else { Err(printed) }
    }

    /// Compiles `kernels.ll` to the relocatable code object `output`.
    pub fn compile_kernels(&self, version: u8, flags: &str, output: &str) {
        self.run(&format!("{} {flags} kernels.ll -o {output}", llc(version)));
    }
}

/// A compiler of IR that can write a code object of `version`.
pub fn llc(version: u8) -> String {
    let llc = if version < 4 { "llc-14 -opaque-pointers" } else { "llc" };
    format!("{llc} -mtriple=amdgcn-amd-amdhsa --amdhsa-code-object-version={version} -filetype=obj")
}
