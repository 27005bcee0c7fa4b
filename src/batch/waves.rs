//! The kernel that turns VGPR counts into waves, by a table for each size of register file.

use super::backend::{Backend, run};
use super::lanes::{Vector, sweep};
use super::{Kernel, Outcome, block_fraction, map};
use crate::subtarget::VgprFile;
use crate::{DynamicVgprs, Gpu, Subtarget, TargetId, WaveSize};

const ENTRIES: usize = 64;

/// The answers for one register file. The counts that a wave can address are cut into 64 equal
/// ranges. The allocation granule is a multiple of a range, so all counts in one have the same answer.
#[derive(Clone, Copy)]
struct Table {
    /// The [`key`] of the register file.
    key: u64,
    /// Takes a count to its range: see [`block_fraction`].
    fraction: u16,
    waves: [u8; ENTRIES],
}

/// Everything that the number of waves depends on.
#[inline(always)]
const fn key(file: VgprFile) -> u64 {
    file.total as u64
        | (file.addressable as u64) << 16
        | (file.granule.get() as u64) << 32
        | (file.max_waves as u64) << 48
}

impl Table {
    /// Asks the scalar function, while the crate compiles.
    const fn new(subtarget: &Subtarget) -> Table {
        let file = subtarget.vgpr_file();
        let unit = file.addressable / ENTRIES as u16;
        assert!(file.addressable.is_power_of_two() && unit > 1);
        assert!(file.granule.get().is_multiple_of(unit), "one entry would need two answers");
        let (mut waves, mut entry) = ([0; ENTRIES], 0);
        while entry < ENTRIES {
            waves[entry] = subtarget.waves_with_vgprs((entry as u16 + 1) * unit);
            entry += 1;
        }
        Table { key: key(file), fraction: block_fraction(unit.trailing_zeros()), waves }
    }

    /// Every subtarget has a table. Were one missed, its batches would be slow, but right.
    #[inline(always)]
    fn of(subtarget: &Subtarget) -> Option<&'static Table> {
        const FOUND: ([Option<Table>; ROOM], usize) = distinct_tables();
        static TABLES: [Table; FOUND.1] = {
            let (mut tables, mut index) = ([FOUND.0[0].unwrap(); FOUND.1], 0);
            while index < FOUND.1 {
                tables[index] = FOUND.0[index].unwrap();
                index += 1;
            }
            tables
        };
        let key = key(subtarget.vgpr_file());
        TABLES.iter().find(|table| table.key == key)
    }
}

const ROOM: usize = 32;

/// One table for each register file of every processor in every mode, and how many there are.
const fn distinct_tables() -> ([Option<Table>; ROOM], usize) {
    const MODES: [(WaveSize, DynamicVgprs); 4] = [
        (WaveSize::Wave64, DynamicVgprs::Off),
        (WaveSize::Wave32, DynamicVgprs::Off),
        (WaveSize::Wave32, DynamicVgprs::Blocks16),
        (WaveSize::Wave32, DynamicVgprs::Blocks32),
    ];
    let (mut tables, mut count, mut turn) = ([None::<Table>; ROOM], 0, 0);
    while turn < Gpu::COUNT * MODES.len() {
        let (gpu, (size, dynamic)) = (Gpu::ALL[turn % Gpu::COUNT], MODES[turn / Gpu::COUNT]);
        turn += 1;
        let Some(subtarget) = Subtarget::new(TargetId::new(gpu)) else { continue };
        let Some(subtarget) = subtarget.with_wave_size(size) else { continue };
        let Some(subtarget) = subtarget.with_dynamic_vgprs(dynamic) else { continue };
        let mut index = 0;
        while matches!(&tables[index], Some(table) if table.key != key(subtarget.vgpr_file())) {
            index += 1;
        }
        if index == count {
            tables[index] = Some(Table::new(&subtarget));
            count += 1;
        }
    }
    (tables, count)
}

#[derive(Clone, Copy)]
struct Waves<'a>(&'a Subtarget);

impl Waves<'_> {
    #[cold]
    #[inline(never)]
    fn by_dividing(self, vgprs: &[u16], waves: &mut [u8]) -> Outcome {
        map(vgprs, waves, |vgprs| self.0.waves_with_vgprs(vgprs))
    }
}

impl Kernel for Waves<'_> {
    type In = u16;
    type Out = u8;

    const STEP: usize = 16;

    /// The table saves two divisions an item, which soon pays for finding it.
    #[inline(always)]
    fn items(self, vgprs: &[u16], waves: &mut [u8]) -> Outcome {
        if vgprs.len() < 4 {
            return map(vgprs, waves, |vgprs| self.0.waves_with_vgprs(vgprs));
        }
        let Some(table) = Table::of(self.0) else { return self.by_dividing(vgprs, waves) };
        map(vgprs, waves, |vgprs| {
            let entry = u32::from(vgprs).wrapping_mul(table.fraction.into()) >> 16;
            table.waves.get(entry as usize).copied().unwrap_or(0)
        })
    }

    #[inline(always)]
    fn vectors<V: Vector>(self, cpu: V, vgprs: &[u16], waves: &mut [u8]) -> Outcome {
        let Some(table) = Table::of(self.0) else { return self.by_dividing(vgprs, waves) };
        let (fraction, table) = (table.fraction, cpu.table(&table.waves));
        sweep(
            cpu,
            vgprs,
            waves,
            #[inline(always)]
            |vgprs| [cpu.order_halved(cpu.look_up(&table, cpu.scale_to_bytes(vgprs, fraction)))],
        );
        Ok(())
    }
}

#[inline(always)]
pub(super) fn waves_with_vgprs(
    backend: Option<Backend>,
    subtarget: &Subtarget,
    vgprs: &[u16],
    waves: &mut [u8],
) -> Outcome {
    run(backend, Waves(subtarget), vgprs, waves)
}
