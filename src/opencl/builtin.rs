//! One overload of a function: building it, and reading its parts.

use core::fmt;

use super::list::List;
use super::shape::Kind;
use super::{Function, Prefix, SignatureError, Type};
use crate::abi::AddressSpace;

/// One overload of an OpenCL built-in: a [`Function`], a [`Prefix`] and the parameters' types.
///
/// One or two parameters are *leads*, and the others follow from them: `sincos` with the lead
/// `private float4*` takes `(float4, private float4*)`. `Display` prints the symbol that links,
/// and `FromStr` reads it.
///
/// ```
/// use amdgpu_target::abi::AddressSpace;
/// use amdgpu_target::opencl::{Builtin, Function};
///
/// const SIN: Builtin = Builtin::from_symbol("_Z3sinDv4_f").unwrap();
/// const SINCOS: Builtin =
///     SIN.sibling(Function::SINCOS).unwrap().with_address_space(AddressSpace::PRIVATE).unwrap();
/// assert_eq!(SINCOS.to_string(), "_Z6sincosDv4_fPU3AS5S_");
/// assert_eq!(SINCOS.prototype().to_string(), "float4 sincos(float4, private float4*)");
///
/// let error = Builtin::parse("_Z3powfd").unwrap_err();
/// assert_eq!(error.to_string(), "parameter 2 must be float (at byte 7)");
/// ```
#[doc(alias = "AMDGPULibFunc", alias = "AMDGPUMangledLibFunc")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Builtin {
    /// Always an overload of the function's shape.
    pub(super) params: List,
    pub(super) function: Function,
    pub(super) prefix: Prefix,
}

impl Builtin {
    /// The overload of `function` with these leads; see [`Builtin::try_new`].
    #[inline]
    pub const fn new(function: Function, leads: &[Type]) -> Option<Builtin> {
        ok!(Builtin::try_new(function, leads))
    }

    /// The overload of `function` with these leads.
    ///
    /// Where OpenCL has two overloads for the same leads, such as `fmax(float4, float4)` and
    /// `fmax(float4, float)`, this is the first. [`Builtin::from_params`] gives either. A pointer
    /// lead takes the qualifiers that the function demands: `volatile` for an atomic, `const` for
    /// `prefetch`, and no `const` for a copy's destination.
    ///
    /// # Errors
    ///
    /// There are too few leads or too many, or one is of the wrong kind.
    ///
    /// ```
    /// use amdgpu_target::opencl::{Builtin, Element, Function, SignatureError, Type};
    ///
    /// let double2 = Type::vector(Element::Double, 2).unwrap();
    /// assert_eq!(Builtin::try_new(Function::POWN, &[double2])?.to_string(), "_Z4pownDv2_dDv2_i");
    ///
    /// let refused = Builtin::try_new(Function::SINCOS, &[double2]);
    /// assert_eq!(refused, Err(SignatureError::NotAPointer { index: 1 }));
    /// # Ok::<(), SignatureError>(())
    /// ```
    #[inline]
    pub const fn try_new(function: Function, leads: &[Type]) -> Result<Builtin, SignatureError> {
        let row = function.row();
        let (a, b) = match (row.leads, leads) {
            ([None, _], []) => (Ok(Type::NONE), Ok(Type::NONE)),
            ([Some(first), None], [a]) => (first.check(*a), Ok(Type::NONE)),
            ([Some(first), Some(second)], [a, b]) => (first.check(*a), second.check(*b)),
            ([first, second], _) => {
                let expected = first.is_some() as u8 + second.is_some() as u8;
                return Err(SignatureError::LeadCount { expected });
            }
        };
        match (a, b) {
            (Ok(a), Ok(b)) => Ok(Builtin::usual(function, a, b)),
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    /// The overload of `function` with exactly these parameters; see [`Builtin::try_from_params`].
    pub const fn from_params(function: Function, params: &[Type]) -> Option<Builtin> {
        ok!(Builtin::try_from_params(function, params))
    }

    /// The overload of `function` with exactly these parameters.
    ///
    /// # Errors
    ///
    /// There are too few parameters or too many, or one does not go with the leads.
    pub const fn try_from_params(
        function: Function,
        params: &[Type],
    ) -> Result<Builtin, SignatureError> {
        let (shape, params) = (function.row().shape, List::of(params));
        if shape.allows(&params) {
            Ok(Builtin { params, function, prefix: Prefix::None })
        } else {
            Err(shape.fault(&params))
        }
    }

    /// Another function with the same prefix and leads; see [`Builtin::try_sibling`].
    #[inline]
    pub const fn sibling(&self, function: Function) -> Option<Builtin> {
        ok!(self.try_sibling(function))
    }

    /// Another function with the same prefix and leads, as from `sin` to `cos` or `sincos`.
    ///
    /// A lead that must now be a pointer becomes a generic one, which
    /// [`with_address_space`](Builtin::with_address_space) can move. One that must now be a value
    /// becomes what it pointed to. A second lead is dropped if `function` has none.
    ///
    /// # Errors
    ///
    /// The leads do not suit `function`, or it needs a second one that is not there.
    #[inline]
    pub const fn try_sibling(&self, function: Function) -> Result<Builtin, SignatureError> {
        const fn adapted(lead: Type, kind: Kind) -> Type {
            match kind {
                Kind::Number => lead.pointee(),
                Kind::Pointer if !lead.is_pointer() => lead.pointing(AddressSpace::FLAT),
                _ => lead,
            }
        }
        let [a, b] = self.lead_types();
        let leads: &[Type] = match function.row().leads {
            [Some(first), None] if !a.is(Type::NONE) => &[adapted(a, first.kind)],
            [Some(first), Some(second)] if !b.is(Type::NONE) => {
                &[adapted(a, first.kind), adapted(b, second.kind)]
            }
            _ if a.is(Type::NONE) => &[],
            _ => &[a],
        };
        match Builtin::try_new(function, leads) {
            Ok(sibling) if function.is_mangled() => Ok(Builtin { prefix: self.prefix, ..sibling }),
            other => other,
        }
    }

    /// The same overload with another prefix. `None` for a prefix on an unmangled function.
    ///
    /// Few functions have prefixed forms: ask [`Builtin::is_declared`].
    #[doc(alias = "setPrefix")]
    #[inline]
    pub const fn with_prefix(&self, prefix: Prefix) -> Option<Builtin> {
        if self.function.is_mangled() || matches!(prefix, Prefix::None) {
            Some(Builtin { prefix, ..*self })
        } else {
            None
        }
    }

    /// The overload whose pointer lead points into `space`. `None` if no lead is a pointer, or
    /// past address space 9.
    pub const fn with_address_space(&self, space: AddressSpace) -> Option<Builtin> {
        let [a, b] = self.lead_types();
        let (a, b) = match (a.pointer_in(space), b.pointer_in(space)) {
            (Some(moved), _) if a.is_pointer() => (moved, b),
            (_, Some(moved)) if b.is_pointer() => (a, moved),
            _ => return None,
        };
        Some(Builtin { prefix: self.prefix, ..Builtin::usual(self.function, a, b) })
    }

    /// The function, without prefix or types.
    #[doc(alias = "getId")]
    #[inline]
    pub const fn function(&self) -> Function {
        self.function
    }

    /// The `native_` or `half_` prefix.
    #[doc(alias = "getPrefix")]
    #[inline]
    pub const fn prefix(&self) -> Prefix {
        self.prefix
    }

    /// The parameters' types.
    #[doc(alias = "getNumArgs")]
    #[inline]
    pub const fn params(&self) -> &[Type] {
        self.params.as_slice()
    }

    /// The first and second lead. Most functions have only the first; unmangled ones have neither.
    #[doc(alias = "getLeads")]
    #[inline]
    pub const fn leads(&self) -> [Option<Type>; 2] {
        const fn present(lead: Type) -> Option<Type> {
            if lead.is(Type::NONE) { None } else { Some(lead) }
        }
        let [a, b] = self.lead_types();
        [present(a), present(b)]
    }

    /// The name in OpenCL C, with its prefix: `native_sin`.
    #[doc(alias = "getName")]
    pub const fn name(&self) -> impl fmt::Display + Copy + use<> {
        Name(self.prefix, self.function)
    }

    /// The declaration in OpenCL C: `float4 sincos(float4, private float4*)`.
    pub const fn prototype(&self) -> impl fmt::Display + Copy + use<> {
        Prototype(*self)
    }

    /// The usual overload for leads that are known to be of the right kinds.
    #[inline]
    pub(super) const fn usual(function: Function, a: Type, b: Type) -> Builtin {
        Builtin { params: function.row().shape.usual(a, b), function, prefix: Prefix::None }
    }

    /// The leads, with [`Type::NONE`] for one that is absent.
    #[inline]
    pub(super) const fn lead_types(&self) -> [Type; 2] {
        let [first, second] = self.function.row().positions;
        [self.params.at(first), self.params.at(second)]
    }
}

#[derive(Clone, Copy)]
struct Name(Prefix, Function);

impl fmt::Display for Name {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 != Prefix::None {
            f.write_str(self.0.name())?;
        }
        f.write_str(self.1.name())
    }
}

#[derive(Clone, Copy)]
struct Prototype(Builtin);

impl fmt::Display for Prototype {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}(", self.0.return_type(), self.0.name())?;
        for (index, param) in self.0.params().iter().enumerate() {
            write!(f, "{}{param}", if index == 0 { "" } else { ", " })?;
        }
        f.write_str(")")
    }
}

impl fmt::Debug for Builtin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Builtin({})", self.prototype())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Builtin {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::Display2Format(self).format(f);
    }
}
