//! The kinds of work that instructions do.

/// The kind of work that an instruction does, for telling a kernel's mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Category {
    /// Arithmetic and moves on scalar registers.
    Scalar,
    /// Arithmetic, moves and interpolation on vector registers.
    Vector,
    /// MFMA, SMFMAC, WMMA and SWMMAC.
    Matrix,
    /// Access to memory through the scalar cache.
    ScalarMemory,
    /// Buffer, image, flat, global, scratch and tensor access.
    VectorMemory,
    /// The local and global data shares.
    Lds,
    /// Exports to the graphics pipeline.
    Export,
    /// Branches, calls and returns.
    Branch,
    /// Every `s_wait` instruction.
    Wait,
    /// Barriers, messages, sleeps, hints, `s_nop` and `s_endpgm`.
    Control,
    /// A pseudo that the compiler replaces with other instructions, or drops.
    Compiler,
}

impl Category {
    /// Every category, in the order of declaration.
    pub fn all() -> impl ExactSizeIterator<Item = Category> + Clone {
        Category::ALL.iter().copied()
    }

    const ALL: &[Category] = &[
        Category::Scalar,
        Category::Vector,
        Category::Matrix,
        Category::ScalarMemory,
        Category::VectorMemory,
        Category::Lds,
        Category::Export,
        Category::Branch,
        Category::Wait,
        Category::Control,
        Category::Compiler,
    ];

    /// Its name in lower case, such as `scalar_memory`.
    pub const fn name(self) -> &'static str {
        match self {
            Category::Scalar => "scalar",
            Category::Vector => "vector",
            Category::Matrix => "matrix",
            Category::ScalarMemory => "scalar_memory",
            Category::VectorMemory => "vector_memory",
            Category::Lds => "lds",
            Category::Export => "export",
            Category::Branch => "branch",
            Category::Wait => "wait",
            Category::Control => "control",
            Category::Compiler => "compiler",
        }
    }
}

crate::by_name::display_name!(Category);
