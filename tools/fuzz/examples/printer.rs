//! Machine code, to operands, effects and text.

#![no_main]

use amdgpu_target::isa::{AccessKind, Disassembler, FullInstruction};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((subtarget, code)) = fuzz::subtarget(data) else { return };
    let Some(disassembler) = Disassembler::new(&subtarget) else { return };
    for step in disassembler.instructions(code, u64::MAX - 11).flatten() {
        let text = step.to_string();
        assert!(text.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{text:?}");
        let Some(instruction) = step.instruction() else { continue };
        assert!(text.starts_with(instruction.instruction().mnemonic()));
        assert!(format!("{instruction:#}").len() >= text.len());

        // It fits a buffer of its own length, and no shorter one.
        let mut buffer = [0; FullInstruction::MAX_TEXT];
        assert_eq!(instruction.print(&mut buffer[..text.len()]), Some(&*text));
        assert_eq!(instruction.print(&mut buffer[..text.len() - 1]), None);

        // Each register that is read or written through an operand is in that operand.
        let operands = Vec::from_iter(instruction.operands().filter_map(|it| it.register()));
        for access in instruction.accesses().iter().filter(|it| it.operand().is_some()) {
            let is_kept = access.kind() == AccessKind::Keep;
            assert!(
                is_kept || operands.iter().any(|it| it.overlaps(access.register())),
                "{text}: {access:?}"
            );
        }
    }
});
