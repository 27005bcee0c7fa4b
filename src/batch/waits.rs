//! The kernels for `s_waitcnt` and gfx12's combined waits. `lanes` opens with a worked example.

use core::convert::identity;
use core::hint::black_box;

use super::backend::{Backend, run};
use super::lanes::{Lanes, Plain, Vector, Weights, Word, sweep};
use super::{Kernel, Outcome, map};
use crate::wait::WaitcntFields;
use crate::{CombinedWait, CombinedWaitLayout, Waitcnt, WaitcntLayout};

/// The numbers that the kernels copy into every lane, for one layout. It is padded to 64 bytes so
/// that indexing an array of them takes a shift and no multiply.
#[repr(align(64))]
struct Constants {
    fields: WaitcntFields,
    /// Of each byte of a `Waitcnt`, the bits that go into the immediate.
    kept: u32,
    weights: Weights,
    /// For decoding: multiplying an immediate by this shifts `lgkmcnt` to bit 8, and so `expcnt` to
    /// bit 4.
    lift: u16,
    /// The bits of `expcnt` and `lgkmcnt` after that.
    lifted_mask: u16,
    /// The multipliers that join the parts of `vmcnt`, and that repeat a byte. All layouts share
    /// them, but given a constant, the compiler would spend two instructions on each.
    join: u16,
    repeat: u16,
}

/// The weight of `lgkmcnt` over that of `expcnt`, which is the same in every layout.
const LGKMCNT_WEIGHT: u8 = 1 << WaitcntFields::LGKMCNT_GAP;

impl Constants {
    const fn new(fields: WaitcntFields) -> Constants {
        let (max, unit) = (fields.max, fields.expcnt_unit);
        // A `Waitcnt` pairs the upper copy of vmcnt with lgkmcnt, and the lower one with expcnt.
        let upper_vmcnt = (fields.vmcnt_mask >> WaitcntFields::VMCNT_GAP) as u8;
        let lower_vmcnt = fields.vmcnt_mask as u8;
        let lgkmcnt_unit = unit as u32 * LGKMCNT_WEIGHT as u32;
        let upper_weight = ((1 << WaitcntFields::VMCNT_GAP) / lgkmcnt_unit) as u8;
        Constants {
            fields,
            kept: u32::from_le_bytes([upper_vmcnt, u8::MAX, lower_vmcnt, u8::MAX]),
            weights: Weights {
                bytes: u32::from_le_bytes([upper_weight, 1, 1, unit]),
                pairs: 1 << 16 | lgkmcnt_unit,
            },
            lift: (256 / lgkmcnt_unit) as u16,
            lifted_mask: u16::from_le_bytes([max.expcnt() * LGKMCNT_WEIGHT, max.lgkmcnt()]),
            join: WaitcntFields::VMCNT_COPIES,
            repeat: 0x0101,
        }
    }

    #[inline(always)]
    fn of(layout: &WaitcntLayout) -> &'static Constants {
        const ALL: &[Constants; 4] = &{
            let [a, b, c, d] = WaitcntFields::ALL;
            [Constants::new(a), Constants::new(b), Constants::new(c), Constants::new(d)]
        };
        &ALL[layout.index()]
    }
}

#[derive(Clone, Copy)]
struct Encode(&'static Constants);

impl Encode {
    #[inline(always)]
    fn lanes<V: Vector>(
        self,
        cpu: V,
        waits: &[impl Plain],
        words: &mut [u16],
        mend: impl Fn(V::Register) -> V::Register,
    ) -> Outcome {
        let (max, kept) = (cpu.splat(self.0.fields.max.0), cpu.splat(self.0.kept));
        let weights = self.0.weights;
        sweep(
            cpu,
            waits,
            words,
            #[inline(always)]
            |[first, second]| {
                let first = cpu.and(mend(cpu.saturate_bytes(first, max)), kept);
                let second = cpu.and(mend(cpu.saturate_bytes(second, max)), kept);
                [cpu.weigh_quads([first, second], weights)]
            },
        );
        Ok(())
    }
}

impl Kernel for Encode {
    type In = Waitcnt;
    type Out = u16;

    const STEP: usize = 8;
    const GAINS_FROM_AVX512: bool = true;

    #[inline(always)]
    fn items(self, waits: &[Waitcnt], words: &mut [u16]) -> Outcome {
        let fields = self.0.fields;
        map(waits, words, |wait| {
            // Keeps the compiler from vectorising this loop. SSE2 has no 64-bit multiply, and
            // setting up its stand-in costs a short batch more than it saves.
            black_box(());
            fields.encode(wait)
        })
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, waits: &[Waitcnt], words: &mut [u16]) -> Outcome {
        self.lanes(cpu, waits, words, identity)
    }
}

/// For waits that another language has filled in, whose second copy of vmcnt may hold anything.
#[derive(Clone, Copy)]
struct EncodeBytes(Encode);

impl Kernel for EncodeBytes {
    type In = [u8; 4];
    type Out = u16;

    const STEP: usize = Encode::STEP;
    const GAINS_FROM_AVX512: bool = true;

    #[inline(always)]
    fn items(self, waits: &[[u8; 4]], words: &mut [u16]) -> Outcome {
        let fields = &self.0.0.fields;
        map(waits, words, |[vmcnt, lgkmcnt, _, expcnt]| {
            fields.encode(Waitcnt::new(vmcnt, expcnt, lgkmcnt))
        })
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, waits: &[[u8; 4]], words: &mut [u16]) -> Outcome {
        self.0.lanes(
            cpu,
            waits,
            words,
            #[inline(always)]
            |quads| cpu.repeat_low_byte(quads),
        )
    }
}

#[derive(Clone, Copy)]
struct Decode(&'static Constants);

impl Kernel for Decode {
    type In = u16;
    type Out = Waitcnt;

    const STEP: usize = 8;
    const GAINS_FROM_AVX512: bool = true;

    #[inline(always)]
    fn items(self, words: &[u16], waits: &mut [Waitcnt]) -> Outcome {
        let fields = &self.0.fields;
        map(words, waits, |word| fields.decode(word))
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, words: &[u16], waits: &mut [Waitcnt]) -> Outcome {
        self.lanes(cpu, words, waits)
    }
}

/// The same, into bytes that need not be aligned.
#[derive(Clone, Copy)]
struct DecodeBytes(Decode);

impl Kernel for DecodeBytes {
    type In = u16;
    type Out = [u8; 4];

    const STEP: usize = Decode::STEP;
    const GAINS_FROM_AVX512: bool = true;

    #[inline(always)]
    fn items(self, words: &[u16], waits: &mut [[u8; 4]]) -> Outcome {
        let fields = &self.0.0.fields;
        map(words, waits, |word| fields.decode(word).0.to_le_bytes())
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, words: &[u16], waits: &mut [[u8; 4]]) -> Outcome {
        self.0.lanes(cpu, words, waits)
    }
}

impl Decode {
    #[inline(always)]
    fn lanes<V: Vector>(self, cpu: V, words: &[u16], waits: &mut [impl Plain]) -> Outcome {
        let vmcnt_mask = cpu.splat_u16(self.0.fields.vmcnt_mask);
        let (lift, lifted_mask) = (cpu.splat_u16(self.0.lift), cpu.splat_u16(self.0.lifted_mask));
        let (join, repeat) = (cpu.splat_u16(self.0.join), cpu.splat_u16(self.0.repeat));
        // The low byte is expcnt << 4 and the high byte lgkmcnt. Weighing them by 16 and 1 gives
        // expcnt << 8 | lgkmcnt, which are bytes 3 and 1 of a `Waitcnt` once they are zipped.
        let exchange = cpu.splat_u16(u16::from_le_bytes([LGKMCNT_WEIGHT, 1]));
        sweep(
            cpu,
            words,
            waits,
            #[inline(always)]
            |[words]| {
                let words = cpu.order_for_zip(words);
                let vmcnt = cpu.mul_u16(cpu.and(words, vmcnt_mask), join);
                let vmcnt = cpu.shift_right_u16(vmcnt, WaitcntFields::VMCNT_GAP);
                let others =
                    cpu.weigh_pairs(cpu.and(cpu.mul_u16(words, lift), lifted_mask), exchange);
                cpu.zip_bytes(cpu.mul_u16(vmcnt, repeat), others)
            },
        );
        Ok(())
    }
}

/// A `CombinedWait` has its counts in the bytes where the immediate has them, so to encode is only
/// to saturate, and to decode is only to mask.
#[derive(Clone, Copy)]
struct EncodeCombined(CombinedWaitLayout);

#[derive(Clone, Copy)]
struct DecodeCombined(CombinedWaitLayout);

impl EncodeCombined {
    #[inline(always)]
    fn lanes<L: Lanes>(self, cpu: L, waits: &[CombinedWait], words: &mut [u16]) -> Outcome {
        let max = cpu.splat_u16(self.0.mask());
        sweep(
            cpu,
            waits,
            words,
            #[inline(always)]
            |[waits]| [cpu.saturate_bytes(waits, max)],
        );
        Ok(())
    }
}

impl DecodeCombined {
    #[inline(always)]
    fn lanes<L: Lanes>(self, cpu: L, words: &[u16], waits: &mut [CombinedWait]) -> Outcome {
        let mask = cpu.splat_u16(self.0.mask());
        sweep(
            cpu,
            words,
            waits,
            #[inline(always)]
            |[words]| [cpu.and(words, mask)],
        );
        Ok(())
    }
}

impl Kernel for EncodeCombined {
    type In = CombinedWait;
    type Out = u16;

    const STEP: usize = 8;

    #[inline(always)]
    fn items(self, waits: &[CombinedWait], words: &mut [u16]) -> Outcome {
        map(waits, words, |wait| self.0.encode(wait))
    }

    #[inline(always)]
    fn words(self, cpu: Word, waits: &[CombinedWait], words: &mut [u16]) -> Outcome {
        self.lanes(cpu, waits, words)
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, waits: &[CombinedWait], words: &mut [u16]) -> Outcome {
        self.lanes(cpu, waits, words)
    }
}

impl Kernel for DecodeCombined {
    type In = u16;
    type Out = CombinedWait;

    const STEP: usize = 8;

    #[inline(always)]
    fn items(self, words: &[u16], waits: &mut [CombinedWait]) -> Outcome {
        map(words, waits, |word| self.0.decode(word))
    }

    #[inline(always)]
    fn words(self, cpu: Word, words: &[u16], waits: &mut [CombinedWait]) -> Outcome {
        self.lanes(cpu, words, waits)
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, words: &[u16], waits: &mut [CombinedWait]) -> Outcome {
        self.lanes(cpu, words, waits)
    }
}

#[inline(always)]
pub(super) fn encode_waitcnt(
    backend: Option<Backend>,
    layout: &WaitcntLayout,
    waits: &[Waitcnt],
    words: &mut [u16],
) -> Outcome {
    run(backend, Encode(Constants::of(layout)), waits, words)
}

#[inline(always)]
pub(super) fn decode_waitcnt(
    backend: Option<Backend>,
    layout: &WaitcntLayout,
    words: &[u16],
    waits: &mut [Waitcnt],
) -> Outcome {
    run(backend, Decode(Constants::of(layout)), words, waits)
}

#[inline(always)]
pub(super) fn encode_waitcnt_bytes(
    backend: Option<Backend>,
    layout: &WaitcntLayout,
    waits: &[[u8; 4]],
    words: &mut [u16],
) -> Outcome {
    run(backend, EncodeBytes(Encode(Constants::of(layout))), waits, words)
}

#[inline(always)]
pub(super) fn decode_waitcnt_bytes(
    backend: Option<Backend>,
    layout: &WaitcntLayout,
    words: &[u16],
    waits: &mut [[u8; 4]],
) -> Outcome {
    run(backend, DecodeBytes(Decode(Constants::of(layout))), words, waits)
}

#[inline(always)]
pub(super) fn encode_combined_wait(
    backend: Option<Backend>,
    layout: &CombinedWaitLayout,
    waits: &[CombinedWait],
    words: &mut [u16],
) -> Outcome {
    run(backend, EncodeCombined(*layout), waits, words)
}

#[inline(always)]
pub(super) fn decode_combined_wait(
    backend: Option<Backend>,
    layout: &CombinedWaitLayout,
    words: &[u16],
    waits: &mut [CombinedWait],
) -> Outcome {
    run(backend, DecodeCombined(*layout), words, waits)
}
