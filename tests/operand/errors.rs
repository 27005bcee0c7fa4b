//! A refusal names its cause and its place.

use amdgpu_target::operand::{BufferFormat, ControlInstruction, Depctr, ExportTarget};
use amdgpu_target::{AsmError, AsmErrorKind::*};

use crate::subtarget;

/// The processor, the line with `^` where the error points, and the message.
#[rustfmt::skip]
const REFUSALS: [(&str, &str, &str); 21] = [
    ("gfx900", "s_waitcnt vmcnt(0) lgkmcnt(^16)", "lgkmcnt must be from 0 to 15"),
    ("gfx900", "s_waitcnt ^vscnt(0)", "unknown name; expected vmcnt(N), expcnt(N) or lgkmcnt(N)"),
    ("gfx900", "s_waitcnt vmcnt(^N)", "symbols and arithmetic are not evaluated; expected a number"),
    ("gfx900", "s_waitcnt vmcnt(1^+1)", "symbols and arithmetic are not evaluated; expected one number"),
    ("gfx900", "s_waitcnt vmcnt(0^", "expected `)`"),
    ("gfx900", "s_waitcnt ^09", "malformed number; expected an integer such as 15, 0xf, 017 or 0b1111"),
    ("gfx900", "s_waitcnt ^65536", "the immediate must be from -32768 to 65535"),
    ("gfx900", "s_waitcnt 0 ^/* open", "this block never ends; expected `*/`"),
    ("gfx900", "s_waitcnt 0 ^# note", "expected `;` or `//`: `#` starts a comment only before an instruction"),
    ("gfx900", "s_waitcnt^\u{a0}0", "expected ASCII, with ordinary spaces, outside comments"),
    ("gfx900", "s_waitcnt 0^\ns_waitcnt 1", "expected the end of the statement"),
    ("gfx900", "  ^v_nop", "unknown instruction; expected a wait, s_delay_alu, s_sendmsg, s_getreg_b32 or s_setreg_b32"),
    ("gfx900", "s_sendmsg sendmsg(MSG_GS, ^GS_OP_NOP)", "this message does not have that operation"),
    ("gfx900", "s_sendmsg sendmsg(MSG_GS^)", "expected `,` and this message's operation"),
    ("gfx900", "s_getreg_b32 ^s102, 1", "the register's index must be from 0 to 101"),
    ("gfx900", "s_getreg_b32 s0, hwreg(^HW_REG_XCC_ID)", "this processor does not have HW_REG_XCC_ID"),
    ("gfx1100", "s_waitcnt_vscnt ^s0, 0", "expected null"),
    ("gfx1100", "s_delay_alu instskip(^SKIP_5)", "unknown name; expected SAME, NEXT or SKIP_1 to SKIP_4"),
    ("gfx1200", "s_wait_alu depctr_va_vcc(0) ^depctr_va_vcc(1)", "depctr_va_vcc is given twice"),
    ("gfx1250", "^s_waitcnt 0", "this processor does not have s_waitcnt"),
    ("gfx1310", "^s_wait_loadcnt 0", "the operands of this processor are not known"),
];

#[test]
fn a_refusal_says_what_is_wrong_and_where() {
    for (gpu, marked, message) in REFUSALS {
        let error =
            ControlInstruction::parse(&marked.replace('^', ""), &subtarget(gpu)).unwrap_err();
        assert_eq!((&*error.to_string(), Some(error.offset())), (message, marked.find('^')));
    }
}

#[test]
fn an_operand_is_refused_where_no_instruction_takes_it() {
    assert_eq!(Depctr::parse("0", &subtarget("gfx900")).unwrap_err().kind(), Unsupported);
    assert_eq!(ExportTarget::parse("mrt0", &subtarget("gfx942")).unwrap_err().kind(), Unsupported);
    assert_eq!(BufferFormat::parse("", &subtarget("gfx1250")).unwrap_err().kind(), Unsupported);
    assert_eq!(BufferFormat::parse("", &subtarget("gfx1310")).unwrap_err().kind(), NewerProcessor);
}

#[test]
fn deep_brackets_need_no_stack() {
    let line = format!("s_waitcnt {}7{}", "(".repeat(1 << 20), ")".repeat(1 << 20));
    assert_eq!(ControlInstruction::parse(&line, &subtarget("gfx900")).unwrap().immediate(), 7);
}

#[test]
fn an_error_is_small() {
    assert!(size_of::<AsmError>() <= 32);
}
