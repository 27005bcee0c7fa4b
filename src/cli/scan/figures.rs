//! One kernel's rows or records: its own, its waits', or its loops'.

use std::borrow::Cow;
use std::fmt::Display;

use crate::host::{CodeSummary, LoopSummary, LoopTotals, Mix, RegisterSummary};
use crate::isa::Category;
use crate::object::Name;
use crate::summary::Callees;
use anyhow::{Context, Result};
use serde::Serialize;

use super::parts::Part;
use super::subject::Subject;
use super::table::{Kind, Row, Tally};
use crate::cli::binary::Place;
use crate::cli::rows::{Item, Ranker};
use crate::cli::text::joined;

#[derive(Default)]
pub struct Found {
    pub items: Vec<Item<Row>>,
    pub tally: Tally,
    /// Why the kernel is not shown in full.
    pub fault: Option<String>,
}

impl Found {
    pub fn with_fault(fault: Option<impl Display>) -> Found {
        Found { fault: fault.map(|it| it.to_string()), ..Found::default() }
    }
}

#[derive(Serialize)]
struct Record<'a, T> {
    file: &'a str,
    bundle: usize,
    target: &'a str,
    kernel: Cow<'a, str>,
    #[serde(flatten)]
    figures: &'a T,
    demangled: &'a str,
}

#[derive(Serialize)]
struct Figures<'a> {
    #[serde(flatten)]
    code: &'a CodeSummary,
    allocated_vgprs: u16,
    #[serde(flatten)]
    registers: Option<RegisterSummary>,
    #[serde(flatten)]
    loops: Option<LoopTotals>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    callees: Vec<Called<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    lacks_callees: bool,
}

#[derive(Serialize)]
struct Called<'a> {
    function: Option<Cow<'a, str>>,
    address: u64,
    size: usize,
}

struct Maker<'a> {
    place: &'a Place<'a>,
    name: Name<'a>,
    demangled: &'a str,
    ranker: Ranker<'a>,
}

impl Maker<'_> {
    fn item<T: Serialize>(
        &self,
        figures: &T,
        weight: [usize; 2],
        cells: impl FnOnce() -> String,
    ) -> Result<Item<Row>> {
        let (Place { file, bundle, target, file_cell, .. }, demangled) =
            (self.place, self.demangled);
        let kernel = || String::from_utf8_lossy(self.name.as_bytes());
        self.ranker.item(
            || Record { file, bundle: *bundle, target, kernel: kernel(), figures, demangled },
            || Row { text: format!("{file_cell}{target}\t{}\t{demangled}", cells()), weight },
        )
    }
}

fn mix_cells(mix: &Mix) -> String {
    Vec::from_iter(Mix::categories().map(|it| mix.count(it).to_string())).join("\t")
}

/// `96`, or with AGPRs `96+64`.
fn both_files(vgprs: u16, agprs: u16) -> String {
    if agprs == 0 { vgprs.to_string() } else { format!("{vgprs}+{agprs}") }
}

fn kernel_cells(Figures { code, allocated_vgprs, registers, loops, .. }: &Figures) -> String {
    let CodeSummary { instructions, unknown_words, waits, draining_waits, full_waits, .. } = code;
    let followed = [
        joined(registers.map(|it| both_files(it.named_vgprs, it.named_agprs))),
        joined(registers.map(|it| both_files(it.live_vgprs, it.live_agprs))),
        joined(registers.and_then(|it| it.peak_address).map(|it| format!("{it:#x}"))),
        joined(loops.map(|it| it.loops)),
        joined(loops.map(|it| it.scratch_instructions)),
        joined(loops.map(|it| it.loop_scratch_instructions)),
    ];
    let (mix, followed) = (mix_cells(&code.mix), followed.join("\t"));
    format!(
        "{instructions}\t{mix}\t{unknown_words}\t{waits}\t{draining_waits}\t{full_waits}\t{allocated_vgprs}\t{followed}"
    )
}

fn loop_cells(it: &LoopSummary) -> String {
    let LoopSummary {
        start, depth, instructions, scratch_instructions, waits, draining_waits, ..
    } = it;
    format!(
        "{start:#x}\t{depth}\t{instructions}\t{}\t{scratch_instructions}\t{waits}\t{draining_waits}",
        mix_cells(&it.mix)
    )
}

pub fn find(
    kind: Kind,
    place: &Place,
    subject: &Subject,
    callees: &Callees,
    demangled: &str,
    ranker: Ranker,
) -> Result<Found> {
    let (maker, Subject { subtarget, descriptor, .. }) =
        (Maker { place, name: subject.name, demangled, ranker }, subject);
    let Part { code, totals, loops, registers, unfollowed } =
        &Part::whole(kind, subject, &callees.found).context("no decoder")?;
    let mut found = Found::with_fault(code.cut);
    found.fault = found.fault.or(unfollowed.map(|it| it.to_string()));
    found.tally = Tally {
        kernels: 1,
        instructions: code.instructions,
        matrix: code.mix.count(Category::Matrix),
        waits: code.waits,
        draining: code.draining_waits,
        loops: totals.map_or(0, |it| it.loops),
        with_loop_scratch: totals.is_some_and(|it| it.loop_scratch_instructions > 0).into(),
    };
    match kind {
        Kind::Waits => {
            for it in &code.distinct_waits {
                let [draining, full] =
                    [it.wait.drains(), it.full].map(|is| if is { "yes" } else { "no" });
                let cells =
                    || format!("{}\t{}\t{draining}\t{full}", it.times, it.wait.describe(subtarget));
                found.items.push(maker.item(it, [0, it.times], cells)?);
            }
        }
        Kind::Loops => {
            for it in loops {
                let weight = [it.scratch_instructions, it.instructions];
                found.items.push(maker.item(it, weight, || loop_cells(it))?);
            }
        }
        Kind::Kernels => {
            let called = callees.found.iter().map(|it| Called {
                function: it.function.name.map(|it| String::from_utf8_lossy(it.as_bytes())),
                address: it.function.code.address,
                size: it.function.code.bytes.len(),
            });
            let figures = Figures {
                code,
                allocated_vgprs: descriptor.vgprs(subtarget),
                registers: *registers,
                loops: *totals,
                callees: called.collect(),
                lacks_callees: !callees.is_complete,
            };
            let weight = [0, code.instructions];
            found.items.push(maker.item(&figures, weight, || kernel_cells(&figures))?);
        }
    }
    Ok(found)
}
