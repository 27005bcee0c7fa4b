//! Reads expressions.

use alloc::vec::Vec;

use super::error::{Fault, Quoted, fault};
use super::graph::{Distances, Node, Term, Unknown};
use super::limits::{MAX_NESTING, MAX_STEPS};
use super::operator::Operator;
use super::reader::Reader;
use super::scanner::{Scanner, escaped_letter, quoted_length};
use crate::ExtraSgprs;
use crate::assemble::program::RELOCATIONS;
use crate::syntax::{integer, is_in_word, split_word};

impl Reader<'_> {
    #[inline]
    pub(super) fn expression(&mut self, text: &mut Scanner) -> Result<Term, Fault> {
        self.operation(text, 0)
    }

    /// An expression whose value is needed now.
    pub(super) fn number(&mut self, text: &mut Scanner) -> Result<i64, Fault> {
        let at = text.at();
        let term = self.expression(text)?;
        self.graph.number(term, Distances::Measured).map_err(|why| self.explain(why, at))
    }

    /// The same, from `0` to `most`.
    pub(super) fn count(
        &mut self,
        text: &mut Scanner,
        what: &str,
        most: u64,
    ) -> Result<u64, Fault> {
        let (at, number) = (text.at(), self.number(text)?);
        let count = u64::try_from(number).ok().filter(|&count| count <= most);
        count.ok_or_else(|| fault!(at at, "{what} is {number}, but must be from 0 to {most}"))
    }

    #[cold]
    pub(super) fn explain(&self, why: Unknown, at: usize) -> Fault {
        match why {
            Unknown::Undefined(symbol) => {
                let when = if self.is_finishing { "" } else { " before this line" };
                fault!(at at, "{} is not defined{when}", Quoted(self.symbols.name(symbol)))
            }
            Unknown::Address => fault!(at at, "this depends on an address, and must be a number"),
            Unknown::DivisionByZero => fault!(at at, "this divides by zero"),
            Unknown::Circular => fault!(at at, "a symbol here is defined by way of itself"),
            Unknown::TooManySteps => Fault::new(
                Some(at),
                true,
                format_args!("symbols that are defined late take more than {MAX_STEPS} steps"),
            ),
        }
    }

    /// Operands with operators between them.
    fn operation(&mut self, text: &mut Scanner, depth: u32) -> Result<Term, Fault> {
        let first = self.operand(text, depth)?;
        self.continued(first, text, 0, depth)
    }

    /// `left`, and all that follows it by operators that bind tighter than `floor`.
    #[inline(always)]
    fn continued(
        &mut self,
        mut left: Term,
        text: &mut Scanner,
        floor: u8,
        depth: u32,
    ) -> Result<Term, Fault> {
        let mut next = Operator::infix(text.rest());
        while let Some((operator, length, strength)) = next
            && strength > floor
        {
            text.advance(length);
            let mut right = self.operand(text, depth)?;
            next = Operator::infix(text.rest());
            if next.is_some_and(|(.., after)| after > strength) {
                right = self.tighter(right, text, strength, depth)?;
                next = Operator::infix(text.rest());
            }
            left = self.graph.apply(operator, left, right);
        }
        Ok(left)
    }

    #[inline(never)]
    fn tighter(
        &mut self,
        left: Term,
        text: &mut Scanner,
        floor: u8,
        depth: u32,
    ) -> Result<Term, Fault> {
        self.continued(left, text, floor, depth)
    }

    /// An expression with no operator outside brackets, but for signs.
    #[inline(always)]
    pub(super) fn operand(&mut self, text: &mut Scanner, depth: u32) -> Result<Term, Fault> {
        if let Some((number, length)) = self.plain_number(text.rest()) {
            let mut after = *text;
            after.advance(length);
            if !matches!(after.peek(), b'(' | b'@') && depth <= MAX_NESTING {
                *text = after;
                return Ok(Term::Number(number));
            }
        }
        self.any_operand(text, depth)
    }

    /// The value and length of the usual operands: a decimal integer, or a name for a number.
    #[inline(always)]
    fn plain_number(&self, text: &[u8]) -> Option<(i64, usize)> {
        let word = before_relocation(text);
        let number = match word {
            [digit @ b'0'..=b'9'] => i64::from(digit - b'0'),
            [b'1'..=b'9', ..] if word.len() < 10 => word.iter().try_fold(0, |number, byte| {
                byte.is_ascii_digit().then(|| 10 * number + i64::from(byte - b'0'))
            })?,
            // The predefined names, which may be out of date, start with a dot.
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => self.symbols.number(word)?,
            _ => return None,
        };
        Some((number, word.len()))
    }

    fn any_operand(&mut self, text: &mut Scanner, depth: u32) -> Result<Term, Fault> {
        if depth > MAX_NESTING {
            return Err(fault!(at text.at(), "the expression is more than {MAX_NESTING} deep"));
        }
        let term = match text.rest() {
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => self.numeral(text)?,
            [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'.' | b'$', ..] => self.named(text, depth)?,
            [open @ (b'(' | b'['), ..] => {
                text.advance(1);
                let inner = self.operation(text, depth + 1)?;
                text.expect(if *open == b'(' { b')' } else { b']' })?;
                inner
            }
            [sign @ (b'+' | b'-' | b'~' | b'!'), ..] => {
                text.advance(1);
                let inner = self.operand(text, depth + 1)?;
                match sign {
                    b'+' => inner,
                    b'-' => self.graph.apply(Operator::Subtract, Term::Number(0), inner),
                    b'~' => self.graph.apply(Operator::Xor, inner, Term::Number(-1)),
                    _ => {
                        let ones = self.graph.apply(Operator::Equal, inner, Term::Number(0));
                        self.graph.apply(Operator::And, ones, Term::Number(1))
                    }
                }
            }
            [b'"', ..] => self.mention(text.name()?),
            rest => {
                let length = quoted_length(rest).ok_or_else(|| text.unexpected("an expression"))?;
                let letter = rest[length - 2];
                text.advance(length);
                Term::Number(
                    escaped_letter(letter).filter(|_| length == 4).unwrap_or(letter).into(),
                )
            }
        };
        if text.peek() == b'@' { self.relocation(text, term) } else { Ok(term) }
    }

    fn relocation(&mut self, text: &mut Scanner, term: Term) -> Result<Term, Fault> {
        let (at, word) = (text.at(), text.word());
        match RELOCATIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            Some(&(_, kind)) => Ok(Term::Node(self.graph.add(Node::Relocate(kind, term)))),
            None => {
                let all = RELOCATIONS.map(|(name, _)| name).join(", ");
                Err(fault!(at at, "{} is no relocation; they are {all}", Quoted(word)))
            }
        }
    }

    /// An integer, a float as the bits of a double, or a local label such as `1f`.
    fn numeral(&mut self, text: &mut Scanner) -> Result<Term, Fault> {
        let (at, token) = (text.at(), before_relocation(text.rest()));
        let error = match integer(token, at) {
            Ok(number) => {
                text.advance(token.len());
                return Ok(Term::Number(number as i64));
            }
            Err(error) => error,
        };
        if let [digits @ .., direction @ (b'b' | b'f')] = token
            && digits.iter().all(u8::is_ascii_digit)
        {
            let name = text.take(token.len());
            let symbol = self.symbols.named(name);
            self.symbols[symbol].is_listed = false;
            if *direction == b'b' && self.symbols[symbol].value.is_none() {
                return Err(
                    fault!(at at, "no `{}:` comes before this line", &name[..digits.len()]),
                );
            }
            return Ok(self.mention(name));
        }
        let mut float = *text;
        match float_token(&mut float).parse::<f64>() {
            Ok(value) if !token.iter().all(u8::is_ascii_digit) => {
                *text = float;
                Ok(Term::Number(value.to_bits() as i64))
            }
            _ => Err(fault!(at at, "{error}")),
        }
    }

    /// A symbol, the place `.`, or a call.
    #[inline]
    fn named(&mut self, text: &mut Scanner, depth: u32) -> Result<Term, Fault> {
        let (at, name) = (text.at(), text.take(before_relocation(text.rest()).len()));
        match name {
            "." => Ok(Term::Node(self.here())),
            _ if text.peek() == b'(' => self.call(name, at, text, depth),
            _ => Ok(self.mention(name)),
        }
    }

    fn call(
        &mut self,
        name: &str,
        at: usize,
        text: &mut Scanner,
        depth: u32,
    ) -> Result<Term, Fault> {
        let (operator, wanted) = match name {
            "max" => (Operator::Max, None),
            "min" => (Operator::Min, None),
            "or" => (Operator::Or, None),
            "alignto" => (Operator::AlignTo, Some(2)),
            "totalnumvgprs" => (Operator::TotalVgprs, Some(2)),
            "extrasgprs" => (Operator::ExtraSgprs, Some(3)),
            "instprefsize" => (Operator::PrefetchSize, Some(1)),
            "occupancy" => return Err(fault!(at at, "the function `occupancy` is not supported")),
            // As in `m %count (1)`, the bracket is no part of this expression.
            _ => return Ok(self.mention(name)),
        };
        let mut arguments = Vec::new();
        while text.eat(if arguments.is_empty() { b'(' } else { b',' }) {
            arguments.push(self.operation(text, depth + 1)?);
        }
        text.expect(b')')?;
        if let Some(wanted) = wanted.filter(|&wanted| wanted != arguments.len()) {
            return Err(
                fault!(at at, "`{name}` takes {wanted}, not {} arguments", arguments.len()),
            );
        }
        let (graph, zero) = (&mut self.graph, Term::Number(0));
        Ok(match operator {
            Operator::PrefetchSize => graph.apply(operator, arguments[0], zero),
            Operator::ExtraSgprs => {
                let flags = [ExtraSgprs::VCC, ExtraSgprs::FLAT_SCRATCH, ExtraSgprs::XNACK_MASK];
                let bits = arguments.iter().zip(flags).fold(zero, |bits, (&is_used, flag)| {
                    let ones = graph.apply(Operator::NotEqual, is_used, zero);
                    let bit = graph.apply(Operator::And, ones, Term::Number(flag.bits().into()));
                    graph.apply(Operator::Or, bits, bit)
                });
                graph.apply(operator, bits, zero)
            }
            _ => arguments[1..].iter().fold(arguments[0], |a, &b| graph.apply(operator, a, b)),
        })
    }
}

/// The name or number that `text` starts with, without any `@rel32@lo`.
#[inline]
fn before_relocation(text: &[u8]) -> &[u8] {
    const IN_NAME: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0);
        while byte < 128 {
            table[byte as usize] = is_in_word(byte) && byte != b'@';
            byte += 1;
        }
        table
    };
    &text[..text.iter().position(|&byte| !IN_NAME[usize::from(byte)]).unwrap_or(text.len())]
}

/// Takes what may be a float with no sign, such as `1.5e-3` or `inf`.
pub(super) fn float_token<'a>(text: &mut Scanner<'a>) -> &'a str {
    let length = match split_word(text.rest()) {
        (start @ [.., b'e' | b'E'], [b'+' | b'-', exponent @ ..]) => {
            start.len() + 1 + split_word(exponent).0.len()
        }
        (whole, _) => whole.len(),
    };
    text.take(length)
}
