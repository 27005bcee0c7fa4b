//! A built-in as LLVM IR sees it: its type, its declaration, and which calls fit it.

use core::fmt;

use super::{Builtin, Element, Function, Type};
use crate::abi::AddressSpace;
use crate::table::at;

/// A number in LLVM IR, which has no sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IrScalar {
    /// `i8`.
    I8,
    /// `i16`.
    I16,
    /// `i32`.
    I32,
    /// `i64`.
    I64,
    /// `half`.
    Half,
    /// `float`.
    Float,
    /// `double`.
    Double,
}

/// A parameter's or a result's type in LLVM IR. It prints as LLVM prints it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum IrType {
    /// `void`.
    Void,
    /// One number.
    Scalar(IrScalar),
    /// A vector with this many lanes: `<4 x float>`.
    Vector(IrScalar, u8),
    /// `ptr` or `ptr addrspace(1)`.
    Pointer(AddressSpace),
}

/// How to read an IR integer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Signedness {
    /// `i32` is `int`.
    Signed,
    /// `i32` is `uint`.
    Unsigned,
}

impl IrScalar {
    /// LLVM's spelling.
    pub const fn name(self) -> &'static str {
        match self {
            Self::I8 => "i8",
            Self::I16 => "i16",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::Half => "half",
            Self::Float => "float",
            Self::Double => "double",
        }
    }
}

impl IrType {
    /// `==` for `const` code.
    #[inline]
    pub const fn is(self, other: IrType) -> bool {
        match (self, other) {
            (Self::Void, Self::Void) => true,
            (Self::Scalar(a), Self::Scalar(b)) => a as u8 == b as u8,
            (Self::Vector(a, m), Self::Vector(b, n)) => a as u8 == b as u8 && m == n,
            (Self::Pointer(a), Self::Pointer(b)) => a.number() == b.number(),
            _ => false,
        }
    }
}

impl fmt::Display for IrType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Scalar(scalar) => f.write_str(scalar.name()),
            Self::Vector(scalar, lanes) => write!(f, "<{lanes} x {}>", scalar.name()),
            Self::Pointer(AddressSpace::FLAT) => f.write_str("ptr"),
            Self::Pointer(space) => write!(f, "ptr {space}"),
        }
    }
}

impl Type {
    /// The type that clang gives this in IR for amdgcn. Opaque types are pointers.
    #[inline]
    pub const fn to_ir(self) -> IrType {
        if let Some(space) = self.address_space() {
            return IrType::Pointer(space);
        }
        let scalar = match self.element() {
            Element::Char | Element::Uchar => IrScalar::I8,
            Element::Short | Element::Ushort => IrScalar::I16,
            Element::Int | Element::Uint => IrScalar::I32,
            Element::Long | Element::Ulong => IrScalar::I64,
            Element::Half => IrScalar::Half,
            Element::Float => IrScalar::Float,
            Element::Double => IrScalar::Double,
            Element::Void => return IrType::Void,
            Element::Event => return IrType::Pointer(AddressSpace::FLAT),
            Element::Pipe | Element::ReserveId => return IrType::Pointer(AddressSpace::GLOBAL),
            Element::Image(..) | Element::Sampler => {
                return IrType::Pointer(AddressSpace::CONSTANT);
            }
        };
        match self.lanes() {
            1 => IrType::Scalar(scalar),
            lanes => IrType::Vector(scalar, lanes),
        }
    }

    /// The number or vector that an IR type stands for. `None` for `void`, for a width that OpenCL
    /// lacks, and for a pointer, whose target IR does not record.
    #[doc(alias = "getFromTy")]
    #[inline]
    pub const fn from_ir(ir: IrType, signedness: Signedness) -> Option<Type> {
        /// IR's integers have no sign, so each `IrScalar` stands for two types: the signed and the unsigned.
        const SCALARS: &[[Type; 2]; 7] = &{
            use Element::*;
            const fn both(signed: Element, unsigned: Element) -> [Type; 2] {
                [Type::new(signed), Type::new(unsigned)]
            }
            let [i8, i16] = [both(Char, Uchar), both(Short, Ushort)];
            let [i32, i64] = [both(Int, Uint), both(Long, Ulong)];
            [i8, i16, i32, i64, both(Half, Half), both(Float, Float), both(Double, Double)]
        };
        match ir {
            IrType::Scalar(scalar) => Some(*at(at(SCALARS, scalar as usize), signedness as usize)),
            IrType::Vector(scalar, lanes @ 2..) => match Type::vector(Element::Char, lanes) {
                Some(width) => {
                    Some(width.filled_with(*at(at(SCALARS, scalar as usize), signedness as usize)))
                }
                None => None,
            },
            _ => None,
        }
    }
}

impl Builtin {
    /// Whether a call with these argument types can be taken for a call of this built-in.
    ///
    /// As in LLVM, the result's type is not judged, a scalar may stand for a vector in `fmin`,
    /// `fmax` and the exponent of `ldexp`, and an unmangled function needs only the right count.
    ///
    /// ```
    /// use amdgpu_target::opencl::{Builtin, IrScalar, IrType};
    ///
    /// let pow = Builtin::from_symbol("_Z3powDv2_fS_").unwrap();
    /// let float2 = IrType::Vector(IrScalar::Float, 2);
    /// assert!(pow.accepts(&[float2, float2]));
    /// assert!(!pow.accepts(&[float2, IrType::Scalar(IrScalar::Float)]));
    /// ```
    #[doc(alias = "isCompatibleSignature")]
    pub const fn accepts(&self, arguments: &[IrType]) -> bool {
        let params = self.params();
        if params.len() != arguments.len() {
            return false;
        }
        let mut index = 0;
        while self.function().is_mangled() && index < params.len() {
            let (param, argument) = (params[index], arguments[index]);
            let may_splat = matches!(
                (self.function(), index),
                (Function::FMIN | Function::FMAX, _) | (Function::LDEXP, 1)
            );
            if !(argument.is(param.to_ir()) || may_splat && argument.is(param.scalar().to_ir())) {
                return false;
            }
            index += 1;
        }
        true
    }

    /// The function's type in LLVM IR: `float (float, ptr addrspace(5))`.
    #[doc(alias = "getFunctionType")]
    pub const fn ir_type(&self) -> impl fmt::Display + Copy + use<> {
        FunctionType(*self)
    }

    /// The declaration in LLVM IR, with its attributes written in line.
    ///
    /// As in LLVM, a function that takes no pointer is `nounwind memory(read)`. As in clang, 8- and
    /// 16-bit integers are `signext` or `zeroext`, and a function that a whole group calls together
    /// is `convergent nounwind`.
    ///
    /// ```
    /// use amdgpu_target::opencl::Builtin;
    ///
    /// let ilogb = Builtin::from_symbol("_Z5ilogbDv2_d").unwrap();
    /// assert_eq!(
    ///     ilogb.ir_declaration().to_string(),
    ///     "declare <2 x i32> @_Z5ilogbDv2_d(<2 x double>) nounwind memory(read)",
    /// );
    /// ```
    #[doc(alias = "getOrInsertFunction")]
    pub const fn ir_declaration(&self) -> impl fmt::Display + Copy + use<> {
        Declaration(*self)
    }
}

#[derive(Clone, Copy)]
struct FunctionType(Builtin);

impl fmt::Display for FunctionType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.return_type().to_ir().fmt(f)?;
        for (index, param) in self.0.params().iter().enumerate() {
            f.write_str(if index == 0 { " (" } else { ", " })?;
            param.to_ir().fmt(f)?;
        }
        f.write_str(")")
    }
}

/// The attribute with which the calling convention widens a small integer to a register.
fn extension(value: Type) -> Option<&'static str> {
    match value.element() {
        _ if !value.is_fundamental() => None,
        Element::Char | Element::Short => Some("signext"),
        Element::Uchar | Element::Ushort => Some("zeroext"),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Declaration(Builtin);

impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Declaration(builtin) = self;
        let result = builtin.return_type();
        f.write_str("declare ")?;
        if let Some(extension) = extension(result) {
            write!(f, "{extension} ")?;
        }
        write!(f, "{} @{builtin}", result.to_ir())?;
        for (index, &param) in builtin.params().iter().enumerate() {
            f.write_str(if index == 0 { "(" } else { ", " })?;
            param.to_ir().fmt(f)?;
            if let Some(extension) = extension(param) {
                write!(f, " {extension}")?;
            }
        }
        f.write_str(if builtin.function().row().convergent {
            ") convergent nounwind"
        } else if builtin.params().iter().all(|param| param.is_number()) {
            ") nounwind memory(read)"
        } else {
            ")"
        })
    }
}
