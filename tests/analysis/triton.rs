//! Triton's matrix products, which fill one part of the LDS while they read another.

use std::fs;
use std::process::Command;

use amdgpu_target::Counter;
use amdgpu_target::analysis::{Check, Finding, Rule};
use amdgpu_target::isa::Decoder;
use amdgpu_target::object::CodeObject;
use llvm_oracle::{Wheel, repository, run, scratch};

const S_NOP: u32 = 0xbf80_0000;

#[test]
#[ignore = "downloads Triton"]
fn matrix_products_pass_and_do_not_without_their_waits_for_the_lds() {
    let folder = scratch("products");
    let mut python = Command::new("python3");
    python.arg(repository().join("tests/analysis/products.py"));
    let output = run(python.arg(Wheel::TRITON.unpacked()).arg(&folder), b"");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let paths = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path());
    let paths = Vec::from_iter(paths.filter(|it| it.is_file()));
    assert_eq!(paths.len(), 12);

    for path in paths {
        let file = fs::read(&path).unwrap();
        let kernel = CodeObject::parse(&file).unwrap().functions().unwrap()[0];
        let (subtarget, verifier) = (kernel.subtarget().unwrap(), kernel.verifier().unwrap());
        let of_the_lds = |code: &[u8]| -> Vec<Finding> {
            let findings = verifier.verify(code, 0).unwrap().findings;
            findings.into_iter().filter(|it| it.rule == Rule::Lds).collect()
        };
        assert!(kernel.verify(Some(verifier)).unwrap().answer().is_yes(), "{path:?}");
        assert_eq!(of_the_lds(kernel.code.bytes), [], "{path:?}");

        let steps = Decoder::new(&subtarget).unwrap().instructions(kernel.code.bytes, 0);
        let all = Vec::from_iter(steps.map(|it| it.unwrap().instruction().unwrap()));
        let is_direct = subtarget.gpu().name() != "gfx942";
        let mut code = kernel.code.bytes.to_vec();
        for pair in all.windows(2) {
            let mut counts =
                pair[0].wait(&subtarget).into_iter().flat_map(|it| it.awaited_counts(&subtarget));
            let is_deleted = counts.any(|(counter, _)| match counter {
                Counter::Vmcnt | Counter::Asynccnt | Counter::Tensorcnt => is_direct,
                Counter::Lgkmcnt => !is_direct && pair[1].mnemonic() == "s_barrier",
                _ => false,
            });
            if is_deleted {
                code[pair[0].address() as usize..][..4].copy_from_slice(&S_NOP.to_le_bytes());
            }
        }
        let wanted = if is_direct { Check::EarlyBarrier } else { Check::AccessAtBarrier };
        assert!(of_the_lds(&code).iter().any(|it| it.check == wanted), "{path:?}");
    }
}
