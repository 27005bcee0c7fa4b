//! Real shipped libraries from Debian, fetched once into the user's cache.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs, process};

use crate::run;

/// `librocrand.so` from Debian's `librocrand1`: 25 MB, one bundle.
pub fn rocrand() -> PathBuf {
    library("librocrand1")
}

/// `librocsparse.so` from Debian's `librocsparse0`: 1.3 GB, over a hundred bundles.
pub fn rocsparse() -> PathBuf {
    library("librocsparse0")
}

fn cache() -> PathBuf {
    let home = || Path::new(&env::var_os("HOME").expect("HOME")).join(".cache");
    let root = env::var_os("XDG_CACHE_HOME").filter(|root| !root.is_empty());
    root.map_or_else(home, PathBuf::from).join("amdgpu-target")
}

/// The shared library in `package`, which is its largest file.
fn library(package: &str) -> PathBuf {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _guard = ONE_AT_A_TIME.lock().unwrap_or_else(|poisoned| poisoned.into_inner());

    let library = cache().join(package).with_extension("so");
    if library.exists() {
        return library;
    }
    // Unpacked beside its final place, so that a stopped run leaves no half library there.
    let work = library.with_extension(process::id().to_string());
    fs::create_dir_all(&work).expect("a folder in the cache");
    succeed(Command::new("apt-get").args(["download", package]).current_dir(&work));
    succeed(Command::new("dpkg-deb").arg("-x").args([&largest_file(&work), &work]));
    fs::rename(largest_file(&work.join("usr/lib")), &library).expect("the library");
    fs::remove_dir_all(work).expect("the unpacked package");
    library
}

fn succeed(command: &mut Command) {
    let output = run(command, b"");
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

fn largest_file(folder: &Path) -> PathBuf {
    fs::read_dir(folder)
        .expect("a folder")
        .map(|entry| entry.expect("an entry").path())
        .map(|path| if path.is_dir() { largest_file(&path) } else { path })
        .max_by_key(|path| path.symlink_metadata().expect("a file").len())
        .unwrap_or_else(|| panic!("{folder:?} is empty"))
}
