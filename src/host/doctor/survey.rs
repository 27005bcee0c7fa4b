//! All that was read of a package, and the verdict on it or on a part of it.

use std::collections::{BTreeMap, BTreeSet};
use std::prelude::rust_2024::*;

use super::guise::Guise;
use super::owners::Owners;
use super::reading::{self, Outcome, Reading};
use super::sets::{self, Sets};
use super::{libraries, tensile};
use crate::host::error::ReadError;
use crate::host::package::Met;
use crate::host::package::files::Package;
use crate::summary::Verdict;
use crate::{Answer, Doubt};

/// Answers about a package, and the files that they leave out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surveyed<T> {
    /// What was found. None of these is a yes if anything is damaged.
    pub answers: Vec<T>,
    /// What could not be read.
    pub damaged: Vec<ReadError>,
}

impl<T> Surveyed<T> {
    /// `answer`, unless it rests on the files that could not be read.
    pub(super) fn doubting(&self, answer: Answer) -> Answer {
        let is_whole = self.damaged.is_empty();
        if is_whole { answer } else { Answer::NotKnown(Doubt::Unreadable).and(answer) }
    }
}

/// What one file adds to a survey.
#[derive(Default)]
struct Finding {
    name: String,
    readings: Vec<Reading>,
    libraries: BTreeSet<String>,
    is_for_windows: bool,
    index: Option<tensile::Index>,
    damage: Option<ReadError>,
}

impl Finding {
    fn of(met: Met, guises: &[Guise]) -> Option<Finding> {
        let (name, bytes, read) = match met {
            Met::Code(binary) => (binary.name(), binary.bytes(), reading::read(binary, guises)),
            Met::Other(name, bytes) => (name, bytes, Ok(Vec::new())),
            Met::Damaged(name, error) => (name, &[][..], Err(error)),
        };
        let (damage, readings) = (read.as_ref().err().cloned(), read.unwrap_or_default());
        let (libraries, index) = (libraries::needed_by(bytes), tensile::Index::named(name));
        let matters =
            !readings.is_empty() || !libraries.is_empty() || index.is_some() || damage.is_some();
        let is_in_windows_wheel =
            || ["-win_amd64.whl!", "-win_arm64.whl!"].iter().any(|tag| name.contains(tag));
        matters.then(|| Finding {
            name: name.to_owned(),
            is_for_windows: bytes.starts_with(b"MZ") || is_in_windows_wheel(),
            readings,
            libraries,
            index,
            damage,
        })
    }
}

/// The files of one named package, or all the files.
#[derive(Default)]
pub(super) struct Scope {
    /// Their numbers in the survey.
    files: Vec<usize>,
    pub(super) libraries: BTreeSet<String>,
    pub(super) is_for_windows: bool,
    pub(super) damaged: Vec<ReadError>,
}

pub(super) struct Survey {
    guises: Vec<Guise>,
    files: Vec<Reading>,
    sets: Sets,
    /// For each guise, whether it needs each file.
    needed: Vec<Vec<bool>>,
    /// By their folder.
    indexes: BTreeMap<String, Vec<tensile::Index>>,
    pub(super) whole: Scope,
    /// By name. Files that came with no package are under `None`.
    pub(super) packages: BTreeMap<Option<String>, Scope>,
}

/// One file that a guise needs.
pub(super) struct Need<'a> {
    pub(super) file: &'a Reading,
    pub(super) outcome: &'a Outcome,
    /// The file, or if it is for other devices, the folder of its set.
    pub(super) name: &'a str,
    /// Its folder, if that is Tensile's and has indexes for other processors only.
    pub(super) unindexed: Option<&'a str>,
}

impl Need<'_> {
    pub(super) fn verdict(&self) -> Verdict {
        if self.unindexed.is_some() { Verdict::No } else { self.outcome.verdict }
    }
}

impl Survey {
    pub(super) fn new(package: &Package, guises: Vec<Guise>) -> Survey {
        let (mut files, mut indexes) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        let (mut whole, mut packages) = (Scope::default(), BTreeMap::<_, Scope>::new());
        let mut owners = Owners::default();
        for found in package.map_files(|met| Finding::of(met, &guises)) {
            for scope in [&mut whole, packages.entry(owners.of(&found.name)).or_default()] {
                scope.libraries.extend(found.libraries.iter().cloned());
                scope.is_for_windows |= found.is_for_windows;
                scope.damaged.extend(found.damage.clone());
            }
            files.extend(found.readings);
            if let Some(index) = found.index {
                indexes.entry(index.folder.clone()).or_default().push(index);
            }
        }
        let gpus = Vec::from_iter(guises.iter().map(|it| it.target.gpu()));
        sets::settle_archives(&mut files, &gpus);
        for (number, file) in files.iter().enumerate() {
            whole.files.push(number);
            packages.entry(owners.of(&file.name)).or_default().files.push(number);
        }
        packages.retain(|_, it| {
            !(it.files.is_empty() && it.libraries.is_empty() && it.damaged.is_empty())
        });

        let sets = Sets::of(&files);
        let needed = gpus.iter().enumerate().map(|(place, &gpu)| sets.needed(&files, place, gpu));
        Survey { needed: needed.collect(), guises, files, sets, indexes, whole, packages }
    }

    pub(super) fn files<'a>(&'a self, scope: &'a Scope) -> impl Iterator<Item = &'a Reading> {
        scope.files.iter().map(|&number| &self.files[number])
    }

    /// What one of the guises that it was made for needs of `scope`.
    pub(super) fn needs<'a>(
        &'a self,
        scope: &'a Scope,
        guise: Guise,
    ) -> impl Iterator<Item = Need<'a>> {
        let place = self.guises.iter().position(|own| *own == guise).expect("a surveyed guise");
        let gpu = guise.target.gpu();
        let needed = scope.files.iter().filter(move |&&number| self.needed[place][number]);
        needed.map(move |&number| {
            let (file, outcome) = (&self.files[number], &self.files[number].outcomes[place]);
            let lacks_index = |folder: &&str| {
                self.indexes.get(*folder).is_some_and(|all| !all.iter().any(|it| it.is_for(gpu)))
            };
            let unindexed = tensile::folder_of(&file.name, gpu).filter(|_| !outcome.is_for_others);
            let unindexed = unindexed.filter(lacks_index);
            let set = outcome.is_for_others.then(|| self.sets.folder_of(number)).flatten();
            Need { file, outcome, name: unindexed.or(set).unwrap_or(&file.name), unindexed }
        })
    }

    /// The verdict on those files of `scope` that could be read.
    pub(super) fn verdict_of_read(&self, scope: &Scope, guise: Guise) -> Verdict {
        let each = self.needs(scope, guise).map(|need| need.verdict());
        match each.fold(Verdict::NoGpuCode, Verdict::and) {
            Verdict::NoGpuCode => Verdict::NoGpuCode,
            _ if guise.is_unsafe() => Verdict::No,
            verdict => verdict,
        }
    }

    pub(super) fn verdict(&self, scope: &Scope, guise: Guise) -> Verdict {
        match self.verdict_of_read(scope, guise) {
            verdict if verdict.has_fault() || scope.damaged.is_empty() => verdict,
            _ => Verdict::NotKnown,
        }
    }

    /// A number that is higher where more is known to run.
    pub(super) fn merit(&self, scope: &Scope, guise: Guise) -> u8 {
        match self.verdict_of_read(scope, guise) {
            Verdict::Yes => 3,
            Verdict::Partly => 2,
            Verdict::NotKnown => 1,
            Verdict::No | Verdict::NoGpuCode => 0,
        }
    }
}
