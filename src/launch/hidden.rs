//! Fills a kernel's hidden arguments.
//!
//! The metadata is read once. A compiler puts them at fixed distances in room that it keeps for them, so
//! there one check of the bounds serves every write. A person may put them anywhere, and each is then checked.
//!
//! The values are those of AMDGPUUsage, and of `submitKernelInternal` in HIP's `rocvirtual.cpp`.

use core::ops::Range;

use super::arguments::extent;
use super::dispatch::{DIMENSIONS, Dispatch};
use super::error::LaunchError;
use super::runtime::{GIVEN, Runtime};
use crate::abi::ImplicitArgument::{self, *};
use crate::abi::{ArgumentKind, CodeObjectVersion};
use crate::constant::or;
use crate::object::Arguments;

/// How a kernel's hidden arguments lie.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    FromV5,
    UpToV4,
    /// Up to version 4, a kernel that uses no pointer may have room for none.
    OffsetsOnly,
    Scattered,
}

impl Layout {
    /// The distance of `kind` from the first, if the layout has room for it.
    #[inline]
    const fn distance(self, kind: ImplicitArgument) -> Option<u32> {
        match (self, kind) {
            (Layout::FromV5, _) => kind.offset(CodeObjectVersion::V5),
            (Layout::UpToV4, _)
            | (Layout::OffsetsOnly, GlobalOffsetX | GlobalOffsetY | GlobalOffsetZ) => {
                kind.offset(CodeObjectVersion::V4)
            }
            _ => None,
        }
    }

    /// The bytes that it takes, to the end of its `last` argument.
    const fn size(self, last: ImplicitArgument) -> usize {
        (or(self.distance(last), 0) + last.size()) as usize
    }
}

const FROM_V5: usize = Layout::FromV5.size(QueuePtr);
const UP_TO_V4: usize = Layout::UpToV4.size(MultigridSyncArg);
const OFFSETS_ONLY: usize = Layout::OffsetsOnly.size(GlobalOffsetZ);

/// Those that a runtime gives come last in [`ImplicitArgument::all`].
const SLOTS: usize = ImplicitArgument::COUNT - GIVEN[0] as usize;

#[inline(always)]
fn slot(kind: ImplicitArgument) -> usize {
    (kind as usize).wrapping_sub(GIVEN[0] as usize).min(SLOTS - 1)
}

/// The whole workgroups along each dimension, and the work-items that are left over.
#[derive(Clone, Copy)]
pub(super) struct Division {
    pub(super) whole: [u32; 3],
    pub(super) rest: [u32; 3],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hidden {
    layout: Layout,
    /// Where the layout's room starts.
    start: u32,
    /// The same for [`Layout::FromV5`], and else past any block. The usual case then takes one test, not two.
    usual_start: u32,
    /// The first `count` are those that the kernel has, with their offsets.
    listed: [(ImplicitArgument, u32); ImplicitArgument::COUNT],
    count: usize,
    /// What the runtime has given, each at its [`slot`].
    given: [u64; SLOTS],
}

impl Hidden {
    pub(super) const NONE: Hidden = Hidden {
        layout: Layout::Scattered,
        start: 0,
        usual_start: u32::MAX,
        listed: [(BlockCountX, 0); _],
        count: 0,
        given: [0; _],
    };

    /// Takes them from the `arguments` of a block of `size` bytes.
    pub(super) fn read(
        &mut self,
        arguments: Arguments,
        size: u32,
        runtime: &Runtime,
    ) -> Result<(), LaunchError> {
        // Neither kind may start before an earlier one of the other ends, so none is written over.
        let (mut end_of_own, mut end_of_hidden) = (0, 0);
        for argument in arguments {
            let argument = argument?;
            let odd = LaunchError::OddArgument { offset: argument.offset };
            if argument.kind == Some(ArgumentKind::HiddenNone) {
                continue;
            }
            let Range { start, end } = extent(&argument, size)?;
            match argument.kind {
                Some(ArgumentKind::Hidden(kind))
                    if argument.size == kind.size() && !self.has(kind) && start >= end_of_own =>
                {
                    *self.listed.get_mut(self.count).ok_or(odd)? = (kind, argument.offset);
                    self.count = self.count.wrapping_add(1);
                    end_of_hidden = end_of_hidden.max(end);
                }
                _ if argument.is_hidden() || start < end_of_hidden => return Err(odd),
                _ => end_of_own = end_of_own.max(end),
            }
        }
        for (&kind, value) in GIVEN.iter().zip(&runtime.values) {
            if self.has(kind) {
                self.given[slot(kind)] = value.ok_or(LaunchError::MissingValue(kind))?;
            }
        }
        for (layout, room) in [
            (Layout::FromV5, FROM_V5),
            (Layout::UpToV4, UP_TO_V4),
            (Layout::OffsetsOnly, OFFSETS_ONLY),
        ] {
            let Some(start) = self.start_in(layout) else { continue };
            if end_of_own <= start as usize && room <= size.saturating_sub(start) as usize {
                (self.layout, self.start) = (layout, start);
                break;
            }
        }
        match self.layout {
            Layout::FromV5 => self.usual_start = self.start,
            // These two share a place, which is written with the second one's value.
            Layout::UpToV4 if !self.has(HostcallBuffer) => {
                self.given[slot(HostcallBuffer)] = self.given[slot(PrintfBuffer)];
            }
            _ => {}
        }
        Ok(())
    }

    fn listed(&self) -> &[(ImplicitArgument, u32)] {
        &self.listed[..self.count.min(ImplicitArgument::COUNT)]
    }

    fn has(&self, kind: ImplicitArgument) -> bool {
        self.listed().iter().any(|it| it.0 == kind)
    }

    /// Where the room of `layout` starts, if all keep to it.
    fn start_in(&self, layout: Layout) -> Option<u32> {
        let mut start = None;
        for &(kind, offset) in self.listed() {
            let own = offset.checked_sub(layout.distance(kind)?)?;
            if *start.get_or_insert(own) != own {
                return None;
            }
        }
        start
    }

    #[inline(always)]
    pub(super) fn fill(&self, block: &mut [u8], dispatch: &Dispatch, division: Division) {
        macro_rules! put_all {
            ($room:ident, $layout:ident: $($kind:ident)*) => {$(
                let distance = const { Layout::$layout.distance($kind).unwrap() };
                self.put($room, $kind, distance, dispatch, division);
            )*};
        }
        if let Some(room) = part::<FROM_V5>(block, self.usual_start) {
            put_all!(room, FromV5: BlockCountX BlockCountY BlockCountZ GroupSizeX GroupSizeY GroupSizeZ
                RemainderX RemainderY RemainderZ GlobalOffsetX GlobalOffsetY GlobalOffsetZ GridDims
                PrintfBuffer HostcallBuffer MultigridSyncArg HeapV1 DefaultQueue CompletionAction
                DynamicLdsSize PrivateBase SharedBase QueuePtr);
        } else if self.layout == Layout::UpToV4
            && let Some(room) = part::<UP_TO_V4>(block, self.start)
        {
            put_all!(room, UpToV4: GlobalOffsetX GlobalOffsetY GlobalOffsetZ HostcallBuffer
                DefaultQueue CompletionAction MultigridSyncArg);
        } else if self.layout == Layout::OffsetsOnly
            && let Some(room) = part::<OFFSETS_ONLY>(block, self.start)
        {
            put_all!(room, OffsetsOnly: GlobalOffsetX GlobalOffsetY GlobalOffsetZ);
        } else {
            for &(kind, offset) in self.listed() {
                self.put(block, kind, offset, dispatch, division);
            }
        }
    }

    #[inline(always)]
    fn put(
        &self,
        block: &mut [u8],
        kind: ImplicitArgument,
        offset: u32,
        dispatch: &Dispatch,
        Division { whole, rest }: Division,
    ) {
        macro_rules! put {
            ($($type:ty: $($($kind:ident)|* = $value:expr),*;)*) => {
                match kind {$($($($kind)|* => {
                    const { $(assert!($kind.size() as usize == size_of::<$type>());)* };
                    if let Some(place) = part(block, offset) {
                        *place = ($value as $type).to_le_bytes();
                    }
                })*)*}
            };
        }
        let Dispatch { workgroup, global_offset: global, .. } = dispatch;
        put! {
            u32: BlockCountX = whole[0], BlockCountY = whole[1], BlockCountZ = whole[2];
            u16: GroupSizeX = workgroup[0], GroupSizeY = workgroup[1], GroupSizeZ = workgroup[2];
            u16: RemainderX = rest[0], RemainderY = rest[1], RemainderZ = rest[2];
            u64: GlobalOffsetX | GlobalOffsetY | GlobalOffsetZ = global[(kind as usize).wrapping_sub(GlobalOffsetX as usize).min(2)];
            u16: GridDims = DIMENSIONS.get(dispatch.first_word);
            u32: DynamicLdsSize = dispatch.dynamic_lds, PrivateBase | SharedBase = self.given[slot(kind)];
            u64: PrintfBuffer | HostcallBuffer | MultigridSyncArg | HeapV1 | DefaultQueue
                | CompletionAction | QueuePtr = self.given[slot(kind)];
        }
    }
}

/// `N` bytes from `start`, if the block reaches so far.
#[inline(always)]
fn part<const N: usize>(block: &mut [u8], start: u32) -> Option<&mut [u8; N]> {
    let start = start as usize;
    block.get_mut(start..start.wrapping_add(N))?.first_chunk_mut()
}
