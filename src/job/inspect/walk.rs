//! The records of each bundle, and what is counted of them.

use std::sync::Arc;
use std::{io, mem};

use serde::Serialize;

use super::gate::Gate;
use crate::host::{OpenBundle, ReadError};
use crate::job::error::Result;
use crate::job::order::{Ranked, Ranker, Sorter};
use crate::job::reading::names::Place;
use crate::job::reading::{Flush, Reading};
use crate::job::sink::Sink;
use crate::object::Kernel;
use crate::summary::OccupancySummary;

/// How many records a thread hands over at a time.
const PIECE: usize = 128;

/// What was listed, before an [`Order`](crate::job::Order) cut it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct InspectTotals {
    /// How many records there are.
    pub records: usize,
    /// Of how many kernels [`arguments`](fn@crate::job::arguments) has listed the arguments.
    pub listed_kernels: usize,
    /// Of how many it could not, because they have no metadata.
    pub unlisted_kernels: usize,
    /// If [`kernels`](fn@crate::job::kernels) has found just one, all about its occupancy.
    pub only_kernel: Option<OccupancySummary>,
}

impl InspectTotals {
    fn add(&mut self, later: InspectTotals) {
        self.records += later.records;
        self.listed_kernels += later.listed_kernels;
        self.unlisted_kernels += later.unlisted_kernels;
        self.only_kernel =
            self.only_kernel.take().or(later.only_kernel).filter(|_| self.records == 1);
    }
}

/// What goes with the items of some records.
pub(super) struct Listed<T> {
    pub(super) totals: InspectTotals,
    pub(super) gate: Gate,
    held: Vec<Ranked<T>>,
}

impl<T> Default for Listed<T> {
    fn default() -> Listed<T> {
        Listed { totals: InspectTotals::default(), gate: Gate::default(), held: Vec::new() }
    }
}

/// Takes the records of one bundle.
pub(super) struct Lister<'a, T> {
    pub(super) listed: &'a mut Listed<T>,
    ranker: Ranker<'a>,
    items: &'a mut Vec<T>,
    flush: Flush<'a, T, Listed<T>>,
}

impl<T> Lister<'_, T> {
    pub(super) fn add<R: Serialize>(
        &mut self,
        record: R,
        view: impl FnOnce(R, &mut Vec<T>) -> io::Result<()>,
    ) -> Result<()> {
        self.ranker.place(record, view, self.items, &mut self.listed.held)?;
        self.listed.totals.records += 1;
        if self.listed.totals.records < PIECE {
            Ok(())
        } else {
            (self.flush)(self.items, mem::take(self.listed))
        }
    }
}

impl Reading<'_> {
    /// Has `visit` list each bundle on some thread, and gives `sink` the items in the order of `sorter`.
    /// It returns the damage, and how the kernels have fared.
    pub(super) fn list<T: Send>(
        &self,
        mut sorter: Sorter<T>,
        totals: &mut InspectTotals,
        sink: &mut impl Sink<T>,
        visit: impl Fn(&OpenBundle, &mut Lister<T>) -> Result<()> + Sync,
    ) -> Result<(Vec<ReadError>, Gate)> {
        let (ranker, mut gate) = (sorter.ranker, Gate::default());
        let damaged = self.share_bundles(
            |bundle, items, listed, flush| {
                visit(bundle, &mut Lister { listed, ranker, items, flush })
            },
            |items, listed: Listed<T>| {
                totals.add(listed.totals);
                gate.append(listed.gate);
                sorter.hold(listed.held);
                Ok(sink.take(items)?)
            },
        )?;
        sorter.finish(sink)?;
        Ok((damaged, gate))
    }

    /// Visits the kernels that the filter admits.
    pub(super) fn each_kernel(
        &self,
        bundle: &OpenBundle,
        mut visit: impl FnMut(&Arc<Place>, &Kernel) -> Result<()>,
    ) -> Result<()> {
        let filter = &self.input.filter;
        for found in bundle.code_objects(filter) {
            let (entry, object) = found?;
            let place = Place::new(bundle, &entry);
            self.go_on()?;
            for kernel in object.indexed_kernels() {
                let kernel = kernel.as_ref().map_err(|error| bundle.locate(*error))?;
                if self.names.are_admitted(filter, kernel.name()) {
                    visit(&place, kernel)?;
                }
            }
        }
        Ok(())
    }
}
