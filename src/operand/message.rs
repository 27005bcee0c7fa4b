//! The messages that each processor names, with the operations and streams that they take.
//!
//! The names are those that LLVM 22's assembler takes on each processor.

use super::Sendmsg;
use super::dialect::*;
use super::names::Names;
use crate::Subtarget;
use crate::constant::or;
use crate::syntax::{AsmError, Word};

const GS: u8 = 2;
const GS_DONE: u8 = 3;
const SYSMSG: u8 = 15;
const GS_OP_NOP: u8 = 0;

#[rustfmt::skip]
static MESSAGES: Names<137> = Names::new("a message such as MSG_INTERRUPT", &[
    ("MSG_INTERRUPT",                       1, ALL),
    ("MSG_GS",                             GS, TO_GFX10),
    ("MSG_HS_TESSFACTOR",                   2, FROM_GFX11),
    ("MSG_GS_DONE",                   GS_DONE, TO_GFX10),
    ("MSG_DEALLOC_VGPRS",                   3, FROM_GFX11),
    ("MSG_SAVEWAVE",                        4, GFX8 | GFX9 | GFX10),
    ("MSG_STALL_WAVE_GEN",                  5, GFX9 | GFX10 | GFX11),
    ("MSG_HALT_WAVES",                      6, GFX9 | GFX10 | GFX11),
    ("MSG_ORDERED_PS_DONE",                 7, GFX9 | GFX10),
    ("MSG_EARLY_PRIM_DEALLOC",              8, GFX9 | GFX10),
    ("MSG_GS_ALLOC_REQ",                    9, GFX9 | FROM_GFX10),
    ("MSG_GET_DOORBELL",                   10, GFX9 | GFX10),
    ("MSG_SAVEWAVE_HAS_TDM",               10, GFX125),
    ("MSG_GET_DDID",                       11, GFX10),
    ("MSG_SYSMSG",                     SYSMSG, ALL),
    ("MSG_RTN_GET_DOORBELL",              128, FROM_GFX11),
    ("MSG_RTN_GET_DDID",                  129, FROM_GFX11),
    ("MSG_RTN_GET_TMA",                   130, FROM_GFX11),
    ("MSG_RTN_GET_REALTIME",              131, FROM_GFX11),
    ("MSG_RTN_SAVE_WAVE",                 132, FROM_GFX11),
    ("MSG_RTN_GET_TBA",                   133, FROM_GFX11),
    ("MSG_RTN_GET_TBA_TO_PC",             134, FROM_GFX11),
    ("MSG_RTN_GET_SE_AID_ID",             135, GFX12),
    ("MSG_RTN_GET_CLUSTER_BARRIER_STATE", 136, GFX125),
]);

#[rustfmt::skip]
static GS_OPERATIONS: Names<5> = Names::new("an operation such as GS_OP_EMIT", &[
    ("GS_OP_NOP", GS_OP_NOP, ALL),
    ("GS_OP_CUT",         1, ALL),
    ("GS_OP_EMIT",        2, ALL),
    ("GS_OP_EMIT_CUT",    3, ALL),
]);

#[rustfmt::skip]
static SYSTEM_OPERATIONS: Names<5> = Names::new("an operation such as SYSMSG_OP_REG_RD", &[
    ("SYSMSG_OP_ECC_ERR_INTERRUPT", 1, ALL),
    ("SYSMSG_OP_REG_RD",            2, ALL),
    ("SYSMSG_OP_HOST_TRAP_ACK",     3, TO_GFX8),
    ("SYSMSG_OP_TTRACE_PC",         4, ALL),
]);

/// The names that may follow message number `id`.
#[inline]
pub(super) const fn operations(id: u8) -> &'static Names<5> {
    if id == SYSMSG { &SYSTEM_OPERATIONS } else { &GS_OPERATIONS }
}

/// A message that one processor has a name for. It knows what may be sent with it there.
///
/// ```
/// use amdgpu_target::operand::Message;
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx900 = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();
/// let gs = Message::from_name("MSG_GS", &gfx900).unwrap();
/// let emit = gs.operation_from_name("GS_OP_EMIT").unwrap();
/// assert_eq!(gs.to_sendmsg(emit, 1).unwrap().bits(), 0x122);
/// assert_eq!(gs.to_sendmsg(emit, 4), None); // There are four streams.
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Message {
    id: u8,
    dialect: Dialect,
}

impl Message {
    /// The message that the processor calls `name`, such as `MSG_INTERRUPT`.
    #[doc(alias = "getMsgId")]
    #[inline]
    pub const fn from_name(name: &str, subtarget: &Subtarget) -> Option<Message> {
        let dialect = Dialect::of(subtarget);
        match MESSAGES.value(Word::exact(name), dialect) {
            Some(id) => Some(Message { id, dialect }),
            None => None,
        }
    }

    /// The message with number `id`, if the processor has a name for it.
    #[inline]
    pub const fn from_id(id: u8, subtarget: &Subtarget) -> Option<Message> {
        Message::named(id, Dialect::of(subtarget))
    }

    /// The message's number.
    #[inline]
    pub const fn id(self) -> u8 {
        self.id
    }

    /// The assembler's name.
    #[doc(alias = "getMsgName")]
    #[inline]
    pub const fn name(self) -> &'static str {
        or(MESSAGES.name(self.id, self.dialect), "")
    }

    /// Whether the assembler wants an operation after the message.
    #[doc(alias = "msgRequiresOp")]
    #[inline]
    pub const fn requires_operation(self) -> bool {
        self.id == SYSMSG || self.is_geometry()
    }

    /// The number of one of this message's operations, such as `GS_OP_EMIT`.
    #[doc(alias = "getMsgOpId")]
    #[inline]
    pub const fn operation_from_name(self, name: &str) -> Option<u8> {
        match operations(self.id).value(Word::exact(name), self.dialect) {
            Some(operation) if self.operation_name(operation).is_some() => Some(operation),
            _ => None,
        }
    }

    /// The name of one of this message's operations.
    #[doc(alias = "getMsgOpName")]
    #[inline]
    pub const fn operation_name(self, operation: u8) -> Option<&'static str> {
        if !self.requires_operation() || self.id == GS && operation == GS_OP_NOP {
            return None;
        }
        operations(self.id).name(operation, self.dialect)
    }

    /// Whether `operation` goes with this message. One that takes no operation accepts only 0.
    #[doc(alias = "isValidMsgOp")]
    #[inline]
    pub const fn accepts_operation(self, operation: u8) -> bool {
        if self.requires_operation() {
            self.operation_name(operation).is_some()
        } else {
            operation == 0
        }
    }

    /// Whether a stream may follow `operation`.
    #[doc(alias = "msgSupportsStream")]
    #[inline]
    pub const fn supports_stream(self, operation: u8) -> bool {
        self.is_geometry() && operation != GS_OP_NOP
    }

    /// The immediate that sends this message. Pass 0 for an operation or stream that it does not
    /// take. `None` if either does not go with the message.
    #[doc(alias = "isValidMsgStream")]
    #[inline]
    pub const fn to_sendmsg(self, operation: u8, stream: u8) -> Option<Sendmsg> {
        if self.accepts_operation(operation) && (stream == 0 || self.supports_stream(operation)) {
            Sendmsg::from_parts(self.id, operation, stream, self.dialect)
        } else {
            None
        }
    }

    #[inline]
    pub(super) const fn named(id: u8, dialect: Dialect) -> Option<Message> {
        if MESSAGES.name(id, dialect).is_some() { Some(Message { id, dialect }) } else { None }
    }

    pub(super) const fn resolve(word: Word, dialect: Dialect) -> Result<Message, AsmError> {
        Ok(Message { id: attempt!(MESSAGES.resolve(word, dialect)), dialect })
    }

    #[inline]
    const fn is_geometry(self) -> bool {
        matches!(self.id, GS | GS_DONE) && self.dialect.is_in(TO_GFX10)
    }
}
