//! What a file's name says that it is, and what follows when its contents disagree.

use std::fmt::Display;
use std::format;
use std::path::Path;
use std::prelude::rust_2024::*;

use super::format::Format;
use crate::host::error::{ReadError, ReadErrorKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Promise {
    Nothing,
    Code,
    /// `.co`, with no `gfx` in its path. Programs in other languages end so too.
    CodeOrText,
    /// A shared library or a linker's script in its place, or Tensile's index.
    Library,
    /// Source code, which may be for any processor.
    Assembly,
    /// What a build leaves, which may well be empty.
    Object,
    Package,
    /// Any other archive. Documents, arrays and model weights are zips too, and are not among them.
    Archive,
}

const COMPRESSED: [&str; 9] = ["gz", "zst", "xz", "bz2", "lz4", "lz", "lzo", "lzma", "z"];

impl Promise {
    pub(super) fn of(path: &Path) -> Promise {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let mut ends = name.rsplit('.').take(name.matches('.').count()).peekable();
        let is_compressed = ends.next_if(|end| COMPRESSED.contains(end)).is_some();
        let is_number = |end: &&str| end.bytes().all(|byte| byte.is_ascii_digit());
        match ends.peek().copied().unwrap_or_default() {
            "hsaco" | "hipfb" | "kpack" => Promise::Code,
            "co" if path.to_string_lossy().contains("gfx") => Promise::Code,
            "co" => Promise::CodeOrText,
            "tar" | "cpio" => Promise::Archive,
            _ if is_compressed => Promise::Nothing,
            "whl" | "conda" | "deb" | "rpm" => Promise::Package,
            "zip" | "egg" | "tgz" | "tzst" | "txz" | "tbz" | "tbz2" => Promise::Archive,
            "7z" | "rar" | "cab" | "msi" | "snap" | "sqsh" | "squashfs" => Promise::Archive,
            "s" | "asm" | "amdgcn" => Promise::Assembly,
            "dll" | "pyd" => Promise::Library,
            "a" | "lib" | "o" | "obj" | "exe" => Promise::Object,
            "dat" if name.starts_with("tensilelibrary") => Promise::Library,
            _ if ends.find(|end| !is_number(end)) == Some("so") => Promise::Library,
            _ => Promise::Nothing,
        }
    }

    pub(super) fn is_code(self) -> bool {
        matches!(self, Promise::Code | Promise::CodeOrText)
    }

    /// Whether a link of this name to nothing is a fault. One to a library is not: packages of
    /// headers have such links, into other packages.
    pub(super) fn needs_a_file(self) -> bool {
        self.is_code() || self == Promise::Package
    }

    /// Whether a file that starts so is worth opening. Loose bitcode and SPIR-V are not: nothing
    /// says that they are for an AMD GPU, and compilers and graphics programs ship both.
    pub(super) fn wants(self, start: &[u8]) -> bool {
        match (self, Format::of(start)) {
            (_, Format::Binary) => true,
            (Promise::Nothing, _) | (_, Format::Attributes) => false,
            (Promise::CodeOrText, Format::Text) => false,
            (Promise::Assembly, format) => matches!(format, Format::Text | Format::Other),
            (Promise::Code | Promise::CodeOrText | Promise::Package, _) | (_, Format::Pointer) => {
                true
            }
            (Promise::Library | Promise::Archive, format) => {
                format == Format::Empty || format.is_archive()
            }
            // A COFF object has no magic, only its machine's number or the mark of `/bigobj`.
            (Promise::Object, _) => {
                matches!(start, [0x64, 0x86 | 0xaa, ..] | [0, 0, 0xff, 0xff, ..])
            }
        }
    }

    /// Says that the file `name` is not what was promised, but of `format`.
    pub(super) fn broken(self, name: &str, format: Format) -> ReadError {
        let expected = if self.is_code() { "AMD GPU code" } else { "a package or library" };
        let cause = match format {
            Format::Empty => "the file is empty".to_owned(),
            Format::Pointer => {
                "it is a Git LFS pointer; fetch the file with `git lfs pull`".to_owned()
            }
            Format::Compressed(codec) => {
                format!("it is compressed with {}; decompress it first", codec.name())
            }
            _ => format!("its name says that it is {expected}, but it is not"),
        };
        ReadError::new(ReadErrorKind::Misnamed, name, cause)
    }
}

/// Says that the link `name` leads to nothing.
pub(super) fn dangling(name: impl Display, target: impl Display) -> ReadError {
    let cause = format_args!("it is a link to {target}, which is not there");
    ReadError::new(ReadErrorKind::Misnamed, name, cause)
}
