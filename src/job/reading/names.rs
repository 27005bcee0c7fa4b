//! Where code is, and what it is called.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, Mutex};

use serde::{Serialize, Serializer};

use crate::host::{Demangler, Filter, OpenBundle};
use crate::object::{Entry, Name};

/// Where a code object was found. Its records share one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The name of its file.
    pub file: String,
    /// The number of its bundle in that.
    pub bundle: usize,
    /// The target that the bundle has it under.
    pub target: String,
}

impl Place {
    pub(crate) fn new(bundle: &OpenBundle, entry: &Entry) -> Arc<Place> {
        let (file, target) = (bundle.file().to_owned(), entry.target().to_string());
        Arc::new(Place { file, bundle: bundle.index(), target })
    }
}

/// Each target of a bundle repeats its names, so the threads share what they have demangled. A name
/// always goes to the same demangler, and with several of those threads seldom wait for each other.
#[derive(Default)]
pub(crate) struct Names([Mutex<Demangler>; 7]);

impl Names {
    fn with<T>(&self, name: Name, work: impl FnOnce(&mut Demangler) -> T) -> T {
        let sum = name.as_bytes().iter().fold(0u8, |sum, byte| sum.wrapping_add(*byte));
        work(&mut self.0[usize::from(sum) % self.0.len()].lock().expect("no thread panics"))
    }

    /// A new name takes long enough to put a waiting thread to sleep, so no lock is held meanwhile.
    pub(crate) fn demangle(&self, name: Name) -> Arc<str> {
        self.with(name, |demangler| demangler.recall(name).cloned()).unwrap_or_else(|| {
            let shown = Demangler::shown(name);
            self.with(name, |demangler| Arc::clone(demangler.remember(name, || shown)))
        })
    }

    pub(crate) fn are_admitted(&self, filter: &Filter, name: Name) -> bool {
        !filter.chooses_kernels() || self.with(name, |it| filter.admits_kernel(name, it))
    }

    pub(crate) fn symbol(self: &Arc<Names>, name: Name) -> Symbol {
        Symbol { bytes: name.as_bytes().into(), names: Arc::clone(self) }
    }
}

/// The name of a kernel or function. It is serialised as its file has it.
#[derive(Clone)]
pub struct Symbol {
    bytes: Box<[u8]>,
    names: Arc<Names>,
}

impl Symbol {
    /// As its file has it.
    pub fn name(&self) -> Name<'_> {
        Name::new(&self.bytes)
    }

    /// As [people know it](Demangler::demangle). That costs more than all else about a kernel, so it is
    /// worked out only here.
    pub fn demangled(&self) -> Arc<str> {
        self.names.demangle(self.name())
    }
}

/// A name as JSON has it.
pub(crate) fn lossy(name: Name<'_>) -> Cow<'_, str> {
    name.to_str().map_or_else(|| String::from_utf8_lossy(name.as_bytes()), Cow::Borrowed)
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&lossy(self.name()))
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// The keys of a record about a kernel. The name for people comes late, as it may be long.
#[derive(Serialize)]
pub(crate) struct KernelKeys<'a, T, U> {
    #[serde(flatten)]
    place: &'a Place,
    kernel: &'a Symbol,
    #[serde(flatten)]
    figures: &'a T,
    demangled: Arc<str>,
    #[serde(flatten)]
    rest: Option<&'a U>,
}

impl<'a, T, U> KernelKeys<'a, T, U> {
    pub(crate) fn new(
        place: &'a Place,
        kernel: &'a Symbol,
        figures: &'a T,
        rest: Option<&'a U>,
    ) -> Self {
        KernelKeys { place, kernel, figures, demangled: kernel.demangled(), rest }
    }
}
