//! `decode`. The texts in these tests are `llvm-mc`'s.

use serde_json::json;

use crate::run;

#[test]
fn each_value_prints_as_a_whole_instruction() {
    let cases = [
        ("gfx900", "s_waitcnt", "0xc07f", "s_waitcnt lgkmcnt(0)"),
        ("GFX1030", "S_WAITCNT_VSCNT", "5", "s_waitcnt_vscnt null, 0x5"),
        ("gfx1200", "s_waitcnt_depctr", "0xff1f", "s_wait_alu depctr_hold_cnt(0)"),
        ("gfx1100", "s_delay_alu", "1", "s_delay_alu instid0(VALU_DEP_1)"),
        ("gfx1030", "s_sendmsg", "0x312", "s_sendmsg sendmsg(MSG_GS, GS_OP_CUT, 3)"),
        ("gfx1250", "s_getreg_b32", "0xF801", "s_getreg_b32 s0, hwreg(HW_REG_WAVE_MODE)"),
    ];
    for (gpu, mnemonic, value, text) in cases {
        let decoded = run(&["decode", gpu, mnemonic, value, "--json"]);
        assert_eq!((decoded.status, &decoded.records()[0]["text"]), (0, &json!(text)));
    }
}

#[test]
fn a_wait_shows_its_counts() {
    let text = "s_wait_storecnt_dscnt 0x201";
    let counters = json!({ "storecnt": 2, "dscnt": 1 });
    assert_eq!(
        run(&["decode", "gfx1201", "s_wait_storecnt_dscnt", "513", "--json"]).records(),
        [json!({ "value": 513, "text": text, "counters": counters })]
    );
    assert_eq!(
        run(&["decode", "gfx900", "s_waitcnt", "0xc07f"]).stdout,
        "0xc07f  s_waitcnt lgkmcnt(0)  ; vmcnt 63, expcnt 7, lgkmcnt 0\n"
    );
    let single = run(&["decode", "gfx1201", "s_wait_kmcnt", "3", "--json"]);
    assert_eq!(single.records()[0]["counters"], json!({ "kmcnt": 3 }));
}

#[test]
fn what_the_processor_cannot_encode_is_a_no() {
    let lacking = run(&["decode", "gfx1250", "s_waitcnt", "0"]);
    assert_eq!(lacking.stderr, "error: 0x0000: this processor does not have s_waitcnt\n");
    assert_eq!((lacking.status, &*lacking.stdout), (1, ""));

    let wide = run(&["decode", "gfx1100", "s_sendmsg_rtn_b32", "256", "130", "--json"]);
    assert_eq!((wide.status, wide.records().len()), (1, 2));
    assert_eq!(wide.records()[0]["error"], "the message must be from 0 to 255");
}

#[test]
fn an_unknown_mnemonic_or_a_value_past_16_bits_is_bad_usage() {
    let unknown = run(&["decode", "gfx900", "s_wait", "0"]);
    assert!(unknown.status == 2 && unknown.stderr.contains("has: s_waitcnt, "), "{unknown:?}");
    let large = run(&["decode", "gfx900", "s_waitcnt", "65536"]);
    assert!(large.status == 2 && large.stderr.contains("16 bits"), "{large:?}");
}

#[test]
fn counts_that_the_gpu_ignores_are_said_to_be() {
    assert!(
        run(&["decode", "gfx1201", "s_waitcnt", "0xfc07"]).stdout.contains("ignores these counts")
    );
    assert!(!run(&["decode", "gfx1100", "s_waitcnt", "0xfc07"]).stdout.contains("ignores"));
}
