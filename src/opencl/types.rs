//! A parameter's or a result's type, packed in 16 bits so that comparing two is one instruction.
//!
//! ```text
//!  14     11  10    8      7        6     5        0
//! +---------+--------+----------+-------+-----------+
//! |  SPACE  | LANES  | VOLATILE | CONST |  ELEMENT  |
//! +---------+--------+----------+-------+-----------+
//! ```

use core::fmt;

use super::element::{Element, Spelling, spelling};
use crate::abi::AddressSpace;

const ELEMENT: u16 = 0x3f;
const CONST: u16 = 1 << 6;
const VOLATILE: u16 = 1 << 7;
/// An index into [`WIDTHS`].
const LANES: u16 = 0x7 << 8;
/// 0 for a value, and otherwise one more than the address space's number.
const SPACE: u16 = 0xf << 11;

/// The vector widths of OpenCL C.
const WIDTHS: [u8; 8] = [1, 2, 3, 4, 8, 16, 1, 1];

/// The type of a parameter or a result: an [`Element`], a vector of numbers, or a pointer to either.
///
/// It prints as OpenCL C.
///
/// ```
/// use amdgpu_target::abi::AddressSpace;
/// use amdgpu_target::opencl::{Element, Type};
///
/// let float4 = Type::vector(Element::Float, 4).unwrap();
/// let source = float4.pointer_in(AddressSpace::GLOBAL).unwrap().with_const();
/// assert_eq!(source.to_string(), "const global float4*");
/// assert_eq!(source.pointee(), float4);
///
/// assert_eq!(Type::vector(Element::Float, 5), None);
/// ```
#[doc(alias = "Param")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type(u16);

impl Type {
    /// Fills the unused end of a parameter list.
    pub(super) const NONE: Type = Type(ELEMENT);

    /// One `element`, passed by value.
    #[inline]
    pub const fn new(element: Element) -> Type {
        Type(element.index() as u16)
    }

    /// A vector of 2, 3, 4, 8 or 16 numbers, or the scalar for 1 lane. `None` for another width, or
    /// for an element that is not a number.
    #[inline]
    pub const fn vector(element: Element, lanes: u8) -> Option<Type> {
        Type::new(element).widened(lanes)
    }

    /// A pointer into `space` to this type. On a pointer, this changes only the address space.
    /// `None` past address space 9, amdgcn's last for memory.
    #[doc(alias = "getEPtrKindFromAddrSpace", alias = "EPtrKind")]
    #[inline]
    pub const fn pointer_in(self, space: AddressSpace) -> Option<Type> {
        if space.number() <= 9 { Some(self.pointing(space)) } else { None }
    }

    /// A pointer with its target made `const`. A value stays as it is, as in a C prototype.
    #[inline]
    #[must_use]
    pub const fn with_const(self) -> Type {
        if self.is_pointer() { Type(self.0 | CONST) } else { self }
    }

    /// A pointer with its target made `volatile`. A value stays as it is.
    #[inline]
    #[must_use]
    pub const fn with_volatile(self) -> Type {
        if self.is_pointer() { Type(self.0 | VOLATILE) } else { self }
    }

    /// The element of the value, or of the pointer's target.
    #[inline]
    pub const fn element(self) -> Element {
        self.spelling().element
    }

    /// The vector width of the value, or of the pointer's target; 1 for a scalar.
    #[inline]
    pub const fn lanes(self) -> u8 {
        WIDTHS[((self.0 & LANES) >> LANES.trailing_zeros()) as usize]
    }

    /// Where a pointer points; `None` for a value.
    #[doc(alias = "getAddrSpaceFromEPtrKind")]
    #[inline]
    pub const fn address_space(self) -> Option<AddressSpace> {
        match self.space_number() {
            Some(number) => Some(AddressSpace::new(number as u32)),
            None => None,
        }
    }

    /// Whether this is a pointer.
    #[inline]
    pub const fn is_pointer(self) -> bool {
        self.0 & SPACE != 0
    }

    /// Whether this points to something `const`.
    #[inline]
    pub const fn is_const(self) -> bool {
        self.0 & CONST != 0
    }

    /// Whether this points to something `volatile`.
    #[inline]
    pub const fn is_volatile(self) -> bool {
        self.0 & VOLATILE != 0
    }

    /// A pointer's target without its qualifiers. A value stays as it is.
    #[inline]
    #[must_use]
    pub const fn pointee(self) -> Type {
        Type(self.0 & (ELEMENT | LANES))
    }

    /// `==` for `const` code.
    #[inline]
    pub const fn is(self, other: Type) -> bool {
        self.0 == other.0
    }

    /// [`Type::pointer_in`] for a space that is known to be in range.
    #[inline]
    pub(super) const fn pointing(self, space: AddressSpace) -> Type {
        Type(self.0 & !SPACE | (space.number() as u16).wrapping_add(1) << SPACE.trailing_zeros())
    }

    #[inline]
    pub(super) const fn writable(self) -> Type {
        Type(self.0 & !CONST)
    }

    /// This pointer, with its space and qualifiers, to another target.
    #[inline]
    pub(super) const fn retargeted(self, target: Type) -> Type {
        Type(self.0 & !(ELEMENT | LANES) | target.0)
    }

    #[inline]
    pub(super) const fn index(self) -> u8 {
        (self.0 & ELEMENT) as u8
    }

    #[inline]
    pub(super) const fn spelling(self) -> &'static Spelling {
        spelling(self.index())
    }

    #[inline]
    pub(super) const fn space_number(self) -> Option<u8> {
        ((self.0 >> SPACE.trailing_zeros()) as u8).checked_sub(1)
    }

    /// Whether this is a number or a vector of numbers, passed by value.
    #[inline]
    pub(super) const fn is_number(self) -> bool {
        self.0 & !LANES <= Element::Double.index() as u16
    }

    /// Whether this is one number, passed by value.
    #[inline]
    pub(super) const fn is_scalar_number(self) -> bool {
        self.0 <= Element::Double.index() as u16
    }

    /// Whether this is one number or `void`: the types that Itanium mangling never abbreviates.
    #[inline]
    pub(super) const fn is_fundamental(self) -> bool {
        self.0 <= Element::Void.index() as u16
    }

    /// The element alone: `float` for `global float4*`.
    #[inline]
    pub(super) const fn scalar(self) -> Type {
        Type(self.0 & ELEMENT)
    }

    /// [`Type::filled_with`], for an [`Element`].
    #[inline]
    pub(super) const fn lanes_of(self, element: Element) -> Type {
        self.filled_with(Type::new(element))
    }

    /// A value with this type's width and `scalar`'s element: `int4` for `float4` and `int`.
    #[inline]
    pub(super) const fn filled_with(self, scalar: Type) -> Type {
        Type(self.0 & LANES | scalar.0)
    }

    /// A value with this type's element and a width of `lanes`.
    #[inline(always)]
    pub(super) const fn widened(self, lanes: u8) -> Option<Type> {
        const NO_SUCH: u16 = u16::MAX;
        const FIELDS: &[u16; 17] = &{
            let mut fields = [NO_SUCH; _];
            let mut position = 6;
            while position > 0 {
                position -= 1;
                fields[WIDTHS[position] as usize] = (position as u16) << LANES.trailing_zeros();
            }
            fields
        };
        let (scalar, lanes) = (self.scalar(), lanes as usize);
        if scalar.is_number() && lanes < FIELDS.len() && FIELDS[lanes] != NO_SUCH {
            Some(Type(scalar.0 | FIELDS[lanes]))
        } else {
            None
        }
    }
}

impl From<Element> for Type {
    fn from(element: Element) -> Type {
        Type::new(element)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_const() {
            f.write_str("const ")?;
        }
        if self.is_volatile() {
            f.write_str("volatile ")?;
        }
        match self.address_space() {
            None => {}
            Some(AddressSpace::FLAT) => f.write_str("generic ")?,
            Some(AddressSpace::GLOBAL) => f.write_str("global ")?,
            Some(AddressSpace::LOCAL) => f.write_str("local ")?,
            Some(AddressSpace::CONSTANT) => f.write_str("constant ")?,
            Some(AddressSpace::PRIVATE) => f.write_str("private ")?,
            Some(space) => write!(f, "__attribute__((address_space({}))) ", space.number())?,
        }
        f.write_str(self.element().name())?;
        if self.lanes() > 1 {
            write!(f, "{}", self.lanes())?;
        }
        if self.is_pointer() { f.write_str("*") } else { Ok(()) }
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Type {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::Display2Format(self).format(f);
    }
}
