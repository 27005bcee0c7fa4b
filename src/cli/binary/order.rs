//! Work on all cores whose results come out in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};

use anyhow::Result;

/// How much finished text may wait for an earlier item before the threads that are ahead pause.
const MOST_WAITING_BYTES: usize = 16 << 20;

/// Buffers that have been written out. Fresh pages would cost as much as decoding.
#[derive(Default)]
pub struct Spares(Vec<Vec<u8>>);

struct Shared<'a, R, F> {
    /// How many items have been started, and how many given to `take`.
    started: usize,
    taken: usize,
    waiting: BTreeMap<usize, (Vec<u8>, R)>,
    waiting_bytes: usize,
    spares: &'a mut Vec<Vec<u8>>,
    take: F,
    result: Result<()>,
}

/// Has `make` write each item's text, and gives the texts to `take` in the items' order. Whichever
/// thread finishes the item that is due calls `take`, so the others work on meanwhile.
pub fn in_order<T: Sync, R: Send>(
    items: &[T],
    spares: &mut Spares,
    make: impl Fn(&T, &mut Vec<u8>) -> R + Sync,
    take: impl FnMut(&T, &[u8], R) -> Result<()> + Send,
) -> Result<()> {
    let (waiting, spares) = (BTreeMap::new(), &mut spares.0);
    let shared =
        Shared { started: 0, taken: 0, waiting, waiting_bytes: 0, spares, take, result: Ok(()) };
    let (shared, progress) = (Mutex::new(shared), Condvar::new());
    let work = || {
        let mut all = shared.lock().expect("no thread panics");
        loop {
            let is_ahead = |all: &mut Shared<R, _>| {
                all.waiting_bytes > MOST_WAITING_BYTES && all.result.is_ok()
            };
            all = progress.wait_while(all, is_ahead).expect("no thread panics");
            let index = all.started;
            let Some(item) = items.get(index).filter(|_| all.result.is_ok()) else { return };
            all.started += 1;
            let mut text = all.spares.pop().unwrap_or_default();
            drop(all);

            let made = make(item, &mut text);
            all = shared.lock().expect("no thread panics");
            all.waiting_bytes += text.len();
            all.waiting.insert(index, (text, made));
            let was_full = all.waiting_bytes > MOST_WAITING_BYTES;
            all.take_those_due(items);
            if was_full {
                progress.notify_all();
            }
        }
    };
    rayon::in_place_scope(|scope| {
        (1..rayon::current_num_threads().min(items.len())).for_each(|_| scope.spawn(|_| work()));
        work();
    });
    shared.into_inner().expect("no thread panics").result
}

impl<R, F> Shared<'_, R, F> {
    fn take_those_due<T>(&mut self, items: &[T])
    where
        F: FnMut(&T, &[u8], R) -> Result<()>,
    {
        while let Some((mut text, made)) = self.waiting.remove(&self.taken) {
            if self.result.is_ok() {
                self.result = (self.take)(&items[self.taken], &text, made);
            }
            self.taken += 1;
            self.waiting_bytes -= text.len();
            text.clear();
            if self.spares.len() < 2 * rayon::current_num_threads() {
                self.spares.push(text);
            }
        }
    }
}
