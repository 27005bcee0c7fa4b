//! The instructions whose immediate is a wait or a symbolic operand.
//!
//! Each row holds where LLVM 22's assembler takes the mnemonic.

use crate::constant::item;
use crate::operand::dialect::*;
use crate::operand::names::Names;
use crate::syntax::{AsmError, AsmErrorKind, Case, Word};
use crate::{Counter, Subtarget};

/// What the 16-bit immediate means.
#[derive(Clone, Copy)]
pub(super) enum Immediate {
    Waitcnt,
    /// One counter's count, as a plain number.
    Count(Counter),
    /// Any other plain number.
    Plain,
    Depctr,
    DelayAlu,
    Sendmsg,
    Hwreg,
}

/// The instruction's other operand. "Before" and "after" are in the text, from the immediate.
#[derive(Clone, Copy)]
pub(super) enum Other {
    None,
    /// A register before it, which gfx10 adds to the count. On gfx11 it must be `null`.
    Addend,
    /// A register before it.
    Result,
    /// A register before it, in an instruction (SOP1) that has only eight bits for the immediate.
    Reply,
    /// The same with a pair of registers.
    WideReply,
    /// A register after it.
    Source,
    /// A 32-bit literal after it.
    Literal,
}

macro_rules! control_ops {
    ($($op:ident $name:literal $dialects:expr, $immediate:expr, $other:ident;)*) => {
        /// An instruction whose immediate is a wait or a symbolic operand.
        ///
        /// ```
        /// use amdgpu_target::operand::ControlOp;
        /// use amdgpu_target::{Gpu, Subtarget, TargetId};
        ///
        /// let gfx1250 = Subtarget::new(TargetId::new(Gpu::GFX1250)).unwrap();
        /// let op = ControlOp::from_name("s_waitcnt_depctr").unwrap();
        /// assert_eq!(op.name(&gfx1250), "s_wait_alu");
        /// assert!(!ControlOp::Waitcnt.is_supported(&gfx1250));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum ControlOp {
            $(#[doc = concat!("`", $name, "`.")] $op,)*
        }

        impl ControlOp {
            const ALL: &[ControlOp] = &[$(ControlOp::$op),*];
        }

        const SHAPES: [(&str, Dialects, Immediate, Other); ControlOp::ALL.len()] = {
            use {Counter::*, Immediate::*};
            [$(($name, $dialects, $immediate, Other::$other)),*]
        };

        static MNEMONICS: Names<{ ControlOp::ALL.len() }> = Names::new(WANTED, &[
            // gfx12 renames this one, and still reads the old name.
            ("s_wait_alu", ControlOp::WaitcntDepctr as u8, GFX12),
            $(($name, ControlOp::$op as u8, $dialects),)*
        ]);
    };
}

control_ops! {
    Waitcnt           "s_waitcnt"             ALL & !GFX125,  Waitcnt,          None;
    WaitcntVmcnt      "s_waitcnt_vmcnt"       GFX10 | GFX11,  Count(Vmcnt),     Addend;
    WaitcntExpcnt     "s_waitcnt_expcnt"      GFX10 | GFX11,  Count(Expcnt),    Addend;
    WaitcntLgkmcnt    "s_waitcnt_lgkmcnt"     GFX10 | GFX11,  Count(Lgkmcnt),   Addend;
    WaitcntVscnt      "s_waitcnt_vscnt"       GFX10 | GFX11,  Count(Vscnt),     Addend;
    WaitLoadcnt       "s_wait_loadcnt"        GFX12,          Count(Loadcnt),   None;
    WaitStorecnt      "s_wait_storecnt"       GFX12,          Count(Storecnt),  None;
    WaitSamplecnt     "s_wait_samplecnt"      GFX120,         Count(Samplecnt), None;
    WaitBvhcnt        "s_wait_bvhcnt"         GFX120,         Count(Bvhcnt),    None;
    WaitExpcnt        "s_wait_expcnt"         GFX120,         Count(Expcnt),    None;
    WaitDscnt         "s_wait_dscnt"          GFX12,          Count(Dscnt),     None;
    WaitKmcnt         "s_wait_kmcnt"          GFX12,          Count(Kmcnt),     None;
    WaitXcnt          "s_wait_xcnt"           GFX125,         Count(Xcnt),      None;
    WaitAsynccnt      "s_wait_asynccnt"       GFX125,         Count(Asynccnt),  None;
    WaitTensorcnt     "s_wait_tensorcnt"      GFX125,         Count(Tensorcnt), None;
    WaitLoadcntDscnt  "s_wait_loadcnt_dscnt"  GFX12,          Plain,            None;
    WaitStorecntDscnt "s_wait_storecnt_dscnt" GFX12,          Plain,            None;
    WaitEvent         "s_wait_event"          GFX11 | GFX120, Plain,            None;
    WaitcntDepctr     "s_waitcnt_depctr"      FROM_GFX10,     Depctr,           None;
    DelayAlu          "s_delay_alu"           FROM_GFX11,     DelayAlu,         None;
    Sendmsg           "s_sendmsg"             ALL,            Sendmsg,          None;
    Sendmsghalt       "s_sendmsghalt"         ALL,            Sendmsg,          None;
    SendmsgRtnB32     "s_sendmsg_rtn_b32"     FROM_GFX11,     Sendmsg,          Reply;
    SendmsgRtnB64     "s_sendmsg_rtn_b64"     FROM_GFX11,     Sendmsg,          WideReply;
    GetregB32         "s_getreg_b32"          ALL,            Hwreg,            Result;
    SetregB32         "s_setreg_b32"          ALL,            Hwreg,            Source;
    SetregImm32B32    "s_setreg_imm32_b32"    ALL,            Hwreg,            Literal;
}

pub(super) const WANTED: &str = "a wait, s_delay_alu, s_sendmsg, s_getreg_b32 or s_setreg_b32";

impl ControlOp {
    /// Every such instruction of every generation.
    pub fn all() -> impl ExactSizeIterator<Item = ControlOp> + Clone {
        ControlOp::ALL.iter().copied()
    }

    /// The instruction that some processor calls `mnemonic`. As in `llvm-mc`, letter case and a
    /// final `_e32` make no difference.
    #[inline]
    pub const fn from_name(mnemonic: &str) -> Option<ControlOp> {
        match MNEMONICS.find(stem(Word::exact(mnemonic)), ALL) {
            Some((_, index, _)) => item(ControlOp::ALL, index as usize),
            None => None,
        }
    }

    /// The instruction that waits for `counter` alone, if the processor has one.
    pub const fn for_counter(counter: Counter, subtarget: &Subtarget) -> Option<ControlOp> {
        let mut ops = ControlOp::ALL;
        while let [op, rest @ ..] = ops {
            if matches!(op.counter(), Some(own) if own as u8 == counter as u8)
                && op.is_supported(subtarget)
            {
                return Some(*op);
            }
            ops = rest;
        }
        None
    }

    /// The counter whose count is the whole immediate, as in `s_wait_loadcnt`.
    #[inline]
    pub const fn counter(self) -> Option<Counter> {
        match self.immediate() {
            Immediate::Count(counter) => Some(counter),
            _ => None,
        }
    }

    /// The mnemonic, as this processor spells it if it has the instruction.
    #[inline]
    pub const fn name(self, subtarget: &Subtarget) -> &'static str {
        match MNEMONICS.name(self as u8, Dialect::of(subtarget)) {
            Some(name) => name,
            None => SHAPES[self as usize].0,
        }
    }

    /// Whether the processor has this instruction.
    #[inline]
    pub const fn is_supported(self, subtarget: &Subtarget) -> bool {
        Dialect::of(subtarget).is_in(SHAPES[self as usize].1)
    }

    #[inline]
    pub(super) const fn resolve(mnemonic: Word, dialect: Dialect) -> Result<ControlOp, AsmError> {
        let mnemonic = stem(mnemonic);
        if let Some(index) = MNEMONICS.value(mnemonic, dialect)
            && let Some(op) = item(ControlOp::ALL, index as usize)
        {
            return Ok(op);
        }
        Err(match MNEMONICS.find(mnemonic, ALL) {
            Some((name, ..)) => dialect.lacks(name, mnemonic.offset),
            None => mnemonic.error(AsmErrorKind::UnknownInstruction, WANTED),
        })
    }

    #[inline]
    pub(super) const fn immediate(self) -> Immediate {
        SHAPES[self as usize].2
    }

    #[inline]
    pub(super) const fn other(self) -> Other {
        SHAPES[self as usize].3
    }
}

#[inline]
const fn stem(mnemonic: Word) -> Word {
    let mnemonic = Word { case: Case::Any, ..mnemonic };
    match mnemonic.bytes {
        [bytes @ .., b'_', b'e' | b'E', b'3', b'2'] => Word { bytes, ..mnemonic },
        _ => mnemonic,
    }
}
