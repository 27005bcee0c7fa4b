//! Register classes: the sets of registers that operands take.

use super::{HIGH, LOW, Register, RegisterFile};
use crate::by_name::shown_by_name;
use crate::isa::operands::signature::NO_CLASS;
use crate::isa::tables::classes::{CLASSES, OF_VGPRS};
use crate::table::{at, same};

/// One of LLVM's register classes, such as `VGPR_32` or `SReg_64_XEXEC`. Its name is data, which
/// can change between releases of LLVM.
///
/// ```
/// use amdgpu_target::isa::{Register, RegisterClass};
///
/// let aligned = RegisterClass::from_name("VReg_64_Align2").unwrap();
/// assert!(aligned.contains(Register::parse("v[2:3]").unwrap()));
/// assert!(!aligned.contains(Register::parse("v[3:4]").unwrap()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RegisterClass(pub(in crate::isa) u8);

pub(crate) struct Class {
    pub(crate) name: &'static str,
    pub(crate) bits: u16,
    /// The members' width, and a bit for each one's first register.
    pub(crate) sgprs: (u8, u128),
    pub(crate) ttmps: (u8, u16),
    pub(crate) vgprs: Evenly,
    pub(crate) agprs: Evenly,
    /// A bit for each row of the named registers.
    pub(crate) named: u32,
}

/// Members of one width that start on every `step`th register up to `last`.
pub(crate) struct Evenly {
    pub(crate) width: u8,
    pub(crate) step: u8,
    pub(crate) last: u16,
}

/// In place of a width: both halves of each register.
pub(crate) const HALVES: u8 = LOW | HIGH;

const NO_VECTORS: Evenly = Evenly { width: 0, step: 1, last: 0 };
pub(crate) const EMPTY: Class = Class {
    name: "",
    bits: 0,
    sgprs: (0, 0),
    ttmps: (0, 0),
    vgprs: NO_VECTORS,
    agprs: NO_VECTORS,
    named: 0,
};

pub(crate) const fn named(mut registers: &[Register]) -> u32 {
    let mut rows = 0;
    while let [register, rest @ ..] = registers {
        rows |= 1 << register.first;
        registers = rest;
    }
    rows
}

const _: () = assert!(CLASSES.len() <= NO_CLASS as usize);

impl Evenly {
    #[inline(always)]
    const fn member(&self, first: u16) -> (u8, bool) {
        (self.width, first <= self.last && first & (self.step as u16).wrapping_sub(1) == 0)
    }
}

impl RegisterClass {
    #[inline(always)]
    const fn row(self) -> &'static Class {
        at(&CLASSES, self.0 as usize)
    }

    /// Every class, in order of name.
    pub fn all() -> impl ExactSizeIterator<Item = RegisterClass> + Clone {
        (0..CLASSES.len() as u8).map(RegisterClass)
    }

    /// The class with exactly this [`name`](Self::name).
    pub const fn from_name(name: &str) -> Option<RegisterClass> {
        let mut index = 0;
        while index < CLASSES.len() {
            if same(CLASSES[index].name.as_bytes(), name.as_bytes()) {
                return Some(RegisterClass(index as u8));
            }
            index += 1;
        }
        None
    }

    /// LLVM 22's name for it.
    #[inline]
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The width of an operand of this class.
    #[doc(alias = "getRegBitWidth")]
    #[inline]
    pub const fn bits(self) -> u16 {
        self.row().bits
    }

    /// Whether `register` is a member. A class spans all processors: see
    /// [`Register::encoding`] for whether one has the register.
    #[inline]
    pub const fn contains(self, register: Register) -> bool {
        let (class, first) = (self.row(), register.first);
        let (width, starts_there) = match register.file {
            RegisterFile::Sgpr => {
                (class.sgprs.0, class.sgprs.1.wrapping_shr(first as u32) & 1 != 0)
            }
            RegisterFile::Ttmp => {
                (class.ttmps.0, class.ttmps.1.wrapping_shr(first as u32) & 1 != 0)
            }
            RegisterFile::Vgpr => class.vgprs.member(first),
            RegisterFile::Agpr => class.agprs.member(first),
            RegisterFile::Named => return class.named.wrapping_shr(first as u32) & 1 != 0,
        };
        starts_there && (width == register.width || width == HALVES && register.half().is_some())
    }
}

impl Register {
    /// The class of all VGPRs of its width, if it is one.
    #[doc(alias = "getVGPRPhysRegClass")]
    #[inline]
    pub const fn vgpr_class(self) -> Option<RegisterClass> {
        match self.file {
            RegisterFile::Vgpr => Some(RegisterClass(*at(&OF_VGPRS, self.bits() as usize / 32))),
            _ => None,
        }
    }
}

shown_by_name!(RegisterClass, "the name of a register class");
