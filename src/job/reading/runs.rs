//! The bundles of the input, in runs that are enough to keep the threads busy.
//!
//! What is read of a file borrows from it, so the threads finish each run before the next is gathered.
//! A bundle that is read in place holds no memory, so a large library is one run.

use std::iter;

use super::package::Reading;
use crate::host::{Binary, ClosedBundle, Package, ReadError};
use crate::job::error::Result;

/// How much is gathered for each thread but the first.
const BYTES_A_THREAD: usize = 12 << 20;
/// What an item counts for at least, so that many small ones are not all held open.
const LEAST_BYTES: usize = 32 << 10;

/// Something from the file with this number, or the damage that ends that file.
pub(super) type Found<T> = (usize, Result<T, ReadError>);

/// Runs of `items` whose sizes add up to enough for the threads.
fn gathered<T>(
    mut items: impl Iterator<Item = Found<T>>,
    threads: usize,
    size: impl Fn(&T) -> usize,
) -> impl Iterator<Item = Vec<Found<T>>> {
    let enough = (threads - 1) * BYTES_A_THREAD;
    iter::from_fn(move || {
        let (mut run, mut bytes) = (Vec::new(), 0usize);
        while bytes <= enough
            && let Some(item) = items.next()
        {
            bytes = bytes.saturating_add(item.1.as_ref().map_or(0, &size).max(LEAST_BYTES));
            run.push(item);
        }
        (!run.is_empty()).then_some(run)
    })
}

/// What is inside each of `outer`, with any damage in its place.
pub(super) fn inside<'a, T: 'a, U, I: Iterator<Item = Result<U, ReadError>>>(
    outer: impl Iterator<Item = (usize, &'a Result<T, ReadError>)>,
    open: impl Fn(&'a T) -> I,
) -> impl Iterator<Item = Found<U>> {
    outer.flat_map(move |(file, item)| {
        let damage = item.as_ref().err().cloned().map(Err);
        item.as_ref().ok().map(&open).into_iter().flatten().chain(damage).map(move |it| (file, it))
    })
}

/// The first damage in each file, which ends that file.
#[derive(Default)]
pub(super) struct Damage {
    pub(super) errors: Vec<ReadError>,
    last_file: Option<usize>,
}

impl Damage {
    pub(super) fn has_ended(&self, file: usize) -> bool {
        self.last_file == Some(file)
    }

    pub(super) fn end(&mut self, file: usize, error: ReadError) {
        self.errors.push(error);
        self.last_file = Some(file);
    }
}

impl Reading<'_> {
    /// How many threads are to share the work.
    pub(super) fn threads(&self) -> usize {
        // Even to ask `rayon` for the number would start its threads.
        if self.input.is_small() { 1 } else { rayon::current_num_threads() }
    }

    /// Visits each run, less the bundles of files that have ended, and gives the damage. A bundle
    /// counts for its `size`.
    pub(super) fn each_run(
        &self,
        size: impl Fn(&ClosedBundle) -> usize,
        mut visit: impl FnMut(Vec<Found<ClosedBundle>>, &mut Damage) -> Result<()>,
    ) -> Result<Vec<ReadError>> {
        let (threads, mut damage) = (self.threads(), Damage::default());
        self.whole(|package: &Package| {
            let room = if threads > 1 { threads * BYTES_A_THREAD } else { 0 };
            let files = package.binaries_opened_ahead(room as u64).enumerate();
            gathered(files, threads, |it| it.bytes().len()).try_for_each(|files| {
                let bundles = inside(files.iter().map(|it| (it.0, &it.1)), Binary::closed_bundles);
                gathered(bundles, threads, &size).try_for_each(|mut bundles| {
                    self.go_on()?;
                    bundles.retain(|(file, _)| !damage.has_ended(*file));
                    visit(bundles, &mut damage)
                })
            })
        })??;
        Ok(damage.errors)
    }
}
