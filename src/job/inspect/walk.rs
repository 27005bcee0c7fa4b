//! The kernels of a bundle, and what is counted of them.

use std::sync::Arc;

use crate::host::OpenBundle;
use crate::job::error::Result;
use crate::job::reading::Reading;
use crate::job::reading::names::Place;
use crate::object::Kernel;
use crate::summary::OccupancySummary;

/// What was listed, before an [`Order`](crate::job::Order) cut it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct InspectTotals {
    /// How many records there are.
    pub records: usize,
    /// Of how many kernels [`arguments`](fn@crate::job::arguments) has listed the arguments.
    pub listed_kernels: usize,
    /// Of how many it could not, because they have no metadata.
    pub unlisted_kernels: usize,
    /// If [`kernels`](fn@crate::job::kernels) has found just one, all about its occupancy.
    pub only_kernel: Option<OccupancySummary>,
}

impl Reading<'_> {
    /// Visits the kernels that the filter admits.
    pub(super) fn each_kernel(
        &self,
        bundle: &OpenBundle,
        mut visit: impl FnMut(&Arc<Place>, &Kernel) -> Result<()>,
    ) -> Result<()> {
        let filter = &self.input.filter;
        for found in bundle.code_objects(filter) {
            let (entry, object) = found?;
            let place = Place::new(bundle, &entry);
            self.go_on()?;
            for kernel in object.indexed_kernels() {
                let kernel = kernel.map_err(|error| bundle.locate(error))?;
                if self.names.are_admitted(filter, kernel.name()) {
                    visit(&place, &kernel)?;
                }
            }
        }
        Ok(())
    }
}
