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

/// The file or folder `name` of the cache. The first time, `make` makes it in an empty folder and
/// says where it is.
pub(crate) fn cached(name: &str, make: impl FnOnce(&Path) -> PathBuf) -> PathBuf {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _guard = ONE_AT_A_TIME.lock().unwrap_or_else(|poisoned| poisoned.into_inner());

    let place = cache().join(name);
    if !place.exists() {
        // Made beside its final place, so that a stopped run leaves no half of it there.
        let work = cache().join(format!("{name}.{}", process::id()));
        fs::create_dir_all(&work).expect("a folder in the cache");
        let moved = fs::rename(make(&work), &place);
        // Another process may have been quicker.
        assert!(place.exists(), "{place:?}: {moved:?}");
        fs::remove_dir_all(work).expect("the folder that it was made in");
    }
    place
}

/// The shared library in `package`, which is its largest file.
fn library(package: &str) -> PathBuf {
    cached(&format!("{package}.so"), |work| {
        succeed(Command::new("apt-get").args(["download", package]).current_dir(work));
        succeed(Command::new("dpkg-deb").arg("-x").args([&largest_file(work), work]));
        largest_file(&work.join("usr/lib"))
    })
}

pub(crate) fn succeed(command: &mut Command) {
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
