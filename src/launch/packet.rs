//! The AQL packet that starts a kernel.
//!
//! Source: `hsa_kernel_dispatch_packet_t` in ROCr's `hsa.h`.

use super::dispatch::Dispatch;

/// A kernel dispatch packet, for a slot of an AQL queue.
///
/// The GPU may read the slot at any moment. So copy all but the first four bytes, then store
/// [`first_word`](Self::first_word) atomically with release ordering, and then ring the doorbell.
#[doc(alias = "hsa_kernel_dispatch_packet_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Packet([u64; Packet::SIZE / 8]);

/// The packet's fields that a [`Dispatch`] does not have.
pub(super) struct Fields {
    pub(super) scratch_bytes: u32,
    pub(super) lds_bytes: u32,
    pub(super) descriptor: u64,
    pub(super) arguments: u64,
}

impl Packet {
    /// Its size in bytes.
    pub const SIZE: usize = 64;

    /// The workgroup's sizes have been checked, and fit.
    #[inline(always)]
    pub(super) fn new(dispatch: &Dispatch, fields: Fields) -> Packet {
        let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
        let Dispatch { workgroup: [i, j, k], grid: [x, y, z], .. } = *dispatch;
        Packet([
            pair(dispatch.first_word, i | j << 16),
            pair(k, x),
            pair(y, z),
            pair(fields.scratch_bytes, fields.lds_bytes),
            fields.descriptor,
            fields.arguments,
            0,
            dispatch.completion_signal,
        ])
    }

    /// The bytes as they lie in a queue.
    #[inline]
    pub const fn to_bytes(&self) -> [u8; Packet::SIZE] {
        let mut bytes = [0; Packet::SIZE];
        // A loop here would take the packet through the stack twice.
        if let ([a, b, c, d, e, f, g, h], _) = bytes.as_chunks_mut() {
            let words = &self.0;
            (*a, *b) = (words[0].to_le_bytes(), words[1].to_le_bytes());
            (*c, *d) = (words[2].to_le_bytes(), words[3].to_le_bytes());
            (*e, *f) = (words[4].to_le_bytes(), words[5].to_le_bytes());
            (*g, *h) = (words[6].to_le_bytes(), words[7].to_le_bytes());
        }
        bytes
    }

    /// The first four bytes as a little-endian number: the header, which makes the packet valid, and
    /// the count of dimensions.
    #[inline]
    pub const fn first_word(&self) -> u32 {
        self.0[0] as u32
    }
}
