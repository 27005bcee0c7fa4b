//! Each family's rules, and which family a processor is of. The manual's page on spacing has the
//! source of each.

mod cdna;
mod gcn;
mod gfx10;
mod gfx11;
mod gfx12;
mod gfx12_5;
mod mfma;
mod split_sources;

pub(super) use mfma::least_passes;

use super::code::Chips;
use super::family::Family;
use crate::{Gpu, Subtarget, WaveSize};

/// A processor that is not listed here has no rules, and its code is never passed.
fn chip(gpu: Gpu) -> Option<(&'static Family, Chips)> {
    let version = gpu.isa_version()?;
    Some(match (version.major, version.minor, version.stepping) {
        (6, 0, 0..=2) => (&gcn::FAMILY, Chips::GFX6),
        (7, 0, 0..=5) => (&gcn::FAMILY, Chips::GFX7),
        (8, 0, 1..=5) | (8, 1, 0) => (&gcn::FAMILY, Chips::GFX8),
        (9, 0, 0 | 2 | 4 | 6 | 9 | 12) => (&gcn::FAMILY, Chips::VEGA),
        (9, 0, 8) => (&cdna::FAMILY, Chips::GFX908),
        (9, 0, 10) => (&cdna::FAMILY, Chips::GFX90A),
        (9, 4, 0..=2) => (&cdna::FAMILY, Chips::GFX942),
        (9, 5, 0) => (&cdna::FAMILY, Chips::GFX950),
        (10, 1, 0..=3) => (&gfx10::GFX10_1, Chips::GFX10_1),
        (10, 3, 0..=6) => (&gfx10::GFX10_3, Chips::GFX10_3),
        (11, 0, 0..=3) => (&gfx11::FAMILY, Chips::GFX11_0),
        (11, 5, 0..=4) => (&gfx11::FAMILY, Chips::GFX11_5),
        (12, 0, 0..=1) => (&gfx12::FAMILY, Chips::GFX12_0),
        (12, 5, 0) => (&gfx12_5::FAMILY, Chips::GFX1250),
        (12, 5, 1) => (&gfx12_5::FAMILY, Chips::GFX1251),
        _ => return None,
    })
}

/// Code for a generic processor must run on each member, so it gets the rules of all.
pub(super) fn of(subtarget: &Subtarget) -> Option<(&'static Family, Chips)> {
    let gpu = subtarget.gpu();
    let (family, mut chips) = chip(gpu)?;
    if gpu.is_generic() {
        for member in gpu.members() {
            chips |= chip(member).filter(|it| core::ptr::eq(it.0, family))?.1;
        }
    }
    if chips.intersects(Chips::GFX11_0 | Chips::GFX11_5)
        && subtarget.wave_size() == WaveSize::Wave64
    {
        chips |= Chips::GFX11_WAVE64;
    }
    Some((family, chips))
}
