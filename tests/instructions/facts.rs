//! Every fact about every opcode for which LLVM holds it.

use std::collections::HashSet;
use std::fmt::Debug;
use std::sync::LazyLock;

use amdgpu_target::Subtarget;
use amdgpu_target::isa::{
    AddressWidth, EncodingFamily, Half, ImageDim, ImageEncoding, ImageOperation, MatrixFormat,
    Memory, Opcode, Operand, OperandKind, OperandName, VectorAlu, VopdFormat, VopdSide, VopdSlot,
};
use llvm_oracle::{Topic, Words};

use crate::{ask_about_opcodes, column, joined, opcode, or_dash, subtarget, those};

const TOPIC: Topic =
    Topic { name: "instructions/facts", sample, sweep, llvm: ask_about_opcodes, expected, ours };
llvm_oracle::tiers!(TOPIC);

/// The oracle's register modes. It has gfx1250 in a wave of 64, which the hardware does not.
static MODES: LazyLock<[Subtarget; 4]> =
    LazyLock::new(|| ["gfx900", "gfx90a", "gfx1250", "gfx1030"].map(subtarget));
const ABSENT_MODE: usize = 3;

const SIDES: [VopdSide; 2] = [VopdSide::X, VopdSide::Y];
const SLOTS: [VopdSlot; 4] = [VopdSlot::Dst, VopdSlot::Src0, VopdSlot::Src1, VopdSlot::Src2];

type Fact = (&'static str, fn(Opcode) -> String);

const FACTS: &[Fact] = &[
    ("pseudo", |op| bit(op.is_pseudo())),
    ("mnemonic", |op| or_dash(op.mnemonic())),
    ("size", |op| or_dash(op.size())),
    ("format", |op| variant(op.encoding())),
    ("extension", |op| variant(op.extension())),
    ("access", |op| {
        those(&[(op.may_load(), "load"), (op.may_store(), "store"), (op.is_atomic(), "atomic")])
    }),
    ("reals", |op| row(EncodingFamily::all().map(|family| or_dash(op.real_in(family))))),
    ("operands", |op| row(op.operands().map(describe))),
    ("classes", |op| row(op.operands().map(classes))),
    ("names", |op| row(op.operands().map(|operand| or_dash(operand.name())))),
    ("positions", positions),
    ("msbs", msbs),
    ("wide", |op| row(MODES.iter().map(|mode| bit(op.has_64_bit_vgpr_operand(mode))))),
    ("generic_atomic", |op| bit(op.is_generic_atomic())),
    ("transcendental", |op| alu(op, VectorAlu::is_transcendental)),
    ("dpalu32", |op| alu(op, VectorAlu::is_32_bit_on_dp_alu)),
    ("packed_f32", |op| alu(op, VectorAlu::is_packed_f32)),
    ("mac", |op| alu(op, VectorAlu::is_vop3_mac)),
    ("permlane16", |op| alu(op, VectorAlu::is_permlane16)),
    ("from_f8", |op| alu(op, VectorAlu::is_vop3_conversion_from_f8)),
    ("compare_dpp64", |op| alu(op, VectorAlu::is_vop3_compare_with_dpp)),
    ("assembler_only", |op| alu(op, VectorAlu::is_assembler_only_compare)),
    ("true16", |op| alu(op, VectorAlu::is_true16)),
    ("dpmacc", |op| alu(op, VectorAlu::is_dpmacc)),
    ("single", |op| alu(op, VectorAlu::has_one_encoding)),
    ("narrow_result", |op| variant(op.vector_alu().and_then(VectorAlu::narrow_result))),
    ("truth_table", |op| op.vector_alu().and_then(VectorAlu::truth_table).unwrap_or(0).to_string()),
    ("async_store", |op| memory(op, Memory::is_async_store)),
    ("tensor_store", |op| memory(op, Memory::is_tensor_store)),
    ("scalar_buffer", |op| memory(op, Memory::is_scalar_buffer)),
    ("scale_offset", |op| memory(op, Memory::supports_scale_offset)),
    ("hint", |op| variant(op.memory().map(Memory::temporal_hint_type))),
    ("halves", |op| {
        row([Half::Low, Half::High].map(|half| or_dash(op.memory().unwrap().for_half(half))))
    }),
    ("buffer", buffer),
    ("buffer_forms", |op| {
        let view = op.buffer().unwrap();
        row([view.base()].into_iter().chain((0..6).map(|n| view.with_elements(n))).map(or_dash))
    }),
    ("matrix", |op| variant(op.matrix().map(|view| view.kind()))),
    ("dgemm", |op| bit(op.matrix().unwrap().is_dgemm())),
    ("xdl", |op| bit(op.matrix().is_some_and(|view| view.is_xdl()))),
    ("address_forms", |op| {
        let forms = op.matrix().map(|view| [view.to_two_address(), view.to_three_address()]);
        row(forms.unwrap_or_default().map(or_dash))
    }),
    ("matrix_forms", |op| {
        let format = |code| MatrixFormat::from_bits(code).unwrap();
        let form = |pair: u8| op.matrix().unwrap().with_formats(format(pair / 5), format(pair % 5));
        row((0..25).map(form).map(or_dash))
    }),
    ("image", |op| {
        let it = op.image().unwrap();
        let sizes = row([it.data_dwords(), it.address_dwords(), it.address_operands()]);
        format!("{},{:?},{sizes}", it.operation(), it.encoding())
    }),
    ("image_channels", |op| row((0..7).map(|n| or_dash(op.image().unwrap().with_data_dwords(n))))),
    ("operation", |op| operation_flags(operation(op))),
    ("operation_forms", |op| {
        let it = operation(op);
        let forms = [it.with_zero_lod(), it.without_mip(), it.without_bias(), it.without_offset()];
        row(forms.into_iter().chain([it.with_16_bit_gradients()]).map(or_dash))
    }),
    ("address_sizes", address_sizes),
    ("operation_opcodes", operation_opcodes),
    ("component", |op| {
        let code = |format| or_dash(op.vopd_component(format).map(|it| it.bits()));
        row([VopdFormat::Vopd, VopdFormat::Vopd3].map(code))
    }),
    ("components", |op| row(SIDES.map(|side| op.vopd().unwrap().component(side)))),
    ("y_mnemonic", |op| op.vopd().unwrap().mnemonic(VopdSide::Y).to_owned()),
    ("layout", layout),
];

fn sweep() -> Vec<String> {
    let ask_all =
        |&(key, _): &Fact| column(key).into_iter().map(move |it| format!("fact {key} {}", it.0));
    FACTS.iter().flat_map(ask_all).collect()
}

/// For each fact, a few opcodes with different short answers.
fn sample() -> Vec<String> {
    let some = |&(key, _): &Fact| {
        let (mut column, mut seen) = (column(key), HashSet::new());
        let shortest = column.iter().map(|it| it.1.len()).min().expect(key);
        column.retain(|(_, answer)| answer.len() < shortest + 160 && seen.insert(answer.clone()));
        let step = column.len().div_ceil(if shortest > 200 { 1 } else { 6 });
        column.into_iter().step_by(step).map(move |(name, _)| format!("fact {key} {name}"))
    };
    FACTS.iter().flat_map(some).collect()
}

fn expected(question: &str, llvm: &str) -> String {
    let [_, key, name] = question.split(' ').collect::<Vec<_>>()[..] else { panic!("{question}") };
    let without_absent_mode = |modes: &str, separator| {
        let kept = modes.split(separator).enumerate().filter(|(mode, _)| *mode != ABSENT_MODE);
        joined(kept.map(|(_, answer)| answer), separator)
    };
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
    match key {
        "wide" => without_absent_mode(llvm, ","),
        "classes" => row(llvm.split(',').map(|operand| without_absent_mode(operand, "/"))),
        // LLVM works these out from lists of real opcodes, so a pseudo gets the default.
        "hint" if starts(&["GLOBAL_STORE_ASYNC_FROM_LDS", "TENSOR_STORE"]) => "Store".to_owned(),
        "scale_offset" if starts(&["S_BUFFER_", "S_ATC_PROBE_BUFFER"]) => "0".to_owned(),
        // LLVM's list leaves out gfx90a's real opcodes.
        "packed_f32" if starts(&["V_PK_ADD_F32_vi", "V_PK_MUL_F32_vi", "V_PK_FMA_F32_vi"]) => {
            "1".to_owned()
        }
        _ => llvm.to_owned(),
    }
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let (_, key, name) = (words.word(), words.word(), words.word());
    FACTS.iter().find(|fact| fact.0 == key).expect(key).1(opcode(name))
}

fn bit(holds: bool) -> String {
    u8::from(holds).to_string()
}

fn row(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    joined(items, ",")
}

fn variant(value: Option<impl Debug>) -> String {
    or_dash(value.map(|value| format!("{value:?}")))
}

fn alu(op: Opcode, test: fn(VectorAlu) -> bool) -> String {
    bit(op.vector_alu().is_some_and(test))
}

fn memory(op: Opcode, test: fn(Memory) -> bool) -> String {
    bit(op.memory().is_some_and(test))
}

fn describe(operand: Operand) -> String {
    let marks = those(&[
        (operand.is_output(), "o"),
        (operand.kind() == OperandKind::Literal, "k"),
        (operand.is_float_source(), "f"),
        (operand.holds_constants_in_place(), "i"),
    ]);
    let (value, tied) = (variant(operand.value_type()), or_dash(operand.tied_to()));
    format!("{:?}/{value}/{tied}/{}", operand.kind(), marks.replace(',', ""))
}

fn classes(operand: Operand) -> String {
    let answer = |mode| Some(format!("{}:{}", operand.class(mode)?, operand.bit_width(mode)?));
    let answers: Vec<_> = MODES.iter().map(answer).collect();
    if answers.iter().all(Option::is_none) {
        return "-".to_owned();
    }
    joined(answers.into_iter().map(or_dash), "/")
}

fn positions(op: Opcode) -> String {
    let find = |name| Some(format!("{name}:{}", op.operand_named(name)?.position()));
    let mut found: Vec<String> = OperandName::all().filter_map(find).collect();
    found.sort();
    row(found)
}

fn msbs(op: Opcode) -> String {
    let Some(operands) = op.msb_operands() else { return String::new() };
    let [dst, src0, src1, src2] = SLOTS;
    let names = SIDES.map(|side| [src0, src1, src2, dst].map(|slot| operands.name(side, slot)));
    let used = names.into_iter().filter(|side| side.iter().any(Option::is_some));
    row(used.flatten().map(or_dash))
}

fn buffer(op: Opcode) -> String {
    let it = op.buffer().unwrap();
    let marks = those(&[
        (it.is_typed(), "typed"),
        (it.has_vaddr(), "vaddr"),
        (it.has_srsrc(), "srsrc"),
        (it.has_soffset(), "soffset"),
        (it.is_buffer_inv(), "invalidate"),
        (it.has_tfe(), "tfe"),
    ]);
    format!("{},{marks}", it.elements())
}

fn operation(op: Opcode) -> ImageOperation {
    op.image().unwrap().operation()
}

fn operation_flags(it: ImageOperation) -> String {
    let marks = those(&[
        (it.is_store(), "store"),
        (it.is_atomic(), "atomic"),
        (it.is_atomic_pair(), "atomic_pair"),
        (it.has_sampler(), "sampler"),
        (it.is_gather4(), "gather"),
        (it.has_gradients(), "gradients"),
        (it.has_16_bit_gradients(), "g16"),
        (it.has_coordinates(), "coordinates"),
        (it.has_lod_clamp_or_mip(), "lod"),
        (it.supports_d16(), "d16"),
        (it.is_msaa(), "msaa"),
        (it.is_bvh(), "bvh"),
        (it.is_a16(), "a16"),
        (it.returns_nothing(), "no_return"),
        (it.may_accelerate_point_sampling(), "point_sample"),
    ]);
    format!("{},{marks}", it.extra_address_dwords())
}

fn address_sizes(op: Opcode) -> String {
    let without_and_with_g16 = ["gfx900", "gfx1030"].map(subtarget);
    row((0..32).map(|index| {
        let dim = ImageDim::from_bits(index as u8 / 4).unwrap();
        let width = [AddressWidth::Bits32, AddressWidth::Bits16][index / 2 % 2];
        operation(op).address_dwords(dim, width, &without_and_with_g16[index % 2])
    }))
}

fn operation_opcodes(op: Opcode) -> String {
    use ImageEncoding::*;
    let mut found = Vec::new();
    for encoding in [Gfx6, Gfx8, Gfx90a, Gfx10, Gfx10Nsa, Gfx11, Gfx11Nsa, Gfx12] {
        for (data, address) in (0..16).flat_map(|data| (0..18).map(move |address| (data, address)))
        {
            let sized = operation(op).opcode(encoding, data, address);
            found.extend(sized.map(|it| format!("{encoding:?},{data},{address},{it}")));
        }
    }
    found.sort();
    found.join("/")
}

fn layout(op: Opcode) -> String {
    let pair = op.vopd().unwrap();
    row(SIDES.map(|side| {
        let literal = or_dash(pair.literal_slot(side).map(|slot| slot as u8));
        let position = |slot| or_dash(pair.operand(side, slot).map(Operand::position));
        let (sources, accumulates) = (pair.source_count(side), bit(pair.accumulates(side)));
        format!("{sources}/{accumulates}/{literal}/{}", joined(SLOTS.map(position), "/"))
    }))
}

#[test]
#[ignore = "needs LLVM"]
fn the_opcodes_and_each_view_cover_exactly_what_llvm_has() {
    let names = |key| column(key).into_iter().map(|it| it.0).collect::<Vec<_>>();
    let ours = |keep: fn(&Opcode) -> bool| {
        Opcode::all().filter(keep).map(|op| op.to_string()).collect::<Vec<_>>()
    };
    assert!(ours(|_| true) == names("pseudo"));
    assert!(ours(|op| op.image().is_some()) == names("image"));
    assert!(ours(|op| op.matrix().is_some()) == names("matrix"));
    assert!(ours(|op| op.vopd().is_some()) == names("components"));
    assert!(ours(|op| op.memory().is_some()) == names("hint"));
    assert!(ours(|op| op.is_pseudo() && op.buffer().is_some()) == names("buffer"));
    let has_halves = |op: &Opcode| op.memory().is_some_and(|it| it.for_half(Half::Low).is_some());
    assert!(ours(has_halves) == names("halves"));
}
