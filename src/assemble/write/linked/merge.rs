//! Joins a program's sections into those of a linked file.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use object_writer::elf;

use crate::assemble::program::{Offsets, Program, SectionFlags};
use crate::assemble::write::elf::Output;

/// `NAME.anything` goes into `NAME`, the first of these that fits.
const GATHERING: [&str; 8] = [
    ".text",
    ".rodata",
    ".data.rel.ro",
    ".data",
    ".bss.rel.ro",
    ".bss",
    ".init_array",
    ".fini_array",
];

/// Where one of the program's sections has gone.
#[derive(Clone, Copy, Debug)]
pub(super) struct Home {
    pub(super) output: usize,
    pub(super) offset: u64,
}

/// The joined sections, with sizes but no bytes yet, and a home for each that is not dropped.
pub(super) fn merge<'a>(
    program: &'a Program,
    offsets: &Offsets,
) -> (Vec<Output<'a>>, Vec<Option<Home>>) {
    let mut kept: Vec<_> = program.sections().collect();
    kept.retain(|it| !it.2.flags.contains(SectionFlags::EXCLUDE) && it.1 != ".note.GNU-stack");
    let (mut outputs, mut by_name) = (Vec::<Output>::new(), BTreeMap::new());
    for &(_, name, kind) in &kept {
        by_name.entry(output_name(name)).or_insert_with(|| {
            outputs.push(Output::of_kind(output_name(name), kind));
            outputs.len() - 1
        });
    }

    kept.sort_by_key(|&(_, name, _)| priority(name));
    let mut homes = vec![None; program.sections.len()];
    for (id, name, kind) in kept {
        let output = by_name[output_name(name)];
        let (own, header) = (Output::of_kind(name, kind).header, &mut outputs[output].header);
        let offset = header.sh_size.next_multiple_of(offsets.align(id));
        homes[id.index()] = Some(Home { output, offset });
        header.sh_size = offset + offsets.size(id);
        header.sh_addralign = header.sh_addralign.max(offsets.align(id));
        header.sh_flags.0 |= own.sh_flags.0;
        if header.sh_entsize != own.sh_entsize {
            header.sh_entsize = 0;
        }
        if header.sh_type != own.sh_type {
            header.sh_type = elf::SHT_PROGBITS;
        }
    }
    (outputs, homes)
}

fn output_name(name: &str) -> &str {
    let is_part = |whole: &&str| {
        name.strip_prefix(*whole).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    GATHERING.into_iter().find(is_part).unwrap_or(name)
}

/// `.init_array.N` runs before one with a higher number or with none.
fn priority(name: &str) -> u32 {
    let number = name.strip_prefix(".init_array.").or_else(|| name.strip_prefix(".fini_array."));
    number.and_then(|number| number.parse().ok()).unwrap_or(u32::MAX)
}
