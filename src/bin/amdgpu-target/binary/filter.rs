//! The flags that choose among targets and kernels.

use amdgpu_target::object::{EntryTarget, Name};
use amdgpu_target::{Setting, TargetId};

use super::Demangler;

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
    /// What to call a `thing` that has been through the filter.
    pub fn describe(&self, thing: &str) -> String {
        let is_set = self.target.is_some() || self.chooses_kernels();
        format!("{thing}{}", if is_set { " that matches" } else { "" })
    }

    pub fn chooses_kernels(&self) -> bool {
        self.text.is_some()
    }

    pub fn admits_target(&self, target: EntryTarget) -> bool {
        let Some(wanted) = self.target else { return true };
        let clash =
            |a, b| matches!((a, b), (Setting::On, Setting::Off) | (Setting::Off, Setting::On));
        target.target_id().is_some_and(|id| {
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
