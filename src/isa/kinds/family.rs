//! Families of matrix, memory and conversion instructions.

/// A family of matrix instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MatrixKind {
    /// Dense, on gfx908 to gfx950.
    Mfma,
    /// Sparse, on gfx942 and gfx950.
    Smfmac,
    /// Dense, from gfx11.
    Wmma,
    /// Sparse, from gfx12.
    Swmmac,
}

/// Which set of names the temporal hint (`th:`) of gfx12 and later takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum TemporalHintType {
    /// `TH_LOAD_*`, also for an instruction that neither loads nor stores.
    Load,
    /// `TH_STORE_*`.
    Store,
    /// `TH_ATOMIC_*`.
    Atomic,
}

/// A float narrower than 16 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NarrowFloat {
    /// Four bits.
    Fp4,
    /// Eight bits.
    Fp8,
}
