//! The Python package, or the archive, that a file came with.
//!
//! An installer leaves a folder `NAME-VERSION.dist-info` for each package, whose `RECORD` lists its
//! files ("Recording installed projects" in the Python Packaging User Guide).

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::prelude::rust_2024::*;

use super::paths::{self, SEPARATORS};

/// A folder that packages are installed in.
#[derive(Default)]
struct Site {
    packages: Vec<String>,
    /// The package of each file.
    files: HashMap<String, usize>,
    /// The first package with a file in each folder at the top.
    folders: HashMap<String, usize>,
}

fn top(path: &str) -> &str {
    path.split(SEPARATORS).next().unwrap_or(path)
}

/// The name in the package's `METADATA`.
fn stated_name(info: &Path) -> Option<String> {
    let lines = BufReader::new(File::open(info.join("METADATA")).ok()?).lines();
    let mut header = lines.map_while(Result::ok).take_while(|line| !line.is_empty());
    header.find_map(|line| Some(line.strip_prefix("Name:")?.trim().to_owned()))
}

impl Site {
    fn read(folder: &str) -> Option<Site> {
        let mut entries = Vec::from_iter(fs::read_dir(folder).ok()?.flatten().map(|it| it.path()));
        entries.retain(|path| path.extension().is_some_and(|end| end == "dist-info"));
        entries.sort();
        let mut site = Site::default();
        for (number, info) in entries.iter().enumerate() {
            let stem = info.file_stem().unwrap_or_default().to_string_lossy();
            let name = stem.split('-').next().unwrap_or_default();
            site.packages.push(stated_name(info).unwrap_or_else(|| name.to_owned()));
            let record = csv::ReaderBuilder::new()
                .has_headers(false)
                .flexible(true)
                .from_path(info.join("RECORD"));
            for row in record.into_iter().flat_map(|it| it.into_records().map_while(Result::ok)) {
                let path = row.get(0).unwrap_or_default().replace('\\', "/");
                site.folders.entry(top(&path).to_owned()).or_insert(number);
                site.files.insert(path, number);
            }
        }
        let is_named_so = ["site-packages", "dist-packages"].contains(&paths::split(folder).1);
        (is_named_so || !entries.is_empty()).then_some(site)
    }

    /// What no record lists, such as code compiled after installing, goes by its folder.
    fn owner(&self, path: &str) -> String {
        let known = self.files.get(&path.replace('\\', "/")).or(self.folders.get(top(path)));
        known.map_or(top(path), |&number| &self.packages[number]).to_owned()
    }
}

/// Reads each folder at most once.
#[derive(Default)]
pub(super) struct Owners(HashMap<String, Option<Site>>);

impl Owners {
    pub(super) fn of(&mut self, file: &str) -> Option<String> {
        let mut parts = file.rsplit('!').map(|part| paths::split(part).1);
        if let Some(wheel) = parts.find_map(|name| name.strip_suffix(".whl")) {
            return wheel.split('-').next().map(str::to_owned);
        }
        let (on_disk, archive) =
            file.split_once('!').map_or((file, None), |(outer, _)| (outer, Some(outer)));
        // The outermost, since a package may carry the records of what it has copied.
        let ends = on_disk.match_indices(SEPARATORS).map(|(at, _)| at).filter(|&at| at > 0);
        let mut sites = ends.filter_map(|at| {
            let (folder, rest) = (&on_disk[..at], &on_disk[at + 1..]);
            let site = self.0.entry(folder.to_owned()).or_insert_with(|| Site::read(folder));
            Some(site.as_ref()?.owner(rest))
        });
        sites.next().or(archive.map(|path| paths::split(path).1.to_owned()))
    }
}
