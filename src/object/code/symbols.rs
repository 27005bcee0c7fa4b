//! A code object's symbols, found by name in constant time with no index of our own.

use elf::abi;
use elf::hash::{GnuHashTable, SysVHashTable};
use elf::string_table::StringTable;
use elf::symbol::{Symbol, SymbolTable};

use crate::object::elf::Sections;
use crate::object::error::Part;
use crate::object::span::{Result, Span};

#[derive(Clone, Copy, Debug)]
enum Index<'a> {
    Gnu(Span<'a>),
    SystemV(Span<'a>),
    None,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Symbols<'a> {
    pub(super) sections: Sections<'a>,
    table: Span<'a>,
    names: Span<'a>,
    index: Index<'a>,
}

impl<'a> Symbols<'a> {
    /// The table that a loader uses, or in a relocatable file the one that a linker does.
    pub(super) fn new(sections: Sections<'a>) -> Result<Symbols<'a>> {
        let find = |kind| sections.find(kind, 0).map(|(_, section)| section);
        let nothing = sections.elf.file.up_to(0);
        let Some(table) = find(abi::SHT_DYNSYM).or_else(|| find(abi::SHT_SYMTAB)) else {
            return Ok(Symbols { sections, table: nothing, names: nothing, index: Index::None });
        };
        let index = match (find(abi::SHT_GNU_HASH), find(abi::SHT_HASH)) {
            (Some(section), _) => Index::Gnu(sections.data(&section)?),
            (_, Some(section)) => Index::SystemV(sections.data(&section)?),
            (None, None) => Index::None,
        };
        let names = sections.strings(table.sh_link)?;
        Ok(Symbols { sections, table: sections.data(&table)?.named(Part::Symbol), names, index })
    }

    pub(super) fn get(&self, row: u32) -> Option<Symbol> {
        self.sections.elf.row(self.table, row).ok()
    }

    /// The bytes of a row, for an error's offset.
    pub(super) fn place(&self, row: u32) -> Span<'a> {
        self.table.after(self.sections.elf.size_of::<Symbol>().saturating_mul(row.into()))
    }

    pub(super) fn name(&self, symbol: &Symbol) -> &'a [u8] {
        self.names.after(symbol.st_name.into()).until_nul()
    }

    /// The defined symbols from row `first` on.
    pub(super) fn defined(&self, first: u32) -> impl Iterator<Item = (u32, Symbol)> {
        let rows = (first..u32::MAX).map_while(|row| Some((row, self.get(row)?)));
        rows.filter(|(_, symbol)| !symbol.is_undefined())
    }

    /// The defined symbol called `name`. A relocatable file has no hash table, but lists symbols
    /// in the order of their kernels, so the search there spreads out from row `near`.
    pub(super) fn find(&self, name: &[u8], near: u32) -> Option<(u32, Symbol)> {
        let header = &self.sections.elf.header;
        let (order, class) = (header.endianness, header.class);
        let table = SymbolTable::new(order, class, self.table.bytes);
        let names = StringTable::new(self.names.bytes);
        let found = match self.index {
            Index::Gnu(index) => {
                GnuHashTable::new(order, class, index.bytes).ok()?.find(name, &table, &names)
            }
            Index::SystemV(index) => {
                SysVHashTable::new(order, class, index.bytes).ok()?.find(name, &table, &names)
            }
            Index::None => return self.search(name, near),
        };
        let (row, symbol) = found.ok()?.filter(|(_, symbol)| !symbol.is_undefined())?;
        Some((row.try_into().ok()?, symbol))
    }

    fn search(&self, name: &[u8], near: u32) -> Option<(u32, Symbol)> {
        for distance in 0..u32::MAX {
            let rows = [near.checked_add(distance), near.checked_sub(distance)];
            let symbols = rows.map(|row| Some((row?, self.get(row?)?)));
            if let [None, None] = symbols {
                break;
            }
            let found = symbols.into_iter().flatten().find(|(_, symbol)| {
                let rest = self.names.after(symbol.st_name.into()).bytes.strip_prefix(name);
                matches!(rest, Some([0, ..])) && !symbol.is_undefined()
            });
            if found.is_some() {
                return found;
            }
        }
        None
    }

    /// The contents of section `index` from `address` on.
    pub(super) fn bytes_from(&self, index: u32, address: u64) -> Option<Span<'a>> {
        let section = self.sections.get(index).ok()?;
        let start = address.checked_sub(section.sh_addr).filter(|&at| at <= section.sh_size)?;
        Some(self.sections.data(&section).ok()?.after(start))
    }
}
