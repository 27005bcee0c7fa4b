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
    // Neither allocating nor dropping is counted. The first run's answers are never dropped.
    let mut answers = Vec::with_capacity(inputs.len());
    let slots = answers.spare_capacity_mut();
    measure(|| {
        for (slot, input) in slots.iter_mut().zip(inputs) {
            slot.write(answer(input));
        }
    });
    // SAFETY: there is a slot for each input, and `measure` has run the loop that fills them.
    #[allow(unsafe_code)]
    unsafe {
        answers.set_len(inputs.len());
    }
    answers
}

/// How many times [`measure`] has counted.
pub fn measurements() -> usize {
    MEASUREMENTS.load(Ordering::Relaxed)
}
