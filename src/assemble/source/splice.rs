//! Puts lines into a file's text, which otherwise stays as it is, byte for byte.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;

use super::lines::{Block, Lines, count_line_ends};
use super::scanner::{Scanner, quoted_length};
use crate::Subtarget;
use crate::assemble::mend::plan::{Plan, Rewrite};
use crate::isa::Disassembler;

/// A place on a line of the file as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Line {
    pub(super) number: u32,
    pub(super) is_after_labels: bool,
}

pub(super) struct Text<'a> {
    bytes: &'a [u8],
    /// The same in ASCII, so that offsets agree whatever the comments hold.
    plain: String,
    /// By number, the lines as the assembler reads them. A comment may join several.
    lines: BTreeMap<u32, Range<usize>>,
    /// Where the text starts, after any byte order mark.
    start: usize,
    disassembler: Option<Disassembler>,
}

pub(super) struct Spliced {
    pub(super) text: Vec<u8>,
    /// The numbers of the lines with cures, in order.
    pub(super) added: Vec<u32>,
}

/// Some of the old text, what takes its place, and which of the lines of that are cures.
pub(super) struct Patch {
    old: Range<usize>,
    new: String,
    cures: Range<u32>,
}

impl<'a> Text<'a> {
    pub(super) fn new(bytes: &'a [u8], subtarget: &Subtarget) -> Text<'a> {
        let plain =
            String::from_iter(bytes.iter().map(|&it| if it.is_ascii() { it.into() } else { '?' }));
        let start = if bytes.starts_with("\u{feff}".as_bytes()) { 3 } else { 0 };
        let lines =
            Lines::new(Block { text: &plain[start..], first_line: 1 }).map(|(number, line)| {
                let first = line.as_ptr().addr() - plain.as_ptr().addr();
                (number, first..first + line.len())
            });
        Text {
            bytes,
            lines: lines.collect(),
            plain,
            start,
            disassembler: Disassembler::new(subtarget),
        }
    }

    pub(super) fn splice(&self, plan: &Plan<Line>) -> Spliced {
        let mut patches = Vec::new();
        for &((line, replaces), ref planned) in &plan.cures {
            let Some(cures) = planned.fix().map(ToString::to_string) else { continue };
            patches.extend(if replaces {
                self.replacement(line, cures)
            } else {
                self.insertion(line, &cures)
            });
        }
        patches.extend(plan.rewrites.iter().filter_map(|(&line, it)| self.rewrite(line, it.1)));
        patches.sort_by_key(|it| (it.old.start, it.old.end));

        let mut spliced = Spliced { text: Vec::with_capacity(self.bytes.len()), added: Vec::new() };
        let (mut done, mut number) = (0, 1);
        for Patch { old, new, cures } in patches {
            // A cure in the place of an instruction makes a rewrite of that needless.
            let Some(kept) = self.plain.get(done..old.start) else { continue };
            number += count_line_ends(kept);
            spliced.added.extend(cures.map(|it| number + it));
            number += count_line_ends(&new);
            spliced.text.extend(&self.bytes[done..old.start]);
            spliced.text.extend(new.as_bytes());
            done = old.end;
        }
        spliced.text.extend(&self.bytes[done..]);
        spliced
    }

    pub(super) fn rewrite(&self, line: Line, rewrite: Rewrite) -> Option<Patch> {
        match rewrite {
            Rewrite::Word(word) => {
                let text = self.disassembler?.decode(&word.to_le_bytes(), 0).ok()?.to_string();
                self.replacement(line, text)
            }
            Rewrite::Shift(bytes) => self.shift(line, bytes),
        }
    }

    /// What follows the labels of `line`, or all of it, without blanks and comments around.
    fn statement(&self, line: Line) -> Option<Range<usize>> {
        let whole = self.lines.get(&line.number)?;
        let mut text = Scanner::new(&self.plain[whole.clone()]);
        loop {
            // In a macro a label's name may have parameters in it.
            let is_in_name = |byte: &&u8| !b" \t:;/,".contains(byte);
            let length = quoted_length(text.rest())
                .unwrap_or_else(|| text.rest().iter().take_while(is_in_name).count());
            let mut after = text;
            after.advance(length);
            if !line.is_after_labels || length == 0 || !after.eat(b':') {
                break;
            }
            text = after;
        }
        let start = whole.start + text.at();
        Some(start..start + text.text_until(None).len())
    }

    /// Where the line with the byte `at` starts, and the blanks there.
    fn indentation(&self, at: usize) -> (usize, &str) {
        let start = self.plain[..at].rfind(['\n', '\r']).map_or(self.start, |it| it + 1);
        let own = &self.plain[start..];
        (start, &own[..own.len() - own.trim_start_matches([' ', '\t']).len()])
    }

    /// The end of the line with the byte `at`, or else of the one before.
    fn line_end(&self, at: usize) -> &'static str {
        let next = self.plain[at..].find(['\n', '\r']).map(|it| at + it);
        let found = next.or_else(|| self.plain[..at].rfind(['\n', '\r']));
        match found.map(|it| self.plain.split_at(it)) {
            Some((before, after))
                if after.starts_with("\r\n")
                    || before.ends_with('\r') && after.starts_with('\n') =>
            {
                "\r\n"
            }
            Some((_, after)) if after.starts_with('\r') => "\r",
            _ => "\n",
        }
    }

    fn insertion(&self, line: Line, cures: &str) -> Option<Patch> {
        let at = self.statement(line)?.start;
        let ((start, own), end) = (self.indentation(at), self.line_end(at));
        let first = self.statement(Line { is_after_labels: false, ..line })?.start;
        let is_alone = first == at && self.lines[&line.number].start == start;
        // A label seldom stands where instructions do.
        let above = || {
            let earlier =
                self.lines.range(..line.number).rev().map(|it| self.indentation(it.1.start).1);
            earlier.take(8).find(|it| !it.is_empty()).unwrap_or("\t")
        };
        let indentation =
            if is_alone && line.is_after_labels || !own.is_empty() { own } else { above() };
        let lines = String::from_iter(cures.lines().flat_map(|it| [indentation, it, end]));
        let count = cures.lines().count() as u32;
        if is_alone {
            return Some(Patch { old: start..start, new: lines, cures: 0..count });
        }
        // The statement moves to a line of its own, after its label or the end of a comment.
        let after = self.plain[..at].trim_end_matches([' ', '\t']).len();
        Some(Patch {
            old: after..at,
            new: format!("{end}{lines}{indentation}"),
            cures: 1..1 + count,
        })
    }

    /// `None` if a comment within the statement has line ends.
    fn replacement(&self, line: Line, new: String) -> Option<Patch> {
        let old =
            self.statement(line).filter(|it| count_line_ends(&self.plain[it.clone()]) == 0)?;
        Some(Patch { old, new, cures: 0..0 })
    }

    /// Adds to the number after a relocation's name, as in `table@rel32@lo+4`.
    fn shift(&self, line: Line, bytes: u32) -> Option<Patch> {
        let own = self.statement(line)?;
        let statement = &self.plain[own.clone()];
        let rest = statement[statement.find('@')?..]
            .trim_start_matches(|it: char| it == '@' || it.is_ascii_alphanumeric());
        let at = own.end - rest.len();
        // A number that starts with 0 is octal.
        let addend = rest
            .strip_prefix('+')
            .filter(|it| !it.starts_with('0'))
            .and_then(|it| it.parse::<u32>().ok());
        let (old, sum) = addend.map_or((at..at, 0), |it| (at..own.end, u64::from(it)));
        Some(Patch { old, new: format!("+{}", sum + u64::from(bytes)), cures: 0..0 })
    }
}
