//! A file of device code, as `inspect`, `select` and `scan` read it: mapped, not loaded, with one
//! bundle at a time decompressed.

mod decompress;
mod demangle;
mod filter;
mod map;
mod progress;

use std::path::Path;

use amdgpu_target::object::{
    self, Bundle, CodeObject, Compression, Entry, Found, ObjectError, OffloadKind,
};
use anyhow::{Context, Result};

use crate::output::{self, Answer};
pub use demangle::Demangler;
pub use filter::Filter;
use map::Map;
pub use progress::Printing;
use progress::Progress;

pub struct Binary {
    name: String,
    map: Map,
    progress: Progress,
}

/// What a file may lack, for [`Binary::has_no`].
pub const CODE: &str = "AMD GPU code";
pub const KERNEL: &str = "compiled AMD GPU kernel";

/// The help for a `FILE` argument.
pub const FILE_HELP: &str =
    "A code object or offload bundle, or an object, program or library that holds them";

/// Which bundle of the file something is in.
#[derive(Clone, Copy)]
pub struct Place {
    /// From 0.
    pub bundle: usize,
    pub compression: Option<Compression>,
}

impl Binary {
    pub fn open(path: &Path, printing: Printing) -> Result<Binary> {
        let name = path.display().to_string();
        let map = Map::open(path).with_context(|| format!("cannot read {name}"))?;
        let progress = Progress::new(map.bytes().len(), printing);
        Ok(Binary { name, map, progress })
    }

    /// The path, for messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Says that the file has nothing to show, which is a "no".
    pub fn has_no(&self, what: &str) -> Answer {
        output::report(format_args!("{} has no {what}", self.name));
        Answer::No
    }

    /// Visits each bundle, and stops at the first error. One that is about the file says where.
    pub fn each_bundle(&self, mut visit: impl FnMut(Place, Bundle) -> Result<()>) -> Result<()> {
        let mut buffer = Vec::new();
        let result = object::bundles(self.map.bytes()).enumerate().try_for_each(
            |(index, found)| match found.with_context(|| self.name.clone())? {
                Found::Bundle(bundle) => {
                    self.reach(bundle.offset());
                    let result = visit(Place { bundle: index, compression: None }, bundle);
                    locate(result, || format!("{}: bundle {index}", self.name))
                }
                Found::Compressed(packed) => {
                    let place = Place { bundle: index, compression: Some(packed.compression()) };
                    let at =
                        || format!("{}: bundle {index} at offset {}", self.name, packed.offset());
                    decompress::into(&mut buffer, &packed, |offset| self.reach(offset))
                        .with_context(at)?;
                    let bundle = Bundle::parse(&buffer).map_err(Into::into);
                    let result = bundle.and_then(|bundle| visit(place, bundle));
                    locate(result, || format!("{}, once decompressed", at()))
                }
                _ => anyhow::bail!("{}: bundle {index} is of a kind that is not read", self.name),
            },
        );
        self.progress.clear();
        result
    }

    /// Visits each entry but the host's placeholder.
    pub fn each_entry(&self, mut visit: impl FnMut(Place, Entry) -> Result<()>) -> Result<()> {
        self.each_bundle(|place, bundle| {
            for entry in bundle.entries() {
                let entry = entry?;
                if place.compression.is_none() {
                    self.reach(entry.offset());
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

    fn reach(&self, offset: usize) {
        self.map.reach(offset);
        self.progress.reach(offset);
    }
}

/// Says where an error in the file is, and leaves others, such as a closed pipe, as they are.
fn locate(result: Result<()>, place: impl FnOnce() -> String) -> Result<()> {
    result.map_err(|error| if error.is::<ObjectError>() { error.context(place()) } else { error })
}
