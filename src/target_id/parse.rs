//! Reading a target ID as clang does.
//!
//! Good text is read from its end, a word at a time. Only refused text is walked from its start,
//! to find the first fault.

use core::str::FromStr;

use super::TargetIdErrorKind as Kind;
use super::{Setting, TargetFeature, TargetId, TargetIdError};
use crate::gpu;
use crate::table::{same, split_once};

impl TargetId {
    /// The ID that clang reads from `text`, or `None` if it refuses it. [`TargetId::parse`] says why.
    #[inline(always)]
    pub const fn from_name(text: &str) -> Option<TargetId> {
        read::<true>(text.as_bytes())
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
        match read::<true>(text) {
            Some(id) => Ok(id),
            None => Err(diagnose(text)),
        }
    }

    /// Reads an ID from a file, keeping even a setting that clang says the processor lacks.
    #[cfg(any(feature = "object", feature = "serde"))]
    pub(crate) const fn read_as_stated(text: &[u8]) -> Option<TargetId> {
        read::<false>(text)
    }
}

impl FromStr for TargetId {
    type Err = TargetIdError;

    #[inline]
    fn from_str(text: &str) -> Result<TargetId, TargetIdError> {
        TargetId::parse(text)
    }
}

#[inline(always)]
const fn read<const CHECKED: bool>(mut text: &[u8]) -> Option<TargetId> {
    let (mut sramecc, mut xnack) = (None, None);
    // Every name ends in a digit or a letter, and a sign or a colon is neither.
    if let [before @ .., last] = text
        && (*last < b'0' || *last == b':')
    {
        if *last == b':' {
            text = before;
        }
        xnack = strip_xnack(&mut text);
        sramecc = strip_sramecc(&mut text);
        if xnack.is_none() {
            xnack = strip_xnack(&mut text);
        }
    }
    let Some(gpu) = gpu::find(text) else { return None };
    let default = TargetId::new(gpu);
    let sramecc = match sramecc {
        Some(_) if CHECKED && default.sramecc().is(Setting::Unsupported) => return None,
        Some(setting) => setting,
        None => default.sramecc(),
    };
    let xnack = match xnack {
        Some(_) if CHECKED && default.xnack().is(Setting::Unsupported) => return None,
        Some(setting) => setting,
        None => default.xnack(),
    };
    Some(TargetId::as_stated(gpu, sramecc, xnack))
}

#[inline(always)]
const fn strip_xnack(text: &mut &[u8]) -> Option<Setting> {
    const ON: u64 = u64::from_le_bytes(*b":xnack+\0");
    const OFF: u64 = u64::from_le_bytes(*b":xnack-\0");
    let (Some(word), Some((before, _))) = (text.last_chunk(), text.split_last_chunk::<7>()) else {
        return None;
    };
    let setting = match u64::from_le_bytes(*word) >> 8 {
        ON => Setting::On,
        OFF => Setting::Off,
        _ => return None,
    };
    *text = before;
    Some(setting)
}

#[inline(always)]
const fn strip_sramecc(text: &mut &[u8]) -> Option<Setting> {
    let Some((before, [word @ .., sign])) = text.split_last_chunk::<9>() else { return None };
    if u64::from_le_bytes(*word) != u64::from_le_bytes(*b":sramecc") {
        return None;
    }
    let setting = match sign {
        b'+' => Setting::On,
        b'-' => Setting::Off,
        _ => return None,
    };
    *text = before;
    Some(setting)
}

/// The first fault in text that [`read`] refused.
#[cold]
const fn diagnose(text: &[u8]) -> TargetIdError {
    let (name, features) = split_once(text, b':');
    let (Some(gpu), Some(mut rest)) = (gpu::find(name), features) else {
        let kind = if name.is_empty() { Kind::MissingProcessor } else { Kind::UnknownProcessor };
        return TargetIdError::at(kind, text, text);
    };
    let mut id = TargetId::new(gpu);
    loop {
        let (item, after) = split_once(rest, b':');
        let (name, signed) = match item {
            [name @ .., b'+' | b'-'] => (name, true),
            _ => (item, false),
        };
        let feature = if same(name, b"xnack") {
            TargetFeature::Xnack
        } else if same(name, b"sramecc") {
            TargetFeature::Sramecc
        } else {
            return TargetIdError::at(Kind::UnknownFeature, text, rest);
        };
        if !signed {
            return TargetIdError::at(Kind::MissingSign, text, rest).after(name.len());
        }
        if id.setting(feature).is_explicit() {
            return TargetIdError::at(Kind::RepeatedFeature(feature), text, rest);
        }
        let Some(with_feature) = id.with_setting(feature, Setting::On) else {
            return TargetIdError::at(Kind::UnsupportedFeature(gpu, feature), text, rest);
        };
        id = with_feature;
        rest = if let Some(after) = after { after } else { &[] };
    }
}
