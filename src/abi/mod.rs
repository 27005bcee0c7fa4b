//! What a compiler, an assembler and a loader must agree on.
//!
//! | To | Use |
//! |---|---|
//! | Build or read a kernel's 64-byte descriptor | [`KernelDescriptor`], or [`KernelCode`] for code object v2 |
//! | Learn where a wave's inputs arrive | [`KernelDescriptor::initial_registers`] |
//! | Lay out a kernel's hidden arguments | [`ImplicitArgument`], [`CodeObjectVersion`] |
//! | Start an IR module, or size and cast pointers | [`TargetMachine`], [`AddressSpace`] |
//! | Tell which values are the same in every lane | [`CallingConvention`], [`Uniformity`] |
//! | Read attributes, metadata and constraints | [`parse_integer_pair`], [`parse_integers`], [`ShaderAttributes`], [`ranges_contain`], [`RegisterConstraint`] |
//!
//! Where LLVM would take a piece of IR, these take the plain fact that it reads there: an
//! attribute's text, an address space, an intrinsic's name.

mod address_space;
mod argument_kind;
mod attribute;
mod calling_convention;
mod constraint;
mod descriptor;
mod digits;
mod implicit_argument;
mod intrinsics;
mod kernel_code;
mod machine;
mod named;
mod place;
mod shader;
mod version;

pub use address_space::{AddressSpace, ApertureTest, PointerOrigin};
pub use argument_kind::ArgumentKind;
pub use attribute::{
    AttributeError, AttributeErrorKind, parse_integer_or_pair, parse_integer_pair, parse_integers,
    ranges_contain,
};
pub use calling_convention::{ArgumentPassing, CallingConvention};
pub use constraint::{ConstraintError, ConstraintErrorKind, RegisterConstraint};
pub use descriptor::{
    DescriptorError, DescriptorField, DescriptorFlaw, Dimensions, Directive, InitialRegister,
    InitialRegisters, KernelDescriptor, KernelDescriptorBuilder, KernelInput, UserSgprs,
};
pub use implicit_argument::ImplicitArgument;
pub use intrinsics::Uniformity;
pub use kernel_code::{KernelCode, KernelCodeField};
pub use machine::{CodegenOptions, PointerLayout, TargetMachine};
pub use shader::ShaderAttributes;
pub use version::CodeObjectVersion;
