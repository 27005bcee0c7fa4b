//! Which overloads clang's `opencl-c.h` declares.

use super::shape::Shape;
use super::{Access, Builtin, Element, ImageKind, Prefix, Type};
use crate::abi::AddressSpace;

impl Builtin {
    /// Whether clang's `opencl-c.h` declares this overload for OpenCL C 1.2, 2.0 or 3.0, with every
    /// extension on. A device library need not define any other.
    ///
    /// The pipe functions are keywords of the compiler, so the header declares none of them.
    ///
    /// ```
    /// use amdgpu_target::opencl::Builtin;
    ///
    /// assert!(Builtin::parse("_Z10native_sinf")?.is_declared());
    /// assert!(!Builtin::parse("_Z10native_sind")?.is_declared());
    /// # Ok::<(), amdgpu_target::opencl::BuiltinError>(())
    /// ```
    pub const fn is_declared(&self) -> bool {
        use Shape::*;
        let row = self.function().row();
        let [a, b] = self.lead_types();
        if !matches!(self.prefix(), Prefix::None) {
            return row.domain.prefixed && matches!(a.element(), Element::Float);
        }
        if matches!((row.shape, a.element()), (Dot, Element::Char | Element::Uchar)) {
            return a.lanes() == 4;
        }
        let [signed, unsigned, _] = a.element().of_same_size();
        let shared = matches!(a.address_space(), Some(AddressSpace::GLOBAL | AddressSpace::LOCAL));
        row.domain.holds(a)
            && match row.shape {
                Select => b.is(a.lanes_of(signed)) || b.is(a.lanes_of(unsigned)),
                Shuffle | Shuffle2 => b.is(b.lanes_of(unsigned)) && row.domain.holds(b),
                Sincos | Store1 | Store2 | Store3 | Store4 | Store8 | Store16 => is_output(a),
                Frexp | Remquo => is_output(b) && b.pointee().is(a.lanes_of(Element::Int)),
                Atomic1 | Atomic2 | Atomic3 => shared && !a.is_const(),
                Copy | StridedCopy => shared && is_output(a),
                Prefetch => a.is(a.pointee().pointing(AddressSpace::GLOBAL).with_const()),
                WriteFloats | WriteInts | WriteUints => match a.element() {
                    Element::Image(_, Access::ReadOnly) => false,
                    // A buffer has no mipmap levels.
                    Element::Image(ImageKind::Image1dBuffer, _) => self.params().len() == 3,
                    _ => true,
                },
                _ => true,
            }
    }
}

/// Whether this is an unqualified pointer into memory that OpenCL C can write.
const fn is_output(pointer: Type) -> bool {
    use AddressSpace as Space;
    matches!(
        pointer.address_space(),
        Some(Space::FLAT | Space::GLOBAL | Space::LOCAL | Space::PRIVATE)
    ) && !pointer.is_const()
        && !pointer.is_volatile()
}
