//! The sets of types for which functions are declared.

use super::{Element, Type};

/// The types that a function's first lead may have: see `shape`.
#[derive(Clone, Copy)]
pub(super) struct Domain {
    /// A bit for each [`Element::index`], or for each kind of image where the lead is an image.
    elements: u16,
    /// Bit `n - 1` for a width of `n`.
    widths: u16,
    /// Whether there are `native_` and `half_` forms, which take any width of `float`.
    pub(super) prefixed: bool,
}

/// The domains that the catalogue names.
pub(super) mod domains {
    use super::Domain;
    use crate::opencl::Element::*;
    use crate::opencl::ImageKind::*;

    macro_rules! set {
        (images $($kind:ident)*) => { Domain { elements: 0 $(| 1 << $kind as u8)*, ..NOWHERE } };
        ($($element:ident)*; $($width:literal)*) => {
            Domain {
                elements: 0 $(| 1 << $element.index())*,
                widths: 0 $(| 1 << ($width - 1))*,
                prefixed: false,
            }
        };
    }
    macro_rules! domains {
        ($($name:ident = $value:expr;)*) => { $(pub(in crate::opencl) const $name: Domain = $value;)* };
    }

    domains! {
        NOWHERE = set!(;);
        ONLY_PREFIXED = Domain { prefixed: true, ..NOWHERE };
        FLOATS = set!(Half Float Double; 1 2 3 4 8 16);
        FLOATS_PREFIXED = Domain { prefixed: true, ..FLOATS };
        POINTS = set!(Half Float Double; 1 2 3 4);
        FLOAT_POINTS = set!(Float; 1 2 3 4);
        POINTS_3D = set!(Half Float Double; 3 4);
        INTEGERS = set!(Char Uchar Short Ushort Int Uint Long Ulong; 1 2 3 4 8 16);
        SIGNED = set!(Char Short Int Long; 1 2 3 4 8 16);
        UP_TO_32_BITS = set!(Char Uchar Short Ushort Int Uint; 1 2 3 4 8 16);
        INTS = set!(Int Uint; 1 2 3 4 8 16);
        NAN_CODES = set!(Ushort Uint Ulong; 1 2 3 4 8 16);
        NUMBERS = Domain { elements: INTEGERS.elements | FLOATS.elements, ..FLOATS };
        SCALARS = Domain { elements: NUMBERS.elements, ..set!(; 1) };
        EVEN_VECTORS = Domain { elements: NUMBERS.elements, ..set!(; 2 4 8 16) };
        WIDE_SCALARS = set!(Int Uint Long Ulong Half Float Double; 1);
        ATOMS = set!(Int Uint; 1);
        ATOMS_OR_FLOAT = set!(Int Uint Float; 1);
        COLOR_IMAGES = set!(images Image1d Image1dArray Image1dBuffer Image2d Image2dArray Image3d);
        SINGLE_SAMPLE = set!(images Image1d Image1dArray Image1dBuffer Image2d Image2dArray Image3d
            Image2dDepth Image2dArrayDepth);
        IMAGE_ARRAYS = set!(images Image1dArray Image2dArray Image2dArrayDepth Image2dArrayMsaa
            Image2dArrayMsaaDepth);
        IMAGES_2D_3D = set!(images Image2d Image2dArray Image2dDepth Image2dArrayDepth Image2dMsaa
            Image2dArrayMsaa Image2dMsaaDepth Image2dArrayMsaaDepth Image3d);
        IMAGES = Domain { elements: IMAGES_2D_3D.elements | COLOR_IMAGES.elements, ..NOWHERE };
    }
}

impl Domain {
    pub(super) const fn holds(self, lead: Type) -> bool {
        const fn has(set: u16, bit: u8) -> bool {
            bit < 16 && set >> bit & 1 != 0
        }
        match lead.element() {
            Element::Image(kind, _) => has(self.elements, kind as u8),
            _ => has(self.elements, lead.index()) && has(self.widths, lead.lanes().wrapping_sub(1)),
        }
    }
}
