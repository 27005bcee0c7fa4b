//! What a piece of machine code is made of.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use hashbrown::HashMap;

use crate::isa::{Category, DecodeError, Decoded, Decoder, Instruction, Opcode, Wait, WaitKind};
use crate::object::MachineCode;
use crate::{Counter, Subtarget, Waitcnt, batch};

/// The instructions of a kernel by category, and its waits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct CodeSummary {
    /// Where the code starts.
    pub address: u64,
    /// Its length in bytes.
    pub size: usize,
    /// How many instructions it has.
    pub instructions: usize,
    /// How many of its words are no instruction.
    pub unknown_words: usize,
    /// The instructions by category.
    pub mix: Mix,
    /// How many instructions wait for counters.
    pub waits: usize,
    /// How many of those are [full](Wait::is_full).
    pub full_waits: usize,
    /// How many of them [drain a counter](Wait::drains).
    pub draining_waits: usize,
    /// Each different wait: the commonest first.
    pub distinct_waits: Vec<DistinctWait>,
    /// If the code ends inside an instruction, the error. The counts are of all that precedes it.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub cut: Option<DecodeError>,
}

/// A wait, and how often some code has it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct DistinctWait {
    /// How often it comes.
    pub times: usize,
    /// Whether it is [full](Wait::is_full).
    pub full: bool,
    /// Its [counts](Wait::awaited_counts).
    pub counters: BTreeMap<Counter, u8>,
    /// The wait.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub wait: Wait,
}

/// How many instructions there are of each category. It is serialised as a map by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mix([usize; CATEGORIES]);

const CATEGORIES: usize = Category::Compiler as usize + 1;

impl Mix {
    pub(super) fn empty() -> Mix {
        Mix([0; CATEGORIES])
    }

    #[inline]
    pub(super) fn add(&mut self, category: Category, count: usize) {
        self.0[category as usize] += count;
    }

    /// The categories that machine code can have.
    pub fn categories() -> impl Iterator<Item = Category> {
        Category::all().filter(|category| *category != Category::Compiler)
    }

    /// How many instructions are of `category`.
    pub fn count(&self, category: Category) -> usize {
        self.0[category as usize]
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Mix {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use Category::*;
        const BY_NAME: [Category; CATEGORIES - 1] = [
            Branch,
            Control,
            Export,
            Lds,
            Matrix,
            Scalar,
            ScalarMemory,
            Vector,
            VectorMemory,
            Wait,
        ];
        serializer.collect_map(BY_NAME.map(|category| (category.name(), self.count(category))))
    }
}

impl CodeSummary {
    /// Decodes `code`. `None` if the processor has no [`Decoder`].
    ///
    /// ```
    /// use amdgpu_target::summary::CodeSummary;
    /// use amdgpu_target::object::CodeObject;
    ///
    /// # let bytes = &std::fs::read("tests/object/files/v5.hsaco")?;
    /// let kernel = CodeObject::parse(bytes)?.kernels().next().unwrap()?;
    /// let summary = CodeSummary::new(kernel.code()?, &kernel.subtarget().unwrap()).unwrap();
    /// assert!(summary.instructions > summary.waits && summary.unknown_words == 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(code: MachineCode, subtarget: &Subtarget) -> Option<CodeSummary> {
        let (mut counts, mut unknown_words, mut cut) = (Counts::new(subtarget), 0, None);
        for step in Decoder::new(subtarget)?.instructions(code.bytes, code.address) {
            match step {
                Ok(Decoded::Instruction(it)) => counts.add(it.opcode(), || it),
                Ok(Decoded::Unknown(_)) => unknown_words += 1,
                Err(error) => cut = Some(error),
            }
        }
        Some(CodeSummary { unknown_words, cut, ..counts.summary(code) })
    }

    /// The same from the `flow` of `code`. It is decoded again only if some of it is no instruction,
    /// since a [`Decoder`] takes words whose operands are wrong.
    #[cfg(feature = "cli")]
    pub(crate) fn of_flow(
        code: MachineCode,
        flow: &crate::analysis::ControlFlow,
    ) -> Option<CodeSummary> {
        let mut counts = Counts::new(flow.subtarget());
        let end = flow.instructions().last().map(|it| it.address().wrapping_add(it.size() as u64));
        let is_whole = end == Some(code.address.wrapping_add(code.bytes.len() as u64))
            && flow.instructions().iter().all(|step| {
                let crate::isa::Disassembled::Instruction(it) = step else { return false };
                counts.add(it.opcode(), || it.instruction());
                true
            });
        if is_whole { Some(counts.summary(code)) } else { CodeSummary::new(code, flow.subtarget()) }
    }

    /// Adds the counts of the functions that it calls.
    #[must_use]
    pub fn with_callees<'a>(mut self, callees: impl IntoIterator<Item = &'a CodeSummary>) -> Self {
        let mut places: HashMap<Wait, usize> =
            self.distinct_waits.iter().map(|it| it.wait).zip(0..).collect();
        for callee in callees {
            self.size += callee.size;
            self.instructions += callee.instructions;
            self.unknown_words += callee.unknown_words;
            Category::all().for_each(|it| self.mix.add(it, callee.mix.count(it)));
            self.waits += callee.waits;
            self.full_waits += callee.full_waits;
            self.draining_waits += callee.draining_waits;
            self.cut = self.cut.or(callee.cut);
            for more in &callee.distinct_waits {
                let place = *places.entry(more.wait).or_insert(self.distinct_waits.len());
                match self.distinct_waits.get_mut(place) {
                    Some(known) => known.times += more.times,
                    None => self.distinct_waits.push(more.clone()),
                }
            }
        }
        self.distinct_waits.sort_by_key(|it| Reverse(it.times));
        self
    }
}

/// The instructions so far.
struct Counts<'a> {
    subtarget: &'a Subtarget,
    mix: Mix,
    /// The operands of `s_waitcnt`, which are decoded together, and the other waits.
    words: Vec<u16>,
    waits: Vec<Wait>,
}

impl Counts<'_> {
    fn new(subtarget: &Subtarget) -> Counts<'_> {
        Counts { subtarget, mix: Mix::empty(), words: Vec::with_capacity(64), waits: Vec::new() }
    }

    /// Only a wait needs the whole instruction, so no other is copied.
    #[inline(always)]
    fn add<'a>(&mut self, opcode: Opcode, instruction: impl FnOnce() -> Instruction<'a>) {
        let category = opcode.category();
        self.mix.add(category, 1);
        if category == Category::Wait {
            self.add_wait(instruction());
        }
    }

    #[inline(never)]
    fn add_wait(&mut self, instruction: Instruction) {
        match instruction.wait_kind() {
            Some(WaitKind::Waitcnt) => self.words.extend(instruction.immediate()),
            _ => self.waits.extend(instruction.wait(self.subtarget)),
        }
    }

    fn summary(self, code: MachineCode) -> CodeSummary {
        let Counts { subtarget, mix, words, mut waits } = self;
        if let Some(layout) = subtarget.waitcnt() {
            let mut decoded = vec![Waitcnt::NONE; words.len()];
            batch::decode_waitcnt(&layout, &words, &mut decoded).expect("slices of one length");
            waits.extend(decoded.into_iter().map(Wait::Waitcnt));
        }
        CodeSummary {
            address: code.address,
            size: code.bytes.len(),
            instructions: mix.0.iter().sum(),
            unknown_words: 0,
            mix,
            waits: waits.len(),
            full_waits: waits.iter().filter(|wait| wait.is_full()).count(),
            draining_waits: waits.iter().filter(|wait| wait.drains()).count(),
            distinct_waits: distinct(&waits, subtarget),
            cut: None,
        }
    }
}

/// The commonest first, and otherwise in order of appearance.
fn distinct(waits: &[Wait], subtarget: &Subtarget) -> Vec<DistinctWait> {
    let mut seen = HashMap::with_capacity(waits.len().min(14));
    for (first, wait) in waits.iter().enumerate() {
        seen.entry(*wait).or_insert((0, first)).0 += 1;
    }
    let mut seen: Vec<(Wait, (usize, usize))> = seen.into_iter().collect();
    seen.sort_unstable_by_key(|&(_, (times, first))| (Reverse(times), first));
    let described = |(wait, (times, _)): (Wait, _)| {
        // `collect` would first sort the one or two counts in a vector.
        let mut counters = BTreeMap::new();
        counters.extend(wait.awaited_counts(subtarget));
        DistinctWait { times, full: wait.is_full(), counters, wait }
    };
    seen.into_iter().map(described).collect()
}
