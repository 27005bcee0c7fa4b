//! Instructions from values, as values, and in `const`. The bytes here are `llvm-mc`'s.

use amdgpu_target::isa::{
    Arg, EncodeErrorKind as Kind, Encoder, Evaluation, Expression, Modifier, Opcode, OperandName,
    PendingKind, Register,
};
use amdgpu_target::operand::{ControlInstruction, ControlOp};
use amdgpu_target::{Gpu, Subtarget, TargetId, machine_code};
use llvm_oracle::Rng;
use llvm_oracle::corpus::to_hex;

use crate::{disassembler, encoder, seeded, subtarget};

#[test]
fn a_refusal_says_where_it_is_and_of_what_kind() {
    for (gpu, line, kind, rest) in [
        ("gfx900", "v_add_f23 v0, v1, v2", Kind::UnknownInstruction, "v_add_f23 v0, v1, v2"),
        ("gfx900", "s_delay_alu 0", Kind::Unsupported, "s_delay_alu 0"),
        ("gfx900", "v_add_f32 v0, s1, s2", Kind::ConstantBus, "s2"),
        ("gfx900", "s_add_u32 s0, 100, 200", Kind::Literal, "200"),
        ("gfx900", "v_mov_b32 v0", Kind::OperandCount, ""),
        ("gfx900", "v_mov_b32 v0, 0x100000000", Kind::OutOfRange, "0x100000000"),
        ("gfx900", "ds_read_b32 v0, v1 offset:65536", Kind::OutOfRange, "offset:65536"),
        ("gfx900", "ds_read_b32 v0, v1 glc", Kind::Modifier, "glc"),
        ("gfx900", "s_movk_i32 s0, off", Kind::Operand, "off"),
        ("gfx900", "s_branch end", Kind::Expression, "end"),
        ("gfx90a", "global_load_dwordx2 v[1:2], v[4:5], off", Kind::Operand, "v[1:2], v[4:5], off"),
        ("gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v5", Kind::Banks, "v5"),
    ] {
        let error = encoder(gpu).parse(line).unwrap_err();
        assert_eq!((error.kind(), &line[error.offset()..]), (kind, rest), "{line}: {error}");
    }
}

#[test]
fn a_fixed_form_answers_as_its_form_does() {
    let (mut rng, mut taken) = (Rng::with_seed(3), 0);
    let numbers = [0, 1, 2, 64, 101, 102, 106, 127, 128, 254, 255, 256, 4095, 4096, -1, -17];
    let others = [Arg::VCC_LO, Arg::VCC, Arg::EXEC_LO, Arg::EXEC, Arg::NULL, Arg::M0, Arg::OFF];
    let wide = [0x1_0000, 0x3f80_0000, 0x3e22_f983, 0xffff_ffef, 0xffff_fff0, 1 << 32, -1 << 31];
    for gpu in ["gfx700", "gfx942", "gfx1030", "gfx1250"] {
        let encoder = encoder(gpu);
        for mnemonic in ["v_add_f32", "v_mul_hi_u32", "v_and_b32", "v_ldexp_f32"] {
            let form = encoder.form(mnemonic).unwrap();
            let fixed = form.fixed([Arg::v(0); 3]).unwrap();
            for _ in 0..2000 {
                let args = [0, 1, 2].map(|place| {
                    let number: i32 = rng.choice(numbers).unwrap();
                    match rng.u8(..11) {
                        0 | 1 => Arg::s(number as u16),
                        2 => number.into(),
                        3 => Arg::float(number as f64 / 2.0),
                        4 if place > 0 => Arg::v(number as u16).neg(),
                        5 if place > 0 => rng.choice(others).unwrap(),
                        6 if place > 0 => Arg::integer(rng.choice(wide).unwrap()),
                        _ => Arg::v(number as u16),
                    }
                });
                // It holds two encodings, and SDWA would be a third.
                let expected =
                    form.encode(&args).ok().filter(|it| !it.to_string().contains("sdwa"));
                assert_eq!(fixed.encode(args).ok(), expected, "{gpu} {mnemonic} {args:?}");
                taken += usize::from(expected.is_some());
            }
        }
    }
    assert!(taken > 3000, "{taken}");
}

#[test]
fn putting_a_register_back_changes_nothing() {
    let (rng, mut tried) = (&mut Rng::with_seed(4), 0);
    for gpu in ["gfx803", "gfx950", "gfx1201"] {
        let (encoder, disassembler) = (encoder(gpu), disassembler(gpu));
        let lines = seeded::lines(gpu, 1, rng);
        for instruction in lines.iter().step_by(7).filter_map(|line| encoder.parse(line).ok()) {
            let Some(decoded) = instruction.view(&disassembler, 0).instruction() else { continue };
            if let Some(register) = decoded.operand(OperandName::VDST).and_then(|it| it.register())
                && let Ok(same) = instruction.with_operand(OperandName::VDST, register)
            {
                assert_eq!(same.to_string(), instruction.to_string());
                tried += 1;
            }
        }
    }
    assert!(tried > 1000, "{tried}");
}

#[test]
fn an_edit_moves_to_a_longer_encoding_only_when_it_must() {
    let add = encoder("gfx900").parse("v_add_f32 v0, v1, v2").unwrap();
    let with = |name, arg: Arg| add.with_operand(name, arg).map(|it| it.to_string());
    assert_eq!(with(OperandName::SRC0, Arg::s(1)).unwrap(), "v_add_f32_e32 v0, s1, v2");
    assert_eq!(with(OperandName::SRC1, Arg::s(1)).unwrap(), "v_add_f32_e64 v0, v1, s1");
    assert_eq!(with(OperandName::SRC2, Arg::s(1)).unwrap_err().kind(), Kind::Operand);
    let clamped = add.with_modifier(Modifier::CLAMP, 1).unwrap();
    assert_eq!(clamped.to_string(), "v_add_f32_e64 v0, v1, v2 clamp");
    let high = encoder("gfx1201").parse("v_fmac_f16 v130.h, v8.l, v8.l").unwrap();
    let low = high.with_operand(OperandName::VDST, Register::parse("v130.l").unwrap()).unwrap();
    assert_eq!(low.to_string(), "v_fmac_f16_e64 v130.l, v8.l, v8.l");
    assert_eq!((add.with_literal(1), add.with_branch_offset(1)), (None, None));
}

/// `parse` reads plain operands in a loop of their own, which `parse_lines` does not have.
#[test]
fn a_line_alone_reads_as_it_does_among_others() {
    let (rng, mut taken) = (&mut Rng::with_seed(5), 0);
    for gpu in ["gfx90a", "gfx1201"] {
        let (encoder, mut code) = (encoder(gpu), [0; 20]);
        let lines = include_str!("lines.txt").lines().filter(|it| !it.starts_with('#'));
        let lines = lines.filter_map(|it| Some(it.split_once(' ')?.1));
        // There, a word in a branch is a label.
        for line in lines.filter(|it| !it.contains("branch") && !it.contains("s_call")) {
            let stray = [" ", ",", " ,", "\t", ";", "/**/", ".l", "0", "9", "-", "+1", "x", ""];
            for _ in 0..20 {
                let (head, tail) =
                    line.split_at(rng.usize(line.find(' ').unwrap_or(line.len())..=line.len()));
                let line = [head, rng.choice(stray).unwrap(), tail].concat();
                let alone = encoder.parse(&line).map(|it| it.bytes().to_vec());
                let among = encoder.parse_lines(&line, &mut code).map(|size| code[..size].to_vec());
                assert_eq!(alone, among, "{gpu} {line}");
                taken += usize::from(alone.is_ok());
            }
        }
    }
    assert!(taken > 500, "{taken}");
}

#[test]
fn a_caller_is_asked_once_about_an_index_whatever_comes_of_it() {
    let encoder = encoder("gfx1100");
    for (line, answer, expected) in [
        ("v_mov_b16 v[a].h, v1.l", Some(Some(4)), Ok("v_mov_b16_e32 v4.h, v1.l")),
        ("s_mov_b64 s[a:5], 0", Some(Some(4)), Ok("s_mov_b64 s[4:5], 0")),
        ("s_mov_b64 s[a:4], 0", Some(Some(3)), Err(Kind::Conflict)),
        ("v_mov_b32 v[a], 0", Some(Some(1 << 16)), Err(Kind::OutOfRange)),
        ("v_mov_b32 v[a], 0", Some(None), Err(Kind::NotKnownYet)),
        ("v_mov_b32 v[a], 0", None, Err(Kind::Expression)),
    ] {
        let mut asked = 0;
        let parsed = encoder.parse_with(line, |_| {
            asked += 1;
            answer.map(|value| Evaluation { length: 1, value })
        });
        let found = parsed.map(|it| it.instruction.to_string()).map_err(|it| it.kind());
        assert_eq!((found, asked), (expected.map(str::to_owned), 1), "{line}");
    }
}

#[test]
fn only_an_expression_that_fills_its_bars_is_primary() {
    let mut asked = Vec::new();
    let line = "v_fma_f32 v0, |v[a]|, |b|, -|[v[c]]|";
    let parsed = encoder("gfx900").parse_with(line, |it| {
        asked.push((it.text.as_bytes()[0], it.is_primary));
        Some(Evaluation { length: 1, value: Some(1) })
    });
    assert_eq!(parsed.unwrap().instruction.to_string(), "v_fma_f32 v0, |v1|, |1|, -|v1|");
    assert_eq!(asked, [(b'a', false), (b'b', true), (b'c', false)]);
}

#[test]
fn a_caller_evaluates_symbols_and_may_answer_later() {
    let symbols = |it: Expression| {
        let name = it.text.split([',', ':', ']', ')', ' ', '|']).next()?;
        let value = name.strip_prefix("a+").map(|more| 4 + more.parse::<i64>().unwrap());
        Some(Evaluation { length: name.len(), value })
    };
    let encoder = encoder("gfx900");
    for (line, plain, pending) in [
        ("ds_read_b64 v[a+1:a+2], v0 offset:a+4", "ds_read_b64 v[5:6], v0 offset:8", None),
        ("s_waitcnt vmcnt(a+1)", "s_waitcnt vmcnt(5)", None),
        ("s_cbranch_scc0 end", "s_cbranch_scc0 0", Some((PendingKind::Branch, 0))),
        (
            "s_add_u32 s0, s0, f@rel32@lo+4",
            "s_add_u32 s0, s0, lit(0)",
            Some((PendingKind::Literal32, 4)),
        ),
    ] {
        let parsed = encoder.parse_with(line, symbols).unwrap();
        assert_eq!(Ok(parsed.instruction), encoder.parse(plain));
        assert_eq!(parsed.pending.map(|it| (it.kind, it.place)), pending);
    }
    let error = encoder.parse_with("ds_read_b32 v1, v0 offset:end", symbols).unwrap_err();
    assert_eq!((error.kind(), error.offset()), (Kind::NotKnownYet, 26));
}

#[test]
fn lines_with_labels_are_encoded_in_const() {
    const GFX1100: Encoder =
        Encoder::new(&Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap()).unwrap();
    const CODE: &[u8] = machine_code!(
        GFX1100,
        "again: S_CBRANCH_EXECZ end ; skip it
            v_mul_f32 v0, 1.5, v0
            s_branch again
         end:
            s_endpgm"
    );
    assert_eq!(to_hex(CODE), "0300a5bfff0000100000c03ffcffa0bf0000b0bf");

    let refusal = |text| {
        let error = GFX1100.parse_lines(text, &mut [0; 8]).unwrap_err();
        error.display_in(text).as_str().to_owned()
    };
    assert_eq!(refusal("s_nop 0\r\nv_mov_b32 s0, 1"), "line 2, column 11: vdst must be a VGPR");
    assert!(refusal("s_branch nowhere").starts_with("line 1, column 10: "));
    assert!(refusal("a:\na:").starts_with("line 2, column 1: "));
    assert!(refusal("s_nop 0\ns_nop 0\ns_nop 0").contains("does not fit its buffer"));
}

#[test]
fn a_processor_has_each_opcode_that_it_encodes() {
    let gfx908 = subtarget("gfx908");
    let has = |name| gfx908.has_opcode(Opcode::from_name(name).unwrap());
    assert!(has("V_ADD_F32_e32") && has("V_ADD_F32_e32_vi") && has("V_ACCVGPR_READ_B32_e64"));
    assert!(!has("V_ADD_F32_e32_gfx10") && !has("V_PK_FMA_F32") && !has("COPY"));
    for line in seeded::lines("gfx908", 1, &mut Rng::with_seed(5)).iter().step_by(5) {
        let opcode = encoder("gfx908").parse(line).ok().and_then(|it| it.opcode());
        assert!(opcode.is_none_or(|it| gfx908.has_opcode(it)), "{line}");
    }
}

/// `ControlInstruction` has no table of opcodes, so that the default build stays small.
#[test]
fn control_instructions_agree_with_the_tables() {
    let (mut rng, mut compared) = (Rng::with_seed(6), 0);
    for subtarget in Gpu::all().filter_map(|gpu| Subtarget::new(gpu.into())) {
        let Some(encoder) = Encoder::new(&subtarget) else { continue };
        for op in ControlOp::all() {
            let form = encoder.form(op.name(&subtarget));
            assert_eq!(form.is_ok(), op.is_supported(&subtarget), "{encoder:?} {op:?}");
            for _ in 0..40 {
                let immediate = rng.u16(..) >> rng.u8(..16);
                let Ok(plain) = ControlInstruction::new(op, immediate, &subtarget) else {
                    continue;
                };
                let other = plain.with_register(rng.u8(..128)).or(plain.with_literal(rng.u32(..)));
                let text = other.unwrap_or(plain).to_string();
                let small = ControlInstruction::parse(&text, &subtarget)
                    .map(|it| to_hex(it.encode().as_bytes()));
                assert_eq!(
                    small.ok(),
                    encoder.parse(&text).ok().map(|it| to_hex(it.bytes())),
                    "{encoder:?} {text}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 10_000, "{compared}");
}
