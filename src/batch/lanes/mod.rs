//! Many small numbers in one of the host's registers, and the operations that work on all at once.
//!
//! A *lane* is one slot of such a register: 16 bytes hold sixteen 8-bit lanes, eight 16-bit ones or
//! four 32-bit ones. (These are the CPU's lanes, not a wave's.) A *back end* supplies a register type
//! and the operations of [`Lanes`] and [`Vector`] for one instruction set. A *kernel* is one batch
//! job, written once in those operations, and [`sweep()`] runs it over two slices.
//!
//! # An example: encoding `s_waitcnt` for gfx9
//!
//! The immediate keeps three counts in four fields, because `vmcnt` outgrew its first four bits:
//!
//! ```text
//!  15 14  13 12  11 10 9 8   7   6 5 4   3 2 1 0
//! +------+------+-----------+---+-------+--------+
//! |vmcnt |      |  lgkmcnt  |   |expcnt | vmcnt  |
//! | 5:4  |      |           |   |       |  3:0   |
//! +------+------+-----------+---+-------+--------+
//! ```
//!
//! Scalar code would shift each count to its place. Vector units cannot shift each byte by its own
//! amount, but they can multiply bytes by weights and add the products, and to multiply by 2^n is to
//! shift by n. So a `Waitcnt` is four bytes, one for each field, with `vmcnt` in two of them. Here is
//! one 32-bit lane, for `vmcnt(37) lgkmcnt(9)`. The other lanes do the same in the same instructions.
//!
//! ```text
//!                     byte 0      byte 1      byte 2      byte 3
//!                     vmcnt       lgkmcnt     vmcnt       expcnt
//! as loaded           0010_0101   0000_1001   0010_0101   1111_1111   255 means "do not wait"
//! saturate_bytes      0010_0101   0000_1001   0010_0101   0000_0111   at most 63, 15, 63 and 7
//! and                 0010_0000   0000_1001   0000_0101   0000_0111   each copy keeps its own bits
//! weigh_quads          x 1024      x 256       x 1         x 16
//!                      0x8000   +  0x0900   +  0x0005   +  0x0070  =  0x8975
//! ```
//!
//! The sums have 16 bits, so the lanes of two registers fit in one, which is stored. Another
//! generation differs only in the limits, the mask and the weights, so one kernel serves them all.
//!
//! # Why some lanes need ordering
//!
//! *Narrowing* packs the wide lanes of two registers, `a` and `b`, into one. AVX2 and AVX-512 do it
//! within each 16 bytes, so AVX2 gives the first half of `a`, the first of `b`, the second of `a` and
//! the second of `b`. Work on single lanes does not care, so a kernel mends the order once, at its
//! end, with an `order_*` operation. On the other back ends those do nothing.
//!
//! # Safety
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
#[cfg(test)]
mod tests;
mod word;

#[cfg(feature = "object")]
pub(super) use sweep::load;
pub(super) use sweep::{Plain, sweep};
pub(super) use word::Word;

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub(super) mod neon;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
pub(super) mod x86;

/// The operations that every back end has: even in a 64-bit integer they beat an item at a time.
pub(super) trait Lanes: Copy {
    type Register: Plain;

    /// How many steps of a kernel share one turn of its loop.
    const UNROLL: usize;

    /// `pattern` in every 32-bit lane.
    fn splat(self, pattern: u32) -> Self::Register;

    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;

    /// The lesser of each byte of `a` and the same byte of `max`. The bytes of `max` must be of the
    /// form 2^n - 1, from 1 to 127.
    fn saturate_bytes(self, a: Self::Register, max: Self::Register) -> Self::Register;

    /// Divides the 16-bit lanes of both registers, by multiplying each by `fraction` / 65,536, and
    /// narrows the results to bytes. `fraction` must be below 32,768. A result past 255 becomes 255
    /// on a [`Vector`]. The bytes still need [`order_halved`](Self::order_halved).
    fn scale_to_bytes(self, halves: [Self::Register; 2], fraction: u16) -> Self::Register;

    /// Puts lanes in order after they were narrowed to half their width.
    #[inline(always)]
    fn order_halved(self, a: Self::Register) -> Self::Register {
        a
    }

    /// Notes in `seen` whether any 16-bit lane of `a` is above `limit`. `seen` starts as zero, and
    /// only [`saw_above`](Self::saw_above) can read it. So a loop needs no branch to find bad input.
    fn watch(self, seen: Self::Register, a: Self::Register, limit: u16) -> Self::Register;

    /// Whether [`watch`](Self::watch) met a lane above `limit`, which must be below 32,768.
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

    /// Copies byte 0 of each 32-bit lane over byte 2.
    #[inline(always)]
    fn repeat_low_byte(self, a: Self::Register) -> Self::Register {
        let low = self.and(a, self.splat(0xff));
        self.or(self.and(a, self.splat(0xff00_ffff)), self.shift_left_u32(low, 16))
    }

    /// Multiplies the four bytes of each 32-bit lane (a *quad*) by their weights and adds them. The
    /// sums of both registers come back in order, as 16-bit lanes, and each must fit in one.
    fn weigh_quads(self, quads: [Self::Register; 2], weights: Weights) -> Self::Register;

    /// Each 16-bit lane as the sum of its bytes times those of `weights`, which are at most 64.
    fn weigh_pairs(self, pairs: Self::Register, weights: Self::Register) -> Self::Register;

    /// The signed 32-bit lanes of four registers as signed bytes, clamped to -128 and 127. They
    /// still need [`order_quartered`](Self::order_quartered).
    fn narrow_i32(self, quads: [Self::Register; 4]) -> Self::Register;

    /// As [`narrow_i32`](Self::narrow_i32), but takes each lane's low byte. The lanes must be below
    /// 32,768.
    fn truncate_u32(self, quads: [Self::Register; 4]) -> Self::Register;

    /// Puts lanes in order after they were narrowed to a quarter of their width.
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

    /// Loads the 64 entries once, outside a loop.
    fn table(self, entries: &[u8; 64]) -> Self::Table;

    /// Replaces each byte by the entry at that index, or by zero for an index of 64 or more.
    fn look_up(self, table: &Self::Table, indices: Self::Register) -> Self::Register;

    /// Not zero in each byte where that of `first` and that of `second` are one of `pairs`.
    #[cfg(feature = "object")]
    #[inline(always)]
    fn where_pair(
        self,
        pairs: &super::Pairs,
        first: Self::Register,
        second: Self::Register,
    ) -> Self::Register {
        let mut found = self.splat(0);
        for [a, b] in pairs.all {
            let follows = self.where_equal_u8(second, self.splat_u8(b), self.splat_u8(0xff));
            found = self.or(found, self.where_equal_u8(first, self.splat_u8(a), follows));
        }
        found
    }

    /// `pattern` in every byte.
    #[inline(always)]
    fn splat_u8(self, pattern: u8) -> Self::Register {
        self.splat(u32::from_le_bytes([pattern; 4]))
    }
}

/// The weights of a quad's four bytes, in two factors. x86 multiplies bytes only by small numbers,
/// so it weighs and adds each pair of bytes, and then weighs and adds the two sums.
// A target with no vector registers has no use for them.
#[allow(dead_code)]
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// Each byte's own factor, a byte each, at most 64.
    pub(super) bytes: u32,
    /// The factor of bytes 0 and 1, then that of bytes 2 and 3, 16 bits each, at most 256.
    pub(super) pairs: u32,
}

#[allow(dead_code)]
impl Weights {
    /// The whole weight of each byte.
    #[inline(always)]
    fn whole(self) -> [u16; 4] {
        let [a, b, c, d] = self.bytes.to_le_bytes().map(u16::from);
        let (low, high) = (self.pairs as u16, (self.pairs >> 16) as u16);
        [a.wrapping_mul(low), b.wrapping_mul(low), c.wrapping_mul(high), d.wrapping_mul(high)]
    }
}
