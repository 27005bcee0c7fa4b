//! Finds the exported symbols of a file that has no section table, through its dynamic segment.
//!
//! From "Dynamic Section" and "Hash Table" in the System V ABI.

use elf::abi;
use elf::file::Class;

use super::gnu_hash::GnuHash;
use crate::object::container::elf::Sections;
use crate::object::error::Part;
use crate::object::span::{Result, Span};

pub(super) const SYMBOL_SIZE: u64 = 24;

/// The tables of the exported symbols. A file may have either hash table, or both.
pub(super) struct Dynamic<'a> {
    pub(super) symbols: Span<'a>,
    pub(super) names: Span<'a>,
    pub(super) gnu_hash: Option<Span<'a>>,
    pub(super) hash: Option<Span<'a>>,
}

/// `None` if the file has no dynamic segment, or is R600's, of 32 bits.
pub(super) fn read(segments: Sections<'_>) -> Result<Option<Dynamic<'_>>> {
    let Some((_, segment)) =
        segments.find(abi::SHT_DYNAMIC, 0).filter(|_| segments.elf.class == Class::ELF64)
    else {
        return Ok(None);
    };
    let rows = segments.data(&segment)?.named(Part::Symbol);
    let table = |wanted: i64| {
        let mut rest = rows;
        let pairs = core::iter::from_fn(|| Some((rest.u64().ok()?, rest.u64().ok()?)));
        let (_, address) =
            pairs.take_while(|&(tag, _)| tag != 0).find(|&(tag, _)| tag == wanted as u64)?;
        Some(segments.bytes_from(segments.holding(address)?, address)?.named(Part::Symbol))
    };
    let (gnu_hash, hash) = (table(abi::DT_GNU_HASH), table(abi::DT_HASH));
    // Only a hash table knows how many symbols there are.
    let count = match (hash, gnu_hash) {
        (Some(hash), _) => hash.after(4).u32()?.into(),
        (None, Some(hash)) => GnuHash::new(hash)?.symbol_count()?,
        (None, None) => return Err(rows.malformed()),
    };
    let (mut symbols, names) =
        table(abi::DT_SYMTAB).zip(table(abi::DT_STRTAB)).ok_or(rows.malformed())?;
    let symbols = symbols.take(count.saturating_mul(SYMBOL_SIZE))?;
    Ok(Some(Dynamic { symbols, names, gnu_hash, hash }))
}
