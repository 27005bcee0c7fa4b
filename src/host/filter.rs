//! A choice among a file's targets and kernels.

use std::prelude::rust_2024::*;

use super::demangle::Demangler;
use crate::object::{EntryTarget, Name};
use crate::{Setting, TargetId};

/// Which targets and kernels of a file to look at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    target: Option<TargetId>,
    text: Option<String>,
}

impl Filter {
    /// Admits everything.
    pub const fn new() -> Filter {
        Filter { target: None, text: None }
    }

    /// Admits only code for this processor, or for the generic target that it belongs to. A setting
    /// such as `:xnack+` leaves out code that was built for the other.
    #[must_use]
    pub fn with_target(self, target: TargetId) -> Filter {
        Filter { target: Some(target), ..self }
    }

    /// Admits only kernels with `text` in their name, mangled or demangled.
    #[must_use]
    pub fn with_text(self, text: impl Into<String>) -> Filter {
        Filter { text: Some(text.into()), ..self }
    }

    #[cfg(feature = "cli")]
    pub(crate) const fn target(&self) -> Option<TargetId> {
        self.target
    }

    #[cfg(feature = "cli")]
    pub(crate) const fn chooses_kernels(&self) -> bool {
        self.text.is_some()
    }

    /// Whether an entry with this label is wanted.
    pub fn admits_target(&self, target: EntryTarget) -> bool {
        let Some(wanted) = self.target else { return true };
        let clash =
            |a, b| matches!((a, b), (Setting::On, Setting::Off) | (Setting::Off, Setting::On));
        target.target_id().is_some_and(|id| {
            (id.gpu() == wanted.gpu() || Some(id.gpu()) == wanted.gpu().generic())
                && !clash(id.xnack(), wanted.xnack())
                && !clash(id.sramecc(), wanted.sramecc())
        })
    }

    /// Whether a kernel of this name is wanted.
    pub fn admits_kernel(&self, name: Name, demangler: &mut Demangler) -> bool {
        self.text.as_ref().is_none_or(|text| {
            String::from_utf8_lossy(name.as_bytes()).contains(text)
                || demangler.demangle(name).contains(text)
        })
    }
}
