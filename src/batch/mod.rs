//! Slices in, slices out: the scalar answers, many to an instruction.
//!
//! Each function picks the best [`Backend`] for the CPU that it runs on, in a stock release build
//! with no flags. Where the target's ABI has no vector registers, as in a kernel or most firmware,
//! it never touches one. Slices may have any length and alignment.
//!
//! ```
//! use amdgpu_target::{Gpu, Subtarget, TargetId, Waitcnt, batch};
//!
//! let gfx90a = Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap();
//! let waits = [Waitcnt::NONE.with_vmcnt(0), Waitcnt::NONE.with_lgkmcnt(0)];
//! let mut words = [0; 2];
//! batch::encode_waitcnt(&gfx90a.waitcnt().unwrap(), &waits, &mut words)?;
//! assert_eq!(words, [0x0f70, 0xc07f]);
//!
//! let refused = batch::vgpr_blocks(&gfx90a, &[24, 600], &mut [0; 2]).unwrap_err();
//! assert_eq!(refused.to_string(), "item 1 asks for 600 registers, but a wave can have at most 512");
//! # Ok::<(), batch::BatchError>(())
//! ```

mod backend;
mod blocks;
mod error;
mod lanes;
mod literals;
#[cfg(feature = "object")]
mod pairs;
mod waits;
mod waves;

pub use backend::Backend;
pub use error::BatchError;
#[cfg(feature = "object")]
pub(crate) use pairs::Pairs;

use crate::operand::InlineConstant;
use crate::{CombinedWait, CombinedWaitLayout, Subtarget, Waitcnt, WaitcntLayout};
use lanes::{Vector, Word};

/// One batch job. Its algorithm is written once, in the operations that every back end supplies.
/// But for a search, the two slices are equally long, and `words` and `vectors` get at least enough
/// to fill their registers once.
trait Kernel: Copy {
    type In;
    type Out;

    /// How many items a step takes with 16-byte registers.
    const STEP: usize;

    /// Whether it has been timed faster with AVX-512 than with AVX2.
    const GAINS_FROM_AVX512: bool = false;

    /// An item at a time.
    fn items(self, input: &[Self::In], output: &mut [Self::Out]) -> Outcome;

    /// In integer registers, for the jobs where that beats [`items`](Self::items).
    #[inline(always)]
    fn words(self, _: Word, input: &[Self::In], output: &mut [Self::Out]) -> Outcome {
        self.items(input, output)
    }

    // A target with no vector registers has no use for it.
    #[allow(dead_code)]
    fn vectors<V: Vector>(self, cpu: V, input: &[Self::In], output: &mut [Self::Out]) -> Outcome;
}

type Outcome = Result<(), BatchError>;

/// The scalar loop.
#[inline(always)]
fn map<I: Copy, O>(input: &[I], output: &mut [O], answer: impl Fn(I) -> O) -> Outcome {
    for (slot, &item) in output.iter_mut().zip(input) {
        *slot = answer(item);
    }
    Ok(())
}

/// A multiplier that turns a count of registers into the descriptor's "blocks, less one", for blocks
/// of `1 << shift`: `count * fraction >> 16` is `(count - 1) >> shift`, and 0 for 0.
///
/// It is just under 65,536 over the block size. With blocks of 4, 8 registers give 1.9999, which
/// rounds down to 1, and 9 give 2.2499, which rounds down to 2. That holds up to 4,096 registers.
#[inline(always)]
const fn block_fraction(shift: u32) -> u16 {
    u16::MAX.wrapping_shr(shift)
}

/// Makes each job a function, and a method of [`Backend`].
macro_rules! jobs {
    ($($(#[$doc:meta])* $module:ident::$name:ident($($argument:ident: $type:ty),*);)*) => {
        $($(#[$doc])*
        ///
        /// # Errors
        ///
        /// A [`BatchError`]. If the two slices differ in length, nothing is written.
        pub fn $name($($argument: $type),*) -> Result<(), BatchError> {
            $module::$name(None, $($argument),*)
        })*

        impl Backend {
            $(#[doc = concat!("[`", stringify!($name), "`] on this back end.")]
            ///
            /// # Errors
            ///
            /// As for that function.
            pub fn $name(self, $($argument: $type),*) -> Result<(), BatchError> {
                $module::$name(Some(self), $($argument),*)
            })*
        }
    };
}

jobs! {
    /// [`WaitcntLayout::encode`] of each wait, which saturates counts that are too large.
    waits::encode_waitcnt(layout: &WaitcntLayout, waits: &[Waitcnt], words: &mut [u16]);

    /// [`WaitcntLayout::decode`] of each immediate.
    waits::decode_waitcnt(layout: &WaitcntLayout, words: &[u16], waits: &mut [Waitcnt]);

    /// [`encode_waitcnt`] for waits that another language has filled in. Each is the bytes `vmcnt`,
    /// `lgkmcnt`, one that is ignored, and `expcnt`. It takes one more operation for each vector.
    waits::encode_waitcnt_bytes(layout: &WaitcntLayout, waits: &[[u8; 4]], words: &mut [u16]);

    /// [`decode_waitcnt`] into such bytes. The one that is ignored gets `vmcnt` again.
    waits::decode_waitcnt_bytes(layout: &WaitcntLayout, words: &[u16], waits: &mut [[u8; 4]]);

    /// [`CombinedWaitLayout::encode`] of each wait, which saturates counts that are too large.
    waits::encode_combined_wait(layout: &CombinedWaitLayout, waits: &[CombinedWait], words: &mut [u16]);

    /// [`CombinedWaitLayout::decode`] of each immediate.
    waits::decode_combined_wait(layout: &CombinedWaitLayout, words: &[u16], waits: &mut [CombinedWait]);

    /// [`Subtarget::vgpr_blocks`] of each count.
    ///
    /// A count that is too large gets 255, which no descriptor holds, and the error names the first.
    /// All of the other counts still get their answer.
    blocks::vgpr_blocks(subtarget: &Subtarget, vgprs: &[u16], blocks: &mut [u8]);

    /// [`Subtarget::sgpr_blocks`] of each count. One that is too large is as in [`vgpr_blocks`].
    blocks::sgpr_blocks(subtarget: &Subtarget, sgprs: &[u16], blocks: &mut [u8]);

    /// [`Subtarget::waves_with_vgprs`] of each count, which is 0 for one that is too large.
    waves::waves_with_vgprs(subtarget: &Subtarget, vgprs: &[u16], waves: &mut [u8]);

    /// [`InlineConstant::new`] of each 32-bit integer or float. `None` marks one that needs a literal.
    literals::inline_constants(subtarget: &Subtarget, values: &[u32], constants: &mut [Option<InlineConstant>]);
}
