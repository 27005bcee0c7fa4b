//! The kinds of instruction that the rules speak of.

use core::sync::atomic::{AtomicU32, Ordering};

use crate::isa::{Category, Encoding, Extension, Opcode, OperandName};

bitflags::bitflags! {
    /// The kinds that one instruction is of.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Class: u64 {
        /// Set for every instruction.
        const ANY = 1;
        const SALU = 1 << 1;
        /// For the vector ALU, and no MFMA.
        const VALU = 1 << 2;
        /// An MFMA or SMFMAC.
        const MFMA = 1 << 3;
        const SMEM = 1 << 4;
        const VMEM = 1 << 5;
        const LDS = 1 << 6;
        const EXPORT = 1 << 7;

        /// `flat_*`, which may reach the LDS or memory.
        const FLAT = 1 << 8;
        const STORE = 1 << 9;
        const SAMPLE = 1 << 10;
        const RAY = 1 << 11;
        const MESSAGE = 1 << 12;
        const WAIT = 1 << 13;
        /// It has a wait for `expcnt` folded in.
        const WAITS_FOR_EXPORTS = 1 << 14;
        const BARRIER_WAIT = 1 << 15;
        /// The hardware lets `xcnt` reach zero before it.
        const DRAINS_XCNT = 1 << 16;
        /// A wait before it may be there to order memory or to time something.
        const ORDERS = 1 << 17;
        /// It makes a register's number depend on a value.
        const INDEXES = 1 << 18;
        const ALLOCATES = 1 << 19;

        const NOP = 1 << 20;
        const SETREG = 1 << 21;
        const GETREG = 1 << 22;
        const SETVSKIP = 1 << 23;
        const RFE = 1 << 24;
        const DPP = 1 << 25;
        const DOT = 1 << 26;
        const TRANSCENDENTAL = 1 << 27;
        const DIV_FMAS = 1 << 28;
        const FMA_F64 = 1 << 29;
        const DGEMM = 1 << 30;
        const PERMLANE = 1 << 31;
        /// `v_readlane_b32` and `v_writelane_b32`.
        const SELECTS_LANE = 1 << 32;
        /// `v_readlane_b32` and `v_readfirstlane_b32`.
        const READS_LANE = 1 << 33;
        const AGPR_READ = 1 << 34;
        const AGPR_WRITE = 1 << 35;
        /// Its last source is a carry or a mask.
        const TAKES_CARRY = 1 << 36;
        /// It can be told to write part of a register.
        const SELECTS_PART = 1 << 37;
        /// It needs a wait state after a scalar write of `m0`.
        const NEEDS_M0 = 1 << 38;

        /// A `d16` access, whose result LLVM takes for a source too.
        const OF_HALVES = 1 << 39;

        // The rest depend on the operands.
        const VALU_WRITES_SCALAR = 1 << 40;
        const VALU_WRITES_EXEC = 1 << 41;
        const SALU_WRITES_M0 = 1 << 42;
        const READS_ZERO_FLAG = 1 << 43;
        /// It stores more than 64 bits.
        const WIDE_STORE = 1 << 44;
    }
}

use Class as C;

/// What the start of a mnemonic adds. Every row that fits counts.
#[rustfmt::skip]
const BY_MNEMONIC: &[(&[&str], Class)] = &[
    (&["s_nop"], C::NOP),
    (&["s_setreg"], C::SETREG.union(C::DRAINS_XCNT).union(C::ORDERS)),
    (&["s_getreg"], C::GETREG.union(C::DRAINS_XCNT).union(C::ORDERS)),
    (&["s_setvskip"], C::SETVSKIP),
    (&["s_rfe"], C::RFE),
    (&["s_sendmsg"], C::MESSAGE.union(C::NEEDS_M0).union(C::DRAINS_XCNT).union(C::ORDERS)),
    (&["s_barrier", "s_trap"], C::DRAINS_XCNT.union(C::ORDERS)),
    (&["s_barrier_wait"], C::BARRIER_WAIT),
    (&["s_set_vgpr_msb"], C::DRAINS_XCNT),
    (&["s_sleep", "s_sethalt", "s_wakeup", "s_icache_inv", "s_get_shader_cycles", "ds_gws"], C::ORDERS),
    (&["s_movrel", "v_movrel", "v_swaprel", "s_set_gpr_idx_on"], C::INDEXES),
    (&["s_alloc_vgpr"], C::ALLOCATES.union(C::ORDERS)),
    (&["s_movrel", "s_ttracedata", "ds_read_addtid", "ds_write_addtid", "v_interp"], C::NEEDS_M0),
    (&["v_dot"], C::DOT),
    (&["v_div_fmas"], C::DIV_FMAS),
    (&["v_fma_f64", "v_fmac_f64"], C::FMA_F64),
    (&["v_permlane"], C::PERMLANE),
    (&["v_readlane", "v_writelane"], C::SELECTS_LANE),
    (&["v_readlane", "v_readfirstlane"], C::READS_LANE),
    (&["v_accvgpr_read"], C::AGPR_READ),
    (&["v_accvgpr_write"], C::AGPR_WRITE),
    (&["v_addc_", "v_subb", "v_cndmask", "v_div_fmas"], C::TAKES_CARRY),
];

impl Class {
    /// The kinds that follow from the opcode alone.
    #[inline]
    pub(super) fn of(opcode: Opcode) -> Class {
        // Reading a mnemonic costs more than all else that is done for an instruction, so it is
        // done once. Threads that race store the same value.
        static KNOWN: [[AtomicU32; 2]; Opcode::COUNT] =
            [const { [const { AtomicU32::new(0) }; 2] }; Opcode::COUNT];
        let [low, high] = &KNOWN[usize::from(opcode.index())];
        match low.load(Ordering::Acquire) {
            0 => {
                let class = Class::work_out(opcode);
                high.store((class.bits() >> 32) as u32, Ordering::Relaxed);
                low.store(class.bits() as u32, Ordering::Release);
                class
            }
            low => Class::from_bits_retain(
                u64::from(high.load(Ordering::Relaxed)) << 32 | u64::from(low),
            ),
        }
    }

    #[cold]
    fn work_out(opcode: Opcode) -> Class {
        let (category, encoding) = (opcode.category(), opcode.encoding());
        let mut class = C::ANY
            | match category {
                Category::Scalar => C::SALU,
                Category::Vector => C::VALU,
                Category::Matrix => C::MFMA,
                Category::ScalarMemory => C::SMEM,
                Category::VectorMemory => C::VMEM,
                Category::Lds => C::LDS,
                Category::Export => C::EXPORT.union(C::ORDERS),
                Category::Wait => C::WAIT,
                Category::Branch => C::DRAINS_XCNT,
                _ => C::empty(),
            };
        let mnemonic = opcode.mnemonic().unwrap_or_default();
        for (starts, more) in BY_MNEMONIC {
            if starts.iter().any(|start| mnemonic.starts_with(start)) {
                class |= *more;
            }
        }
        let image = opcode.image().map(|image| image.operation());
        let samples = image.is_some_and(|it| it.has_sampler() || it.is_msaa());
        let (loads, stores) = (opcode.may_load(), opcode.may_store());
        // Atomics and copies do both. Cache control and clocks do neither.
        let orders = loads == stores && (loads || class.intersects(C::SMEM | C::VMEM));
        let alu = opcode.vector_alu();
        let selects_part = opcode.extension() == Some(Extension::Sdwa)
            || opcode.operand_named(OperandName::OP_SEL).is_some()
            || alu.is_some_and(|it| it.narrow_result().is_some());
        for (more, holds) in [
            (C::FLAT, encoding == Some(Encoding::Flat)),
            (C::STORE, stores && opcode.memory().is_some()),
            (C::SAMPLE, samples),
            (C::RAY, image.is_some_and(|it| it.is_bvh())),
            (C::WAITS_FOR_EXPORTS, encoding == Some(Encoding::Vinterp)),
            (C::ORDERS, orders && opcode.memory().is_some()),
            (C::DPP, matches!(opcode.extension(), Some(Extension::Dpp16 | Extension::Dpp8))),
            (C::TRANSCENDENTAL, alu.is_some_and(|it| it.is_transcendental())),
            (C::DGEMM, opcode.matrix().is_some_and(|it| it.is_dgemm())),
            (C::SELECTS_PART, selects_part),
            (
                C::OF_HALVES,
                loads && !stores && mnemonic.contains("_d16") && !mnemonic.contains("format"),
            ),
        ] {
            if holds {
                class |= more;
            }
        }
        class
    }
}
