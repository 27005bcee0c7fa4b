//! Goes through all the code of the input on all cores.
//!
//! Files, bundles and code objects are gathered until they are enough to keep the threads busy. The
//! threads first cut each code object into tasks, and then do the tasks.

use std::iter;
use std::sync::Arc;

use rayon::prelude::*;

use super::in_order::{Spares, in_order};
use super::names::Place;
use super::package::Reading;
use crate::host::{Binary, OpenBundle, Package, ReadError};
use crate::job::error::Result;
use crate::object::{CodeObject, ObjectError};

/// How much is gathered for each thread but the first.
const BYTES_A_THREAD: usize = 12 << 20;
/// What an item counts for at least, so that many small ones are not all held open.
const LEAST_BYTES: usize = 32 << 10;

/// A code object, and where it was found.
pub(crate) struct Located<'a> {
    pub(crate) place: Arc<Place>,
    pub(crate) binary: &'a Binary,
    pub(crate) object: CodeObject<'a>,
}

/// What a job does with each code object.
pub(crate) trait Work: Sync {
    /// A part of one, such as a function.
    type Task<'a>: Send + Sync;
    /// What the job's view makes.
    type Item: Send;
    /// What a task gives besides its items.
    type Outcome: Send;

    fn plan<'a>(&self, at: &Located<'a>) -> Result<Vec<Self::Task<'a>>, ObjectError>;

    fn perform(
        &self,
        at: &Located,
        task: &Self::Task<'_>,
        items: &mut Vec<Self::Item>,
    ) -> Result<Self::Outcome>;
}

/// Something from the file with this number, or the damage that ends that file.
type Found<T> = (usize, Result<T, ReadError>);

/// Runs of `items` whose sizes add up to enough for the threads.
fn gathered<T>(
    mut items: impl Iterator<Item = Found<T>>,
    threads: usize,
    size: impl Fn(&T) -> usize,
) -> impl Iterator<Item = Vec<Found<T>>> {
    let enough = (threads - 1) * BYTES_A_THREAD;
    iter::from_fn(move || {
        let (mut run, mut bytes) = (Vec::new(), 0);
        while bytes <= enough
            && let Some(item) = items.next()
        {
            bytes += item.1.as_ref().map_or(0, &size).max(LEAST_BYTES);
            run.push(item);
        }
        (!run.is_empty()).then_some(run)
    })
}

/// What is inside each of `outer`, with any damage in its place.
fn inside<'a, T, U, I: Iterator<Item = Result<U, ReadError>>>(
    outer: &'a [Found<T>],
    open: impl Fn(&'a T) -> I,
) -> impl Iterator<Item = Found<U>> {
    outer.iter().flat_map(move |(file, item)| {
        let damage = item.as_ref().err().cloned().map(Err);
        item.as_ref().ok().map(&open).into_iter().flatten().chain(damage).map(|it| (*file, it))
    })
}

impl Reading<'_> {
    /// Does `work` on each code object whose target the filter admits, and gives `take` each task's
    /// items and outcome in the order of the input. It ends as [`Reading::each_bundle`] does.
    pub(crate) fn work<W: Work>(
        &self,
        work: &W,
        mut take: impl FnMut(&Place, &mut Vec<W::Item>, W::Outcome) -> Result<()> + Send,
    ) -> Result<Vec<ReadError>> {
        // Even to ask `rayon` for the number would start its threads.
        let threads = if self.input.is_small() { 1 } else { rayon::current_num_threads() };
        let (mut spares, mut damaged, mut ended) = (Spares(Vec::new()), Vec::new(), None);
        let mut run = |objects: Vec<Found<(&OpenBundle, Located)>>| {
            let plan = |index: usize| {
                let (bundle, at) = objects[index].1.as_ref().map_err(Clone::clone)?;
                Ok((at, work.plan(at).map_err(|error| bundle.locate(error))?))
            };
            let plans: Vec<Result<_, ReadError>> = match threads {
                1 => (0..objects.len()).map(plan).collect(),
                _ => (0..objects.len()).into_par_iter().map(plan).collect(),
            };
            let mut tasks = Vec::new();
            for ((file, _), plan) in objects.iter().zip(&plans) {
                match plan {
                    _ if ended == Some(*file) => {}
                    Ok((at, own)) => tasks.extend(own.iter().map(|task| (*at, task))),
                    Err(damage) => {
                        damaged.push(damage.clone());
                        ended = Some(*file);
                    }
                }
            }
            in_order(
                &tasks,
                threads,
                &mut spares,
                |(at, task), items| self.go_on().and_then(|()| work.perform(at, task, items)),
                |(at, _), items, outcome| take(&at.place, items, outcome?),
            )
        };

        let bundle_size =
            |bundle: &OpenBundle| bundle.entries().flatten().map(|it| it.bytes().len()).sum();
        self.whole(|package: &Package| {
            let files = package.binaries().enumerate();
            gathered(files, threads, |it| it.bytes().len()).try_for_each(|files| {
                let bundles = inside(&files, Binary::bundles);
                gathered(bundles, threads, bundle_size).try_for_each(|bundles| {
                    self.go_on()?;
                    let objects = inside(&bundles, |bundle| self.code_objects(bundle));
                    gathered(objects, threads, |(_, at)| at.object.bytes().len())
                        .try_for_each(&mut run)
                })
            })
        })??;
        Ok(damaged)
    }

    fn code_objects<'a>(
        &'a self,
        bundle: &'a OpenBundle<'a>,
    ) -> impl Iterator<Item = Result<(&'a OpenBundle<'a>, Located<'a>), ReadError>> {
        bundle.code_objects(&self.input.filter).map(move |found| {
            let ((entry, object), binary) = (found?, bundle.binary());
            Ok((bundle, Located { place: Place::new(bundle, &entry), binary, object }))
        })
    }
}
