//! Default features from tables that the caller supplies, for any architecture.

use core::fmt;

/// A feature in a caller's table.
#[doc(alias = "BasicSubtargetFeatureKV")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct FeatureRow<'a> {
    /// Its name.
    pub name: &'a str,
    /// The number by which other rows refer to it.
    pub number: u16,
    /// The numbers of the features that it turns on.
    pub implies: &'a [u16],
}

/// A processor in a caller's table.
#[doc(alias = "BasicSubtargetSubTypeKV")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ProcessorRow<'a> {
    /// Its name.
    pub name: &'a str,
    /// The numbers of the features that it has.
    pub implies: &'a [u16],
}

/// The features that a caller's tables turn on for one processor, with room for `N` of them.
///
/// ```
/// use amdgpu_target::{DefaultFeatures, FeatureRow, FeatureTableError, ProcessorRow};
///
/// let processors = [ProcessorRow { name: "big", implies: &[1] }];
/// let features = [
///     FeatureRow { name: "float", number: 0, implies: &[] },
///     FeatureRow { name: "vector", number: 1, implies: &[0] },
/// ];
/// let found = DefaultFeatures::<2>::for_processor("big", &processors, &features).unwrap();
/// assert!(found.contains("float"));
///
/// let too_small = DefaultFeatures::<1>::for_processor("big", &processors, &features);
/// assert_eq!(too_small, Err(FeatureTableError::Full { capacity: 1 }));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DefaultFeatures<'a, const N: usize> {
    rows: heapless::Vec<&'a FeatureRow<'a>, N>,
}

impl<'a, const N: usize> DefaultFeatures<'a, N> {
    /// The processor's features and all that they imply. The tables may be in any order and may
    /// have cycles. A number that no row has is passed over, as in LLVM.
    ///
    /// # Errors
    ///
    /// No row has the processor, its features are more than `N`, or two of them share a name.
    #[doc(alias = "getCPUDefaultTargetFeatures")]
    pub fn for_processor(
        name: &str,
        processors: &[ProcessorRow<'_>],
        features: &'a [FeatureRow<'a>],
    ) -> Result<Self, FeatureTableError> {
        let processor = processors.iter().find(|row| row.name == name && !name.is_empty());
        let mut wanted = processor.ok_or(FeatureTableError::UnknownProcessor)?.implies;
        let mut found = DefaultFeatures { rows: heapless::Vec::new() };
        let mut followed = 0usize;
        loop {
            for row in features.iter().filter(|row| wanted.contains(&row.number)) {
                found.insert(row)?;
            }
            let Some(next) = found.rows.get(followed) else { return Ok(found) };
            (wanted, followed) = (next.implies, followed.wrapping_add(1));
        }
    }

    fn insert(&mut self, row: &'a FeatureRow<'a>) -> Result<(), FeatureTableError> {
        match self.rows.iter().find(|other| other.name == row.name) {
            Some(other) if *other == row => Ok(()),
            Some(_) => Err(FeatureTableError::RepeatedName { number: row.number }),
            None => self.rows.push(row).map_err(|_| FeatureTableError::Full { capacity: N }),
        }
    }

    /// Whether the feature of this name is on.
    pub fn contains(&self, name: &str) -> bool {
        self.iter().any(|own| own == name)
    }

    /// How many features are on.
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether no feature is on.
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The names of the features, the processor's own before those that they imply.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.rows.iter().map(|row| row.name)
    }
}

/// Why a caller's tables gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum FeatureTableError {
    /// No row has the processor's name.
    UnknownProcessor,
    /// The processor has more features than there is room for.
    Full {
        /// The room that there is.
        capacity: usize,
    },
    /// Two different rows have one name.
    RepeatedName {
        /// The second row's number.
        number: u16,
    },
}

impl fmt::Display for FeatureTableError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FeatureTableError::UnknownProcessor => {
                formatter.write_str("the table has no processor of that name")
            }
            FeatureTableError::Full { capacity } => {
                write!(formatter, "the processor has more features than the capacity of {capacity}")
            }
            FeatureTableError::RepeatedName { number } => {
                write!(formatter, "feature {number} has the name of another feature")
            }
        }
    }
}

impl core::error::Error for FeatureTableError {}
