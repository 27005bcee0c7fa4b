//! Which instructions fuse, and which registers a pair may use.

use amdgpu_target::RegisterFile;
use amdgpu_target::isa::{
    BankErrorKind, Opcode, OperandKind, Register, Vopd, VopdFormat, VopdRegisters, VopdSide,
    VopdSlot,
};
use llvm_oracle::{Rng, Topic, Words, amdgcn_processors, llvm24};

use crate::{ask_about_opcodes, column, joined, opcode, or_dash, subtarget, thinned, those};

const TOPIC: Topic =
    Topic { name: "instructions/vopd", sample, sweep, llvm: ask_about_opcodes, expected, ours };
llvm_oracle::tiers!(TOPIC);

const SIDES: [VopdSide; 2] = [VopdSide::X, VopdSide::Y];
const SLOTS: [VopdSlot; 4] = [VopdSlot::Dst, VopdSlot::Src0, VopdSlot::Src1, VopdSlot::Src2];

/// Each processor with each format that it has.
fn variants() -> Vec<String> {
    let formats = |gpu: String| {
        let count = ["gfx1", "gfx11", "gfx125"].iter().filter(|it| gpu.starts_with(*it)).count();
        let count = if gpu.starts_with("gfx12") { count } else { count.saturating_sub(1) };
        ["Vopd", "Vopd3"].into_iter().take(count).map(move |format| format!("{gpu} {format}"))
    };
    amdgcn_processors().into_iter().flat_map(formats).collect()
}

fn pairings() -> Vec<String> {
    let mut fusing: Vec<String> =
        column("component").into_iter().filter(|it| it.1 != "-,-").map(|it| it.0).collect();
    fusing.extend(["V_SIN_F32_e32", "S_MOV_B32"].map(str::to_owned));
    let mut questions = Vec::new();
    for (variant, x) in variants().iter().flat_map(|it| fusing.iter().map(move |x| (it, x))) {
        questions.push(format!("sides {variant} {x}"));
        questions.extend(fusing.iter().map(|y| format!("fuse {variant} {x} {y}")));
    }
    questions
}

/// Registers for each side, close together so that they often clash.
fn random_registers(pair: Vopd, blocks: u16, rng: &mut Rng) -> [VopdRegisters; 2] {
    let gfx1250 = subtarget("gfx1250");
    SIDES.map(|side| {
        let [dst, sources @ ..] = SLOTS.map(|slot| {
            let operand = pair.operand(side, slot)?;
            let dwords = (operand.bit_width(&gfx1250)? / 32) as u8;
            if operand.kind() != OperandKind::Register && rng.u8(..6) == 0 {
                return None;
            }
            let block = if rng.u8(..12) == 0 { rng.u16(..blocks) } else { 0 };
            let index = 256 * block + rng.u16(..8) * u16::from(dwords);
            let is_lane_mask = operand.class(&gfx1250)?.name().starts_with('S');
            Register::new(RegisterFile::Vgpr, index, dwords).filter(|_| !is_lane_mask)
        });
        VopdRegisters { dst: dst.expect("a destination"), sources }
    })
}

/// LLVM's check leaves two choices to its caller. These are those of LLVM 24's assembler, which
/// `the_assembler_refuses_the_same_registers` confirms.
fn bank_questions(each: usize) -> Vec<String> {
    let (mut rng, mut questions) = (Rng::with_seed(6), Vec::new());
    for pair in Opcode::all().filter_map(Opcode::vopd) {
        let name = pair.opcode().to_string();
        let skip_sources =
            name.starts_with("V_DUAL_MOV_B32_e32_X_MOV_B32") && !name.ends_with("gfx11");
        let allow_same = !name.ends_with("gfx11");
        for _ in 0..each {
            let mut operands = vec!["-".to_owned(); pair.opcode().operand_count().into()];
            for (side, given) in SIDES.into_iter().zip(random_registers(pair, 4, &mut rng)) {
                let [src0, src1, src2] = given.sources;
                let src2 = if pair.accumulates(side) { Some(given.dst) } else { src2 };
                for (slot, register) in SLOTS.into_iter().zip([Some(given.dst), src0, src1, src2]) {
                    if let (Some(operand), Some(register)) = (pair.operand(side, slot), register) {
                        operands[usize::from(operand.position())] = register.to_string();
                    }
                }
            }
            let choices = joined([skip_sources, allow_same].map(u8::from), " ");
            questions.push(format!("banks {name} {choices} {}", operands.join(" ")));
        }
    }
    questions
}

fn sample() -> Vec<String> {
    let (sides, pairs) = pairings().into_iter().partition(|it| it.starts_with("sides"));
    [thinned(sides, 40), thinned(pairs, 80), thinned(bank_questions(1), 120)].concat()
}

fn sweep() -> Vec<String> {
    [pairings(), bank_questions(200)].concat()
}

/// LLVM's table looks only at the operation, and would drop a DPP without a word.
fn expected(question: &str, llvm: &str) -> String {
    if question.starts_with("fuse") && question.contains("_dpp") { "-" } else { llvm }.to_owned()
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let verb = words.word();
    if verb == "banks" {
        let pair = opcode(words.word()).vopd().expect("a pair");
        let operands: Vec<_> = words.rest().split(' ').skip(2).map(|it| it.parse().ok()).collect();
        let [x, y] = SIDES.map(|side| {
            let register = |slot| operands[usize::from(pair.operand(side, slot)?.position())];
            let [dst, mut sources @ ..] = SLOTS.map(register);
            sources[2] = sources[2].filter(|_| !pair.accumulates(side));
            VopdRegisters { dst: dst.expect("a destination"), sources }
        });
        return or_dash(pair.check_banks(&x, &y).err().map(|error| error.slot() as u8));
    }
    let subtarget = subtarget(words.word());
    let format = if words.word() == "Vopd" { VopdFormat::Vopd } else { VopdFormat::Vopd3 };
    let x = opcode(words.word());
    if verb == "fuse" {
        let pair = Vopd::fuse(x, opcode(words.word()), format, &subtarget);
        assert!(pair.is_none_or(|pair| pair.format() == format));
        return or_dash(pair.map(Vopd::opcode));
    }
    let can_be = |side| x.vopd_component(format).is_some_and(|it| it.can_be(side, &subtarget));
    those(&[(can_be(VopdSide::X), "x"), (can_be(VopdSide::Y), "y")])
}

fn assembly(pair: Vopd, registers: [VopdRegisters; 2]) -> String {
    let sides = SIDES.into_iter().zip(registers).map(|(side, given)| {
        let written = pair.source_count(side) - u8::from(pair.accumulates(side));
        let is_select = pair.mnemonic(side).contains("cndmask");
        let sources = (0..usize::from(written)).map(|index| match given.sources[index] {
            Some(register) => register.to_string(),
            None if pair.literal_slot(side) == Some(SLOTS[index + 1]) => "0x1234".to_owned(),
            None if is_select && index == 2 => "vcc_lo".to_owned(),
            None => "1".to_owned(),
        });
        format!("{} {}, {}", pair.mnemonic(side), given.dst, joined(sources, ", "))
    });
    joined(sides, " :: ")
}

#[test]
#[ignore = "needs LLVM, and downloads LLVM 24"]
fn the_assembler_refuses_the_same_registers() {
    let mut rng = Rng::with_seed(7);
    for (suffix, gpu) in [("gfx11", "gfx1100"), ("gfx12", "gfx1200"), ("gfx1250", "gfx1250")] {
        let pairs = Opcode::all().filter_map(Opcode::vopd).filter(|pair| {
            // gfx1250 has no dot2acc, though LLVM defines its pairs.
            let name = pair.opcode().to_string();
            name.ends_with(suffix) && !(gpu == "gfx1250" && name.contains("DOT2C"))
        });
        let mut cases = Vec::new();
        for pair in pairs.flat_map(|pair| [pair; 40]) {
            let [x, y] = random_registers(pair, 1, &mut rng);
            // The assembler takes whichever format fits the registers.
            let [first, second] = SIDES.map(|side| pair.component(side));
            let other = Vopd::fuse(first, second, VopdFormat::Vopd3, &subtarget(gpu))
                .filter(|other| other.mnemonic(VopdSide::Y) == pair.mnemonic(VopdSide::Y))
                .filter(|_| !pair.opcode().to_string().contains("CNDMASK"));
            let fits = |pair: Vopd| pair.check_banks(&x, &y).is_ok();
            cases.push((assembly(pair, [x, y]), fits(pair) || other.is_some_and(fits)));
        }
        let lines: Vec<String> = cases.iter().map(|case| case.0.clone()).collect();
        let (mut accepted, mut newly_taken) = (0, String::new());
        for ((line, fits), answer) in cases.iter().zip(crate::register_text::assemble(gpu, &lines))
        {
            // LLVM 22 refuses one source for both sides on gfx1200, so LLVM 24 must take those.
            if gpu == "gfx1200" && *fits && answer.is_err() {
                newly_taken += &format!("{line}\n");
            } else {
                assert_eq!(*fits, answer.is_ok(), "{gpu}: {line}: {answer:?}");
            }
            accepted += usize::from(*fits);
        }
        let newer = llvm24::assemble(gpu, &newly_taken);
        assert!(newer.status.success(), "{}", String::from_utf8_lossy(&newer.stderr));
        assert_eq!(newly_taken.is_empty(), gpu != "gfx1200");
        assert!(accepted > cases.len() / 10 && accepted < cases.len() * 9 / 10);
    }
}

#[test]
fn nothing_fuses_in_a_wave_of_64_or_in_a_format_that_the_processor_lacks() {
    let add = opcode("V_ADD_F32_e32");
    let cases = [
        ("gfx1100", VopdFormat::Vopd, true),
        ("gfx1100,+wavefrontsize64", VopdFormat::Vopd, false),
        ("gfx1200", VopdFormat::Vopd3, false),
        ("gfx1030", VopdFormat::Vopd, false),
    ];
    for (gpu, format, fuses) in cases {
        assert_eq!(Vopd::fuse(add, add, format, &subtarget(gpu)).is_some(), fuses, "{gpu}");
        assert_eq!(add.vopd_component(format).unwrap().can_be(VopdSide::X, &subtarget(gpu)), fuses);
    }
}

#[test]
fn a_bank_error_names_the_rule_and_the_registers() {
    use BankErrorKind::*;
    let pair = opcode("V_DUAL_MUL_F32_e32_X_ADD_F32_e32_gfx1250").vopd().unwrap();
    let side = |[dst, src0, src1]: [u16; 3]| VopdRegisters {
        dst: Register::vgpr(dst).unwrap(),
        sources: [Register::vgpr(src0), Register::vgpr(src1), None],
    };
    let cases = [
        ([0, 4, 5], Overlap, "the destinations v0 and v0 must not overlap"),
        ([2, 4, 5], SameParity, "the destinations v0 and v2 must be one even and one odd"),
        (
            [1, 6, 5],
            SameBank,
            "the first sources v2 and v6 must be in different banks (numbers modulo 4)",
        ),
        (
            [1, 4, 256],
            DifferentMsbs,
            "the second sources v3 and v256 must be in the same block of 256 VGPRs",
        ),
    ];
    for (y, kind, message) in cases {
        let error = pair.check_banks(&side([0, 2, 3]), &side(y)).unwrap_err();
        assert_eq!((error.kind(), error.to_string().as_str()), (kind, message));
    }
}
