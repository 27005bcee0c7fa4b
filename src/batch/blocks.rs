//! The kernel that turns register counts into the kernel descriptor's blocks.

use super::backend::{Backend, run};
use super::lanes::{Lanes, Vector, Word, sweep};
use super::{BatchError, Kernel, Outcome, block_fraction};
use crate::Subtarget;

/// One kind of register on one subtarget.
trait Registers: Copy {
    fn blocks(self, count: u16) -> Option<u8>;
    fn limit(self) -> u16;
    fn block_size(self) -> u16;

    /// The answer, where it is the same for every count.
    #[inline(always)]
    fn fixed_blocks(self) -> Option<u8> {
        None
    }
}

#[derive(Clone, Copy)]
struct Vgprs<'a>(&'a Subtarget);

impl Registers for Vgprs<'_> {
    #[inline(always)]
    fn blocks(self, count: u16) -> Option<u8> {
        self.0.vgpr_blocks(count)
    }

    #[inline(always)]
    fn limit(self) -> u16 {
        self.0.addressable_vgprs()
    }

    #[inline(always)]
    fn block_size(self) -> u16 {
        self.0.vgpr_encoding_granule()
    }
}

#[derive(Clone, Copy)]
struct Sgprs<'a>(&'a Subtarget);

impl Registers for Sgprs<'_> {
    #[inline(always)]
    fn blocks(self, count: u16) -> Option<u8> {
        self.0.sgpr_blocks(count)
    }

    #[inline(always)]
    fn limit(self) -> u16 {
        self.0.sgprs_per_wave()
    }

    #[inline(always)]
    fn block_size(self) -> u16 {
        self.0.sgpr_encoding_granule()
    }

    #[inline(always)]
    fn fixed_blocks(self) -> Option<u8> {
        self.0.fixed_sgpr_blocks()
    }
}

#[derive(Clone, Copy)]
struct Blocks<R>(R);

impl<R: Registers> Blocks<R> {
    #[inline(always)]
    fn lanes<L: Lanes>(self, cpu: L, counts: &[u16], blocks: &mut [u8]) -> Outcome {
        let limit = self.0.limit();
        let fraction = match self.0.fixed_blocks() {
            None => block_fraction(self.0.block_size().trailing_zeros()),
            Some(0) => 0,
            // Multiplying can give a constant 0 but no other constant. Only gfx802 and gfx805 have one.
            Some(_) => return self.carefully(counts, blocks),
        };
        let mut seen = cpu.splat(0);
        sweep(
            cpu,
            counts,
            blocks,
            #[inline(always)]
            |[first, second]| {
                seen = cpu.watch(cpu.watch(seen, first, limit), second, limit);
                [cpu.order_halved(cpu.scale_to_bytes([first, second], fraction))]
            },
        );
        if cpu.saw_above(seen, limit) { self.carefully(counts, blocks) } else { Ok(()) }
    }

    /// Gives every item its answer or 255, whatever a back end left there.
    #[cold]
    #[inline(never)]
    fn carefully(self, counts: &[u16], blocks: &mut [u8]) -> Outcome {
        let (mut result, limit) = (Ok(()), self.0.limit());
        for (index, (slot, &registers)) in (0..usize::MAX).zip(blocks.iter_mut().zip(counts)) {
            *slot = self.0.blocks(registers).unwrap_or_else(|| {
                result =
                    result.and(Err(BatchError::TooManyRegisters { index, registers, max: limit }));
                u8::MAX
            });
        }
        result
    }
}

impl<R: Registers> Kernel for Blocks<R> {
    type In = u16;
    type Out = u8;

    const STEP: usize = 16;

    #[inline(always)]
    fn items(self, counts: &[u16], blocks: &mut [u8]) -> Outcome {
        for (slot, &count) in blocks.iter_mut().zip(counts) {
            let Some(answer) = self.0.blocks(count) else { return self.carefully(counts, blocks) };
            *slot = answer;
        }
        Ok(())
    }

    #[inline(always)]
    fn words(self, cpu: Word, counts: &[u16], blocks: &mut [u8]) -> Outcome {
        self.lanes(cpu, counts, blocks)
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, counts: &[u16], blocks: &mut [u8]) -> Outcome {
        self.lanes(cpu, counts, blocks)
    }
}

#[inline(always)]
pub(super) fn vgpr_blocks(
    backend: Option<Backend>,
    subtarget: &Subtarget,
    vgprs: &[u16],
    blocks: &mut [u8],
) -> Outcome {
    run(backend, Blocks(Vgprs(subtarget)), vgprs, blocks)
}

#[inline(always)]
pub(super) fn sgpr_blocks(
    backend: Option<Backend>,
    subtarget: &Subtarget,
    sgprs: &[u16],
    blocks: &mut [u8],
) -> Outcome {
    run(backend, Blocks(Sgprs(subtarget)), sgprs, blocks)
}
