//! The flags that choose among targets and kernels.

use crate::{TargetId, host};

#[derive(clap::Args)]
pub struct Filter {
    /// Only code for this processor or its generic; a setting such as `:xnack+` leaves out code with the other
    #[arg(long, value_name = "TARGET", value_parser = crate::cli::target::parse)]
    target: Option<TargetId>,

    /// Only kernels or functions with this text in their name, mangled or demangled
    #[arg(long = "filter", value_name = "TEXT")]
    text: Option<String>,
}

impl Filter {
    /// What to call a `thing` that has been through the filter.
    pub fn describe(&self, thing: &str) -> String {
        let is_set = self.target.is_some() || self.chooses_kernels();
        format!("{thing}{}", if is_set { " that matches" } else { "" })
    }

    pub fn target(&self) -> Option<TargetId> {
        self.target
    }

    pub fn chooses_kernels(&self) -> bool {
        self.text.is_some()
    }

    pub fn build(&self) -> host::Filter {
        let filter = self.target.into_iter().fold(host::Filter::new(), host::Filter::with_target);
        self.text.iter().fold(filter, host::Filter::with_text)
    }
}
