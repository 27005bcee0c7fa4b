//! The body of a macro or a repeated block, cut once into the text that stays and the holes between.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use super::error::Fault;
use super::limits::Allowance;

#[derive(Clone, Copy)]
enum Hole {
    Parameter(u32),
    /// `\@`
    AllUses,
    /// `\+`
    OwnUses,
    /// `\()`, or the `&` that joins two parameters.
    Nothing,
}

/// Each hole, and where it starts and ends in the body.
pub(super) struct Template(Vec<(Hole, u32, u32)>);

/// What goes into the holes.
pub(super) struct Filling<F> {
    /// The text for the parameter with a number.
    pub(super) value: F,
    /// `.rept` has none, and leaves `\@` as it is.
    pub(super) all_uses: Option<u64>,
    pub(super) own_uses: u64,
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.')
}

impl Template {
    /// `find` gives a parameter's number. With `is_altmacro`, its name needs no backslash.
    pub(super) fn new(
        body: &str,
        is_altmacro: bool,
        find: impl Fn(&str) -> Option<usize>,
    ) -> Template {
        let (bytes, mut holes, mut at) = (body.as_bytes(), Vec::new(), 0);
        while let Some(plain) = match is_altmacro {
            true => bytes[at..].iter().position(|&byte| byte == b'\\' || is_in_name(byte)),
            false => memchr::memchr(b'\\', &bytes[at..]),
        } {
            let start = at + plain;
            let (hole, length, may_join) = match &bytes[start..] {
                [b'\\', b'@', ..] => (Some(Hole::AllUses), 2, false),
                [b'\\', b'+', ..] => (Some(Hole::OwnUses), 2, false),
                [b'\\', b'(', b')', ..] => (Some(Hole::Nothing), 3, false),
                rest => {
                    let mark = usize::from(rest[0] == b'\\');
                    let name = rest[mark..].iter().take_while(|&&byte| is_in_name(byte)).count();
                    let found = find(&body[start + mark..start + mark + name]);
                    let may_join = is_altmacro && (found.is_some() || mark == 1);
                    (found.map(|it| Hole::Parameter(it as u32)), mark + name, may_join)
                }
            };
            at = start + length;
            if let Some(hole) = hole {
                holes.push((hole, start as u32, at as u32));
            }
            if may_join && bytes.get(at) == Some(&b'&') {
                holes.push((Hole::Nothing, at as u32, at as u32 + 1));
                at += 1;
            }
        }
        Template(holes)
    }

    /// `body`, from which it was made, with its holes filled. `out` is room for that.
    pub(super) fn fill<'a, 'v>(
        &self,
        body: &'a str,
        filling: &Filling<impl Fn(usize) -> &'v str>,
        out: &'a mut String,
        allowance: &mut Allowance,
    ) -> Result<&'a str, Fault> {
        if self.0.is_empty() {
            return allowance.take(0, body.len() as u64).map(|()| body);
        }
        out.clear();
        out.reserve(2 * body.len());
        let mut copied = 0;
        for &(hole, start, end) in &self.0 {
            out.push_str(&body[copied..start as usize]);
            copied = end as usize;
            match (hole, filling.all_uses) {
                (Hole::Parameter(index), _) => {
                    let value = (filling.value)(index as usize);
                    allowance.check(0, (out.len() + value.len()) as u64)?;
                    out.push_str(value);
                }
                (Hole::AllUses, Some(uses)) => _ = write!(out, "{uses}"),
                (Hole::AllUses, None) => copied = start as usize,
                (Hole::OwnUses, _) => _ = write!(out, "{}", filling.own_uses),
                (Hole::Nothing, _) => {}
            }
        }
        out.push_str(&body[copied..]);
        allowance.take(0, out.len().max(body.len()) as u64)?;
        Ok(out)
    }
}
