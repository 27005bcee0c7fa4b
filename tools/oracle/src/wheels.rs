//! Real shipped packages from PyPI, pinned, and fetched once into the user's cache.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::libraries::{cached, succeed};

/// One file of one release of a package.
#[derive(Clone, Copy, Debug)]
pub struct Wheel {
    file: &'static str,
    sha256: &'static str,
}

impl Wheel {
    /// 2,501 hand-written kernels for gfx942 and gfx950, and 112 from Triton with their `.json`.
    pub const AITER: Wheel = Wheel {
        file: "amd_aiter-0.1.7.post2.dev18-py3-none-any.whl",
        sha256: "fe139d74438217c35e87e3b961166bac8db2d381eadccb371da2e63615f05a31",
    };
    /// Three libraries with bundles for nine GPUs, from clang 20, among 2,434 files.
    pub const CUPY: Wheel = Wheel {
        file: "cupy_rocm_7_0-14.2.0-cp311-cp311-manylinux2014_x86_64.whl",
        sha256: "8e824c1c2fc386e72fe8ae69ab7c273326b17650160400f8f4ea2c932189ed1a",
    };
    /// Compressed bundles from clang 23.
    pub const JAX: Wheel = Wheel {
        file: "jax_rocm7_plugin-0.12.1-cp312-cp312-manylinux_2_27_x86_64.whl",
        sha256: "8eea4d7d333efb37c7c4a235c49bd55a43ee20934f8ed8b77121cf625aff5ffb",
    };
    /// 4,502 bare code objects in the data of six libraries.
    pub const MOJOLEARN: Wheel = Wheel {
        file: "mojolearn_amd-0.8.62-py3-none-manylinux_2_35_x86_64.whl",
        sha256: "bfd08ff89fa34b09006fd215b1c391585ae2ded73291c6607f1d16aaf3995f8f",
    };
    /// The four that have GPU code.
    pub const SHIPPED: [Wheel; 4] = [Wheel::AITER, Wheel::CUPY, Wheel::JAX, Wheel::MOJOLEARN];

    /// LLVM 24's code generator and assembler, for Python 3.11.
    pub const TRITON: Wheel = Wheel {
        file: "triton-3.9.0-cp311-cp311-manylinux_2_27_x86_64.manylinux_2_28_x86_64.whl",
        sha256: "1622118a038b0c6e16fa4a0305da62c8b3c15904ee1cc4d4e65846a25969e41e",
    };

    /// The `.whl` file.
    pub fn path(self) -> PathBuf {
        cached(self.file, |work| {
            let tags: Vec<&str> = self.file.trim_end_matches(".whl").split('-').collect();
            let [name, version, python, _abi, platforms] = tags[..] else { panic!("{self:?}") };
            let pin = format!("{name}=={version} --hash=sha256:{}", self.sha256);
            fs::write(work.join("pin.txt"), pin).expect("a file in the cache");
            // The tags ask for this very file, whatever the machine and its Python are.
            let python = python.strip_prefix("cp").unwrap_or("311");
            let mut pip = Command::new("python3");
            pip.args([
                "-m",
                "pip",
                "download",
                "--no-deps",
                "--only-binary=:all:",
                "-r",
                "pin.txt",
            ]);
            pip.args(platforms.split('.').map(|platform| format!("--platform={platform}")));
            succeed(pip.arg(format!("--python-version={python}")).current_dir(work));
            work.join(self.file)
        })
    }

    /// One file of it.
    pub fn member(self, member: &str) -> PathBuf {
        let wheel = self.path();
        let name = member.rsplit('/').next().expect("a name");
        cached(&format!("{}-{name}", &self.sha256[..8]), |work| {
            let script = "import sys, zipfile; zipfile.ZipFile(sys.argv[1]).extract(sys.argv[2])";
            let mut python = Command::new("python3");
            succeed(python.args(["-c", script]).arg(&wheel).arg(member).current_dir(work));
            work.join(member)
        })
    }

    /// A folder with its contents.
    pub fn unpacked(self) -> PathBuf {
        let wheel = self.path();
        cached(self.file.trim_end_matches(".whl"), |work| {
            let folder = work.join("contents");
            succeed(Command::new("python3").args(["-m", "zipfile", "-e"]).args([&wheel, &folder]));
            folder
        })
    }
}
