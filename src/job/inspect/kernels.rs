//! A record for each kernel.

use std::io;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::entries;
use super::gate::{Gate, Shortfall};
use super::walk::{InspectTotals, Listed};
use crate::Answer;
use crate::host::OpenBundle;
use crate::job::error::Result;
use crate::job::input::Input;
use crate::job::order::Order;
use crate::job::reading::names::{KernelKeys, Place, Symbol};
use crate::job::reading::{KERNEL, Reading, fail_for};
use crate::job::sink::{Message, Outcome, Sink};
use crate::job::text::shortened;
use crate::object::Content;
use crate::summary::{KernelSummary, Launch, OccupancySummary, Requirements};

/// How much of a kernel's name a message has.
const NAME_WIDTH: usize = 70;

/// How kernels are launched, and what is asked of them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct KernelOptions {
    /// The bytes of LDS that a launch adds, in place of what Triton's record says.
    pub dynamic_lds: Option<u32>,
    /// The work-items of a workgroup, in the same way.
    pub workgroup: Option<u32>,
    /// What every kernel must meet.
    pub require: Vec<Requirements>,
}

impl KernelOptions {
    /// Whether these, the filter or the order ask for something that only [`kernels`] has, and
    /// [`entries`](fn@crate::job::entries) has not.
    pub fn ask_for_kernels(&self, input: &Input, order: &Order) -> bool {
        self.dynamic_lds.or(self.workgroup).is_some()
            || !self.require.is_empty()
            || input.filter.chooses_kernels()
            || order.key().is_some_and(|key| !entries::KEYS.contains(&key))
    }

    fn launch(&self, known: &Launch) -> Launch {
        let launch = self.dynamic_lds.into_iter().fold(known.clone(), Launch::with_dynamic_lds);
        self.workgroup.into_iter().fold(launch, Launch::with_workgroup_size)
    }
}

/// What a kernel uses, and how many of its waves fit.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KernelRecord {
    /// Where it is.
    pub place: Arc<Place>,
    /// Its name.
    pub kernel: Symbol,
    /// Its figures.
    pub summary: KernelSummary,
    /// How it fares, if anything is required.
    pub shortfall: Option<Box<Shortfall>>,
}

impl Serialize for KernelRecord {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        KernelKeys::new(&self.place, &self.kernel, &self.summary, self.shortfall.as_deref())
            .serialize(serializer)
    }
}

/// Each kernel. The answer is whether all meet the requirements, or with none whether there is a kernel.
pub fn kernels<T: Send>(
    input: &Input,
    options: &KernelOptions,
    order: &Order,
    view: impl Fn(KernelRecord, &mut Vec<T>) -> io::Result<()> + Sync,
    sink: &mut impl Sink<T>,
) -> Outcome<InspectTotals> {
    Outcome::of(|totals: &mut InspectTotals| {
        let (reading, is_gated) = (Reading::new(input)?, !options.require.is_empty());
        let (damaged, gate) =
            reading.list(order.sorter("waves"), totals, sink, |bundle, lister| {
                let launch = &options.launch(bundle.binary().launch());
                reading.each_kernel(bundle, |place, kernel| {
                    let Listed { totals, gate, .. } = &mut lister.listed;
                    if totals.records == 0 {
                        totals.only_kernel = OccupancySummary::for_kernel(kernel, launch);
                    }
                    let summary = KernelSummary::new(kernel, launch);
                    let (place, kernel) = (Arc::clone(place), reading.names.symbol(kernel.name()));
                    let name = || {
                        let name = shortened(&kernel.demangled(), NAME_WIDTH);
                        format!("{}: {} {name}", place.file, place.target)
                    };
                    let shortfall =
                        is_gated.then(|| Box::new(gate.check(&options.require, &summary, name)));
                    lister.add(KernelRecord { place, kernel, summary, shortfall }, &view)
                })?;
                if is_gated {
                    pass_over_uncompiled(bundle, input, &mut lister.listed.gate)
                } else {
                    Ok(())
                }
            })?;
        let read = fail_for(&damaged, sink);
        let answer = is_gated.then(|| gate.finish(sink)).transpose()?;
        let listed = match read {
            // A kernel that fails is a no, whatever else could not be read.
            Err(damage) if answer == Some(Answer::No) => {
                sink.tell(Message::error(damage))?;
                Answer::No
            }
            Err(error) => return Err(error),
            Ok(()) if totals.records == 0 => reading.has_no(KERNEL, sink)?,
            Ok(()) => Answer::Yes,
        };
        Ok(answer.unwrap_or(listed))
    })
}

fn pass_over_uncompiled(bundle: &OpenBundle, input: &Input, gate: &mut Gate) -> Result<()> {
    for entry in bundle.entries() {
        let entry = entry?;
        let (target, content) = (entry.target(), entry.content());
        if matches!(content, Content::Bitcode | Content::Spirv)
            && input.filter.admits_target(target)
        {
            let file = bundle.file();
            gate.pass_over(|| format!("{file}: {target} is {content}, which has no figures yet"));
        }
    }
    Ok(())
}
