//! What instructions read, write, count and do to control, against LLVM's descriptions of them.

use std::collections::BTreeSet;

use amdgpu_target::Counter;
use amdgpu_target::isa::{AccessKind, Flow, FullInstruction, Register};
use llvm_oracle::{Topic, Words, ask};

use crate::corpus::{from_hex, to_hex};
use crate::disassembler::examples;
use crate::{disassembler, is_oldest, oldest, with_halves};

const SUBTARGETS: [&str; 12] = [
    "gfx600",
    "gfx700",
    "gfx803",
    "gfx908",
    "gfx90a",
    "gfx950",
    "gfx1010",
    "gfx1030,+wavefrontsize64",
    "gfx1150",
    "gfx1201",
    "gfx1201,+wavefrontsize64",
    "gfx1251",
];

/// `SUBTARGET CODE OPCODE` for every instruction. Only gfx6 and gfx7 need the opcode's number.
fn questions(subtarget: &str) -> Vec<String> {
    let numbered = match is_oldest(subtarget) {
        true => oldest::examples(subtarget),
        false => examples(subtarget).into_iter().map(|code| (0, code)).collect(),
    };
    let disassembler = disassembler(subtarget);
    let known =
        numbered.iter().filter(|it| disassembler.decode(&it.1, 0).unwrap().instruction().is_some());
    known.map(|(opcode, code)| format!("{subtarget} {} {opcode}", to_hex(code))).collect()
}

/// Effects as LLVM can state them: whole registers, and the kinds of counter that gfx6 has.
#[derive(Default)]
struct Summary {
    reads: BTreeSet<String>,
    writes: BTreeSet<String>,
    marks: BTreeSet<&'static str>,
}

impl Summary {
    fn text(&self) -> String {
        let joined =
            |set: &BTreeSet<String>| Vec::from_iter(set.iter().map(String::as_str)).join(",");
        let marks = Vec::from_iter(self.marks.iter().copied()).join(",");
        format!("reads {} writes {} marks {marks}", joined(&self.reads), joined(&self.writes))
    }
}

/// The name of the whole register or run. A lane mask has one name in both wave sizes.
fn whole(name: &str) -> Option<String> {
    let name = name.trim_end_matches(".l").trim_end_matches(".h");
    Some(match name {
        "null" | "mode" | "asynccnt" | "tensorcnt" => return None,
        "exec_lo" => "exec".to_owned(),
        "vcc_lo" => "vcc".to_owned(),
        "src_scc" => "scc".to_owned(),
        "flat_scr" => "flat_scratch".to_owned(),
        _ => name.to_owned(),
    })
}

fn with_instruction<T>(question: &str, take: impl FnOnce(FullInstruction) -> T) -> T {
    let mut words = Words(question);
    let (disassembler, code) = (disassembler(words.word()), from_hex(words.word()));
    take(disassembler.decode(&code, 0).unwrap().instruction().expect(question))
}

fn ours(instruction: FullInstruction) -> Summary {
    let mut summary = Summary::default();
    for access in instruction.accesses().iter() {
        // A part stands for the operand that it is of.
        let operand = access.operand().and_then(|name| instruction.operand(name)?.register());
        let register =
            operand.filter(|it| it.overlaps(access.register())).unwrap_or(access.register());
        let name = whole(&register.to_string());
        match access.kind() {
            AccessKind::Read => summary.reads.extend(name),
            AccessKind::Write => summary.writes.extend(name),
            AccessKind::Keep => {}
        }
    }
    summary.marks.extend(match instruction.instruction().flow() {
        Flow::Next => None,
        Flow::Conditional(_) => Some("conditional"),
        Flow::Jump(_) => Some("branch"),
        Flow::Call(_) => Some("call"),
        _ => Some("return"),
    });
    summary.marks.extend(instruction.counters().iter().filter_map(|counter| match counter {
        Counter::Lgkmcnt | Counter::Dscnt | Counter::Kmcnt => Some("lgkm"),
        Counter::Expcnt => Some("exp"),
        Counter::Tensorcnt => Some("tensor"),
        Counter::Xcnt | Counter::Asynccnt => None,
        _ => Some("vm"),
    }));
    summary
}

/// LLVM's description, with the corrections that the manual lists.
fn expected(question: &str, llvm: &str) -> Summary {
    let (mnemonic, rest) = llvm.split_once(' ').expect(question);
    let lists = Vec::from_iter(
        rest.split('/').map(|list| Vec::from_iter(list.split(',').filter(|it| !it.is_empty()))),
    );
    let [reads, writes, marks, operands] = &lists[..] else { panic!("{llvm}") };
    let mut it = Summary::default();
    it.reads.extend(reads.iter().filter_map(|name| whole(name)));
    it.writes.extend(writes.iter().filter_map(|name| whole(name)));
    let known = ["conditional", "branch", "call", "return", "vm", "exp", "lgkm", "tensor"];
    it.marks.extend(known.iter().filter(|mark| marks.contains(mark)));
    if it.marks.contains("conditional") {
        it.marks.remove("branch");
    }
    let mut registers = Vec::new();
    for (name, value) in operands.iter().filter_map(|operand| operand.split_once(':')) {
        if Register::parse(value).is_ok() {
            registers.extend(whole(value));
            // LLVM's disassembler gives a tied input that has no bits any register.
            let value = match name.split_once('=') {
                Some((_, output)) => {
                    operands[output.parse::<usize>().unwrap()].split_once(':').unwrap().1
                }
                None => value,
            };
            // These stand for what a write leaves alone, which is no read.
            let is_kept = name.starts_with("old")
                || name.starts_with("vdst_in") && !mnemonic.contains("swap")
                || name.starts_with("vdata_in") && !marks.contains(&"atomic");
            match name.contains('!') {
                true => it.writes.extend(whole(value)),
                false => it.reads.extend(whole(value).filter(|_| !is_kept)),
            }
        }
    }
    correct(&mut it, question, mnemonic, marks, operands, &registers);
    it
}

fn correct(
    it: &mut Summary,
    question: &str,
    mnemonic: &str,
    marks: &[&str],
    operands: &[&str],
    registers: &[String],
) {
    let named = |parts: &[&str]| parts.iter().any(|part| mnemonic.contains(part));
    let field = |name: &str| {
        operands.iter().find_map(|it| it.strip_prefix(name)?.strip_prefix(':')?.parse::<i64>().ok())
    };
    let is = |mark| marks.contains(&mark);
    let (is_gfx6, before_gfx9) =
        (question.starts_with("gfx6"), ("gfx6".."gfx9").contains(&question));
    let (exec, m0, first) = (|| "exec".to_owned(), || "m0".to_owned(), || registers[0].clone());

    // Counters.
    if (is("buffer") || is("image")) && !(is_gfx6 && (is("atomic") || is("store") && !is("load"))) {
        it.marks.remove("exp");
    }
    if is("buffer") || is("flat") && is("valu") {
        it.marks.remove("lgkm");
    }
    if named(&["s_sendmsg", "s_barrier_leave", "_isfirst", "s_get_barrier_state"]) {
        it.marks.insert("lgkm");
    }
    let is_gds =
        field("gds").is_some_and(|bit| bit != 0) || named(&["ds_gws", "_gs_reg_", "ds_ordered"]);
    if is_gds {
        it.marks.insert("exp");
    }

    // Registers.
    if is("ds") {
        let is_bounded = before_gfx9 && (is("load") || is("store"));
        it.reads.remove("m0");
        it.reads.extend(
            (is_gds || is_bounded || named(&["addtid", "ds_append", "ds_consume"])).then(m0),
        );
    }
    if is("image") && is("returns") && field("cpol").unwrap() & 1 == 0 {
        it.writes.clear();
    }
    if named(&["_movreld_", "_movrelsd_"]) {
        it.reads.retain(|name| *name != first() || registers[1] == first());
    }
    if named(&["_movreld_", "_movrelsd_", "s_subvector_loop"]) {
        it.writes.insert(first());
    }
    if named(&["v_movrel", "v_swaprel"]) {
        it.reads.insert(exec());
    }
    if named(&["s_bitset"]) {
        it.reads = registers[..2].iter().cloned().collect();
    }
    if named(&["s_setvskip"]) {
        it.writes.remove("scc");
    }
    if mnemonic.starts_with("exp") && field("en") == Some(0) {
        it.reads.retain(|name| !name.starts_with('v'));
    }

    // Control.
    if named(&["_fork", "s_cbranch_join"]) {
        it.reads.insert(exec());
        it.writes.insert(exec());
        it.marks.insert("conditional");
    }
    if named(&["s_rfe", "v_illegal"]) {
        it.marks.insert("return");
    }
}

const TOPIC: Topic = Topic {
    name: "decode/effects",
    sample: || SUBTARGETS.iter().flat_map(|it| questions(it).into_iter().step_by(61)).collect(),
    sweep: || SUBTARGETS.iter().flat_map(|it| questions(it)).collect(),
    llvm: |questions| {
        let asked = questions.iter().map(|question| question.split_once(' ').unwrap());
        let asked =
            asked.map(|(subtarget, rest)| format!("effects {} {rest} 0", with_halves(subtarget)));
        ask("instructions/effects", &Vec::from_iter(asked))
    },
    expected: |question, llvm| expected(question, llvm).text(),
    ours: |question| with_instruction(question, ours).text(),
};

llvm_oracle::tiers!(TOPIC);

/// Which part of a register is touched is not in LLVM's descriptions. These are from AMD's guides.
#[test]
#[ignore = "needs LLVM"]
fn fields_pick_the_parts_that_the_guides_say() {
    let cases = [
        ("gfx900", "ds_read_u16_d16_hi v1, v0", "Write(v1.h), Keep(v1.l), Read(v0)"),
        ("gfx906:sramecc+", "ds_read_u16_d16 v1, v0", "Write(v1), Read(v0)"),
        ("gfx906", "ds_read_u16_d16 v1, v0", "Write(v1), Keep(v1.h), Read(v0)"),
        ("gfx900", "ds_write_b16_d16_hi v0, v1", "Read(v0), Read(v1.h)"),
        (
            "gfx900",
            "v_mad_mixhi_f16 v0, v1, v2, v3",
            "Write(v0.h), Keep(v0.l), Read(v1), Read(v2), Read(v3)",
        ),
        (
            "gfx900",
            "v_fma_f16 v0, v1, v2, v3 op_sel:[0,1,0,1]",
            "Write(v0.h), Keep(v0.l), Read(v1.l), Read(v2.h), Read(v3.l)",
        ),
        ("gfx900", "v_pk_add_f16 v0, v1, v2 op_sel:[1,0]", "Write(v0), Read(v1.h), Read(v2)"),
        (
            "gfx90a",
            "v_pk_mul_f32 v[0:1], v[2:3], s[4:5] op_sel_hi:[1,0]",
            "Write(v[0:1]), Read(v[2:3]), Read(s4)",
        ),
        (
            "gfx90a",
            "v_pk_mov_b32 v[0:1], v[2:3], v[4:5] op_sel:[1,0]",
            "Write(v[0:1]), Read(v3), Read(v4)",
        ),
        (
            "gfx900",
            "v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 src0_sel:BYTE_2",
            "Write(v0.h), Keep(v0.l), Read(v1.h)",
        ),
        ("gfx900", "v_mov_b32_sdwa v0, v1 dst_sel:BYTE_1", "Write(v0.l), Keep(v0), Read(v1)"),
        (
            "gfx900",
            "v_mov_b32_sdwa v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD",
            "Write(v0), Read(v1)",
        ),
        ("gfx900", "v_mov_b32_dpp v0, v1 row_shl:1", "Write(v0), Keep(v0), Read(v1)"),
        ("gfx900", "v_mov_b32_dpp v0, v1 row_shl:1 bound_ctrl:1", "Write(v0), Read(v1)"),
        (
            "gfx900",
            "buffer_atomic_cmpswap v[0:1], off, s[0:3], 0 glc",
            "Read(v[0:1]), Write(v0), Read(s[0:3])",
        ),
        ("gfx900", "image_atomic_add v0, v1, s[0:7] dmask:1", "Read(v0), Read(v1), Read(s[0:7])"),
        (
            "gfx900",
            "image_atomic_add v0, v1, s[0:7] dmask:1 glc",
            "Read(v0), Write(v0), Read(v1), Read(s[0:7])",
        ),
        (
            "gfx1100",
            "image_atomic_add v0, v1, s[0:7] dmask:1 dim:1D glc",
            "Read(v0), Write(v0), Read(v1), Read(s[0:7])",
        ),
        (
            "gfx1200",
            "image_atomic_add_uint v0, v1, s[0:7] dmask:1 dim:1D th:TH_ATOMIC_RETURN",
            "Read(v0), Write(v0), Read(v1), Read(s[0:7])",
        ),
        (
            "gfx900",
            "image_load v[0:1], v2, s[0:7] dmask:1 tfe",
            "Write(v[0:1]), Keep(v[0:1]), Read(v2), Read(s[0:7])",
        ),
    ];
    for (target, text, expected) in cases {
        let (_, code) = &crate::corpus::assembled(target.split(':').next().unwrap(), text)[0];
        let accesses = with_instruction(&format!("{target} {}", to_hex(code)), |it| it.accesses());
        let named = Vec::from_iter(accesses.iter().filter(|it| it.operand().is_some()));
        assert_eq!(format!("{named:?}"), format!("[{expected}]"), "{text}");
    }
}

#[test]
fn a_walk_on_gfx1250_follows_s_set_vgpr_msb() {
    // s_set_vgpr_msb 0x49; v_add_f32_e32 v0, v1, v2; s_endpgm; and the sum again.
    let words = [0xbf86_0049_u32, 0x0600_0501, 0xbfb0_0000, 0x0600_0501].map(u32::to_le_bytes);
    let gfx1250 = disassembler("gfx1250");
    let steps = gfx1250.instructions(words.as_flattened(), 0);
    let steps = Vec::from_iter(steps.map(|step| step.unwrap().instruction().unwrap()));
    assert_eq!(
        format!("{:?}", steps[1].accesses()),
        "[Write(v256), Read(v257), Read(v514), Read(exec_lo)]"
    );
    assert_eq!(format!("{}", steps[1]), "v_add_f32_e32 v0, v1, v2");
    assert_eq!(format!("{:#}", steps[1]), "v_add_f32_e32 v0 /*v256*/, v1 /*v257*/, v2 /*v514*/");
    assert_eq!(format!("{:#}", steps[3]), "v_add_f32_e32 v0, v1, v2");
}
