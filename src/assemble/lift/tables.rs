//! Reads the symbols and the relocations. Source: "Symbols" and "Relocation Records" in `AMDGPUUsage`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use elf::abi;
use elf::relocation::Rela;
use hashbrown::HashMap;

use super::error::{DisassemblyError, unsupported};
use super::file::{
    Field, File, Home, Place, Result, Symbol, Tables, Target, can_be_written, damaged,
};
use crate::assemble::error::MAX_IMAGE_BYTES;
use crate::assemble::{Binding, SectionFlags, SymbolKind, ValueKind, Visibility};

const SHN_AMDGPU_LDS: u16 = 0xff00;
const R_AMDGPU_ABS64: u32 = 3;
const R_AMDGPU_RELATIVE64: u32 = 13;

/// What a relocation of this type holds, and in how many bytes.
const fn form(kind: u32) -> Option<(Option<ValueKind>, u8)> {
    use ValueKind::*;
    Some(match kind {
        1 => (Some(Abs32Lo), 4),
        2 => (Some(Abs32Hi), 4),
        R_AMDGPU_ABS64 | R_AMDGPU_RELATIVE64 => (Some(Plain), 8),
        4 => (Some(Rel32), 4),
        5 => (Some(Rel64), 8),
        6 => (Some(Plain), 4),
        7 => (Some(GotPcRel), 4),
        8 => (Some(GotPcRel32Lo), 4),
        9 => (Some(GotPcRel32Hi), 4),
        10 => (Some(Rel32Lo), 4),
        11 => (Some(Rel32Hi), 4),
        14 => (None, 2),
        _ => return None,
    })
}

impl File<'_> {
    pub(super) fn read_tables(&mut self, tables: &Tables) -> Result<()> {
        // The loader's table comes last, so that it has the last word on a symbol that both have.
        let (mut exported, mut targets) = (HashMap::new(), Vec::new());
        let both = [tables.elf.symbol_table(), tables.elf.dynamic_symbol_table()];
        for (table, is_used) in both.into_iter().zip([!self.is_linked, self.is_linked]) {
            let Some((symbols, names)) = table.map_err(damaged)? else { continue };
            for row in symbols {
                let name = names.get_raw(row.st_name as usize).map_err(damaged)?;
                let target = self.add_symbol(tables, &row, name, &mut exported)?;
                targets.extend(is_used.then_some(target));
            }
        }
        self.rename_locals(exported);

        let got = tables.rows.iter().find(|it| it.1 == ".got").map(|it| it.0);
        for (header, ..) in tables.rows.iter().filter(|it| it.0.sh_type == abi::SHT_RELA) {
            let owner = tables.rows.get(header.sh_info as usize).filter(|_| header.sh_info > 0);
            if owner.is_none() && !self.is_linked {
                return Err(unsupported!("relocations for no section"));
            }
            let owner = owner.and_then(|it| it.2);
            let is_loaded = header.sh_flags & u64::from(abi::SHF_ALLOC) != 0;
            if if self.is_linked { !is_loaded } else { owner.is_none() } {
                continue;
            }
            for row in tables
                .elf
                .section_data_as_relas(header)
                .map_err(damaged)?
                .filter(|it| it.r_type != 0)
            {
                let refused =
                    || unsupported!("a relocation of type {} at {:#x}", row.r_type, row.r_offset);
                let field = self.field(&row, &targets).ok_or_else(refused)?;
                if got.is_some_and(|it| row.r_offset.wrapping_sub(it.sh_addr) < it.sh_size)
                    && self.is_linked
                {
                    self.slots.extend((field.addend == 0).then_some((row.r_offset, field.target)));
                    continue;
                }
                let fits = |place: &Place| {
                    let section = &self.sections[place.section];
                    place.offset + u64::from(field.size) <= section.bytes.len() as u64
                        && (!self.is_linked || section.kind.flags.contains(SectionFlags::WRITE))
                };
                let place = self
                    .locate(owner.unwrap_or(0), row.r_offset)
                    .filter(fits)
                    .ok_or_else(refused)?;
                if self.fields.insert(place, field).is_some() {
                    return Err(refused());
                }
            }
        }
        Ok(())
    }

    fn field(&self, row: &Rela, targets: &[Option<Target>]) -> Option<Field> {
        let (kind, size) = form(row.r_type)?;
        let (target, addend) = match (row.r_type, self.is_linked) {
            (R_AMDGPU_RELATIVE64, true) => (Target::Place(self.locate(0, row.r_addend as u64)?), 0),
            (R_AMDGPU_RELATIVE64, false) => return None,
            (R_AMDGPU_ABS64, true) | (_, false) => {
                ((*targets.get(row.r_sym as usize)?)?, row.r_addend)
            }
            (_, true) => return None,
        };
        Some(Field { kind, size, target, addend })
    }

    /// Gives what a relocation means by it. `exported` has the symbols that are not local.
    fn add_symbol(
        &mut self,
        tables: &Tables,
        row: &elf::symbol::Symbol,
        name: &[u8],
        exported: &mut HashMap<String, usize>,
    ) -> Result<Option<Target>> {
        let (name, is_local) = (String::from_utf8_lossy(name), row.st_bind() == abi::STB_LOCAL);
        let refused = || unsupported!("the symbol {name:?}");
        let home = match row.st_shndx {
            _ if row.st_size > MAX_IMAGE_BYTES => return Err(refused()),
            abi::SHN_UNDEF if is_local => None,
            abi::SHN_UNDEF => Some(Home::Undefined),
            abi::SHN_ABS => Some(Home::Absolute(row.st_value as i64)),
            SHN_AMDGPU_LDS => {
                let fits = row.st_size <= self.subtarget.addressable_lds().into();
                let align = u32::try_from(row.st_value).ok().filter(|it| it.is_power_of_two());
                Some(Home::Lds(align.filter(|_| fits).ok_or_else(refused)?))
            }
            abi::SHN_XINDEX => return Err(refused()),
            number => tables.rows.get(usize::from(number)).and_then(|it| it.2).map(|section| {
                Home::At(Place {
                    section,
                    offset: row.st_value.wrapping_sub(self.sections[section].address),
                })
            }),
        };
        let kind = match row.st_symtype() {
            abi::STT_NOTYPE => Some(SymbolKind::NoType),
            abi::STT_OBJECT => Some(SymbolKind::Object),
            abi::STT_FUNC => Some(SymbolKind::Function),
            _ => None,
        };
        let is_named = can_be_written(&name) && !name.starts_with(".L");
        let (home, kind) = match (home, kind.filter(|_| is_named || is_local && !name.is_empty())) {
            (Some(home), Some(kind)) => (home, kind),
            (Some(Home::At(place)), _) if is_local => {
                return Ok(self.within(place).map(Target::Place));
            }
            _ if is_local => return Ok(None),
            _ => return Err(refused()),
        };
        let visibility = match row.st_vis() {
            abi::STV_INTERNAL => Visibility::Internal,
            abi::STV_HIDDEN => Visibility::Hidden,
            abi::STV_PROTECTED => Visibility::Protected,
            _ => Visibility::Default,
        };
        let binding = match row.st_bind() {
            abi::STB_LOCAL => Binding::Local,
            abi::STB_WEAK => Binding::Weak,
            _ => Binding::Global,
        };
        let next = self.symbols.len();
        let index = if is_local { next } else { *exported.entry_ref(&*name).or_insert(next) };
        let symbol =
            Symbol { name: name.into_owned(), home, binding, visibility, kind, size: row.st_size };
        match self.symbols.get_mut(index) {
            // The verifier goes by the other table, and must see the same functions.
            Some(old) if (old.home, old.kind, old.size) != (home, kind, row.st_size) => {
                return Err(unsupported!("two places, types or sizes for {:?}", old.name));
            }
            Some(old) => *old = symbol,
            None => self.symbols.push(symbol),
        }
        Ok(Some(Target::Symbol(index)))
    }

    /// Files that were linked together may each have had a local symbol of one name. A name that
    /// source cannot spell, or would take for a passing label's, changes too.
    fn rename_locals(&mut self, mut taken: HashMap<String, usize>) {
        for (index, symbol) in
            self.symbols.iter_mut().enumerate().filter(|it| it.1.binding == Binding::Local)
        {
            if !can_be_written(&symbol.name) || symbol.name.starts_with(".L") {
                symbol.name = symbol.name.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
            }
            while taken.try_insert(symbol.name.clone(), index).is_err() {
                symbol.name = format!("{}.{index}", symbol.name);
            }
        }
    }
}
