//! Kernel names as people know them, and the flags that choose among kernels.

use std::collections::HashMap;
use std::fmt;

use amdgpu_target::object::{EntryTarget, Name};
use amdgpu_target::{Setting, TargetId};
use cpp_demangle::{DemangleOptions, Symbol};

#[derive(clap::Args)]
pub struct Filter {
    /// Only code for this processor; a setting such as `:xnack+` leaves out code with the other
    #[arg(long, value_name = "TARGET", value_parser = crate::target::parse)]
    target: Option<TargetId>,

    /// Only kernels with this text in their name, mangled or demangled
    #[arg(long = "filter", value_name = "TEXT")]
    text: Option<String>,
}

impl Filter {
    pub fn is_set(&self) -> bool {
        self.target.is_some() || self.chooses_kernels()
    }

    pub fn chooses_kernels(&self) -> bool {
        self.text.is_some()
    }

    pub fn admits_target(&self, target: EntryTarget) -> bool {
        let Some(wanted) = self.target else { return true };
        let clash =
            |a, b| matches!((a, b), (Setting::On, Setting::Off) | (Setting::Off, Setting::On));
        target.id().is_some_and(|id| {
            id.gpu() == wanted.gpu()
                && !clash(id.xnack(), wanted.xnack())
                && !clash(id.sramecc(), wanted.sramecc())
        })
    }

    pub fn admits_kernel(&self, name: Name, demangler: &mut Demangler) -> bool {
        self.text.as_ref().is_none_or(|text| {
            String::from_utf8_lossy(name.as_bytes()).contains(text)
                || demangler.demangle(name).contains(text)
        })
    }
}

/// Remembers recent names, because each target of a bundle repeats them.
#[derive(Default)]
pub struct Demangler(HashMap<Vec<u8>, String>);

impl Demangler {
    const REMEMBERED: usize = 1 << 14;

    /// The C++ name, or the name itself if it is not mangled. Control characters are escaped.
    pub fn demangle(&mut self, name: Name) -> &str {
        if !self.0.contains_key(name.as_bytes()) {
            if self.0.len() == Self::REMEMBERED {
                self.0.clear();
            }
            let plain = demangled(name.as_bytes());
            let shown = plain.as_ref().map_or(name, |text| Name::new(text.as_bytes()));
            self.0.insert(name.as_bytes().to_vec(), shown.to_string());
        }
        &self.0[name.as_bytes()]
    }
}

fn demangled(name: &[u8]) -> Option<String> {
    // Without the prefix, a kernel called `f` would be read as the type `float`.
    let symbol = Symbol::new(Some(name).filter(|name| name.starts_with(b"_Z"))?).ok()?;
    let mut text = Bounded(String::new());
    let options = DemangleOptions::new().no_return_type().hide_expression_literal_types();
    symbol.structured_demangle(&mut text, &options).ok()?;
    Some(text.0)
}

/// Back references let a short name stand for an enormous one, which then stays mangled.
struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > 64 << 10 { Err(fmt::Error) } else { Ok(()) }
    }
}
