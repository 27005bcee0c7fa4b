//! What a back end supplies: a register, and the few operations that the kernels are written in.
//!
//! A value of a back end's type proves that the CPU has its instructions, so every operation is
//! safe to call. Lanes are little-endian, and big-endian hosts go an item at a time.

#![allow(unsafe_code)]

/// Defines operations whose bodies are intrinsics of the back end that they belong to.
#[allow(unused_macros)]
macro_rules! intrinsics {
    ($(fn $name:ident($($arguments:tt)*) -> $result:ty $body:block)*) => {
        $(#[inline(always)]
        #[allow(unused_unsafe)]
        fn $name($($arguments)*) -> $result {
            // SAFETY: `self` proves that the CPU has the instructions, and they touch no memory.
            unsafe { $body }
        })*
    };
}

mod sweep;
mod word;

pub(super) use sweep::{Plain, sweep};
pub(super) use word::Word;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(super) mod neon;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
pub(super) mod x86;

/// The operations that pay even in an ordinary integer register.
pub(super) trait Lanes: Copy {
    type Register: Plain;

    /// How many steps of a kernel share one turn of its loop.
    const UNROLL: usize;

    /// `pattern` in every 32-bit lane.
    fn splat(self, pattern: u32) -> Self::Register;

    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;

    /// Lowers each byte to that of `max`, which is one less than a power of two, from 1 to 127.
    fn saturate_bytes(self, a: Self::Register, max: Self::Register) -> Self::Register;

    /// The 32-bit lanes of both registers, in order, each as the 16-bit sum of its weighted bytes.
    /// Two bytes of a lane, each times the other's weight, must also sum to 16 bits.
    fn weigh_quads(self, quads: [Self::Register; 2], weights: Weights) -> Self::Register;

    /// The 16-bit lanes of both registers, each times `fraction` / 65,536, as bytes.
    /// `fraction` is below 32,768. A [`Vector`] saturates at 255, and leaves the bytes for
    /// [`order_halved`](Self::order_halved).
    fn scale_to_bytes(self, halves: [Self::Register; 2], fraction: u16) -> Self::Register;

    /// Puts lanes in order after they were narrowed once.
    #[inline(always)]
    fn order_halved(self, a: Self::Register) -> Self::Register {
        a
    }

    /// Adds the 16-bit lanes of `a` to what was `seen`, which starts as zero.
    fn watch(self, seen: Self::Register, a: Self::Register, limit: u16) -> Self::Register;

    /// Whether a lane that was watched is above `limit`, which is below 32,768.
    fn saw_above(self, seen: Self::Register, limit: u16) -> bool;

    /// `pattern` in every 16-bit lane.
    #[inline(always)]
    fn splat_u16(self, pattern: u16) -> Self::Register {
        self.splat(u32::from(pattern).wrapping_mul(0x0001_0001))
    }
}

/// The operations that only a vector register does well.
// A target with no vector registers has no use for them.
#[allow(dead_code)]
pub(super) trait Vector: Lanes {
    /// 64 bytes, ready for [`look_up`](Self::look_up).
    type Table: Copy;

    fn or(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn xor(self, a: Self::Register, b: Self::Register) -> Self::Register;

    fn add_u8(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn sub_u8(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// Each byte of `a` where the signed byte of `low` is less than that of `high`, or else zero.
    fn where_less_i8(
        self,
        low: Self::Register,
        high: Self::Register,
        a: Self::Register,
    ) -> Self::Register;
    /// Each byte of `a` where the bytes of `left` and `right` are equal, or else zero.
    fn where_equal_u8(
        self,
        left: Self::Register,
        right: Self::Register,
        a: Self::Register,
    ) -> Self::Register;

    fn mul_u16(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn shift_right_u16(self, a: Self::Register, bits: u32) -> Self::Register;
    fn shift_left_u32(self, a: Self::Register, bits: u32) -> Self::Register;
    fn shift_right_u32(self, a: Self::Register, bits: u32) -> Self::Register;

    /// Each 16-bit lane as the sum of its bytes times those of `weights`, which are at most 64.
    fn weigh_pairs(self, pairs: Self::Register, weights: Self::Register) -> Self::Register;

    /// The signed 32-bit lanes of four registers as saturated signed bytes, left for
    /// [`order_quartered`](Self::order_quartered).
    fn narrow_i32(self, quads: [Self::Register; 4]) -> Self::Register;

    /// As [`narrow_i32`](Self::narrow_i32), but keeps the low bytes of lanes that are below 32,768.
    fn truncate_u32(self, quads: [Self::Register; 4]) -> Self::Register;

    /// Puts lanes in order after they were narrowed twice.
    #[inline(always)]
    fn order_quartered(self, a: Self::Register) -> Self::Register {
        a
    }

    /// Arranges 16-bit lanes so that [`zip_bytes`](Self::zip_bytes) leaves them in order.
    #[inline(always)]
    fn order_for_zip(self, a: Self::Register) -> Self::Register {
        a
    }

    /// A byte of `a`, then a byte of `b`, and so on.
    fn zip_bytes(self, a: Self::Register, b: Self::Register) -> [Self::Register; 2];

    fn table(self, entries: &[u8; 64]) -> Self::Table;

    /// The entry for each byte, or zero from 64 up.
    fn look_up(self, table: &Self::Table, indices: Self::Register) -> Self::Register;

    /// `pattern` in every byte.
    #[inline(always)]
    fn splat_u8(self, pattern: u8) -> Self::Register {
        self.splat(u32::from_le_bytes([pattern; 4]))
    }
}

/// What each of four bytes is worth: its own weight times that of its pair.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// Four weights of at most 64.
    pub(super) bytes: u32,
    /// Two weights of at most 256.
    pub(super) pairs: u32,
}

impl Weights {
    /// The whole weight of each byte.
    #[inline(always)]
    fn whole(self) -> [u16; 4] {
        let [a, b, c, d] = self.bytes.to_le_bytes().map(u16::from);
        let (low, high) = (self.pairs as u16, (self.pairs >> 16) as u16);
        [a.wrapping_mul(low), b.wrapping_mul(low), c.wrapping_mul(high), d.wrapping_mul(high)]
    }
}
