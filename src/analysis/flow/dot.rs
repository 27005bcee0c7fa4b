//! A function's blocks in DOT, the language of Graphviz.

use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::block::Block;
use super::graph::ControlFlow;
use crate::isa::Category;

impl ControlFlow<'_> {
    /// A graph for Graphviz's `dot`, headed `title`. Each block has its address and its
    /// instructions by category, and each loop a frame. An edge that a branch takes has that
    /// branch's mnemonic, and a block that is not reachable is dashed.
    pub fn dot<'b>(&'b self, title: &'b str) -> impl fmt::Display + 'b {
        Dot(self, title)
    }
}

struct Dot<'a>(&'a ControlFlow<'a>, &'a str);

impl fmt::Display for Dot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (flow, blocks) = (self.0, self.0.blocks());
        f.write_str("digraph {\n  label=\"")?;
        self.1.chars().try_for_each(|character| match character {
            '"' | '\\' => write!(f, "\\{character}"),
            '&' => f.write_str("&amp;"),
            _ if character.is_control() => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })?;
        f.write_str("\";\n  labelloc=t;\n  node [shape=box, fontname=monospace];\n")?;

        let mut by_loop = Vec::from_iter(0..blocks.len());
        by_loop.sort_by_key(|&number| blocks[number].innermost_loop());
        let mut open = 0;
        for own in
            by_loop.chunk_by(|&a, &b| blocks[a].innermost_loop() == blocks[b].innermost_loop())
        {
            if let Some(number) = blocks[own[0]].innermost_loop() {
                let it = flow.loops()[number];
                (it.depth()..=open).try_for_each(|_| f.write_str("  }\n"))?;
                open = it.depth();
                writeln!(f, "  subgraph cluster_{number} {{")?;
                writeln!(f, "  label=\"loop of {} instructions\";", it.instruction_count())?;
            }
            own.iter().try_for_each(|&number| self.node(number, &blocks[number], f))?;
        }
        (0..open).try_for_each(|_| f.write_str("  }\n"))?;

        for (from, block) in blocks.iter().enumerate() {
            let last = flow.instructions()[block.instructions().end - 1].instruction();
            for to in block.successors() {
                write!(f, "  b{from} -> b{to}")?;
                if let Some(branch) = last.filter(|_| block.target() == Some(to)) {
                    write!(f, " [label=\" {}\"]", branch.instruction().mnemonic())?;
                }
                f.write_str(";\n")?;
            }
        }
        f.write_str("}\n")
    }
}

impl Dot<'_> {
    fn node(&self, number: usize, block: &Block, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = &self.0.instructions()[block.instructions()];
        write!(f, "  b{number} [label=\"{:#x}\\l", block.address())?;
        for category in Category::all() {
            let all = own.iter().filter_map(|it| it.instruction());
            if let count @ 1.. = all.filter(|it| it.opcode().category() == category).count() {
                write!(f, "{count} {}\\l", category.name())?;
            }
        }
        writeln!(f, "\"{}];", if block.is_reachable() { "" } else { ", style=dashed" })
    }
}
