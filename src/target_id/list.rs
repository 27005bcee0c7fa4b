//! Lists of targets as people type them.

use core::iter::FusedIterator;

use super::option_name::{self, Follows};
use super::typed::{self, TargetListError, TargetListErrorKind as Kind};
use super::{Setting, TargetFeature, TargetId};
use crate::Gpu;
use crate::table::at;

/// The targets in a list from a command line, a build file or a tool's output.
///
/// Items are separated by commas, semicolons, spaces or lines, and may be in quotes or brackets or
/// follow an option such as `--offload-arch=` or `-DGPU_TARGETS=`. `#` and `//` start a comment. Each
/// item is read as [`TargetId::parse_lenient`] reads it. A repeated target, and `gfx000` (a CPU), are
/// passed over. An option that leaves targets out, such as `EXCLUDE_TARGETS=`, is an error, and its
/// targets are not given. So is a setting that only a device's name can have. After an error the list
/// goes on.
///
/// ```
/// use amdgpu_target::{TargetList, TargetListErrorKind};
///
/// let mut list = TargetList::new("-DGPU_TARGETS=\"Fiji;gfx803;gfx90a:xnack-;gfx90a\"");
/// assert_eq!(list.next().unwrap()?.to_string(), "gfx803");
/// assert_eq!(list.next().unwrap()?.to_string(), "gfx90a:xnack-");
/// assert!(matches!(list.next().unwrap().unwrap_err().kind(), TargetListErrorKind::Conflict(_)));
/// assert_eq!(list.next(), None);
/// # Ok::<(), amdgpu_target::TargetListError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TargetList<'a> {
    rest: &'a [u8],
    length: usize,
    /// For each processor, the IDs that the list has named so far: bit [`place`] for each.
    given: [u16; Gpu::COUNT],
}

const STATES: [Setting; 3] = [Setting::Any, Setting::Off, Setting::On];
const PLACES: usize = STATES.len() * STATES.len();

/// Besides ASCII's: a byte-order mark, a no-break space, and the quotes that word processors put in.
const WIDE_SEPARATORS: [&str; 6] = ["\u{feff}", "\u{a0}", "‘", "’", "“", "”"];

impl<'a> TargetList<'a> {
    /// The targets in `text`.
    pub const fn new(text: &'a str) -> TargetList<'a> {
        TargetList { rest: text.as_bytes(), length: text.len(), given: [0; Gpu::COUNT] }
    }

    /// The next run of bytes up to a separator, or up to and with an `=`, and its offset.
    fn next_word(&mut self) -> Option<(usize, &'a [u8])> {
        while let Some(after) = after_separator(self.rest) {
            self.rest = after;
        }
        let start = self.rest;
        while let [byte, after @ ..] = self.rest
            && after_separator(self.rest).is_none()
        {
            self.rest = after;
            if *byte == b'=' {
                break;
            }
        }
        let word = start.get(..start.len().wrapping_sub(self.rest.len()))?;
        (!word.is_empty()).then_some((self.length.wrapping_sub(start.len()), word))
    }

    /// Passes over the value of an option that has just been read. That is its next word, and the
    /// words after that on the line which a comma or semicolon joins to it. In quotes or brackets, or
    /// after the lone `=` of a makefile, spaces join them too.
    fn pass_value(&mut self) {
        let (mut is_first, mut spaces_join) = (true, false);
        loop {
            let before = self.rest;
            let Some((_, word)) = self.next_word() else { return };
            let gap_length = before.len().wrapping_sub(self.rest.len()).wrapping_sub(word.len());
            let gap = before.get(..gap_length).unwrap_or_default();
            let has = |bytes: &[u8]| gap.iter().any(|byte| bytes.contains(byte));
            if is_first && matches!(word, b"=" | b":=" | b"?=" | b"+=") {
                spaces_join = true;
                continue;
            }
            spaces_join |= is_first && has(b"\"'[(");
            let is_joined = has(b",;") || spaces_join && gap.trim_ascii().is_empty();
            if is_option(word) || !is_first && (has(b"\r\n") || !is_joined) {
                self.rest = before;
                return;
            }
            is_first = false;
        }
    }

    /// Notes `id` as given. `Ok(None)` if it already was.
    fn admit(&mut self, id: TargetId) -> Result<Option<TargetId>, Kind> {
        let Some(given) = self.given.get_mut(id.gpu().index()) else { return Ok(Some(id)) };
        let own_bit = 1u16.wrapping_shl(place(id).into());
        if *given & own_bit != 0 {
            return Ok(None);
        }
        let mut together = [id; PLACES];
        for (slot, place) in together.iter_mut().zip(0..PLACES as u8) {
            if given.wrapping_shr(place.into()) & 1 == 1 {
                *slot = id_at(id.gpu(), place);
            }
        }
        // The unused slots repeat `id`, which changes nothing.
        if let Some(conflict) = TargetId::find_conflict(&together) {
            return Err(Kind::Conflict(conflict));
        }
        *given |= own_bit;
        Ok(Some(id))
    }
}

/// Which of its processor's nine IDs this is: three states of sramecc times three of xnack.
fn place(id: TargetId) -> u8 {
    let state = |setting| STATES.iter().position(|it| *it == setting).unwrap_or(0) as u8;
    state(id.sramecc()).wrapping_mul(3).wrapping_add(state(id.xnack()))
}

/// The inverse of [`place`].
fn id_at(gpu: Gpu, place: u8) -> TargetId {
    let [sramecc, xnack] = [place / 3, place % 3].map(|state| *at(&STATES, state.into()));
    let id = TargetId::new(gpu).with_reported(TargetFeature::Sramecc, sramecc);
    id.with_reported(TargetFeature::Xnack, xnack)
}

/// What follows the separator or comment at the start of `text`, if one is there.
fn after_separator(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'#', comment @ ..] | [b'/', b'/', comment @ ..] => {
            let line_end = comment.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            Some(line_end.and_then(|end| comment.get(end..)).unwrap_or_default())
        }
        [byte, rest @ ..] if byte.is_ascii_whitespace() || b",;\"'[]()\\".contains(byte) => {
            Some(rest)
        }
        [0x80..=0xff, ..] => {
            WIDE_SEPARATORS.iter().find_map(|wide| text.strip_prefix(wide.as_bytes()))
        }
        _ => None,
    }
}

fn is_option(word: &[u8]) -> bool {
    matches!(word, [b'-', ..] | [.., b'='])
}

impl Iterator for TargetList<'_> {
    type Item = Result<TargetId, TargetListError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (offset, word) = self.next_word()?;
            let is_name = is_option(word) || word.contains(&b'_');
            let follows = if is_name { option_name::after(word) } else { Follows::Other };
            let read = match typed::read(word) {
                Ok(id) => self.admit(id),
                Err(Kind::Cpu) => continue,
                Err(_) if follows == Follows::Targets => continue,
                Err(_) if follows == Follows::Exclusions => {
                    self.pass_value();
                    Err(Kind::UnknownOption)
                }
                Err(_) if is_option(word) => {
                    // Its value is not a target to build for, even if it looks like one.
                    if word.ends_with(b"=") && after_separator(self.rest).is_none() {
                        self.next_word();
                    }
                    Err(Kind::UnknownOption)
                }
                Err(kind) => Err(kind),
            };
            let located = read.map_err(|kind| TargetListError::new(kind, offset, word.len()));
            if let Some(item) = located.transpose() {
                return Some(item);
            }
        }
    }
}

impl FusedIterator for TargetList<'_> {}
