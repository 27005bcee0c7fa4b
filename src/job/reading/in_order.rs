//! Work on all cores whose results come out in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{mem, thread};

use crate::job::error::{JobError, Result};

/// How much finished output may wait for an earlier task before the threads that are ahead pause.
/// As much again is kept in spare buffers.
const MOST_WAITING_BYTES: usize = 16 << 20;
/// What a piece of output counts for besides its items.
const PIECE_BYTES: usize = 4 << 10;

/// Buffers that have been written out. Fresh pages would cost as much as decoding.
pub(super) struct Spares<I> {
    buffers: Vec<Vec<I>>,
    bytes: usize,
}

impl<I> Spares<I> {
    pub(super) const fn new() -> Spares<I> {
        Spares { buffers: Vec::new(), bytes: 0 }
    }

    fn take(&mut self) -> Vec<I> {
        let buffer = self.buffers.pop().unwrap_or_default();
        self.bytes -= buffer.capacity() * size_of::<I>();
        buffer
    }

    fn keep(&mut self, buffer: Vec<I>) {
        if self.bytes < MOST_WAITING_BYTES {
            self.bytes += buffer.capacity() * size_of::<I>();
            self.buffers.push(buffer);
        }
    }
}

/// Hands over what a long task has made so far, and leaves its buffer empty. It fails once the job has.
pub(crate) type Flush<'a, I, R> = &'a mut dyn FnMut(&mut Vec<I>, R) -> Result<()>;

/// The number of a task, and of a piece of its output.
type Turn = (usize, usize);

struct Piece<I, R> {
    items: Vec<I>,
    outcome: R,
    /// The turn that follows its own.
    next: Turn,
}

impl<I, R> Piece<I, R> {
    fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + PIECE_BYTES
    }
}

struct State<'a, I, R, F> {
    due: Turn,
    waiting: BTreeMap<Turn, Piece<I, R>>,
    waiting_bytes: usize,
    spares: &'a mut Spares<I>,
    /// A thread has it while it gives pieces to it.
    take: Option<F>,
    result: Result<()>,
}

struct Queue<'a, I, R, F> {
    state: Mutex<State<'a, I, R, F>>,
    progress: Condvar,
}

/// Has `make` do each task, and gives the items and the outcome of each to `take`, in the tasks' order.
/// Whichever thread finishes the piece that is due calls `take`, and the others work on meanwhile.
pub(super) fn in_order<T, I: Send, R: Send>(
    tasks: impl Iterator<Item = T> + Send,
    threads: usize,
    spares: &mut Spares<I>,
    make: impl Fn(T, &mut Vec<I>, Flush<I, R>) -> R + Sync,
    take: impl FnMut(&mut Vec<I>, R) -> Result<()> + Send,
) -> Result<()> {
    let (waiting, take) = (BTreeMap::new(), Some(take));
    let state = State { due: (0, 0), waiting, waiting_bytes: 0, spares, take, result: Ok(()) };
    let queue = Queue { state: Mutex::new(state), progress: Condvar::new() };
    let tasks = Mutex::new(tasks.fuse().enumerate());
    let work = || {
        let _watch = EndOnPanic(&queue);
        let mut items = queue.lock().spares.take();
        while let Some((number, task)) = tasks.lock().ok().and_then(|mut all| all.next()) {
            let mut piece = 0;
            let outcome = make(task, &mut items, &mut |items, outcome| {
                piece += 1;
                queue.add((number, piece - 1), (number, piece), items, outcome)
            });
            if queue.add((number, piece), (number + 1, 0), &mut items, outcome).is_err() {
                return;
            }
        }
        queue.lock().spares.keep(items);
    };
    match threads {
        0 | 1 => work(),
        _ => rayon::in_place_scope(|scope| {
            (1..threads).for_each(|_| scope.spawn(|_| work()));
            work();
        }),
    }
    mem::replace(&mut queue.lock().result, Ok(()))
}

impl<'a, I, R, F> Queue<'a, I, R, F> {
    fn lock(&self) -> MutexGuard<'_, State<'a, I, R, F>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<I, R, F: FnMut(&mut Vec<I>, R) -> Result<()>> Queue<'_, I, R, F> {
    /// Queues the piece whose `turn` this is, and gives out all that are due. It returns when there is
    /// room for more, or when everything waits for this thread's `next` piece.
    fn add(&self, turn: Turn, next: Turn, items: &mut Vec<I>, outcome: R) -> Result<()> {
        let mut state = self.lock();
        let piece = Piece { items: mem::take(items), outcome, next };
        state.waiting_bytes += piece.bytes();
        state.waiting.insert(turn, piece);
        if let Some(mut take) = state.take.take() {
            while let (due, Ok(())) = (state.due, &state.result)
                && let Some(mut piece) = state.waiting.remove(&due)
            {
                drop(state);
                let bytes = piece.bytes();
                let taken = take(&mut piece.items, piece.outcome);
                piece.items.clear();
                state = self.lock();
                if state.waiting_bytes > MOST_WAITING_BYTES {
                    self.progress.notify_all();
                }
                (state.due, state.waiting_bytes) = (piece.next, state.waiting_bytes - bytes);
                state.spares.keep(piece.items);
                if taken.is_err() {
                    state.result = taken;
                }
            }
            state.take = Some(take);
        }
        let is_ahead = |state: &mut State<I, R, F>| {
            state.waiting_bytes > MOST_WAITING_BYTES && state.result.is_ok() && state.due != next
        };
        state = self.progress.wait_while(state, is_ahead).unwrap_or_else(PoisonError::into_inner);
        *items = state.spares.take();
        if state.result.is_ok() { Ok(()) } else { Err(JobError::Cancelled) }
    }
}

/// A caller's view or sink may panic, and the other threads must not then wait for its piece.
struct EndOnPanic<'q, 'a, I, R, F>(&'q Queue<'a, I, R, F>);

impl<I, R, F> Drop for EndOnPanic<'_, '_, I, R, F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.lock().result = Err(JobError::Cancelled);
            self.0.progress.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    const THREADS: usize = 4;
    /// A few fill the room.
    const LARGE: usize = MOST_WAITING_BYTES / 3;

    /// Task N has N % 8 large pieces and then an empty one. Each piece's outcome is its turn.
    fn run(
        take: impl FnMut(&mut Vec<u8>, Turn) -> Result<()> + Send,
        made: &AtomicUsize,
    ) -> Result<()> {
        let make = |task: usize, items: &mut Vec<u8>, flush: Flush<u8, Turn>| {
            for piece in 0..task % 8 {
                *items = vec![0; LARGE];
                made.fetch_add(1, Ordering::SeqCst);
                _ = flush(items, (task, piece));
            }
            (task, task % 8)
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(THREADS).build().unwrap();
        pool.install(|| in_order(0..200, THREADS, &mut Spares::new(), make, take))
    }

    #[test]
    fn pieces_come_in_order_and_few_wait() {
        let (mut turns, mut taken, made) = (Vec::new(), 0, AtomicUsize::new(0));
        let take = |items: &mut Vec<u8>, turn| {
            taken += items.len() / LARGE;
            assert!(made.load(Ordering::SeqCst) - taken <= 3 + 2 * THREADS);
            turns.push(turn);
            Ok(())
        };
        run(take, &made).unwrap();
        let expected = (0..200).flat_map(|task| (0..=task % 8).map(move |piece| (task, piece)));
        assert_eq!(turns, Vec::from_iter(expected));
    }

    #[test]
    fn an_error_or_a_panic_ends_every_thread() {
        let (made, mut last) = (AtomicUsize::new(0), (0, 0));
        let refuse = |_: &mut Vec<u8>, turn| {
            last = turn;
            if turn == (7, 3) { Err(JobError::new("full")) } else { Ok(()) }
        };
        assert_eq!(run(refuse, &made).unwrap_err().to_string(), "full");
        assert_eq!(last, (7, 3));

        let panic =
            |_: &mut Vec<u8>, turn| if turn == (7, 3) { panic!("a sink's") } else { Ok(()) };
        assert!(catch_unwind(AssertUnwindSafe(|| run(panic, &made))).is_err());
    }
}
