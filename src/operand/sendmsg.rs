//! The `sendmsg(...)` operand.
//!
//! The fields are those of LLVM's operand pages `gfx10_msg` and `gfx12_sendmsg`.

use super::Message;
use super::dialect::{Dialect, TO_GFX10};
use super::message::operations;
use crate::Subtarget;
use crate::bits::Field;
use crate::constant::or;
use crate::syntax::{AsmError, AsmErrorKind, AsmText, Case, Cursor};

const OPERATION: Field = Field::bits(6, 4);
const STREAM: Field = Field::bits(9, 8);

/// The message, operation and stream. From gfx11 the message takes the whole low byte.
#[inline]
const fn layout(dialect: Dialect) -> [Field; 3] {
    if dialect.is_in(TO_GFX10) {
        const { [Field::bits(3, 0), OPERATION, STREAM] }
    } else {
        const { [Field::bits(7, 0), Field::ABSENT, Field::ABSENT] }
    }
}

/// The immediate of `s_sendmsg`, `s_sendmsghalt` and `s_sendmsg_rtn_b32` or `_b64`.
///
/// To build one from a message's name, with its operation and stream checked, see [`Message`].
///
/// ```
/// use amdgpu_target::operand::Sendmsg;
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx1030 = Subtarget::new(TargetId::new(Gpu::GFX1030)).unwrap();
/// let gfx1100 = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
/// let done = Sendmsg::parse("sendmsg(MSG_GS_DONE, GS_OP_NOP)", &gfx1030).unwrap();
/// assert_eq!(done.bits(), 3);
/// assert_eq!(done.display(&gfx1100).as_str(), "sendmsg(MSG_DEALLOC_VGPRS)");
/// assert!(Sendmsg::parse("sendmsg(MSG_GS_DONE, GS_OP_NOP)", &gfx1100).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Sendmsg(u16);

impl Sendmsg {
    /// The immediate for three numbers, named or not. `None` if one is too large.
    ///
    /// From gfx11 there are no fields for an operation or stream. As in `llvm-mc`, they still go
    /// to their old bits, so an operation changes the message.
    #[doc(alias = "encodeMsg", alias = "isValidMsgId")]
    #[inline]
    pub const fn new(id: u8, operation: u8, stream: u8, subtarget: &Subtarget) -> Option<Sendmsg> {
        Sendmsg::from_parts(id, operation, stream, Dialect::of(subtarget))
    }

    /// Any immediate. Bits outside the fields are kept.
    #[inline]
    pub const fn from_bits(bits: u16) -> Sendmsg {
        Sendmsg(bits)
    }

    /// The immediate.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The message's number.
    #[doc(alias = "decodeMsg")]
    #[inline]
    pub const fn id(self, subtarget: &Subtarget) -> u8 {
        self.parts(Dialect::of(subtarget))[0]
    }

    /// The operation's number, which is 0 from gfx11.
    #[inline]
    pub const fn operation(self, subtarget: &Subtarget) -> u8 {
        self.parts(Dialect::of(subtarget))[1]
    }

    /// The stream's number, which is 0 from gfx11.
    #[inline]
    pub const fn stream(self, subtarget: &Subtarget) -> u8 {
        self.parts(Dialect::of(subtarget))[2]
    }

    /// The message, if the processor names it and the operation and stream go with it.
    #[inline]
    pub const fn message(self, subtarget: &Subtarget) -> Option<Message> {
        self.valid_message(Dialect::of(subtarget))
    }

    /// Reads `sendmsg(MESSAGE[, OPERATION[, STREAM]])` or a plain number.
    ///
    /// After a message's name, the rest must go with it. After a number, it need only fit.
    ///
    /// # Errors
    ///
    /// The processor lacks the message, the rest does not go with it, or a number does not fit its
    /// field.
    pub const fn parse(text: &str, subtarget: &Subtarget) -> Result<Sendmsg, AsmError> {
        let mut cursor = Cursor::new(text, Case::Exact);
        let message = attempt!(Sendmsg::read(&mut cursor, Dialect::of(subtarget)));
        cursor.finish(message)
    }

    /// `sendmsg(...)` with names, or else with three numbers, or else a plain number.
    ///
    /// As in `llvm-mc`, the form with names does not show bits outside the fields.
    pub const fn display(self, subtarget: &Subtarget) -> AsmText {
        let mut text = AsmText::EMPTY;
        self.print(&mut text, Dialect::of(subtarget));
        text
    }

    pub(crate) const fn read(cursor: &mut Cursor, dialect: Dialect) -> Result<Sendmsg, AsmError> {
        if !attempt!(cursor.eat_call("sendmsg", "sendmsg(...) or a number")) {
            return Ok(Sendmsg(attempt!(cursor.unsigned_immediate())));
        }
        let (id, named) = match cursor.name() {
            Some(word) => {
                let message = attempt!(Message::resolve(word, dialect));
                (message.id(), Some(message))
            }
            None => (attempt!(cursor.byte_in("the message", 0, max_id(dialect))), None),
        };

        let (mut operation, mut stream) = (0, 0);
        if cursor.eat(b',') {
            let offset = cursor.offset();
            if matches!(named, Some(message) if !message.requires_operation()) {
                return Err(conflict(offset, "this message takes no operation"));
            }
            operation = match cursor.name() {
                Some(word) => attempt!(operations(id).resolve(word, dialect)),
                None => attempt!(cursor.byte_in("the operation", 0, OPERATION.max() as u8)),
            };
            if matches!(named, Some(message) if !message.accepts_operation(operation)) {
                return Err(conflict(offset, "this message does not have that operation"));
            }
            if cursor.eat(b',') {
                if matches!(named, Some(message) if !message.supports_stream(operation)) {
                    return Err(conflict(cursor.offset(), "this operation takes no stream"));
                }
                stream = attempt!(cursor.byte_in("the stream", 0, STREAM.max() as u8));
            }
        } else if matches!(named, Some(message) if message.requires_operation()) {
            return Err(cursor.unexpected("`,` and this message's operation"));
        }
        attempt!(cursor.expect(b')', "`)`"));
        Ok(Sendmsg::pack(id, operation, stream))
    }

    pub(super) const fn print(self, text: &mut AsmText, dialect: Dialect) {
        let [id, operation, stream] = self.parts(dialect);
        if let Some(message) = self.valid_message(dialect) {
            text.push("sendmsg(");
            text.push(message.name());
            if message.requires_operation() {
                text.push(", ");
                text.push(or(message.operation_name(operation), ""));
            }
            if message.supports_stream(operation) {
                text.push_argument(stream);
            }
            text.push(")");
        } else if Sendmsg::pack(id, operation, stream).0 == self.0 {
            text.push("sendmsg(");
            text.push_decimal(id as u16);
            text.push_argument(operation);
            text.push_argument(stream);
            text.push(")");
        } else {
            text.push_decimal(self.0);
        }
    }

    #[inline]
    pub(super) const fn from_parts(
        id: u8,
        operation: u8,
        stream: u8,
        dialect: Dialect,
    ) -> Option<Sendmsg> {
        let fits = id <= max_id(dialect)
            && operation as u32 <= OPERATION.max()
            && stream as u32 <= STREAM.max();
        if fits { Some(Sendmsg::pack(id, operation, stream)) } else { None }
    }

    #[inline]
    const fn pack(id: u8, operation: u8, stream: u8) -> Sendmsg {
        let rest = OPERATION.set(0, operation as u32) | STREAM.set(0, stream as u32);
        Sendmsg(id as u16 | rest as u16)
    }

    #[inline]
    const fn parts(self, dialect: Dialect) -> [u8; 3] {
        let ([id, operation, stream], bits) = (layout(dialect), self.0 as u32);
        [id.get(bits) as u8, operation.get(bits) as u8, stream.get(bits) as u8]
    }

    #[inline]
    const fn valid_message(self, dialect: Dialect) -> Option<Message> {
        let [id, operation, stream] = self.parts(dialect);
        match Message::named(id, dialect) {
            Some(message) if message.to_sendmsg(operation, stream).is_some() => Some(message),
            _ => None,
        }
    }
}

#[inline]
const fn max_id(dialect: Dialect) -> u8 {
    layout(dialect)[0].max() as u8
}

const fn conflict(offset: usize, message: &'static str) -> AsmError {
    AsmError::new(AsmErrorKind::Conflict, offset, message)
}
