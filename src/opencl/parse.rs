//! Reads a built-in's symbol, as clang or LLVM's own mangler spells it.

use core::str::FromStr;

use super::function::{Entry, find};
use super::list::{List, ROOM};
use super::mangle::Substitutions;
use super::parse_type::{Fault, Read, counted, param, plain_number};
use super::shape::Shape;
use super::{Builtin, BuiltinError, BuiltinErrorKind as Kind, Prefix, Type};

impl Builtin {
    /// The built-in with this symbol; see [`Builtin::parse`].
    #[inline]
    pub const fn from_symbol(symbol: &str) -> Option<Builtin> {
        match Builtin::parse(symbol) {
            Ok(builtin) => Some(builtin),
            Err(_) => None,
        }
    }

    /// Reads a mangled name such as `_Z3sinf`, or an unmangled one such as `__read_pipe_2`.
    ///
    /// The whole symbol is checked, where LLVM stops after the last lead. The spellings of LLVM's
    /// own mangler are read too; there an image has no access qualifier, and is taken to be
    /// `write_only` in `write_image*` and `read_only` elsewhere.
    ///
    /// # Errors
    ///
    /// The symbol is malformed, is of another function, or has parameters that the function cannot
    /// have.
    ///
    /// ```
    /// use amdgpu_target::opencl::{Builtin, BuiltinErrorKind};
    ///
    /// let add = Builtin::parse("_Z10atomic_addPU3AS3Vjj")?;
    /// assert_eq!(add.prototype().to_string(), "uint atomic_add(volatile local uint*, uint)");
    ///
    /// let error = Builtin::parse("_Z3sinDv5_f").unwrap_err();
    /// assert_eq!((error.kind(), error.offset()), (BuiltinErrorKind::VectorWidth, 8));
    /// # Ok::<(), amdgpu_target::opencl::BuiltinError>(())
    /// ```
    #[doc(alias = "AMDGPULibFunc::parse")]
    pub const fn parse(symbol: &str) -> Result<Builtin, BuiltinError> {
        let symbol = symbol.as_bytes();
        if let Some((start, text)) = symbol.split_first_chunk()
            && u16::from_le_bytes(*start) == u16::from_le_bytes(*b"_Z")
            && let Ok(((prefix, entry), types)) = function(text)
        {
            if entry.repeats > 0
                && let Some(params) = repeated(types)
                && params.count == entry.repeats
            {
                return Ok(Builtin { params, function: entry.function, prefix });
            }
            let mut builtin = Builtin { params: List::EMPTY, function: entry.function, prefix };
            if params(types, entry.shape, &mut builtin.params).is_ok()
                && entry.shape.allows(&builtin.params)
            {
                return Ok(builtin);
            }
        }
        unmangled_or_refused(symbol)
    }
}

impl FromStr for Builtin {
    type Err = BuiltinError;

    fn from_str(symbol: &str) -> Result<Builtin, BuiltinError> {
        Builtin::parse(symbol)
    }
}

/// A short cut for the parameters of most built-ins: one numeric type, one to three times. A scalar
/// is spelled each time (`fff`), and a vector once and then as `S_` (`Dv4_fS_S_`).
#[inline(always)]
const fn repeated(types: &[u8]) -> Option<List> {
    let Some((a, rest)) = plain_number(types) else { return None };
    match (a.is_fundamental(), types, rest) {
        (_, _, []) => Some(List::of(&[a])),
        (false, _, b"S_") => Some(List::of(&[a, a])),
        (false, _, b"S_S_") => Some(List::of(&[a, a, a])),
        (true, [x, y], _) if *x == *y => Some(List::of(&[a, a])),
        (true, [x, y, z], _) if *x == *y && *x == *z => Some(List::of(&[a, a, a])),
        _ => None,
    }
}

#[cold]
#[inline(never)]
const fn unmangled_or_refused(symbol: &[u8]) -> Result<Builtin, BuiltinError> {
    if let Some(entry) = find(symbol)
        && !entry.shape.is_mangled()
    {
        return Ok(Builtin::usual(entry.function, Type::NONE, Type::NONE));
    }
    let (Ok((kind, left)) | Err((kind, left))) = fault(symbol);
    Err(BuiltinError { kind, offset: symbol.len().saturating_sub(left) })
}

/// Reads a refused symbol again for the cause, so that the first reading need not track one. A
/// fault in the signature is `Ok`, and one in the syntax is `Err`.
const fn fault(symbol: &[u8]) -> Result<Fault, Fault> {
    let [b'_', b'Z', text @ ..] = symbol else { return Err((Kind::NotMangled, symbol.len())) };
    let ((_, entry), mut types) = attempt!(function(text));
    let mut list = List::EMPTY;
    attempt!(params(types, entry.shape, &mut list));
    let error = entry.shape.fault(&list);
    let (mut before, mut earlier) = (error.position(), Substitutions::NONE);
    while before > 0
        && let Ok((_, rest)) = param(types, entry.shape, &mut earlier)
    {
        (before, types) = (before - 1, rest);
    }
    Ok((Kind::Signature(error), types.len()))
}

/// What follows `_Z`.
#[inline(always)]
const fn function(text: &[u8]) -> Read<'_, (Prefix, &'static Entry)> {
    let (name, types) = attempt!(counted(text));
    let (prefix, stem) = match name {
        // No prefixed name is shorter than `half_cos`.
        _ if name.len() < 8 => (Prefix::None, name),
        [b'n', b'a', b't', b'i', b'v', b'e', b'_', stem @ ..] => (Prefix::Native, stem),
        [b'h', b'a', b'l', b'f', b'_', stem @ ..] => (Prefix::Half, stem),
        _ => (Prefix::None, name),
    };
    match find(stem) {
        Some(entry) if entry.shape.is_mangled() => Ok(((prefix, entry), types)),
        _ => Err((Kind::UnknownFunction, name.len().wrapping_add(types.len()))),
    }
}

/// The types in `text`. Reading stops once there are more than any function takes.
#[inline(always)]
const fn params(mut text: &[u8], shape: Shape, list: &mut List) -> Result<(), Fault> {
    let (mut count, mut earlier) = (0, Substitutions::NONE);
    while !text.is_empty() && count < ROOM {
        (list.types[count], text) = attempt!(param(text, shape, &mut earlier));
        count += 1;
    }
    list.count = count as u8;
    Ok(())
}
