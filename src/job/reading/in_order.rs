//! Work on all cores whose results come out in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};

use crate::job::error::Result;

/// How much finished output may wait for an earlier item before the threads that are ahead pause.
const MOST_WAITING_BYTES: usize = 16 << 20;

/// Buffers that have been written out. Fresh pages would cost as much as decoding.
pub(super) struct Spares<I>(pub(super) Vec<Vec<I>>);

struct Shared<'a, I, R, F> {
    /// How many items have been started, and how many given to `take`.
    started: usize,
    taken: usize,
    waiting: BTreeMap<usize, (Vec<I>, R)>,
    waiting_bytes: usize,
    spares: &'a mut Vec<Vec<I>>,
    take: F,
    result: Result<()>,
}

/// Has `make` write each item's output, and gives the outputs to `take` in the items' order. Whichever
/// thread finishes the item that is due calls `take`, so the others work on meanwhile.
pub(super) fn in_order<T: Sync, I: Send, R: Send>(
    items: &[T],
    threads: usize,
    spares: &mut Spares<I>,
    make: impl Fn(&T, &mut Vec<I>) -> R + Sync,
    take: impl FnMut(&T, &mut Vec<I>, R) -> Result<()> + Send,
) -> Result<()> {
    let (waiting, spares) = (BTreeMap::new(), &mut spares.0);
    let shared =
        Shared { started: 0, taken: 0, waiting, waiting_bytes: 0, spares, take, result: Ok(()) };
    let (shared, progress) = (Mutex::new(shared), Condvar::new());
    let work = || {
        let mut all = shared.lock().expect("no thread panics");
        loop {
            let is_ahead = |all: &mut Shared<I, R, _>| {
                all.waiting_bytes > MOST_WAITING_BYTES && all.result.is_ok()
            };
            all = progress.wait_while(all, is_ahead).expect("no thread panics");
            let index = all.started;
            let Some(item) = items.get(index).filter(|_| all.result.is_ok()) else { return };
            all.started += 1;
            let mut output = all.spares.pop().unwrap_or_default();
            drop(all);

            let made = make(item, &mut output);
            all = shared.lock().expect("no thread panics");
            all.waiting_bytes += size_of_val(&output[..]);
            all.waiting.insert(index, (output, made));
            let was_full = all.waiting_bytes > MOST_WAITING_BYTES;
            all.take_those_due(items, threads);
            if was_full {
                progress.notify_all();
            }
        }
    };
    match threads.min(items.len()) {
        0 | 1 => work(),
        some => rayon::in_place_scope(|scope| {
            (1..some).for_each(|_| scope.spawn(|_| work()));
            work();
        }),
    }
    shared.into_inner().expect("no thread panics").result
}

impl<I, R, F> Shared<'_, I, R, F> {
    fn take_those_due<T>(&mut self, items: &[T], threads: usize)
    where
        F: FnMut(&T, &mut Vec<I>, R) -> Result<()>,
    {
        while let Some((mut output, made)) = self.waiting.remove(&self.taken) {
            self.waiting_bytes -= size_of_val(&output[..]);
            if self.result.is_ok() {
                self.result = (self.take)(&items[self.taken], &mut output, made);
            }
            self.taken += 1;
            output.clear();
            if self.spares.len() < 2 * threads {
                self.spares.push(output);
            }
        }
    }
}
