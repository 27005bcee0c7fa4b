//! What one file has for each of some targets.

use std::collections::{BTreeMap, BTreeSet};
use std::prelude::rust_2024::*;

use elf::ElfBytes;
use elf::abi::DT_NEEDED;
use elf::endian::AnyEndian;

use crate::host::binary::Binary;
use crate::host::coverage::{Coverage, Verdict};
use crate::host::error::{ReadError, ReadErrorKind};
use crate::host::kpack::gather::split_key;
use crate::object::{Advice, Bundle, CodeObject, EntryTarget, Kpack, ObjectErrorKind};
use crate::{Gpu, TargetId};

/// How a file does on one target.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) verdict: Verdict,
    pub(super) advice: Vec<Advice>,
    /// The highest code object version of what is loaded.
    pub(super) version: Option<u8>,
}

pub(super) enum Kind {
    /// A program or library with its code in it.
    Host,
    /// A code object or bundle by itself.
    Loose,
    /// A library whose code is in archives: what they call it, and where they are looked for.
    Referring { library: Vec<u8>, paths: Vec<String>, is_found: bool },
    /// The part of an archive that is for this library.
    Archive { library: Vec<u8> },
}

pub(super) struct Reading {
    pub(super) name: String,
    pub(super) kind: Kind,
    /// The AMD processors that it has code for, and every target as it is labelled.
    pub(super) gpus: BTreeSet<Gpu>,
    pub(super) labels: BTreeSet<String>,
    /// The HIP runtime that it is linked to.
    pub(super) runtime: Option<String>,
    /// For each target.
    pub(super) outcomes: Vec<Outcome>,
}

#[derive(Default)]
struct Part {
    gpus: BTreeSet<Gpu>,
    labels: BTreeSet<String>,
    each: Vec<(Coverage, Option<u8>)>,
}

/// One reading, or for an archive one for each of its libraries. None if it has no AMD GPU code.
pub(super) fn read(binary: &Binary, targets: &[TargetId]) -> Result<Vec<Reading>, ReadError> {
    let reference = binary.reference()?;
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
        let labels = bundle
            .entries()
            .map(|entry| entry.map(|it| it.target()))
            .collect::<Result<Vec<_>, _>>()?;
        // Code for another vendor's GPU, or a bundle with only the host's entry, needs nothing.
        let is_amds = |label: &EntryTarget| !matches!(label, EntryTarget::Named(name) if !name.as_bytes().starts_with(b"gfx"));
        if !labels.iter().any(is_amds) && bundle.archive_key().is_none() {
            continue;
        }
        let part = parts
            .entry(bundle.archive_key().map(|key| split_key(key.as_bytes()).0.to_vec()))
            .or_default();
        part.gpus.extend(labels.iter().filter_map(|label| Some(label.target_id()?.gpu())));
        part.labels.extend(labels.iter().map(ToString::to_string));
        part.each.resize_with(targets.len(), Default::default);
        for (&target, (coverage, version)) in targets.iter().zip(&mut part.each) {
            let selection = bundle.select(target)?;
            coverage.add(&selection);
            let object = selection.entry().and_then(|entry| entry.code_object().ok()?);
            *version = object.and_then(|it| it.version()?.number()).max(*version);
        }
    }

    let (bytes, name) = (binary.bytes(), binary.name());
    let kind = |library: Option<Vec<u8>>, is_found| match (&reference, library) {
        (Some(reference), _) => Kind::Referring {
            library: reference.name().as_bytes().to_vec(),
            paths: reference.search_paths().map(|path| path.to_string()).collect(),
            is_found,
        },
        (None, Some(library)) if bytes.starts_with(Kpack::MAGIC) => Kind::Archive { library },
        _ if is_loose(bytes) => Kind::Loose,
        _ => Kind::Host,
    };
    let runtime = if parts.is_empty() && reference.is_none() { None } else { runtime(bytes) };
    if parts.is_empty() && reference.is_some() {
        let outcomes = std::vec![Outcome { verdict: Verdict::No, advice: Vec::new(), version: None }; targets.len()];
        let (gpus, labels) = Default::default();
        return Ok(std::vec![Reading {
            name: name.to_owned(),
            kind: kind(None, false),
            gpus,
            labels,
            runtime,
            outcomes
        }]);
    }
    let reading = |(library, Part { gpus, labels, each })| {
        let outcome = |(coverage, version): (Coverage, _)| Outcome {
            verdict: coverage.verdict(),
            advice: coverage.advice(),
            version,
        };
        let outcomes = each.into_iter().map(outcome).collect();
        Reading {
            name: name.to_owned(),
            kind: kind(library, true),
            gpus,
            labels,
            runtime: runtime.clone(),
            outcomes,
        }
    };
    Ok(parts.into_iter().map(reading).collect())
}

fn is_loose(bytes: &[u8]) -> bool {
    CodeObject::parse(bytes).is_ok() || Bundle::parse(bytes).is_ok() || bytes.starts_with(b"CCOB")
}

/// The HIP runtime among the libraries that an ELF file needs.
fn runtime(bytes: &[u8]) -> Option<String> {
    let common = ElfBytes::<AnyEndian>::minimal_parse(bytes).ok()?.find_common_data().ok()?;
    let (needed, names) =
        (common.dynamic?.iter().filter(|it| it.d_tag == DT_NEEDED), common.dynsyms_strs?);
    let mut needed = needed.filter_map(|it| names.get(usize::try_from(it.d_val()).ok()?).ok());
    needed.find(|name| name.starts_with("libamdhip64")).map(str::to_owned)
}
