//! Answers that depend on the processor, and the small tables that belong to no opcode.

use amdgpu_target::isa::{ImageDim, MatrixFormat, Opcode};
use llvm_oracle::{Topic, Words, amdgcn_processors};

use crate::{ask_about_opcodes, column, opcode, or_dash, subtarget, thinned};

const TOPIC: Topic = Topic {
    name: "instructions/per_processor",
    sample,
    sweep,
    llvm: ask_about_opcodes,
    expected: Topic::same,
    ours,
};
llvm_oracle::tiers!(TOPIC);

fn small_tables() -> Vec<String> {
    let dimensions = (0..10).map(|code| format!("dimension {code}"));
    let formats = (0..5).map(|code| format!("matrix_format {code}"));
    let families = amdgcn_processors().into_iter().map(|gpu| format!("vopd_family {gpu}"));
    dimensions.chain(formats).chain(families).collect()
}

fn lowerings() -> Vec<String> {
    let pseudos = column("reals");
    let of_each = |gpu: &String| -> Vec<String> {
        pseudos.iter().map(|(name, _)| format!("lowered {gpu} {name}")).collect()
    };
    amdgcn_processors().iter().flat_map(of_each).collect()
}

fn sample() -> Vec<String> {
    let dp_alu = ["gfx908", "gfx90a", "gfx1250", "gfx1251"].into_iter().flat_map(|gpu| {
        ["V_MUL_LO_U32", "V_CEIL_F64", "V_CEIL_F32"].map(|name| format!("dpalu {gpu} {name}_e64"))
    });
    [small_tables(), dp_alu.collect(), thinned(lowerings(), 200)].concat()
}

fn sweep() -> Vec<String> {
    let dp_alu = amdgcn_processors().into_iter().map(|gpu| format!("dpalu {gpu}"));
    [small_tables(), dp_alu.collect(), lowerings()].concat()
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    match words.word() {
        "lowered" => {
            let subtarget = subtarget(words.word());
            or_dash(opcode(words.word()).real(&subtarget))
        }
        "dpalu" => {
            let (subtarget, only) = (subtarget(words.word()), words.word());
            let found = Opcode::all().filter(|op| op.uses_dp_alu_dpp(&subtarget));
            found
                .filter(|op| only.is_empty() || op.name() == only)
                .map(|op| format!("{op};"))
                .collect()
        }
        "vopd_family" => or_dash(subtarget(words.word()).vopd_family().map(|it| format!("{it:?}"))),
        "matrix_format" => {
            let format = MatrixFormat::from_bits(words.number()).unwrap();
            format!("{},{}", format.mfma_registers(), format.wmma_registers())
        }
        "dimension" => or_dash(ImageDim::from_bits(words.number()).map(|dim| {
            assert_eq!(ImageDim::from_name(dim.name()), Some(dim));
            let numbers = [
                dim.bits(),
                dim.coordinates(),
                dim.gradients(),
                dim.is_msaa().into(),
                dim.is_array().into(),
            ];
            format!("{dim},{}", crate::joined(numbers, ","))
        })),
        other => panic!("{other}"),
    }
}

#[test]
fn processors_with_encodings_that_llvm_22_lacks_get_no_real_opcodes() {
    let add = opcode("V_ADD_F32_e32");
    for gpu in ["gfx1170", "gfx11-7-generic", "gfx1310", "gfx13-generic"] {
        assert_eq!(
            (add.real(&subtarget(gpu)), subtarget(gpu).vopd_family()),
            (None, None),
            "{gpu}"
        );
    }
}

#[test]
fn processors_that_share_a_known_encoding_get_its_real_opcodes() {
    let same = [("gfx940", "gfx942"), ("gfx1154", "gfx1151"), ("gfx12-5-generic", "gfx1250")];
    for (gpu, like) in same.map(|(gpu, like)| (subtarget(gpu), subtarget(like))) {
        assert!(Opcode::all().all(|op| op.real(&gpu) == op.real(&like)));
    }
}
