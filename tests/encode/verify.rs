//! The verifier's rule `encoding`.

#![cfg(feature = "analysis")]

use amdgpu_target::analysis::{Check, Verifier};
use amdgpu_target::isa::Category;
use llvm_oracle::Rng;

use crate::{disassembler, encoder, seeded, subtarget};

const CHECKS: [Check; 3] = [Check::ConstantBus, Check::PairBanks, Check::InvalidOperand];

/// The address, the check and the register of each finding, once `s_endpgm` has been added.
fn found(gpu: &str, code: &[u8]) -> Vec<(u64, Check, String)> {
    let code = [code, encoder(gpu).parse("s_endpgm").unwrap().bytes()].concat();
    let report = Verifier::new(&subtarget(gpu)).unwrap().verify(&code, 0).unwrap();
    let own = report.findings.iter().filter(|it| CHECKS.contains(&it.check));
    own.map(|it| (it.address, it.check, it.register.map(|it| it.to_string()).unwrap_or_default()))
        .collect()
}

#[test]
fn code_that_no_assembler_would_make_is_an_error() {
    for (gpu, words, check, register) in [
        ("gfx90a", [0xd101_0000, 0x0000_0401], Check::ConstantBus, "s2"),
        ("gfx90a", [0xdc54_8000, 0x017f_0003], Check::InvalidOperand, "v[1:2]"),
        ("gfx1100", [0xc908_0501, 0x0002_0d05], Check::PairBanks, "v5"),
    ] {
        let code = words.map(u32::to_le_bytes);
        assert_eq!(found(gpu, code.as_flattened()), [(0, check, register.to_owned())]);
    }
}

/// LLVM 24 compiles to such pairs, and its assembler refuses the second.
#[test]
fn both_sides_of_a_pair_may_read_one_register_from_gfx12() {
    let line = "v_dual_add_f32 v3, v14, v3 :: v_dual_add_f32 v2, v14, v2";
    let shared = encoder("gfx1200").parse(line).unwrap();
    assert_eq!(found("gfx1200", shared.bytes()), []);
    assert_eq!(found("gfx1100", shared.bytes()), [(0, Check::PairBanks, "v14".to_owned())]);
}

/// The rule remembers what has passed, so each changed instruction follows the one that it was.
#[test]
fn an_instruction_is_judged_alike_after_one_that_is_nearly_the_same() {
    let (rng, mut refused) = (&mut Rng::with_seed(7), 0);
    for gpu in ["gfx700", "gfx950", "gfx1030", "gfx1250"] {
        let (encoder, disassembler) = (encoder(gpu), disassembler(gpu));
        let lines = seeded::lines(gpu, 1, rng);
        let valid = lines.iter().step_by(23).filter_map(|line| encoder.parse(line).ok());
        for valid in
            valid.filter(|it| it.opcode().is_some_and(|it| it.category() != Category::Branch))
        {
            let (mut code, mut expected) = (Vec::new(), Vec::new());
            for bit in 0..8 * valid.size() {
                let mut changed = valid.bytes().to_vec();
                changed[bit / 8] ^= 1 << (bit % 8);
                let step =
                    disassembler.decode(&changed, 0).ok().filter(|it| it.size() == changed.len());
                let Some(decoded) = step.and_then(|it| it.instruction()) else { continue };
                if Some(decoded.opcode()) == valid.opcode()
                    && decoded.instruction().flow().may_go_on()
                {
                    code.extend(valid.bytes());
                    expected.extend(encoder.check(&decoded).err().map(|_| code.len() as u64));
                    code.extend(&changed);
                }
            }
            assert_eq!(
                Vec::from_iter(found(gpu, &code).iter().map(|it| it.0)),
                expected,
                "{valid:?}"
            );
            refused += expected.len();
        }
    }
    assert!(refused > 500, "{refused}");
}
