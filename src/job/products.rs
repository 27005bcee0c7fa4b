//! Products' names in a list of targets.

use super::error::{Result, refuse};
use super::text::{QUOTED, shortened};
use crate::host::{Device, NameError};
use crate::{Gpu, TargetList};

/// How many parts may name nothing before the rest are left as they are. Looking is slow, and such a
/// text is refused anyway.
const MISSES: usize = 100;

/// Puts its target in place of each line, or part between commas, that names a product. Lines keep
/// their numbers. `native` counts as a name only if `takes_native`.
pub(super) fn as_targets(text: &str, takes_native: bool) -> Result<String> {
    let (mut written, mut misses) = (String::with_capacity(text.len()), 0);
    for line in text.split_inclusive(['\n', '\r']) {
        let comment = [line.find('#'), line.find("//")].into_iter().flatten().min();
        let (list, comment) = line.split_at(comment.unwrap_or(line.len()));
        // `lspci` has a comma in AMD's name.
        let separators: &[char] = if list.contains(", Inc") { &[] } else { &[',', ';'] };
        for part in list.split_inclusive(separators) {
            let value = part.rsplit('=').next().unwrap_or(part);
            let name =
                value.trim_matches(|it: char| it.is_whitespace() || ",;\"'\u{feff}".contains(it));
            // A bare number is sooner a processor that has lost its `gfx`.
            let is_left = misses >= MISSES
                || name.bytes().all(|byte| byte.is_ascii_digit())
                || name.starts_with('-')
                || !takes_native && name.eq_ignore_ascii_case("native")
                || TargetList::new(name).all(|item| item.is_ok());
            let found = if is_left {
                None
            } else {
                targets(name).or_else(|error| refuse!("{}: {error}", shortened(name, QUOTED)))?
            };
            misses += usize::from(!is_left && found.is_none());
            match found {
                Some(targets) => {
                    written.push_str(&part[..part.len() - value.len()]);
                    written.push_str(&value.replacen(name, &targets, 1));
                }
                None => written.push_str(part),
            }
        }
        written.push_str(comment);
    }
    Ok(written)
}

/// The targets of the names that are a word each, or else that of the one name.
fn targets(name: &str) -> Result<Option<String>, NameError> {
    let target = |name| Device::find(name).map(|device| device.target.to_string());
    let word = |word| {
        target(word)
            .ok()
            .filter(|_| word.contains(char::is_alphabetic) && !word.eq_ignore_ascii_case("native"))
    };
    if let Some(each) = name.split_whitespace().map(word).collect::<Option<Vec<_>>>() {
        return Ok(Some(each.join(" ")));
    }
    if is_faulty_list(name) {
        return Ok(None);
    }
    match target(name) {
        Err(NameError::Unknown(_)) => Ok(None),
        found => found.map(Some),
    }
}

/// Whether words that do not all name a GPU are a list with a mistake in it. Read as one name, they
/// would lose the mistake, as a card maker's name loses its brand.
fn is_faulty_list(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let words = Vec::from_iter(lower.split_whitespace());
    let has_digit = |word: &str| word.contains(|it: char| it.is_ascii_digit());
    let is_target =
        |word: &&str| Gpu::from_name(word).is_some() || word.starts_with('g') && has_digit(word);
    let [first, rest @ ..] = &words[..] else { return false };
    let is_detail = |word: &&str| word.len() <= 3 || word.ends_with("gb");
    !rest.is_empty() && !lower.contains("[amd") && words.iter().any(is_target)
        || first.starts_with(char::is_alphabetic) && has_digit(first) && !rest.iter().all(is_detail)
}
