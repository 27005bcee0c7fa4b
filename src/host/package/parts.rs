//! Assembly that is only a part of other assembly, and so is checked there and not by itself.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

use super::assembly::AssemblyOptions;
use super::promise::Promise;
use super::source::Source;
use crate::assemble::{included_names, names_a_target};
use crate::host::includes::{IncludeFolders, read_source};

/// What a file on the disk says of itself. Files go by their canonical paths.
struct Head {
    has_target: bool,
    includes: Vec<PathBuf>,
}

impl Head {
    /// One that cannot be read says nothing. It gets its error when it is opened.
    fn read(path: &Path, folders: &IncludeFolders) -> Head {
        let text = File::open(path).and_then(read_source).unwrap_or_default();
        let found = included_names(&text).into_iter().filter_map(|it| folders.find(&it, path));
        let includes = found.map(|(real, _)| real).filter(|it| it.is_file()).collect();
        Head { has_target: names_a_target(&text), includes }
    }
}

/// `sources`, without each file of a folder that names no target and that another of them includes.
pub(super) fn without_parts(sources: &[Source], options: &AssemblyOptions) -> Vec<Source> {
    let mut sources = sources.to_vec();
    if !options.reads_found {
        return sources;
    }
    let (mut heads, mut starts) = (HashMap::new(), Vec::new());
    for source in &sources {
        if let Source::Named(path, 1..) | Source::Found(path, 1..) = source
            && Promise::of(path) == Promise::Assembly
            && let Ok(real) = fs::canonicalize(path)
        {
            let folders = IncludeFolders::beside(path).with(&options.folders);
            let mut due = std::vec![real.clone()];
            starts.push(real);
            while let Some(file) = due.pop() {
                heads.entry(file).or_insert_with_key(|file| {
                    let head = Head::read(file, &folders);
                    due.extend_from_slice(&head.includes);
                    head
                });
            }
        }
    }

    // Files that only include one another are no part of anything that is read.
    let included = HashSet::<_>::from_iter(heads.values().flat_map(|it| &it.includes));
    let mut due = Vec::from_iter(starts.iter().filter(|it| !included.contains(it)));
    let mut parts = HashSet::new();
    while let Some(file) = due.pop() {
        due.extend(heads[file].includes.iter().filter(|&it| parts.insert(it)));
    }
    parts.retain(|&it| !heads[it].has_target);
    let is_part = |path| fs::canonicalize(path).is_ok_and(|real| parts.contains(&real));
    if !parts.is_empty() {
        sources.retain(|it| !matches!(it, Source::Found(path, _) if is_part(path.clone())));
    }
    sources
}
