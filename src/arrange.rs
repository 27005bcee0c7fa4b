//! Sorting that is compiled once.
//!
//! The standard sorts are compiled anew for each closure, at about 7 KB each, and so is the one inside
//! `collect` for a `BTreeMap`. Here one sort orders a list of positions, and each caller adds only its
//! comparison and a loop of swaps. That is slower for each item, so a loop that a profile shows keeps the standard one.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Stable sorts.
pub(crate) trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each item's key is worked out once.
    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(a, b)| self.swap(a, b));
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys = Vec::from_iter(self.iter().map(key));
            let swaps = swaps(keys.len(), &mut |a, b| keys[a].cmp(&keys[b]));
            swaps.into_iter().enumerate().for_each(|(a, b)| self.swap(a, b));
        }
    }
}

/// For each position in turn, the one to swap it with. It is empty if they are in order already.
fn swaps(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..count).all(|at| compare(at - 1, at).is_le()) {
        return Vec::new();
    }
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    // Where each item lies after the swaps so far, and which item lies at each position.
    let (mut places, mut items) = (Vec::from_iter(0..count), Vec::from_iter(0..count));
    for (at, source) in sources.iter_mut().enumerate() {
        *source = places[*source];
        (places[items[at]], items[*source]) = (*source, items[at]);
    }
    sources
}

/// A `BTreeMap` or `BTreeSet` of `items`, put in one at a time.
#[cfg(feature = "assemble")]
pub(crate) fn gather<T, C: Default + Extend<T>>(items: impl IntoIterator<Item = T>) -> C {
    let mut all = C::default();
    all.extend(items);
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_list_of_up_to_six_keys_comes_out_as_from_the_standard_sort() {
        for (count, seed) in
            (0..=6).flat_map(|count| (0..4u32.pow(count)).map(move |it| (count, it)))
        {
            let mut expected = Vec::from_iter((0..count).map(|at| (seed >> (2 * at) & 3, at)));
            let (mut by_key, mut by_order) = (expected.clone(), expected.clone());
            expected.sort_by_key(|it| it.0);
            by_key.arrange_by_key(|it| it.0);
            by_order.arrange_by(|a, b| a.0.cmp(&b.0));
            assert_eq!((&by_key, &by_order), (&expected, &expected));
        }
    }
}
