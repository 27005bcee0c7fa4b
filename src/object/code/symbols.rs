//! A code object's symbols, found by name in constant time with no index of our own.

use elf::abi;
use elf::file::Class;
use elf::hash::{GnuHashTable, SysVHashTable};
use elf::string_table::StringTable;
use elf::symbol::{Symbol, SymbolTable};

use crate::object::container::elf::Sections;
use crate::object::error::Part;
use crate::object::span::{Result, Span};

/// The type of a version 2 kernel's symbol, which covers its header and its code.
pub(super) const STT_AMDGPU_HSA_KERNEL: u8 = 10;

/// From here on, a symbol's section number is no row of the section table.
const SHN_LORESERVE: u16 = 0xff00;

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
    /// For each symbol, its section's number where that is too large for the symbol's own field.
    far_sections: Span<'a>,
}

impl<'a> Symbols<'a> {
    /// The table that a loader uses, or in a relocatable file the one that a linker does.
    pub(super) fn new(sections: Sections<'a>) -> Result<Symbols<'a>> {
        Symbols::preferring(sections, [abi::SHT_DYNSYM, abi::SHT_SYMTAB])
    }

    /// The table that has local symbols too, unless the file is stripped.
    pub(super) fn with_locals(self) -> Result<Symbols<'a>> {
        Symbols::preferring(self.sections, [abi::SHT_SYMTAB, abi::SHT_DYNSYM])
    }

    fn preferring(sections: Sections<'a>, kinds: [u32; 2]) -> Result<Symbols<'a>> {
        let find = |kind| sections.find(kind, 0).map(|(_, section)| section);
        let nothing = sections.elf.file.up_to(0);
        // Only R600 has 32-bit files, and it has no kernel descriptors.
        let table = kinds.into_iter().find_map(|kind| sections.find(kind, 0));
        let Some((place, table)) = table.filter(|_| sections.elf.header.class == Class::ELF64)
        else {
            let index = Index::None;
            return Ok(Symbols {
                sections,
                table: nothing,
                names: nothing,
                index,
                far_sections: nothing,
            });
        };
        let linked = |kind| find(kind).filter(|section| section.sh_link == place);
        let far_sections =
            linked(abi::SHT_SYMTAB_SHNDX).map_or(Ok(nothing), |section| sections.data(&section))?;
        let index = match (linked(abi::SHT_GNU_HASH), linked(abi::SHT_HASH)) {
            (Some(section), _) => Index::Gnu(sections.data(&section)?),
            (_, Some(section)) => Index::SystemV(sections.data(&section)?),
            (None, None) => Index::None,
        };
        let names = sections.strings(table.sh_link)?;
        Ok(Symbols {
            sections,
            table: sections.data(&table)?.named(Part::Symbol),
            names,
            index,
            far_sections,
        })
    }

    pub(super) fn get(&self, row: u32) -> Option<Symbol> {
        self.sections.elf.row(self.table, row).ok()
    }

    pub(super) fn has_row(&self, row: u32) -> bool {
        !self.place(row).is_empty()
    }

    /// The bytes of a row, for an error's offset.
    pub(super) fn place(&self, row: u32) -> Span<'a> {
        self.table.after(self.sections.elf.size_of::<Symbol>().saturating_mul(row.into()))
    }

    pub(super) fn name(&self, symbol: &Symbol) -> &'a [u8] {
        self.names.after(symbol.st_name.into()).until_nul()
    }

    /// The number of the section that holds the symbol of `row`, whose own field says `stated`.
    pub(super) fn section(&self, row: u32, stated: u16) -> Option<u32> {
        match stated {
            abi::SHN_XINDEX => self.far_sections.after(4 * u64::from(row)).u32().ok(),
            0..SHN_LORESERVE => Some(stated.into()),
            _ => None,
        }
    }

    /// How far after `address` the next function of `section` starts. With no index by address,
    /// this reads every symbol, so it reads only the fields that it needs.
    pub(super) fn distance_to_next_function(&self, section: u32, address: u64) -> u64 {
        let mut least = u64::MAX;
        for (row, symbol) in (0..u32::MAX).zip(self.table.bytes.as_chunks::<24>().0) {
            let &[_, _, _, _, info, _, low, high, value @ .., _, _, _, _, _, _, _, _] = symbol;
            let value = u64::from_le_bytes(value);
            if value > address
                && value.wrapping_sub(address) < least
                && matches!(info & 0xf, abi::STT_FUNC | STT_AMDGPU_HSA_KERNEL)
                && self.section(row, u16::from_le_bytes([low, high])) == Some(section)
            {
                least = value.wrapping_sub(address);
            }
        }
        least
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
