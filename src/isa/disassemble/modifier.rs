//! The text of modifiers, from the names and values in `rows/modifier.rs`.

use crate::isa::rows::modifier::{HINTS, Id, MODIFIERS, Row, Syntax};
use crate::isa::rows::piece::{Lanes, Policy};
use crate::isa::sink::{Sink, Snippet};
use crate::table::{at, column};

/// Each name after a space, with the colon that a value needs.
static LEADS: [Snippet; MODIFIERS.len()] = column!(MODIFIERS, |row| {
    Snippet::joined(&[" ", row.name, if matches!(row.syntax, Syntax::Flag) { "" } else { ":" }])
});

#[inline(always)]
pub(super) fn lead(sink: &mut Sink, id: Id) {
    sink.snippet(at(&LEADS, id as usize));
}

#[inline(always)]
pub(super) fn list(sink: &mut Sink, value: u32, bits: u8, entries: u8) {
    let mut before = b'[';
    for entry in 0..entries as u32 {
        let mask = 1u32.wrapping_shl(bits.into()).wrapping_sub(1);
        sink.push([
            before,
            b'0' | (value.wrapping_shr(entry.wrapping_mul(bits.into())) & mask) as u8,
        ]);
        before = b',';
    }
    sink.push("]");
}

/// A value with no name is a number, but for the one of `dst_unused`, which LLVM takes for zero.
#[inline(always)]
pub(super) fn choice(sink: &mut Sink, id: Id, value: u32) {
    lead(sink, id);
    let Syntax::Choice(names) = at(&MODIFIERS, id as usize).syntax else { return };
    match names.get(value as usize).or(names.first().filter(|_| matches!(id, Id::DST_UNUSED))) {
        Some(name) => sink.push(name),
        None => sink.decimal(value),
    }
}

/// The modifiers of a field that give it these bits, each with its row and its value.
#[inline(always)]
fn spellings(field: Id, bits: u32) -> impl Iterator<Item = (usize, &'static Row, u32)> {
    let rows = MODIFIERS.iter().enumerate().skip(field as usize);
    let rows = rows.take_while(move |(_, row)| row.field == field as u8);
    rows.filter_map(move |(number, row)| {
        Some((number, row, row.bits.value_of(bits.into())? as u32))
    })
}

#[inline(always)]
fn spelled(sink: &mut Sink, (number, row, value): (usize, &Row, u32)) {
    sink.snippet(at(&LEADS, number));
    match row.syntax {
        Syntax::Flag => {}
        Syntax::List(bits, entries) => list(sink, value, bits, entries),
        _ => sink.decimal(value),
    }
}

/// `mul:2` and the like.
pub(super) fn scale(sink: &mut Sink, bits: u32) {
    spellings(Id::MUL, bits).take(1).for_each(|it| spelled(sink, it));
}

/// DPP's choice of lanes, or LLVM's comment on one that the instruction lacks.
#[inline(never)]
pub(super) fn lanes(sink: &mut Sink, bits: u32, lanes: Lanes) {
    const NEWBCAST: usize = Id::ROW_NEWBCAST as usize;
    const XMASK: usize = Id::ROW_XMASK as usize;
    let since_gfx10 = matches!(lanes, Lanes::Gfx10 | Lanes::DoubleGfx12);
    let hidden = if since_gfx10 { NEWBCAST } else { Id::ROW_SHARE as usize };
    let found = spellings(Id::QUAD_PERM, bits).find(|it| it.0 != hidden);
    let is_row = matches!(found, Some((NEWBCAST..XMASK, ..)));
    let comment: [&str; 2] = match (lanes, found) {
        (Lanes::DoubleGfx90a, _) if !is_row => [" /* DP ALU dpp only supports ", "row_newbcast */"],
        (Lanes::DoubleGfx12, _) if !is_row => [" /* DP ALU dpp only supports ", "row_share */"],
        (_, None) => ["/* Invalid dpp_ctrl value */", ""],
        (Lanes::Gfx8, _) if is_row => [
            " /* row_newbcast/row_share",
            " is not supported on ASICs earlier than GFX90A/GFX10 */",
        ],
        (Lanes::Gfx8 | Lanes::Gfx90a, Some((XMASK, ..))) => {
            ["/* row_xmask", " is not supported on ASICs earlier than GFX10 */"]
        }
        (Lanes::Gfx10, Some((number, row, _)))
            if row.name.starts_with("wave") || number == Id::ROW_BCAST as usize =>
        {
            sink.push(" /* ");
            sink.push(row.name);
            return sink.push(" is not supported starting from GFX10 */");
        }
        (_, Some(found)) => return spelled(sink, found),
    };
    sink.push(" ");
    comment.iter().for_each(|part| sink.push(part));
}

/// The modifiers that share LLVM's operand `cpol`. `Value::Field` says which bits each has.
#[inline(always)]
pub(super) fn cache_policy(sink: &mut Sink, bits: u32, policy: Policy) {
    let mut flags = |flags: &[(u32, Id)]| {
        flags.iter().filter(|(bit, _)| bits & bit != 0).for_each(|(_, id)| lead(sink, *id));
    };
    match policy {
        Policy::Coherence => flags(&[(1, Id::GLC), (2, Id::SLC), (4, Id::DLC), (16, Id::SCC)]),
        Policy::Scope => flags(&[(1, Id::SC0), (2, Id::NT), (16, Id::SC1)]),
        Policy::Hint { kind, is_spaced } => hinted(sink, bits, kind, is_spaced),
    }
}

#[inline(never)]
fn hinted(sink: &mut Sink, bits: u32, kind: u8, is_spaced: bool) {
    const ATOMIC: u8 = 2;
    const DEVICE: u32 = 2;
    const SYSTEM: u32 = 3;
    let (hint, scope, (start, ends)) = (bits as u8 % 8, bits >> 3 & 3, at(&HINTS, kind.into()));
    sink.push(if is_spaced { " " } else { "" });
    if bits & 64 != 0 {
        lead(sink, Id::SCALE_OFFSET);
    }
    if hint != 0 {
        lead(sink, Id::TH);
        // An atomic cascades only at the scope of the device or above, and then returns nothing.
        let cascades = kind == ATOMIC && hint >= 4;
        let mut names = ends.iter().filter(|end| end.1 == if cascades { hint & !1 } else { hint });
        let name = match () {
            _ if cascades && scope < DEVICE => None,
            _ if hint == 3 && scope == SYSTEM => names.next_back(),
            _ => names.next(),
        };
        sink.push(if name.is_some() || cascades { start } else { "" });
        match name {
            Some((name, _)) => sink.push(name),
            None => sink.hex(hint.into()),
        }
    }
    if scope != 0 {
        choice(sink, Id::SCOPE, scope);
    }
    if bits & 32 != 0 {
        lead(sink, Id::NV);
    }
}
