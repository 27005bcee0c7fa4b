//! Goes through all the code of the input on all cores.
//!
//! Files, bundles and code objects are gathered until they are enough to keep the threads busy. The
//! threads first cut each code object into tasks, and then do the tasks.

use std::iter;

use crate::host::{Binary, Filter, OpenBundle, ReadError};
use crate::object::{CodeObject, ObjectError};
use anyhow::Result;
use rayon::prelude::*;

use super::input::{Input, fail_for};
use super::order::{Spares, in_order};

/// How much is gathered for each thread but the first.
const BYTES_A_THREAD: usize = 12 << 20;
/// What an item counts for at least, so that many small ones are not all held open.
const LEAST_BYTES: usize = 32 << 10;

/// A code object, and where it was found.
pub struct Place<'a> {
    pub file: &'a str,
    pub binary: &'a Binary,
    /// What starts its rows in a table.
    pub file_cell: String,
    pub bundle: usize,
    pub target: String,
    pub object: CodeObject<'a>,
}

/// What a subcommand does with each code object.
pub trait Job: Sync {
    /// A part of one, such as a function.
    type Task<'a>: Send + Sync;
    /// What a task gives besides its text.
    type Outcome: Send;

    fn plan<'a>(&self, place: &Place<'a>) -> Result<Vec<Self::Task<'a>>, ObjectError>;

    fn perform(
        &self,
        place: &Place,
        task: &Self::Task<'_>,
        text: &mut Vec<u8>,
    ) -> Result<Self::Outcome>;
}

/// Something from the file with this number, or the damage that ends that file.
type Found<T> = (usize, Result<T, ReadError>);

/// Runs of `items` whose sizes add up to enough for the threads.
fn gathered<T>(
    mut items: impl Iterator<Item = Found<T>>,
    size: impl Fn(&T) -> usize,
) -> impl Iterator<Item = Vec<Found<T>>> {
    let enough = (rayon::current_num_threads() - 1) * BYTES_A_THREAD;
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

impl Input {
    /// Does `job` on each code object whose target `filter` admits, and gives `take` each task's
    /// text and outcome in the order of the input. Errors are as for [`Input::each_file`].
    pub fn work<J: Job>(
        &self,
        filter: &Filter,
        job: &J,
        mut take: impl FnMut(&Place, &[u8], J::Outcome) -> Result<()> + Send,
    ) -> Result<()> {
        let (mut spares, mut damaged, mut ended) = (Spares::default(), Vec::new(), None);
        let mut run = |objects: Vec<Found<(&OpenBundle, Place)>>| {
            let plans: Vec<_> = (objects.par_iter())
                .map(|(_, found)| {
                    let (bundle, place) = found.as_ref().map_err(Clone::clone)?;
                    Ok((place, job.plan(place).map_err(|error| bundle.locate(error))?))
                })
                .collect();
            let mut tasks = Vec::new();
            for ((file, _), plan) in objects.iter().zip(&plans) {
                match plan {
                    _ if ended == Some(*file) => {}
                    Ok((place, own)) => tasks.extend(own.iter().map(|task| (*place, task))),
                    Err(damage) => {
                        damaged.push(ReadError::clone(damage));
                        ended = Some(*file);
                    }
                }
            }
            in_order(
                &tasks,
                &mut spares,
                |(place, task), text| job.perform(place, task, text),
                |(place, _), text, outcome| take(place, text, outcome?),
            )
        };

        let bundle_size =
            |bundle: &OpenBundle| bundle.entries().flatten().map(|it| it.bytes().len()).sum();
        let result =
            gathered(self.binaries().enumerate(), |it| it.bytes().len()).try_for_each(|files| {
                gathered(inside(&files, Binary::bundles), bundle_size).try_for_each(|bundles| {
                    let objects = inside(&bundles, |bundle| self.places(bundle, filter));
                    gathered(objects, |(_, place)| place.object.bytes().len())
                        .try_for_each(&mut run)
                })
            });
        self.finish();
        result.and(fail_for(&damaged))
    }

    fn places<'a>(
        &'a self,
        bundle: &'a OpenBundle<'a>,
        filter: &'a Filter,
    ) -> impl Iterator<Item = Result<(&'a OpenBundle<'a>, Place<'a>), ReadError>> {
        bundle.code_objects(filter).map(move |found| {
            let ((entry, object), file) = (found?, bundle.file());
            let (file_cell, target) = (self.file_cell(file), entry.target().to_string());
            Ok((
                bundle,
                Place {
                    file,
                    binary: bundle.binary(),
                    file_cell,
                    bundle: bundle.index(),
                    target,
                    object,
                },
            ))
        })
    }
}
