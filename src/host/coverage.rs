//! Whether a whole file runs on a device.

use std::prelude::rust_2024::*;

use super::binary::Binary;
use super::error::ReadError;
use crate::TargetId;
use crate::object::{Advice, Fit, Rejection, Selection};

/// Whether a file runs on a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Verdict {
    /// Every bundle has code for it.
    Yes,
    /// Some bundles have, so the kernels of the others fail to launch.
    Partly,
    /// No bundle has.
    No,
    /// There are no bundles.
    NoGpuCode,
}

impl Verdict {
    /// `yes`, `partly`, `no` or `no_gpu_code`.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Yes => "yes",
            Verdict::Partly => "partly",
            Verdict::No => "no",
            Verdict::NoGpuCode => "no_gpu_code",
        }
    }
}

crate::by_name::display_name!(Verdict);

/// Which bundles of a file have code for one device. A library has a bundle for each translation
/// unit, and needs them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    bundles: usize,
    lacking: Vec<usize>,
    advice: Vec<Advice>,
}

impl Coverage {
    /// Counts the next bundle. [`Binary::coverage`] does this for each of a file's.
    pub fn add(&mut self, selection: &Selection) {
        if let Some(advice) = selection.advice() {
            self.lacking.push(self.bundles);
            if !self.advice.contains(&advice) {
                self.advice.push(advice);
            }
        }
        self.bundles += 1;
    }

    /// The answer for the whole file.
    pub fn verdict(&self) -> Verdict {
        match (self.bundles, self.lacking.len()) {
            (0, _) => Verdict::NoGpuCode,
            (_, 0) => Verdict::Yes,
            (all, lacking) if lacking == all => Verdict::No,
            _ => Verdict::Partly,
        }
    }

    /// How many bundles there are.
    pub const fn bundle_count(&self) -> usize {
        self.bundles
    }

    /// The numbers of the bundles that have nothing for the device, in order.
    pub fn lacking(&self) -> &[usize] {
        &self.lacking
    }

    /// What would make those run, each thing once.
    pub fn advice(&self) -> &[Advice] {
        &self.advice
    }
}

impl Binary {
    /// Whether the file runs on `device`, and what to do if it does not.
    ///
    /// ```
    /// use amdgpu_target::host::{Binary, Verdict};
    ///
    /// let library = Binary::open("tests/object/files/library.so")?;
    /// assert_eq!(library.coverage("gfx90a:xnack-".parse()?)?.verdict(), Verdict::Yes);
    ///
    /// let coverage = library.coverage("gfx1101".parse()?)?;
    /// assert_eq!((coverage.verdict(), coverage.lacking()), (Verdict::Partly, &[1][..]));
    /// println!("To fix: {}", coverage.advice()[0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file is damaged or in no known format.
    pub fn coverage(&self, device: TargetId) -> Result<Coverage, ReadError> {
        let mut coverage = Coverage::default();
        for bundle in self.bundles() {
            coverage.add(&bundle?.select(device)?);
        }
        Ok(coverage)
    }
}

/// A [`Selection`] that outlives its bundle: the targets by name, without their code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Choice {
    /// The target of the entry that is loaded.
    pub selected: Option<String>,
    /// How well that suits the device.
    pub fit: Option<Fit>,
    /// Every other entry but the host's placeholder.
    pub rejected: Vec<Rejected>,
    /// What would make the bundle run, if it does not.
    pub advice: Option<Advice>,
}

/// An entry that is passed over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Rejected {
    /// Its target, as [`EntryTarget`](crate::object::EntryTarget) prints it.
    pub target: String,
    /// Why.
    pub reason: Rejection,
}

impl Choice {
    /// Sums up `selection`.
    pub fn new(selection: &Selection) -> Choice {
        let rejected = selection.rejected().filter(|&(_, reason)| reason != Rejection::Host);
        let rejected =
            rejected.map(|(entry, reason)| Rejected { target: entry.target().to_string(), reason });
        Choice {
            selected: selection.entry().map(|entry| entry.target().to_string()),
            fit: selection.fit(),
            rejected: rejected.collect(),
            advice: selection.advice(),
        }
    }
}
