//! Each batch function beside the scalar one that it replaces.

use core::hint::black_box;

use amdgpu_target::batch::{self, Backend};
use amdgpu_target::operand::{ConstantType, InlineConstant};
use amdgpu_target::{CombinedWait, Gpu, Subtarget, TargetId, Waitcnt};

/// Something to do with every batch function.
pub trait Visitor {
    fn visit<B: Batch>(&mut self, batch: B);
}

/// A batch function, with what it is told about the processor.
pub trait Batch: Copy {
    type In: Copy;
    type Out: Copy + PartialEq;

    const NAME: &'static str;
    /// Something to fill an output with.
    const BLANK: Self::Out;

    /// An input that has an answer.
    fn input(&self, index: usize) -> Self::In;
    fn scalar(&self, input: Self::In) -> Option<Self::Out>;
    fn best(&self, input: &[Self::In], output: &mut [Self::Out]) -> bool;
    fn on(&self, backend: Backend, input: &[Self::In], output: &mut [Self::Out]) -> bool;

    /// The loop that a caller would write. The compiler vectorises it where it can.
    #[inline(always)]
    fn plain_loop(&self, input: &[Self::In], output: &mut [Self::Out]) -> bool {
        each_item(*self, input, output, || ())
    }

    /// The same loop, kept from being vectorised by a fence that costs no instruction.
    #[inline(always)]
    fn scalar_loop(&self, input: &[Self::In], output: &mut [Self::Out]) -> bool {
        use core::sync::atomic::{Ordering, compiler_fence};
        each_item(*self, input, output, || compiler_fence(Ordering::Release))
    }
}

#[inline(always)]
fn each_item<B: Batch>(
    batch: B,
    input: &[B::In],
    output: &mut [B::Out],
    between: impl Fn(),
) -> bool {
    for (slot, &item) in output.iter_mut().zip(input) {
        let Some(answer) = batch.scalar(item) else { return false };
        *slot = answer;
        between();
    }
    true
}

fn scatter(index: usize) -> u32 {
    let product = (index as u32).wrapping_mul(0x9e37_79b1);
    (product ^ product >> 15).wrapping_mul(0x85eb_ca6b) >> 8
}

macro_rules! visit {
    ($visitor:ident, $name:ident($value:expr => $target:ident: $type:ty), $blank:expr,
     |$random:ident| -> $in:ty $input:block, |$item:ident| -> $out:ty $scalar:block) => {{
        #[derive(Clone, Copy)]
        struct This($type);

        impl Batch for This {
            type In = $in;
            type Out = $out;

            const NAME: &'static str = stringify!($name);
            const BLANK: $out = $blank;

            #[allow(unused_variables)]
            fn input(&self, index: usize) -> $in {
                let ($target, $random) = (&self.0, scatter(index));
                $input
            }

            #[inline(always)]
            fn scalar(&self, $item: $in) -> Option<$out> {
                let $target = &self.0;
                $scalar
            }

            #[inline(always)]
            fn best(&self, input: &[$in], output: &mut [$out]) -> bool {
                batch::$name(&self.0, input, output).is_ok()
            }

            #[inline]
            fn on(&self, backend: Backend, input: &[$in], output: &mut [$out]) -> bool {
                backend.$name(&self.0, input, output).is_ok()
            }
        }

        $visitor.visit(black_box(This($value)));
    }};
}

pub fn visit_all(visitor: &mut impl Visitor) {
    use amdgpu_target::{CombinedWaitLayout, WaitcntLayout};

    let [gfx90a, gfx1200] =
        [Gpu::GFX90A, Gpu::GFX1200].map(|gpu| Subtarget::new(TargetId::new(gpu)).unwrap());
    let (waitcnt, combined) = (gfx90a.waitcnt().unwrap(), gfx1200.loadcnt_dscnt().unwrap());

    visit!(visitor, encode_waitcnt(waitcnt => layout: WaitcntLayout), 0,
        |random| -> Waitcnt { layout.decode(random as u16) },
        |wait| -> u16 { Some(layout.encode(wait)) });
    visit!(visitor, decode_waitcnt(waitcnt => layout: WaitcntLayout), Waitcnt::NONE,
        |random| -> u16 { random as u16 },
        |word| -> Waitcnt { Some(layout.decode(word)) });
    visit!(visitor, encode_combined_wait(combined => layout: CombinedWaitLayout), 0,
        |random| -> CombinedWait { layout.decode(random as u16) },
        |wait| -> u16 { Some(layout.encode(wait)) });
    visit!(visitor, decode_combined_wait(combined => layout: CombinedWaitLayout), CombinedWait::NONE,
        |random| -> u16 { random as u16 },
        |word| -> CombinedWait { Some(layout.decode(word)) });
    visit!(visitor, vgpr_blocks(gfx90a => subtarget: Subtarget), 0,
        |random| -> u16 { (random % 513) as u16 },
        |vgprs| -> u8 { subtarget.vgpr_blocks(vgprs) });
    visit!(visitor, sgpr_blocks(gfx90a => subtarget: Subtarget), 0,
        |random| -> u16 { (random % 103) as u16 },
        |sgprs| -> u8 { subtarget.sgpr_blocks(sgprs) });
    visit!(visitor, waves_with_vgprs(gfx90a => subtarget: Subtarget), 0,
        |random| -> u16 { (random % 513) as u16 },
        |vgprs| -> u8 { Some(subtarget.waves_with_vgprs(vgprs)) });
    visit!(visitor, inline_constants(gfx90a => subtarget: Subtarget), None,
    |random| -> u32 { [random % 100, (125 + random % 7) << 23, random][random as usize % 3] },
    |bits| -> Option<InlineConstant> {
        Some(InlineConstant::new(bits.into(), ConstantType::B32, subtarget))
    });
}
