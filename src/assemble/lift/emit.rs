//! Lays the cells, the labels and the bytes between them out as the sections of a program.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::Peekable;
use core::mem;

use super::draft::{Cell, Draft, Mark};
use super::error::{DisassemblyError, unsupported};
use super::file::{Home, Place, Result, Section, Target};
use crate::assemble::metadata::note_header;
use crate::assemble::write::NOP;
use crate::assemble::{
    Contents, Definition, Item, Label, Program, SectionId, SectionKind, Symbol, SymbolKind,
    SymbolSize,
};
use crate::object::code::extent::is_padding;

impl Draft<'_> {
    /// Fills the program, and gives its section for each of the file's that holds more than metadata.
    pub(super) fn emit(&mut self) -> Result<Vec<Option<SectionId>>> {
        self.add_symbols();
        let mut marks = mem::take(&mut self.marks).into_iter().peekable();
        let mut ids = Vec::new();
        for (number, section) in self.file.sections.iter().enumerate() {
            let cells = mem::take(&mut self.cells[number]);
            let is_marked = marks.peek().is_some_and(|it| it.0.0.section == number);
            let is_metadata = (section.name, section.kind) == (".note", SectionKind::NOTE)
                && !is_marked
                && cells.is_empty();
            let others =
                is_metadata.then(|| take_metadata(&mut self.program, section.bytes)).transpose()?;
            let section = match &others {
                Some(bytes) => &Section { bytes, size: bytes.len() as u64, ..*section },
                None => section,
            };
            let id = (!is_metadata || section.size > 0)
                .then(|| self.program.section(section.name, section.kind));
            ids.push(id);
            let Some(id) = id else { continue };

            let start = Place { section: number, offset: 0 };
            let aligns = self.aligns.range(start.after(1)..=Place { offset: u64::MAX, ..start });
            let aligns = aligns.map(|(place, &bytes)| (place.offset, bytes)).peekable();
            let first = self.aligns.get(&start).map_or(section.align, |&it| it.max(section.align));
            let mut emitter = Emitter {
                program: &mut self.program,
                id,
                section,
                start,
                marks: &mut marks,
                aligns,
                offset: 0,
            };
            emitter.run(first, cells).ok_or_else(|| {
                unsupported!(
                    "an address inside the instruction or field at {:#x}",
                    section.address + emitter.offset
                )
            })?;
        }
        Ok(ids)
    }

    fn add_symbols(&mut self) {
        let file = self.file;
        // The table of offsets has the order of the symbols.
        let in_slots = file
            .slots
            .values()
            .filter_map(|&it| if let Target::Symbol(index) = it { Some(index) } else { None });
        let mut is_due = vec![true; file.symbols.len()];
        for index in in_slots.chain(0..file.symbols.len()).filter(|&it| mem::take(&mut is_due[it]))
        {
            let symbol = &file.symbols[index];
            let definition = match symbol.home {
                Home::At(place) => {
                    let near = file.within(place).unwrap_or(Place { offset: 0, ..place });
                    let near = Place {
                        offset: self.cell(near).map_or(near.offset, |it| it.offset),
                        ..near
                    };
                    if near == place || self.labels[index].is_some() {
                        let label = self.symbol_label(index);
                        self.marks.insert((place, Mark::Symbol(index)), label);
                        Definition::At(label, 0)
                    } else {
                        Definition::At(
                            self.mark(near, Mark::Start),
                            place.offset.wrapping_sub(near.offset) as i64,
                        )
                    }
                }
                Home::Absolute(number) => Definition::Absolute(number),
                Home::Undefined => Definition::Undefined(self.symbol_label(index)),
                Home::Lds(align) => Definition::Lds { label: self.symbol_label(index), align },
            };
            let is_code = |&end: &Place| {
                file.is_code(end) && symbol.kind != SymbolKind::Object && self.is_between_cells(end)
            };
            let size = match file.end_of(symbol).filter(is_code) {
                Some(end) => SymbolSize::To(self.mark(end, Mark::End)),
                None => SymbolSize::Bytes(symbol.size),
            };
            let (name, visibility, kind) = (symbol.name.clone(), symbol.visibility, symbol.kind);
            let binding = symbol.binding;
            self.program.symbol(Symbol { name, definition, binding, visibility, kind, size });
        }
    }
}

/// Adds the notes of metadata to `program`, and gives the others.
fn take_metadata(program: &mut Program, mut notes: &[u8]) -> Result<Vec<u8>> {
    let mut others = Vec::new();
    while let Some([owner, size, _]) = notes
        .as_chunks()
        .0
        .first_chunk::<3>()
        .map(|it| it.map(|it| u64::from(u32::from_le_bytes(it))))
    {
        let length = usize::try_from(12 + owner.next_multiple_of(4) + size.next_multiple_of(4));
        let Some((note, rest)) = length.ok().and_then(|it| notes.split_at_checked(it)) else {
            break;
        };
        match note.strip_prefix(&*note_header(size as usize)) {
            Some(contents) => program.add_metadata(&contents[..size as usize]),
            None => others.extend_from_slice(note),
        }
        notes = rest;
    }
    // The metadata will come after the others, where a part of a note would hide it.
    match program.metadata().next() {
        None => others.extend_from_slice(notes),
        Some(_) if notes.iter().all(|&byte| byte == 0) => {}
        Some(_) => return Err(unsupported!("a note that is cut short")),
    }
    Ok(others)
}

struct Emitter<'a, M: Iterator, A: Iterator> {
    program: &'a mut Program,
    id: SectionId,
    section: &'a Section<'a>,
    start: Place,
    marks: &'a mut Peekable<M>,
    aligns: Peekable<A>,
    /// How much is done.
    offset: u64,
}

impl<'a, M: Iterator<Item = ((Place, Mark), Label)>, A: Iterator<Item = (u64, u32)>>
    Emitter<'a, M, A>
{
    /// `None` if a label or a cell lies within a cell.
    fn run(&mut self, align: u32, cells: Vec<Cell>) -> Option<()> {
        if align > 1 {
            self.push(Item::align(align));
        }
        for Cell { offset, size, item } in cells {
            self.reach(offset)?;
            self.push(item);
            self.offset += u64::from(size);
        }
        self.reach(self.section.size)?;
        self.next_mark().is_none().then_some(())
    }

    fn origin(&self) -> u32 {
        (self.section.address + self.offset) as u32
    }

    fn push(&mut self, item: Item) {
        self.program.push(self.id, item, self.origin());
    }

    fn next_mark(&mut self) -> Option<u64> {
        self.marks
            .peek()
            .map(|it| it.0.0)
            .filter(|it| it.section == self.start.section)
            .map(|it| it.offset)
    }

    /// Places the labels that stand here, up to those of the kind `last`.
    fn place(&mut self, last: Mark) {
        let here = Place { offset: self.offset, ..self.start };
        while let Some((_, label)) = self.marks.next_if(|it| it.0.0 == here && it.0.1 <= last) {
            self.push(Item::Label(label));
        }
    }

    /// Adds the bytes, alignments and labels up to `end`, and those that stand there.
    fn reach(&mut self, end: u64) -> Option<()> {
        loop {
            let next = [self.next_mark(), self.aligns.peek().map(|it| it.0)]
                .into_iter()
                .flatten()
                .fold(end, u64::min);
            let gap = next.checked_sub(self.offset)?;
            match self.aligns.next_if(|it| it.0 == next) {
                Some((_, bytes)) => self.align(gap, bytes),
                None => self.bytes(gap),
            }
            self.place(Mark::Start);
            if next == end {
                return Some(());
            }
        }
    }

    fn ahead(&self, size: u64) -> &'a [u8] {
        self.section
            .bytes
            .get(self.offset as usize..(self.offset + size) as usize)
            .unwrap_or_default()
    }

    fn bytes(&mut self, size: u64) {
        let (bytes, end) = (self.ahead(size), self.offset + size);
        match bytes.as_chunks() {
            _ if size == 0 => {}
            _ if self.section.kind.contents == Contents::Zeros => {
                self.push(Item::Fill { count: size, size: 1, pattern: 0 })
            }
            // As bytes, filling would be taken for code.
            (words, []) if self.section.kind.is_code() && is_padding(bytes) => {
                for run in words.chunk_by(|a, b| a == b) {
                    let (count, pattern) = (run.len() as u64, u32::from_le_bytes(run[0]).into());
                    self.push(Item::Fill { count, size: 4, pattern });
                    self.offset += 4 * count;
                }
            }
            _ => _ = self.program.push_bytes(self.id, bytes, self.origin()),
        }
        self.offset = end;
    }

    /// Adds `size` bytes that end at a multiple of `bytes`. In code, their last run of filling grows
    /// and shrinks to keep that so, and its whole multiples stay.
    fn align(&mut self, size: u64, bytes: u32) {
        let words = self.ahead(size).rchunks_exact(4);
        let word = words.clone().next().filter(|it| self.section.kind.is_code() && is_padding(it));
        let run = 4 * words.take_while(|&it| Some(it) == word).count() as u64;
        let pattern =
            word.and_then(|it| it.first_chunk()).map_or(NOP, |it| u32::from_le_bytes(*it));
        self.bytes(size - run);
        if run == 0 {
            self.place(Mark::End);
        }
        self.push(Item::Align {
            bytes,
            fill: (pattern != NOP).then_some((4, pattern.into())),
            max: None,
        });
        let whole = run - run % u64::from(bytes);
        self.offset += run - whole;
        if whole > 0 {
            self.push(Item::Fill { count: whole / 4, size: 4, pattern: pattern.into() });
        }
        self.offset += whole;
    }
}
