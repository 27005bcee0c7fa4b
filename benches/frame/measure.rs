//! Marks the code that callgrind counts. `benches/peer/peer.h` does the same for LLVM.

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The function inside which callgrind counts.
pub const COUNTED: &str = concat!(module_path!(), "::counted");

static MEASUREMENTS: AtomicUsize = AtomicUsize::new(0);

#[inline(never)]
fn counted(work: &mut dyn FnMut()) {
    work();
    // Keeps the call from becoming a jump, which callgrind would not see return.
    black_box(());
}

/// Counts the second of two runs of `work`, which must leave its answers in the caller's memory.
pub fn measure(mut work: impl FnMut()) {
    let work: &mut dyn FnMut() = black_box(&mut work);
    work();
    MEASUREMENTS.fetch_add(1, Ordering::Relaxed);
    counted(work);
}

/// Counts a loop that stores the answer to each input.
pub fn each<'a, I, O>(inputs: &'a [I], mut answer: impl FnMut(&'a I) -> O) -> Vec<O> {
    // Each run has its own room, so that neither allocating nor dropping is counted.
    let mut runs = [(); 2].map(|()| Vec::with_capacity(inputs.len()));
    let mut rooms = runs.iter_mut();
    // `&mut answer` would be called through a shim, which keeps a large closure from being inlined.
    #[allow(clippy::redundant_closure)]
    measure(|| rooms.next().expect("two runs").extend(inputs.iter().map(|input| answer(input))));
    let [_, answers] = runs;
    answers
}

/// How many times [`measure`] has counted.
pub fn measurements() -> usize {
    MEASUREMENTS.load(Ordering::Relaxed)
}
