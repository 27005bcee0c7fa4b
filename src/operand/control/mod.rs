//! Whole instructions whose immediate is a wait or a symbolic operand.

mod code;
mod op;
mod portable;
mod register;
mod text;

pub use code::InstructionBytes;
use code::field_of;
pub use op::ControlOp;
use op::Other;
pub use portable::{InFlight, PortableWait};
use register::{Registers, Width};

use super::dialect::{Dialect, GFX10};
use crate::syntax::{AsmError, AsmErrorKind};
use crate::{CombinedWaitLayout, Counter, Subtarget, Waitcnt};

/// The immediate, which for named wait counters is encoded only when it is asked for.
#[derive(Clone, Copy, Debug)]
enum Value {
    Bits(u16),
    Counters(Waitcnt),
}

/// One instruction of one processor whose immediate is a wait or a symbolic operand.
///
/// ```
/// use amdgpu_target::operand::{ControlInstruction, ControlOp};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx1030 = Subtarget::new(TargetId::new(Gpu::GFX1030)).unwrap();
/// let wait = ControlInstruction::parse("s_waitcnt vmcnt(0) ; loads", &gfx1030).unwrap();
/// assert_eq!(wait.immediate(), 0x3f70);
/// assert_eq!(wait.encode().as_bytes(), [0x70, 0x3f, 0x8c, 0xbf]);
///
/// let stores = ControlInstruction::new(ControlOp::WaitcntVscnt, 0, &gfx1030).unwrap();
/// assert_eq!(stores.to_string(), "s_waitcnt_vscnt null, 0x0");
///
/// let error = ControlInstruction::parse("s_wait_loadcnt 0", &gfx1030).unwrap_err();
/// assert_eq!(error.to_string(), "this processor does not have s_wait_loadcnt");
/// ```
#[derive(Clone, Copy)]
pub struct ControlInstruction<'a> {
    subtarget: &'a Subtarget,
    op: ControlOp,
    value: Value,
    /// The register's number or the literal, as `op` says.
    other: u32,
}

impl<'a> ControlInstruction<'a> {
    /// The instruction with this immediate.
    ///
    /// An operand beside it is `null` for `s_waitcnt_vscnt` and its siblings, and otherwise `s0`,
    /// `s[0:1]` or the literal 0.
    ///
    /// # Errors
    ///
    /// The processor lacks the instruction, or the immediate of `s_sendmsg_rtn_b32` or `_b64` does
    /// not fit their eight bits.
    #[inline]
    pub const fn new(
        op: ControlOp,
        immediate: u16,
        subtarget: &'a Subtarget,
    ) -> Result<Self, AsmError> {
        if !op.is_supported(subtarget) {
            return Err(Dialect::of(subtarget).lacks(op.name(subtarget), 0));
        }
        attempt!(check_width(op, immediate, 0));
        Ok(ControlInstruction::unchecked(op, immediate, subtarget))
    }

    /// [`new`](Self::new), for an instruction that is known to be the processor's and to fit.
    #[inline(always)]
    const fn unchecked(op: ControlOp, immediate: u16, subtarget: &'a Subtarget) -> Self {
        let other = match op.other() {
            Other::Addend => Registers::of(subtarget).null() as u32,
            _ => 0,
        };
        ControlInstruction { subtarget, op, value: Value::Bits(immediate), other }
    }

    /// The same with another register, by its number in the `SDST` field.
    ///
    /// `None` if the instruction names no register, or may not name this one.
    pub const fn with_register(self, number: u8) -> Option<Self> {
        let registers = Registers::of(self.subtarget);
        match width_of(self.op) {
            Some(width) if registers.contains(number, width) && self.check(number, 0).is_ok() => {
                Some(ControlInstruction { other: number as u32, ..self })
            }
            _ => None,
        }
    }

    /// The same with another literal. `None` unless it is `s_setreg_imm32_b32`.
    pub const fn with_literal(self, literal: u32) -> Option<Self> {
        match self.op.other() {
            Other::Literal => Some(ControlInstruction { other: literal, ..self }),
            _ => None,
        }
    }

    /// Which instruction it is.
    #[inline]
    pub const fn op(&self) -> ControlOp {
        self.op
    }

    /// Whether the processor takes no notice of the immediate. gfx1200 and gfx1201 still run
    /// `s_waitcnt`, but as a wait for everything, whatever its counts say (AMD's RDNA4 guide).
    #[inline]
    pub const fn ignores_immediate(&self) -> bool {
        matches!(self.op, ControlOp::Waitcnt) && self.subtarget.has_split_waits()
    }

    /// The 16-bit immediate.
    #[inline]
    pub const fn immediate(&self) -> u16 {
        match (self.value, self.subtarget.waitcnt()) {
            (Value::Bits(bits), _) => bits,
            (Value::Counters(wait), Some(layout)) => layout.encode(wait),
            // Counters are read only where there is a layout. Zero waits for everything.
            (Value::Counters(_), None) => 0,
        }
    }

    /// The counts of an `s_waitcnt` that was written with named counters.
    ///
    /// They encode to [`immediate`](Self::immediate), so a tool that reads many can gather them for
    /// [`batch::encode_waitcnt`](crate::batch::encode_waitcnt).
    #[inline]
    pub const fn named_counters(&self) -> Option<Waitcnt> {
        match self.value {
            Value::Counters(wait) => Some(wait),
            Value::Bits(_) => None,
        }
    }

    /// Each counter that a wait's immediate has a field for, with its count. A counter that is not
    /// waited for has its maximum. Any other instruction has none.
    pub fn counts(&self) -> impl Iterator<Item = (Counter, u8)> + use<> {
        let (subtarget, bits) = (self.subtarget, self.immediate());
        let combined = |layout: CombinedWaitLayout| {
            let wait = layout.decode(bits);
            [
                Some((layout.memory_counter(), wait.memory())),
                Some((Counter::Dscnt, wait.dscnt())),
                None,
            ]
        };
        let counts = match self.op {
            ControlOp::Waitcnt => subtarget.waitcnt().map(|layout| {
                let wait = layout.decode(bits);
                [
                    Some((Counter::Vmcnt, wait.vmcnt())),
                    Some((Counter::Expcnt, wait.expcnt())),
                    Some((Counter::Lgkmcnt, wait.lgkmcnt())),
                ]
            }),
            ControlOp::WaitLoadcntDscnt => subtarget.loadcnt_dscnt().map(combined),
            ControlOp::WaitStorecntDscnt => subtarget.storecnt_dscnt().map(combined),
            op => {
                let layout = op.counter().and_then(|counter| subtarget.counter(counter));
                layout.map(|layout| [Some((layout.counter(), layout.decode(bits))), None, None])
            }
        };
        counts.unwrap_or_default().into_iter().flatten()
    }

    /// The number in the `SDST` field, if the instruction names a register.
    #[inline]
    pub const fn register(&self) -> Option<u8> {
        if width_of(self.op).is_some() { Some(self.other as u8) } else { None }
    }

    /// The literal of `s_setreg_imm32_b32`.
    #[inline]
    pub const fn literal(&self) -> Option<u32> {
        if matches!(self.op.other(), Other::Literal) { Some(self.other) } else { None }
    }

    /// gfx11 keeps the register field of `s_waitcnt_vscnt` and its siblings, but only for `null`.
    const fn check(&self, register: u8, offset: usize) -> Result<(), AsmError> {
        if matches!(self.op.other(), Other::Addend)
            && !Dialect::of(self.subtarget).is_in(GFX10)
            && register != Registers::of(self.subtarget).null()
        {
            return Err(AsmError::new(AsmErrorKind::UnexpectedToken, offset, "null"));
        }
        Ok(())
    }
}

/// Instructions are equal if their operands are, however these were spelled.
impl PartialEq for ControlInstruction<'_> {
    fn eq(&self, other: &Self) -> bool {
        let key = |it: &Self| (it.subtarget, it.op, it.immediate(), it.other);
        key(self) == key(other)
    }
}

impl Eq for ControlInstruction<'_> {}

#[inline]
const fn check_width(op: ControlOp, immediate: u16, offset: usize) -> Result<(), AsmError> {
    let max = field_of(op).max() as u16;
    if immediate <= max { Ok(()) } else { Err(AsmError::range(offset, "the message", 0, max)) }
}

#[inline]
const fn width_of(op: ControlOp) -> Option<Width> {
    match op.other() {
        Other::None | Other::Literal => None,
        Other::WideReply => Some(Width::Pair),
        _ => Some(Width::Single),
    }
}
