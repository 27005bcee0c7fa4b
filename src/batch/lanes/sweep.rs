//! The one loop: it walks two slices a few registers at a time.

use super::Lanes;
use crate::operand::InlineConstant;
use crate::{CombinedWait, Waitcnt};

/// A type that is nothing but its bytes.
///
/// # Safety
///
/// It has no padding, and every bit pattern is a value.
pub(in crate::batch) unsafe trait Plain: Copy {}

// SAFETY: an integer.
unsafe impl Plain for u8 {}
// SAFETY: an integer.
unsafe impl Plain for u16 {}
// SAFETY: an integer.
unsafe impl Plain for u32 {}
// SAFETY: an integer.
unsafe impl Plain for u64 {}
// SAFETY: bytes.
unsafe impl Plain for [u8; 4] {}
// SAFETY: a transparent `u32`.
unsafe impl Plain for Waitcnt {}
// SAFETY: two bytes in C's layout.
unsafe impl Plain for CombinedWait {}
// SAFETY: an `InlineConstant` is a transparent `NonZeroU8`, so `None` is the zero byte.
unsafe impl Plain for Option<InlineConstant> {}
static_assertions::assert_eq_size!(Option<InlineConstant>, u8);

/// The first `COUNT` registers of `bytes`, if it has that many.
#[cfg(feature = "object")]
#[inline(always)]
pub(in crate::batch) fn load<L: Lanes, const COUNT: usize>(
    _: L,
    bytes: &[u8],
) -> Option<[L::Register; COUNT]> {
    let bytes = bytes.get(..size_of::<[L::Register; COUNT]>())?;
    // SAFETY: `bytes` are exactly the registers' bytes, and a register is `Plain`.
    Some(unsafe { bytes.as_ptr().cast::<[L::Register; COUNT]>().read_unaligned() })
}

/// Fills `output` with what `step` makes of `input`, `LOADS` registers in and `STORES` out.
///
/// Where the length is not a whole number of steps, the last one starts early so as to end with the
/// slices: 21 items at 8 a step are taken at 0, 8 and 13. So `step` may see an item twice.
/// Slices that are shorter than one step are left alone: callers take those an item at a time.
#[inline(always)]
pub(in crate::batch) fn sweep<
    L: Lanes,
    I: Plain,
    O: Plain,
    const LOADS: usize,
    const STORES: usize,
>(
    _: L,
    input: &[I],
    output: &mut [O],
    mut step: impl FnMut([L::Register; LOADS]) -> [L::Register; STORES],
) {
    let width = const {
        let width = size_of::<[L::Register; LOADS]>() / size_of::<I>();
        assert!(width * size_of::<I>() == size_of::<[L::Register; LOADS]>());
        assert!(width * size_of::<O>() == size_of::<[L::Register; STORES]>());
        assert!(width.is_power_of_two() && L::UNROLL.is_power_of_two() && L::UNROLL <= 8);
        width
    };
    let Some(last) = input.len().min(output.len()).checked_sub(width) else { return };
    let (input, output) = (input.as_ptr(), output.as_mut_ptr());

    macro_rules! step_at {
        ($index:expr) => {
            // SAFETY: each use below has `$index <= last`, so `width` items follow it in both
            // slices, which are exactly the registers' bytes. All of the types are `Plain`.
            unsafe {
                let loaded = input.add($index).cast::<[L::Register; LOADS]>().read_unaligned();
                output.add($index).cast::<[L::Register; STORES]>().write_unaligned(step(loaded));
            }
        };
    }

    let mut index = 0;
    let stride = width.wrapping_mul(L::UNROLL);
    let whole_strides = last & !stride.wrapping_sub(1);
    while index < whole_strides {
        // Written out, because the compiler declines to unroll a body of this size.
        macro_rules! steps {
            ($($n:literal)*) => {
                $(if $n < L::UNROLL {
                    step_at!(index.wrapping_add(width.wrapping_mul($n)));
                })*
            };
        }
        steps!(0 1 2 3 4 5 6 7);
        index = index.wrapping_add(stride);
    }
    while index < last {
        step_at!(index);
        index = index.wrapping_add(width);
    }
    step_at!(last);
}
