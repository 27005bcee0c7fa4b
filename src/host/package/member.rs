//! The files and links in an archive of any kind, by their paths.

use std::fmt::Display;
use std::mem;
use std::path::Path;
use std::prelude::rust_2024::*;

use super::promise::Promise;
use crate::host::error::{ReadError, ReadErrorKind};

/// How many links Linux follows for one path.
const MOST_LINKS: u8 = 40;

pub(super) struct Member<P> {
    /// With `/` between its parts.
    pub(super) path: String,
    pub(super) kind: Kind<P>,
}

pub(super) enum Kind<P> {
    /// Its size, and where the archive has it.
    File(u64, P),
    /// The path that it leads to, from its own folder, or after a `/` from the archive's root.
    Link(String),
}

pub(super) fn damaged(place: impl Display, cause: impl Display) -> ReadError {
    ReadError::new(ReadErrorKind::Zip, place, cause)
}

/// In the order of their paths.
pub(super) struct Members<P>(pub(super) Vec<Member<P>>);

impl<P> Members<P> {
    pub(super) fn new(mut members: Vec<Member<P>>) -> Members<P> {
        members.sort_by(|a, b| a.path.cmp(&b.path));
        let mut members = Members(members);
        members.name_by_links();
        members
    }

    /// A file whose name says nothing changes places with a link to it whose name does.
    fn name_by_links(&mut self) {
        let promises =
            |member: &Member<P>| Promise::of(Path::new(&member.path)) != Promise::Nothing;
        for index in 0..self.0.len() {
            let link = &self.0[index];
            if matches!(link.kind, Kind::Link(_))
                && promises(link)
                && let Some(file) = self.find(&link.path).filter(|&file| !promises(&self.0[file]))
            {
                let back = Kind::Link(std::format!("/{}", link.path));
                self.0[index].kind = mem::replace(&mut self.0[file].kind, back);
            }
        }
    }

    fn place_of(&self, path: &str) -> Option<usize> {
        self.0.binary_search_by(|member| member.path.as_str().cmp(path)).ok()
    }

    /// `path` with no `.`, `..` or link in it. None if it leaves the archive or goes in a circle.
    fn resolve(&self, path: &str) -> Option<String> {
        let (mut real, mut links) = (String::new(), 0);
        let mut parts = Vec::from_iter(path.rsplit('/'));
        while let Some(part) = parts.pop() {
            let folder = real.len();
            match part {
                "" | "." => continue,
                ".." if real.is_empty() => return None,
                ".." => real.truncate(real.rfind('/').unwrap_or(0)),
                _ => real.extend([if real.is_empty() { "" } else { "/" }, part]),
            }
            if let Some(Kind::Link(target)) = self.place_of(&real).map(|it| &self.0[it].kind) {
                links += 1;
                if links > MOST_LINKS {
                    return None;
                }
                real.truncate(if target.starts_with('/') { 0 } else { folder });
                parts.extend(target.rsplit('/'));
            }
        }
        Some(real)
    }

    /// The number of the file that `path` leads to.
    pub(super) fn find(&self, path: &str) -> Option<usize> {
        let file = self.place_of(path).filter(|&it| matches!(self.0[it].kind, Kind::File(..)));
        file.or_else(|| self.place_of(&self.resolve(path)?))
    }

    /// The names of what is in a folder.
    pub(super) fn list(&self, folder: &str) -> Vec<String> {
        let Some(mut start) = self.resolve(folder) else { return Vec::new() };
        start.extend((!start.is_empty()).then_some('/'));
        let from = self.0.partition_point(|member| member.path < start);
        let inside = self.0[from..].iter().map_while(|member| member.path.strip_prefix(&start));
        let mut names = Vec::from_iter(inside.filter_map(|rest| rest.split('/').next()));
        names.dedup();
        names.into_iter().map(str::to_owned).collect()
    }
}
