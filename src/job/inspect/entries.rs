//! A record for each entry of each bundle.

use std::io;

use super::walk::InspectTotals;
use crate::Answer;
use crate::host::EntrySummary;
use crate::job::input::Input;
use crate::job::order::Order;
use crate::job::reading::{CODE, Reading, fail_for};
use crate::job::sink::{Outcome, Sink};

/// What entries can be sorted by.
pub(super) const KEYS: &[&str] =
    &["file", "bundle", "id", "target", "content", "offset", "size", "bytes", "version", "kernels"];

/// Each entry of each bundle. The answer is whether there is one.
pub fn entries<T: Send>(
    input: &Input,
    order: &Order,
    view: impl Fn(EntrySummary, &mut Vec<T>) -> io::Result<()> + Sync,
    sink: &mut impl Sink<T>,
) -> Outcome<InspectTotals> {
    Outcome::of(|totals: &mut InspectTotals| {
        let reading = Reading::new(input)?;
        let (damaged, _) = reading.list(order.sorter("size"), totals, sink, |bundle, lister| {
            for entry in bundle.entries() {
                let entry = entry?;
                if input.filter.admits_target(entry.target()) {
                    lister.add(EntrySummary::new(bundle, &entry)?, &view)?;
                }
            }
            Ok(())
        })?;
        fail_for(&damaged, sink)?;
        if totals.records == 0 { reading.has_no(CODE, sink) } else { Ok(Answer::Yes) }
    })
}
