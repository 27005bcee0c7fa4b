//! What a library keeps in place of its device code.

use super::table::{Items, required};
use crate::object::code::msgpack::Reader;
use crate::object::container::coff::Coff;
use crate::object::container::elf::{self, Elf};
use crate::object::container::host::HostSections;
use crate::object::container::section::Holds;
use crate::object::error::{ObjectError, Part};
use crate::object::name::Name;
use crate::object::span::Span;

/// Where a library's device code went: the `.rocm_kpack_ref` section, or on Windows `.kpackrf`.
#[derive(Clone, Copy, Debug)]
pub struct KpackReference<'a> {
    name: Name<'a>,
    paths: Items<'a>,
}

impl<'a> KpackReference<'a> {
    /// What stands for a target ID in a search path.
    pub const PLACEHOLDER: &'static str = "@GFXARCH@";

    /// The reference in `file`, if that is an ELF or PE file that has one.
    ///
    /// # Errors
    ///
    /// If the reference is damaged. Damage elsewhere is left for [`bundles`](crate::object::bundles).
    pub fn find(file: &'a [u8]) -> Result<Option<KpackReference<'a>>, ObjectError> {
        let sections = sections(Span::new(file)).into_iter().flatten().map_while(Result::ok);
        let mut references = sections.filter(|section| matches!(section.holds(), Holds::Reference));
        // A debug file has the section, but not its contents.
        let Some(data) = references.find_map(|section| section.surviving_data()) else {
            return Ok(None);
        };
        let map = Reader(data.named(Part::KpackReference));
        let name = Name::new(required(map, b"kernel_name")?.text()?);
        let paths = Items::of_array(required(map, b"kpack_search_paths")?)?;
        paths.read(Reader::text).try_for_each(|path| path.map(drop))?;
        Ok(Some(KpackReference { name, paths }))
    }

    /// What the archives call the library.
    pub const fn name(&self) -> Name<'a> {
        self.name
    }

    /// The archives to search, in order. A relative path starts at the library's folder.
    pub fn search_paths(&self) -> impl Iterator<Item = Name<'a>> + use<'a> {
        self.paths.read(Reader::text).flatten().map(Name::new)
    }

    /// The number of each bundle that the library `file` asks the archives for. It has a record of
    /// 24 bytes for each, which ends in the number.
    #[cfg(feature = "host")]
    pub(crate) fn bundle_numbers(file: &[u8]) -> impl Iterator<Item = u64> {
        let sections = sections(Span::new(file)).into_iter().flatten().map_while(Result::ok);
        let tables = sections.filter(|it| it.has_wrappers()).filter_map(|it| it.surviving_data());
        let records = tables.take(1).flat_map(|table| table.bytes.chunks_exact(24));
        let moved = records.filter(|record| record.starts_with(b"HIPK"));
        moved
            .filter_map(|record| Some(u32::from_le_bytes(*record.get(16..)?.first_chunk()?).into()))
    }
}

fn sections(file: Span<'_>) -> Option<HostSections<'_>> {
    if file.starts_with(elf::MAGIC) {
        return HostSections::of_elf(Elf::parse(file).ok()?.sections().ok()?).ok();
    }
    Coff::parse(file, Coff::header(file)?).ok().map(HostSections::of_coff)
}
