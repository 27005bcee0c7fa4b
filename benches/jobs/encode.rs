//! Encoding real code: from text, from values, and through forms that are constants.

use amdgpu_target::isa::{
    Arg, Disassembler, EncodeError, Encoder, FixedForm, Modifier, OwnedInstruction, Register,
};
use amdgpu_target::operand::ControlInstruction;
use amdgpu_target::{Gpu, Subtarget, TargetId};
use llvm_oracle::corpus::{from_hex, to_hex};

use crate::frame::{Job, Llvm, each, measure};

fn encoder(target: &str) -> Encoder {
    Encoder::new(&Subtarget::new(TargetId::from_name(target).unwrap()).unwrap()).unwrap()
}

/// What the jobs of decoding take, but for the zeros between functions, which are not valid.
fn instructions(target: &str) -> Vec<String> {
    let mut all = super::decode::instructions(target);
    all.retain(|code| code != "00000000");
    all
}

fn lines(target: &str) -> Vec<String> {
    let disassembler = Disassembler::new(encoder(target).subtarget()).unwrap();
    let text = |code: &String| disassembler.decode(&from_hex(code), 0).unwrap().to_string();
    instructions(target).iter().map(text).collect()
}

fn codes(all: &[Result<OwnedInstruction, EncodeError>]) -> Vec<String> {
    all.iter().map(|it| to_hex(it.unwrap().bytes())).collect()
}

fn text(lines: &[String], target: &str) -> Vec<String> {
    let encoder = encoder(target);
    codes(&each(lines, |line| encoder.parse(line)))
}

fn integer(word: &str) -> Option<i64> {
    word.strip_prefix("0x").map_or(word.parse().ok(), |hex| i64::from_str_radix(hex, 16).ok())
}

fn arg(word: &str) -> Option<Arg> {
    let (name, value) = word.split_once(':').unwrap_or((word, "1"));
    let signed = || match word.strip_prefix('-') {
        Some(rest) => Some(arg(rest)?.neg()),
        None => Some(arg(word.strip_prefix('|')?.strip_suffix('|')?)?.abs()),
    };
    (word == "off")
        .then_some(Arg::OFF)
        .or_else(|| Register::parse(word).ok().map(Arg::from))
        .or_else(|| Some(Modifier::from_name(name)?.of(integer(value)? as i32)))
        .or_else(|| integer(word).map(Arg::integer))
        .or_else(|| word.parse().ok().map(Arg::float))
        .or_else(signed)
}

/// A line as a program would give it, unless a modifier is written as a list or a name. There is no
/// suffix, so the encoding has to be chosen.
fn as_values(line: &str, encoder: &Encoder) -> Option<(String, Vec<Arg>)> {
    let (mut mnemonics, mut args) = (Vec::new(), Some(Vec::new()));
    for side in line.split(" :: ") {
        let mut words = side.split([' ', ',']).filter(|word| !word.is_empty());
        mnemonics.push(words.next()?.trim_end_matches("_e32").trim_end_matches("_e64"));
        let more: Option<Vec<Arg>> = words.map(arg).collect();
        args = args.zip(more).map(|(args, more)| [args, more].concat());
    }
    let control = ControlInstruction::parse(line, encoder.subtarget());
    let args = args.or_else(|| Some(vec![Arg::integer(control.ok()?.immediate().into())]))?;
    let mnemonic = mnemonics.join(" :: ");
    (encoder.form(&mnemonic).ok()?.encode(&args) == encoder.parse(line)).then_some((mnemonic, args))
}

fn value_lines(target: &str) -> Vec<String> {
    let (encoder, mut lines) = (encoder(target), lines(target));
    let all = lines.len();
    lines.retain(|line| as_values(line, &encoder).is_some());
    assert!(lines.len() * 4 > all * 3, "{} of {all}", lines.len());
    lines
}

fn values(lines: &[String], target: &str) -> Vec<String> {
    let encoder = encoder(target);
    let values = lines.iter().map(|line| as_values(line, &encoder).unwrap());
    let inputs = Vec::from_iter(values.map(|(name, args)| (encoder.form(&name).unwrap(), args)));
    codes(&each(&inputs, |(form, args)| form.encode(args)))
}

fn check(lines: &[String], target: &str) -> Vec<String> {
    let (encoder, code) = (encoder(target), from_hex(&lines.concat()));
    let disassembler = Disassembler::new(encoder.subtarget()).unwrap();
    let steps = disassembler.instructions(&code, 0).map(|it| it.unwrap().instruction().unwrap());
    let checked = each(&Vec::from_iter(steps), |it| encoder.check(it));
    checked.iter().map(|it| format!("{:?}", it.unwrap())).collect()
}

/// Ten kinds of instruction, each made from a register's number and an offset.
macro_rules! ten_kinds {
    ($name:ident, $gpu:ident, $load:literal, $read:literal, $scalar_load:literal, $add:literal) => {
        fn $name(lines: &[String], _: &str) -> Vec<String> {
            const ENCODER: Encoder =
                Encoder::new(&Subtarget::new(TargetId::new(Gpu::$gpu)).unwrap()).unwrap();
            let numbers = Vec::from_iter((0..lines.len() / 10).map(|it| (it as u16 % 48 * 2, it as i32)));
            let mut code = vec![[[0; 12]; 10]; numbers.len()];
            measure(|| {
                for (code, &(r, offset)) in code.iter_mut().zip(&numbers) {
                    kinds!(code, r, offset;
                        0 "v_mov_b32" [Arg::v(r), Arg::s(r)]
                        1 "v_add_f32" [Arg::v(r), Arg::v(r + 1), Arg::v(r + 2)]
                        2 "v_fma_f32" [Arg::v(r), Arg::s(r), Arg::v(r + 1).neg(), Arg::v(r + 2)]
                        3 "v_lshlrev_b32" [Arg::v(r), Arg::integer(offset as i64 % 32), Arg::v(r + 1)]
                        4 "s_mov_b32" [Arg::s(r), Arg::integer(offset as i64)]
                        5 $add [Arg::s(r), Arg::s(r + 1), Arg::s(r + 2)]
                        6 $load [Arg::vs(r, 2), Arg::vs(r + 2, 2), Arg::OFF, Modifier::OFFSET.of(offset)]
                        7 $read [Arg::v(r), Arg::v(r + 1), Modifier::OFFSET.of(offset)]
                        8 $scalar_load [Arg::s(r), Arg::ss(r + 2, 2), Arg::integer(offset as i64)]
                        9 "s_cbranch_scc1" [Arg::integer(offset as i64)]
                    );
                }
            });
            code.as_flattened().iter().map(|it| to_hex(it)).collect()
        }
    };
}

macro_rules! kinds {
    ($code:ident, $r:ident, $offset:ident; $($place:literal $mnemonic:literal $args:tt)*) => {$(
        let instruction = const {
            #[allow(unused_variables)]
            let ($r, $offset) = (0u16, 0i32);
            fixed(&ENCODER, $mnemonic, $args)
        }.encode($args);
        match instruction.as_ref().map(OwnedInstruction::bytes) {
            Ok(bytes @ [_, _, _, _]) => $code[$place][..4].copy_from_slice(bytes),
            Ok(bytes @ [_, _, _, _, _, _, _, _]) => $code[$place][..8].copy_from_slice(bytes),
            Ok(bytes) => $code[$place].copy_from_slice(bytes),
            Err(_) => panic!($mnemonic),
        }
    )*};
}

const fn fixed<const N: usize>(encoder: &Encoder, name: &str, sample: [Arg; N]) -> FixedForm<N> {
    let Ok(form) = encoder.fixed(name, sample) else { panic!("the sample is refused") };
    form
}

ten_kinds!(on_gfx950, GFX950, "global_load_dwordx2", "ds_read_b32", "s_load_dword", "s_add_u32");
ten_kinds!(on_gfx1201, GFX1201, "global_load_b64", "ds_load_b32", "s_load_b32", "s_add_co_u32");
ten_kinds!(on_gfx1250, GFX1250, "global_load_b64", "ds_load_b32", "s_load_b32", "s_add_co_u32");

const fn from_text(argument: &'static str, title: &'static str) -> Job {
    let llvm = Llvm::SameAnswers { least_ratio: 25.0 };
    Job { name: "text", argument, title, inputs: lines, ours: text, limit: 1200.0, llvm }
}

/// The goal is 150, which these do not reach. Each limit only keeps its cost from growing.
const fn from_values(argument: &'static str, limit: f64, title: &'static str) -> Job {
    let llvm = Llvm::SameAnswers { least_ratio: 6.0 };
    Job { name: "values", argument, title, inputs: value_lines, ours: values, limit, llvm }
}

const fn constant(
    argument: &'static str,
    title: &'static str,
    ours: fn(&[String], &str) -> Vec<String>,
) -> Job {
    let inputs = |_: &str| vec![String::from("-"); 10_000];
    Job { name: "fixed", argument, title, inputs, ours, limit: 40.0, llvm: Llvm::Absent }
}

const fn checking(argument: &'static str, title: &'static str) -> Job {
    let (inputs, llvm) = (instructions, Llvm::Absent);
    Job { name: "check", argument, title, inputs, ours: check, limit: 1250.0, llvm }
}

pub const JOBS: &[Job] = &[
    from_text("gfx90a:xnack-", "Encode a line of librocrand1, gfx90a (LLVM only parses)"),
    from_text("gfx1030", "Encode a line of librocrand1, gfx1030 (LLVM only parses)"),
    from_text("gfx950", "Encode a line of clang's output, gfx950 (LLVM only parses)"),
    from_text("gfx1201", "Encode a line of clang's output, gfx1201 (LLVM only parses)"),
    from_text("gfx1250", "Encode a line of clang's output, gfx1250 (LLVM only parses)"),
    from_values(
        "gfx90a:xnack-",
        190.0,
        "Encode librocrand1 from values, gfx90a (LLVM checks nothing)",
    ),
    from_values("gfx1030", 210.0, "Encode librocrand1 from values, gfx1030 (LLVM checks nothing)"),
    from_values("gfx950", 195.0, "Encode clang's output from values, gfx950 (LLVM checks nothing)"),
    from_values(
        "gfx1201",
        230.0,
        "Encode clang's output from values, gfx1201 (LLVM checks nothing)",
    ),
    from_values(
        "gfx1250",
        230.0,
        "Encode clang's output from values, gfx1250 (LLVM checks nothing)",
    ),
    constant("gfx950", "Encode through ten constant forms, gfx950", on_gfx950),
    constant("gfx1201", "Encode through ten constant forms, gfx1201", on_gfx1201),
    constant("gfx1250", "Encode through ten constant forms, gfx1250", on_gfx1250),
    checking("gfx90a:xnack-", "Check a decoded instruction of librocrand1, gfx90a"),
    checking("gfx1201", "Check a decoded instruction of clang's output, gfx1201"),
];
