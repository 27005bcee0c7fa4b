//! Every modifier: a word after an instruction's operands, such as `glc` or `offset:16`.
//!
//! The spellings and values are those of LLVM's `AMDGPUModifierSyntax`. The generator includes this
//! file, and holds it to what LLVM prints and reads.

/// How a modifier's value is written.
#[derive(Clone, Copy)]
pub(crate) enum Syntax {
    /// `glc`, or `noglc` for zero.
    Flag,
    /// `offset:16`.
    Number,
    /// `op_sel:[0,1]`: this many bits in an entry, and at most this many entries, the lowest first.
    List(u8, u8),
    /// `dst_sel:WORD_1`, where the name's place is the value.
    Choice(&'static [&'static str]),
    /// `th:TH_LOAD_NT`, one of [`HINTS`].
    Hint,
    /// `format:[BUF_FMT_32_FLOAT]`.
    Format,
}

/// What a value as it is written puts in the field.
#[derive(Clone, Copy)]
pub(crate) enum Bits {
    Same,
    /// The values from the first to the second count up from the third.
    Counted(u8, u8, u16),
    /// Each value, and its bits.
    Listed(&'static [(u8, u16)]),
}

pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) syntax: Syntax,
    /// Modifiers that fill one field are neighbours, and this is the row of the first.
    pub(crate) field: u8,
    pub(crate) bits: Bits,
}

const SELECTORS: &[&str] = &["BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD"];
const UNUSED: &[&str] = &["UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"];
const SCOPES: &[&str] = &["SCOPE_CU", "SCOPE_SE", "SCOPE_DEV", "SCOPE_SYS"];
const FORMATS: &[&str] =
    &["MATRIX_FMT_FP8", "MATRIX_FMT_BF8", "MATRIX_FMT_FP6", "MATRIX_FMT_BF6", "MATRIX_FMT_FP4"];
const SCALE_ROWS: &[&str] = &["MATRIX_SCALE_ROW0", "MATRIX_SCALE_ROW1"];
const SCALE_FORMATS: &[&str] =
    &["MATRIX_SCALE_FMT_E8", "MATRIX_SCALE_FMT_E5M3", "MATRIX_SCALE_FMT_E4M3"];
const DIMENSIONS: &[&str] = &[
    "SQ_RSRC_IMG_1D",
    "SQ_RSRC_IMG_2D",
    "SQ_RSRC_IMG_3D",
    "SQ_RSRC_IMG_CUBE",
    "SQ_RSRC_IMG_1D_ARRAY",
    "SQ_RSRC_IMG_2D_ARRAY",
    "SQ_RSRC_IMG_2D_MSAA",
    "SQ_RSRC_IMG_2D_MSAA_ARRAY",
];

/// The temporal hints of loads, stores and atomics: what their names start with, and how each
/// ends, with its value. Of several with one value, the first is printed.
#[rustfmt::skip]
pub(crate) const HINTS: [(&str, &[(&str, u8)]); 3] = [
    ("TH_LOAD_", &[("RT", 0), ("NT", 1), ("HT", 2), ("LU", 3), ("BYPASS", 3), ("NT_RT", 4),
        ("RT_NT", 5), ("NT_HT", 6)]),
    ("TH_STORE_", &[("RT", 0), ("NT", 1), ("HT", 2), ("WB", 3), ("BYPASS", 3), ("NT_RT", 4),
        ("RT_NT", 5), ("NT_HT", 6), ("NT_WB", 7)]),
    ("TH_ATOMIC_", &[("RT", 0), ("RETURN", 1), ("RT_RETURN", 1), ("NT", 2), ("NT_RETURN", 3),
        ("CASCADE_RT", 4), ("CASCADE_NT", 6)]),
];

/// Gives the list of modifiers to the macro `$then`.
macro_rules! with_modifiers {
    ($then:ident) => {
        $then! {
            OFFSET "offset" Number, "bytes added to an address.";
            OFFSET0 "offset0" Number, "elements added to the first of two LDS addresses.";
            OFFSET1 "offset1" Number, "the same for the second.";
            OFFEN "offen" Flag, "a buffer's address has an offset in a VGPR.";
            IDXEN "idxen" Flag, "it has an index in a VGPR.";
            ADDR64 "addr64" Flag, "it is 64 bits in two VGPRs, on gfx6 and gfx7.";
            FORMAT "format" Format, "a typed buffer's [format](crate::operand::BufferFormat).";
            LDS "lds" Flag, "a load goes to the LDS.";
            GDS "gds" Flag, "the access is to the global data share.";
            GLC "glc" Flag, "globally coherent; an atomic returns the old value.";
            SLC "slc" Flag, "coherent across the system.";
            DLC "dlc" Flag, "coherent across the device, on gfx10 and gfx11.";
            SCC "scc" Flag, "coherent with the system's cache, on gfx90a.";
            SC0 "sc0" Flag, "the low bit of the scope on gfx942 and gfx950; an atomic returns.";
            SC1 "sc1" Flag, "its high bit.";
            NT "nt" Flag, "the data will not be used again soon, on gfx942 and gfx950.";
            TH "th" Hint, "the temporal hint, from gfx12.";
            SCOPE "scope" Choice(SCOPES), "the scope of coherence, from gfx12.";
            NV "nv" Flag, "the data is not volatile, on gfx1250.";
            SCALE_OFFSET "scale_offset" Flag, "the offset counts elements, on gfx1250.";
            TFE "tfe" Flag, "one more VGPR says whether the access failed.";
            DMASK "dmask" Number, "an image's channels.";
            DIM "dim" Choice(DIMENSIONS), "an image's [dimension](crate::isa::ImageDim).";
            UNORM "unorm" Flag, "coordinates count texels.";
            R128 "r128" Flag, "an image's resource has 128 bits.";
            A16 "a16" Flag, "an image's address has 16-bit parts.";
            D16 "d16" Flag, "its data has 16-bit parts.";
            LWE "lwe" Flag, "a warning about the level of detail is returned.";
            DA "da" Flag, "the image is an array, before gfx10.";
            DONE "done" Flag, "the last export of its kind.";
            COMPR "compr" Flag, "an export has two 16-bit values in each VGPR.";
            VM "vm" Flag, "`exec` says which pixels are valid.";
            ROW_EN "row_en" Flag, "an export goes to the row in `m0`.";
            CLAMP "clamp" Flag, "the result saturates.";
            MUL "mul" Number => MUL Listed(&[(1, 0), (2, 1), (4, 2)]), "multiplies the result by 2 or 4.";
            DIV "div" Number => MUL Listed(&[(1, 0), (2, 3)]), "divides it by 2.";
            HIGH "high" Flag, "an interpolation reads the high half.";
            OP_SEL "op_sel" List(1, 4), "the half of each source, and then of the result.";
            OP_SEL_HI "op_sel_hi" List(1, 4), "the half of each source for the high result.";
            NEG_LO "neg_lo" List(1, 4), "the sources that are negated for the low result.";
            NEG_HI "neg_hi" List(1, 4), "the same for the high result.";
            BITOP3 "bitop3" Number, "a truth table.";
            BYTE_SEL "byte_sel" Number, "the byte that a conversion reads or writes.";
            SCALE_SEL "scale_sel" Number, "the scale that a conversion reads.";
            DST_SEL "dst_sel" Choice(SELECTORS), "the byte or half that SDWA writes.";
            DST_UNUSED "dst_unused" Choice(UNUSED), "what it does with the rest.";
            SRC0_SEL "src0_sel" Choice(SELECTORS), "the byte or half of its first source.";
            SRC1_SEL "src1_sel" Choice(SELECTORS), "the same for its second source.";
            QUAD_PERM "quad_perm" List(2, 4) => QUAD_PERM Counted(0, 255, 0), "the lane that each of four reads.";
            ROW_SHL "row_shl" Number => QUAD_PERM Counted(1, 15, 0x101), "shifts each row of 16 lanes left.";
            ROW_SHR "row_shr" Number => QUAD_PERM Counted(1, 15, 0x111), "shifts it right.";
            ROW_ROR "row_ror" Number => QUAD_PERM Counted(1, 15, 0x121), "rotates it right.";
            WAVE_SHL "wave_shl" Number => QUAD_PERM Counted(1, 1, 0x130), "shifts the wave left by 1.";
            WAVE_ROL "wave_rol" Number => QUAD_PERM Counted(1, 1, 0x134), "rotates it left by 1.";
            WAVE_SHR "wave_shr" Number => QUAD_PERM Counted(1, 1, 0x138), "shifts it right by 1.";
            WAVE_ROR "wave_ror" Number => QUAD_PERM Counted(1, 1, 0x13c), "rotates it right by 1.";
            ROW_MIRROR "row_mirror" Flag => QUAD_PERM Counted(1, 1, 0x140), "reverses each row.";
            ROW_HALF_MIRROR "row_half_mirror" Flag => QUAD_PERM Counted(1, 1, 0x141), "reverses each half of a row.";
            ROW_BCAST "row_bcast" Number => QUAD_PERM Listed(&[(15, 0x142), (31, 0x143)]), "later rows read lane 15 or 31.";
            ROW_NEWBCAST "row_newbcast" Number => QUAD_PERM Counted(0, 15, 0x150), "a row reads one lane, from gfx90a.";
            ROW_SHARE "row_share" Number => QUAD_PERM Counted(0, 15, 0x150), "the same from gfx10.";
            ROW_XMASK "row_xmask" Number => QUAD_PERM Counted(0, 15, 0x160), "is xored into each lane's number.";
            DPP8 "dpp8" List(3, 8), "the lane that each of eight reads.";
            ROW_MASK "row_mask" Number, "the rows that DPP writes.";
            BANK_MASK "bank_mask" Number, "the banks of four lanes that it writes.";
            BOUND_CTRL "bound_ctrl" Number, "a lane with no source reads zero.";
            FI "fi" Number, "inactive lanes are read too.";
            CBSZ "cbsz" Number, "an MFMA's broadcast size, or its first input's format.";
            ABID "abid" Number, "the block that it broadcasts.";
            BLGP "blgp" Number, "its lane group pattern, or its second input's format.";
            NEG "neg" List(1, 4), "the inputs that a double-precision MFMA negates, from gfx942.";
            INDEX_KEY "index_key" Number, "the part of a sparse product's index that is read.";
            MATRIX_A_FMT "matrix_a_fmt" Choice(FORMATS), "the format of a WMMA's first input.";
            MATRIX_B_FMT "matrix_b_fmt" Choice(FORMATS), "the same for its second.";
            MATRIX_A_SCALE "matrix_a_scale" Choice(SCALE_ROWS), "the lanes that hold the first input's scale.";
            MATRIX_B_SCALE "matrix_b_scale" Choice(SCALE_ROWS), "the same for the second.";
            MATRIX_A_SCALE_FMT "matrix_a_scale_fmt" Choice(SCALE_FORMATS), "the format of the first input's scale.";
            MATRIX_B_SCALE_FMT "matrix_b_scale_fmt" Choice(SCALE_FORMATS), "the same for the second.";
            MATRIX_A_REUSE "matrix_a_reuse" Flag, "the next WMMA has the same first input.";
            MATRIX_B_REUSE "matrix_b_reuse" Flag, "it has the same second input.";
            WAIT_EXP "wait_exp" Number, "an interpolation waits until `expcnt` is at most this.";
            WAIT_VDST "wait_vdst" Number, "a direct load waits for vector results, on gfx11.";
            WAIT_VA_VDST "wait_va_vdst" Number, "the same on gfx12.";
            WAIT_VM_VSRC "wait_vm_vsrc" Number, "at zero, it waits until memory has read its sources.";
        }
    };
}
#[allow(unused_imports)]
pub(crate) use with_modifiers;

macro_rules! rows {
    (@field $constant:ident) => { (Id::$constant, Same) };
    (@field $constant:ident $field:ident $bits:expr) => { (Id::$field, $bits) };
    ($($constant:ident $name:literal $syntax:expr $(=> $field:ident $bits:expr)?, $about:literal;)*) => {
        /// A modifier's place in [`MODIFIERS`].
        #[derive(Clone, Copy)]
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, dead_code)]
        pub(crate) enum Id { $($constant),* }

        pub(crate) static MODIFIERS: [Row; [$($name),*].len()] = {
            use {Bits::*, Syntax::*};
            [$({
                let (field, bits) = rows!(@field $constant $($field $bits)?);
                Row { name: $name, syntax: $syntax, field: field as u8, bits }
            }),*]
        };
    };
}
with_modifiers!(rows);

impl Bits {
    /// `None` for a value that the modifier never has.
    #[inline]
    pub(crate) const fn of(self, value: i64) -> Option<i64> {
        match self {
            Bits::Same => Some(value),
            Bits::Counted(min, max, first) if min as i64 <= value && value <= max as i64 => {
                Some(value - min as i64 + first as i64)
            }
            Bits::Counted(..) => None,
            Bits::Listed(mut pairs) => {
                while let [(own, bits), rest @ ..] = pairs {
                    if *own as i64 == value {
                        return Some(*bits as i64);
                    }
                    pairs = rest;
                }
                None
            }
        }
    }

    /// The value that gives these bits, if one does.
    pub(crate) fn value_of(self, bits: i64) -> Option<i64> {
        match self {
            Bits::Same => Some(bits),
            Bits::Counted(min, _, first) => {
                let value = bits.wrapping_sub(first as i64).wrapping_add(min as i64);
                self.of(value).map(|_| value)
            }
            Bits::Listed(pairs) => {
                pairs.iter().find(|pair| pair.1 as i64 == bits).map(|pair| pair.0 as i64)
            }
        }
    }
}
