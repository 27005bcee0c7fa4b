//! Inline constants and 32-bit literals are LLVM's.

use amdgpu_target::operand::ConstantType::{self, *};
use amdgpu_target::operand::InlineConstant;
use llvm_oracle::{Rng, Topic, Words, amdgcn_processors, runs};

use crate::{llvm, or_none, questions, subtarget};

const TYPES: [ConstantType; 9] = [I16, F16, Bf16, B32, I64, F64, I16x2, F16x2, Bf16x2];

/// Blocks of 65,536 values, as a first value and a shift, that hold every constant and neighbour.
fn blocks(ty: ConstantType) -> Vec<String> {
    let blocks: &[(u64, u32)] = match ty {
        F16 | Bf16 => &[(0, 0)],
        I64 | F64 => &[(0, 0), (!0xffff, 0), (0, 48), (1, 48), (0x3fc4_5f30_6dc9_0000, 0), (0, 16)],
        _ => &[(0, 0), (0xffff_0000, 0), (0, 16), (1, 16), (0x3c00, 16), (0x3e22_0000, 0)],
    };
    blocks.iter().map(|(first, shift)| format!("{ty:?} {first} {shift}")).collect()
}

fn random_blocks(ty: ConstantType, rng: &mut Rng) -> Vec<String> {
    let width = match ty {
        F16 | Bf16 => return Vec::new(),
        I64 | F64 => 64,
        _ => 32,
    };
    let block = |_| {
        let shift = rng.u32(..=width - 16);
        let first = rng.u64(..) >> (64 - width) & !(0xffff << shift);
        format!("{ty:?} {first} {shift}")
    };
    (0..16).map(block).collect()
}

/// Each float constant and a few integers, as the assembler takes them.
fn sources(types: &[ConstantType]) -> Vec<String> {
    let gpu = subtarget("gfx950");
    let encodings = [128, 129, 192, 193, 208].into_iter().chain(240..=248);
    let constants: Vec<_> =
        encodings.filter_map(|it| InlineConstant::from_bits(it, &gpu)).collect();
    let of =
        |&ty: &ConstantType| constants.iter().map(move |it| format!("{ty:?} {}", it.value(ty)));
    types.iter().flat_map(of).collect()
}

fn literals() -> Vec<String> {
    let around = |bit: u32| [-1, 0, 1].map(|step| (1i64 << bit).wrapping_add(step));
    let values = [0, 30, 31, 32, 33, 63].into_iter().flat_map(around);
    values
        .flat_map(|it| [it, it.wrapping_neg()])
        .map(|it| format!("literal {}", it as u64))
        .collect()
}

const TOPIC: Topic = Topic {
    name: "operand/constants",
    sample: || {
        let mut sample = questions("inlinable", &["gfx950"], &TYPES.map(blocks).concat());
        sample.extend(questions("inlinable", &["gfx700"], &[F16, B32].map(blocks).concat()));
        sample.extend(questions("source", &["gfx950"], &sources(&[F16, Bf16, B32, F64])));
        [sample, literals()].concat()
    },
    sweep: || {
        let mut rng = Rng::with_seed(2);
        let (gpus, scalars) = (amdgcn_processors(), [I16, F16, Bf16, B32, I64, F64]);
        let mut all = questions("source", &gpus, &sources(&[F16, B32, F64]));
        all.extend(questions("inlinable", &["gfx600", "gfx803"], &scalars.map(blocks).concat()));
        for ty in TYPES {
            let rests = [blocks(ty), random_blocks(ty, &mut rng)].concat();
            all.extend(questions("inlinable", &["gfx900", "gfx1250"], &rests));
        }
        // gfx6 and gfx7 read this instruction's half from a 32-bit operand.
        all.retain(|it| {
            !(it.starts_with("source gfx6") || it.starts_with("source gfx7")) || !it.contains("F16")
        });
        [all, literals()].concat()
    },
    llvm,
    expected: Topic::same,
    ours,
};

llvm_oracle::tiers!(TOPIC);

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let kind = words.word();
    if kind == "literal" {
        let bits = words.number();
        return [I64, F64].map(|ty| u8::from(ty.literal(bits).is_some()).to_string()).join(" ");
    }
    let (gpu, name) = (&subtarget(words.word()), words.word());
    let ty = TYPES.into_iter().find(|ty| format!("{ty:?}") == name).unwrap();
    let first: u64 = words.number();
    if kind == "source" {
        return or_none(InlineConstant::new(first, ty, gpu).map(InlineConstant::bits));
    }
    let (shift, packed): (u32, bool) = (words.number(), name.ends_with("x2"));
    runs(0, 0xffff, |index| {
        let bits = first + (u64::from(index) << shift);
        let Some(constant) = InlineConstant::new(bits, ty, gpu) else { return 0 };
        assert_eq!(constant.value(ty), bits);
        assert_eq!(InlineConstant::from_bits(constant.bits(), gpu), Some(constant));
        if packed { constant.bits() } else { 1 }
    })
}

#[test]
fn bits_beyond_the_type_are_neither_a_constant_nor_a_literal() {
    let gpu = &subtarget("gfx1100");
    for (ty, bits) in [(F16, 0x1_3c00), (Bf16, 0x1_0000), (B32, 1 << 32), (F16x2, u64::MAX)] {
        assert_eq!((InlineConstant::new(bits, ty, gpu), ty.literal(bits)), (None, None));
    }
}

#[test]
fn only_the_encodings_of_constants_decode() {
    let count =
        |gpu| (0..=255).filter_map(|it| InlineConstant::from_bits(it, &subtarget(gpu))).count();
    assert_eq!((count("gfx700"), count("gfx803")), (65 + 16 + 8, 65 + 16 + 9));
}
