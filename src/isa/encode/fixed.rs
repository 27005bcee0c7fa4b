//! A form that has been copied out of the table.

use core::fmt;

use super::arg::Arg;
use super::draft::{Draft, Fault};
use super::error::EncodeError;
use super::form::{Form, modifier_slot, try_layout};
use super::layout::{Layout, Slots};
use super::owned::OwnedInstruction;
use super::sketch::Sketch;
use crate::Subtarget;
use crate::constant::item;
use crate::isa::opcode::Opcode;
use crate::isa::rows::form::{Shape, Slot};

/// A [`Form`] for `N` arguments of known sorts, which needs no table.
///
/// In a `const`, the compiler reduces [`encode`](Self::encode) to the few shifts and tests that
/// this instruction needs. That is the quickest way to encode, and the smallest.
///
/// ```
/// use amdgpu_target::isa::{Arg, Encoder, FixedForm, Modifier};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// const GFX942: Encoder = Encoder::new(&Subtarget::new(TargetId::new(Gpu::GFX942)).unwrap()).unwrap();
/// const READ: FixedForm<3> = match GFX942.fixed("ds_read_b64", [Arg::vs(0, 2), Arg::v(0), Modifier::OFFSET.of(0)]) {
///     Ok(form) => form,
///     Err(error) => panic!("{}", error.display().as_str()),
/// };
///
/// let read = |to, offset| READ.encode([Arg::vs(to, 2), Arg::v(1), Modifier::OFFSET.of(offset)]);
/// assert_eq!(read(4, 256)?.to_string(), "ds_read_b64 v[4:5], v1 offset:256");
/// assert!(read(5, 256).is_err());
/// # Ok::<(), amdgpu_target::isa::EncodeError>(())
/// ```
#[derive(Clone, Copy)]
pub struct FixedForm<const N: usize> {
    subtarget: Subtarget,
    first: Bound<N>,
    second: Option<Bound<N>>,
}

/// A layout, with the slot for each argument.
#[derive(Clone, Copy)]
struct Bound<const N: usize> {
    word: u32,
    opcode: Opcode,
    shape: Shape,
    slots: [Slot; N],
}

impl Form<'_> {
    /// The first two encodings that take `sample`, for arguments like it: the same operands, and the
    /// same modifiers in the same order.
    ///
    /// So give the sample that the shortest encoding takes, which is mostly one of VGPRs.
    ///
    /// # Errors
    ///
    /// No encoding takes `sample`.
    pub const fn fixed<const N: usize>(
        &self,
        sample: [Arg; N],
    ) -> Result<FixedForm<N>, EncodeError> {
        let (mut found, mut rows) = ([None; 2], self.layouts);
        while let [row, rest @ ..] = rows
            && found[1].is_none()
        {
            let layout = Layout::of(row);
            if self.allows(&layout) && try_layout(&layout, &sample, self.subtarget).is_ok() {
                found[found[0].is_some() as usize] = Bound::new(&layout, &sample);
            }
            rows = rest;
        }
        match found {
            [Some(first), second] => Ok(FixedForm { subtarget: *self.subtarget, first, second }),
            _ => Err(self.refusal(&sample)),
        }
    }
}

impl<const N: usize> Bound<N> {
    const fn new(layout: &Layout<'static>, sample: &[Arg; N]) -> Option<Bound<N>> {
        let (mut slots, mut index) = ([Slot::BLANK; N], 0);
        while index < N {
            slots[index] = match layout.operands().nth(index) {
                Some(slot) => *slot,
                None => *some!(modifier_slot(layout, &sample[index])).0,
            };
            index += 1;
        }
        Some(Bound { word: layout.word, opcode: layout.opcode, shape: *layout.shape, slots })
    }

    #[inline(always)]
    const fn put(
        &self,
        draft: &mut Draft,
        index: usize,
        args: &[Arg; N],
        on: &Subtarget,
    ) -> Result<(), Fault> {
        let placed = if index >= N {
            Ok(())
        } else if index < self.shape.operands as usize {
            draft.put_operand(&self.slots[index], &args[index], on)
        } else {
            // The sample has shown that none is repeated or missing.
            draft.put_modifier(&self.slots[index], 0, &args[index])
        };
        match placed {
            Ok(()) => Ok(()),
            Err(cause) => Err((cause, index as u8)),
        }
    }

    #[inline(always)]
    const fn layout(&self) -> Layout<'_> {
        Layout { word: self.word, opcode: self.opcode, shape: &self.shape }
    }

    #[inline(always)]
    const fn draft(&self) -> Draft {
        Draft::new(&self.layout(), &Sketch::EMPTY)
    }

    /// It gives no instruction, because the compiler would move one that shares its place with a
    /// fault a byte at a time.
    #[inline(always)]
    const fn fill(&self, draft: &mut Draft, args: &[Arg; N], on: &Subtarget) -> Result<(), Fault> {
        // The compiler folds a slot away only where its place is a constant, and would not unroll
        // so large a loop by itself.
        macro_rules! put {
            ($($index:literal)*) => { $(attempt!(self.put(draft, $index, args, on));)* };
        }
        put!(0 1 2 3 4 5 6 7);
        let mut index = 8;
        while index < N {
            attempt!(self.put(draft, index, args, on));
            index += 1;
        }
        let operands = match self.slots.split_at_checked(self.shape.operands as usize) {
            Some((operands, _)) => operands,
            None => &[],
        };
        if draft.needs_check(&self.shape) {
            // With a copy here, the arguments need no place in memory on the common path.
            let copy = *args;
            attempt!(draft.check(&self.layout(), Slots::all(operands), &copy, on));
        }
        Ok(())
    }
}

impl<const N: usize> FixedForm<N> {
    /// The instruction with these arguments. It makes every check that [`Form::encode`] does.
    ///
    /// # Errors
    ///
    /// Neither of its encodings fits. The error is about the longer.
    #[inline(always)]
    pub const fn encode(&self, args: [Arg; N]) -> Result<OwnedInstruction, EncodeError> {
        let (mut draft, on) = (self.first.draft(), &self.subtarget);
        let (last, (cause, index)) = match (self.first.fill(&mut draft, &args, on), &self.second) {
            (Ok(()), _) => return Ok(draft.finish(&self.first.shape, on)),
            (Err(fault), None) => (&self.first, fault),
            (Err(_), Some(second)) => {
                let mut draft = second.draft();
                match second.fill(&mut draft, &args, on) {
                    Ok(()) => return Ok(draft.finish(&second.shape, on)),
                    Err(fault) => (second, fault),
                }
            }
        };
        let (index, copy) = (index as usize, args);
        let wanted = if index < N { Some(last.slots[index].wanted) } else { None };
        Err(EncodeError::about(cause, index, wanted, item(&copy, index)))
    }
}

impl<const N: usize> fmt::Debug for FixedForm<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set()
            .entry(&self.first.opcode)
            .entries(self.second.iter().map(|it| it.opcode))
            .finish()
    }
}
