//! A JIT's last step. Only now is the GPU known: make `y = a * x + y` for it, check the code, and
//! write a code object that `hipModuleLoadData` takes. The instructions are those of gfx9 and later.
//!
//! ```sh
//! cargo run --features assemble --example jit -- gfx90a:xnack- saxpy.hsaco
//! ```

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use amdgpu_target::abi::{CodeObjectVersion, KernelInput};
use amdgpu_target::assemble::{Builder, KernelSpec, Linking, Program};
use amdgpu_target::isa::{Arg, Disassembler};
use amdgpu_target::{Subtarget, TargetId, WaveSize};

const WORKGROUP_SIZE: u32 = 256;

fn saxpy(subtarget: &Subtarget) -> Result<Program, Box<dyn Error>> {
    let version = CodeObjectVersion::DEFAULT;
    let mut code = Builder::new(subtarget, version).ok_or("its instructions are not known")?;
    let kernel = KernelSpec::new("saxpy").with_workgroup_size([WORKGROUP_SIZE, 1, 1]);
    let kernel =
        kernel.with_buffer("x").with_buffer("y").with_value("a", 4, 4).with_value("n", 4, 4);
    let entry = code.kernel(kernel)?;

    // Where the inputs arrive, and what a mask of lanes is called, depend on the GPU.
    let inputs = entry.descriptor().initial_registers(subtarget);
    let input = |which| inputs.and_then(|all| all.get(which)).ok_or("its inputs are not known");
    let (arguments, group) =
        (input(KernelInput::KernargSegmentPtr)?, input(KernelInput::WorkgroupIdX)?);
    let offset = |name| entry.offset(name).ok_or("no such argument");
    let (x, a, shift) = (offset("x")?, offset("a")?, WORKGROUP_SIZE.ilog2());
    let (vcc, exec, and) = match subtarget.wave_size() {
        WaveSize::Wave32 => ("vcc_lo", "exec_lo", "s_and_b32"),
        _ => ("vcc", "exec", "s_and_b64"),
    };

    let done = code.label();
    code.lines(&format!(
        "s_load_dwordx4 s[16:19], {arguments}, {x} ; x and y
         s_load_dwordx2 s[20:21], {arguments}, {a} ; a and n
         v_lshl_add_u32 v1, {group}, {shift}, v0"
    ));
    code.lines(&format!("v_cmp_gt_u32 {vcc}, s21, v1\n{and} {exec}, {exec}, {vcc}"));
    code.branch("s_cbranch_execz", done);
    code.lines(
        "v_lshlrev_b32 v1, 2, v1
         global_load_dword v2, v1, s[16:17]
         global_load_dword v3, v1, s[18:19]",
    );
    // An instruction can also be made from values, with no text.
    let operands = [Arg::v(3), Arg::s(20), Arg::v(2), Arg::v(3)];
    code.push(code.encoder().form("v_fma_f32")?.encode(&operands)?);
    code.lines("global_store_dword v1, v3, s[18:19]");
    code.place(done);
    code.lines("s_endpgm");
    // This puts in the waits and `s_nop` that the GPU needs.
    Ok(code.finish()?)
}

fn run(target: &str, path: Option<String>) -> Result<(), Box<dyn Error>> {
    let subtarget = Subtarget::try_from(TargetId::parse_lenient(target)?)?;
    let written = saxpy(&subtarget)?.write(Linking::Linked)?;
    let disassembler = Disassembler::new(&subtarget).ok_or("its instructions are not known")?;
    for function in written.functions() {
        for instruction in disassembler.instructions(function.code, function.address).flatten() {
            println!("{:#x}  {instruction}", instruction.address());
        }
    }

    let verdict = written.verify();
    verdict.findings().for_each(|(finding, _)| println!("{finding}"));
    if !verdict.answer().is_yes() {
        return Err(format!("whether the kernel is right: {}", verdict.answer()).into());
    }
    println!("saxpy for {}: {} bytes, verified", subtarget.target_id(), written.bytes().len());
    path.map_or(Ok(()), |path| {
        fs::write(&path, written.bytes()).map_err(|it| format!("{path}: {it}").into())
    })
}

fn main() -> ExitCode {
    let Some(target) = env::args().nth(1) else {
        eprintln!("usage: jit TARGET [FILE], with a target such as gfx90a:xnack- or gfx1201");
        return ExitCode::from(2);
    };
    match run(&target, env::args().nth(2)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
