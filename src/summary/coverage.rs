//! Whether a whole file runs on a device.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use hashbrown::HashSet;

use crate::object::{Advice, BundleFormat, Entry, Fit, Rejection, Selection};
use crate::{Answer, Doubt};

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
    /// Nothing is known to be lacking, but not all could be checked.
    NotKnown,
}

impl Verdict {
    /// `yes`, `partly`, `no`, `no_gpu_code` or `not_known`.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::Yes => "yes",
            Verdict::Partly => "partly",
            Verdict::No => "no",
            Verdict::NoGpuCode => "no_gpu_code",
            Verdict::NotKnown => "not_known",
        }
    }

    /// Whether all of it runs. Having no GPU code is a no.
    pub const fn answer(self) -> Answer {
        match self {
            Verdict::Yes => Answer::Yes,
            Verdict::NotKnown => Answer::NotKnown(Doubt::Unmodelled),
            Verdict::Partly | Verdict::No | Verdict::NoGpuCode => Answer::No,
        }
    }
}

crate::by_name::display_name!(Verdict);

/// Which bundles of a file have code for one device. A library has a bundle for each translation
/// unit, and needs them all.
///
/// A program that [embeds](BundleFormat::Embedded) bare code objects chooses among them itself. So
/// one for another GPU is not needed if each of its kernels is also in one that loads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage {
    bundles: usize,
    refused: Vec<Refused>,
    /// Whether a bundle has code that is not known to run.
    is_doubted: bool,
    /// The kernels of the embedded code objects that load.
    loaded: HashSet<Vec<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Refused {
    bundle: usize,
    advice: Advice,
    /// The kernels, if it is an embedded code object for another GPU.
    kernels: Vec<Vec<u8>>,
}

/// None if the code object is damaged.
fn kernel_names(entry: Entry) -> Vec<Vec<u8>> {
    let kernels =
        entry.code_object().into_iter().flatten().flat_map(|object| object.indexed_kernels());
    let names = kernels.map(|kernel| Some(kernel.ok()?.name().as_bytes().to_vec()));
    names.collect::<Option<_>>().unwrap_or_default()
}

impl Coverage {
    /// Counts the next bundle of the file.
    pub fn add(&mut self, selection: &Selection) {
        let is_embedded = selection.bundle.format() == BundleFormat::Embedded;
        if let Some(advice) = selection.advice() {
            let other = selection.rejected().find(|(_, reason)| {
                is_embedded && matches!(reason, Rejection::Mismatch(_) | Rejection::UnknownTarget)
            });
            let kernels = other.map(|(entry, _)| kernel_names(entry)).unwrap_or_default();
            self.refused.push(Refused { bundle: self.bundles, advice, kernels });
        } else if is_embedded {
            self.loaded.extend(selection.entry().into_iter().flat_map(kernel_names));
        }
        self.is_doubted |= matches!(selection.answer(), Answer::NotKnown(_));
        self.bundles += 1;
    }

    fn missed(&self) -> impl Iterator<Item = &Refused> {
        self.refused.iter().filter(|it| {
            it.kernels.is_empty() || !it.kernels.iter().all(|name| self.loaded.contains(name))
        })
    }

    /// The answer for the whole file.
    pub fn verdict(&self) -> Verdict {
        match (self.bundles, self.missed().count()) {
            (0, _) => Verdict::NoGpuCode,
            (_, 0) if self.is_doubted => Verdict::NotKnown,
            (_, 0) => Verdict::Yes,
            (all, lacking) if lacking == all => Verdict::No,
            _ => Verdict::Partly,
        }
    }

    /// Whether all of the file runs.
    pub fn answer(&self) -> Answer {
        self.verdict().answer()
    }

    /// How many bundles there are.
    pub const fn bundle_count(&self) -> usize {
        self.bundles
    }

    /// The numbers of the bundles that are needed and have nothing for the device, in order.
    pub fn lacking(&self) -> Vec<usize> {
        self.missed().map(|it| it.bundle).collect()
    }

    /// What would make those run, each thing once.
    pub fn advice(&self) -> Vec<Advice> {
        let mut seen = HashSet::new();
        self.missed().map(|it| it.advice).filter(|&advice| seen.insert(advice)).collect()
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
    /// The symbol or kernel that the reason is about, escaped as [`Name`](crate::object::Name) prints it.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub symbol: Option<String>,
}

impl Choice {
    /// Sums up `selection`.
    pub fn new(selection: &Selection) -> Choice {
        let rejected = selection.rejected().filter(|&(_, reason)| reason != Rejection::Host);
        let rejected = rejected.map(|(entry, reason)| {
            let is_about_one = matches!(
                reason,
                Rejection::UndefinedSymbol | Rejection::NotExported | Rejection::CannotStart(_)
            );
            let symbol = selection.symbol().filter(|_| is_about_one).map(|name| name.to_string());
            Rejected { target: entry.target().to_string(), reason, symbol }
        });
        Choice {
            selected: selection.entry().map(|entry| entry.target().to_string()),
            fit: selection.fit(),
            rejected: rejected.collect(),
            advice: selection.advice(),
        }
    }
}
