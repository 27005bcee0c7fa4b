//! Loops and registers of compiled kernels, against the comments in LLVM's assembly.

use amdgpu_target::analysis::ControlFlow;
use amdgpu_target::host::{LoopSummary, LoopTotals, RegisterSummary};
use amdgpu_target::isa::Disassembler;
use amdgpu_target::object::CodeObject;
use llvm_oracle::{run, tool};

/// Two nested loops and one more, with more values than the kernel has registers. Its own buffer
/// load has an offset in a register, which no spill has.
const SOURCE: &str = "
kernel __attribute__((amdgpu_num_vgpr(24))) void spills(volatile global float *x, int n, global float *y) {
    __amdgpu_buffer_rsrc_t buffer = __builtin_amdgcn_make_buffer_rsrc(y, 0, n, 0);
    float sums[40];
    x += __builtin_amdgcn_workitem_id_x();
    _Pragma(\"unroll\") for (int k = 0; k < 40; k++) sums[k] = x[k];
    _Pragma(\"nounroll\") for (int i = 0; i < n; i++) {
        _Pragma(\"nounroll\") for (int j = 0; j <= i; j++)
            _Pragma(\"unroll\") for (int k = 0; k < 40; k++) sums[k] *= x[j];
        x[i] = sums[0] + __builtin_amdgcn_raw_buffer_load_b32(buffer, i, 0, 0);
    }
    _Pragma(\"nounroll\") for (int i = 0; i < n; i++) x[i] = sums[1];
    _Pragma(\"unroll\") for (int k = 0; k < 40; k++) x[k] = sums[k];
}";

fn compile(gpu: &str, form: &str) -> Vec<u8> {
    let mut clang = tool("clang");
    clang.args(["-x", "cl", "-cl-std=CL2.0", "-target", "amdgcn-amd-amdhsa", "-nogpulib", "-O2"]);
    let output =
        run(clang.args([&format!("-mcpu={gpu}"), form, "-", "-o", "-"]), SOURCE.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[test]
#[ignore = "needs LLVM"]
fn answers_equal_live_llvm() {
    for gpu in ["gfx803", "gfx900", "gfx1030", "gfx1100", "gfx1201"] {
        let (text, file) = (String::from_utf8(compile(gpu, "-S")).unwrap(), compile(gpu, "-c"));
        let text = text.split_once("\nspills:").unwrap().1;
        // Spills, and waits for zero, at each depth or deeper; and the depth of each header.
        let (mut spills, mut drains, mut headers, mut depth) = ([0; 3], [0; 3], Vec::new(), 0);
        for line in text.lines().take_while(|line| !line.contains(".amdhsa_kernel")) {
            if line.starts_with(".LBB") || line.starts_with("; %bb.") {
                depth = 0;
            }
            if let Some((_, number)) =
                line.split_once("Depth=").filter(|_| !line.contains("Parent"))
            {
                depth = number.parse().unwrap();
                headers.extend(line.contains("Loop Header").then_some(depth));
            }
            let is_wait =
                line.starts_with("\ts_wait") && line.contains("cnt") && !line.contains("depctr");
            let is_spill = line.starts_with("\tscratch_")
                || line.starts_with("\tbuffer_") && line.contains(" off,");
            let is_zero = line.contains("(0)") || line.ends_with(" 0x0");
            (0..=depth).for_each(|it| spills[it] += usize::from(is_spill));
            (0..=depth).for_each(|it| drains[it] += usize::from(is_wait && is_zero));
        }

        let kernel = CodeObject::parse(&file).unwrap().kernels().next().unwrap().unwrap();
        let (code, disassembler) =
            (kernel.code().unwrap(), Disassembler::new(&kernel.subtarget().unwrap()).unwrap());
        let flow = ControlFlow::new(&disassembler, code.bytes, code.address).unwrap();
        let (loops, totals) = (
            LoopSummary::all(&flow, &kernel.descriptor()),
            LoopTotals::new(&flow, &kernel.descriptor()),
        );
        assert_eq!(Vec::from_iter(loops.iter().map(|it| it.depth)), headers, "{gpu}");
        assert_eq!(
            [totals.scratch_instructions, totals.loop_scratch_instructions],
            spills[..2],
            "{gpu}"
        );
        for depth in [1, 2] {
            let own = loops.iter().filter(|it| it.depth == depth);
            let sums = own.fold((0, 0), |sums, it| {
                (sums.0 + it.scratch_instructions, sums.1 + it.draining_waits)
            });
            assert!(
                spills[depth] > 0 && sums == (spills[depth], drains[depth]),
                "{gpu}: {sums:?} {spills:?} {drains:?}"
            );
        }
        let named = RegisterSummary::new(&flow).unwrap().named_vgprs;
        assert!(text.contains(&format!("; NumVgprs: {named}\n")), "{gpu}");
    }
}
