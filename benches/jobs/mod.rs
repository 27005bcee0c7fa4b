//! Every job whose cost is counted in instructions, a file for each area.
//!
//! ```sh
//! cargo bench --features encode --bench instructions -- [FILTER]   # against the committed limits
//! cargo bench --features encode --bench versus_llvm -- [FILTER]    # beside LLVM 22
//! ```
//!
//! Only the jobs whose `area/name/argument` contains a filter are built for LLVM and run.
//!
//! # Adding a job
//!
//! Add it to `JOBS` in its area's file. Each input line is one item. Both sides prepare their
//! inputs, call `each` (or `measure`, for a loop of their own) exactly once, and then give one line
//! of answer an item. Only that call is counted, loop included, after one run to warm up.
//!
//! ```ignore
//! use crate::frame::{Job, Llvm, cycle, each};
//!
//! Job {
//!     name: "gpu_from_name",
//!     argument: "",
//!     title: "Name to processor",
//!     inputs: |_argument| cycle(["gfx90a", "fiji", "gfx1"], 1024),
//!     ours: |lines, _argument| {
//!         let gpus = each(lines, |line| Gpu::from_name(line));
//!         gpus.iter().map(|gpu| gpu.map_or("", Gpu::name).to_owned()).collect()
//!     },
//!     limit: 40.0,
//!     llvm: Llvm::SameAnswers { least_ratio: 24.0 },
//! }
//! ```
//!
//! LLVM's side has the same name, in `benches/peer/<area>.cpp`:
//!
//! ```cpp
//! #include "peer.h"
//!
//! JOB(gpu_from_name) { // It has `lines`, `argument` and `out`.
//!   auto kinds = each(lines, [](llvm::StringRef line) { return parseArchAMDGCN(line); });
//!   for (GPUKind kind : kinds)
//!     out << getArchNameAMDGCN(kind) << '\n';
//! }
//! ```

mod abi;
mod batch;
mod decode;
mod encode;
mod instructions;
mod opencl;
mod operand;
mod target;

use crate::frame::Area;

pub const AREAS: &[Area] = &[
    Area { name: "target", title: "Processors and targets", jobs: target::JOBS },
    Area { name: "batch", title: "Waits, registers and batches", jobs: batch::JOBS },
    Area { name: "operand", title: "Operands", jobs: operand::JOBS },
    Area { name: "abi", title: "ABI and target machine", jobs: abi::JOBS },
    Area { name: "opencl", title: "OpenCL built-ins", jobs: opencl::JOBS },
    Area { name: "instructions", title: "Instruction tables", jobs: instructions::JOBS },
    Area { name: "decode", title: "Decoding", jobs: decode::JOBS },
    Area { name: "encode", title: "Encoding", jobs: encode::JOBS },
];
