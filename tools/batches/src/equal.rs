//! Checks that a back end equals the scalar functions.

use core::fmt::Debug;

use amdgpu_target::batch::{Backend, BatchError};
use amdgpu_target::operand::{ConstantType, InlineConstant};
use amdgpu_target::{CombinedWait, DynamicVgprs, Gpu, Subtarget, TargetId, Waitcnt, WaveSize};

/// Longer than two turns of the widest unrolled loop.
const LONGEST: usize = 600;
/// The widest register, in bytes.
const ALIGNMENTS: usize = 64;
const ROOM: usize = LONGEST + ALIGNMENTS + 1;

pub fn subtarget(gpu: Gpu) -> Subtarget {
    Subtarget::new(TargetId::new(gpu)).unwrap()
}

/// Every processor, in every mode that changes a register limit.
fn subtargets() -> impl Iterator<Item = Subtarget> {
    const DYNAMIC: [DynamicVgprs; 3] =
        [DynamicVgprs::Off, DynamicVgprs::Blocks16, DynamicVgprs::Blocks32];
    Gpu::all()
        .filter_map(|gpu| Subtarget::new(TargetId::new(gpu)))
        .flat_map(|base| [WaveSize::Wave32, WaveSize::Wave64].map(|size| base.with_wave_size(size)))
        .flatten()
        .flat_map(|base| DYNAMIC.map(|mode| base.with_dynamic_vgprs(mode)))
        .flatten()
}

/// Spreads consecutive numbers over all 32 bits.
fn scatter(index: usize) -> u32 {
    let product = (index as u32 + 1).wrapping_mul(0x9e37_79b1);
    (product ^ product >> 15).wrapping_mul(0x85eb_ca6b) >> (index % 3)
}

type Batch<'a, I, O> = dyn Fn(&[I], &mut [O]) -> Result<(), BatchError> + 'a;

/// A batch function with the scalar one that it must equal.
struct Job<'a, I, O> {
    backend: Backend,
    name: &'static str,
    batch: &'a Batch<'a, I, O>,
    scalar: &'a dyn Fn(I) -> O,
    /// An output that is all but never the answer.
    filler: O,
}

impl<I: Copy + Debug, O: Copy + Debug + PartialEq> Job<'_, I, O> {
    /// Compares on the first `count` inputs.
    fn on_values(&self, count: usize, input: impl Fn(usize) -> I) {
        for start in (0..count).step_by(LONGEST) {
            let inputs: [I; LONGEST] = core::array::from_fn(|index| input((start + index) % count));
            let mut outputs = [self.filler; LONGEST];
            assert_eq!(
                (self.batch)(&inputs, &mut outputs),
                Ok(()),
                "{} {}",
                self.backend,
                self.name
            );
            for (input, output) in inputs.into_iter().zip(outputs) {
                assert_eq!(
                    output,
                    (self.scalar)(input),
                    "{} {} {input:?}",
                    self.backend,
                    self.name
                );
            }
        }
    }

    /// Compares at every length, with every alignment of both slices for the shorter ones. Nothing
    /// outside the output may change.
    fn on_shapes(&self, input: impl Fn(usize) -> I) {
        let inputs: [I; ROOM] = core::array::from_fn(input);
        let answers = inputs.map(self.scalar);
        for length in 0..=LONGEST {
            let alignments = if length <= 2 * ALIGNMENTS + 1 { ALIGNMENTS } else { 1 };
            for turn in 0..alignments {
                let (from, to) = ((turn + length) % ALIGNMENTS, 1 + turn * 5 % ALIGNMENTS);
                let mut room = [self.filler; ROOM + 1];
                let result = (self.batch)(&inputs[from..][..length], &mut room[to..][..length]);
                let right = result.is_ok()
                    && room[to..][..length] == answers[from..][..length]
                    && [room[to - 1], room[to + length]] == [self.filler; 2];
                assert!(
                    right,
                    "{} {}: {length} items from {from} to {to}",
                    self.backend, self.name
                );
            }
        }
        for (input, output) in [(0, 1), (1, 0), (200, 199), (199, 200)] {
            let mut room = [self.filler; 200];
            let result = (self.batch)(&inputs[..input], &mut room[..output]);
            assert_eq!(result, Err(BatchError::LengthMismatch { input, output }));
            assert_eq!(room, [self.filler; 200], "{} {}", self.backend, self.name);
        }
    }
}

macro_rules! job {
    ($backend:ident.$name:ident($target:expr), $scalar:expr, $filler:expr) => {
        Job {
            backend: $backend,
            name: stringify!($name),
            batch: &|input, output| $backend.$name($target, input, output),
            scalar: &$scalar,
            filler: $filler,
        }
    };
}

pub fn waitcnts(backend: Backend) {
    for gpu in [Gpu::GFX803, Gpu::GFX90A, Gpu::GFX1030, Gpu::GFX1100] {
        let layout = subtarget(gpu).waitcnt().unwrap();
        let encode = job!(backend.encode_waitcnt(&layout), |wait| layout.encode(wait), 0x0088);
        // Every pair of vmcnt and lgkmcnt, and every count of expcnt.
        encode.on_values(1 << 16, |n| {
            Waitcnt::new(n as u8, scatter(n) as u8 >> (n % 7), (n >> 8) as u8)
        });
        encode.on_values(1 << 16, |word| layout.decode(word as u16));
        let decode =
            job!(backend.decode_waitcnt(&layout), |word| layout.decode(word), Waitcnt::NONE);
        decode.on_values(1 << 16, |word| word as u16);
        let from_bytes = |[vmcnt, lgkmcnt, _, expcnt]: [u8; 4]| {
            layout.encode(Waitcnt::new(vmcnt, expcnt, lgkmcnt))
        };
        let encode_bytes = job!(backend.encode_waitcnt_bytes(&layout), from_bytes, 0x0088);
        encode_bytes
            .on_values(1 << 16, |n| [n as u8, (n >> 8) as u8, scatter(n) as u8, (n % 9) as u8]);
        let to_bytes = |wait: Waitcnt| [wait.vmcnt(), wait.lgkmcnt(), wait.vmcnt(), wait.expcnt()];
        let decode_bytes = job!(
            backend.decode_waitcnt_bytes(&layout),
            |word| to_bytes(layout.decode(word)),
            [0xff; 4]
        );
        decode_bytes.on_values(1 << 16, |word| word as u16);
        if gpu == Gpu::GFX90A {
            encode_bytes.on_shapes(|n| (scatter(n) & 0x073f_0f3f).to_le_bytes());
            decode_bytes.on_shapes(|n| scatter(n) as u16);
            encode.on_shapes(|n| layout.decode(scatter(n) as u16));
            decode.on_shapes(|n| scatter(n) as u16);
        }
    }
}

pub fn combined_waits(backend: Backend) {
    let layout = subtarget(Gpu::GFX1200).loadcnt_dscnt().unwrap();
    let encode = job!(backend.encode_combined_wait(&layout), |wait| layout.encode(wait), u16::MAX);
    encode.on_values(1 << 16, |n| CombinedWait::new(n as u8, (n >> 8) as u8));
    encode.on_shapes(|n| layout.decode(scatter(n) as u16));
    let decode =
        job!(backend.decode_combined_wait(&layout), |word| layout.decode(word), CombinedWait::NONE);
    decode.on_values(1 << 16, |word| word as u16);
    decode.on_shapes(|n| scatter(n) as u16);
}

pub fn waves(backend: Backend) {
    for target in subtargets() {
        let job = job!(backend.waves_with_vgprs(&target), |n| target.waves_with_vgprs(n), 99);
        job.on_values(2 * LONGEST, |n| if n <= 1100 { n as u16 } else { scatter(n) as u16 });
    }
    let target = subtarget(Gpu::GFX1100);
    let job = job!(backend.waves_with_vgprs(&target), |n| target.waves_with_vgprs(n), 99);
    job.on_values(1 << 16, |n| n as u16);
    job.on_shapes(|n| (scatter(n) % 280) as u16);
}

type Blocks = fn(Backend, &Subtarget, &[u16], &mut [u8]) -> Result<(), BatchError>;
type Scalar = fn(&Subtarget, u16) -> Option<u8>;

const BLOCKS: [(&str, Blocks, Scalar); 2] = [
    ("vgpr_blocks", Backend::vgpr_blocks, Subtarget::vgpr_blocks),
    ("sgpr_blocks", Backend::sgpr_blocks, Subtarget::sgpr_blocks),
];

fn limit(target: &Subtarget, scalar: Scalar) -> u16 {
    (0..).take_while(|&count| scalar(target, count).is_some()).last().unwrap()
}

pub fn blocks(backend: Backend) {
    for (name, batch, scalar) in BLOCKS {
        for (index, target) in subtargets().enumerate() {
            let job = Job {
                backend,
                name,
                batch: &|counts, blocks| batch(backend, &target, counts, blocks),
                scalar: &|count| scalar(&target, count).unwrap(),
                filler: 200,
            };
            let limit = limit(&target, scalar);
            job.on_values(usize::from(limit) + 1, |count| count as u16);
            assert!((job.batch)(&[limit + 1; 100], &mut [0; 100]).is_err(), "{backend} {name}");
            if index == 0 {
                job.on_shapes(|n| scatter(n) as u16 % limit);
            }
        }
    }
}

pub fn refused_blocks(backend: Backend) {
    for (name, batch, scalar) in BLOCKS {
        for target in [Gpu::GFX802, Gpu::GFX90A, Gpu::GFX1100].map(subtarget) {
            let limit = limit(&target, scalar);
            let too_many = [limit + 1, 0x7fff, 0x8000, 0x8001 + limit, u16::MAX];
            for length in [1, 15, 16, 33, 100, 300] {
                for (index, &registers) in (0..length).zip(too_many.iter().cycle()) {
                    let mut counts: [u16; 300] =
                        core::array::from_fn(|n| scatter(n) as u16 % limit);
                    counts[index] = registers;
                    if index % 2 == 1 && index + 7 < length {
                        counts[index + 7] = u16::MAX;
                    }
                    let mut blocks = [200; 300];
                    let result = batch(backend, &target, &counts[..length], &mut blocks[..length]);
                    let error = BatchError::TooManyRegisters { index, registers, max: limit };
                    assert_eq!(result, Err(error), "{backend} {name}");
                    let answers = counts.map(|count| scalar(&target, count).unwrap_or(u8::MAX));
                    assert_eq!(blocks[..length], answers[..length], "{backend} {name}");
                }
            }
        }
    }
}

pub fn inline_constants(backend: Backend) {
    const FLOATS: [f32; 9] = [0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, 0.159_154_94];
    let constant = |n: usize| match n % 90 {
        n @ 0..=80 => (n as u32).wrapping_sub(16),
        n => FLOATS[n - 81].to_bits(),
    };
    for target in [Gpu::GFX700, Gpu::GFX900].map(subtarget) {
        let scalar = |bits: u32| InlineConstant::new(bits.into(), ConstantType::B32, &target);
        let job = job!(backend.inline_constants(&target), scalar, scalar(37));
        // Each constant, and each with any one bit wrong.
        job.on_values(90 * 33, |n| constant(n) ^ 1_u32.checked_shl(n as u32 / 90).unwrap_or(0));
        job.on_values(1 << 16, |n| (n as u32) << 16);
        job.on_values(1 << 12, |n| (n as u32).wrapping_sub(1 << 11));
        job.on_values(1 << 12, scatter);
        job.on_shapes(|n| constant(scatter(n) as usize) ^ u32::from(n % 5 == 0));
    }
}
