//! Goes through the bundles of the input on all cores, for jobs that have little to do for each kernel.
//!
//! One thread does all of a bundle. Its targets repeat their kernels' names, so threads that shared one
//! would wait for each other to demangle those.

use super::in_order::{Flush, Spares, in_order};
use super::package::Reading;
use super::runs::Found;
use crate::host::{ClosedBundle, OpenBundle, ReadError};
use crate::job::error::{JobError, Result};

/// The most bytes that the threads hold decompressed, besides one bundle of any size.
const MOST_HELD_BYTES: usize = 256 << 20;

impl Reading<'_> {
    /// Has `visit` make the items and the outcome of each bundle, and gives them to `take` in the order
    /// of the input, even those before an error. It ends as [`Reading::each_bundle`] does.
    pub(crate) fn share_bundles<I: Send, R: Default + Send>(
        &self,
        visit: impl Fn(&OpenBundle, &mut Vec<I>, &mut R, Flush<I, R>) -> Result<()> + Sync,
        mut take: impl FnMut(&mut Vec<I>, R) -> Result<()> + Send,
    ) -> Result<Vec<ReadError>> {
        let (threads, mut spares) = (self.threads(), Spares::new());
        let size = |bundle: &ClosedBundle| match bundle.held_size() {
            held if held > MOST_HELD_BYTES / threads => usize::MAX,
            _ => 0,
        };
        let make = |(file, bundle): Found<ClosedBundle>, items: &mut Vec<I>, flush: Flush<I, _>| {
            let (mut outcome, mut flush) =
                (R::default(), |items: &mut _, it| flush(items, (file, it, Ok(()))));
            let visited = self
                .go_on()
                .and_then(|()| visit(&bundle?.open()?, items, &mut outcome, &mut flush));
            (file, outcome, visited)
        };
        self.each_run(size, |bundles, damage| {
            let threads = threads.min(bundles.len());
            in_order(
                bundles.into_iter(),
                threads,
                &mut spares,
                make,
                |items, (file, outcome, visited)| {
                    if damage.has_ended(file) {
                        return Ok(());
                    }
                    take(items, outcome)?;
                    match visited {
                        Err(JobError::Read(error)) => damage.end(file, error),
                        other => other?,
                    }
                    Ok(())
                },
            )
        })
    }
}
