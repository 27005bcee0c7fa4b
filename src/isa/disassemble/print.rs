//! An instruction's text.

use core::fmt;

use super::full::{COMMON_SGPRS, Disassembled, EXEC, FullInstruction, VCC};
use super::template::{LITERAL_32, LITERAL_64};
use super::value::Value;
use super::{constant, immediate, modifier};
use crate::RegisterFile;
use crate::isa::register::value::Register;
use crate::isa::rows::modifier::Id;
use crate::isa::rows::piece::{Kind, Piece, Source, Style, code};
use crate::isa::sink::{LONG, Sink};

impl FullInstruction<'_> {
    /// A buffer of this many bytes holds the text of any instruction, and is the quickest to print to.
    pub const MAX_TEXT: usize = LONG;

    /// Writes its text to the start of `buffer`. `None` if it does not fit.
    ///
    /// The rest of the buffer may be overwritten too.
    ///
    /// ```
    /// use amdgpu_target::isa::Disassembler;
    /// use amdgpu_target::{Gpu, Subtarget, TargetId};
    ///
    /// let disassembler = Disassembler::new(&Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap()).unwrap();
    /// let wait = disassembler.decode(&[0x70, 0x0f, 0x8c, 0xbf], 0).unwrap().instruction().unwrap();
    /// assert_eq!(wait.print(&mut [0; 18]), Some("s_waitcnt vmcnt(0)"));
    /// assert_eq!(wait.print(&mut [0; 17]), None);
    /// ```
    #[doc(alias = "printInst")]
    #[inline]
    pub fn print<'b>(&self, buffer: &'b mut [u8]) -> Option<&'b str> {
        let length = self.print_bytes(buffer)?;
        str::from_utf8(buffer.get(..length)?).ok()
    }

    /// As [`print`](Self::print), but gives the length of the text, which is ASCII. That saves the
    /// cost of making a `str`.
    #[inline]
    pub fn print_bytes(&self, buffer: &mut [u8]) -> Option<usize> {
        match buffer.first_chunk_mut() {
            Some(room) => Some(self.write(room, false).length()),
            None => self.print_by_copy(buffer),
        }
    }

    #[inline(never)]
    fn print_by_copy(&self, buffer: &mut [u8]) -> Option<usize> {
        let mut room = [0; LONG];
        let length = self.write(&mut room, false).length();
        buffer.get_mut(..length)?.copy_from_slice(&room[..length]);
        Some(length)
    }

    /// Its text with `label` in place of a branch's offset, or else of its literal.
    ///
    /// ```
    /// use amdgpu_target::isa::Disassembler;
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let gfx900 = Disassembler::new(&Subtarget::new(Gpu::GFX900.into()).unwrap()).unwrap();
    /// let branch = gfx900.decode(&[0xfc, 0xff, 0x85, 0xbf], 0).unwrap().instruction().unwrap();
    /// assert_eq!(branch.to_string(), "s_cbranch_scc1 65532");
    /// assert_eq!(branch.with_label("again").to_string(), "s_cbranch_scc1 again");
    /// ```
    pub fn with_label<L: fmt::Display>(&self, label: L) -> impl fmt::Display {
        Labelled(*self, label)
    }

    /// Whether a label can stand for this piece.
    fn is_address(&self, piece: &Piece, bits: u32) -> bool {
        match &piece.kind {
            Kind::Source(source) => matches!(self.source(source, bits), Some(Value::Literal(_))),
            Kind::Literal(_) => true,
            Kind::Number(..) => self.instruction.branch_target().is_some(),
            _ => false,
        }
    }

    /// With `comments`, a VGPR past `v255` is named in one.
    fn write<'b>(&self, buffer: &'b mut [u8; LONG], comments: bool) -> Sink<'b> {
        let (mut sink, mut pieces) = (Sink::new(buffer), self.pieces);
        self.opcode().print_mnemonic(&mut sink);
        while let Some(piece) = pieces.next() {
            sink.snippet(&piece.before);
            self.print_piece(&mut sink, piece, comments);
        }
        sink
    }

    #[inline(always)]
    fn print_piece(&self, sink: &mut Sink, piece: &Piece, comments: bool) {
        if self.is_plain(piece) {
            sink.keep_next();
            return piece.plain.register(self.head).print_number(sink);
        }
        let bits = self.gather(piece);
        if let Kind::Source(source) = &piece.kind {
            self.print_source(sink, source, bits, comments);
        } else if bits != piece.hidden {
            sink.lend(|sink| self.print_field(sink, piece, bits));
        }
    }

    #[inline(never)]
    fn print_field(&self, sink: &mut Sink, piece: &Piece, bits: u32) {
        match &piece.kind {
            Kind::Number(name, style, _) => {
                match (name, style) {
                    (Some(id), _) => modifier::lead(sink, *id),
                    (None, Style::Channel) => {}
                    (None, _) => sink.push(" "),
                }
                immediate::print(sink, *style, piece.number(bits).unwrap_or(0), self.subtarget);
            }
            Kind::Flag(id) => modifier::lead(sink, *id),
            Kind::Choice(id) => modifier::choice(sink, *id, bits),
            Kind::List(id, entries) => {
                modifier::lead(sink, *id);
                modifier::list(sink, bits, if let Id::DPP8 = id { 3 } else { 1 }, *entries);
            }
            Kind::Scale => modifier::scale(sink, bits),
            Kind::Lanes(lanes) => modifier::lanes(sink, bits, *lanes),
            Kind::CachePolicy(policy) => modifier::cache_policy(sink, bits, *policy),
            Kind::Literal(style) => {
                let bits = self.instruction.literal().map_or(0, |literal| literal.bits());
                constant::print_own_literal(sink, *style, bits, self.subtarget);
            }
            Kind::Source(_) | Kind::Text => {}
        }
    }

    /// Most sources that are not plain are a small number, a literal, `vcc` or an undecorated register.
    #[inline(always)]
    fn print_source(&self, sink: &mut Sink, source: &Source, bits: u32, comments: bool) {
        let run = |file, width, first: u8| Register { file, width, first: first as u16 };
        match (bits, source.dwords) {
            _ if comments || source.remark_on(bits).is_some() => {}
            (..COMMON_SGPRS, dwords) => {
                return run(RegisterFile::Sgpr, dwords, bits as u8 & source.aligned).print(sink);
            }
            (128..=192, _) => return sink.decimal(bits % 128),
            (0x100..0x200, _) => {
                return run(RegisterFile::Vgpr, source.vector_width, bits as u8).print(sink);
            }
            (LITERAL_32, _) => {
                let stored = self.instruction.literal().map_or(0, |literal| literal.bits());
                return constant::print_short_literal(sink, stored, source, self.subtarget);
            }
            (VCC, 1) => return sink.push("vcc_lo"),
            (VCC, 2) => return sink.push("vcc"),
            (EXEC, 1) => return sink.push("exec_lo"),
            (EXEC, 2) => return sink.push("exec"),
            _ => {}
        }
        sink.lend(|sink| self.print_any_source(sink, source, bits, comments));
    }

    #[inline(never)]
    fn print_any_source(&self, sink: &mut Sink, source: &Source, bits: u32, comments: bool) {
        let modified = bits & (code::NEG | code::ABS | code::SEXT) | self.msbs as u32 != 0;
        match self.source(source, bits) {
            Some(value) if modified || source.remark_on(bits).is_some() => {
                self.print_decorated(sink, source, bits, value, comments);
            }
            Some(Value::Register(register)) => register.print(sink),
            Some(value) => _ = self.print_constant(sink, source, bits, value),
            None => sink.push("off"),
        }
    }

    /// Says whether LLVM has it as a number, rather than as `lit(...)`.
    #[inline(always)]
    fn print_constant(&self, sink: &mut Sink, source: &Source, bits: u32, value: Value) -> bool {
        match value {
            Value::Constant(inline) => constant::print_inline(sink, inline, source),
            Value::Literal(literal) => {
                let long = bits % 256 == LITERAL_64;
                return constant::print_literal(sink, literal.bits(), long, source, self.subtarget);
            }
            _ => {}
        }
        true
    }

    /// A source with modifiers or comments.
    #[inline(never)]
    fn print_decorated(
        &self,
        sink: &mut Sink,
        source: &Source,
        bits: u32,
        value: Value,
        comments: bool,
    ) {
        // `-1` would be another constant, so a number is negated with `neg(1)`.
        let is_number = !matches!(value, Value::Register(_))
            && self.print_constant(&mut Sink::new(&mut [0; LONG]), source, bits, value);
        let (opening, closing) = match (bits & code::NEG != 0, bits & code::ABS != 0) {
            _ if bits & code::SEXT != 0 => ("sext(", ")"),
            (true, true) => ("-|", "|"),
            (false, true) => ("|", "|"),
            (true, false) if is_number => ("neg(", ")"),
            (true, false) => ("-", ""),
            (false, false) => ("", ""),
        };
        sink.push(opening);
        if let Value::Register(register) = value {
            print_with_msbs(sink, register, comments);
        } else {
            self.print_constant(sink, source, bits, value);
        }
        if let Some(remark) = source.remark_on(bits) {
            match value {
                Value::Register(_) => sink.push(remark),
                _ if is_number => sink.push("/*Invalid immediate*/"),
                _ => {}
            }
        }
        sink.push(closing);
    }
}

/// The register as the instruction's own bits name it, and then the true one if that differs.
fn print_with_msbs(sink: &mut Sink, register: Register, comments: bool) {
    let low = Register { first: register.first % 256, ..register };
    low.print(sink);
    if comments && low != register {
        sink.push(" /*");
        register.print(sink);
        sink.push("*/");
    }
}

struct Labelled<'a, L>(FullInstruction<'a>, L);

impl<L: fmt::Display> fmt::Display for Labelled<'_, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Labelled(it, label), mut buffer) = (self, [0; LONG]);
        f.write_str(it.instruction.mnemonic())?;
        let mut pieces = it.pieces;
        while let Some(piece) = pieces.next() {
            let mut sink = Sink::new(&mut buffer);
            sink.snippet(&piece.before);
            if it.is_address(piece, it.gather(piece)) {
                write!(f, "{} {label}", sink.text().trim_ascii_end())?;
            } else {
                it.print_piece(&mut sink, piece, f.alternate() && it.msbs != 0);
                f.write_str(sink.text())?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for FullInstruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.write(&mut [0; LONG], f.alternate() && self.msbs != 0).text())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for FullInstruction<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.write(&mut [0; LONG], false).text().format(f);
    }
}

impl fmt::Display for Disassembled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = match self {
            Disassembled::Instruction(instruction) => return instruction.fmt(f),
            Disassembled::Unknown(word) => word.value(),
        };
        let mut text = *b".long 0x00000000";
        for (digit, shift) in text.iter_mut().rev().zip((0..32).step_by(4)) {
            *digit = b"0123456789abcdef"[word.wrapping_shr(shift) as usize % 16];
        }
        f.pad(str::from_utf8(&text).unwrap_or_default())
    }
}
