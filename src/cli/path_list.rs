//! A long list of paths in a few lines.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::cli::text::escaped;

/// The path up to its `depth`th separator, or all of it if it has fewer. A `!` leads into a zip.
fn start(path: &str, depth: usize) -> &str {
    let ends = path.match_indices(['/', '\\', '!']).map(|(at, _)| at + 1);
    &path[..[0].into_iter().chain(ends).nth(depth).unwrap_or(path.len())]
}

/// The rest of each path, under its start.
fn grouped(paths: &[String], depth: usize) -> BTreeMap<&str, Vec<&str>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for path in paths {
        let (folder, rest) = path.split_at(start(path, depth).len());
        groups.entry(folder).or_default().push(rest);
    }
    groups
}

/// Lists at most `most` of the paths. If there are more, they are counted by folder, so that one
/// crowded folder does not hide the others.
pub fn write(
    indent: &str,
    paths: &[String],
    most: usize,
    output: &mut impl Write,
) -> io::Result<()> {
    if paths.len() <= most {
        return paths.iter().try_for_each(|path| writeln!(output, "{indent}{}", escaped(path)));
    }
    // The folders are the deepest that are few enough. Paths that differ only far down are rare,
    // and each level is a pass over the list.
    let few = (0..32).map(|depth| grouped(paths, depth)).take_while(|it| it.len() <= most);
    let groups = few.last().unwrap_or_default();
    let mut listed = 0;
    for (folder, names) in &groups {
        let shown = &names[..names.len().min(most / groups.len())];
        listed += shown.len();
        if names.len() == 1 || folder.is_empty() {
            let whole = |name| writeln!(output, "{indent}{}{}", escaped(folder), escaped(name));
            shown.iter().copied().try_for_each(whole)?;
        } else {
            writeln!(output, "{indent}{} in {}", names.len(), escaped(folder))?;
            shown.iter().try_for_each(|name| writeln!(output, "{indent}  {}", escaped(name)))?;
        }
    }
    writeln!(output, "{indent}... and {} more; --all lists each one.", paths.len() - listed)
}
