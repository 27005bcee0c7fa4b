//! The registers that an instruction reads and writes.

use core::fmt;
use core::ops::Deref;

use super::full::FullInstruction;
use super::parts::{Stays, part_read, part_written};
use super::value::Value;
use crate::isa::effects::Counters;
use crate::isa::operands::OperandName;
use crate::isa::register::value::{Half, Register};
use crate::isa::rows::effect::{Effect, Output, flag};
use crate::isa::rows::piece::Kind;
use crate::isa::rows::signature::UNNAMED;
use crate::{Generation, WaveSize};

/// What an instruction does with a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum AccessKind {
    /// It uses the value.
    Read,
    /// It gives it a new value.
    Write,
    /// It writes the register or a part of it, but these bits may keep their value in some or all
    /// active lanes. The old value lives on without being used.
    Keep,
}

/// One use of a register, from [`FullInstruction::accesses`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Access {
    register: Register,
    kind: AccessKind,
    name: u8,
}

impl Access {
    /// The register, or the part of it that is concerned. `scc` is [`Register::SRC_SCC`].
    #[inline]
    pub const fn register(self) -> Register {
        self.register
    }

    /// What is done with it.
    #[inline]
    pub const fn kind(self) -> AccessKind {
        self.kind
    }

    /// The operand that names it. `None` if the opcode implies it.
    #[inline]
    pub const fn operand(self) -> Option<OperandName> {
        OperandName::numbered(self.name)
    }
}

impl fmt::Debug for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({})", self.kind, self.register)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Access {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}({})", self.kind, self.register);
    }
}

/// An image instruction with 13 addresses has 19.
const MOST_ACCESSES: usize = 20;

/// All of an instruction's uses of registers. It derefs to a slice.
#[derive(Clone, Copy)]
pub struct Accesses {
    list: [Access; MOST_ACCESSES],
    length: usize,
}

impl Deref for Accesses {
    type Target = [Access];

    #[inline]
    fn deref(&self) -> &[Access] {
        self.list.get(..self.length).unwrap_or_default()
    }
}

impl fmt::Debug for Accesses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl FullInstruction<'_> {
    /// The registers that it reads and writes: those of its operands in order, and then those that
    /// its opcode implies. An accumulator comes twice, read and written.
    ///
    /// Where a field or the opcode picks half of a register, or one register of a pair, only that
    /// part is given. Before gfx11 any other 16-bit operand counts as its whole register. A move
    /// that adds `m0` to a register's number gives the register that it names.
    ///
    /// ```
    /// use amdgpu_target::isa::Disassembler;
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let gfx1030 = Disassembler::new(&Subtarget::new(Gpu::GFX1030.into()).unwrap()).unwrap();
    /// let code = 0x5600_0501_u32.to_le_bytes(); // v_fmac_f32_e32 v0, v1, v2
    /// let accesses = gfx1030.decode(&code, 0).unwrap().instruction().unwrap().accesses();
    /// assert_eq!(
    ///     format!("{accesses:?}"),
    ///     "[Read(v0), Write(v0), Read(v1), Read(v2), Read(exec_lo)]",
    /// );
    /// ```
    pub fn accesses(&self) -> Accesses {
        let blank = Access { register: Register::NULL, kind: AccessKind::Read, name: UNNAMED };
        let mut all = Accesses { list: [blank; MOST_ACCESSES], length: 0 };
        self.for_each_access(|access| {
            debug_assert!(all.length < MOST_ACCESSES, "{self:?} has too many accesses");
            if let Some(slot) = all.list.get_mut(all.length) {
                *slot = access;
                all.length = all.length.wrapping_add(1);
            }
        });
        all
    }

    /// The counters that it raises. See [`Instruction::counters`](crate::isa::Instruction::counters).
    #[inline]
    pub const fn counters(&self) -> Counters {
        self.instruction.counters(self.subtarget)
    }

    #[inline(always)]
    pub(crate) fn for_each_access(&self, mut take: impl FnMut(Access)) {
        let effect = Effect::of(&self.instruction);
        let (mut pieces, mut output) = (self.pieces, effect.outputs[0]);
        let mut is_forced = effect.has(flag::FIRST_IS_OUTPUT);
        while let Some(piece) = pieces.next() {
            let (Kind::Source(source), name) = (&piece.kind, piece.name) else { continue };
            let is_output = core::mem::take(&mut is_forced) || source.is_output;
            let register = if self.is_plain(piece) {
                piece.plain.register(self.head)
            } else if let Some(Value::Register(register)) = self.source(source, self.gather(piece))
            {
                register
            } else {
                continue;
            };
            let access = |kind, register| Access { register, kind, name };
            if name == UNNAMED || register.is(Register::NULL) {
                // The flags below have an implied `vcc`.
            } else if !is_output || self.instruction.declines_result(self.subtarget) {
                take(access(AccessKind::Read, part_read(self, effect, name, register)));
            } else {
                if matches!(output, Output::Updated | Output::Exchanged) {
                    take(access(AccessKind::Read, register));
                }
                let (written, stays) = part_written(self, effect, output, register);
                take(access(AccessKind::Write, written));
                match stays {
                    Stays::Nothing => {}
                    Stays::Any => take(access(AccessKind::Keep, register)),
                    Stays::Half(half) => take(access(AccessKind::Keep, half_of(register, half))),
                }
            }
            if is_output {
                output = effect.outputs[1];
            }
        }
        self.implied(
            effect,
            #[inline(always)]
            |kind, register| take(Access { register, kind, name: UNNAMED }),
        );
    }

    #[inline(always)]
    fn implied(&self, effect: &Effect, mut give: impl FnMut(AccessKind, Register)) {
        use AccessKind::{Read, Write};
        const RARE: u32 = flag::READS_VCC
            | flag::READS_SCC
            | flag::READS_M0
            | flag::READS_FLAT_SCRATCH
            | flag::DATA_SHARE
            | flag::WRITES_EXEC
            | flag::WRITES_VCC
            | flag::WRITES_SCC
            | flag::WRITES_M0;
        let is_wave32 = matches!(self.subtarget.wave_size(), WaveSize::Wave32);
        let is_narrow = effect.has(flag::MASK_OF_32) || is_wave32 && !effect.has(flag::MASK_OF_64);
        let exec = if is_narrow { Register::EXEC_LO } else { Register::EXEC };
        if effect.has(flag::READS_EXEC) {
            give(Read, exec);
        }
        if !effect.has(RARE) {
            return;
        }
        let vcc = if is_wave32 { Register::VCC_LO } else { Register::VCC };
        // `m0` bounds the GDS, and before gfx9 the LDS too.
        let is_bounded = effect.has(flag::DATA_SHARE)
            && (!self.subtarget.generation().at_least(Generation::Gfx9)
                || self.instruction.asks_for_gds(self.subtarget));
        let mut flags = effect.flags & RARE & !flag::DATA_SHARE;
        flags |= if is_bounded { flag::READS_M0 } else { 0 };
        while flags != 0 {
            let lowest = flags & flags.wrapping_neg();
            flags ^= lowest;
            match lowest {
                flag::READS_VCC => give(Read, vcc),
                flag::READS_SCC => give(Read, Register::SRC_SCC),
                flag::READS_M0 => give(Read, Register::M0),
                flag::READS_FLAT_SCRATCH => give(Read, Register::FLAT_SCRATCH),
                flag::WRITES_EXEC => give(Write, exec),
                flag::WRITES_VCC => give(Write, vcc),
                flag::WRITES_SCC => give(Write, Register::SRC_SCC),
                _ => give(Write, Register::M0),
            }
        }
    }
}

#[inline]
fn half_of(register: Register, half: Half) -> Register {
    register.with_half(half).unwrap_or(register)
}
