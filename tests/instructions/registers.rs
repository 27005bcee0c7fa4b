//! Every register and register class against LLVM's tables.

use amdgpu_target::RegisterFile;
use amdgpu_target::isa::{Half, Register, RegisterClass};
use llvm_oracle::{Topic, Words};

use crate::{joined, or_dash, subtarget, thinned};

const TOPIC: Topic = Topic { name: "instructions/registers", sample, sweep, llvm, expected, ours };
llvm_oracle::tiers!(TOPIC);

/// One processor for each numbering of the registers.
const PROCESSORS: [&str; 8] =
    ["gfx600", "gfx700", "gfx801", "gfx900", "gfx90a", "gfx1030", "gfx1100", "gfx1250"];

fn llvm(questions: &[String]) -> Vec<String> {
    llvm_oracle::ask("instructions/registers", questions)
}

pub fn listed(what: &str) -> Vec<String> {
    llvm(&[what.to_owned()]).concat().split(' ').map(str::to_owned).collect()
}

/// Every value of the type, in order of text.
fn every_register() -> Vec<Register> {
    use RegisterFile::*;
    let runs = [Sgpr, Vgpr, Agpr, Ttmp].into_iter().flat_map(|file| {
        (0..1100).flat_map(move |index| (0..40).filter_map(move |n| Register::new(file, index, n)))
    });
    let with_halves =
        |run: Register| [Some(run), run.with_half(Half::Low), run.with_half(Half::High)];
    let mut all: Vec<_> = runs.flat_map(with_halves).flatten().chain(Register::named()).collect();
    all.sort_by_cached_key(Register::to_string);
    all
}

/// The classes that `getRegBitWidth` lists: the plain ones of each file and width.
fn has_listed_width(class: &str) -> bool {
    let plain = class.trim_end_matches("_Align2").trim_end_matches(char::is_numeric);
    ["SGPR_", "SReg_", "VGPR_", "VReg_", "AGPR_", "AReg_", "AV_"].contains(&plain)
        && class != "VReg_1"
}

fn encodings() -> Vec<String> {
    let registers = listed("registers");
    let on_each = |gpu| {
        let present =
            |text: &&String| Register::parse(text).unwrap().bits(&subtarget(gpu)).is_some();
        // LLVM's tables number only those halves that an instruction can hold.
        let numbered = |text: &&String| !text.contains('.') || text.starts_with('v');
        let texts = registers.iter().filter(present).filter(numbered);
        texts.map(|text| format!("encoding {gpu} {text}")).collect::<Vec<_>>()
    };
    PROCESSORS.into_iter().flat_map(on_each).collect()
}

fn sample() -> Vec<String> {
    let is_named = |text: &String| !text.contains(['[', '.']) && !text.ends_with(char::is_numeric);
    let (named, numbered): (Vec<_>, Vec<_>) = listed("registers").into_iter().partition(is_named);
    let registers =
        named.into_iter().chain(thinned(numbered, 50)).map(|it| format!("register {it}"));
    let (vector, scalar) =
        encodings().into_iter().partition(|it| it.contains(" v[") || it.contains(" a["));
    let classes = ["SReg_64_XEXEC", "SReg_256", "TTMP_96", "Gfx_CCR_SGPR_64", "AReg_1024_Align2"];
    let classes = classes.map(|name| format!("class {name}")).to_vec();
    [registers.collect(), thinned(vector, 20), thinned(scalar, 150), classes].concat()
}

fn sweep() -> Vec<String> {
    let registers = listed("registers").into_iter().map(|text| format!("register {text}"));
    let classes = listed("classes");
    let widths = classes.iter().filter(|it| has_listed_width(it)).map(|it| format!("width {it}"));
    let members = classes.iter().map(|name| format!("class {name}"));
    let lists = ["registers".to_owned()].into_iter();
    lists.chain(registers).chain(widths).chain(members).chain(encodings()).collect()
}

/// LLVM numbers runs of 1, 2, 4, 8 and 16 trap temporaries. It gives any other the code of `s0`,
/// where the hardware needs the code of the run's first register.
fn expected(question: &str, llvm: &str) -> String {
    let range = question.split_once("ttmp[").filter(|_| question.starts_with("encoding"));
    let Some((head, range)) = range else { return llvm.to_owned() };
    let (first, last) = range.trim_end_matches(']').split_once(':').expect(range);
    let [first, last] = [first, last].map(|number| number.parse::<u16>().expect(range));
    if (last - first + 1).is_power_of_two() {
        return llvm.to_owned();
    }
    let before_gfx9 = ["gfx6", "gfx7", "gfx8"].iter().any(|old| head.contains(old));
    let text = llvm.strip_prefix("0 ").expect("the code of s0");
    format!("{} {text}", first + if before_gfx9 { 112 } else { 108 })
}

fn ours(question: &str) -> String {
    static ALL: std::sync::LazyLock<Vec<Register>> = std::sync::LazyLock::new(every_register);
    let mut words = Words(question);
    let class = |name| RegisterClass::from_name(name).expect(name);
    match words.word() {
        "registers" => joined(ALL.iter(), " "),
        "register" => describe(words.word().parse().unwrap()),
        "width" => class(words.word()).bit_width().to_string(),
        "class" => {
            let class = class(words.word());
            let members = ALL.iter().filter(|it| class.contains(**it)).map(|it| format!(" {it}"));
            format!("{}{}", class.bit_width(), members.collect::<String>())
        }
        _ => {
            let subtarget = subtarget(words.word());
            let register: Register = words.word().parse().unwrap();
            let code = register.bits(&subtarget).unwrap();
            format!("{code} {}", or_dash(decoded_like(register, code, &subtarget)))
        }
    }
}

/// What `code` decodes to, given the file, half and high bits that an instruction holds elsewhere.
fn decoded_like(like: Register, code: u16, on: &amdgpu_target::Subtarget) -> Option<Register> {
    let plain = Register::from_bits(code, like.dwords(), on)?;
    let whole = match like.file() {
        RegisterFile::Agpr => Register::new(like.file(), plain.index()?, plain.dwords())?,
        RegisterFile::Vgpr => plain.with_vgpr_msbs(like.vgpr_msbs()?)?,
        _ => plain,
    };
    like.half().map_or(Some(whole), |half| whole.with_half(half))
}

fn describe(register: Register) -> String {
    let [scalar, high, inline] =
        [register.is_scalar(), register.half() == Some(Half::High), register.is_inline_value()]
            .map(u8::from);
    let (bits, class) = (register.bit_width(), or_dash(register.vgpr_class()));
    let vector = register.vgpr_msbs().map_or(String::new(), |msbs| {
        let moved = (0..4).map(|msbs| or_dash(register.with_vgpr_msbs(msbs)));
        format!(" msbs {msbs} {}", joined(moved, " "))
    });
    format!("bits {bits} scalar {scalar} high {high} inline {inline} class {class}{vector}")
}

#[test]
#[ignore = "needs LLVM"]
fn registers_overlap_where_llvm_says_that_they_do() {
    let nearby = |it: &Register| it.index().is_none_or(|index| index < 5) && it.dwords() < 5;
    let registers: Vec<Register> = every_register().into_iter().filter(nearby).collect();
    let pairs: Vec<_> =
        registers.iter().flat_map(|a| registers.iter().map(move |b| (a, b))).collect();
    let questions: Vec<String> = pairs.iter().map(|(a, b)| format!("overlap {a} {b}")).collect();
    for ((a, b), answer) in pairs.into_iter().zip(llvm(&questions)) {
        assert_eq!(a.overlaps(*b), answer == "1", "{a} and {b}");
    }
}

#[test]
fn a_code_decodes_only_to_a_register_that_has_it() {
    for subtarget in PROCESSORS.map(subtarget) {
        for (code, dwords) in (0..600).flat_map(|code| (0..34).map(move |dwords| (code, dwords))) {
            let Some(register) = Register::from_bits(code, dwords, &subtarget) else {
                continue;
            };
            assert_eq!(register.bits(&subtarget), Some(code), "{register}");
            assert!(register.dwords() == dwords || register.is_inline_value(), "{register}");
        }
    }
}
