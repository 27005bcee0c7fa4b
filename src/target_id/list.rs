//! Lists of targets as people type them.

use core::iter::FusedIterator;

use super::typed::{self, TargetListError, TargetListErrorKind as Kind};
use super::{Setting, TargetFeature, TargetId};
use crate::Gpu;
use crate::table::{at, split_once};

/// The targets in a list from a command line, a build file or a tool's output.
///
/// Items are separated by commas, semicolons, spaces or lines, and may be in quotes or brackets or
/// follow an option such as `--offload-arch=` or `-DGPU_TARGETS=`. `#` and `//` start a comment. Each
/// item is read as [`TargetId::parse_lenient`] reads it. A repeated target, and `gfx000` (a CPU), are
/// passed over. After an error the list goes on.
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

/// How the names of options and variables that list targets end.
const OPTION_ENDINGS: [&[u8]; 7] =
    [b"arch", b"archs", b"arch_list", b"architectures", b"target", b"targets", b"-mcpu"];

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

/// Whether `word`, such as `-DGPU_TARGETS:STRING=` or `--offload-arch`, comes before targets.
fn introduces_targets(word: &[u8]) -> bool {
    let name = split_once(word.strip_suffix(b"=").unwrap_or(word), b':').0;
    let ends_with = |ending: &&[u8]| {
        let start = name.len().checked_sub(ending.len());
        start
            .and_then(|start| name.get(start..))
            .is_some_and(|end| end.eq_ignore_ascii_case(ending))
    };
    let negated = name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case(b"--no-"));
    matches!(name, b"" | b"-D" | b"-d") || OPTION_ENDINGS.iter().any(ends_with) && !negated
}

impl Iterator for TargetList<'_> {
    type Item = Result<TargetId, TargetListError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (offset, word) = self.next_word()?;
            let is_option = matches!(word, [b'-', ..] | [.., b'=']);
            let read = match typed::read(word) {
                Ok(id) => self.admit(id),
                Err(Kind::Cpu) => continue,
                Err(_) if (is_option || word.contains(&b'_')) && introduces_targets(word) => {
                    continue;
                }
                Err(_) if is_option => {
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
