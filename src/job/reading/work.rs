//! Goes through all the code of the input on all cores.
//!
//! Each code object is cut into tasks, and that is itself a step for some thread. It comes a few
//! objects early, so that no thread waits for it.

use std::collections::VecDeque;
use std::iter;
use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

use rayon::prelude::*;

use super::in_order::{Flush, Spares, in_order};
use super::names::Place;
use super::package::Reading;
use super::runs::{Damage, inside};
use crate::host::{Binary, ClosedBundle, OpenBundle, ReadError, SourceLines};
use crate::job::error::Result;
use crate::object::{CodeObject, ObjectError};

/// A code object, and where it was found.
pub(crate) struct Located<'a> {
    pub(crate) place: Arc<Place>,
    pub(crate) binary: &'a Binary,
    pub(crate) object: CodeObject<'a>,
    lines: OnceLock<SourceLines>,
}

impl Located<'_> {
    /// They are read when they are first asked for.
    pub(crate) fn lines(&self) -> &SourceLines {
        self.lines.get_or_init(|| self.binary.source_lines(&self.object))
    }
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

/// A code object and its tasks.
type Plan<'a, T> = Result<(Located<'a>, Vec<T>), ReadError>;

/// `P` makes its plan when it is first asked for it.
enum Step<P> {
    Plan(Arc<P>),
    Perform(Arc<P>, usize),
}

/// The steps for `plans`, each of which has the number of its file.
fn steps<'a, T, P: Deref<Target = Plan<'a, T>>>(
    mut plans: impl Iterator<Item = (usize, P)>,
    threads: usize,
    damage: &mut Damage,
) -> impl Iterator<Item = Step<P>> {
    let (mut ahead, mut tasks) = (VecDeque::new(), None);
    iter::from_fn(move || {
        loop {
            if let Some(task) = tasks.as_mut().and_then(Iterator::next) {
                return Some(task);
            }
            tasks = None;
            if ahead.len() < threads
                && let Some((file, plan)) = plans.find(|(file, _)| !damage.has_ended(*file))
            {
                let plan = Arc::new(plan);
                ahead.push_back((file, Arc::clone(&plan)));
                return Some(Step::Plan(plan));
            }
            let (file, plan) = ahead.pop_front()?;
            match &**plan {
                _ if damage.has_ended(file) => {}
                Ok((_, all)) => {
                    tasks = Some(
                        (0..all.len()).map(move |task| Step::Perform(Arc::clone(&plan), task)),
                    );
                }
                Err(error) => damage.end(file, error.clone()),
            }
        }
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
        let (threads, mut spares) = (self.threads(), Spares::new());
        self.each_run(
            |bundle| bundle.held_size(),
            |bundles, damage| {
                let bundles = Vec::from_iter(bundles.into_iter().map(|(file, bundle)| {
                    let is_packed = bundle.as_ref().is_ok_and(|it| it.held_size() > 0);
                    (file, is_packed, LazyLock::new(|| bundle.and_then(ClosedBundle::open)))
                }));
                if threads > 1 {
                    let packed = Vec::from_iter(bundles.iter().filter(|it| it.1).map(|it| &it.2));
                    packed.into_par_iter().with_max_len(1).for_each(|it| _ = LazyLock::force(it));
                }
                let objects =
                    inside(bundles.iter().map(|it| (it.0, &*it.2)), |it| self.code_objects(it));
                let plans = objects.map(|(file, found)| {
                    let plan = move || {
                        let (bundle, at) = found?;
                        let tasks = work.plan(&at).map_err(|error| bundle.locate(error))?;
                        Ok((at, tasks))
                    };
                    (file, LazyLock::new(plan))
                });
                in_order(
                    steps(plans, threads, damage),
                    threads,
                    &mut spares,
                    |step, items, _: Flush<_, _>| self.take_step(work, step, items),
                    |items, done| {
                        done?.map_or(Ok(()), |(place, outcome)| take(&place, items, outcome))
                    },
                )
            },
        )
    }

    fn take_step<'a, W: Work>(
        &self,
        work: &W,
        step: Step<impl Deref<Target = Plan<'a, W::Task<'a>>>>,
        items: &mut Vec<W::Item>,
    ) -> Result<Option<(Arc<Place>, W::Outcome)>> {
        self.go_on()?;
        let (Step::Plan(plan) | Step::Perform(plan, _)) = &step;
        let (Ok((at, tasks)), Step::Perform(_, task)) = (&***plan, &step) else { return Ok(None) };
        Ok(Some((Arc::clone(&at.place), work.perform(at, &tasks[*task], items)?)))
    }

    fn code_objects<'a>(
        &'a self,
        bundle: &'a OpenBundle<'a>,
    ) -> impl Iterator<Item = Result<(&'a OpenBundle<'a>, Located<'a>), ReadError>> {
        bundle.code_objects(&self.input.filter).map(move |found| {
            let ((entry, object), binary) = (found?, bundle.binary());
            let (place, lines) = (Place::new(bundle, &entry), OnceLock::new());
            Ok((bundle, Located { place, binary, object, lines }))
        })
    }
}
