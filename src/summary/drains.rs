//! What forces the waits that empty a loop's prefetches.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::scratch::Scratch;
use crate::Counter;
use crate::abi::KernelDescriptor;
use crate::analysis::{AnalysisError, ControlFlow, drained};

/// A wait in a loop that *empties* loads: it stalls until they have arrived, though they are not needed
/// yet. Loads finish in order, so a wait for the reload of a spill does that to every prefetch before it.
///
/// The first instruction to use anything that the wait finishes *needs* the wait. What it uses is needed,
/// and so is whatever is used within four instructions of something needed, in the same turn of the loop.
/// A wait that leaves as many operations in flight as it empties is part of a pipeline, and is no drain
/// unless it is for a reload.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Drain {
    /// The wait.
    pub wait: Mention,
    /// The counter that the loads are on.
    pub counter: Counter,
    /// What it really waits for: the last to be issued of the operations that are needed, if any is.
    pub awaited: Option<Mention>,
    /// Whether that accesses scratch memory, as the reload of a spill does.
    pub awaits_scratch: bool,
    /// The instruction that needs it, which may be a barrier. `None` if none of the loop's next 64 does.
    pub needed_by: Option<Mention>,
    /// The loads that it empties on some path, the oldest first. There is at least one.
    pub emptied: Vec<Mention>,
}

/// An instruction that a [`Drain`] speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Mention {
    /// Where it is.
    pub address: u64,
    /// The instruction, as assembly.
    pub text: String,
    /// Its line of source, as `FILE:LINE`.
    pub source: Option<String>,
}

impl Drain {
    /// For each of the [loops](ControlFlow::loops) of a function, those that are in it and in none inside
    /// it, in the order of their addresses. A kernel has a `descriptor`, and `source` gives the line of
    /// an address if that is known.
    ///
    /// ```
    /// use amdgpu_target::analysis::ControlFlow;
    /// use amdgpu_target::isa::Disassembler;
    /// use amdgpu_target::summary::Drain;
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let gfx942 = Disassembler::new(&Subtarget::new(Gpu::GFX942.into()).unwrap()).unwrap();
    /// let words: [u32; 9] = [
    ///     0x0204_0302, // v_add_f32 v2, v2, v1
    ///     0xdc50_8000, 0x0100_0000, // global_load_dword v1, v0, s[0:1]
    ///     0xdc50_4000, 0x0902_0000, // scratch_load_dword v9, off, s2
    ///     0xbf8c_0f70, // s_waitcnt vmcnt(0)
    ///     0x0204_1302, // v_add_f32 v2, v2, v9
    ///     0xbf85_fff8, // s_cbranch_scc1 -8
    ///     0xbf81_0000, // s_endpgm
    /// ];
    /// let code = words.map(u32::to_le_bytes);
    /// let flow = ControlFlow::new(&gfx942, code.as_flattened(), 0)?;
    /// let drain = &Drain::in_loops(&flow, None, |_| None)?[0][0];
    /// assert!(drain.awaits_scratch);
    /// assert_eq!(drain.emptied[0].text, "global_load_dword v1, v0, s[0:1]");
    /// # Ok::<(), amdgpu_target::analysis::AnalysisError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`AnalysisError::TooTangled`].
    pub fn in_loops(
        flow: &ControlFlow,
        descriptor: Option<&KernelDescriptor>,
        source: impl Fn(u64) -> Option<String>,
    ) -> Result<Vec<Vec<Drain>>, AnalysisError> {
        let (code, scratch) = (flow.instructions(), Scratch::new(flow, descriptor));
        let mention = |index: usize| {
            let address = code[index].address();
            Mention { address, text: code[index].to_string(), source: source(address) }
        };
        let mut all = vec![Vec::new(); flow.loops().len()];
        for found in drained(flow, descriptor)? {
            let awaited = found.awaited.and_then(|index| code[index].instruction());
            let awaits_scratch = awaited.is_some_and(|it| scratch.is_accessed_by(&it));
            if found.emptied.len() <= found.count.into() && !awaits_scratch {
                continue;
            }
            all[found.in_loop].push(Drain {
                wait: mention(found.wait),
                counter: found.counter,
                awaited: found.awaited.map(mention),
                awaits_scratch,
                needed_by: found.needed_by.map(mention),
                emptied: found.emptied.into_iter().map(mention).collect(),
            });
        }
        Ok(all)
    }
}
