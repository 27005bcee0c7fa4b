//! Processors with the same instructions share a variant.

use std::collections::{BTreeMap, HashSet};

use llvm_oracle::amdgcn_processors;

use super::layouts::Layout;
use crate::isa::code::Code;
use crate::isa::model::{COLUMNS, Column, Record, subtarget};

pub struct Variant {
    /// Each processor with its wave size.
    pub members: Vec<(String, u8)>,
    /// The first member as the oracle names it, with `real-true16` at its default and then switched.
    subtargets: [String; 2],
    /// A 16-bit instruction has an opcode for halves of registers and one for whole ones, and each
    /// takes some code that the other refuses. These are the ones that are not the default.
    fallbacks: HashSet<usize>,
    /// By opcode, an encoding of each instruction.
    pub examples: BTreeMap<usize, (&'static Record, Code)>,
}

impl Variant {
    fn new(layout: &Layout, column: &'static Column, processor: &str) -> Variant {
        let signs = if layout.prefers_whole { ['-', '+'] } else { ['+', '-'] };
        let (mut examples, mut fallbacks) = (BTreeMap::new(), HashSet::new());
        // LLVM reads gfx9's encoding of `v_fma_mix_*` on later processors too, which lack it.
        let is_stray = |it: &Record| layout.name.starts_with("gfx1") && it.name.ends_with("_vi");
        for record in column.records.iter().chain(&column.whole).filter(|it| !is_stray(it)) {
            let own = record.examples.iter().filter(|example| example.processor == processor);
            if let Some(example) = own.min_by_key(|example| example.halves != signs[0]) {
                examples.insert(record.opcode, (record, example.code));
                fallbacks.extend((example.halves != signs[0]).then_some(record.opcode));
            }
        }
        let subtargets = signs.map(|sign| subtarget(processor, column.lanes, sign));
        Variant {
            members: vec![(processor.to_owned(), column.lanes)],
            subtargets,
            fallbacks,
            examples,
        }
    }

    /// Whom to ask about an opcode.
    pub fn subtarget(&self, opcode: usize) -> &str {
        &self.subtargets[usize::from(self.is_fallback(opcode))]
    }

    /// Whether the opcode is only for code that the default opcode refuses.
    pub fn is_fallback(&self, opcode: usize) -> bool {
        self.fallbacks.contains(&opcode)
    }

    fn codes(&self) -> impl Iterator<Item = (usize, Code)> {
        self.examples.iter().map(|(opcode, (_, code))| (*opcode, *code))
    }
}

pub fn of(layout: &Layout) -> Vec<Variant> {
    let mut variants: Vec<Variant> = Vec::new();
    let mut processors = amdgcn_processors();
    processors.retain(|name| layout.processors.iter().any(|start| name.starts_with(start)));
    for processor in processors {
        for column in COLUMNS.iter().filter(|column| column.members.contains(&processor)) {
            let own = Variant::new(layout, column, &processor);
            match variants.iter_mut().find(|variant| variant.codes().eq(own.codes())) {
                Some(variant) => variant.members.extend(own.members),
                None => variants.push(own),
            }
        }
    }
    assert!(variants.len() <= 16, "{}: a form has 16 bits for variants", layout.name);
    variants
}
