//! Each operation of each back end that this CPU has, against plain arithmetic on one lane.

use core::array::from_fn;

use super::*;
use crate::batch::block_fraction;

/// Two steps of the widest kernel, and a few items more so that the last step overlaps.
const ITEMS: usize = 133;

fn scattered(index: usize) -> u32 {
    (index as u32).wrapping_mul(0x9e37_79b9).rotate_left(13)
}

/// What `step` makes of `input`.
fn swept<L: Lanes, I: Plain, O: Plain + Default, const LOADS: usize, const STORES: usize>(
    cpu: L,
    input: [I; ITEMS],
    step: impl FnMut([L::Register; LOADS]) -> [L::Register; STORES],
) -> [O; ITEMS] {
    let mut output = [O::default(); ITEMS];
    sweep(cpu, &input, &mut output, step);
    output
}

fn check_lanes<L: Lanes>(cpu: L) {
    let bytes: [u8; ITEMS] = from_fn(|index| scattered(index) as u8);
    for max in [1, 7, 63, 127] {
        let limit = cpu.splat(u32::from_le_bytes([max; 4]));
        let found: [u8; ITEMS] = swept(cpu, bytes, |[a]| [cpu.saturate_bytes(a, limit)]);
        assert_eq!(found, bytes.map(|byte| byte.min(max)));
    }

    let counts: [u16; ITEMS] = from_fn(|index| scattered(index) as u16 % 1024);
    let found: [u8; ITEMS] =
        swept(cpu, counts, |halves| [cpu.order_halved(cpu.scale_to_bytes(halves, 1 << 14))]);
    assert_eq!(found, counts.map(|count| (count / 4) as u8));

    for position in 0..ITEMS {
        for (count, above) in [(512, false), (513, true), (0x8000, true), (0xffff, true)] {
            let (mut counts, mut seen) = ([512u16; ITEMS], cpu.splat(0));
            counts[position] = count;
            swept::<L, u16, u16, 1, 1>(cpu, counts, |[a]| {
                seen = cpu.watch(seen, a, 512);
                [a]
            });
            assert_eq!(cpu.saw_above(seen, 512), above, "{count} at {position}");
        }
    }
}

// A target with no vector registers has no use for it.
#[allow(dead_code)]
fn check_vector<V: Vector>(cpu: V) {
    check_lanes(cpu);

    // The weights of the worked example, whose lane comes first.
    let weights = Weights { bytes: u32::from_le_bytes([4, 1, 1, 16]), pairs: 1 << 16 | 256 };
    let mut quads: [u32; ITEMS] = from_fn(|index| scattered(index) & 0x070f_0f30);
    quads[0] = u32::from_le_bytes([0b10_0000, 9, 0b0101, 7]);
    let found: [u16; ITEMS] = swept(cpu, quads, |quads| [cpu.weigh_quads(quads, weights)]);
    let weighed = |[a, b, c, d]: [u16; 4]| a * 1024 + b * 256 + c + d * 16;
    assert_eq!(found, quads.map(|quad| weighed(quad.to_le_bytes().map(u16::from))));
    assert_eq!(found[0], 0x8975);

    let bytes: [u8; ITEMS] = from_fn(|index| (index * 2) as u8 ^ (index as u8 >> 2 & 1));
    let entries: [u8; 64] = from_fn(|index| scattered(index + 1) as u8);
    let table = cpu.table(&entries);
    let found: [u8; ITEMS] = swept(cpu, bytes, |[indices]| [cpu.look_up(&table, indices)]);
    assert_eq!(found, bytes.map(|index| entries.get(usize::from(index)).copied().unwrap_or(0)));

    let found: [u8; ITEMS] = swept(cpu, bytes, |[a]| [cpu.where_less_i8(a, cpu.splat_u8(5), a)]);
    assert_eq!(found, bytes.map(|byte| if (byte as i8) < 5 { byte } else { 0 }));

    let values: [u32; ITEMS] = from_fn(|index| (scattered(index) as i32 >> (index % 32)) as u32);
    let found: [u8; ITEMS] =
        swept(cpu, values, |quads| [cpu.order_quartered(cpu.narrow_i32(quads))]);
    assert_eq!(found, values.map(|value| (value as i32).clamp(-128, 127) as u8));

    let small = values.map(|value| value % 32_768);
    let found: [u8; ITEMS] =
        swept(cpu, small, |quads| [cpu.order_quartered(cpu.truncate_u32(quads))]);
    assert_eq!(found, small.map(|value| value as u8));

    let pairs = values.map(|value| value as u16);
    let found: [u16; ITEMS] =
        swept(cpu, pairs, |[a]| [cpu.weigh_pairs(a, cpu.splat_u16(3 << 8 | 64))]);
    assert_eq!(found, pairs.map(|pair| (pair & 0xff) * 64 + (pair >> 8) * 3));

    let found: [u32; ITEMS] =
        swept(cpu, pairs, |[a]| cpu.zip_bytes(cpu.order_for_zip(a), cpu.splat_u8(9)));
    let zipped = |[low, high]: [u8; 2]| u32::from_le_bytes([low, 9, high, 9]);
    assert_eq!(found, pairs.map(|pair| zipped(pair.to_le_bytes())));
}

#[test]
fn every_back_end_agrees_with_plain_arithmetic() {
    Word::new().into_iter().for_each(check_lanes);
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    {
        check_vector(x86::Sse2);
        x86::Avx2::new().into_iter().for_each(check_vector);
        x86::Avx512::new().into_iter().for_each(check_vector);
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    check_vector(neon::Neon);
}

#[test]
fn a_fraction_gives_the_blocks_less_one() {
    for shift in 1..=4 {
        for count in 0..=4096u32 {
            let blocks = (count * u32::from(block_fraction(shift))) >> 16;
            assert_eq!(blocks, count.saturating_sub(1) >> shift, "{count} >> {shift}");
        }
    }
}
