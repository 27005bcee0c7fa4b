//! Questions about instructions that reach memory.

use super::kinds::family::TemporalHintType;
use super::opcode::Opcode;
use super::register::value::Half;
use super::rows::traits::flag;
use super::tables::traits::COUPLES;
use crate::table::at;

/// An instruction in any memory format, scalar, vector or LDS. See [`Opcode::memory`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Memory(Opcode);

impl Opcode {
    /// Its facts as a memory instruction, if it is one.
    ///
    /// ```
    /// use amdgpu_target::isa::{Opcode, TemporalHintType};
    ///
    /// let view = |name| Opcode::from_name(name).unwrap().memory();
    /// assert_eq!(view("GLOBAL_STORE_DWORD").unwrap().temporal_hint_type(), TemporalHintType::Store);
    /// assert!(view("V_MOV_B32_e32").is_none());
    /// ```
    #[inline]
    pub const fn memory(self) -> Option<Memory> {
        if self.has(flag::MEMORY) { Some(Memory(self)) } else { None }
    }

    flag_tests! {
        /// Whether LLVM takes it to read memory.
        may_load = LOAD;
        /// Whether LLVM takes it to write memory.
        may_store = STORE;
        /// Whether LLVM marks it as an atomic read-modify-write.
        is_atomic = ATOMIC;
        /// Whether it is one of the atomics that the back end adds to LLVM's generic machine IR.
        #[doc(alias = "isGenericAtomic")]
        is_generic_atomic = GENERIC_ATOMIC;
    }
}

impl Memory {
    #[inline(always)]
    const fn has(self, flag: u32) -> bool {
        self.0.has(flag)
    }

    flag_tests! {
        /// Whether it is a scalar access through a buffer resource.
        #[doc(alias = "getSMEMIsBuffer")]
        is_scalar_buffer = SCALAR_BUFFER;
        /// Whether it copies from the LDS to global memory asynchronously.
        #[doc(alias = "isAsyncStore")]
        is_async_store = ASYNC_STORE;
        /// Whether it copies a tensor out of the LDS.
        #[doc(alias = "isTensorStore")]
        is_tensor_store = TENSOR_STORE;
        /// Whether its way of addressing takes `scale_offset`, on a processor that has that.
        #[doc(alias = "supportsScaleOffset")]
        supports_scale_offset = SCALE_OFFSET;
    }

    /// The names that its temporal hint takes.
    #[doc(alias = "getTemporalHintType")]
    #[inline]
    pub const fn temporal_hint_type(self) -> TemporalHintType {
        fact!(self.0, |row| -> TemporalHintType { row.hint })
    }

    /// For a `_t16` pseudo, whose data is half a VGPR: the pseudo that reaches that half of a
    /// whole one.
    #[doc(alias = "getT16D16Helper")]
    #[inline]
    pub const fn for_half(self, half: Half) -> Option<Opcode> {
        self.0.relative(
            at(&COUPLES, fact!(self.0, |row| -> u8 { row.couple }) as usize)[half as usize],
        )
    }
}
