//! What an opcode is or is not, a bit each. The oracle spells the names in lower case.

macro_rules! flags {
    ($($name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Place { $($name),* }

        $(pub const $name: u64 = 1 << Place::$name as u8;)*

        const ALL: &[(&str, u64)] = &[$((stringify!($name), $name)),*];
    };
}

flags! {
    // Those that `src/isa/rows/traits.rs` has too.
    BUFFER LOAD STORE ATOMIC TYPED VADDR SRSRC SOFFSET INVALIDATE TFE
    TRANSCENDENTAL GENERIC_ATOMIC DPALU32 MAC PERMLANE16 FROM_F8 COMPARE_DPP64 ASSEMBLER_ONLY
    ASYNC_STORE TENSOR_STORE SINGLE DGEMM XDL TRUE16 DPMACC SCALAR_BUFFER SCALE_OFFSET PACKED_F32
    // Control.
    PSEUDO CONDITIONAL BRANCH CALL RETURN
    // Counters, and whether an atomic gives a result.
    VM EXP LGKM TENSOR RETURNS
    // Units. A load into the LDS is `VALU`, but only arithmetic is `VECTOR_ALU`.
    VALU VECTOR_ALU MFMA SMEM DS FLAT GLOBAL SCRATCH IMAGE SAMPLE GATHER BVH
}

pub const TRAITS: u64 = PSEUDO - 1;

/// The flags that words between commas name.
pub fn parse(words: &str) -> u64 {
    let named = |word: &str| ALL.iter().find(|it| it.0.eq_ignore_ascii_case(word)).expect(word).1;
    words.split(',').filter(|word| !word.is_empty()).fold(0, |flags, word| flags | named(word))
}

pub fn names(flags: u64) -> impl Iterator<Item = &'static str> {
    ALL.iter().filter(move |it| flags & it.1 != 0).map(|it| it.0)
}
