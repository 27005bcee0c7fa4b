// Generated from LLVM 22 by: tools/regenerate
//! A sheet for each generation.

mod gfx6;
mod gfx8;
mod gfx9;
mod gfx10;
mod gfx11;
mod gfx12;

use super::sheet::Sheet;

pub(super) const SHEETS: &[&Sheet] = &[
    &gfx6::SHEET,
    &gfx8::SHEET,
    &gfx9::SHEET,
    &gfx10::SHEET,
    &gfx11::SHEET,
    &gfx12::SHEET,
];
