//! What a function returns, as `opencl-c.h` declares it.

use super::row::Returns;
use super::shape::lanes;
use super::{Builtin, Element, ImageKind, Type};

impl Builtin {
    /// The result's type, which is [`Element::Void`] when there is none.
    ///
    /// This is the type that `opencl-c.h` declares. LLVM takes the first lead for every function
    /// but `sincos`, which is wrong for `ilogb`, `fract`, `dot` and others.
    pub const fn return_type(&self) -> Type {
        use Element::*;
        let [a, b] = self.lead_types();
        let (a, element) = (a.pointee(), a.element());
        let [signed, unsigned, float] = element.of_same_size();
        match self.function().row().returns {
            Returns::Same => a,
            Returns::Lane => a.scalar(),
            Returns::Ints => a.lanes_of(Int),
            Returns::Unsigned if matches!(element, Half | Float | Double) => a,
            Returns::Unsigned => a.lanes_of(unsigned),
            Returns::Floats => a.lanes_of(float),
            Returns::Doubled => a.lanes_of(match element {
                Char => Short,
                Uchar => Ushort,
                Short => Int,
                Ushort => Uint,
                Int => Long,
                Uint => Ulong,
                other => other,
            }),
            Returns::Truth if a.lanes() > 1 => a.lanes_of(signed),
            Returns::Truth | Returns::Int => Type::new(Int),
            Returns::Picked => lanes(a, b.lanes()),
            Returns::Product => match (element, self.params.at(1).element()) {
                (Uchar, Uchar) => Type::new(Uint),
                (Char | Uchar, _) => Type::new(Int),
                _ => a.scalar(),
            },
            Returns::Extent => match element {
                Image(ImageKind::Image3d, _) => lanes(Type::new(Int), 4),
                _ => lanes(Type::new(Int), 2),
            },
            Returns::Void => Type::new(Void),
            Returns::Uint => Type::new(Uint),
            Returns::SizeT => Type::new(Ulong),
            Returns::Event => Type::new(Event),
            Returns::ReserveId => Type::new(ReserveId),
        }
    }
}
