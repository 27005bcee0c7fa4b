//! OpenCL built-in functions: their symbols, their types and their declarations in LLVM IR.
//!
//! Start from [`Builtin`]. It covers every function that LLVM's `AMDGPULibFunc` knows. Where LLVM
//! and clang disagree about a function's symbol or type, the answer is clang's, because the device
//! libraries are compiled with clang and its symbol is the one that links.
//!
//! ```
//! use amdgpu_target::opencl::{Builtin, Function, Prefix};
//!
//! let call = Builtin::parse("_Z3expDv4_f")?;
//! assert_eq!(call.function(), Function::EXP);
//!
//! let fast = call.with_prefix(Prefix::Native).filter(Builtin::is_declared).unwrap();
//! assert_eq!(fast.to_string(), "_Z10native_expDv4_f");
//! # Ok::<(), amdgpu_target::opencl::BuiltinError>(())
//! ```

mod builtin;
mod catalog;
mod declared;
mod domain;
mod element;
mod error;
mod function;
mod ir;
mod list;
mod lookup;
mod mangle;
mod parse;
mod parse_type;
mod returns;
mod row;
#[cfg(feature = "serde")]
mod serialize;
mod shape;
mod types;

pub use builtin::Builtin;
pub use catalog::Function;
pub use element::{Access, Element, ImageKind};
pub use error::{BuiltinError, BuiltinErrorKind, MangleError, SignatureError};
pub use function::Prefix;
pub use ir::{IrScalar, IrType, Signedness};
pub use types::Type;
