//! The way in: a processor, and its instructions by name.

use core::fmt;

use super::arg::Arg;
use super::error::{Cause, EncodeError};
use super::fixed::FixedForm;
use super::form::Form;
use super::layout::Layout;
use super::names::{NO_SUFFIX, Name, nearest, stem};
use crate::Subtarget;
use crate::isa::decode::Decoder;
use crate::isa::kinds::operand::VopdSide;
use crate::isa::opcode::Opcode;
use crate::isa::rows::form::rule;
use crate::isa::tables::forms::PROCESSORS;
use crate::syntax::{Case, Cursor};

/// Encodes the instructions of one processor, from gfx6 to gfx12.5.
///
/// ```
/// use amdgpu_target::isa::{Arg, Encoder};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx90a = Encoder::new(&Subtarget::new(Gpu::GFX90A.into()).unwrap()).unwrap();
/// let parsed = gfx90a.parse("s_mov_b32 s0, 0x1234")?;
/// assert_eq!(parsed.bytes(), [0xff, 0x00, 0x80, 0xbe, 0x34, 0x12, 0, 0]);
/// assert_eq!(gfx90a.form("s_mov_b32")?.encode(&[Arg::s(0), 0x1234.into()])?, parsed);
///
/// let refused = gfx90a.parse("global_load_dwordx2 v[1:2], v[4:5], off").unwrap_err();
/// assert_eq!(refused.offset(), 20);
/// assert_eq!(refused.to_string(), "vdst must be 2 VGPRs or AGPRs from an even number");
/// # Ok::<(), amdgpu_target::isa::EncodeError>(())
/// ```
///
/// # How it compares with LLVM
///
/// It gives the bytes that `llvm-mc` gives, and refuses what that refuses. From gfx11 it takes the
/// spellings of both `+real-true16` and `-real-true16`. It also refuses every value that `llvm-mc`
/// would cut to fit its field. The manual's page on differences has the rest.
#[doc(alias = "AMDGPUAsmParser", alias = "AMDGPUMCCodeEmitter")]
#[derive(Clone, Copy)]
pub struct Encoder {
    pub(super) subtarget: Subtarget,
    /// Its bit in a set of variants.
    variant: u64,
}

impl Encoder {
    /// The encoder for a processor and wave size, or `None` if its instructions are not known.
    ///
    /// The wave size decides how wide a lane mask is: `vcc` or `vcc_lo`, `s[0:1]` or `s0`.
    pub const fn new(subtarget: &Subtarget) -> Option<Encoder> {
        let variant = some!(Decoder::listed_under(PROCESSORS, subtarget));
        Some(Encoder { subtarget: *subtarget, variant: 1u64.wrapping_shl(variant as u32) })
    }

    /// The subtarget that it was made for.
    #[inline]
    pub const fn subtarget(&self) -> &Subtarget {
        &self.subtarget
    }

    /// The instruction with this mnemonic or alias, in any letter case. A suffix such as `_e64` or
    /// `_dpp` allows only that encoding. A pair is named as `v_dual_mul_f32 :: v_dual_add_f32`.
    ///
    /// # Errors
    ///
    /// The processor has no such instruction. The error offers the nearest that it has.
    pub const fn form(&self, mnemonic: &str) -> Result<Form<'_>, EncodeError> {
        let mut cursor = Cursor::new(mnemonic, Case::Any);
        let first = written!(cursor.expect_word("a mnemonic"));
        let mut second = None;
        if cursor.eat(b':') {
            written!(cursor.expect(b':', "`::`"));
            second = Some(written!(cursor.expect_word("a mnemonic")).bytes);
        }
        written!(cursor.finish(()));
        match second {
            Some(second) => self.pair(first.bytes, second),
            None => self.single(first.bytes),
        }
    }

    /// [`form`](Self::form) and then [`fixed`](Form::fixed).
    ///
    /// # Errors
    ///
    /// As for those two.
    pub const fn fixed<const N: usize>(
        &self,
        mnemonic: &str,
        sample: [Arg; N],
    ) -> Result<FixedForm<N>, EncodeError> {
        attempt!(self.form(mnemonic)).fixed(sample)
    }

    /// The form of one mnemonic, if the processor has it.
    #[inline(always)]
    pub(super) const fn find(&self, mnemonic: &[u8]) -> Option<Form<'_>> {
        let (stem, suffix) = stem(mnemonic);
        self.named(some!(Name::find(stem)), suffix)
    }

    pub(super) const fn single(&self, mnemonic: &[u8]) -> Result<Form<'_>, EncodeError> {
        let (stem, suffix) = stem(mnemonic);
        match Name::find(stem) {
            Some(name) => self.supported(name, suffix),
            None => Err(EncodeError::new(Cause::Unknown).offering(nearest(stem, self.variant))),
        }
    }

    pub(super) const fn pair(&self, first: &[u8], second: &[u8]) -> Result<Form<'_>, EncodeError> {
        let (first, suffix) = stem(first);
        match Name::find_pair(first, second) {
            Some(name) => self.supported(name, suffix),
            None => Err(EncodeError::new(Cause::NoSuchPair)),
        }
    }

    #[inline(always)]
    const fn named(&self, name: Name, suffix: u8) -> Option<Form<'_>> {
        Form::new(&self.subtarget, name.layouts(self.variant), suffix)
    }

    const fn supported(&self, name: Name, suffix: u8) -> Result<Form<'_>, EncodeError> {
        match (self.named(name, suffix), name.layouts(self.variant)) {
            (Some(form), _) => Ok(form),
            (None, []) => Err(EncodeError::new(Cause::Unsupported)),
            (None, _) => Err(EncodeError::new(Cause::Suffix(suffix))),
        }
    }

    /// A real opcode's instruction in all of its encodings, and the layout that is the opcode's own.
    pub(super) const fn locate(&self, opcode: Opcode) -> Option<(Form<'_>, Layout<'static>)> {
        let first = stem(some!(opcode.mnemonic()).as_bytes()).0;
        let name = some!(match opcode.vopd() {
            Some(pair) => Name::find_pair(first, pair.mnemonic(VopdSide::Y).as_bytes()),
            None => Name::find(first),
        });
        let form = some!(self.named(name, NO_SUFFIX));
        let mut rows = form.layouts;
        while let [row, rest @ ..] = rows {
            let layout = Layout::of(row);
            if layout.opcode.is(opcode) || is_other_width(&layout, opcode) {
                return Some((form, layout));
            }
            rows = rest;
        }
        None
    }
}

/// One layout stands for an image instruction's opcodes of every width, and whether it returns or not.
#[inline]
const fn is_other_width(layout: &Layout, opcode: Opcode) -> bool {
    const fn inputs(opcode: Opcode) -> u8 {
        let has_output = matches!(opcode.operand(0), Some(first) if first.is_output());
        opcode.operand_count().wrapping_sub(has_output as u8)
    }
    if layout.shape.rules & rule::IMAGE == 0 {
        return false;
    }
    let (Some(a), Some(b)) = (layout.opcode.image(), opcode.image()) else { return false };
    a.encoding() as u8 == b.encoding() as u8
        && (a.data_dwords() == 0) == (b.data_dwords() == 0)
        && inputs(layout.opcode) == inputs(opcode)
}

impl Subtarget {
    /// Whether this processor has the instruction, at this wave size. A pseudo stands for its
    /// [real](Opcode::real) opcode. It is `false` where the processor's instructions are not known.
    ///
    /// ```
    /// use amdgpu_target::isa::Opcode;
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let mfma = Opcode::from_name("V_MFMA_F32_4X4X1F32_e64").unwrap();
    /// let has = |gpu: Gpu| Subtarget::new(gpu.into()).unwrap().has_opcode(mfma);
    /// assert!(has(Gpu::GFX908) && !has(Gpu::GFX906));
    /// ```
    pub const fn has_opcode(&self, opcode: Opcode) -> bool {
        let real = if opcode.is_pseudo() { opcode.real(self) } else { Some(opcode) };
        matches!((Encoder::new(self), real), (Some(encoder), Some(real)) if encoder.locate(real).is_some())
    }
}

impl fmt::Debug for Encoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Encoder({})", self.subtarget.gpu())
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Encoder {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "Encoder({})", self.subtarget.gpu());
    }
}
