//! Features that bring others with them.

use super::{Feature, FeatureSet, set};
use crate::table::column;

include!("generated/implied.rs");

/// For each feature of [`IMPLIED`], all that it implies, directly or through other features.
static CLOSURES: [(Feature, FeatureSet); IMPLIED.len()] = column!(IMPLIED, |row| {
    let (mut all, mut before) = (row.1, 0);
    while all.len() != before {
        before = all.len();
        all = all.with_rows(IMPLIED);
    }
    (row.0, all)
});

impl FeatureSet {
    /// One pass over `rows`, which adds a row's set wherever its feature is present.
    const fn with_rows(mut self, mut rows: &[(Feature, FeatureSet)]) -> FeatureSet {
        while let [(feature, implied), rest @ ..] = rows {
            if self.contains(*feature) {
                self = self.union(*implied);
            }
            rows = rest;
        }
        self
    }

    /// The set, and all that its members imply.
    pub(crate) const fn with_implied(self) -> FeatureSet {
        self.with_rows(&CLOSURES)
    }

    /// The set, and all that cannot stay on once its members are off.
    pub(crate) const fn with_dependants(self) -> FeatureSet {
        let mut all = self;
        let mut rows = CLOSURES.as_slice();
        while let [(feature, implied), rest @ ..] = rows {
            if implied.intersection(self).first().is_some() {
                all.put(*feature, true);
            }
            rows = rest;
        }
        all
    }
}

impl Feature {
    /// Every feature that turning this one on turns on too, directly or through others.
    ///
    /// ```
    /// use amdgpu_target::Feature;
    ///
    /// let implied = [Feature::FLAT_ADDRESS_SPACE, Feature::FLAT_GLOBAL_INSTS];
    /// assert!(Feature::ATOMIC_FADD_RTN_INSTS.implied().eq(implied));
    /// ```
    pub fn implied(self) -> impl Iterator<Item = Feature> + Clone {
        let own = FeatureSet::of(&[self]);
        own.with_implied().without(own).iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_feature_depends_on_exactly_those_that_it_implies() {
        for feature in Feature::all() {
            let implied = FeatureSet::of(&[feature]).with_implied();
            assert_eq!(implied.with_rows(IMPLIED), implied, "{feature} implies more");
            for other in Feature::all() {
                let dependants = FeatureSet::of(&[other]).with_dependants();
                assert_eq!(dependants.contains(feature), implied.contains(other));
            }
        }
    }
}
