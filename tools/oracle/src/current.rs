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
    let file = repository().join(path);
    let stored = fs::read_to_string(&file).unwrap_or_default();
    if stored == fresh {
        return;
    }
    if env::var_os("UPDATE").is_some_and(|value| value == "1") {
        fs::create_dir_all(file.parent().expect("a folder")).expect(path);
        return fs::write(&file, fresh).expect(path);
    }
    let same = stored.lines().zip(fresh.lines()).take_while(|(a, b)| a == b).count();
    panic!(
        "{path} is out of date from line {}; run tools/regenerate\nstored: {}\nLLVM:   {}",
        same + 1,
        stored.lines().nth(same).unwrap_or("(the end)"),
        fresh.lines().nth(same).unwrap_or("(the end)"),
    );
}
