//! Each processor's subtarget before any setting is changed.
//!
//! A third of the processors have the same features as another. They share a row, which keeps the
//! table small enough for firmware.

use super::{DynamicVgprs, Shape};
use crate::Gpu;
use crate::feature::{BACK_END, FeatureSet};
use crate::table::{at, column};

/// Which processors share a row of [`TABLE`].
struct Sharing {
    /// For each row, the first processor that has its features. Only `count` are used.
    owners: [Gpu; Gpu::COUNT],
    count: usize,
    /// Each processor's row. R600 has none, and gets a number past the end.
    rows: [u8; Gpu::COUNT],
}

const SHARING: &Sharing = &{
    let mut all =
        Sharing { owners: [Gpu::R600; Gpu::COUNT], count: 0, rows: [u8::MAX; Gpu::COUNT] };
    let mut index = 0;
    while index < Gpu::COUNT {
        if Gpu::ALL[index].generation().is_some() {
            // It is put down as the next owner first, so that the search below always ends.
            all.owners[all.count] = Gpu::ALL[index];
            let mut row = 0;
            while BACK_END[all.owners[row].index()].changes_from(BACK_END[index]).first().is_some()
            {
                row += 1;
            }
            all.rows[index] = row as u8;
            all.count += (row == all.count) as usize;
        }
        index += 1;
    }
    all
};

const OWNERS: &[Gpu] = SHARING.owners.split_at(SHARING.count).0;

/// Both arrays in one static, so that a lookup loads one address.
#[repr(C)]
struct Table {
    rows: [u8; Gpu::COUNT],
    defaults: [(FeatureSet, Shape); OWNERS.len()],
}

static TABLE: Table = Table {
    rows: SHARING.rows,
    defaults: column!(OWNERS, |gpu| {
        let features = BACK_END[gpu.index()];
        (features, Shape::new(&features, gpu.generation().unwrap(), DynamicVgprs::Off))
    }),
};

/// `None` for R600.
#[inline(always)]
pub(super) const fn of(gpu: Gpu) -> Option<&'static (FeatureSet, Shape)> {
    let row = *at(&TABLE.rows, gpu.index()) as usize;
    if row < TABLE.defaults.len() { Some(&TABLE.defaults[row]) } else { None }
}
