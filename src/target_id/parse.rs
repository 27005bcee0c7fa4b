//! Reading a target ID as clang does.
//!
//! There are two readers. The fast one, [`read`], strips `:xnack+` and `:sramecc-` off the end with a
//! comparison or two each, and looks up what is left. It cannot say what is wrong, so text that it
//! refuses goes to [`walk`], which reads from the start and reports the first fault.

use core::str::FromStr;

use super::TargetIdErrorKind as Kind;
use super::settings::Settings;
use super::{TargetFeature, TargetId, TargetIdError};
use crate::gpu::{self, Gpu};
use crate::table::{same, split_once};

impl TargetId {
    /// The ID that clang reads from `text`, or `None` if it refuses it. [`TargetId::parse`] says why.
    #[inline(always)]
    pub const fn from_name(text: &str) -> Option<TargetId> {
        match TargetId::parse(text) {
            Ok(id) => Some(id),
            Err(_) => None,
        }
    }

    /// Reads a processor's name or alias, then `:sramecc` and `:xnack` in either order, each at
    /// most once and with `+` or `-` after it.
    ///
    /// # Errors
    ///
    /// Whatever clang refuses, with the cause and its offset.
    #[doc(alias = "parseTargetID")]
    #[inline(always)]
    pub const fn parse(text: &str) -> Result<TargetId, TargetIdError> {
        TargetId::parse_bytes(text.as_bytes())
    }

    #[inline(always)]
    pub(super) const fn parse_bytes(text: &[u8]) -> Result<TargetId, TargetIdError> {
        if let Some((id, written)) = read(text)
            && id.settings.supports(written)
        {
            return Ok(TargetId { settings: id.settings.and(written), ..id });
        }
        walk(text)
    }

    /// Reads an ID from a file, keeping even a setting that clang says the processor lacks.
    pub(crate) const fn read_as_stated(text: &[u8]) -> Option<TargetId> {
        match read(text) {
            Some((id, written)) => Some(TargetId { settings: id.settings.and(written), ..id }),
            None => None,
        }
    }
}

impl FromStr for TargetId {
    type Err = TargetIdError;

    #[inline]
    fn from_str(text: &str) -> Result<TargetId, TargetIdError> {
        TargetId::parse(text)
    }
}

/// The named processor with its default settings, and the settings written after its name.
#[inline(always)]
const fn read(mut text: &[u8]) -> Option<(TargetId, Settings)> {
    let mut written = Settings::NONE;
    if strip_xnack(&mut text, &mut written) {
        strip_sramecc(&mut text, &mut written);
    } else if strip_sramecc(&mut text, &mut written) {
        strip_xnack(&mut text, &mut written);
    }
    match gpu::find(text) {
        Some(gpu) => Some((TargetId::new(gpu), written)),
        None => None,
    }
}

/// Text with no room for a name before a setting is passed over by its length alone.
const SHORTEST_NAME: usize = 4;

#[inline(always)]
const fn strip_xnack(text: &mut &[u8], written: &mut Settings) -> bool {
    if text.len() >= SHORTEST_NAME + 7
        && let Some((before, setting)) = text.split_last_chunk::<7>()
        && let ([start @ .., _, _, _], [_, _, _, _, end @ .., sign]) = (setting, setting)
        && u32::from_le_bytes(*start) == u32::from_le_bytes(*b":xna")
        && u16::from_le_bytes(*end) == u16::from_le_bytes(*b"ck")
        && let Some(xnack) = Settings::from_sign(TargetFeature::Xnack, *sign)
    {
        (*text, *written) = (before, written.and(xnack));
        return true;
    }
    false
}

#[inline(always)]
const fn strip_sramecc(text: &mut &[u8], written: &mut Settings) -> bool {
    if text.len() >= SHORTEST_NAME + 9
        && let Some((before, [word @ .., sign])) = text.split_last_chunk::<9>()
        && u64::from_le_bytes(*word) == u64::from_le_bytes(*b":sramecc")
        && let Some(sramecc) = Settings::from_sign(TargetFeature::Sramecc, *sign)
    {
        (*text, *written) = (before, written.and(sramecc));
        return true;
    }
    false
}

/// Reads from the start, to find the first fault. One kind of valid text comes here too: an ID with
/// a colon at its end, which clang takes.
#[cold]
const fn walk(text: &[u8]) -> Result<TargetId, TargetIdError> {
    let name = split_once(text, b':').0;
    match gpu::find(name) {
        Some(gpu) => walk_settings(gpu, text),
        None => Err(no_processor(name)),
    }
}

/// `gpu` with the settings that follow the first colon of `text`.
pub(super) const fn walk_settings(gpu: Gpu, text: &[u8]) -> Result<TargetId, TargetIdError> {
    let (mut id, mut features) = (TargetId::new(gpu), split_once(text, b':').1);
    while let Some(rest @ [_, ..]) = features {
        let (item, after) = split_once(rest, b':');
        let (name, sign) = match item {
            [name @ .., sign @ (b'+' | b'-')] => (name, *sign),
            _ => (item, 0),
        };
        let feature = if same(name, b"xnack") {
            TargetFeature::Xnack
        } else if same(name, b"sramecc") {
            TargetFeature::Sramecc
        } else {
            return Err(TargetIdError::at(Kind::UnknownFeature, text, rest));
        };
        let Some(written) = Settings::from_sign(feature, sign) else {
            return Err(TargetIdError::at(Kind::MissingSign, text, rest).after(name.len()));
        };
        if id.setting(feature).is_explicit() {
            return Err(TargetIdError::at(Kind::RepeatedFeature(feature), text, rest));
        }
        if !id.settings.supports(written) {
            return Err(TargetIdError::at(Kind::UnsupportedFeature(gpu, feature), text, rest));
        }
        (id.settings, features) = (id.settings.and(written), after);
    }
    Ok(id)
}

/// [`from_name`](Self::from_name), with an error for a name that no processor has.
impl FromStr for Gpu {
    type Err = TargetIdError;

    fn from_str(name: &str) -> Result<Self, TargetIdError> {
        Self::from_name(name).ok_or(no_processor(name.as_bytes()))
    }
}

const fn no_processor(name: &[u8]) -> TargetIdError {
    let kind = if name.is_empty() { Kind::MissingProcessor } else { Kind::UnknownProcessor };
    TargetIdError::at(kind, name, name)
}
