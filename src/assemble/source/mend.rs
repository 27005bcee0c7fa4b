//! Mends a source file by adding lines.
//!
//! An item is reached through a chain of statements: its own line, the use of the macro that has that
//! line, and so on out to the file. A cure can go before any of them whose first item it is. A line
//! that is read more than once takes one cure for all its uses, the strictest. That does no harm where
//! less was needed.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::iter::successors;

use super::assembler::{Assembler, Assembly};
use super::error::SourceErrors;
use super::includes::Includes;
use super::map::Place;
use super::splice::{Line, Spliced, Text};
use crate::analysis::mend::Room;
use crate::assemble::mend::plan::{Medium, Plan, Rewrite};
use crate::assemble::mend::{Version, rounds};
use crate::assemble::{Item, ItemId, LeftoverReason, Linking, Program, Repairs};

impl Assembler {
    /// The new text of `source`, which `original` was read from. The repairs have the origins of that,
    /// and the addresses of `linked`. A line that is read several times has one.
    pub(in crate::assemble) fn mend(
        &self,
        name: &str,
        source: &[u8],
        includes: Option<&dyn Includes>,
        (original, linked): (&Assembly, &Version),
    ) -> Result<(Vec<u8>, Repairs), SourceErrors> {
        let (text, uses) = Default::default();
        let mut lines = Lines {
            assembler: self,
            name,
            source,
            includes,
            original,
            text,
            uses,
            latest: Vec::new(),
        };
        let mended = rounds::mend(original.program(), linked, &mut lines)?;
        let text = if mended.changes.is_empty() { source.to_vec() } else { lines.latest };
        Ok((text, mended))
    }
}

struct Lines<'a> {
    assembler: &'a Assembler,
    name: &'a str,
    source: &'a [u8],
    includes: Option<&'a dyn Includes>,
    original: &'a Assembly<'a>,
    text: OnceCell<Text<'a>>,
    /// How many items of code each line can take a cure for.
    uses: OnceCell<BTreeMap<Line, usize>>,
    latest: Vec<u8>,
}

fn place(assembly: &Assembly, item: ItemId) -> Option<Place> {
    assembly.map.place(assembly.program().origin(item)?)
}

fn code_items(program: &Program) -> impl Iterator<Item = ItemId> {
    let sections = program.sections().filter(|it| it.2.is_code());
    sections.flat_map(|(id, ..)| (0..program.items(id).len()).map(move |it| ItemId::new(id, it)))
}

impl Lines<'_> {
    fn text(&self) -> &Text<'_> {
        self.text.get_or_init(|| Text::new(self.source, self.original.program().subtarget()))
    }

    /// The lines of the main file whose first item is `item`, from the innermost.
    fn starts(&self, item: ItemId) -> impl Iterator<Item = Line> {
        let (map, items) = (&self.original.map, self.original.program().items(item.section()));
        let own = place(self.original, item);
        let earlier = item.index().checked_sub(1).map(|it| ItemId::new(item.section(), it));
        let before = earlier.and_then(|it| place(self.original, it));
        let is_label = |item: ItemId| matches!(items.get(item.index()), Some(Item::Label(_)));
        let is_first = own != before
            || !is_label(item) && earlier.is_some_and(is_label)
            || items.get(item.index()).is_some_and(|it| it.instruction().is_some());
        // Frames are numbered as they are entered, so a higher one has no earlier item.
        let outer = move |inner: &Place| {
            map.outer(*inner).filter(|_| before.is_none_or(|it| it.frame < inner.frame))
        };
        let chain = successors(own.filter(|_| is_first), outer).enumerate();
        let labelled = is_label(item);
        chain.filter(|it| map.file_number(it.1) == 0).map(move |(level, it)| Line {
            number: it.line,
            is_after_labels: level > 0 || !labelled,
        })
    }

    fn uses(&self, line: Line) -> usize {
        let all = self.uses.get_or_init(|| {
            let mut all = BTreeMap::new();
            let lines = code_items(self.original.program()).flat_map(|it| self.starts(it));
            lines.for_each(|it| *all.entry(it).or_default() += 1);
            all
        });
        all.get(&line).copied().unwrap_or(0)
    }
}

impl Medium for Lines<'_> {
    type Site = Line;
    type Error = SourceErrors;

    const HAS_ITEMS: bool = false;

    fn sites_before(&self, item: ItemId) -> impl Iterator<Item = (Line, Room)> {
        self.starts(item).map(|it| (it, if self.uses(it) > 1 { Room::Costly } else { Room::Free }))
    }

    fn lacks_site(&self, item: ItemId) -> LeftoverReason {
        let is_included =
            place(self.original, item).is_some_and(|it| self.original.map.file_number(it) != 0);
        if is_included { LeftoverReason::Included } else { LeftoverReason::InsideData }
    }

    fn site_of(&self, item: ItemId) -> Option<(Line, usize)> {
        self.original.program().items(item.section()).get(item.index())?.instruction()?;
        let own =
            place(self.original, item).filter(|&it| self.original.map.file_number(it) == 0)?;
        let line = Line { number: own.line, is_after_labels: true };
        Some((line, self.uses(line)))
    }

    fn takes(&self, line: Line, rewrite: Rewrite) -> bool {
        self.text().rewrite(line, rewrite).is_some()
    }

    fn build(&mut self, plan: &Plan<Line>) -> Result<Version, SourceErrors> {
        let Spliced { text, added } = self.text().splice(plan);
        self.latest = text;
        let assembly = self.assembler.run(self.name, &self.latest, self.includes)?;
        let program = assembly.program();
        let is_added = |&item: &ItemId| {
            let own = place(&assembly, item).filter(|&it| assembly.map.file_number(it) == 0);
            own.is_some_and(|it| added.binary_search(&it.line).is_ok())
        };
        let is_instruction =
            |it: &ItemId| matches!(program.items(it.section())[it.index()], Item::Instruction(_));
        let cures = Vec::from_iter(code_items(program).filter(is_instruction).filter(is_added));
        Ok(Version::new(program, assembly.write(Linking::Linked)?, &cures))
    }
}
