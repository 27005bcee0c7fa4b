//! Reads one type of a mangled name.

use super::element::SPELLINGS;
use super::lookup::{Lookup, confirms};
use super::mangle::Substitutions;
use super::shape::Shape;
use super::{Access, BuiltinErrorKind as Kind, Element, ImageKind, Type};
use crate::abi::AddressSpace;
use crate::table::at;

/// A cause, and how many bytes were left where it starts.
pub(super) type Fault = (Kind, usize);

/// What was read, and the text after it.
pub(super) type Read<'a, T> = Result<(T, &'a [u8]), Fault>;

/// The type that each byte stands for on its own, or [`Type::NONE`].
const LETTERS: &[Type; 256] = &{
    let mut letters = [Type::NONE; 256];
    let mut index = 0;
    while index < SPELLINGS.len() {
        if let [letter] = SPELLINGS[index].mangled.as_bytes() {
            letters[*letter as usize] = Type::new(SPELLINGS[index].element);
        }
        index += 1;
    }
    letters
};

/// For the bytes `2`, `3`, `4` and `8`, a vector of that width. For any other, [`Type::NONE`].
const DIGITS: &[Type; 256] = &{
    let mut vectors = [Type::NONE; 256];
    let mut digit = b'2';
    while digit <= b'9' {
        if let Some(vector) = Type::vector(Element::Char, digit - b'0') {
            vectors[digit as usize] = vector;
        }
        digit += 1;
    }
    vectors
};

/// A name after its length, which has one or two digits.
#[inline(always)]
pub(super) const fn counted(text: &[u8]) -> Read<'_, &[u8]> {
    let (length, rest) = match text {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] => {
            (10 * (*tens - b'0') + (*ones - b'0'), rest)
        }
        [ones @ b'1'..=b'9', rest @ ..] => (*ones - b'0', rest),
        _ => return Err((Kind::Length, text.len())),
    };
    match rest.split_at_checked(length as usize) {
        Some(parts) => Ok(parts),
        None => Err((Kind::Length, text.len())),
    }
}

/// A parameter of a function of this shape.
#[inline(always)]
pub(super) const fn param<'a>(
    text: &'a [u8],
    shape: Shape,
    earlier: &mut Substitutions,
) -> Read<'a, Type> {
    let [b'P', rest @ ..] = text else { return value(text, shape, earlier) };
    let generic = Type::NONE.pointing(AddressSpace::FLAT);
    let (pointer, rest) = match placed(generic, rest) {
        Some((pointer, rest)) => qualified(pointer, rest),
        // LLVM's mangler puts `V` and `K` before the address space.
        None => match qualified(generic, rest) {
            (pointer, rest @ [b'U', ..]) => match placed(pointer, rest) {
                Some(placed) => placed,
                None => return Err((Kind::AddressSpace, rest.len())),
            },
            generic => generic,
        },
    };
    let (target, rest) = attempt!(value(rest, shape, earlier));
    Ok((pointer.retargeted(target), rest))
}

/// `pointer` in the address space that `text` starts with.
#[inline(always)]
const fn placed(pointer: Type, text: &[u8]) -> Option<(Type, &[u8])> {
    match text.split_first_chunk() {
        Some((start, [digit @ b'0'..=b'9', rest @ ..]))
            if u32::from_le_bytes(*start) == u32::from_le_bytes(*b"U3AS") =>
        {
            Some((pointer.pointing(AddressSpace::new((*digit - b'0') as u32)), rest))
        }
        _ => None,
    }
}

#[inline(always)]
const fn qualified(pointer: Type, text: &[u8]) -> (Type, &[u8]) {
    match text {
        [b'V', b'K', rest @ ..] | [b'K', b'V', rest @ ..] => {
            (pointer.with_volatile().with_const(), rest)
        }
        [b'V', rest @ ..] => (pointer.with_volatile(), rest),
        [b'K', rest @ ..] => (pointer.with_const(), rest),
        _ => (pointer, text),
    }
}

/// A vector, or a number of one letter.
#[inline(always)]
pub(super) const fn plain_number(text: &[u8]) -> Option<(Type, &[u8])> {
    match text {
        [b'D', b'v', rest @ ..] => match vector(rest) {
            Ok(read) => Some(read),
            Err(_) => None,
        },
        [letter, rest @ ..] if LETTERS[*letter as usize].is_scalar_number() => {
            Some((LETTERS[*letter as usize], rest))
        }
        _ => None,
    }
}

/// Any type but a pointer.
#[inline(always)]
const fn value<'a>(text: &'a [u8], shape: Shape, earlier: &mut Substitutions) -> Read<'a, Type> {
    let [first, second] = earlier.types();
    match text {
        [b'D', b'v', rest @ ..] => {
            let (vector, rest) = attempt!(vector(rest));
            earlier.add(vector);
            Ok((vector, rest))
        }
        [letter, rest @ ..] if !LETTERS[*letter as usize].is(Type::NONE) => {
            Ok((LETTERS[*letter as usize], rest))
        }
        [b'S', b'_', rest @ ..] if !first.is(Type::NONE) => Ok((first, rest)),
        [b'S', b'0', b'_', rest @ ..] if !second.is(Type::NONE) => Ok((second, rest)),
        [b'S', ..] => Err((Kind::Substitution, text.len())),
        [b'D', b'h', rest @ ..] => Ok((Type::new(Element::Half), rest)),
        _ => {
            let Ok((name, rest)) = counted(text) else {
                return Err((Kind::UnknownType, text.len()));
            };
            match opaque(name) {
                Some(Opaque::Clangs(found)) => {
                    earlier.add(found);
                    Ok((found, rest))
                }
                // LLVM's mangler gives an image no substitution number.
                Some(Opaque::Unqualified(row)) => Ok((qualified_image(row, shape), rest)),
                None => Err((Kind::UnknownType, text.len())),
            }
        }
    }
}

/// What follows `Dv`.
#[inline(always)]
const fn vector(text: &[u8]) -> Read<'_, Type> {
    let (width, rest) = match text {
        [digit, b'_', rest @ ..] if !DIGITS[*digit as usize].is(Type::NONE) => {
            (DIGITS[*digit as usize], rest)
        }
        [b'1', b'6', b'_', rest @ ..] => (const { Type::vector(Element::Char, 16).unwrap() }, rest),
        _ => return Err((Kind::VectorWidth, text.len())),
    };
    match rest {
        [letter, rest @ ..] if LETTERS[*letter as usize].is_scalar_number() => {
            Ok((width.filled_with(LETTERS[*letter as usize]), rest))
        }
        [b'D', b'h', rest @ ..] => Ok((width.lanes_of(Element::Half), rest)),
        _ => Err((Kind::UnknownType, rest.len())),
    }
}

/// The images as LLVM's mangler spells them, with no access qualifier.
const UNQUALIFIED: [(&str, ImageKind); 6] = [
    ("ocl_image1d", ImageKind::Image1d),
    ("ocl_image1darray", ImageKind::Image1dArray),
    ("ocl_image1dbuffer", ImageKind::Image1dBuffer),
    ("ocl_image2d", ImageKind::Image2d),
    ("ocl_image2darray", ImageKind::Image2dArray),
    ("ocl_image3d", ImageKind::Image3d),
];

/// An image, sampler, event, pipe or reservation.
#[derive(Clone, Copy)]
enum Opaque {
    Clangs(Type),
    /// A row of [`UNQUALIFIED`].
    Unqualified(u8),
}

impl Opaque {
    /// The mangled name, without its length.
    #[inline(always)]
    const fn name(self) -> &'static str {
        match self {
            Opaque::Clangs(found) => found.spelling().mangled,
            Opaque::Unqualified(row) => at(&UNQUALIFIED, row as usize).0,
        }
    }
}

#[inline(never)]
const fn opaque(name: &[u8]) -> Option<Opaque> {
    const FIRST: usize = Element::Sampler.index() as usize;
    const CLANGS: usize = SPELLINGS.len() - FIRST;
    const TYPES: &Lookup<Opaque, 32, 64> = &{
        let mut rows = [("", Opaque::Unqualified(0)); CLANGS + UNQUALIFIED.len()];
        let mut index = 0;
        while index < rows.len() {
            let opaque = match index.checked_sub(CLANGS) {
                None => Opaque::Clangs(Type::new(SPELLINGS[FIRST + index].element)),
                Some(row) => Opaque::Unqualified(row as u8),
            };
            rows[index] = (opaque.name(), opaque);
            index += 1;
        }
        Lookup::new(&rows)
    };
    match TYPES.candidate(name) {
        Some(found) if confirms(name, found.name()) => Some(*found),
        _ => None,
    }
}

#[cold]
#[inline(never)]
const fn qualified_image(row: u8, shape: Shape) -> Type {
    let access =
        if matches!(shape, Shape::ImageQuery) { Access::ReadOnly } else { Access::WriteOnly };
    Type::new(Element::Image(at(&UNQUALIFIED, row as usize).1, access))
}
