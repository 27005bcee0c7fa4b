//! One entry of a bundle.

use std::prelude::rust_2024::*;

use crate::host::bundle::OpenBundle;
use crate::host::error::ReadError;
use crate::object::{Compression, Content, ElfFlags, Entry};

/// What an entry of a bundle is labelled as, and what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct EntrySummary {
    /// The [name](crate::host::Binary::name) of its file.
    pub file: String,
    /// The bundle's number in its file.
    pub bundle: usize,
    /// The label, as [`EntryTarget`](crate::object::EntryTarget) prints it.
    pub target: String,
    /// A code object's version.
    pub version: Option<u8>,
    /// The bytes that it holds.
    pub size: usize,
    /// How many kernels a code object has.
    pub kernels: Option<usize>,
    /// What it holds.
    pub content: Content,
    /// Where that starts, in the file or in the decompressed bundle.
    pub offset: usize,
    /// How the bundle is compressed.
    pub compression: Option<Compression>,
    /// The whole ID, escaped as [`Name`](crate::object::Name) prints it.
    pub id: Option<String>,
    /// The target that a code object's own header states.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::summary::as_text"))]
    pub code_target: Option<ElfFlags>,
    /// The version of a generic processor.
    pub generic_version: Option<u8>,
}

impl EntrySummary {
    /// Sums up an `entry` of `bundle`.
    ///
    /// # Errors
    ///
    /// If it holds a damaged code object.
    pub fn new(bundle: &OpenBundle, entry: &Entry) -> Result<EntrySummary, ReadError> {
        let locate = |error| bundle.locate(error);
        // An archive may hold other things than code.
        let is_other = bundle.archive_key().is_some() && entry.content() == Content::Other;
        let object = if is_other { None } else { entry.code_object().map_err(locate)? };
        let flags = object.map(|object| object.flags());
        Ok(EntrySummary {
            file: bundle.file().to_owned(),
            bundle: bundle.index(),
            target: entry.target().to_string(),
            version: object.and_then(|object| object.version()?.number()),
            size: entry.bytes().len(),
            kernels: object.map(|object| object.kernel_count()).transpose().map_err(locate)?,
            content: entry.content(),
            offset: entry.offset(),
            compression: bundle.compression(),
            id: entry.id().map(|id| id.to_string()),
            code_target: flags,
            generic_version: flags.map(|flags| flags.generic_version()).filter(|&it| it > 0),
        })
    }
}
