//! The `hwreg(...)` operand of `s_getreg_b32` and `s_setreg_b32`.
//!
//! The names are those that LLVM 22's assembler takes on each processor.

use super::dialect::*;
use super::names::Names;
use crate::Subtarget;
use crate::bits::Field;
use crate::constant::or;
use crate::syntax::{
    AsmError, AsmText, Case, Cursor, FieldList, NamedField, Notation, Repeat, Word,
};

#[rustfmt::skip]
static REGISTERS: Names<35> = Names::new("a hardware register such as HW_REG_MODE", &[
    // gfx12 prints these, and still reads the names without WAVE_ further down.
    ("HW_REG_WAVE_MODE",               1, GFX12),
    ("HW_REG_WAVE_STATUS",             2, GFX12),
    ("HW_REG_WAVE_STATE_PRIV",         4, GFX12),
    ("HW_REG_WAVE_GPR_ALLOC",          5, GFX12),
    ("HW_REG_WAVE_LDS_ALLOC",          6, GFX12),
    ("HW_REG_WAVE_EXCP_FLAG_PRIV",    17, GFX12),
    ("HW_REG_WAVE_EXCP_FLAG_USER",    18, GFX12),
    ("HW_REG_WAVE_TRAP_CTRL",         19, GFX12),
    ("HW_REG_WAVE_SCRATCH_BASE_LO",   20, GFX12),
    ("HW_REG_WAVE_SCRATCH_BASE_HI",   21, GFX12),
    ("HW_REG_WAVE_HW_ID1",            23, GFX12),
    ("HW_REG_WAVE_HW_ID2",            24, GFX12),
    ("HW_REG_WAVE_SCHED_MODE",        26, GFX12),
    ("HW_REG_WAVE_DVGPR_ALLOC_LO",    31, GFX12),
    ("HW_REG_WAVE_DVGPR_ALLOC_HI",    32, GFX12),

    ("HW_REG_MODE",                    1, ALL),
    ("HW_REG_STATUS",                  2, ALL),
    ("HW_REG_TRAPSTS",                 3, TO_GFX10 | GFX11),
    ("HW_REG_HW_ID",                   4, TO_GFX9),
    ("HW_REG_STATE_PRIV",              4, GFX12),
    ("HW_REG_GPR_ALLOC",               5, ALL),
    ("HW_REG_LDS_ALLOC",               6, ALL),
    ("HW_REG_IB_STS",                  7, ALL),
    ("HW_REG_PERF_SNAPSHOT_DATA",     10, GFX12),
    ("HW_REG_PERF_SNAPSHOT_PC_LO",    11, GFX12),
    ("HW_REG_PERF_SNAPSHOT_PC_HI",    12, GFX12),
    ("HW_REG_SH_MEM_BASES",           15, GFX9 | GFX10 | GFX11),
    ("HW_REG_PERF_SNAPSHOT_DATA1",    15, GFX12),
    ("HW_REG_TBA_LO",                 16, GFX9 | GFX10),
    ("HW_REG_PERF_SNAPSHOT_DATA2",    16, GFX12),
    ("HW_REG_TBA_HI",                 17, GFX9 | GFX10),
    ("HW_REG_EXCP_FLAG_PRIV",         17, GFX12),
    ("HW_REG_TMA_LO",                 18, GFX9 | GFX10),
    ("HW_REG_PERF_SNAPSHOT_PC_LO",    18, GFX11),
    ("HW_REG_EXCP_FLAG_USER",         18, GFX12),
    ("HW_REG_TMA_HI",                 19, GFX9 | GFX10),
    ("HW_REG_PERF_SNAPSHOT_PC_HI",    19, GFX11),
    ("HW_REG_TRAP_CTRL",              19, GFX12),
    ("HW_REG_XCC_ID",                 20, GFX94),
    ("HW_REG_FLAT_SCR_LO",            20, GFX10 | GFX11),
    ("HW_REG_SCRATCH_BASE_LO",        20, GFX12),
    ("HW_REG_SQ_PERF_SNAPSHOT_DATA",  21, GFX94),
    ("HW_REG_FLAT_SCR_HI",            21, GFX10 | GFX11),
    ("HW_REG_SCRATCH_BASE_HI",        21, GFX12),
    ("HW_REG_SQ_PERF_SNAPSHOT_DATA1", 22, GFX94),
    ("HW_REG_XNACK_MASK",             22, GFX101),
    ("HW_REG_SQ_PERF_SNAPSHOT_PC_LO", 23, GFX94),
    ("HW_REG_HW_ID1",                 23, FROM_GFX10),
    ("HW_REG_HW_ID",                  23, GFX10),
    ("HW_REG_SQ_PERF_SNAPSHOT_PC_HI", 24, GFX94),
    ("HW_REG_HW_ID2",                 24, FROM_GFX10),
    ("HW_REG_POPS_PACKER",            25, GFX10),
    ("HW_REG_PERF_SNAPSHOT_DATA",     27, GFX11),
    ("HW_REG_IB_STS2",                28, GFX125),
    ("HW_REG_SHADER_CYCLES",          29, GFX103 | GFX11),
    ("HW_REG_SHADER_CYCLES_LO",       29, GFX12),
    ("HW_REG_SHADER_CYCLES_HI",       30, GFX12),
    ("HW_REG_DVGPR_ALLOC_LO",         31, GFX12),
    ("HW_REG_DVGPR_ALLOC_HI",         32, GFX12),
    ("HW_REG_XNACK_STATE_PRIV",       33, GFX125),
    ("HW_REG_XNACK_MASK",             34, GFX125),
]);

const ID: Field = Field::bits(5, 0);
const OFFSET: Field = Field::bits(10, 6);
const SIZE_LESS_ONE: Field = Field::bits(15, 11);
const _: () = assert!(Field::disjoint(&[ID, OFFSET, SIZE_LESS_ONE]));

const MAX_ID: u8 = ID.max() as u8;
const MAX_OFFSET: u8 = OFFSET.max() as u8;
const MAX_SIZE: u8 = SIZE_LESS_ONE.max() as u8 + 1;

const RECORD: FieldList<3> = FieldList {
    fields: [
        NamedField::number("id", 0),
        NamedField::number("offset", 0),
        NamedField::number("size", 1),
    ],
    notation: Notation::Braced,
    repeat: Repeat::Refuse,
    wanted: "id, offset or size",
};

/// A run of bits in a hardware register: the immediate of `s_getreg_b32`, `s_setreg_b32` and
/// `s_setreg_imm32_b32`.
///
/// ```
/// use amdgpu_target::operand::Hwreg;
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx942 = Subtarget::new(TargetId::new(Gpu::GFX942)).unwrap();
/// let xcc = Hwreg::from_name("HW_REG_XCC_ID", &gfx942).unwrap().with_range(0, 4).unwrap();
/// assert_eq!(xcc.bits(), 0x1814);
/// assert_eq!(xcc.display(&gfx942).as_str(), "hwreg(HW_REG_XCC_ID, 0, 4)");
///
/// let gfx90a = Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap();
/// assert!(Hwreg::parse("hwreg(HW_REG_XCC_ID)", &gfx90a).is_err());
/// ```
#[doc(alias = "HwregEncoding")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Hwreg(u16);

impl Hwreg {
    /// All 32 bits of register number `id`. `None` above 63.
    #[inline]
    pub const fn new(id: u8) -> Option<Hwreg> {
        if id <= MAX_ID { Some(Hwreg::pack(id, 0, MAX_SIZE)) } else { None }
    }

    /// All 32 bits of the register that the processor calls `name`, such as `HW_REG_MODE`.
    #[doc(alias = "getHwregId")]
    #[inline]
    pub const fn from_name(name: &str, subtarget: &Subtarget) -> Option<Hwreg> {
        match REGISTERS.value(Word::exact(name), Dialect::of(subtarget)) {
            Some(id) => Hwreg::new(id),
            None => None,
        }
    }

    /// `bit_width` bits (1 to 32) of the same register, from bit `offset` (0 to 31).
    #[inline]
    pub const fn with_range(self, offset: u8, bit_width: u8) -> Option<Hwreg> {
        if offset <= MAX_OFFSET && 1 <= bit_width && bit_width <= MAX_SIZE {
            Some(Hwreg::pack(self.id(), offset, bit_width))
        } else {
            None
        }
    }

    /// Any immediate.
    #[inline]
    pub const fn from_bits(bits: u16) -> Hwreg {
        Hwreg(bits)
    }

    /// The immediate.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The register's number.
    #[inline]
    pub const fn id(self) -> u8 {
        ID.get(self.0 as u32) as u8
    }

    /// The lowest bit of the run.
    #[inline]
    pub const fn offset(self) -> u8 {
        OFFSET.get(self.0 as u32) as u8
    }

    /// The number of bits in the run.
    #[inline]
    pub const fn bit_width(self) -> u8 {
        SIZE_LESS_ONE.get(self.0 as u32) as u8 + 1
    }

    /// The register's name on this processor, if it has one.
    #[doc(alias = "getHwreg")]
    #[inline]
    pub const fn name(self, subtarget: &Subtarget) -> Option<&'static str> {
        REGISTERS.name(self.id(), Dialect::of(subtarget))
    }

    /// Reads `hwreg(REGISTER)`, `hwreg(REGISTER, OFFSET, SIZE)`, `{id: 1, offset: 0, size: 32}` or
    /// a plain number.
    ///
    /// # Errors
    ///
    /// The processor lacks the register, or a number does not fit its field.
    pub const fn parse(text: &str, subtarget: &Subtarget) -> Result<Hwreg, AsmError> {
        let mut cursor = Cursor::new(text, Case::Exact);
        let hwreg = attempt!(Hwreg::read(&mut cursor, Dialect::of(subtarget)));
        cursor.finish(hwreg)
    }

    /// `hwreg(...)`, with the offset and size unless they cover the whole register.
    pub const fn display(self, subtarget: &Subtarget) -> AsmText {
        let mut text = AsmText::EMPTY;
        self.print(&mut text, Dialect::of(subtarget));
        text
    }

    pub(crate) const fn read(cursor: &mut Cursor, dialect: Dialect) -> Result<Hwreg, AsmError> {
        if cursor.eat(b'{') {
            let [id, offset, size] = if cursor.eat(b'}') {
                [None; 3]
            } else {
                attempt!(RECORD.read(cursor, [MAX_ID, MAX_OFFSET, MAX_SIZE]))
            };
            return Ok(Hwreg::pack(or(id, 0), or(offset, 0), or(size, MAX_SIZE)));
        }
        if !attempt!(cursor.eat_call("hwreg", "hwreg(...) or a number")) {
            return Ok(Hwreg(attempt!(cursor.unsigned_immediate())));
        }
        let id = match cursor.name() {
            Some(word) => attempt!(REGISTERS.resolve(word, dialect)),
            None => attempt!(cursor.byte_in("the register", 0, MAX_ID)),
        };
        if cursor.eat(b')') {
            return Ok(Hwreg::pack(id, 0, MAX_SIZE));
        }
        attempt!(cursor.expect(b',', "`,` or `)`"));
        let offset = attempt!(cursor.byte_in("the offset", 0, MAX_OFFSET));
        attempt!(cursor.expect(b',', "`,` and a size"));
        let size = attempt!(cursor.byte_in("the size", 1, MAX_SIZE));
        attempt!(cursor.expect(b')', "`)`"));
        Ok(Hwreg::pack(id, offset, size))
    }

    pub(super) const fn print(self, text: &mut AsmText, dialect: Dialect) {
        text.push("hwreg(");
        match REGISTERS.name(self.id(), dialect) {
            Some(name) => text.push(name),
            None => text.push_decimal(self.id() as u16),
        }
        if self.offset() != 0 || self.bit_width() != MAX_SIZE {
            text.push_argument(self.offset());
            text.push_argument(self.bit_width());
        }
        text.push(")");
    }

    #[inline]
    const fn pack(id: u8, offset: u8, size: u8) -> Hwreg {
        let bits = ID.set(0, id as u32)
            | OFFSET.set(0, offset as u32)
            | SIZE_LESS_ONE.set(0, size.wrapping_sub(1) as u32);
        Hwreg(bits as u16)
    }
}
