//! Groups a package's files into what a device must have code for.
//!
//! A library is a need of its own. Files that are each built for one processor are alternatives:
//! Tensile keeps `Kernels-gfx90a.hsaco` beside `Kernels-gfx942.hsaco`, and others have a folder for
//! each GPU. Such a set is one need, which any file of it can meet. So are the archives that have
//! one library's code.

use std::collections::{BTreeMap, HashSet};
use std::prelude::rust_2024::*;

use super::reading::{self, Kind, Reading};
use crate::host::coverage::Verdict;
use crate::host::error::ReadError;
use crate::host::package::files::Package;
use crate::{Gpu, TargetId};

/// Answers about a package, and the files that they leave out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surveyed<T> {
    /// What holds for all that could be read.
    pub answers: Vec<T>,
    /// What could not.
    pub damaged: Vec<ReadError>,
}

pub(super) struct Need {
    /// The file, or the folder of a set.
    pub(super) name: String,
    pub(super) files: Vec<Reading>,
}

pub(super) struct Survey {
    targets: Vec<TargetId>,
    pub(super) needs: Vec<Need>,
    pub(super) damaged: Vec<ReadError>,
}

const SEPARATORS: [char; 3] = ['/', '!', std::path::MAIN_SEPARATOR];

/// All of `path` before the part that has its byte `at`.
fn folder_of(path: &str, at: usize) -> &str {
    path[..at].rfind(SEPARATORS).map_or(".", |end| &path[..end.max(1)])
}

/// Where `path` last names `gpu`, and not a processor whose name is longer.
fn mention(path: &str, gpu: Gpu) -> Option<usize> {
    let (path, name) = (path.to_ascii_lowercase(), gpu.name());
    let is_whole =
        |at: &usize| !path[at + name.len()..].starts_with(|it: char| it.is_ascii_digit());
    path.rmatch_indices(name).map(|(at, _)| at).find(is_whole)
}

/// The folder of the set that a file is one of, and what tells that set from others there.
fn set_of(file: &Reading) -> Option<(&str, Vec<u8>)> {
    let (path, parent) = (&file.name, folder_of(&file.name, file.name.len()));
    if let Kind::Archive { library } = &file.kind {
        return Some(("", library.clone()));
    }
    let gpu = *file.gpus.first().filter(|_| file.gpus.len() == 1)?;
    match (&file.kind, mention(parent, gpu), mention(path, gpu)) {
        (Kind::Host | Kind::Loose, Some(at), _) => Some((folder_of(path, at), Vec::new())),
        (Kind::Loose, ..) => Some((parent, Vec::new())),
        (Kind::Host, _, Some(at)) => {
            Some((parent, [&path[..at], &path[at + gpu.name().len()..]].concat().into()))
        }
        _ => None,
    }
}

impl Survey {
    pub(super) fn new(package: &Package, targets: Vec<TargetId>) -> Survey {
        let (mut files, mut damaged) = (Vec::new(), Vec::new());
        for result in package.map_binaries(|binary| reading::read(binary, &targets)) {
            result.map_or_else(|error| damaged.push(error), |readings| files.extend(readings));
        }
        settle_archives(&mut files);

        let (mut needs, mut sets) = (Vec::<Need>::new(), BTreeMap::new());
        for file in files {
            let key = set_of(&file).map(|(folder, rest)| (folder.to_owned(), rest));
            let place =
                key.clone().map_or(needs.len(), |key| *sets.entry(key).or_insert(needs.len()));
            match (needs.get_mut(place), key) {
                (Some(need), Some((folder, _))) => {
                    let first = &need.files[0].name;
                    need.name = if folder.is_empty() {
                        folder_of(first, first.len()).to_owned()
                    } else {
                        folder
                    };
                    need.files.push(file);
                }
                _ => needs.push(Need { name: file.name.clone(), files: std::vec![file] }),
            }
        }
        Survey { targets, needs, damaged }
    }

    /// The place of one of the targets that it was made for.
    pub(super) fn place_of(&self, target: TargetId) -> usize {
        self.targets.iter().position(|own| *own == target).expect("a target that was surveyed")
    }

    pub(super) fn verdict(&self, target: TargetId) -> Verdict {
        let place = self.place_of(target);
        let verdicts: HashSet<Verdict> =
            self.needs.iter().map(|need| need.verdict(place)).collect();
        match Vec::from_iter(verdicts)[..] {
            [] => Verdict::NoGpuCode,
            [only] => only,
            _ => Verdict::Partly,
        }
    }
}

/// A library speaks for the archives that have its code. But one in a wheel, whose archives come in
/// another wheel, is judged by those, since both are installed in one place.
fn settle_archives(files: &mut Vec<Reading>) {
    let archived = |file: &Reading| {
        if let Kind::Archive { library } = &file.kind { Some(library.clone()) } else { None }
    };
    let wheel = |file: &Reading| file.name.rsplit_once('!').map(|(wheel, _)| wheel.to_owned());
    let in_wheels: HashSet<_> =
        files.iter().filter_map(|file| archived(file).zip(wheel(file))).collect();
    files.retain(|file| match (&file.kind, wheel(file)) {
        (Kind::Referring { library, is_found: false, .. }, Some(own)) => {
            !in_wheels.iter().any(|(archived, wheel)| archived == library && *wheel != own)
        }
        _ => true,
    });
    let referring = |file: &Reading| {
        if let Kind::Referring { library, .. } = &file.kind { Some(library.clone()) } else { None }
    };
    let present: HashSet<_> = files.iter().filter_map(referring).collect();
    files.retain(|file| archived(file).is_none_or(|library| !present.contains(&library)));
}

impl Need {
    /// The files that decide for the target at `place`: those with anything for it, or else all.
    pub(super) fn deciding(&self, place: usize) -> Vec<&Reading> {
        let own = Vec::from_iter(
            self.files.iter().filter(|file| file.outcomes[place].verdict != Verdict::No),
        );
        if own.is_empty() { self.files.iter().collect() } else { own }
    }

    pub(super) fn verdict(&self, place: usize) -> Verdict {
        let has = |verdict| self.files.iter().any(|file| file.outcomes[place].verdict == verdict);
        [Verdict::Yes, Verdict::Partly]
            .into_iter()
            .find(|verdict| has(*verdict))
            .unwrap_or(Verdict::No)
    }
}
