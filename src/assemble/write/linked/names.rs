//! What each symbol and label comes to in a linked file.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use object_writer::elf;

use super::merge::Home;
use crate::assemble::error::ProgramErrorKind;
use crate::assemble::program::{Binding, Definition, Label, SectionId, Visibility};
use crate::assemble::write::Parts;
use crate::assemble::write::elf::Output;
use crate::assemble::write::symbols::Resolved;

/// How a symbol stands in a linked file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Name {
    /// Where it is, if that is in a section of the file.
    pub(super) home: Option<Home>,
    pub(super) visibility: Visibility,
    pub(super) is_defined: bool,
    /// Whether a loader sees it.
    pub(super) is_dynamic: bool,
}

/// What a field leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    /// `None` if it is in another file, or is weak and nowhere.
    pub(super) home: Option<Home>,
    /// The symbol by which a loader is to find its address, as another file may have one too.
    pub(super) by_name: Option<usize>,
}

pub(super) struct Names {
    homes: Vec<Option<Home>>,
    /// One for each of the program's symbols.
    pub(super) symbols: Vec<Name>,
}

impl Names {
    pub(super) fn new(parts: &Parts, sections: &[Output], homes: Vec<Option<Home>>) -> Names {
        let mut names = Names { homes, symbols: Vec::new() };
        let by_name = sections.iter().enumerate().map(|(index, it)| (&*it.name, index)).collect();
        let name = |it: &Resolved| {
            let mut home = it.place.and_then(|place| names.home(place));
            let mut visibility = it.symbol.visibility;
            if let Definition::Undefined(_) = it.symbol.definition
                && let Some((bound, least)) = bound(&it.symbol.name, sections, &by_name)
            {
                home = Some(bound);
                if matches!(visibility, Visibility::Default | Visibility::Protected) {
                    visibility = least;
                }
            }
            let is_defined =
                home.is_some() || matches!(it.symbol.definition, Definition::Absolute(_));
            let is_seen = match (visibility, it.symbol.definition) {
                (Visibility::Default, Definition::Undefined(_)) => true,
                (Visibility::Default | Visibility::Protected, _) => is_defined,
                _ => false,
            };
            Name { home, visibility, is_defined, is_dynamic: is_seen && !it.symbol.is_local() }
        };
        names.symbols = parts.symbols.iter().map(name).collect();
        names
    }

    /// Where a place in one of the program's sections has gone.
    pub(super) fn home(&self, (section, offset): (SectionId, u64)) -> Option<Home> {
        let home = self.homes[section.index()]?;
        Some(Home { offset: home.offset.wrapping_add(offset), ..home })
    }

    pub(super) fn target(
        &self,
        parts: &Parts,
        sections: &[Output],
        label: Label,
    ) -> Result<Target, ProgramErrorKind> {
        let index = parts.offsets.symbol(label);
        let name = index.map(|index| self.symbols[index]);
        let by_name = index.filter(|_| {
            name.is_some_and(|name| name.is_dynamic && name.visibility == Visibility::Default)
        });
        if let Some(place) = parts.offsets.of(label) {
            let home = self.home(place).filter(|home| sections[home.output].has(elf::SHF_ALLOC));
            return Ok(Target { home: Some(home.ok_or(ProgramErrorKind::NotLoaded)?), by_name });
        }
        let (index, name) = index.zip(name).ok_or(ProgramErrorKind::UnplacedLabel)?;
        let symbol = parts.symbols[index].symbol;
        match symbol.definition {
            Definition::Lds { .. } => Err(ProgramErrorKind::LdsSymbol(symbol.name.clone())),
            _ if name.is_defined || name.is_dynamic || symbol.binding == Binding::Weak => {
                Ok(Target { home: name.home, by_name })
            }
            _ => Err(ProgramErrorKind::Undefined(symbol.name.clone())),
        }
    }
}

/// The start or the end of a section, if `name` is one that a linker defines as that, and the most
/// that it may be seen.
fn bound(
    name: &str,
    sections: &[Output],
    by_name: &BTreeMap<&str, usize>,
) -> Option<(Home, Visibility)> {
    let (section, is_end, visibility) = match name {
        "__init_array_start" => (".init_array", false, Visibility::Hidden),
        "__init_array_end" => (".init_array", true, Visibility::Hidden),
        "__fini_array_start" => (".fini_array", false, Visibility::Hidden),
        "__fini_array_end" => (".fini_array", true, Visibility::Hidden),
        _ => match name.strip_prefix("__start_") {
            Some(section) => (section, false, Visibility::Protected),
            None => (name.strip_prefix("__stop_")?, true, Visibility::Protected),
        },
    };
    let home = match by_name.get(section) {
        Some(&output) => {
            Home { output, offset: if is_end { sections[output].header.sh_size } else { 0 } }
        }
        // A list of no constructors starts and ends at one place.
        None if visibility == Visibility::Hidden => {
            Home { output: sections.iter().position(|it| it.has(elf::SHF_ALLOC))?, offset: 0 }
        }
        None => return None,
    };
    Some((home, visibility))
}
