//! A mnemonic's layouts, and the choice among them.

use core::fmt;

use super::arg::{Arg, What};
use super::draft::{Draft, Fault};
use super::error::{Cause, EncodeError};
use super::layout::Layout;
use super::names::Row;
use super::owned::OwnedInstruction;
use super::sketch::Sketch;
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
    /// The first layout, which mostly fits, and the numbers of its operands' slots.
    pub(super) first: Layout<'static>,
    slots: &'static [[u8; 2]],
}

impl<'a> Form<'a> {
    /// `None` if the suffix allows none of the layouts.
    #[inline(always)]
    pub(super) const fn new(
        subtarget: &'a Subtarget,
        mut layouts: &'static [Row],
        suffix: u8,
    ) -> Option<Form<'a>> {
        loop {
            let (row, rest) = some!(layouts.split_first());
            let first = Layout::of(row);
            if first.shape.suffixes & suffix != 0 {
                return Some(Form {
                    subtarget,
                    layouts,
                    suffix,
                    first,
                    slots: first.operands().numbers,
                });
            }
            layouts = rest;
        }
    }

    /// The instruction with these operands, in the order of its text, and then these modifiers, in
    /// any order.
    ///
    /// It takes the first encoding that fits, as `llvm-mc` does, which is the shortest.
    ///
    /// # Errors
    ///
    /// No encoding fits. The error is about the one that came nearest.
    pub const fn encode(&self, args: &[Arg]) -> Result<OwnedInstruction, EncodeError> {
        let sketch = Sketch::of(self.slots, args, self.subtarget);
        if sketch.is_whole(self.first.shape, args) {
            return Ok(sketch.finish(&self.first, self.subtarget));
        }
        // With a copy here, the sketch needs no place in memory on the common path.
        self.go_on(&{ sketch }, args)
    }

    /// Completes the sketch of the first layout, or else tries the others.
    #[inline(never)]
    const fn go_on(&self, sketch: &Sketch, args: &[Arg]) -> Result<OwnedInstruction, EncodeError> {
        let (mut rows, on) = (self.layouts, self.subtarget);
        if !sketch.is_refused(&self.first, args)
            && let Ok(instruction) = complete(&self.first, sketch, args, on)
        {
            return Ok(instruction);
        }
        while let [_, rest @ ..] = rows
            && let [row, ..] = rest
        {
            let layout = Layout::of(row);
            if self.allows(&layout) {
                let sketch = Sketch::of(layout.operands().numbers, args, on);
                if sketch.is_whole(layout.shape, args) {
                    return Ok(sketch.finish(&layout, on));
                } else if !sketch.is_refused(&layout, args)
                    && let Ok(instruction) = complete(&{ layout }, &{ sketch }, args, on)
                {
                    return Ok(instruction);
                }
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

/// Encodes in one layout, or says why not.
#[inline(never)]
pub(super) const fn try_layout(
    layout: &Layout<'static>,
    args: &[Arg],
    on: &Subtarget,
) -> Result<OwnedInstruction, Fault> {
    let sketch = Sketch::of(layout.operands().numbers, args, on);
    if sketch.is_whole(layout.shape, args) {
        return Ok(sketch.finish(layout, on));
    }
    complete(layout, &{ sketch }, args, on)
}

/// [`Draft::put_operand`] as a call, which keeps the host's registers free for the loop around it.
#[inline(never)]
const fn put_operand(
    draft: &mut Draft,
    slot: &Slot,
    arg: &Arg,
    on: &Subtarget,
) -> Result<(), Cause> {
    draft.put_operand(slot, arg, on)
}

/// Puts the arguments that the sketch lacks in place, and checks what ties all of them together.
#[inline(never)]
const fn complete(
    layout: &Layout<'static>,
    sketch: &Sketch,
    args: &[Arg],
    on: &Subtarget,
) -> Result<OwnedInstruction, Fault> {
    let (draft, mut index) = (&mut Draft::new(layout, sketch), sketch.count);
    while index < layout.shape.operands as usize {
        let (Some(slot), true) = (layout.operands().nth(index), index < args.len()) else {
            return Err((Cause::TooFew, index as u8));
        };
        if args[index].sorts & slot.wanted.refuses == 0 {
            draft.put(slot, &args[index], args[index].code as u32);
        } else if let Err(cause) = put_operand(draft, slot, &args[index], on) {
            return Err((cause, index as u8));
        }
        index += 1;
    }
    while index < args.len() {
        let arg = &args[index];
        let placed = match (arg.what, modifier_slot(layout, arg)) {
            (_, Some((slot, bit))) => draft.put_modifier(slot, bit, arg),
            (What::Modifier { .. }, _) => Err(Cause::Modifier),
            _ => Err(Cause::TooMany),
        };
        if let Err(cause) = placed {
            return Err((cause, index as u8));
        }
        index += 1;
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
