//! A mnemonic's layouts, and the choice among them.

use core::fmt;

use super::arg::{Arg, What};
use super::draft::{Draft, Fault};
use super::error::{Cause, EncodeError};
use super::layout::Layout;
use super::names::Row;
use super::owned::OwnedInstruction;
use crate::Subtarget;
use crate::constant::item;
use crate::isa::rows::form::{Slot, Wanted};

/// An instruction of one processor, in all of its encodings. See
/// [`Encoder::form`](super::Encoder::form).
///
/// ```
/// use amdgpu_target::isa::{Arg, Encoder};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx900 = Encoder::new(&Subtarget::new(Gpu::GFX900.into()).unwrap()).unwrap();
/// let add = gfx900.form("v_add_f32")?;
/// assert_eq!(add.encode(&[Arg::v(1), Arg::s(2), Arg::v(3)])?.bytes(), [0x02, 0x06, 0x02, 0x02]);
///
/// // Only the long encoding has a scalar second source, and neither has two.
/// assert_eq!(add.encode(&[Arg::v(1), Arg::v(3), Arg::s(2)])?.size(), 8);
/// let refused = add.encode(&[Arg::v(1), Arg::s(3), Arg::s(2)]).unwrap_err();
/// assert_eq!(
///     refused.to_string(),
///     "src1 must be a VGPR or an inline constant: the constant bus carries one scalar value",
/// );
/// # Ok::<(), amdgpu_target::isa::EncodeError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub(super) subtarget: &'a Subtarget,
    pub(super) layouts: &'static [Row],
    /// The bit of the mnemonic's suffix.
    pub(super) suffix: u8,
}

impl Form<'_> {
    /// The instruction with these operands, in the order of its text, and then these modifiers, in
    /// any order.
    ///
    /// It takes the first encoding that fits, as `llvm-mc` does, which is the shortest.
    ///
    /// # Errors
    ///
    /// No encoding fits. The error is about the one that came nearest.
    pub const fn encode(&self, args: &[Arg]) -> Result<OwnedInstruction, EncodeError> {
        let mut rows = self.layouts;
        while let [row, rest @ ..] = rows {
            let layout = Layout::of(row);
            if self.allows(&layout)
                && let Ok(instruction) = fill(&layout, args, self.subtarget)
            {
                return Ok(instruction);
            }
            rows = rest;
        }
        Err(self.refusal(args))
    }

    /// Whether the mnemonic's suffix allows this layout.
    #[inline(always)]
    pub(super) const fn allows(&self, layout: &Layout) -> bool {
        layout.shape.suffixes & self.suffix != 0
    }

    /// Why no layout takes `args`.
    #[cold]
    #[inline(never)]
    pub(super) const fn refusal(&self, args: &[Arg]) -> EncodeError {
        let (mut best, mut nearest, mut rows) = (EncodeError::new(Cause::TooFew), 0, self.layouts);
        while let [row, rest @ ..] = rows {
            let layout = Layout::of(row);
            if self.allows(&layout)
                && let Err(fault) = try_layout(&layout, args, self.subtarget)
                && let error = explain(&layout, fault, args)
                && error.nearness() > nearest
            {
                (best, nearest) = (error, error.nearness());
            }
            rows = rest;
        }
        best
    }
}

/// [`fill`] where speed matters less than size.
#[inline(never)]
pub(super) const fn try_layout(
    layout: &Layout<'static>,
    args: &[Arg],
    on: &Subtarget,
) -> Result<OwnedInstruction, Fault> {
    fill(layout, args, on)
}

#[inline(always)]
const fn fill(
    layout: &Layout<'static>,
    args: &[Arg],
    on: &Subtarget,
) -> Result<OwnedInstruction, Fault> {
    let (mut draft, mut slots, mut rest) = (Draft::new(layout), layout.operands(), args);
    while let Some(slot) = slots.next() {
        let index = args.len().wrapping_sub(rest.len()) as u8;
        let [arg, later @ ..] = rest else { return Err((Cause::TooFew, index)) };
        if let Err(cause) = draft.put_operand(slot, arg, on) {
            return Err((cause, index));
        }
        rest = later;
    }
    while let [arg, later @ ..] = rest {
        let placed = match (arg.what, modifier_slot(layout, arg)) {
            (_, Some((slot, bit))) => draft.put_modifier(slot, bit, arg),
            (What::Modifier { .. }, _) => Err(Cause::Modifier),
            _ => Err(Cause::TooMany),
        };
        if let Err(cause) = placed {
            return Err((cause, args.len().wrapping_sub(rest.len()) as u8));
        }
        rest = later;
    }
    if let Some(place) = draft.missing(layout) {
        return Err((Cause::Missing, place));
    }
    if draft.needs_check(layout.shape) {
        attempt!(draft.check(layout, layout.operands(), args, on));
    }
    Ok(draft.finish(layout.shape, on))
}

#[inline(always)]
pub(super) const fn modifier_slot(
    layout: &Layout<'static>,
    arg: &Arg,
) -> Option<(&'static Slot, u16)> {
    let What::Modifier { field, .. } = arg.what else { return None };
    layout.modifiers().for_field(field)
}

pub(super) const fn explain(
    layout: &Layout<'static>,
    (cause, index): Fault,
    args: &[Arg],
) -> EncodeError {
    const fn wanted(slot: Option<&Slot>) -> Option<Wanted> {
        Some(some!(slot).wanted)
    }
    if let Cause::Missing = cause {
        let slot = layout.modifiers().nth(index as usize);
        return EncodeError::about(cause, args.len(), wanted(slot), None);
    }
    let arg = item(args, index as usize);
    let slot = match (layout.operands().nth(index as usize), &arg) {
        (None, Some(arg)) => match modifier_slot(layout, arg) {
            Some((slot, _)) => Some(slot),
            None => None,
        },
        (slot, _) => slot,
    };
    EncodeError::about(cause, index as usize, wanted(slot), arg)
}

impl fmt::Debug for Form<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layouts = self.layouts.iter().map(Layout::of).filter(|layout| self.allows(layout));
        f.debug_set().entries(layouts.map(|layout| layout.opcode)).finish()
    }
}
