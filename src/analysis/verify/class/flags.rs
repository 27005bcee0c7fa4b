//! The names of the classes. `tools/generate/isa/classes.rs` says which opcodes are of each.

macro_rules! classes {
    ($($(#[doc = $doc:literal])* $name:ident,)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name),* }

        bitflags::bitflags! {
            /// The kinds that one instruction is of.
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub(in crate::analysis::verify) struct Class: u128 {
                $($(#[doc = $doc])* const $name = 1 << Bit::$name as u32;)*
            }
        }
    };
}

classes! {
    /// Set for every instruction.
    ANY,
    /// In a scalar format with registers, and no wait.
    SALU,
    /// For the vector ALU, and no matrix instruction.
    VALU,
    MATRIX,
    SMEM,
    VMEM,
    /// `DS` or `LDS_DIRECT`.
    LDS,
    EXPORT,
    BRANCH,
    WAIT,

    /// `flat_*`, which may reach the LDS or memory.
    FLAT,
    STORE,
    SAMPLE,
    RAY,
    MESSAGE,
    /// It has a wait for `expcnt` folded in.
    WAITS_FOR_EXPORTS,
    /// `s_barrier`, or the signal of a split one.
    BARRIER,
    BARRIER_WAIT,
    /// It writes a cache back to memory.
    WRITES_BACK,
    READS_LDS,
    WRITES_LDS,
    LOADS_INTO_LDS,
    /// The hardware lets `xcnt` reach zero before it.
    DRAINS_XCNT,
    /// A wait before it may be there to order memory or to time something.
    ORDERS,
    /// It makes a register's number depend on a value.
    INDEXES,
    /// `s_set_gpr_idx_*`.
    INDEX_MODE,
    ALLOCATES,

    NOP,
    /// `s_waitcnt_depctr` or `s_wait_alu`.
    DEPCTR,
    SETREG,
    GETREG,
    SETVSKIP,
    SETPRIO,
    DENORM_MODE,
    RFE,
    CLAUSE,
    /// `s_cbranch_vccz` and `s_cbranch_vccnz`.
    BRANCHES_ON_VCC,
    /// It takes `m0` out of the compute unit: a message, trace data or a GDS access.
    SENDS_M0,
    /// It takes an index or an LDS address from `m0`.
    INDEXES_BY_M0,

    V_NOP,
    /// A plain move of 32 bits.
    V_MOV,
    DPP,
    DOT,
    TRANSCENDENTAL,
    /// It runs on the double-precision unit.
    DPMACC,
    DIV_FMAS,
    FMA_F64,
    SHIFT_64,
    INTERPOLATES,
    PERMLANE,
    /// `v_readlane_b32` and `v_readfirstlane_b32`.
    READS_LANE,
    /// `v_readlane_b32` and `v_writelane_b32`.
    SELECTS_LANE,
    AGPR_READ,
    AGPR_WRITE,
    /// Its last source is a carry or a mask.
    TAKES_CARRY,
    /// It has a scalar destination, though that may be `null`.
    HAS_SDST,
    /// It can be told to write part of a register.
    SELECTS_PART,
    /// `v_fma_mixhi_f16` and its kin.
    WRITES_HIGH_HALF,

    DGEMM,
    /// It runs on the unit for narrow inputs: for gfx942, gfx950 and gfx12.5.
    XDL,
    /// Its third source is an index, and it adds to its destination.
    SPARSE,
    /// Fields give the formats of its inputs.
    HAS_FORMATS,
    /// It has scales, and is issued as two instructions.
    SCALED,
    /// Its result is narrower than what it adds to.
    NARROWS_SUM,

    DS,
    DS_NOP,
    /// `lds_param_load` and `lds_direct_load`, and gfx12's names for them.
    LDS_DIRECT,
    BUFFER,
    SCALAR_BUFFER,
    IMAGE,
    SCRATCH,
    TENSOR,
    /// It only warms a cache, so a wrong address does no harm.
    PREFETCH,
    /// It moves data between memory and the LDS, and LLVM counts it as a vector instruction too.
    COPIES,
    FLOAT_ATOMIC,
    ASYNC_BARRIER,
    /// A `d16` access, whose result LLVM takes for a source too.
    OF_HALVES,

    // The rest depend on the operands, and only the rule `spacing` works them out.
    /// It reads an SGPR or `vcc`.
    VALU_READS_SGPR,
    VALU_WRITES_SCALAR,
    VALU_WRITES_EXEC,
    VALU_WRITES_VCC,
    SALU_WRITES_SCALAR,
    SALU_WRITES_M0,
    /// It writes both halves.
    SALU_WRITES_EXEC,
    SALU_WRITES_VCC,
    SALU_READS_SGPR,
    SALU_READS_VCC,
    WRITES_ALL_OF_VCC,
    WRITES_HALF_OF_VCC,
    READS_ZERO_FLAG,
    READS_SCRATCH_BASE,
    /// `s_getreg_b32` of a register that other instructions change as they finish.
    READS_STATUS,
    /// A vector memory instruction that has a result.
    LOADS_VGPRS,
    /// One that has none.
    ONLY_SENDS,
    /// It stores more than 64 bits.
    WIDE_STORE,
    FREES_VGPRS,
    SCRATCH_STORE,
    /// The last of enough `ds_nop` to make gfx12 forget which SGPRs it has read.
    FORGETS_SGPRS,

    // A wait for zero.
    VA_VDST_0,
    VA_SDST_0,
    VA_VCC_0,
    SA_SDST_0,
    VM_VSRC_0,
    /// For every field of `s_wait_alu`.
    ALU_IDLE,
    LOADS_DONE,
    STORES_DONE,
    /// For `lgkmcnt` or `dscnt`.
    LDS_DONE,
    /// `s_waitcnt 0`.
    ALL_DONE,
    /// A wait that leaves room for another tensor operation.
    FEW_TENSORS,
}

/// Several classes as one, in `const`: `any![VALU, MATRIX]`.
macro_rules! any {
    ($($name:ident),*) => {
        $crate::analysis::verify::class::Class::from_bits_retain(
            0 $(| $crate::analysis::verify::class::Class::$name.bits())*
        )
    };
}
pub(in crate::analysis::verify) use any;

/// What the generated table has for an opcode.
pub(super) struct Row {
    pub(super) class: Class,
    pub(super) lengths: [u8; 2],
}

pub(super) const fn row(class: Class, lengths: [u8; 2]) -> Row {
    Row { class, lengths }
}
