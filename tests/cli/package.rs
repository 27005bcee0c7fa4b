//! Packages to test on, as folders and as wheels.

use std::fs;

use amdgpu_target::Gpu;
use tempfile::TempDir;

use crate::sample;

/// A code object that says that it is for `gpu`, with any settings.
pub fn code_for(gpu: &str) -> Vec<u8> {
    let (mut file, gpu) = (sample("v5.hsaco"), Gpu::from_name(gpu).unwrap());
    // The machine in `e_flags`, and "any" for each setting that it has, as AMDGPUUsage lays them out.
    file[48] = gpu.elf_mach();
    file[49] = gpu.target_features().map(|it| if it.name() == "xnack" { 1 } else { 4 }).sum();
    file
}

pub struct Package(TempDir);

impl Package {
    /// The files in `tree/`, and again in `tree.whl`.
    pub fn new(files: &[(&str, &[u8])]) -> Package {
        let package = Package(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            let path = package.0.path().join("tree").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        fs::write(package.path("tree.whl"), llvm_oracle::zip(files)).unwrap();
        package
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// The folder and the wheel, each with what stands between it and a file in it.
    pub fn forms(&self) -> [(String, char); 2] {
        [(self.path("tree"), '/'), (self.path("tree.whl"), '!')]
    }
}
