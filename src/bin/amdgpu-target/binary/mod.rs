//! A file of device code, as `inspect`, `select` and `scan` read it: mapped, not loaded, with one
//! bundle at a time decompressed.

mod decompress;
mod filter;
mod progress;

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use amdgpu_target::object::{
    self, Bundle, CodeObject, CompressedBundle, Compression, Entry, Found, Name, ObjectError,
    OffloadKind,
};
use anyhow::{Context, Result, ensure};
use memmap2::Mmap;

use crate::output::{self, Answer};
pub use filter::{Demangler, Filter};
pub use progress::Printing;
use progress::Progress;

pub struct Binary {
    name: String,
    file: File,
    map: Mmap,
    progress: Progress,
}

/// A table with more rows than this is summarised, unless `--all` is given.
pub const SCREENFUL: usize = 40;

/// Which bundle of the file something is in.
#[derive(Clone, Copy)]
pub struct Place {
    /// From 0.
    pub bundle: usize,
    pub compression: Option<Compression>,
}

impl Binary {
    pub fn open(path: &Path, printing: Printing) -> Result<Binary> {
        let name = Name::new(path.as_os_str().as_encoded_bytes()).to_string();
        let (file, map) = map(path).with_context(|| format!("cannot read {name}"))?;
        let progress = Progress::new(map.len(), printing);
        Ok(Binary { name, file, map, progress })
    }

    /// Says that the file has nothing to show, which is a "no".
    pub fn has_no(&self, what: &str) -> Answer {
        output::report(format_args!("{} has no {what}", self.name));
        Answer::No
    }

    /// Visits each bundle, and stops at the first error. One that is about the file says where.
    pub fn each_bundle(&self, mut visit: impl FnMut(Place, Bundle) -> Result<()>) -> Result<()> {
        let mut buffer = Vec::new();
        let result = object::bundles(&self.map).enumerate().try_for_each(|(index, found)| {
            match found.with_context(|| self.name.clone())? {
                Found::Bundle(bundle) => {
                    self.progress.reach(bundle.offset());
                    let result = visit(Place { bundle: index, compression: None }, bundle);
                    locate(result, || format!("{}: bundle {index}", self.name))
                }
                Found::Compressed(packed) => {
                    let place = Place { bundle: index, compression: Some(packed.compression()) };
                    let at =
                        || format!("{}: bundle {index} at offset {}", self.name, packed.offset());
                    self.decompress(&packed, &mut buffer).with_context(at)?;
                    let bundle = Bundle::parse(&buffer).map_err(Into::into);
                    let result = bundle.and_then(|bundle| visit(place, bundle));
                    locate(result, || format!("{}, once decompressed", at()))
                }
            }
        });
        self.progress.clear();
        result
    }

    /// Visits each entry but the host's placeholder.
    pub fn each_entry(&self, mut visit: impl FnMut(Place, Entry) -> Result<()>) -> Result<()> {
        self.each_bundle(|place, bundle| {
            for entry in bundle.entries() {
                let entry = entry?;
                if place.compression.is_none() {
                    self.progress.reach(entry.offset());
                }
                if entry.kind() != Some(OffloadKind::Host) {
                    visit(place, entry)?;
                }
            }
            Ok(())
        })
    }

    /// Visits each code object, linked or not, whose target `filter` admits.
    pub fn each_code_object(
        &self,
        filter: &Filter,
        mut visit: impl FnMut(Place, Entry, CodeObject) -> Result<()>,
    ) -> Result<()> {
        self.each_entry(|place, entry| {
            if filter.admits_target(entry.target())
                && let Some(object) = entry.code_object()?
            {
                visit(place, entry, object)?;
            }
            Ok(())
        })
    }

    /// Reads from the file, not the map, whose pages would stay resident to the end.
    fn decompress(&self, bundle: &CompressedBundle, buffer: &mut Vec<u8>) -> Result<()> {
        let mut file = &self.file;
        file.seek(SeekFrom::Start(bundle.payload_offset() as u64))?;
        let payload = file.take(bundle.payload().len() as u64);
        decompress::into(buffer, bundle, self.progress.follow(payload, bundle.payload_offset()))
    }
}

/// Says where an error in the file is, and leaves others, such as a closed pipe, as they are.
fn locate(result: Result<()>, place: impl FnOnce() -> String) -> Result<()> {
    result.map_err(|error| if error.is::<ObjectError>() { error.context(place()) } else { error })
}

#[allow(unsafe_code)]
fn map(path: &Path) -> Result<(File, Mmap)> {
    ensure!(fs::metadata(path)?.is_file(), "it is not a regular file");
    let file = File::open(path)?;
    // SAFETY: the map is read-only, and is sound while no other process changes the file. As for
    // a linker, that is the user's to see to; a copy would cost a gigabyte to read a few headers.
    let map = unsafe { Mmap::map(&file) }?;
    Ok((file, map))
}
