//! Kernel names as people know them.

use std::fmt;
use std::prelude::rust_2024::*;
use std::sync::Arc;

use cpp_demangle::{DemangleOptions, Symbol};
use hashbrown::HashMap;

use crate::object::Name;

/// Back references let a short name stand for an enormous one, which then stays mangled.
const LONGEST: usize = 64 << 10;

/// How many bytes of names are remembered.
const REMEMBERED: usize = 4 << 20;

/// Turns kernels' names into C++. It remembers recent ones, because each target of a bundle repeats
/// them.
///
/// ```
/// use amdgpu_target::host::Demangler;
/// use amdgpu_target::object::Name;
///
/// let mut demangler = Demangler::default();
/// assert_eq!(demangler.demangle(Name::new(b"_Z5scalePff")), "scale(float*, float)");
/// assert_eq!(demangler.demangle(Name::new(b"f")), "f");
/// ```
#[derive(Debug, Default)]
pub struct Demangler {
    names: HashMap<Vec<u8>, Arc<str>>,
    bytes: usize,
}

impl Demangler {
    /// The C++ name, or the name itself if it is not mangled. Control characters are escaped.
    pub fn demangle(&mut self, name: Name) -> &str {
        self.shared(name)
    }

    /// The same, for a caller that keeps it.
    pub(crate) fn shared(&mut self, name: Name) -> &Arc<str> {
        self.remember(name, || Demangler::shown(name))
    }

    /// What [`demangle`](Self::demangle) gives, with nothing remembered.
    pub(crate) fn shown(name: Name) -> Arc<str> {
        let plain = demangled(name.as_bytes());
        plain.as_ref().map_or(name, |text| Name::new(text.as_bytes())).to_string().into()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn recall(&self, name: Name) -> Option<&Arc<str>> {
        self.names.get(name.as_bytes())
    }

    /// `show` is called only if `name` is new.
    pub(crate) fn remember(&mut self, name: Name, show: impl FnOnce() -> Arc<str>) -> &Arc<str> {
        if self.bytes > REMEMBERED {
            *self = Demangler::default();
        }
        let mangled = name.as_bytes();
        self.names.entry_ref(mangled).or_insert_with(|| {
            let shown = show();
            self.bytes += size_of::<(Vec<u8>, String)>() + mangled.len() + shown.len();
            shown
        })
    }
}

fn demangled(name: &[u8]) -> Option<String> {
    // Without the prefix, a kernel called `f` would be read as the type `float`.
    let symbol = Symbol::new(Some(name).filter(|name| name.starts_with(b"_Z"))?).ok()?;
    let mut text = Bounded(String::with_capacity(2 * name.len().min(LONGEST)));
    let options = DemangleOptions::new().no_return_type().hide_expression_literal_types();
    symbol.structured_demangle(&mut text, &options).ok()?;
    Some(text.0)
}

struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > LONGEST { Err(fmt::Error) } else { Ok(()) }
    }
}
