//! What is given for one operand or modifier.

use super::port::{self, when};
use crate::isa::register::value::{self, Register};
use crate::isa::rows::form::kind;
use crate::isa::rows::piece::code;
use crate::isa::rows::sort::{self, RARE};
use crate::operand::{ConstantType, InlineConstant};
use crate::{Gpu, RegisterFile, Subtarget, TargetId};

/// An operand or a modifier, for [`Form::encode`](super::Form::encode).
///
/// Making one never fails. A register that does not exist is refused when it is encoded.
///
/// ```
/// use amdgpu_target::isa::{Arg, Encoder};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx942 = Encoder::new(&Subtarget::new(Gpu::GFX942.into()).unwrap()).unwrap();
/// let fma = gfx942.form("v_fma_f64")?;
/// let args = [Arg::vs(0, 2), Arg::vs(2, 2).abs().neg(), Arg::ss(4, 2), 0.5.into()];
/// assert_eq!(fma.encode(&args)?.to_string(), "v_fma_f64 v[0:1], -|v[2:3]|, s[4:5], 0.5");
/// # Ok::<(), amdgpu_target::isa::EncodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arg {
    pub(super) what: What,
    /// A union of the constants in `sort`.
    pub(super) sorts: u32,
    /// Its code as a source. If it is `RARE`, only the bits of its signs count, unless it has a kind.
    pub(super) code: u16,
    /// The bytes of the literal that it must be, or for a hint the scope that it must have; or zero.
    pub(super) forced: u8,
    /// A union of the constants in `kind`.
    pub(super) kinds: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum What {
    /// No register or constant at all.
    Nothing,
    /// If it is `RARE`, perhaps one that no processor has.
    Register(Register),
    Integer(i64),
    Float(f64),
    /// A constant as some instruction holds it.
    Inline(InlineConstant),
    /// A literal's bits and bytes.
    Stored(u64, u8),
    /// The rows of the modifier and of its field, and the field's value.
    Modifier {
        row: u8,
        field: u8,
        bits: i64,
    },
    Off,
    Later,
}

/// Every processor has the SGPRs below this.
const COMMON_SGPRS: u16 = 102;

/// One of the processors that have the most inline constants.
const WITH_EVERY_CONSTANT: Subtarget = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();

impl Arg {
    /// Fills the unused part of a list. It is all zeros.
    pub(super) const BLANK: Arg =
        Arg { what: What::Nothing, sorts: 0, code: 0, forced: 0, kinds: 0 };

    /// `off`: no register, where an address or an export may have none.
    pub const OFF: Arg = Arg { kinds: kind::OFF, ..Arg::rare(What::Off) };
    /// A branch's target or a literal that is not known yet. It is encoded as zero, for
    /// [`with_branch_offset`](super::OwnedInstruction::with_branch_offset) or
    /// [`with_literal`](super::OwnedInstruction::with_literal) to fill in.
    pub const LATER: Arg = Arg::rare(What::Later);
    /// `vcc`.
    pub const VCC: Arg = Arg::register(Register::VCC);
    /// `vcc_lo`.
    pub const VCC_LO: Arg = Arg::register(Register::VCC_LO);
    /// `exec`.
    pub const EXEC: Arg = Arg::register(Register::EXEC);
    /// `exec_lo`.
    pub const EXEC_LO: Arg = Arg::register(Register::EXEC_LO);
    /// `m0`.
    pub const M0: Arg = Arg::register(Register::M0);
    /// `null`.
    pub const NULL: Arg = Arg::register(Register::NULL);

    #[inline(always)]
    pub(super) const fn rare(what: What) -> Arg {
        Arg { what, sorts: RARE, code: 0, forced: 0, kinds: 0 }
    }

    /// Any register.
    #[inline(always)]
    pub const fn register(register: Register) -> Arg {
        let Register { file, width, first } = register;
        let (sorts, code) = match file {
            RegisterFile::Vgpr | RegisterFile::Agpr => {
                let is_agpr = matches!(file, RegisterFile::Agpr);
                let odd = first % 2 == 1;
                let shape = match width {
                    1 => sort::ONE_VECTOR | when(odd, sort::ODD_ONE),
                    value::LOW => sort::LOW | when(odd, sort::ODD_ONE),
                    value::HIGH => sort::HIGH | when(odd, sort::ODD_ONE),
                    _ => {
                        let is_past = first as u32 + width as u32 > 256;
                        sort::width(width)
                            | when(odd, sort::ODD_RUN)
                            | when(is_past, sort::PAST_END)
                    }
                };
                let place = when(first & 128 != 0, sort::UPPER) | when(first > 255, RARE);
                let code = code::VECTOR
                    | when(is_agpr, code::ACCUMULATOR)
                    | when(width == value::HIGH, code::HIGH);
                (
                    if is_agpr { sort::AGPR } else { sort::VGPR } | shape | place,
                    code as u16 | (first % 256),
                )
            }
            RegisterFile::Sgpr | RegisterFile::Ttmp => {
                let shape = if width == 1 { sort::ONE_SCALAR } else { sort::width(width) };
                let is_ttmp = matches!(file, RegisterFile::Ttmp);
                let is_rare = is_ttmp || first as u32 + width as u32 > COMMON_SGPRS as u32;
                let rare = when(is_ttmp, sort::TTMP) | when(is_rare, RARE);
                (sort::SCALAR | shape | rare, first % 128)
            }
            RegisterFile::Named => {
                let sorts =
                    RARE | when(register.is_scalar() && !register.is(Register::NULL), sort::SCALAR);
                let (kinds, code) = port::named(first);
                return Arg { what: What::Register(register), sorts, code, forced: 0, kinds };
            }
        };
        Arg { what: What::Register(register), sorts, code, forced: 0, kinds: 0 }
    }

    #[inline(always)]
    pub(super) const fn maybe(register: Option<Register>) -> Arg {
        match register {
            Some(register) => Arg::register(register),
            None => Arg::rare(What::Nothing),
        }
    }

    /// A run that does not exist stays a register, and is `RARE`. So the compiler knows an
    /// argument's file and width where it does not know its number.
    #[inline(always)]
    pub(super) const fn run(file: RegisterFile, first: u16, count: u8) -> Arg {
        if Register::new(file, 0, count).is_none() {
            return Arg::rare(What::Nothing);
        }
        let arg = Arg::register(Register { file, width: count, first });
        // A single register or a run of VGPRs that does not exist is `RARE` already.
        let may_not_exist = count > 1 && !matches!(file, RegisterFile::Vgpr);
        Arg {
            sorts: arg.sorts
                | when(may_not_exist && Register::new(file, first, count).is_none(), RARE),
            ..arg
        }
    }

    /// One VGPR.
    #[inline(always)]
    pub const fn v(index: u16) -> Arg {
        Arg::run(RegisterFile::Vgpr, index, 1)
    }

    /// One SGPR.
    #[inline(always)]
    pub const fn s(index: u16) -> Arg {
        Arg::run(RegisterFile::Sgpr, index, 1)
    }

    /// One AGPR.
    #[inline(always)]
    pub const fn a(index: u16) -> Arg {
        Arg::run(RegisterFile::Agpr, index, 1)
    }

    /// `count` VGPRs from `first`.
    #[inline(always)]
    pub const fn vs(first: u16, count: u8) -> Arg {
        Arg::run(RegisterFile::Vgpr, first, count)
    }

    /// `count` SGPRs from `first`.
    #[inline(always)]
    pub const fn ss(first: u16, count: u8) -> Arg {
        Arg::run(RegisterFile::Sgpr, first, count)
    }

    /// `count` AGPRs from `first`.
    #[inline(always)]
    pub const fn accs(first: u16, count: u8) -> Arg {
        Arg::run(RegisterFile::Agpr, first, count)
    }

    /// An integer, or a float's bits. It is also how an offset among the operands, a wait's counts
    /// and the other [immediates](crate::operand) are given.
    ///
    /// As in assembly, a double-precision source takes an integer of 32 bits as its high half.
    #[inline(always)]
    pub const fn integer(value: i64) -> Arg {
        const LEAST: i64 = i32::MIN as i64;
        let (sorts, code, kinds) = match value {
            0..=64 => (sort::INLINE, InlineConstant::ZERO as u16 + value as u16, kind::SHORT),
            -16..0 => (sort::INLINE, (InlineConstant::ZERO as i64 + 64 - value) as u16, 0),
            65..=0xffff => (RARE, 0, kind::SHORT | kind::DWORD),
            LEAST..=0xffff_ffff
                if InlineConstant::new(
                    value as u32 as u64,
                    ConstantType::B32,
                    &WITH_EVERY_CONSTANT,
                )
                .is_none() =>
            {
                (RARE, 0, kind::DWORD)
            }
            _ => (RARE, 0, 0),
        };
        Arg { what: What::Integer(value), sorts, code, forced: 0, kinds }
    }

    /// A float. It is rounded to the source's type, and refused if it is outside that type's range.
    #[inline(always)]
    pub const fn float(value: f64) -> Arg {
        Arg::rare(What::Float(value))
    }

    #[inline(always)]
    const fn signed(self, sorts: u32, code: u32) -> Arg {
        Arg { sorts, code: code as u16, kinds: 0, ..self }
    }

    /// `-x`.
    #[inline(always)]
    #[must_use]
    pub const fn neg(self) -> Arg {
        self.signed(self.sorts ^ sort::NEG, self.code as u32 ^ code::NEG)
    }

    /// `|x|`.
    #[inline(always)]
    #[must_use]
    pub const fn abs(self) -> Arg {
        self.signed(self.sorts & !sort::NEG | sort::ABS, self.code as u32 & !code::NEG | code::ABS)
    }

    /// `sext(x)`.
    #[inline(always)]
    #[must_use]
    pub const fn sext(self) -> Arg {
        self.signed(self.sorts | sort::SEXT, self.code as u32 | code::SEXT)
    }

    /// `lit(x)`: a constant that is a 32-bit literal even if it could be inline.
    #[inline(always)]
    #[must_use]
    pub const fn literal(self) -> Arg {
        self.forced_to(4)
    }

    #[inline(always)]
    pub(super) const fn forced_to(self, bytes: u8) -> Arg {
        match self.what {
            What::Integer(_) | What::Float(_) | What::Later => {
                Arg { sorts: self.sorts | RARE, forced: bytes, kinds: 0, ..self }
            }
            _ => Arg::rare(What::Nothing),
        }
    }

    /// Whether it has no sign, and no `lit`.
    #[inline(always)]
    pub(super) const fn is_bare(&self) -> bool {
        self.signs() == 0 && self.forced == 0
    }

    /// The bits of a source's code that hold its signs.
    #[inline(always)]
    pub(super) const fn signs(&self) -> u32 {
        self.code as u32 & (code::NEG | code::ABS | code::SEXT)
    }

    #[inline(always)]
    pub(super) const fn as_register(&self) -> Option<Register> {
        if let What::Register(register) = self.what { Some(register) } else { None }
    }
}

impl From<Register> for Arg {
    #[inline(always)]
    fn from(register: Register) -> Arg {
        Arg::register(register)
    }
}

macro_rules! from_numbers {
    ($make:ident as $wide:ty: $($type:ty)*) => {$(
        impl From<$type> for Arg {
            #[inline(always)]
            fn from(value: $type) -> Arg {
                Arg::$make(value as $wide)
            }
        }
    )*};
}

from_numbers!(integer as i64: i32 u16 u32 i64 u64);
from_numbers!(float as f64: f32 f64);
