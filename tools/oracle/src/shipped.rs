//! The code objects in a shipped package, found without the library: by a search for their first
//! bytes, after the `zstd` program has opened any compressed bundle.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use crate::{Wheel, ask, run};

/// A linked ELF file for HSA on an AMD GPU.
#[derive(Debug)]
pub struct CodeObject {
    /// The package's file that holds it.
    pub file: PathBuf,
    pub bytes: Vec<u8>,
}

fn number(bytes: &[u8], at: usize, size: usize) -> usize {
    bytes[at..at + size].iter().rev().fold(0, |value, &byte| value << 8 | usize::from(byte))
}

/// Each section's type, address, offset, size and link.
fn sections(elf: &[u8]) -> impl Iterator<Item = [usize; 5]> {
    (0..number(elf, 60, 2)).map(|index| {
        let row = &elf[number(elf, 40, 8) + 64 * index..];
        [(4, 4), (16, 8), (24, 8), (32, 8), (40, 4)].map(|(at, size)| number(row, at, size))
    })
}

impl CodeObject {
    /// The processor that LLVM has for the header's machine number.
    pub fn gpu(&self) -> String {
        static ANSWERS: OnceLock<Vec<String>> = OnceLock::new();
        let answers = ANSWERS.get_or_init(|| {
            let names = crate::amdgcn_processors();
            ask("processors", &Vec::from_iter(names.iter().map(|name| format!("processor {name}"))))
        });
        let ending = format!(" mach={}", self.bytes[48]);
        let answer = answers.iter().find(|answer| answer.ends_with(&ending)).expect(&ending);
        answer.split(' ').nth(1).expect("a name").to_owned()
    }

    /// Each kernel's name and the 64 bytes of its descriptor.
    pub fn descriptors(&self) -> Vec<(String, Vec<u8>)> {
        const DYNAMIC_SYMBOLS: usize = 11;
        let (elf, all) = (&self.bytes, Vec::from_iter(sections(&self.bytes)));
        let [_, _, start, size, link] =
            *all.iter().find(|row| row[0] == DYNAMIC_SYMBOLS).expect("symbols");
        let descriptor = |symbol: &[u8]| {
            let name =
                elf[all[link][2] + number(symbol, 0, 4)..].split(|&byte| byte == 0).next()?;
            let name = String::from_utf8_lossy(name.strip_suffix(b".kd")?).into_owned();
            let [_, address, offset, ..] = all[number(symbol, 6, 2)];
            Some((name, elf[offset + number(symbol, 8, 8) - address..][..64].to_vec()))
        };
        elf[start..start + size].chunks(24).filter_map(descriptor).collect()
    }

    /// The contents of each executable section.
    pub fn code(&self) -> Vec<&[u8]> {
        let flags = |index| number(&self.bytes, number(&self.bytes, 40, 8) + 64 * index + 8, 8);
        let rows = sections(&self.bytes).enumerate().filter(|(index, _)| flags(*index) & 4 != 0);
        rows.map(|(_, [_, _, start, size, _])| &self.bytes[start..start + size]).collect()
    }
}

fn search(file: &Path, bytes: &[u8], found: &mut Vec<CodeObject>) {
    let mut at = 0;
    while let Some(step) = bytes[at..].iter().position(|&byte| byte == 0x7f || byte == b'C') {
        let rest = &bytes[at + step..];
        at += step
            + match rest {
                [0x7f, b'E', b'L', b'F', 2, 1, 1, 64, _, _, _, _, _, _, _, _, 3, 0, 224, 0, ..] => {
                    let table_end = number(rest, 40, 8) + 64 * number(rest, 60, 2);
                    let contents =
                        sections(rest).filter(|row| row[0] != 8).map(|row| row[2] + row[3]);
                    let size = contents.fold(table_end, usize::max);
                    found.push(CodeObject { file: file.to_owned(), bytes: rest[..size].to_vec() });
                    size
                }
                [b'C', b'C', b'O', b'B', version @ (2 | 3), 0, 1, 0, ..] => {
                    let (header, size) = if *version == 2 { (24, 4) } else { (32, 8) };
                    let size = number(rest, 8, size);
                    let plain =
                        run(Command::new("zstd").args(["-d", "--long=31"]), &rest[header..size]);
                    assert!(
                        plain.status.success(),
                        "{file:?}: {}",
                        String::from_utf8_lossy(&plain.stderr)
                    );
                    search(file, &plain.stdout, found);
                    size
                }
                _ => 1,
            };
    }
}

fn walk(path: &Path, found: &mut Vec<CodeObject>) {
    if path.is_file() {
        return search(path, &fs::read(path).expect("a file"), found);
    }
    let entries =
        fs::read_dir(path).expect("a folder").map(|entry| entry.expect("an entry").path());
    let mut paths: Vec<_> = entries.collect();
    paths.sort();
    paths.iter().for_each(|path| walk(path, found));
}

/// All that the package has, by path and then in each file's order.
pub fn code_objects(wheel: Wheel) -> Vec<CodeObject> {
    let mut found = Vec::new();
    walk(&wheel.unpacked(), &mut found);
    found
}
