//! Which parameter lists a function has.
//!
//! Most built-ins have many overloads, and in each, one or two parameters decide the types of the
//! rest. Those are its *leads*, as in LLVM. The lead of `ldexp(float4, int4)` is `float4`, and the
//! second parameter is as many `int`s. A *shape* is such a rule, and many functions share one. It gives
//! the *usual* overload for some leads, and for a few shapes one *other*, as `ldexp(float4, int)`.

use super::list::List;
use super::{Element, SignatureError, Type};
use crate::abi::AddressSpace;

const INT: Type = Type::new(Element::Int);
const UINT: Type = Type::new(Element::Uint);
const SIZE_T: Type = Type::new(Element::Ulong);
const EVENT: Type = Type::new(Element::Event);
const PIPE: Type = Type::new(Element::Pipe);
const RESERVE_ID: Type = Type::new(Element::ReserveId);
const PACKET: Type = Type::new(Element::Void).pointing(AddressSpace::FLAT);

macro_rules! shapes {
    ($($shape:ident)*) => {
        /// A family of parameter lists. Each is named for its pattern or for a function that has
        /// it, and [`Shape::usual`] spells them out.
        #[derive(Clone, Copy)]
        pub(super) enum Shape {
            $($shape,)*
        }

        impl Shape {
            /// Whether `params` is an overload of this shape. Each arm folds to a few comparisons.
            #[inline(always)]
            pub(super) const fn allows(self, params: &List) -> bool {
                match self {
                    $(Shape::$shape => Shape::$shape.compare(params),)*
                }
            }
        }
    };
}

shapes! {
    Unary Binary Ternary MinMax Clamp Mix Step Smoothstep Dot Ldexp WithInts WithUint Upsample
    Select Shuffle Shuffle2 Sincos Frexp Remquo
    Atomic1 Atomic2 Atomic3 Copy StridedCopy Prefetch Store1 Store2 Store3 Store4 Store8 Store16
    ImageQuery WriteFloats WriteInts WriteUints PipeQuery PipeReserve PipeCommit
    // Clang calls these by unmangled names, and adds the packet's size and alignment.
    RawQuery RawReserve RawCommit RawTransfer RawIndexed
}

/// What a lead must be.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Number,
    /// A pointer to a number or a vector.
    Pointer,
    Image,
    /// Anything but `void`: front ends have spelled a pipe in several ways.
    Pipe,
}

/// A parameter that the others follow from.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    pub(super) index: u8,
    pub(super) kind: Kind,
}

impl Lead {
    /// `lead`, if it is of the right kind.
    #[inline(always)]
    pub(super) const fn check(self, lead: Type) -> Result<Type, SignatureError> {
        let index = self.index;
        match self.kind {
            Kind::Number if lead.is_number() => Ok(lead),
            Kind::Number => Err(SignatureError::NotANumber { index }),
            Kind::Pointer if lead.is_pointer() && lead.pointee().is_number() => Ok(lead),
            Kind::Pointer => Err(SignatureError::NotAPointer { index }),
            Kind::Image if !lead.is_pointer() && matches!(lead.element(), Element::Image(..)) => {
                Ok(lead)
            }
            Kind::Image => Err(SignatureError::NotAnImage { index }),
            Kind::Pipe if lead.is_pointer() || !matches!(lead.element(), Element::Void) => Ok(lead),
            Kind::Pipe => Err(SignatureError::Param { index, expected: PIPE }),
        }
    }
}

impl Shape {
    /// The first and second lead. Unmangled functions have neither.
    #[inline(always)]
    pub(super) const fn leads(self) -> [Option<Lead>; 2] {
        use {Kind::*, Shape::*};
        const fn at(index: u8, kind: Kind) -> Option<Lead> {
            Some(Lead { index, kind })
        }
        match self {
            Unary | Binary | Ternary | MinMax | Clamp | Mix | Dot | Ldexp | WithInts | WithUint
            | Upsample => [at(0, Number), None],
            // The edges may be scalars, so only the last parameter tells the width.
            Step => [at(1, Number), None],
            Smoothstep => [at(2, Number), None],
            Shuffle => [at(0, Number), at(1, Number)],
            Select | Shuffle2 => [at(0, Number), at(2, Number)],
            Sincos => [at(1, Pointer), None],
            Frexp => [at(0, Number), at(1, Pointer)],
            Remquo => [at(0, Number), at(2, Pointer)],
            Atomic1 | Atomic2 | Atomic3 | Copy | StridedCopy | Prefetch => [at(0, Pointer), None],
            Store1 | Store2 | Store3 | Store4 | Store8 | Store16 => [at(2, Pointer), None],
            ImageQuery | WriteFloats | WriteInts | WriteUints => [at(0, Image), None],
            PipeQuery | PipeReserve | PipeCommit => [at(0, Pipe), None],
            RawQuery | RawReserve | RawCommit | RawTransfer | RawIndexed => [None, None],
        }
    }

    /// Whether the parameters vary, so that the symbol spells them.
    #[inline(always)]
    pub(super) const fn is_mangled(self) -> bool {
        self.leads()[0].is_some()
    }

    /// The parameters that go with leads `a` and `b`.
    #[inline(always)]
    pub(super) const fn usual(self, a: Type, b: Type) -> List {
        use Shape::*;
        match self {
            Unary | ImageQuery | PipeQuery => List::of(&[a]),
            Binary | MinMax | Step | Dot => List::of(&[a, a]),
            Ternary | Clamp | Mix | Smoothstep => List::of(&[a, a, a]),
            Ldexp | WithInts => List::of(&[a, a.lanes_of(Element::Int)]),
            WithUint | PipeReserve => List::of(&[a, UINT]),
            Upsample => List::of(&[a, a.lanes_of(a.element().of_same_size()[1])]),
            Shuffle | Frexp => List::of(&[a, b]),
            Select | Shuffle2 | Remquo => List::of(&[a, a, b]),
            Sincos => List::of(&[a.pointee(), a]),
            Atomic1 => List::of(&[a.with_volatile()]),
            Atomic2 => List::of(&[a.with_volatile(), a.pointee()]),
            Atomic3 => List::of(&[a.with_volatile(), a.pointee(), a.pointee()]),
            Copy => List::of(&[a.writable(), copy_source(a), SIZE_T, EVENT]),
            StridedCopy => List::of(&[a.writable(), copy_source(a), SIZE_T, SIZE_T, EVENT]),
            Prefetch => List::of(&[a.with_const(), SIZE_T]),
            Store1 => List::of(&[a.pointee(), SIZE_T, a]),
            Store2 => List::of(&[lanes(a, 2), SIZE_T, a]),
            Store3 => List::of(&[lanes(a, 3), SIZE_T, a]),
            Store4 => List::of(&[lanes(a, 4), SIZE_T, a]),
            Store8 => List::of(&[lanes(a, 8), SIZE_T, a]),
            Store16 => List::of(&[lanes(a, 16), SIZE_T, a]),
            WriteFloats | WriteInts | WriteUints => List::of(&[a, coordinates(a), self.pixel(a)]),
            PipeCommit => List::of(&[a, RESERVE_ID]),
            RawQuery => List::of(&[PIPE, UINT, UINT]),
            RawReserve => List::of(&[PIPE, UINT, UINT, UINT]),
            RawCommit => List::of(&[PIPE, RESERVE_ID, UINT, UINT]),
            RawTransfer => List::of(&[PIPE, PACKET, UINT, UINT]),
            RawIndexed => List::of(&[PIPE, RESERVE_ID, UINT, PACKET, UINT, UINT]),
        }
    }

    /// How many parameters there are if all have the lead's type, as in `fma(a, a, a)`; else 0.
    pub(super) const fn repeats(self) -> u8 {
        let probe = lanes(Type::new(Element::Half), 3);
        let usual = self.usual(probe, Type::NONE);
        let takes_numbers = matches!(self.leads(), [Some(Lead { kind: Kind::Number, .. }), None]);
        let uniform = usual.agreeing(&List::of(&[probe; 3])) == usual.count;
        if takes_numbers && uniform { usual.count } else { 0 }
    }

    /// The other overload with lead `a`, where OpenCL has one.
    #[inline(always)]
    const fn other(self, a: Type) -> Option<List> {
        use Shape::*;
        let scalar = a.scalar();
        Some(match (self, a.element()) {
            (MinMax, _) => List::of(&[a, scalar]),
            (Clamp, _) => List::of(&[a, scalar, scalar]),
            (Mix, _) => List::of(&[a, a, scalar]),
            (Step, _) => List::of(&[scalar, a]),
            (Smoothstep, _) => List::of(&[scalar, scalar, a]),
            (Ldexp, _) => List::of(&[a, INT]),
            (Dot, Element::Char) => List::of(&[a, a.lanes_of(Element::Uchar)]),
            (Dot, Element::Uchar) => List::of(&[a, a.lanes_of(Element::Char)]),
            // With a mipmap level.
            (WriteFloats | WriteInts | WriteUints, _) => {
                List::of(&[a, coordinates(a), INT, self.pixel(a)])
            }
            _ => return None,
        })
    }

    /// The leads of `params`, with [`Type::NONE`] for one that this shape lacks.
    #[inline(always)]
    const fn leads_of(self, params: &List) -> Result<[Type; 2], SignatureError> {
        #[inline(always)]
        const fn checked(lead: Option<Lead>, params: &List) -> Result<Type, SignatureError> {
            match lead {
                Some(lead) => lead.check(params.at(lead.index)),
                None => Ok(Type::NONE),
            }
        }
        let [first, second] = self.leads();
        match (checked(first, params), checked(second, params)) {
            (Ok(a), Ok(b)) => Ok([a, b]),
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    #[inline(always)]
    const fn compare(self, params: &List) -> bool {
        let Ok([a, b]) = self.leads_of(params) else { return false };
        params.is(&self.usual(a, b)) || matches!(self.other(a), Some(other) if params.is(&other))
    }

    /// What is wrong with `params`. Of two overloads, it is compared with the one that shares more of
    /// its first parameters.
    #[cold]
    pub(super) const fn fault(self, params: &List) -> SignatureError {
        let [a, b] = match self.leads_of(params) {
            Ok(leads) => leads,
            Err(error) if error.position() < params.count => return error,
            Err(_) => return SignatureError::ParamCount { expected: self.usual(INT, INT).count },
        };
        let mut nearest = self.usual(a, b);
        if let Some(other) = self.other(a)
            && params.agreeing(&other) > params.agreeing(&nearest)
        {
            nearest = other;
        }
        let index = params.agreeing(&nearest);
        if index < params.count && index < nearest.count {
            SignatureError::Param { index, expected: nearest.at(index) }
        } else {
            SignatureError::ParamCount { expected: nearest.count }
        }
    }

    /// What `write_image*` stores in one pixel.
    const fn pixel(self, image: Type) -> Type {
        match (self, image.element()) {
            (Shape::WriteInts, _) => lanes(INT, 4),
            (Shape::WriteUints, _) => lanes(UINT, 4),
            (_, Element::Image(kind, _)) if kind.has_depth() => Type::new(Element::Float),
            _ => lanes(Type::new(Element::Float), 4),
        }
    }
}

/// `count` lanes of a number's element.
#[inline(always)]
pub(super) const fn lanes(number: Type, count: u8) -> Type {
    match number.widened(count) {
        Some(vector) => vector,
        None => number,
    }
}

const fn coordinates(image: Type) -> Type {
    match image.element() {
        Element::Image(kind, _) => lanes(INT, kind.coordinates()),
        _ => INT,
    }
}

/// An asynchronous copy goes between global and local memory.
#[inline(always)]
const fn copy_source(destination: Type) -> Type {
    let space = match destination.address_space() {
        Some(AddressSpace::GLOBAL) => AddressSpace::LOCAL,
        Some(AddressSpace::LOCAL) | None => AddressSpace::GLOBAL,
        Some(space) => space,
    };
    destination.pointee().pointing(space).with_const()
}
