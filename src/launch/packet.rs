//! The AQL packet that starts a kernel.
//!
//! Source: `hsa_kernel_dispatch_packet_t` and `hsa_packet_header_t` in ROCr's `hsa.h`.

use super::dispatch::Dispatch;

const KERNEL_DISPATCH: u16 = 2;
const BARRIER: u32 = 8;
const ACQUIRE: u32 = 9;
const RELEASE: u32 = 11;

/// A kernel dispatch packet, for a slot of an AQL queue.
///
/// The GPU may read the slot at any moment. So copy all but the first four bytes, then store
/// [`first_word`](Self::first_word) atomically with release ordering, and then ring the doorbell.
#[doc(alias = "hsa_kernel_dispatch_packet_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Packet([u8; Packet::SIZE]);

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
        let header = KERNEL_DISPATCH
            | u16::from(dispatch.has_barrier) << BARRIER
            | (dispatch.acquire as u16) << ACQUIRE
            | (dispatch.release as u16) << RELEASE;
        let (mut bytes, Dispatch { workgroup, grid, .. }) = ([0; Packet::SIZE], dispatch);
        macro_rules! put {
            ($($offset:literal: $value:expr,)*) => {$(
                let value = $value.to_le_bytes();
                bytes[$offset..][..value.len()].copy_from_slice(&value);
            )*};
        }
        put! {
            0: header,
            2: dispatch.dimensions,
            4: workgroup[0] as u16,
            6: workgroup[1] as u16,
            8: workgroup[2] as u16,
            12: grid[0],
            16: grid[1],
            20: grid[2],
            24: fields.scratch_bytes,
            28: fields.lds_bytes,
            32: fields.descriptor,
            40: fields.arguments,
            56: dispatch.completion_signal,
        }
        Packet(bytes)
    }

    /// The bytes as they lie in a queue.
    #[inline]
    pub const fn to_bytes(&self) -> [u8; Packet::SIZE] {
        self.0
    }

    /// The first four bytes as a little-endian number: the header, which makes the packet valid, and
    /// the count of dimensions.
    #[inline]
    pub const fn first_word(&self) -> u32 {
        u32::from_le_bytes([self.0[0], self.0[1], self.0[2], self.0[3]])
    }
}
