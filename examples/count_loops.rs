//! Makes each loop of a compiled kernel count its turns, as a profiler would. It takes gfx9 or later.
//!
//! `cargo run --features assemble --example count_loops -- kernel.hsaco counting.hsaco`
//!
//! The new code object has a variable `turns`, with 32 bits for each loop. A wave adds 1 to that whenever
//! it comes to the loop's first instruction. The host reads the variable after a launch.

use std::error::Error;
use std::{env, fs};

use amdgpu_target::WaveSize;
use amdgpu_target::analysis::ControlFlow;
use amdgpu_target::assemble::{Edited, Editor, Item, Label};
use amdgpu_target::isa::Disassembler;
use amdgpu_target::object::CodeObject;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let [input, output] = [1, 2].map(|number| env::args_os().nth(number));
    let bytes = fs::read(input.unwrap_or("tests/object/files/matmul-16.hsaco".into()))?;
    let (headers, edited) = count_loops(&bytes)?;

    for (index, address) in headers.iter().enumerate() {
        println!("turns[{index}] counts the loop at {address:#x}");
    }
    println!("{} waits and guards were put in", edited.fixed.changes.len());
    for growth in &edited.growth {
        println!("{} grew from {:?} to {:?}", growth.kernel, growth.before, growth.after);
    }
    println!("verified: {}", edited.fixed.answer().is_yes());
    Ok(output.map_or(Ok(()), |path| fs::write(path, &edited.fixed.bytes))?)
}

/// The address of each loop, in the order of the counters, and the code object that counts them.
pub fn count_loops(code_object: &[u8]) -> Result<(Vec<u64>, Edited)> {
    let mut headers = Vec::new();
    for kernel in CodeObject::parse(code_object)?.kernels() {
        let kernel = kernel?;
        let disassembler =
            kernel.subtarget().and_then(|it| Disassembler::new(&it)).ok_or("unknown processor")?;
        let code = kernel.code()?;
        let flow = ControlFlow::new(&disassembler, code.bytes, code.address)?;
        headers.extend(flow.loops().iter().map(|it| flow.blocks()[it.header()].address()));
    }

    let mut editor = Editor::new(code_object)?;
    let turns = editor.variable("turns", 4 * headers.len() as u64);
    for (index, &address) in headers.iter().enumerate() {
        let items = count(&mut editor, address, turns, 4 * index)?;
        editor.insert(address, items)?;
    }
    Ok((headers, editor.finish()?))
}

/// Code for `address` that has one lane add 1 at `offset` in `turns`. It needs no waits of its own.
fn count(editor: &mut Editor, address: u64, turns: Label, offset: usize) -> Result<Vec<Item>> {
    let (encoder, mut free) = (editor.encoder_at(address)?, editor.free_at(address)?);
    let sgprs = [2, 2, 1].map(|count| free.take_sgprs(count));
    let ([Some(base), Some(lanes), Some(scc)], [Some(place), Some(one)]) =
        (sgprs, [1, 1].map(|count| free.take_vgprs(count)))
    else {
        return Err(format!("too few registers are free at {address:#x}").into());
    };
    let pair = |first: u16| format!("s[{first}:{}]", first + 1);
    let (mov, exec, saved) = match encoder.subtarget().wave_size() {
        WaveSize::Wave32 => ("s_mov_b32", "exec_lo", format!("s{lanes}")),
        _ => ("s_mov_b64", "exec", pair(lanes)),
    };

    // Working out an address overwrites SCC.
    let mut items = vec![encoder.parse(&format!("s_cselect_b32 s{scc}, 1, 0"))?.into()];
    items.extend(editor.address(&encoder, base, turns)?);
    for line in [
        format!("s_cmp_lg_u32 s{scc}, 0"),
        format!("{mov} {saved}, {exec}"),
        format!("{mov} {exec}, 1"),
        format!("v_mov_b32 v{place}, {offset}"),
        format!("v_mov_b32 v{one}, 1"),
        format!("global_atomic_add v{place}, v{one}, {}", pair(base)),
        format!("{mov} {exec}, {saved}"),
    ] {
        items.push(encoder.parse(&line)?.into());
    }
    Ok(items)
}
