//! One kernel's records: its own, its waits', or its loops'.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::loops::LoopFigures;
use super::parts::{Part, ScanKind, Subject};
use super::twins::Twins;
use super::walk::{Scanned, Visit, walk};
use crate::Subtarget;
use crate::isa::Category;
use crate::job::error::JobError;
use crate::job::input::Input;
use crate::job::order::{Order, Ranked};
use crate::job::reading::Reading;
use crate::job::reading::names::{KernelKeys, Names, Place, Symbol};
use crate::job::sink::{Outcome, Sink};
use crate::summary::{Callees, CodeSummary, DistinctWait, LoopTotals, RegisterSummary};

/// A record of [`scan`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ScanRecord {
    /// Where the kernel is.
    pub place: Arc<Place>,
    /// Its name.
    pub kernel: Arc<Symbol>,
    /// The processor, in the kernel's mode.
    pub subtarget: Subtarget,
    /// What was counted.
    pub figures: ScanFigures,
}

impl Serialize for ScanRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KernelKeys::new(&self.place, &self.kernel, &self.figures, None::<&()>).serialize(serializer)
    }
}

/// The figures of each [`ScanKind`]. The functions that a kernel calls count as part of it, each once.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum ScanFigures {
    /// Those of a whole kernel.
    Kernel(Box<KernelFigures>),
    /// Those of one of its waits.
    Wait(DistinctWait),
    /// Those of one of its loops.
    Loop(LoopFigures),
}

/// What a kernel's code is made of.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct KernelFigures {
    /// Its instructions and waits.
    #[serde(flatten)]
    pub code: CodeSummary,
    /// The VGPRs and AGPRs that its descriptor asks for.
    pub allocated_vgprs: u16,
    /// `None` if its code cannot be followed.
    #[serde(flatten)]
    pub registers: Option<RegisterSummary>,
    /// `None` as for `registers`.
    #[serde(flatten)]
    pub loops: Option<LoopTotals>,
    /// The functions that it calls.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub callees: Vec<Called>,
    /// Whether it may call others.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub lacks_callees: bool,
}

/// A function that a kernel calls.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Called {
    /// `None` for code that no symbol covers.
    pub function: Option<Symbol>,
    /// Where it starts.
    pub address: u64,
    /// Its length in bytes.
    pub size: usize,
}

/// What [`scan`] has found, before an [`Order`] cut it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScanTotals {
    /// How many records there are.
    pub records: usize,
    /// The sums for each target.
    pub targets: BTreeMap<String, Tally>,
}

/// Sums over kernels. A scan of waits does not look for loops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The kernels.
    pub kernels: usize,
    /// Their instructions.
    pub instructions: usize,
    /// Those that are matrix instructions.
    pub matrix_instructions: usize,
    /// Those that wait for counters.
    pub waits: usize,
    /// Those that drain a counter.
    pub draining_waits: usize,
    /// The loops.
    pub loops: usize,
    /// The kernels that access scratch memory in a loop.
    pub with_loop_scratch: usize,
}

impl Tally {
    fn of(Part { code, totals, .. }: &Part) -> Tally {
        Tally {
            kernels: 1,
            instructions: code.instructions,
            matrix_instructions: code.mix.count(Category::Matrix),
            waits: code.waits,
            draining_waits: code.draining_waits,
            loops: totals.map_or(0, |it| it.loops),
            with_loop_scratch: totals.is_some_and(|it| it.loop_scratch_instructions > 0).into(),
        }
    }

    fn add(&mut self, more: Tally) {
        self.kernels += more.kernels;
        self.instructions += more.instructions;
        self.matrix_instructions += more.matrix_instructions;
        self.waits += more.waits;
        self.draining_waits += more.draining_waits;
        self.loops += more.loops;
        self.with_loop_scratch += more.with_loop_scratch;
    }
}

/// Counts what the code of each kernel is made of. The answer is whether there is a kernel, and one
/// that cannot be scanned in full is an error.
pub fn scan<T: Send>(
    input: &Input,
    kind: ScanKind,
    order: &Order,
    view: impl Fn(ScanRecord, &mut Vec<T>) -> io::Result<()> + Sync,
    sink: &mut impl Sink<T>,
) -> Outcome<ScanTotals> {
    Outcome::of(|totals: &mut ScanTotals| {
        let reading = &Reading::new(input)?;
        let mut sorter =
            order.sorter(if kind == ScanKind::Waits { "times" } else { "instructions" });
        let (ranker, twins) = (sorter.ranker, Twins::default());
        let count: &Visit<T, (Tally, usize, Vec<Ranked<T>>)> = &|at, subject, items| {
            let own = match kind {
                ScanKind::Kernels => twins.part(subject, || Part::own(kind, at, subject)),
                ScanKind::Waits | ScanKind::Loops => Part::own(kind, at, subject),
            };
            let (part, callees) =
                match own.map_or(Ok(None), |it| it.with_callees(kind, at, subject)) {
                    Ok(whole) => whole.ok_or_else(|| JobError::new("no decoder"))?,
                    Err(damage) => return Ok(Scanned::with_fault(Some(damage))),
                };
            let cut = part.code.cut.map(|it| it.to_string());
            let (fault, tally) =
                (cut.or(part.unfollowed.map(|it| it.to_string())), Tally::of(&part));
            let all = figures(kind, part, subject, &callees, &reading.names);
            let (kernel, records) = (Arc::new(reading.names.symbol(subject.name)), all.len());
            let (subtarget, mut held) = (subject.subtarget, Vec::new());
            for figures in all {
                let (place, kernel) = (Arc::clone(&at.place), Arc::clone(&kernel));
                let record = ScanRecord { place, kernel, subtarget, figures };
                ranker.place(record, &view, items, &mut held)?;
            }
            Ok(Scanned { result: (tally, records, held), fault })
        };
        let walked = walk(reading, count, sink, |place, (tally, records, held)| {
            totals.records += records;
            totals.targets.entry(place.target.clone()).or_default().add(tally);
            sorter.hold(held);
        })?;
        sorter.finish(sink)?;
        walked.answer(reading, sink)
    })
}

fn figures(
    kind: ScanKind,
    part: Part,
    subject: &Subject,
    callees: &Callees,
    names: &Arc<Names>,
) -> Vec<ScanFigures> {
    let called = callees.found.iter().map(|it| Called {
        function: it.function.name.map(|name| names.symbol(name)),
        address: it.function.code.address,
        size: it.function.code.bytes.len(),
    });
    match kind {
        ScanKind::Waits => part.code.distinct_waits.into_iter().map(ScanFigures::Wait).collect(),
        ScanKind::Loops => part.loops.into_iter().map(ScanFigures::Loop).collect(),
        ScanKind::Kernels => vec![ScanFigures::Kernel(Box::new(KernelFigures {
            code: part.code,
            allocated_vgprs: subject.descriptor.vgprs(&subject.subtarget),
            registers: part.registers,
            loops: part.totals,
            callees: called.collect(),
            lacks_callees: !callees.is_complete,
        }))],
    }
}
