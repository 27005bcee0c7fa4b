//! The names of a package's files, in which a `!` leads into an archive.

use std::prelude::rust_2024::*;

pub(super) const SEPARATORS: [char; 3] = ['/', '!', std::path::MAIN_SEPARATOR];

/// The folder or archive that `path` is in, and its last part.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.rfind(SEPARATORS).map_or((".", path), |end| (&path[..end.max(1)], &path[end + 1..]))
}

/// The deepest folder that has both `folder` and `other`.
pub(super) fn common_folder<'a>(mut folder: &'a str, other: &str) -> &'a str {
    let holds = |folder: &str| {
        other
            .strip_prefix(folder)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(SEPARATORS))
    };
    while !holds(folder) && split(folder).0 != folder {
        folder = split(folder).0;
    }
    folder
}

/// `path` in lower case, with a `*` for each processor that it names, and for its settings.
pub(super) fn without_targets(path: &str) -> String {
    let path = path.to_ascii_lowercase();
    let mut parts = path.split("gfx");
    let mut pattern = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if !part.starts_with(|it: char| it.is_ascii_digit()) {
            pattern.extend(["gfx", part]);
            continue;
        }
        let mut rest = part.trim_start_matches(|it: char| it.is_ascii_digit());
        // gfx90a and gfx90c end in a letter, and a generic may have a second number.
        rest =
            rest.strip_prefix(['a', 'c']).filter(|_| part.len() - rest.len() == 2).unwrap_or(rest);
        let minor = rest.strip_prefix(['-', '_']).unwrap_or(rest);
        let minor = minor.trim_start_matches(|it: char| it.is_ascii_digit());
        rest = minor.trim_start_matches(['-', '_']).strip_prefix("generic").unwrap_or(rest);
        while let Some(after) = ["xnack", "sramecc"]
            .iter()
            .find_map(|name| rest.trim_start_matches([':', '-', '_']).strip_prefix(name))
        {
            rest = after.strip_prefix(['+', '-']).unwrap_or(after);
        }
        pattern.extend(["*", rest]);
    }
    pattern
}

/// The folder that has a folder for each processor, if `path` is below one for `gpu`.
pub(super) fn above_folder_for<'a>(path: &'a str, gpu: &str) -> Option<&'a str> {
    let mut folder = split(path).0;
    loop {
        match split(folder) {
            (above, name) if name.eq_ignore_ascii_case(gpu) => return Some(above),
            (above, _) if above == folder => return None,
            (above, _) => folder = above,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_processor_and_its_settings_are_taken_out_of_a_path_and_nothing_else() {
        for (path, pattern) in [
            ("Kernels.so-000-gfx90a-xnack-.hsaco", "kernels.so-000-*.hsaco"),
            ("a-gfx1100/k_GFX942:sramecc+:xnack-.co", "a-*/k_*.co"),
            ("k_gfx10-3-generic.co", "k_*.co"),
            ("k_gfx11-generic.co", "k_*.co"),
            ("gfx942add_gfx942-2.co", "*add_*-2.co"),
            ("libgfxutil.so", "libgfxutil.so"),
        ] {
            assert_eq!(without_targets(path), pattern);
        }
    }
}
