//! The rows of the generated table.

/// Whether the lanes of a wave get the same result from an intrinsic.
///
/// ```
/// use amdgpu_target::abi::Uniformity;
///
/// assert_eq!(Uniformity::for_intrinsic("llvm.amdgcn.workitem.id.x"), Uniformity::Divergent);
/// assert_eq!(Uniformity::for_intrinsic("llvm.amdgcn.readfirstlane.i32"), Uniformity::AlwaysUniform);
/// assert_eq!(Uniformity::for_intrinsic("llvm.sqrt.f32"), Uniformity::AsOperands);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Uniformity {
    /// They do if they pass the same operands.
    AsOperands,
    /// They may not, even with the same operands.
    #[doc(alias = "isIntrinsicSourceOfDivergence")]
    Divergent,
    /// They do, whatever the operands.
    #[doc(alias = "isIntrinsicAlwaysUniform")]
    AlwaysUniform,
}

/// Whether the types of a call follow an intrinsic's name.
#[derive(Clone, Copy)]
pub(super) enum Suffix {
    Types,
    Never,
}

/// A name without its `llvm.`.
pub(super) type Row = (&'static str, Suffix, Uniformity);
