//! Machine code.

#![no_main]

use std::hint::black_box;

use amdgpu_target::Subtarget;
use amdgpu_target::isa::{Decoder, Instruction};
use amdgpu_target::operand::{ControlInstruction, ControlOp};
use fuzz::print;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((subtarget, code)) = fuzz::subtarget(data) else { return };
    let Some(decoder) = Decoder::new(&subtarget) else { return };
    // Addresses wrap around within the first few instructions.
    let start = u64::MAX - 11;
    let mut offset = 0;
    for step in decoder.instructions(code, start) {
        let address = start.wrapping_add(offset as u64);
        let decoded = match step {
            Ok(decoded) => decoded,
            Err(error) => {
                print(error);
                assert_eq!((error.offset(), error.address()), (offset, address));
                return assert!(code.len() - offset < 20);
            }
        };
        assert_eq!(decoded.address(), address);
        assert!(matches!(decoded.size(), 4 | 8 | 12 | 16 | 20));
        if let Some(instruction) = decoded.instruction() {
            assert_eq!(instruction.bytes(), &code[offset..][..decoded.size()]);
            // A word that announces a DPP or SDWA word is cut short without one, though it may be
            // an instruction before a word that cannot be one.
            let announces = matches!(instruction.bytes(), [0xe9 | 0xea | 0xf9 | 0xfa, _, _, _]);
            match decoder.decode(instruction.bytes(), address) {
                Err(_) if announces => {}
                alone => assert_eq!(alone, Ok(decoded)),
            }
            inspect(instruction, &subtarget);
        }
        offset += decoded.size();
    }
    assert_eq!(offset, code.len());
});

fn inspect(instruction: Instruction<'_>, subtarget: &Subtarget) {
    black_box((instruction.literal(), instruction.immediate(), instruction.branch_target()));
    let (opcode, wait) = (instruction.opcode(), instruction.wait(subtarget));
    assert!(!opcode.is_pseudo());
    black_box((opcode.category(), opcode.operands().count(), wait.map(|it| it.is_full())));
    assert_eq!(wait.is_some(), instruction.wait_kind().is_some());
    let op = ControlOp::from_name(instruction.mnemonic());
    op.and_then(|op| ControlInstruction::decode(op, instruction.bytes(), subtarget)).map(print);
}
