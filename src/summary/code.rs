//! What a piece of machine code is made of.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use hashbrown::HashMap;

use crate::isa::{Category, DecodeError, Decoded, Decoder, Wait, WaitKind};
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
pub struct Mix(Vec<usize>);

impl Mix {
    pub(super) fn empty() -> Mix {
        Mix(vec![0; Category::all().len()])
    }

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
        let counts = Mix::categories().map(|category| (category.name(), self.count(category)));
        serializer.collect_map(BTreeMap::from_iter(counts))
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
        let (mut mix, mut unknown_words, mut cut) = (Mix::empty(), 0, None);
        let (mut words, mut waits) = (Vec::new(), Vec::new());
        for step in Decoder::new(subtarget)?.instructions(code.bytes, code.address) {
            match step {
                Ok(Decoded::Instruction(instruction)) => {
                    mix.add(instruction.opcode().category(), 1);
                    match instruction.wait_kind() {
                        Some(WaitKind::Waitcnt) => words.extend(instruction.immediate()),
                        Some(_) => waits.extend(instruction.wait(subtarget)),
                        None => {}
                    }
                }
                Ok(Decoded::Unknown(_)) => unknown_words += 1,
                Err(error) => cut = Some(error),
            }
        }
        if let Some(layout) = subtarget.waitcnt() {
            let mut decoded = vec![Waitcnt::NONE; words.len()];
            batch::decode_waitcnt(&layout, &words, &mut decoded).expect("slices of one length");
            waits.extend(decoded.into_iter().map(Wait::Waitcnt));
        }
        Some(CodeSummary {
            address: code.address,
            size: code.bytes.len(),
            instructions: mix.0.iter().sum(),
            unknown_words,
            mix,
            waits: waits.len(),
            full_waits: waits.iter().filter(|wait| wait.is_full()).count(),
            draining_waits: waits.iter().filter(|wait| wait.drains()).count(),
            distinct_waits: distinct(&waits, subtarget),
            cut,
        })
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

/// The commonest first, and otherwise in order of appearance.
fn distinct(waits: &[Wait], subtarget: &Subtarget) -> Vec<DistinctWait> {
    let mut seen = HashMap::new();
    for (first, wait) in waits.iter().enumerate() {
        seen.entry(*wait).or_insert((0, first)).0 += 1;
    }
    let mut seen: Vec<(Wait, (usize, usize))> = seen.into_iter().collect();
    seen.sort_unstable_by_key(|&(_, (times, first))| (Reverse(times), first));
    let described = |(wait, (times, _)): (Wait, _)| DistinctWait {
        times,
        full: wait.is_full(),
        counters: wait.awaited_counts(subtarget).collect(),
        wait,
    };
    seen.into_iter().map(described).collect()
}
