//! A record for each argument of each kernel.

use std::io;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::walk::InspectTotals;
use crate::Answer;
use crate::job::error::refuse;
use crate::job::input::Input;
use crate::job::order::Order;
use crate::job::reading::names::{Place, Symbol, lossy};
use crate::job::reading::{KERNEL, Reading, fail_for};
use crate::job::sink::{Outcome, Sink};
use crate::object::Name;

/// An argument of a kernel.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ArgumentRecord {
    /// Where the kernel is.
    #[serde(flatten)]
    pub place: Arc<Place>,
    /// The kernel.
    pub kernel: Arc<Symbol>,
    /// Its name in the source, as the file has it. Compilers often leave that out.
    #[serde(serialize_with = "optional_text")]
    pub name: Option<Vec<u8>>,
    /// Bytes from the start of the argument block.
    pub offset: u32,
    /// Its size in bytes.
    pub size: u32,
    /// Its `.value_kind`.
    #[serde(serialize_with = "text")]
    pub kind: Vec<u8>,
}

fn text<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    lossy(Name::new(bytes)).serialize(serializer)
}

fn optional_text<S: Serializer>(bytes: &Option<Vec<u8>>, serializer: S) -> Result<S::Ok, S::Error> {
    bytes.as_deref().map(Name::new).map(lossy).serialize(serializer)
}

/// Each argument of each kernel, hidden ones too. The answer is whether there is a kernel, and a
/// kernel with no metadata is an error.
pub fn arguments<T: Send>(
    input: &Input,
    order: &Order,
    view: impl Fn(ArgumentRecord, &mut Vec<T>) -> io::Result<()> + Sync,
    sink: &mut impl Sink<T>,
) -> Outcome<InspectTotals> {
    Outcome::of(|totals: &mut InspectTotals| {
        let reading = Reading::new(input)?;
        let (damaged, _) = reading.list(order.sorter("size"), totals, sink, |bundle, lister| {
            reading.each_kernel(bundle, |place, kernel| {
                match kernel.metadata() {
                    Some(_) => lister.listed.totals.listed_kernels += 1,
                    None => lister.listed.totals.unlisted_kernels += 1,
                }
                let symbol = Arc::new(reading.names.symbol(kernel.name()));
                for argument in kernel.arguments().into_iter().flatten() {
                    let argument = argument.map_err(|error| bundle.locate(error))?;
                    let record = ArgumentRecord {
                        place: Arc::clone(place),
                        kernel: Arc::clone(&symbol),
                        name: argument.name.map(|it| it.as_bytes().to_vec()),
                        offset: argument.offset,
                        size: argument.size,
                        kind: argument.kind_name.as_bytes().to_vec(),
                    };
                    lister.add(record, &view)?;
                }
                Ok(())
            })
        })?;
        fail_for(&damaged, sink)?;
        match (totals.unlisted_kernels, totals.listed_kernels + totals.unlisted_kernels) {
            (_, 0) => reading.has_no(KERNEL, sink),
            (0, _) => Ok(Answer::Yes),
            (some, all) => refuse!(
                "the arguments of {some} of {all} kernels are not known: no metadata lists them"
            ),
        }
    })
}
