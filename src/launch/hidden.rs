//! Fills a kernel's hidden arguments.
//!
//! The metadata is read once, into a table of offsets. From code object version 5 a compiler puts them
//! all at fixed distances in room that it keeps for them, so there one check of the bounds serves every
//! write. Older and hand-written kernels have a few, anywhere, and each is checked.
//!
//! The values are those of AMDGPUUsage, and of `submitKernelInternal` in HIP's `rocvirtual.cpp`.

use super::arguments::extent;
use super::dispatch::{DIMENSIONS, Dispatch};
use super::error::LaunchError;
use super::runtime::{GIVEN, Runtime};
use crate::abi::ImplicitArgument::{self, *};
use crate::abi::{ArgumentKind, CodeObjectVersion};
use crate::constant::or;
use crate::object::Arguments;

const COUNT: usize = ImplicitArgument::COUNT;

/// Past the end of any block, whose size is a `u32`, so that nothing is written for it.
const ABSENT: u32 = u32::MAX;

/// The fixed distance of `argument` from the first.
#[inline(always)]
const fn usual(argument: ImplicitArgument) -> u32 {
    or(argument.offset(CodeObjectVersion::V5), ABSENT)
}

/// The room that they take at those distances.
const USUAL_SIZE: usize = (usual(QueuePtr) + QueuePtr.size()) as usize;

/// A bit for each argument, by its place in [`ImplicitArgument::all`].
#[inline(always)]
const fn bits(first: ImplicitArgument, last: ImplicitArgument) -> u32 {
    2u32.wrapping_shl(last as u32).wrapping_sub(1u32.wrapping_shl(first as u32))
}

/// The whole workgroups along each dimension, and the work-items that are left over.
#[derive(Clone, Copy)]
pub(super) struct Division {
    pub(super) whole: [u32; 3],
    pub(super) rest: [u32; 3],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hidden {
    /// Where the room for all of them starts, if they lie as usual. Otherwise [`ABSENT`].
    start: u32,
    /// Those that the kernel has.
    present: u32,
    offsets: [u32; COUNT],
    /// In the order of [`GIVEN`].
    given: [u64; GIVEN.len()],
}

impl Hidden {
    pub(super) const NONE: Hidden =
        Hidden { start: ABSENT, present: 0, offsets: [ABSENT; COUNT], given: [0; _] };

    /// For the `arguments` of a block of `size` bytes.
    pub(super) fn new(
        arguments: Arguments,
        size: u32,
        runtime: &Runtime,
    ) -> Result<Hidden, LaunchError> {
        let (mut hidden, mut end_of_own, mut start, mut is_usual) = (Hidden::NONE, 0, None, true);
        for argument in arguments {
            let argument = argument?;
            let (offset, odd) =
                (argument.offset, LaunchError::OddArgument { offset: argument.offset });
            match argument.kind {
                Some(ArgumentKind::HiddenNone) => {}
                Some(ArgumentKind::Hidden(kind)) => {
                    extent(&argument, size)?;
                    let slot = hidden.offsets.get_mut(kind as usize);
                    *slot
                        .filter(|it| **it == ABSENT && argument.size == kind.size())
                        .ok_or(odd)? = offset;
                    hidden.present |= bits(kind, kind);
                    let own = offset.checked_sub(usual(kind));
                    is_usual &= *start.get_or_insert(own) == own;
                }
                _ if argument.is_hidden() => return Err(odd),
                _ => end_of_own = end_of_own.max(extent(&argument, size)?.end),
            }
        }
        for ((&kind, value), slot) in GIVEN.iter().zip(&runtime.values).zip(&mut hidden.given) {
            if hidden.present & bits(kind, kind) != 0 {
                *slot = value.ok_or(LaunchError::MissingValue(kind))?;
            }
        }
        let has_room = |&start: &u32| {
            end_of_own <= start as usize && USUAL_SIZE <= size.saturating_sub(start) as usize
        };
        hidden.start = start.flatten().filter(|_| is_usual).filter(has_room).unwrap_or(ABSENT);
        Ok(hidden)
    }

    #[inline(always)]
    pub(super) fn fill(&self, block: &mut [u8], dispatch: &Dispatch, division: Division) {
        let start = self.start as usize;
        let room = block
            .get_mut(start..start.wrapping_add(USUAL_SIZE))
            .and_then(|it| it.first_chunk_mut());
        match room {
            Some::<&mut [u8; USUAL_SIZE]>(room) => {
                self.write(room, u32::MAX, usual, dispatch, division)
            }
            None => {
                let offset = |kind| self.offsets.get(kind as usize).copied().unwrap_or(ABSENT);
                self.write(block, self.present, offset, dispatch, division);
            }
        }
    }

    /// Passes over each group of arguments of which none is `present`.
    #[inline(always)]
    fn write(
        &self,
        block: &mut [u8],
        present: u32,
        offset: impl Fn(ImplicitArgument) -> u32,
        dispatch: &Dispatch,
        Division { whole, rest }: Division,
    ) {
        macro_rules! put {
            ($type:ty: $($kind:ident = $value:expr),*) => {$(
                const { assert!($kind.size() as usize == size_of::<$type>()) };
                let start = offset($kind) as usize;
                if present & bits($kind, $kind) != 0
                    && let Some(place) = block.get_mut(start..start.wrapping_add(size_of::<$type>()))
                {
                    place.copy_from_slice(&($value as $type).to_le_bytes());
                }
            )*};
        }
        let Dispatch { workgroup, global_offset, .. } = dispatch;
        if present & bits(BlockCountX, RemainderZ) != 0 {
            put!(u32: BlockCountX = whole[0], BlockCountY = whole[1], BlockCountZ = whole[2]);
            put!(u16: GroupSizeX = workgroup[0], GroupSizeY = workgroup[1], GroupSizeZ = workgroup[2]);
            put!(u16: RemainderX = rest[0], RemainderY = rest[1], RemainderZ = rest[2]);
        }
        if present & bits(GlobalOffsetX, GridDims) != 0 {
            let &[x, y, z] = global_offset;
            put!(u64: GlobalOffsetX = x, GlobalOffsetY = y, GlobalOffsetZ = z);
            put!(u16: GridDims = DIMENSIONS.get(dispatch.first_word));
        }
        let [printf, hostcall, sync, heap, queue, completion, private, shared, own_queue] =
            &self.given;
        if present & bits(PrintfBuffer, CompletionAction) != 0 {
            put!(u64: PrintfBuffer = *printf, HostcallBuffer = *hostcall, MultigridSyncArg = *sync);
            put!(u64: HeapV1 = *heap, DefaultQueue = *queue, CompletionAction = *completion);
        }
        if present & bits(DynamicLdsSize, QueuePtr) != 0 {
            put!(u32: DynamicLdsSize = dispatch.dynamic_lds, PrivateBase = *private, SharedBase = *shared);
            put!(u64: QueuePtr = *own_queue);
        }
    }
}
