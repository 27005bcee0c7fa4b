//! Which lines of two texts differ, in a time that follows their length.
//!
//! Myers's algorithm takes the square of the length when little matches, so it is given only a window
//! at a time. A window cannot see past a long insertion. So the texts are first pinned together at
//! *anchors*: runs of lines that each has exactly once, in the same order.

use std::collections::HashMap;
use std::iter;
use std::ops::Range;
use std::prelude::rust_2024::*;

use imara_diff::{Algorithm, Diff, InternedInput, Token};

/// How many lines make an anchor, and how many of each side are in a window.
const ANCHOR: usize = 8;
const WINDOW: usize = 512;

/// For each line of the old text whether it is removed, and for each of the new whether it is added.
pub(super) struct Edits(pub(super) [Vec<bool>; 2]);

impl Edits {
    pub(super) fn new<'a>([old, new]: [impl Iterator<Item = &'a str>; 2]) -> Edits {
        let mut input = InternedInput::default();
        input.update_before(old);
        input.update_after(new);
        let (old, new) = (&input.before[..], &input.after[..]);
        let (mut edits, mut from) = (Edits([Vec::new(), Vec::new()]), [0, 0]);
        for to in anchors(old, new).into_iter().chain([[old.len(), new.len()]]) {
            edits.extend(&old[from[0]..to[0]], &new[from[1]..to[1]]);
            from = to;
        }
        edits
    }

    /// Compares the next lines. Only the first half of a window is kept, since the rest may match
    /// what lies beyond it.
    fn extend(&mut self, mut old: &[Token], mut new: &[Token]) {
        loop {
            let equal = iter::zip(old, new).take_while(|(a, b)| a == b).count();
            self.0.iter_mut().for_each(|side| side.extend(iter::repeat_n(false, equal)));
            (old, new) = (&old[equal..], &new[equal..]);
            if old.is_empty() || new.is_empty() {
                self.0[0].extend(old.iter().map(|_| true));
                self.0[1].extend(new.iter().map(|_| true));
                return;
            }
            let mut input = InternedInput::default();
            input.update_before(old.iter().take(WINDOW).map(|it| it.0));
            input.update_after(new.iter().take(WINDOW).map(|it| it.0));
            let mut diff = Diff::compute(Algorithm::Myers, &input);
            diff.postprocess_no_heuristic(&input);

            let kept = if old.len().max(new.len()) <= WINDOW { WINDOW } else { WINDOW / 2 };
            let (mut a, mut b) = (0, 0);
            while a < kept.min(old.len()) && b < kept.min(new.len()) {
                let (is_removed, is_added) = (diff.is_removed(a as u32), diff.is_added(b as u32));
                if is_removed || !is_added {
                    self.0[0].push(is_removed);
                    a += 1;
                }
                if is_added || !is_removed {
                    self.0[1].push(is_added);
                    b += 1;
                }
            }
            (old, new) = (&old[a..], &new[b..]);
        }
    }

    /// Each run of old lines that a run of new lines replaces. One of the two may be empty.
    pub(super) fn hunks(&self) -> Vec<[Range<usize>; 2]> {
        let (mut hunks, mut at) = (Vec::new(), [0, 0]);
        while at[0] < self.0[0].len() || at[1] < self.0[1].len() {
            let hunk = [0, 1].map(|side| {
                let rest = self.0[side].iter().skip(at[side]);
                at[side]..at[side] + rest.take_while(|is| **is).count()
            });
            at = [hunk[0].end + 1, hunk[1].end + 1];
            hunks.extend(hunk.iter().any(|it| !it.is_empty()).then_some(hunk));
        }
        hunks
    }
}

/// Where the anchors start in each text: the longest series that is in order in both.
fn anchors(old: &[Token], new: &[Token]) -> Vec<[usize; 2]> {
    if old.len().max(new.len()) <= WINDOW {
        return Vec::new();
    }
    // How often each text has a run, and where the new one last did.
    let mut runs = HashMap::<&[Token], ([u32; 2], u32)>::new();
    old.windows(ANCHOR).for_each(|run| runs.entry(run).or_default().0[0] += 1);
    for (at, run) in (0..).zip(new.windows(ANCHOR)) {
        runs.entry(run).and_modify(|(counts, place)| (counts[1], *place) = (counts[1] + 1, at));
    }
    let unique = old.windows(ANCHOR).enumerate().filter_map(|(at, run)| {
        let (counts, place) = runs[run];
        (counts == [1, 1]).then_some([at, place as usize])
    });
    let unique = Vec::from_iter(unique);

    // `ends[n]` is the last of the series of n + 1 that ends soonest in the new text.
    let (mut ends, mut before) = (Vec::<usize>::new(), Vec::new());
    for (number, [_, place]) in unique.iter().enumerate() {
        let length = ends.partition_point(|&end| unique[end][1] < *place);
        before.push(length.checked_sub(1).map(|it| ends[it]));
        match ends.get_mut(length) {
            Some(end) => *end = number,
            None => ends.push(number),
        }
    }
    let backwards = iter::successors(ends.last().copied(), |&it| before[it]);
    let mut series = Vec::from_iter(backwards.map(|it| unique[it]));
    series.reverse();
    series
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edits(texts: &[Vec<String>; 2]) -> Edits {
        Edits::new(texts.each_ref().map(|it| it.iter().map(String::as_str)))
    }

    fn random(rng: &mut llvm_oracle::Rng, lines: usize, kinds: u32) -> Vec<String> {
        (0..lines).map(|_| rng.u32(..kinds).to_string()).collect()
    }

    #[test]
    fn the_hunks_turn_the_old_text_into_the_new() {
        let rng = &mut llvm_oracle::Rng::with_seed(1);
        for (lines, kinds) in [(0, 1), (9, 2), (600, 1), (600, 3), (1500, 2), (1500, 400)] {
            let texts = [random(rng, lines, kinds), random(rng, lines / 2 + 300, kinds)];
            let mut text = texts[0].clone();
            for [old, new] in edits(&texts).hunks().into_iter().rev() {
                text.splice(old, texts[1][new].iter().cloned());
            }
            assert_eq!(text, texts[1]);
        }
    }

    #[test]
    fn an_insertion_longer_than_a_window_disturbs_nothing_else() {
        let old = random(&mut llvm_oracle::Rng::with_seed(2), 5000, 20);
        let mut new = old.clone();
        new.splice(1000..1000, iter::repeat_n("new".to_owned(), 3 * WINDOW));
        let end = 1000 + 3 * WINDOW;
        assert_eq!(edits(&[old, new]).hunks(), [[1000..1000, 1000..end]]);
    }
}
