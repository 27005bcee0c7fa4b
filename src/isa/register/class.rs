//! Register classes: the sets of registers that operands take.

use super::value::Register;
use crate::RegisterFile;
use crate::by_name::shown_by_name;
use crate::isa::rows::class::Class;
use crate::isa::rows::signature::NO_CLASS;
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

const _: () = assert!(CLASSES.len() <= NO_CLASS as usize);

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
    pub const fn bit_width(self) -> u16 {
        self.row().bits
    }

    /// Whether `register` is a member. A class spans all processors: see
    /// [`Register::bits`] for whether one has the register.
    #[inline]
    pub const fn contains(self, register: Register) -> bool {
        at(&self.row().files, register.file as usize).contains(register)
    }
}

impl Register {
    /// The class of all VGPRs of its width, if it is one.
    #[doc(alias = "getVGPRPhysRegClass")]
    #[inline]
    pub const fn vgpr_class(self) -> Option<RegisterClass> {
        match self.file {
            RegisterFile::Vgpr => {
                Some(RegisterClass(*at(&OF_VGPRS, self.bit_width() as usize / 32)))
            }
            _ => None,
        }
    }
}

shown_by_name!(RegisterClass);
