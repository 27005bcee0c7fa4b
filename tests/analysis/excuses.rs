//! The places where LLVM waits and no register needs it. The manual's page on `verify` lists them.

use amdgpu_target::Counter;
use amdgpu_target::isa::{AccessKind, Category, FullInstruction};

/// Why LLVM may be stricter at a wait for `counter`. That is a line of `body`,
/// and has a place in `code`.
pub fn excuse(
    counter: Counter,
    (body, line): (&[String], usize),
    (code, place): (&[FullInstruction], usize),
) -> Option<&'static str> {
    let count = |lines: &[String], text| lines.iter().filter(|it| it.contains(text)).count();
    let next = body[line + 1..].iter().find(|it| !it.starts_with("S_WAIT")).unwrap();
    let ends_block = next.starts_with("bb.") || next.starts_with("S_CBRANCH");
    Some(match counter {
        Counter::Vscnt => "it orders memory and the LDS across a branch on gfx10.1",
        Counter::Xcnt if is_drained(code, place) => "xcnt has been drained",
        Counter::Expcnt if count(body, "PARAM_LOAD") > 0 => "it waits to read an export's source",
        Counter::Expcnt if count(body, "S_WAITCNT_EXPCNT") > 0 => {
            "the guard after exports on gfx11.5, a rule of spacing, waits for them all"
        }
        Counter::Vmcnt | Counter::Loadcnt | Counter::Dscnt if ends_block => {
            "it waits before a loop"
        }
        Counter::Vmcnt if next.contains("IMAGE_SAMPLE") => "it waits between a load and a sample",
        _ => return None,
    })
}

/// Whether the hardware lets `xcnt` fall far enough before the instruction after the wait.
fn is_drained(code: &[FullInstruction], place: usize) -> bool {
    let category = |it: &FullInstruction| it.opcode().category();
    let is_work = |it: &FullInstruction| {
        category(it) != Category::Wait && it.instruction().mnemonic() != "s_delay_alu"
    };
    let after = place + code[place..].iter().position(is_work).unwrap();
    let next = &code[after];
    let is_source = |earlier: &FullInstruction| {
        let (reads, writes) = (earlier.accesses(), next.accesses());
        let mut reads = reads.iter().filter(|it| it.kind() != AccessKind::Write);
        reads.any(|read| {
            writes
                .iter()
                .any(|it| it.kind() == AccessKind::Write && it.register().overlaps(read.register()))
        })
    };
    let is_memory = |it: &FullInstruction| {
        matches!(category(it), Category::ScalarMemory | Category::VectorMemory)
    };
    // With no such instruction before it, the source is one from before a branch.
    let Some(first) = code[..place].iter().rposition(|it| is_memory(it) && is_source(it)) else {
        return true;
    };
    code[first + 1..=after].iter().any(|it| {
        let drains = ["s_cbranch", "s_sendmsg", "s_wait_loadcnt", "s_wait_kmcnt"];
        is_memory(it) && category(it) != category(&code[first])
            || drains.iter().any(|start| it.instruction().mnemonic().starts_with(start))
    })
}
