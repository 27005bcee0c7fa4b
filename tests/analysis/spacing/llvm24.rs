//! What LLVM 24 guards and LLVM 22 does not. It reads no machine IR, so these start from IR.

use amdgpu_target::analysis::{Check, Verifier};
use amdgpu_target::object::CodeObject;
use llvm_oracle::llvm24;

use crate::subtarget;

/// A WMMA or SWMMAC of each length: its intrinsic, result and arguments.
#[rustfmt::skip]
const MATRICES: [(&str, &str, &str); 11] = [
    ("wmma.f32.16x16x32.f16", "8 x float", "i1 0, <16 x half> %a, i1 0, <16 x half> %b, i16 0, <8 x float> %c, i1 0, i1 0"),
    ("wmma.f32.16x16x64.fp8.fp8", "8 x float", "<8 x i32> %a, <8 x i32> %b, i16 0, <8 x float> %c, i1 0, i1 0"),
    ("wmma.f32.16x16x128.fp8.fp8", "8 x float", "<16 x i32> %a, <16 x i32> %b, i16 0, <8 x float> %c, i1 0, i1 0"),
    ("wmma.i32.16x16x64.iu8", "8 x i32", "i1 0, <8 x i32> %a, i1 0, <8 x i32> %b, <8 x i32> %c, i1 0, i1 0, i1 0"),
    ("wmma.f32.16x16x128.f8f6f4", "8 x float", "i32 0, <16 x i32> %a, i32 0, <16 x i32> %b, i16 0, <8 x float> %c"),
    ("wmma.f32.16x16x128.f8f6f4", "8 x float", "i32 2, <12 x i32> %a, i32 4, <8 x i32> %b, i16 0, <8 x float> %c"),
    ("wmma.f32.16x16x128.f8f6f4", "8 x float", "i32 4, <8 x i32> %a, i32 4, <8 x i32> %b, i16 0, <8 x float> %c"),
    ("wmma.f32.32x16x128.f4", "16 x float", "<16 x i32> %a, <8 x i32> %b, i16 0, <16 x float> %c"),
    ("swmmac.f32.16x16x64.f16", "8 x float", "i1 0, <16 x half> %a, i1 0, <32 x half> %b, <8 x float> %c, i32 %d, i1 0, i1 0"),
    ("swmmac.f32.16x16x128.fp8.fp8", "8 x float", "<8 x i32> %a, <16 x i32> %b, <8 x float> %c, i64 %d, i1 0, i1 0"),
    ("swmmac.i32.16x16x128.iu8", "8 x i32", "i1 0, <8 x i32> %a, i1 0, <16 x i32> %b, <8 x i32> %c, i64 %d, i1 0, i1 0, i1 0"),
];

/// The errors in the one function of `assembly`.
fn errors(gpu: &str, assembly: &str) -> Vec<Check> {
    let object = llvm24::assemble(gpu, assembly);
    assert!(object.status.success(), "{gpu}: {}", String::from_utf8_lossy(&object.stderr));
    let functions = CodeObject::parse(&object.stdout).unwrap().functions().unwrap();
    let report = Verifier::new(&subtarget(gpu)).unwrap().verify(functions[0].code.bytes, 0);
    report.unwrap().errors().map(|it| it.check).collect()
}

/// LLVM 24's code for `module` must have no error, and one of `check` without its last `guard`.
fn check_guard(gpu: &str, module: &str, guard: &str, check: Check) {
    let assembly = llvm24::compile(gpu, module);
    assert_eq!(errors(gpu, &assembly), [], "{assembly}");
    let mut lines = Vec::from_iter(assembly.lines());
    lines.remove(lines.iter().rposition(|it| it.trim().starts_with(guard)).expect(&assembly));
    assert_eq!(errors(gpu, &lines.join("\n")), [check], "{assembly}");
}

#[test]
#[ignore = "downloads LLVM 24"]
fn each_wmma_needs_just_the_distance_that_llvm_24_leaves() {
    for (name, result, arguments) in MATRICES {
        let parameters =
            Vec::from_iter(arguments.split(", ").filter(|it| it.contains('%'))).join(", ");
        let words = result.replace("float", "i32");
        let module = format!(
            "define i32 @f({parameters}) {{
               %sum = call <{result}> @llvm.amdgcn.{name}({arguments})
               %words = bitcast <{result}> %sum to <{words}>
               %first = extractelement <{words}> %words, i32 0
               %used = add i32 %first, 5
               ret i32 %used
             }}"
        );
        for gpu in ["gfx1250", "gfx1251"] {
            check_guard(gpu, &module, "v_nop", Check::MatrixResult);
        }
    }
}

#[test]
#[ignore = "downloads LLVM 24"]
fn a_wide_store_with_a_scalar_offset_needs_the_wait_state_that_llvm_24_leaves() {
    let module = "define <4 x i32> @f(<4 x i32> %data, ptr addrspace(8) inreg %buffer, i32 inreg %offset) {
        call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x i32> %data, ptr addrspace(8) %buffer, i32 0, i32 %offset, i32 0)
        ret <4 x i32> zeroinitializer
    }";
    check_guard("gfx950", module, "s_nop", Check::StoreData);
}

#[test]
#[ignore = "downloads LLVM 24"]
fn in_expert_mode_a_load_must_wait_as_llvm_24_does_for_a_reader_of_its_result() {
    let module = r#"define <2 x i32> @f(i32 %a, i32 %b, ptr addrspace(3) %p) "amdgpu-expert-scheduling-mode"="true" {
        %product = mul i32 %a, %b
        call void @llvm.amdgcn.sched.barrier(i32 0)
        %loaded = load volatile i32, ptr addrspace(3) %p
        %first = insertelement <2 x i32> poison, i32 %product, i32 0
        %both = insertelement <2 x i32> %first, i32 %loaded, i32 1
        ret <2 x i32> %both
    }"#;
    for gpu in ["gfx1201", "gfx1250"] {
        check_guard(gpu, module, "s_wait_alu depctr_va_vdst(0)", Check::VaVdst);
    }
}
