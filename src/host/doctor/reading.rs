//! What one file has for each of some guises.

use std::collections::{BTreeMap, BTreeSet};
use std::prelude::rust_2024::*;

use super::guise::Guise;
use crate::host::binary::Binary;
use crate::host::bundle::OpenBundle;
use crate::host::error::{ReadError, ReadErrorKind};
use crate::host::kpack::gather::split_key;
use crate::object::{
    Advice, Bundle, CodeObject, EntryTarget, Kpack, ObjectError, ObjectErrorKind, Rejection,
    Selection,
};
use crate::summary::{Coverage, Verdict};
use crate::{Gpu, Subtarget};

/// How a file does on one guise.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) verdict: Verdict,
    pub(super) advice: Vec<Advice>,
    /// Whether it was built only for other processors or settings, and has no other fault.
    pub(super) is_for_others: bool,
    /// The highest code object version of what is loaded.
    pub(super) version: Option<u8>,
    pub(super) risk: Risk,
}

/// The kernels that an override loads on hardware with fewer registers than they were built for.
#[derive(Clone, Copy, Default)]
pub(super) struct Risk {
    pub(super) kernels: usize,
    /// Those that no longer start with the largest workgroup that they allow.
    pub(super) at_risk: usize,
}

pub(super) enum Kind {
    /// A program or library with its code in it.
    Host,
    /// A code object or bundle by itself, with the names of its kernels.
    Loose(BTreeSet<Vec<u8>>),
    /// A library whose code is in archives: what they call it, and where they are looked for.
    Referring { library: Vec<u8>, paths: Vec<String>, is_found: bool },
    /// The part of an archive that is for this library, and the numbers of its bundles.
    Archive { library: Vec<u8>, bundles: BTreeSet<Option<u64>> },
}

pub(super) struct Reading {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// The AMD processors that it has code for, and every target as it is labelled.
    pub(super) gpus: BTreeSet<Gpu>,
    pub(super) labels: BTreeSet<String>,
    /// For each guise.
    pub(super) outcomes: Vec<Outcome>,
}

impl Reading {
    /// Whether any of it is for `gpu` or its family, whatever the settings.
    pub(super) fn has_code_for(&self, gpu: Gpu) -> bool {
        self.gpus.contains(&gpu) || gpu.generic().is_some_and(|it| self.gpus.contains(&it))
    }
}

#[derive(Default)]
struct Part {
    gpus: BTreeSet<Gpu>,
    labels: BTreeSet<String>,
    kernels: BTreeSet<Vec<u8>>,
    bundles: BTreeSet<Option<u64>>,
    each: Vec<Tally>,
}

/// The bundles so far, for one guise.
#[derive(Default)]
struct Tally {
    coverage: Coverage,
    is_for_it: bool,
    version: Option<u8>,
    risk: Risk,
}

impl Tally {
    fn add(&mut self, bundle: &OpenBundle, guise: Guise) -> Result<(), ReadError> {
        let selection = bundle.select(guise.target)?;
        self.coverage.add(&selection);
        self.is_for_it = self.is_for_it || is_for_it(&selection);
        let Some(object) = selection.entry().and_then(|it| it.code_object().ok()?) else {
            return Ok(());
        };
        self.version = object.version().and_then(|it| it.number()).max(self.version);
        self.risk.add(&object, guise).map_err(|error| bundle.locate(error))
    }

    fn outcome(self) -> Outcome {
        let verdict = match self.risk {
            Risk { at_risk: 0, .. } => self.coverage.verdict(),
            Risk { at_risk, kernels } if at_risk == kernels => Verdict::No,
            _ => Verdict::Partly,
        };
        let Tally { coverage, is_for_it, version, risk } = self;
        Outcome { verdict, advice: coverage.advice(), is_for_others: !is_for_it, version, risk }
    }
}

fn is_for_it(selection: &Selection) -> bool {
    use Rejection::{Host, Mismatch, UnknownTarget};
    selection.entry().is_some()
        || selection.rejected().any(|(_, why)| !matches!(why, Host | Mismatch(_) | UnknownTarget))
}

impl Risk {
    fn add(&mut self, object: &CodeObject, guise: Guise) -> Result<(), ObjectError> {
        if !guise.is_overridden() {
            return Ok(());
        }
        let both = Subtarget::new(guise.target).zip(Subtarget::new(guise.hardware.into()));
        let Some((meant, real)) = both.filter(|(a, b)| a.vgprs_per_simd() > b.vgprs_per_simd())
        else {
            return Ok(());
        };
        for kernel in object.kernels() {
            let kernel = kernel?;
            let size = kernel.metadata().and_then(|it| it.workgroup_size());
            let size = size.unwrap_or(meant.max_workgroup_size());
            self.kernels += 1;
            self.at_risk += usize::from(kernel.flaw_at_launch(&real, Some(size), 0).is_some());
        }
        Ok(())
    }
}

/// One reading, or for an archive one for each of its libraries. None if it has no AMD GPU code.
pub(super) fn read(binary: &Binary, guises: &[Guise]) -> Result<Vec<Reading>, ReadError> {
    let (reference, bytes) = (binary.reference()?, binary.bytes());
    let is_loose = CodeObject::parse(bytes).is_ok()
        || Bundle::parse(bytes).is_ok()
        || bytes.starts_with(b"CCOB");
    let mut parts = BTreeMap::<Option<Vec<u8>>, Part>::new();
    for bundle in binary.bundles() {
        let bundle = match bundle {
            Err(error)
                if reference.is_some()
                    && error.kind() == ReadErrorKind::Object(ObjectErrorKind::CodeElsewhere) =>
            {
                break;
            }
            other => other?,
        };
        let entries = bundle.entries().collect::<Result<Vec<_>, _>>()?;
        // Code for another vendor's GPU, or a bundle with only the host's entry, needs nothing.
        let is_foreign = |label| matches!(label, EntryTarget::Named(name) if !name.as_bytes().starts_with(b"gfx"));
        if entries.iter().all(|it| is_foreign(it.target())) && bundle.archive_key().is_none() {
            continue;
        }
        let key = bundle.archive_key().map(|key| split_key(key.as_bytes()));
        let part = parts.entry(key.map(|(library, _)| library.to_vec())).or_default();
        part.bundles.extend(key.map(|(_, number)| number));
        part.gpus.extend(entries.iter().filter_map(|it| Some(it.target().target_id()?.gpu())));
        part.labels.extend(entries.iter().map(|it| it.target().to_string()));
        if is_loose {
            // Damage here shows if the code is chosen. If not, the file is merely no alternative.
            let objects = entries.iter().filter_map(|it| it.code_object().ok()?);
            let kernels = objects.filter_map(|it| it.kernel_names().ok()).flatten();
            part.kernels.extend(kernels.map(<[u8]>::to_vec));
        }
        part.each.resize_with(guises.len(), Tally::default);
        for (&guise, tally) in guises.iter().zip(&mut part.each) {
            tally.add(&bundle, guise)?;
        }
    }

    let is_found = !parts.is_empty();
    if !is_found && reference.is_some() {
        parts.insert(None, Part::default());
    }
    let reading = |(library, part): (Option<Vec<u8>>, Part)| {
        let kind = match (&reference, library) {
            (Some(reference), _) => Kind::Referring {
                library: reference.name().as_bytes().to_vec(),
                paths: reference.search_paths().map(|path| path.to_string()).collect(),
                is_found,
            },
            (None, Some(library)) if bytes.starts_with(Kpack::MAGIC) => {
                Kind::Archive { library, bundles: part.bundles }
            }
            _ if is_loose => Kind::Loose(part.kernels),
            _ => Kind::Host,
        };
        let mut outcomes = Vec::from_iter(part.each.into_iter().map(Tally::outcome));
        // A library whose archives are missing has no bundles to tally.
        outcomes
            .resize(guises.len(), Outcome { verdict: Verdict::No, ..Tally::default().outcome() });
        let name = binary.name().to_owned();
        Reading { name, kind, gpus: part.gpus, labels: part.labels, outcomes }
    };
    Ok(parts.into_iter().map(reading).collect())
}
