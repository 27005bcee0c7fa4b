//! What each subcommand of the program does, from files to typed records.
//!
//! The program and the Python package only call these, and nobody else should: this module
//! changes with them, and is not public API. A record is serialised with the command line's
//! JSON keys.
//!
//! | Subcommand | Use |
//! |---|---|
//! | `list`, `info`, `check`, `builtin` | [`list`], [`info`](fn@info), [`check`](fn@check), [`builtin`](fn@builtin) |
//! | `occupancy`, `encode`, `decode` | [`occupancy`](fn@occupancy), [`LineEncoder`], [`decode`](fn@decode) |
//! | `devices`, `doctor`, `supports`, `select` | [`devices`](fn@devices), [`doctor`], [`supports`], [`select`] |
//! | `inspect` | [`entries`], [`kernels`], [`arguments`] |
//! | `scan` | [`scan`](fn@scan), [`steps`], [`graphs`] |
//! | `assemble`, `disassemble` | [`assemble`](fn@assemble), [`disassemble`](fn@disassemble), [`disassemble_bytes`], [`disassemble_source`] |
//! | `verify`, `fix`, `diff` | [`verify`](fn@verify), [`fix`](fn@fix), [`diff`](fn@diff) |
//!
//! A job that reads GPU code takes an [`Input`]: its files, a filter, and the ways to follow its
//! progress and to cancel it. Its [`Answer`](crate::Answer) is the program's exit status.
//!
//! # Views and sinks
//!
//! A library can have millions of records, so a job holds none. It gives each to a *view*, a function
//! that appends *items* to a buffer, on whichever thread made the record. The [`Sink`] then gets the
//! items in the order of the input. The program's views make the bytes that it prints. With [`keep`]
//! the items are the records themselves.
//!
//! ```
//! use amdgpu_target::job::{self, Collected, Input, KernelOptions, Order};
//! use amdgpu_target::Answer;
//!
//! let mut options = KernelOptions::default();
//! options.require.push("spills=0".parse()?);
//! let input = Input::new(["tests/object/files/matmul-16.hsaco"]);
//!
//! let mut found = Collected::default();
//! let outcome = job::kernels(&input, &options, &Order::default(), job::keep, &mut found);
//! assert_eq!((outcome.answer?, found.items[0].summary.waves), (Answer::No, Some(2)));
//! assert!(found.messages[0].to_string().contains("matmul does not meet spills=0"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod file;
mod hex;
mod input;
mod order;
pub mod parse;
mod products;
mod reading;
mod sink;
pub(crate) mod text;
mod whole_file;

mod assemble;
mod builtin;
mod check;
mod decode;
mod devices;
mod diff;
mod disassemble;
mod encode;
mod fix;
mod info;
mod inspect;
mod occupancy;
mod scan;
mod survey;
mod verify;

pub use assemble::{SourceOptions, assemble, note_launch_faults};
pub use builtin::{BuiltinRecord, builtin};
pub use check::{TargetRecord, check};
pub use decode::{DecodedRecord, decode};
pub use devices::{MachineSource, devices};
pub use diff::builds::{ChangeRecord, Compared, diff};
pub use disassemble::functions::{Margins, disassemble, disassemble_bytes};
pub use disassemble::listing::{Heading, InstructionRecord, Listing};
pub use disassemble::source::disassemble_source;
pub use encode::{EncodedRecord, LineEncoder};
pub use error::JobError;
pub use file::File;
pub use fix::fix;
pub use info::{InfoRecord, Limits, NumberSource, ProcessorRecord, info, list};
pub use input::{Input, on_threads};
pub use inspect::arguments::{ArgumentRecord, arguments};
pub use inspect::entries::entries;
pub use inspect::gate::Shortfall;
pub use inspect::kernels::{KernelOptions, KernelRecord, kernels};
pub use inspect::walk::InspectTotals;
pub use occupancy::{OccupancyOptions, occupancy};
pub use order::Order;
pub use reading::names::{Place, Symbol};
pub use scan::figures::{Called, KernelFigures, ScanFigures, ScanRecord, ScanTotals, Tally, scan};
pub use scan::loops::LoopFigures;
pub use scan::parts::ScanKind;
pub use scan::steps::{StepHeading, StepRecord, Steps, steps};
pub use scan::walk::graphs;
pub use sink::{Collected, Listener, Message, Outcome, Refusal, Sink, keep};
pub use survey::{ChoiceRecord, devices_to_judge, doctor, select, supports};
pub use verify::accepted::Accept;
pub use verify::functions::{VerifyOptions, verify};
pub use verify::site::{Site, Verified};
pub use verify::totals::{Checked, VerifyTotals};
pub use whole_file::write_file;
pub(crate) use {disassemble::listing::Line, input::threads};
