//! Wait counters, register limits and their batches. An argument is a processor, with LLVM's
//! feature for wave64 where that is not its default.

use std::hint::black_box;

use amdgpu_target::batch::{self, BatchError};
use amdgpu_target::{CombinedWait, Subtarget, TargetId, Waitcnt, WaveSize};
use llvm_oracle::{Rng, Words};

use crate::frame::{Job, Llvm, each, measure};

const ITEMS: usize = 4096;

pub const JOBS: &[Job] = &[
    Job { argument: "gfx803", ..ENCODE },
    Job { argument: "gfx900", ..ENCODE },
    Job { argument: "gfx1030", ..ENCODE },
    Job { argument: "gfx1100", ..ENCODE },
    Job { argument: "gfx803", ..DECODE },
    Job { argument: "gfx900", ..DECODE },
    Job { argument: "gfx1030", ..DECODE },
    Job { argument: "gfx1100", ..DECODE },
    Job { argument: "gfx900", ..VGPR_BLOCKS },
    Job { argument: "gfx90a", ..VGPR_BLOCKS },
    Job { argument: "gfx1100", ..VGPR_BLOCKS },
    Job { argument: "gfx1100,+wavefrontsize64", ..VGPR_BLOCKS },
    Job { argument: "gfx1250", ..VGPR_BLOCKS },
    Job { argument: "gfx900", ..WAVES },
    Job { argument: "gfx90a", ..WAVES },
    Job { argument: "gfx1010", ..WAVES },
    Job { argument: "gfx1100", ..WAVES },
    Job { argument: "gfx1100,+wavefrontsize64", ..WAVES },
    Job { argument: "gfx1250", ..WAVES },
    SGPR_BLOCKS,
    ENCODE_COMBINED,
    DECODE_COMBINED,
    INLINE_CONSTANTS,
    SCALAR_ENCODE,
    SCALAR_DECODE,
];

const ENCODE: Job = Job {
    name: "encode_waitcnt",
    argument: "",
    title: "Encode `s_waitcnt`",
    inputs: |gpu| {
        let layout = subtarget(gpu).waitcnt().unwrap();
        random(|rng| counts(layout.decode(rng.u16(..))))
    },
    ours: |lines, gpu| {
        let layout = subtarget(gpu).waitcnt().unwrap();
        texts(run(batch::encode_waitcnt, layout, &waits(lines), 0))
    },
    limit: 0.75,
    llvm: Llvm::SameAnswers { least_ratio: 120.0 },
};

const DECODE: Job = Job {
    name: "decode_waitcnt",
    argument: "",
    title: "Decode `s_waitcnt`",
    inputs: |_| random(|rng| rng.u16(..)),
    ours: |lines, gpu| {
        let layout = subtarget(gpu).waitcnt().unwrap();
        let waits = run(batch::decode_waitcnt, layout, &numbers(lines), Waitcnt::NONE);
        waits.into_iter().map(counts).collect()
    },
    limit: 0.81,
    llvm: Llvm::SameAnswers { least_ratio: 75.0 },
};

const VGPR_BLOCKS: Job = Job {
    name: "vgpr_blocks",
    argument: "",
    title: "VGPR blocks",
    inputs: |gpu| {
        let most = subtarget(gpu).addressable_vgprs();
        random(|rng| rng.u16(0..=most))
    },
    ours: |lines, gpu| texts(run(batch::vgpr_blocks, subtarget(gpu), &numbers(lines), 0)),
    limit: 0.32,
    llvm: Llvm::SameAnswers { least_ratio: 55.0 },
};

const WAVES: Job = Job {
    name: "waves_with_vgprs",
    title: "Waves from VGPRs",
    ours: |lines, gpu| texts(run(batch::waves_with_vgprs, subtarget(gpu), &numbers(lines), 0)),
    limit: 0.62,
    llvm: Llvm::SameAnswers { least_ratio: 50.0 },
    ..VGPR_BLOCKS
};

const SGPR_BLOCKS: Job = Job {
    name: "sgpr_blocks",
    argument: "gfx900",
    title: "SGPR blocks",
    inputs: |_| random(|rng| rng.u16(0..=102)),
    ours: |lines, gpu| texts(run(batch::sgpr_blocks, subtarget(gpu), &numbers(lines), 0)),
    limit: 0.33,
    llvm: Llvm::SameAnswers { least_ratio: 40.0 },
};

const ENCODE_COMBINED: Job = Job {
    name: "encode_combined_wait",
    argument: "gfx1200",
    title: "Encode `s_wait_loadcnt_dscnt`",
    inputs: |_| random(|rng| format!("{} {}", rng.u8(..64), rng.u8(..64))),
    ours: |lines, gpu| {
        let wait = |mut words: Words| CombinedWait::new(words.number(), words.number());
        let waits: Vec<_> = lines.iter().map(|line| wait(Words(line))).collect();
        texts(run(batch::encode_combined_wait, subtarget(gpu).loadcnt_dscnt().unwrap(), &waits, 0))
    },
    limit: 0.18,
    llvm: Llvm::SameAnswers { least_ratio: 100.0 },
};

const DECODE_COMBINED: Job = Job {
    name: "decode_combined_wait",
    title: "Decode `s_wait_loadcnt_dscnt`",
    inputs: DECODE.inputs,
    ours: |lines, gpu| {
        let layout = subtarget(gpu).loadcnt_dscnt().unwrap();
        let waits = run(batch::decode_combined_wait, layout, &numbers(lines), CombinedWait::NONE);
        waits.iter().map(|wait| format!("{} {}", wait.memory(), wait.dscnt())).collect()
    },
    ..ENCODE_COMBINED
};

const INLINE_CONSTANTS: Job = Job {
    name: "inline_constants",
    argument: "gfx900",
    title: "Find 32-bit inline constants",
    inputs: |_| {
        let floats = [0.5, -1.0, 2.0, -4.0, 0.159_154_94, 3.0, 0.25, -8.0].map(f32::to_bits);
        random(|rng| match rng.u8(..3) {
            0 => rng.i32(-32..128) as u32,
            1 => rng.choice(floats).unwrap(),
            _ => rng.u32(..),
        })
    },
    ours: |lines, gpu| {
        let constants = run(batch::inline_constants, subtarget(gpu), &numbers(lines), None);
        texts(constants.iter().map(|constant| u8::from(constant.is_some())))
    },
    limit: 2.0,
    llvm: Llvm::SameAnswers { least_ratio: 10.0 },
};

// The layout is unknown anew for each item, so nothing is hoisted out of the loop or vectorised.
const SCALAR_ENCODE: Job = Job {
    name: "scalar_encode_waitcnt",
    argument: "gfx900",
    title: "Encode one `s_waitcnt`",
    ours: |lines, gpu| {
        let layout = subtarget(gpu).waitcnt().unwrap();
        let items: Vec<_> = waits(lines).into_iter().map(|wait| (layout, wait)).collect();
        texts(each(&items, |(layout, wait)| one_at_a_time(layout.encode(*wait))))
    },
    limit: 19.0,
    llvm: Llvm::SameAnswers { least_ratio: 4.5 },
    ..ENCODE
};

const SCALAR_DECODE: Job = Job {
    name: "scalar_decode_waitcnt",
    argument: "gfx900",
    title: "Decode one `s_waitcnt`",
    ours: |lines, gpu| {
        let layout = subtarget(gpu).waitcnt().unwrap();
        let items: Vec<_> = numbers(lines).into_iter().map(|word| (layout, word)).collect();
        let waits = each(&items, |(layout, word)| one_at_a_time(layout.decode(*word)));
        waits.into_iter().map(counts).collect()
    },
    limit: 30.0,
    llvm: Llvm::SameAnswers { least_ratio: 2.0 },
    ..DECODE
};

fn one_at_a_time<T>(answer: T) -> T {
    black_box(());
    answer
}

fn subtarget(argument: &str) -> Subtarget {
    let wave64 = argument.strip_suffix(",+wavefrontsize64");
    let subtarget = Subtarget::new(TargetId::parse(wave64.unwrap_or(argument)).unwrap()).unwrap();
    wave64.map_or(subtarget, |_| subtarget.with_wave_size(WaveSize::Wave64).unwrap())
}

fn random<T: ToString>(item: impl Fn(&mut Rng) -> T) -> Vec<String> {
    let mut rng = Rng::with_seed(1);
    texts((0..ITEMS).map(|_| item(&mut rng)))
}

fn run<T, I, O: Clone>(
    batch: impl Fn(&T, &[I], &mut [O]) -> Result<(), BatchError>,
    target: T,
    input: &[I],
    filler: O,
) -> Vec<O> {
    let mut output = vec![filler; input.len()];
    measure(|| batch(&target, input, &mut output).unwrap());
    output
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(lines: &[String]) -> Vec<T> {
    lines.iter().map(|line| Words(line).number()).collect()
}

fn waits(lines: &[String]) -> Vec<Waitcnt> {
    let wait = |mut words: Words| Waitcnt::new(words.number(), words.number(), words.number());
    lines.iter().map(|line| wait(Words(line))).collect()
}

fn counts(wait: Waitcnt) -> String {
    format!("{} {} {}", wait.vmcnt(), wait.expcnt(), wait.lgkmcnt())
}

fn texts(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}
