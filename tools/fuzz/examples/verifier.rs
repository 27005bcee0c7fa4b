//! Machine code, as a function to follow and verify.

#![no_main]

use amdgpu_target::analysis::{ControlFlow, Liveness, Verifier};
use amdgpu_target::isa::Disassembler;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((subtarget, code)) = fuzz::subtarget(data) else { return };
    let Some(verifier) = Verifier::new(&subtarget) else { return };
    let start = u64::MAX - 11;
    let [plain, slack] =
        [verifier, verifier.with_slack()].map(|it| it.verify(code, start).unwrap());
    assert!(plain.errors().eq(slack.errors()));
    for finding in slack.findings {
        assert!(finding.address.wrapping_sub(start) < code.len() as u64);
        fuzz::print(finding);
    }

    let disassembler = Disassembler::new(&subtarget).unwrap();
    let flow = ControlFlow::new(&disassembler, code, start).unwrap();
    let liveness = Liveness::new(&flow).unwrap();
    assert!(liveness.vgprs().iter().all(|&live| live <= liveness.named_vgprs()));
    flow.dot(&String::from_utf8_lossy(code)).to_string().split('\n').for_each(|line| {
        fuzz::print(line);
    });
});
