//! The rows of `tables/effects.rs`.

/// What an opcode does besides naming its operands. Opcodes that do the same share a row.
pub(crate) struct Effect {
    /// A union of the constants in [`flag`].
    pub(crate) flags: u32,
    /// A union of the constants in [`work`].
    pub(crate) counters: u16,
    /// What becomes of the first output, and of each later one.
    pub(crate) outputs: [Output; 2],
    pub(crate) exit: Exit,
}

/// What becomes of the register in an output.
#[derive(Clone, Copy)]
pub(crate) enum Output {
    Written,
    /// It is read too, as an accumulator is.
    Updated,
    /// It is read, and the first half of its dwords are written: a compare-and-swap.
    Exchanged,
    /// Some of its bits or lanes may keep their value.
    Merged,
    /// One half is written, and the other keeps its value.
    Low,
    High,
    /// The same by a load, which with `sramecc` on clears the other half.
    LoadedLow,
    LoadedHigh,
}

/// How control leaves an opcode, as far as that is known without its operands.
#[derive(Clone, Copy)]
pub(crate) enum Exit {
    Next,
    Jump,
    /// To the address in its source.
    JumpToRegister,
    /// By as many bytes as its source says.
    JumpBySource,
    Conditional,
    Call,
    Return,
    End,
}

/// The bits of [`Effect::flags`].
pub(crate) mod flag {
    bit_constants!(u32:
        // The registers that it uses without an operand for them.
        READS_EXEC READS_VCC READS_SCC READS_M0 READS_FLAT_SCRATCH
        WRITES_EXEC WRITES_VCC WRITES_SCC WRITES_M0
        // Its `exec` has this many bits whatever the wave's size.
        MASK_OF_32 MASK_OF_64
        // It reaches the LDS, or the GDS if it has a `gds` bit and that is set.
        DATA_SHARE GDS_BIT
        // It writes its first register, although LLVM calls that an input.
        FIRST_IS_OUTPUT
        // `m0` is added to the number of its output.
        INDEXED_OUTPUT
        // It stores from one half of its data.
        STORES_LOW STORES_HIGH
        // Fields choose the parts of registers that it touches: see `disassemble/parts.rs`.
        DPP16 SDWA PACKED PACKED_MOVE SELECTS_HALF MAY_FAIL
        // A buffer or image instruction that takes data from VGPRs.
        SENDS_DATA
        // An image atomic, which has one opcode whether it returns the old value or not.
        RETURNS_IF_ASKED
        // `s_set_vgpr_msb` and `s_setreg_imm32_b32`.
        SETS_MSBS SETS_REGISTER
    );
}

/// The bits of [`Effect::counters`]: kinds of work, each with the bit of gfx12's counter for it.
pub(crate) mod work {
    use crate::Counter;

    pub(crate) const LOADS: u16 = 1 << Counter::Loadcnt as u16;
    pub(crate) const STORES: u16 = 1 << Counter::Storecnt as u16;
    pub(crate) const SAMPLES: u16 = 1 << Counter::Samplecnt as u16;
    pub(crate) const RAYS: u16 = 1 << Counter::Bvhcnt as u16;
    pub(crate) const SHARES: u16 = 1 << Counter::Dscnt as u16;
    pub(crate) const SCALARS: u16 = 1 << Counter::Kmcnt as u16;
    pub(crate) const EXPORTS: u16 = 1 << Counter::Expcnt as u16;
    pub(crate) const COPIES: u16 = 1 << Counter::Asynccnt as u16;
    pub(crate) const TENSORS: u16 = 1 << Counter::Tensorcnt as u16;
    pub(crate) const ADDRESSES: u16 = 1 << Counter::Xcnt as u16;
}
