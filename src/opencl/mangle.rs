//! Writes a built-in's symbol as clang mangles it for amdgcn (Itanium C++ ABI, section 5.1).

use core::fmt;

use super::element::SPELLINGS;
use super::{Builtin, Element, MangleError, Prefix, Type};
use crate::table::{at, column};

impl Builtin {
    /// A buffer of this many bytes holds any built-in's symbol.
    pub const MAX_MANGLED_LEN: usize = 128;

    /// Writes the symbol at the start of `buffer`, and returns it. For a [`fmt::Write`], use
    /// `Display`, which hands over the whole symbol in one piece.
    ///
    /// The symbol is the one that clang emits, even where LLVM's own mangler differs.
    ///
    /// # Errors
    ///
    /// The buffer is too short. [`MAX_MANGLED_LEN`](Self::MAX_MANGLED_LEN) bytes are always enough.
    ///
    /// ```
    /// use amdgpu_target::opencl::Builtin;
    ///
    /// // LLVM spells a generic pointer `PU3AS0f`, which nothing defines.
    /// let sincos = Builtin::from_symbol("_Z6sincosfPU3AS0f").unwrap();
    /// assert_eq!(sincos.mangle(&mut [0; 32]), Ok("_Z6sincosfPf"));
    ///
    /// assert_eq!(sincos.mangle(&mut [0; 8]).unwrap_err().needed(), 12);
    /// ```
    #[doc(alias = "AMDGPULibFunc::mangle")]
    pub const fn mangle<'a>(&self, buffer: &'a mut [u8]) -> Result<&'a str, MangleError> {
        let mut symbol = Symbol::EMPTY;
        symbol.write(self);
        let bytes = symbol.bytes();
        let Some((used, _)) = buffer.split_at_mut_checked(bytes.len()) else {
            return Err(MangleError { needed: bytes.len() as u8 });
        };
        used.copy_from_slice(bytes);
        Ok(ascii(used))
    }
}

impl fmt::Display for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut symbol = Symbol::EMPTY;
        symbol.write(self);
        // Whole aligned blocks are checked for UTF-8 many times faster than a ragged end.
        let blocks = symbol.bytes.get(..=symbol.end() | 15).unwrap_or_default();
        f.pad(ascii(blocks).get(..symbol.end()).ok_or(fmt::Error)?)
    }
}

#[inline]
const fn ascii(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => "",
    }
}

/// A symbol being written. The longest has 96 bytes.
#[repr(C, align(16))]
struct Symbol {
    /// Eight bytes longer than any symbol, so that appending up to eight needs no bounds check.
    bytes: [u8; Builtin::MAX_MANGLED_LEN + 8],
    length: usize,
}

impl Symbol {
    const EMPTY: Symbol = Symbol { bytes: [0; _], length: 0 };

    #[inline(always)]
    const fn end(&self) -> usize {
        self.length % Builtin::MAX_MANGLED_LEN
    }

    #[inline(always)]
    const fn bytes(&self) -> &[u8] {
        match self.bytes.split_at_checked(self.end()) {
            Some((used, _)) => used,
            None => &[],
        }
    }

    #[inline(always)]
    const fn push(&mut self, piece: &[u8]) {
        let end = self.end();
        if let Some((_, free)) = self.bytes.split_at_mut_checked(end)
            && let Some((next, _)) = free.split_at_mut_checked(piece.len())
        {
            next.copy_from_slice(piece);
            self.length = end.wrapping_add(piece.len());
        }
    }

    /// A number below 100.
    #[inline(always)]
    const fn push_number(&mut self, number: u8) {
        if number < 10 {
            self.push(&[b'0' | number]);
        } else {
            self.push(&[b'0' | (number / 10), b'0' | (number % 10)]);
        }
    }

    #[inline(always)]
    const fn write(&mut self, builtin: &Builtin) {
        let name = builtin.function().name().as_bytes();
        if !builtin.function().is_mangled() {
            return self.push(name);
        }
        let prefix = builtin.prefix().name().as_bytes();
        self.push(b"_Z");
        self.push_number(prefix.len().wrapping_add(name.len()) as u8);
        if !matches!(builtin.prefix(), Prefix::None) {
            self.push(prefix);
        }
        self.push(name);

        let mut earlier = Substitutions::NONE;
        let mut params = builtin.params();
        while let [param, others @ ..] = params {
            params = others;
            if param.is_fundamental() {
                self.push_fundamental(*param);
                continue;
            }
            self.push_pointer(*param);
            let (value, [first, second]) = (param.pointee(), earlier.types());
            if value.is_fundamental() {
                self.push_fundamental(value);
            } else if value.is(first) {
                self.push(b"S_");
            } else if value.is(second) {
                self.push(b"S0_");
            } else if value.is_number() {
                earlier.add(value);
                match value.lanes() {
                    16 => self.push(b"Dv16_"),
                    lanes => self.push(&[b'D', b'v', b'0' | lanes, b'_']),
                }
                self.push_fundamental(value.scalar());
            } else {
                earlier.add(value);
                let name = value.spelling().mangled.as_bytes();
                self.push_number(name.len() as u8);
                self.push(name);
            }
        }
    }

    #[inline(always)]
    const fn push_pointer(&mut self, param: Type) {
        match param.space_number() {
            None => return,
            // Clang leaves out address space 0.
            Some(0) => self.push(b"P"),
            Some(space) => self.push(&[b'P', b'U', b'3', b'A', b'S', b'0' | space]),
        }
        if param.is_volatile() {
            self.push(b"V");
        }
        if param.is_const() {
            self.push(b"K");
        }
    }

    #[inline(always)]
    const fn push_fundamental(&mut self, scalar: Type) {
        const LETTERS: [u8; SPELLINGS.len()] = column!(SPELLINGS, |row| row.mangled.as_bytes()[0]);
        if scalar.is(Type::new(Element::Half)) {
            self.push(b"Dh");
        } else {
            self.push(&[*at(&LETTERS, scalar.index() as usize)]);
        }
    }
}

/// Itanium mangling spells a compound type once, and refers back to it with a *substitution*. These
/// are the first two vectors or opaque types of a symbol, which `S_` and `S0_` stand for.
///
/// The ABI numbers later ones too, and pointers and their qualified targets. No built-in takes the
/// same pointer twice, or repeats a type that is third or comes after a pointer, so those numbers
/// are never needed.
pub(super) struct Substitutions([Type; 2]);

impl Substitutions {
    pub(super) const NONE: Substitutions = Substitutions([Type::NONE; 2]);

    #[inline(always)]
    pub(super) const fn add(&mut self, value: Type) {
        if self.0[0].is(Type::NONE) {
            self.0[0] = value;
        } else if self.0[1].is(Type::NONE) {
            self.0[1] = value;
        }
    }

    /// With [`Type::NONE`] for one that has not come yet.
    #[inline(always)]
    pub(super) const fn types(&self) -> [Type; 2] {
        self.0
    }
}
