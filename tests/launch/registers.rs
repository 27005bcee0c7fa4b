//! Register values. Those here are what ROCr 6.3's `amd_aql_queue.cpp` and Mesa 25.0 work out, in the fields of
//! ROCr's `registers.h`. No package has those sources, so they cannot be asked live.

use amdgpu_target::launch::LaunchError::*;
use amdgpu_target::launch::{Chip, Dispatch, Runtime, Scratch};
use amdgpu_target::{Gpu, Subtarget, WaveSize};

use crate::support::*;

const SCRATCH: u64 = 0x7e12_3456_7800;

fn scratch(
    gpu: Gpu,
    chip: Chip,
    bytes: u32,
) -> Result<Scratch, amdgpu_target::launch::LaunchError> {
    Scratch::new(&Subtarget::try_from(gpu).unwrap(), chip, bytes)
}

#[test]
fn scratch_memory_is_laid_out_as_rocr_does_on_each_generation() {
    use WaveSize::*;
    let mi300x = Chip::new(304, 32).with_dies(8);
    // For 4,100 bytes a wave: the size, `COMPUTE_TMPRING_SIZE`, and the descriptor's last three words.
    for (gpu, chip, wave_size, size, tmpring, words) in [
        (
            Gpu::GFX701,
            Chip::new(44, 4),
            Wave64,
            1408 * 5120,
            0x5580,
            [0x8000_7e12, 1408 * 5120, 0x00ea_4fac],
        ),
        (
            Gpu::GFX803,
            Chip::new(64, 4),
            Wave64,
            2048 * 5120,
            0x5800,
            [0x8000_7e12, 2048 * 5120, 0x00ea_4fac],
        ),
        (
            Gpu::GFX90A,
            Chip::new(110, 8),
            Wave64,
            3584 * 5120,
            0x5e00,
            [0x8000_7e12, 3584 * 5120, 0x00ea_4fac],
        ),
        (
            Gpu::GFX942,
            mi300x,
            Wave64,
            10240 * 5120,
            0x5500,
            [0x8000_7e12, 1280 * 5120, 0x00ea_4fac],
        ),
        (
            Gpu::GFX1030,
            Chip::new(80, 4),
            Wave32,
            2560 * 5120,
            0x5a00,
            [0x8000_7e12, 2560 * 5120, 0x21c1_4fac],
        ),
        (
            Gpu::GFX1100,
            Chip::new(96, 6),
            Wave64,
            3072 * 4352,
            0x1_1200,
            [0x4000_7e12, 3072 * 4352, 0x20e1_4fac],
        ),
        (
            Gpu::GFX1201,
            Chip::new(64, 4),
            Wave32,
            2048 * 4352,
            0x1_1200,
            [0x4000_7e12, 2048 * 4352, 0x20c1_4fac],
        ),
    ] {
        let scratch = scratch(gpu, chip, 4100).unwrap();
        let [low, rest @ ..] = scratch.descriptor(SCRATCH, wave_size).unwrap();
        assert_eq!(
            (scratch.size(), scratch.tmpring_size(), low, rest),
            (size, tmpring, 0x3456_7800, words),
            "{gpu}"
        );
    }
}

#[test]
fn what_the_registers_cannot_say_is_refused() {
    let small = Chip::new(1, 1);
    for (gpu, most) in
        [(Gpu::GFX900, 8191 << 10), (Gpu::GFX1100, 32767 << 8), (Gpu::GFX1201, 262_143 << 8)]
    {
        assert_eq!(scratch(gpu, small, most).unwrap().wave_bytes(), most);
        assert_eq!(scratch(gpu, small, most + 1), Err(ScratchTooLarge));
    }
    assert_eq!(scratch(Gpu::GFX900, Chip::new(64, 4), 8191 << 10), Err(ScratchTooLarge));
    // The count of waves stays within its field, and a multiple of the engines.
    assert_eq!(
        scratch(Gpu::GFX908, Chip::new(u32::MAX, 8), 1).unwrap().tmpring_size(),
        1 << 12 | 4088
    );
    for chip in [
        Chip::new(0, 1),
        Chip::new(1, 0),
        small.with_dies(0),
        small.with_dies(2),
        Chip::new(1, 200),
    ] {
        assert_eq!(scratch(Gpu::GFX900, chip, 1), Err(BadChip));
    }
    for gpu in [Gpu::GFX600, Gpu::GFX1250, Gpu::GFX1310] {
        assert_eq!(scratch(gpu, small, 1), Err(UnknownRegisters(gpu)));
    }
    for address in [0, 128, 1 << 48] {
        let refusal = scratch(Gpu::GFX900, small, 1).unwrap().descriptor(address, WaveSize::Wave64);
        assert_eq!(refusal, Err(BadAddress { address, alignment: 256 }));
    }
}

#[test]
fn registers_are_the_descriptors_with_the_launchs_lds_and_scratch() {
    let file = sample("launch.hsaco");
    let (count, bytes) = (
        launcher(&file, "count", &Runtime::new()).unwrap(),
        kernel(&file, "count").descriptor().to_bytes(),
    );
    let word = |at: usize| u32::from_le_bytes(bytes[at..][..4].try_into().unwrap());
    let layout = scratch(Gpu::GFX942, Chip::new(8, 4), count.wave_scratch_bytes()).unwrap();
    let dispatch = Dispatch::new([64], [64]).with_dynamic_lds(65536);
    let set = count.registers(&dispatch, Some((&layout, SCRATCH))).unwrap();
    // The entry is where `llvm-readelf` has the symbol, and Linux sets 0x400000 for 64 KiB of LDS.
    assert_eq!((set.program_address, set.pgm), (BASE + 0x1d00, [0x1234_501d, 0x7f]));
    assert_eq!(
        (set.pgm_rsrc1, set.pgm_rsrc2, set.pgm_rsrc3),
        (word(48), word(52) | 0x40_0000, Some(word(44)))
    );
    assert_eq!(
        (set.tmpring_size, set.scratch_base, set.scratch_descriptor),
        (7 << 12 | 256, Some([0x1234_5678, 0x7e]), None)
    );

    let [short, foreign] = [(Gpu::GFX942, 6 << 10), (Gpu::GFX1100, 7 << 10)]
        .map(|it| scratch(it.0, Chip::new(8, 4), it.1).unwrap());
    for given in [None, Some((&short, SCRATCH)), Some((&foreign, SCRATCH))] {
        assert_eq!(count.registers(&dispatch, given), Err(MissingScratch { wave_bytes: 112 * 64 }));
    }
    assert_eq!(
        count.registers(&Dispatch::new([1], [64]), Some((&layout, SCRATCH))),
        Err(SmallGrid)
    );

    let preloading = with_descriptor(&file, "scale", |it| (it[52], it[58]) = (it[52] + 2, 1));
    let set = launcher(&preloading, "scale", &Runtime::new())
        .unwrap()
        .registers(&dispatch, None)
        .unwrap();
    assert_eq!((set.program_address, set.tmpring_size), (BASE + 0x1c00 + 256, 0));
}

#[test]
fn a_kernel_that_sets_up_its_own_scratch_gets_a_descriptor() {
    let wide = launcher(&sample("v3.hsaco"), "wide", &full_runtime()).unwrap();
    let layout = scratch(Gpu::GFX908, Chip::new(120, 8), wide.wave_scratch_bytes()).unwrap();
    let set = wide
        .registers(&Dispatch::new([128], [128]).with_dynamic_lds(513), Some((&layout, SCRATCH)))
        .unwrap();
    assert_eq!((set.pgm_rsrc2 >> 15 & 511, set.pgm_rsrc3, set.scratch_base), (2, None, None));
    assert_eq!(set.scratch_descriptor, Some([0x3456_7800, 0x8000_7e12, 3840 * 1024, 0x00ea_4fac]));
}
