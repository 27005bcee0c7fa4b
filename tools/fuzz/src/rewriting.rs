//! What must hold of any code object that is taken apart, fixed or edited.

use std::collections::{BTreeMap, BTreeSet};

use amdgpu_target::assemble::{Assembler, Disassembly, Editor, FixError, Fixed, Linking, fix};
use amdgpu_target::isa::Disassembler;
use amdgpu_target::object::CodeObject;
use amdgpu_target::summary::Function;
use elf::endian::LittleEndian;
use elf::note::Note;
use elf::section::SectionHeader;
use elf::{ElfBytes, abi};

use crate::{print, print_lines};

/// Its source assembles, and gives the same code and data wherever the sections stay in place.
pub fn comes_back(file: &[u8]) {
    let Ok(disassembly) = Disassembly::new(file).inspect_err(|it| print_lines(it)) else { return };
    disassembly.obstacles().iter().for_each(|it| drop(print(it)));
    let source = disassembly.source();
    let is_linked = CodeObject::parse(file).unwrap().is_linked();
    let linking = if is_linked { Linking::Linked } else { Linking::Relocatable };
    let again = Assembler::new().read("k.s", source.as_bytes()).and_then(|it| it.write(linking));
    let again = match again {
        // One alignment can take a file past the limits on its size.
        Err(errors) if errors.iter().all(|it| it.message.contains("iB")) => return,
        again => again.unwrap_or_else(|errors| panic!("{errors}\n{source}")),
    };

    let [old, new] = [file, again.bytes()].map(|it| Loaded::of(it, disassembly.dropped()));
    if old.sections.iter().map(|it| &it.0).eq(new.sections.iter().map(|it| &it.0)) {
        assert!(old.notes == new.notes, "other notes\n{source}");
        let is_relocated = |at: u64| old.fields.range(at.saturating_sub(7)..=at).next().is_some();
        // Code holds its distance to each variable. Where a section of zeros has moved, such a word
        // changes by just as much.
        let moved = |(name, to): (_, &u64)| Some(to.wrapping_sub(*old.zeros.get(name)?) as u32);
        let moves = Vec::from_iter(new.zeros.iter().filter_map(moved));
        let code = &old.code;
        for (((name, address), old), (_, new)) in old.sections.iter().zip(&new.sections) {
            let follows = |at: u64| {
                let word = |bytes: &[u8]| {
                    let start = (at - address) as usize & !3;
                    bytes[start..].first_chunk().copied().map(u32::from_le_bytes)
                };
                let change = word(new).zip(word(old)).map(|(new, old)| new.wrapping_sub(old));
                code.contains(name) && change.is_some_and(|it| moves.contains(&it))
            };
            let mut pairs = (*address..).zip(old.iter().zip(*new));
            let changed =
                pairs.find(|&(at, (old, new))| old != new && !is_relocated(at) && !follows(at));
            assert!(changed.is_none() && old.len() == new.len(), "{name}: {changed:x?}\n{source}");
        }
    }
}

fn is_loaded(header: &SectionHeader) -> bool {
    header.sh_flags & u64::from(abi::SHF_ALLOC) != 0 && header.sh_size > 0
}

/// What a loader takes from a file.
#[derive(Default)]
struct Loaded<'a> {
    /// Each with its name and address.
    sections: Vec<((&'a str, u64), &'a [u8])>,
    /// The names of those that hold code.
    code: BTreeSet<&'a str>,
    /// The address of each section that the loader fills with zeros.
    zeros: BTreeMap<&'a str, u64>,
    /// Each with its type and its owner.
    notes: BTreeSet<(u64, &'a [u8], &'a [u8])>,
    /// Where relocations start.
    fields: BTreeSet<u64>,
}

impl<'a> Loaded<'a> {
    fn of(file: &'a [u8], dropped: &[String]) -> Loaded<'a> {
        let elf = ElfBytes::<LittleEndian>::minimal_parse(file).unwrap();
        let (headers, names) = elf.section_headers_with_strtab().unwrap();
        let mut loaded = Loaded::default();
        for header in headers.unwrap() {
            let relocations = elf.section_data_as_relas(&header).into_iter().flatten();
            loaded.fields.extend(relocations.map(|it| it.r_offset));
            let name = names.unwrap().get(header.sh_name as usize).unwrap();
            if !is_loaded(&header) || dropped.iter().any(|it| it == name) {
                continue;
            }
            let notes = elf.section_data_as_notes(&SectionHeader { sh_addralign: 4, ..header });
            loaded.notes.extend(notes.into_iter().flatten().filter_map(|note| match note {
                Note::Unknown(it) => Some((it.n_type, it.name, it.desc)),
                _ => None,
            }));
            let address = if elf.ehdr.e_type == abi::ET_REL { 0 } else { header.sh_addr };
            match (header.sh_type, elf.section_data(&header)) {
                (abi::SHT_PROGBITS, Ok((bytes, _))) => {
                    loaded.sections.push(((name, address), bytes))
                }
                (abi::SHT_NOBITS, _) => drop(loaded.zeros.insert(name, address)),
                _ => {}
            }
            if header.sh_flags & u64::from(abi::SHF_EXECINSTR) != 0 {
                loaded.code.insert(name);
            }
        }
        loaded
    }
}

/// What `fix` gives has no error, and nothing more to fix.
pub fn is_fixed(file: &[u8]) {
    holds(fix(file));
}

/// The same holds once an instruction of each function, which `choice` picks, is edited.
pub fn is_edited(file: &[u8], choice: usize) -> Option<()> {
    let mut editor = Editor::new(file).ok()?;
    for function in CodeObject::parse(file).ok()?.functions().ok()? {
        let (code, disassembler) = (function.code, Disassembler::new(&function.subtarget()?)?);
        let steps = disassembler.instructions(code.bytes, code.address).flatten();
        let addresses = Vec::from_iter(steps.map(|it| it.address()));
        let address = addresses[choice.checked_rem(addresses.len())?];
        let spare = editor.free_at(address).ok()?.take_vgprs(1)?;
        let added = editor.encoder_at(address).ok()?.parse(&format!("v_mov_b32 v{spare}, 0")).ok();
        let edit = match choice / addresses.len() % 3 {
            0 => editor.insert(address, added),
            1 => editor.insert_after(address, added),
            _ => editor.remove(address),
        };
        edit.err().map(print);
    }
    holds(editor.finish().map(|it| it.fixed));
    Some(())
}

fn holds(result: Result<Fixed, FixError>) {
    let Ok(fixed) = result.inspect_err(|it| print_lines(it)) else { return };
    fixed.unchecked.iter().for_each(|it| drop(print(it)));
    if fixed.answer().is_yes() {
        // `fix` leaves code alone that is in no loaded section, which never runs.
        let elf = ElfBytes::<LittleEndian>::minimal_parse(&fixed.bytes).unwrap();
        let row = |it: &Function| elf.section_headers().unwrap().get(it.section as usize).unwrap();
        let functions = CodeObject::parse(&fixed.bytes).unwrap().functions().unwrap_or_default();
        for function in functions.iter().filter(|it| is_loaded(&row(it))) {
            let report = function.verify(function.verifier()).unwrap();
            let error = report.findings.iter().find(|it| it.is_error());
            assert!(error.is_none(), "fixed, but {}", error.unwrap());
        }
    }
    let again = fix(&fixed.bytes).unwrap_or_else(|error| panic!("a second fix: {error}"));
    assert!(again.bytes == fixed.bytes, "a second fix adds {}", again.changes[0].finding);
}
