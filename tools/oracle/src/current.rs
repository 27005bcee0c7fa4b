//! Keeps generated tables and recorded answers equal to what LLVM says now.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The root of the checkout.
pub fn repository() -> PathBuf {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).expect("tools/oracle").to_owned()
}

/// Fails unless the file at `path` (from the root) holds `fresh`. With `UPDATE=1`, writes it.
pub fn check_current(path: &str, fresh: &str) {
    let Some(stored) = outdated(path, fresh.as_bytes()) else { return };
    let stored = String::from_utf8_lossy(&stored);
    let same = stored.lines().zip(fresh.lines()).take_while(|(a, b)| a == b).count();
    panic!(
        "{path} is out of date from line {}; run tools/regenerate\nstored: {}\nLLVM:   {}",
        same + 1,
        stored.lines().nth(same).unwrap_or("(the end)"),
        fresh.lines().nth(same).unwrap_or("(the end)"),
    );
}

/// The same for a file that is not text.
pub fn check_current_bytes(path: &str, fresh: &[u8]) {
    assert!(outdated(path, fresh).is_none(), "{path} is out of date; run tools/regenerate");
}

/// What the file holds, if that is not `fresh` and may not be replaced.
fn outdated(path: &str, fresh: &[u8]) -> Option<Vec<u8>> {
    let file = repository().join(path);
    let stored = fs::read(&file).unwrap_or_default();
    if stored == fresh {
        return None;
    }
    if env::var_os("UPDATE").is_some_and(|value| value == "1") {
        fs::create_dir_all(file.parent().expect("a folder")).expect(path);
        fs::write(&file, fresh).expect(path);
        return None;
    }
    Some(stored)
}
