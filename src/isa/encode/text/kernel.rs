//! Several lines with labels, in `const`.

use super::line::Line;
use crate::isa::encode::arg::Arg;
use crate::isa::encode::encoder::Encoder;
use crate::isa::encode::error::EncodeError;
use crate::isa::encode::owned::OwnedInstruction;
use crate::isa::rows::form::Notation;
use crate::syntax::{AsmError, AsmErrorKind, AsmText, Case, Cursor, Word};
use crate::table::same;

/// The machine code of some lines of assembly, as a `&'static [u8; N]` that is made while the
/// program compiles. The program links none of the encoder and none of its tables.
///
/// The first argument is a `const` [`Encoder`](crate::isa::Encoder), and the second is a text for
/// [`parse_lines`](crate::isa::Encoder::parse_lines).
///
/// ```
/// use amdgpu_target::isa::Encoder;
/// use amdgpu_target::{Gpu, Subtarget, TargetId, machine_code};
///
/// const GFX942: Encoder = Encoder::new(&Subtarget::new(TargetId::new(Gpu::GFX942)).unwrap()).unwrap();
/// const SPIN: &[u8] = machine_code!(GFX942, "
///     again: s_sleep 1
///            s_branch again
/// ");
/// assert_eq!(SPIN, [0x01, 0x00, 0x8e, 0xbf, 0xfe, 0xff, 0x82, 0xbf]);
/// ```
///
/// A line that is refused is a build error that says why:
///
/// ```compile_fail,E0080
/// # use amdgpu_target::isa::Encoder;
/// # use amdgpu_target::{Gpu, Subtarget, TargetId, machine_code};
/// # const GFX942: Encoder = Encoder::new(&Subtarget::new(TargetId::new(Gpu::GFX942)).unwrap()).unwrap();
/// // line 1, column 11: vdst must be a VGPR
/// const CODE: &[u8] = machine_code!(GFX942, "v_mov_b32 s0, 1");
/// ```
#[macro_export]
macro_rules! machine_code {
    ($encoder:expr, $text:expr $(,)?) => {{
        // These names are visible to the two arguments, so they are ones that no program has.
        #[allow(long_running_const_eval)]
        const __MACHINE_CODE_SIZE: usize = match $encoder.size_of_lines($text) {
            Ok(size) => size,
            Err(error) => panic!("{}", error.display_in($text).as_str()),
        };
        #[allow(long_running_const_eval)]
        const __MACHINE_CODE: &[u8; __MACHINE_CODE_SIZE] = &{
            let mut code = [0; __MACHINE_CODE_SIZE];
            if let Err(error) = $encoder.parse_lines($text, &mut code) {
                panic!("{}", error.display_in($text).as_str());
            }
            code
        };
        __MACHINE_CODE
    }};
}

const MOST_LABELS: usize = 64;

/// Each label's name and address.
struct Labels<'a> {
    all: [(&'a [u8], usize); MOST_LABELS],
    count: usize,
}

impl<'a> Labels<'a> {
    const fn address_of(&self, name: Word) -> Option<usize> {
        let mut index = 0;
        while index < self.count && index < MOST_LABELS {
            if same(self.all[index].0, name.bytes) {
                return Some(self.all[index].1);
            }
            index += 1;
        }
        None
    }

    const fn add(&mut self, name: Word<'a>, address: usize) -> Result<(), AsmError> {
        if self.address_of(name).is_some() {
            return Err(name.error(AsmErrorKind::Repeated, "the label"));
        } else if self.count >= MOST_LABELS {
            return Err(name.error(AsmErrorKind::OutOfRange, "there may be at most 64 labels"));
        }
        self.all[self.count] = (name.bytes, address);
        self.count = self.count.wrapping_add(1);
        Ok(())
    }
}

/// What a line holds.
enum Statement<'a> {
    Label(Word<'a>),
    /// With the label that it branches to.
    Instruction(OwnedInstruction, Option<Word<'a>>),
}

impl Encoder {
    /// Encodes lines of assembly to the start of `code`, and gives the number of bytes.
    ///
    /// Each line is what [`parse`](Self::parse) takes, or is empty. A line may start with a label such
    /// as `again:`, which a branch may name. There may be 64 labels, and no directives.
    ///
    /// # Errors
    ///
    /// A line is refused, or `code` is too short. The error's offset is in the whole text.
    pub const fn parse_lines(&self, text: &str, code: &mut [u8]) -> Result<usize, EncodeError> {
        let mut labels = Labels { all: [(&[], 0); MOST_LABELS], count: 0 };
        if attempt!(self.measure(text, &mut labels)) > code.len() {
            let message = "the code does not fit its buffer";
            return Err(EncodeError::in_text(AsmError::new(AsmErrorKind::OutOfRange, 0, message)));
        }
        let (mut cursor, mut size) = (Cursor::new(text, Case::Any), 0usize);
        while let Some(statement) = attempt!(self.statement(&mut cursor)) {
            let Statement::Instruction(mut instruction, target) = statement else { continue };
            let end = size.wrapping_add(instruction.size());
            if let Some(label) = target {
                instruction = written!(branch(instruction, end, label, labels.address_of(label)));
            }
            if let Some((_, rest)) = code.split_at_mut_checked(size)
                && let Some((place, _)) = rest.split_at_mut_checked(instruction.bytes().len())
            {
                place.copy_from_slice(instruction.bytes());
            }
            size = end;
        }
        Ok(size)
    }

    /// The number of bytes that [`parse_lines`](Self::parse_lines) needs.
    ///
    /// # Errors
    ///
    /// A line is refused.
    pub const fn size_of_lines(&self, text: &str) -> Result<usize, EncodeError> {
        self.measure(text, &mut Labels { all: [(&[], 0); MOST_LABELS], count: 0 })
    }

    const fn measure<'a>(
        &'a self,
        text: &'a str,
        labels: &mut Labels<'a>,
    ) -> Result<usize, EncodeError> {
        let (mut cursor, mut size) = (Cursor::new(text, Case::Any), 0usize);
        while let Some(statement) = attempt!(self.statement(&mut cursor)) {
            match statement {
                Statement::Label(name) => written!(labels.add(name, size)),
                Statement::Instruction(instruction, _) => {
                    size = size.wrapping_add(instruction.size())
                }
            }
        }
        Ok(size)
    }

    const fn statement<'a>(
        &'a self,
        cursor: &mut Cursor<'a>,
    ) -> Result<Option<Statement<'a>>, EncodeError> {
        while cursor.eat(b'\n') || cursor.eat(b'\r') {}
        let mut after = *cursor;
        match after.word() {
            None if cursor.at_end() => return Ok(None),
            Some(name) if after.eat(b':') => {
                *cursor = after;
                return Ok(Some(Statement::Label(name)));
            }
            _ => {}
        }
        let (mut line, mut target) = (Line::new(self), None);
        attempt!(line.start(cursor));
        while !cursor.at_end() {
            if let Notation::Branch = line.notation()
                && let Some(label) = cursor.word()
            {
                attempt!(line.push(Arg::LATER, label.offset));
                target = Some(label);
            } else {
                attempt!(line.step(cursor));
            }
        }
        Ok(Some(Statement::Instruction(attempt!(line.finish(cursor.offset())), target)))
    }
}

const fn branch(
    instruction: OwnedInstruction,
    end: usize,
    label: Word,
    address: Option<usize>,
) -> Result<OwnedInstruction, AsmError> {
    let Some(address) = address else {
        return Err(label.error(AsmErrorKind::UnknownName, "a label of this text"));
    };
    let words = (address as i64).wrapping_sub(end as i64) / 4;
    match instruction.with_branch_offset(words as i16) {
        Some(branch) if words as i16 as i64 == words => Ok(branch),
        _ => Err(label.error(AsmErrorKind::OutOfRange, "the label is too far away for a branch")),
    }
}

impl EncodeError {
    /// The message after its line and column in `text`, from 1.
    pub const fn display_in(&self, text: &str) -> AsmText {
        let (mut line, mut column, mut rest) = (1i64, 1i64, text.as_bytes());
        while let [byte, later @ ..] = rest
            && text.len().wrapping_sub(rest.len()) < self.offset()
        {
            let ends_line = *byte == b'\n' || *byte == b'\r' && !matches!(later, [b'\n', ..]);
            (line, column) =
                if ends_line { (line.wrapping_add(1), 1) } else { (line, column.wrapping_add(1)) };
            rest = later;
        }
        let mut message = AsmText::EMPTY;
        message.push("line ");
        message.push_signed(line);
        message.push(", column ");
        message.push_signed(column);
        message.push(": ");
        self.print(&mut message);
        message
    }
}
