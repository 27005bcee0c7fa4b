//! The files that a device can do without.
//!
//! Every file with code for a device must run on it. A file for other devices is missed too, unless
//! something shows that it is one of a *set* of alternatives, of which the device has its own.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::prelude::rust_2024::*;

use super::reading::{Kind, Reading};
use super::{paths, tensile};
use crate::Gpu;
use crate::summary::Verdict;

/// What the files of one set share.
#[derive(PartialEq, Eq, Hash)]
enum Bond<'a> {
    /// Their path, but for the target in it: `add_gfx90a.co` and `add_gfx942.co`.
    Path(String),
    /// A folder in which each processor has files of its own: AITER's `hsa`, with `hsa/gfx942`, or
    /// Tensile's.
    Folder(&'a str),
    /// A folder, and a kernel of this name.
    Kernel(&'a str, &'a [u8]),
    /// The library whose code they hold as archives.
    Library(&'a [u8]),
}

/// The sets of one file, by their numbers.
#[derive(Default)]
struct Ties {
    /// One whose files differ in nothing but their target.
    twins: Option<usize>,
    folder: Option<usize>,
    kernels: Vec<usize>,
}

impl Ties {
    fn all(&self) -> impl Iterator<Item = usize> {
        self.twins.into_iter().chain(self.folder).chain(self.kernels.iter().copied())
    }
}

pub(super) struct Sets {
    /// For each file.
    ties: Vec<Ties>,
    /// For each set, how many files it has and the folder that they are in.
    places: Vec<(usize, String)>,
}

impl Sets {
    pub(super) fn of<'a>(files: &'a [Reading]) -> Sets {
        let (mut numbers, mut places) = (HashMap::new(), Vec::new());
        let ties = |file: &'a Reading| {
            let (path, parent) = (&*file.name, paths::split(&file.name).0);
            let mut join = |bond: Bond<'a>| {
                let number = *numbers.entry(bond).or_insert_with(|| {
                    places.push((0, parent));
                    places.len() - 1
                });
                let (count, folder) = places[number];
                places[number] = (count + 1, paths::common_folder(folder, parent));
                number
            };
            let only = file.gpus.first().filter(|_| file.gpus.len() == 1);
            let (gpu, kernels) = match (&file.kind, only) {
                (Kind::Archive { library, .. }, _) => {
                    return Ties { twins: Some(join(Bond::Library(library))), ..Ties::default() };
                }
                (Kind::Loose(kernels), Some(&gpu)) => (gpu, Some(kernels)),
                (Kind::Host, Some(&gpu)) => (gpu, None),
                // Its processor is one that this release does not know.
                (Kind::Host | Kind::Loose(_), None) if file.gpus.is_empty() => {
                    let twins = Some(join(Bond::Path(paths::without_targets(path))));
                    return Ties { twins, ..Ties::default() };
                }
                _ => return Ties::default(),
            };
            let folder =
                tensile::folder_of(path, gpu).or(paths::above_folder_for(path, gpu.name()));
            let kernels = kernels.into_iter().flatten();
            Ties {
                twins: Some(join(Bond::Path(paths::without_targets(path)))),
                folder: folder.map(|folder| join(Bond::Folder(folder))),
                kernels: kernels.map(|kernel| join(Bond::Kernel(parent, kernel))).collect(),
            }
        };
        let ties = files.iter().map(ties).collect();
        Sets {
            ties,
            places: places.into_iter().map(|(count, it)| (count, it.to_owned())).collect(),
        }
    }

    /// For each file, whether the guise at `place`, whose processor is `gpu`, needs it.
    pub(super) fn needed(&self, files: &[Reading], place: usize, gpu: Gpu) -> Vec<bool> {
        let mut is_served = std::vec![false; self.places.len()];
        let each = || files.iter().zip(&self.ties);
        for (_, ties) in each().filter(|(file, _)| !file.outcomes[place].is_for_others) {
            ties.all().for_each(|set| is_served[set] = true);
        }
        let served = |set: &usize| is_served[*set];
        let is_spare = |file: &Reading, ties: &Ties| {
            ties.twins.iter().any(served)
                || ties.folder.iter().any(served) && !file.has_code_for(gpu)
                || !ties.kernels.is_empty() && ties.kernels.iter().all(served)
        };
        each()
            .map(|(file, ties)| !file.outcomes[place].is_for_others || !is_spare(file, ties))
            .collect()
    }

    /// The folder of the largest set that the file of this number shares with others.
    pub(super) fn folder_of(&self, file: usize) -> Option<&str> {
        let shared = self.ties[file].all().map(|set| &self.places[set]).filter(|it| it.0 > 1);
        shared.max_by_key(|it| it.0).map(|it| &*it.1)
    }
}

/// A library speaks for the archives that have its code. But one in a wheel, whose archives come in
/// another wheel, is judged by those, since both are installed in one place. `gpus` has the processor
/// of each guise.
pub(super) fn settle_archives(files: &mut Vec<Reading>, gpus: &[Gpu]) {
    let archived = |file: &Reading| match &file.kind {
        Kind::Archive { library, .. } => Some(library.clone()),
        _ => None,
    };
    let wheel = |file: &Reading| file.name.rsplit_once('!').map(|(wheel, _)| wheel.to_owned());
    let mut wheels = HashMap::<_, HashSet<_>>::new();
    for (library, wheel) in files.iter().filter_map(|file| archived(file).zip(wheel(file))) {
        wheels.entry(library).or_default().insert(wheel);
    }
    files.retain(|file| match (&file.kind, wheel(file)) {
        (Kind::Referring { library, is_found: false, .. }, Some(own)) => {
            wheels.get(library).is_none_or(|wheels| wheels.iter().all(|it| *it == own))
        }
        _ => true,
    });
    mark_lacking_keys(files, gpus);
    let referring = |file: &Reading| match &file.kind {
        Kind::Referring { library, .. } => Some(library.clone()),
        _ => None,
    };
    let present: HashSet<_> = files.iter().filter_map(referring).collect();
    files.retain(|file| archived(file).is_none_or(|library| !present.contains(&library)));
}

/// An archive must have every bundle that any other has for its library. And where there is one for
/// the processor itself, the runtime does not go on to its generic's.
fn mark_lacking_keys(files: &mut [Reading], gpus: &[Gpu]) {
    let series = |file: &Reading| paths::without_targets(paths::split(&file.name).1);
    let (mut all, mut own) = (HashMap::<_, BTreeSet<_>>::new(), HashSet::new());
    for file in files.iter() {
        if let Kind::Archive { library, bundles } = &file.kind {
            all.entry(library.clone()).or_default().extend(bundles);
            own.extend(file.gpus.iter().map(|&gpu| (series(file), gpu)));
        }
    }
    for file in files {
        let Kind::Archive { library, bundles } = &file.kind else { continue };
        let (is_whole, series) = (all[library] == *bundles, series(file));
        for (outcome, &gpu) in file.outcomes.iter_mut().zip(gpus) {
            if !file.gpus.contains(&gpu) && own.contains(&(series.clone(), gpu)) {
                (outcome.verdict, outcome.is_for_others) = (Verdict::No, true);
            } else if !is_whole {
                outcome.verdict = outcome.verdict.and(Verdict::No);
            }
        }
    }
}
