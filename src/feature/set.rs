//! A set of features, one bit each.

use super::Feature;
use crate::table::at;

const WORDS: usize = Feature::COUNT.div_ceil(64);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FeatureSet([u64; WORDS]);

/// The set of the named constants of [`Feature`].
macro_rules! set {
    ($($constant:ident)*) => {
        const { $crate::feature::FeatureSet::of(&[$($crate::Feature::$constant),*]) }
    };
}
pub(crate) use set;

/// A method that combines two sets a word at a time.
macro_rules! wordwise {
    ($name:ident, |$a:ident, $b:ident| $word:expr) => {
        #[inline]
        pub(crate) const fn $name(mut self, other: FeatureSet) -> FeatureSet {
            let mut index = 0;
            while index < WORDS {
                let ($a, $b) = (self.0[index], other.0[index]);
                self.0[index] = $word;
                index += 1;
            }
            self
        }
    };
}

impl FeatureSet {
    pub(crate) const EMPTY: FeatureSet = FeatureSet([0; WORDS]);

    pub(crate) const fn of(mut features: &[Feature]) -> FeatureSet {
        let mut set = FeatureSet::EMPTY;
        while let [feature, rest @ ..] = features {
            set.put(*feature, true);
            features = rest;
        }
        set
    }

    #[inline(always)]
    pub(crate) const fn contains(&self, feature: Feature) -> bool {
        *at(&self.0, feature.index() / 64) >> (feature.index() % 64) & 1 != 0
    }

    #[inline(always)]
    pub(crate) const fn put(&mut self, feature: Feature, present: bool) {
        let (word, bit) = (feature.index() / 64, feature.index() % 64);
        if word < WORDS {
            self.0[word] = self.0[word] & !(1 << bit) | (present as u64) << bit;
        }
    }

    /// `*self`, a word at a time. The compiler makes `*self` a `memcpy`, and copies it through the
    /// stack when the result goes into an `Option`. Single words stay in registers.
    #[inline(always)]
    pub(crate) const fn load(&self) -> FeatureSet {
        let [a, b, c, d, e] = &self.0;
        FeatureSet([*a, *b, *c, *d, *e])
    }

    wordwise!(union, |a, b| a | b);
    wordwise!(intersection, |a, b| a & b);
    wordwise!(without, |a, b| a & !b);
    wordwise!(changes_from, |a, b| a ^ b);

    #[inline]
    pub(crate) const fn len(&self) -> u16 {
        let (mut count, mut index) = (0u16, 0);
        while index < WORDS {
            count = count.wrapping_add(self.0[index].count_ones() as u16);
            index += 1;
        }
        count
    }

    /// The member whose name sorts first.
    #[inline]
    pub(crate) const fn first(&self) -> Option<Feature> {
        let mut index = 0;
        while index < WORDS {
            if self.0[index] != 0 {
                return Some(Feature((index * 64) as u16 | self.0[index].trailing_zeros() as u16));
            }
            index += 1;
        }
        None
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Feature> + Clone {
        core::iter::from_fn(move || self.first().inspect(|first| self.put(*first, false)))
    }
}

impl core::fmt::Debug for FeatureSet {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_feature_has_a_bit_of_its_own() {
        let mut set = FeatureSet::EMPTY;
        for (before, feature) in Feature::all().enumerate() {
            assert!(!set.contains(feature));
            set.put(feature, true);
            assert!(set.contains(feature));
            assert_eq!(usize::from(set.len()), before + 1);
        }
        assert_eq!(set.load(), set);
        assert!(set.iter().eq(Feature::all()));
        Feature::all().for_each(|feature| set.put(feature, false));
        assert_eq!((set, set.first()), (FeatureSet::EMPTY, None));
    }

    #[test]
    fn sets_combine_across_words() {
        let (a, b) = (set![A16 MAI_INSTS], set![MAI_INSTS XNACK]);
        assert_eq!(a.union(b), set![A16 MAI_INSTS XNACK]);
        assert_eq!(a.intersection(b), set![MAI_INSTS]);
        assert_eq!(a.without(b), set![A16]);
        assert_eq!(a.changes_from(b), set![A16 XNACK]);
        assert_eq!(b.first(), Some(Feature::MAI_INSTS));
    }
}
