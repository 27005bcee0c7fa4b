//! Scans each different kernel once.
//!
//! A library is built for many processors, and a kernel for one often has the very bytes of that for a
//! kindred one: a quarter of rocRAND's code is such a *twin*, and two fifths of CuPy's Thrust.

use std::hash::BuildHasher;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hashbrown::{DefaultHashBuilder, HashMap};

use super::parts::{Part, Subject};
use crate::abi::KernelDescriptor;
use crate::isa::Disassembler;
use crate::{Counter, Subtarget};

/// With more than this it starts again. Kindred processors lie side by side in a bundle.
const MOST_BYTES: usize = 16 << 20;
/// What a kernel counts for besides its code, and each of its different waits.
const KERNEL_BYTES: usize = 1 << 10;
const WAIT_BYTES: usize = 128;

/// The kernels that any thread has lately scanned.
#[derive(Default)]
pub(super) struct Twins {
    hasher: DefaultHashBuilder,
    held: Mutex<Held>,
}

#[derive(Default)]
struct Held {
    by_hash: HashMap<u64, Arc<Kernel>>,
    bytes: usize,
}

struct Kernel {
    code: Box<[u8]>,
    subtarget: Subtarget,
    descriptor: KernelDescriptor,
    part: Part,
}

impl Twins {
    /// The figures of `subject`'s own code: those of a twin, or else what `scan` gives.
    pub(super) fn part(
        &self,
        subject: &Subject,
        scan: impl FnOnce() -> Option<Part>,
    ) -> Option<Part> {
        let Subject { code, subtarget, descriptor, .. } = *subject;
        let hash = self.hasher.hash_one(code.bytes);
        let known = self.held().by_hash.get(&hash).cloned();
        if let Some(twin) = known.filter(|it| it.is_twin_of(subject)) {
            return Some(twin.part.moved_to(code.address));
        }

        let part = scan()?;
        let bytes = code.bytes.len() + KERNEL_BYTES + WAIT_BYTES * part.code.distinct_waits.len();
        if part.may_move() && bytes <= MOST_BYTES {
            let (code, part) = (code.bytes.into(), part.clone());
            let kernel = Arc::new(Kernel { code, subtarget, descriptor, part });
            let mut held = self.held();
            let forgotten = (held.bytes + bytes > MOST_BYTES).then(|| mem::take(&mut *held));
            held.bytes += bytes;
            held.by_hash.insert(hash, kernel);
            // No other thread waits while they are freed.
            drop((held, forgotten));
        }
        Some(part)
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Kernel {
    /// Whether all that its figures depend on is the same for `other`.
    fn is_twin_of(&self, other: &Subject) -> bool {
        let (own, theirs) = (&self.subtarget, &other.subtarget);
        let scratch = |it: &KernelDescriptor| (it.user_sgprs(), it.scratch_bytes());
        let reads_alike = |(own, theirs): (Disassembler, Disassembler)| {
            own.reads_alike(&theirs, self.part.readers)
        };
        *self.code == *other.code.bytes
            && scratch(&self.descriptor) == scratch(&other.descriptor)
            && own.waitcnt() == theirs.waitcnt()
            && Counter::all().all(|it| own.counter(it) == theirs.counter(it))
            && Disassembler::new(own).zip(Disassembler::new(theirs)).is_some_and(reads_alike)
    }
}
