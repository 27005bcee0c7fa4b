//! The generated data sheets, and the names that they use.

mod gfx10;
mod gfx11;
mod gfx12;
mod gfx6;
mod gfx8;
mod gfx9;

use super::WaitKind::*;
use super::form::Literals::*;
use super::form::Role::*;
use super::form::{Extra, Form, SRC, SRC0, SRC1, SRC2, SSRC0, SSRC1, Shape, form};
use super::sheet::{Format, Sheet, pack, sheet};
use crate::Counter::*;
use crate::WaveSize::{Wave32, Wave64};
use crate::bits::Field;
use crate::{Generation, Gpu, WaveSize};

pub(super) const fn of(generation: Generation) -> Option<&'static Sheet> {
    Some(match generation {
        Generation::Gfx6 | Generation::Gfx7 => &gfx6::SHEET,
        Generation::Gfx8 => &gfx8::SHEET,
        Generation::Gfx9 => &gfx9::SHEET,
        Generation::Gfx10 => &gfx10::SHEET,
        Generation::Gfx11 => &gfx11::SHEET,
        Generation::Gfx12 => &gfx12::SHEET,
        _ => return None,
    })
}
