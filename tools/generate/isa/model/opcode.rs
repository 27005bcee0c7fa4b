//! What holds of an opcode on every processor. An opcode is named by LLVM's number for it.

use std::sync::Arc;

/// The name of a variant in the library, which the generator only passes on.
pub type Word = String;

/// An enum whose variants the oracle and the library spell as it does.
macro_rules! words {
    ($name:ident: $($variant:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),* }

        impl $name {
            pub fn parse(word: &str) -> $name {
                match word {
                    $(stringify!($variant) => $name::$variant,)*
                    _ => panic!("`{word}` is no {}", stringify!($name)),
                }
            }
        }
    };
}

words! { Format:
    Sop1 Sop2 Sopc Sopk Sopp Smem Vop1 Vop2 Vopc Vop3 Vop3p Vopd Vopd3 Vintrp Vinterp Ldsdir Ds
    Mubuf Mtbuf Mimg Vimage Vsample Flat Global Scratch Exp
}
words! { Extension: Sdwa Dpp8 Dpp16 }

impl Format {
    pub fn is_scalar_alu(self) -> bool {
        use Format::*;
        matches!(self, Sop1 | Sop2 | Sopc | Sopk | Sopp)
    }

    pub fn is_vector_alu(self) -> bool {
        use Format::*;
        matches!(self, Vop1 | Vop2 | Vopc | Vop3 | Vop3p | Vopd | Vopd3 | Vintrp | Vinterp)
    }

    pub fn is_memory(self) -> bool {
        !self.is_scalar_alu() && !self.is_vector_alu() && self != Format::Exp
    }
}

pub struct Opcode {
    pub name: String,
    /// The start of its name, which its other forms share.
    pub stem: String,
    /// Empty for a pseudo with no real opcode.
    pub mnemonic: String,
    /// In bytes, without a literal that a source asks for. Zero for a pseudo.
    pub size: usize,
    pub format: Option<Format>,
    pub extension: Option<Extension>,
    /// A set of `flag`s.
    pub marks: u64,
    /// LLVM's target flags, for finding the opcodes that it treats alike.
    pub flags: u64,

    /// The outputs come first.
    pub operands: Vec<Operand>,
    /// Whether one of them is a branch's offset.
    pub branches: bool,
    /// The registers that it reads and writes without naming them, in lower case.
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    /// The first of `VCC`, `VCC_LO` and `M0` that it reads so.
    pub implied: Option<String>,
    /// The name of the operand that each pair of high VGPR bits extends, and then a pair's Y ones.
    pub extended: Vec<Option<String>>,
    /// A bit for each register mode in which a main operand is a pair of VGPRs.
    pub wide: u8,

    /// A pseudo's real opcode in each encoding family, and then in each lowering.
    pub reals: Vec<Option<usize>>,
    /// The pseudo that a real opcode is a form of.
    pub pseudo: Option<usize>,
    /// A buffer access's base, and then its forms with 0 to 4 elements.
    pub buffer_forms: Option<Vec<Option<usize>>>,
    /// The forms with 8, 6 and 4 bits for A, each with the same for B.
    pub format_forms: Option<Vec<Option<usize>>>,
    /// A 16-bit access's low and high forms, or a WMMA's two- and three-address forms.
    pub couple: Option<Vec<Option<usize>>>,

    pub hint: Option<Word>,
    pub narrow_result: Option<Word>,
    pub matrix: Option<Word>,
    /// Of a buffer access.
    pub elements: usize,
    pub truth_table: usize,
    pub image: Option<Image>,
    /// Only for a pseudo.
    pub component: Option<Component>,
    pub pair: Option<Pair>,
}

pub struct Operand {
    pub name: Option<String>,
    pub kind: Word,
    pub value: Option<Word>,
    pub is_output: bool,
    /// The output that must be the same register.
    pub tied: Option<usize>,
    /// Its register class in each register mode. Empty if it takes no register.
    pub classes: Vec<Option<String>>,
}

/// One of an operation's opcodes. The sizes are in dwords.
pub struct Image {
    pub operation: Arc<Operation>,
    pub encoding: Word,
    pub data: usize,
    pub address: usize,
    pub address_operands: usize,
}

pub struct Operation {
    pub name: String,
    pub extra: usize,
    /// The names in `src/isa/rows/image.rs`, in lower case.
    pub flags: Vec<String>,
    /// The operations with a LOD of zero, no mip, no bias, no offset, and 16-bit gradients.
    pub forms: Vec<Option<String>>,
}

/// An instruction that can be one side of a pair.
pub struct Component {
    /// In VOPD and in VOPD3.
    pub codes: Vec<Option<usize>>,
    /// A bit for each of `VARIANTS` in which it can be X, and in which it can be Y.
    pub x: u8,
    pub y: u8,
}

pub struct Pair {
    /// Its place in `VARIANTS`.
    pub variant: usize,
    pub sides: Vec<Side>,
    pub y_mnemonic: String,
}

pub struct Side {
    pub pseudo: usize,
    pub sources: usize,
    pub accumulates: bool,
    /// Of the destination and three sources: which is the literal, and the operand that each is.
    pub literal: Option<usize>,
    pub positions: Vec<Option<usize>>,
}

impl Opcode {
    /// Whether it has any of these `flag`s.
    pub fn is(&self, flags: u64) -> bool {
        self.marks & flags != 0
    }

    /// Whether it has an operand of this name.
    pub fn has(&self, name: &str) -> bool {
        self.operands.iter().any(|operand| operand.name.as_deref() == Some(name))
    }

    pub fn is_image(&self) -> bool {
        self.image.is_some()
    }

    pub fn is_pair(&self) -> bool {
        self.pair.is_some()
    }

    pub fn is_packed_single(&self) -> bool {
        self.mnemonic.starts_with("v_pk_") && self.mnemonic.ends_with("_f32")
    }

    /// The name of its image operation, if that has an opcode for each count of registers. A ray's
    /// does not.
    pub fn sized_operation(&self) -> Option<&str> {
        let operation = &*self.image.as_ref()?.operation.name;
        self.name[operation.len()..].starts_with("_V").then_some(operation)
    }
}
