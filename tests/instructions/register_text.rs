//! Register text, and which processor has which register, against `llvm-mc`.

use amdgpu_target::AsmErrorKind;
use amdgpu_target::isa::Register;
use llvm_oracle::{Topic, amdgcn_processors, run, tool};

use crate::registers::listed;
use crate::{or_dash, subtarget, thinned};

const TOPIC: Topic =
    Topic { name: "instructions/register_text", sample, sweep, llvm, expected: Topic::same, ours };
llvm_oracle::tiers!(TOPIC);

/// Other spellings, and mistakes. A bar parts them.
const SPELLINGS: &str = "v[3]|v[3:3]|v[ 2 : 3 ]|v [2:3]|v007|v[010]|v[0x10:0x11]|v[(4)]|v[+4]|v[-1]|\
    v[3:2]|v[2:]|v[:2]|v[2|v[]|v|v1x|V1|v_1|v1024|v4294967296|v99999999999999999999|s106|s[1:2]|\
    s[105:106]|ttmp16|ttmp[1:2]|acc3|acc[3]|a[255]|a256|[v1]|[v2,v3]|[ s2 , s3 ]|[s1,s2]|[v2,v4]|\
    [v2,s3]|[v3,v2]|[v2,]|[]|[v[2],v[3]]|[v[2:3]]|[[v2]]|[[v2],v3]|[[v2,v3]]|[v2,v3|[ttmp4,ttmp5]|[vcc_lo,vcc_hi]|\
    [vcc_hi,vcc_lo]|[vcc_lo,exec_hi]|[exec_lo,exec_hi]|[exec_hi]|[vcc]|[m0]|[vcc_lo,vcc_hi,exec]|\
    [flat_scratch_lo,flat_scratch_hi]|[xnack_mask_lo,xnack_mask_hi]|[tba_lo,tba_hi]|[tma_lo,tma_hi]|\
    [src_vccz,src_execz]|[null]|[src_shared_base]|VCC|vcc_|scc|vccz|execz|lds_direct|shared_base|\
    shared_limit|private_base|private_limit|pops_exiting_wave_id|flat_scratch_base_lo|src_vcc|\
    src_m0|v1.l|v1.h|v[1].h|v[1:2].l|v1.x|v1.l.l|vcc_lo.l|v1 v2|[vcc,vcc_lo]|[v1.l]|[v2.l,v3.l]";

/// Each line's text and bytes as `llvm-mc` shows them, or its error.
pub fn assemble(gpu: &str, lines: &[String]) -> Vec<Result<String, String>> {
    let mut command = tool("llvm-mc");
    command.args(["-triple=amdgcn-amd-amdhsa", "--show-encoding", &format!("-mcpu={gpu}")]);
    if gpu.starts_with("gfx11") || gpu.starts_with("gfx12") {
        command.arg("-mattr=+real-true16");
    }
    let output = run(&mut command, (lines.join("\n") + "\n").as_bytes());
    let mut answers = vec![Ok(String::new()); lines.len()];
    for message in String::from_utf8_lossy(&output.stderr).lines() {
        let place = message.strip_prefix("<stdin>:").filter(|_| message.contains("error: "));
        if let Some((line, cause)) = place.and_then(|place| place.split_once(':')) {
            answers[line.parse::<usize>().expect(message) - 1] = Err(cause.to_owned());
        }
    }
    let stdout = String::from_utf8_lossy(&output.stdout);
    let mut encoded = stdout.lines().filter(|line| line.contains("; encoding:"));
    for answer in answers.iter_mut().flatten() {
        *answer = encoded.next().expect("a line for each instruction").to_owned();
    }
    assert_eq!(encoded.next(), None);
    answers
}

/// Instructions that between them take every register of up to two dwords as the source in the low
/// nine bits of their last word.
const CARRIERS: [&str; 5] = [
    "v_mov_b32_e32 v0,",
    "v_ceil_f64_e32 v[0:1],",
    "v_rcp_f64_e32 v[0:1],",
    "v_accvgpr_read_b32 v0,",
    "v_mov_b16_e32 v0.l,",
];

/// The register's text as LLVM prints it, and its code. A name that LLVM takes for a symbol
/// becomes a literal, with the code 255.
fn register_in(line: &str) -> Option<String> {
    let (text, bytes) = line.split_once("; encoding: [")?;
    let text = text.split_once(", ")?.1.trim();
    let bytes = bytes.trim_end_matches(']').split(',');
    let bytes: Vec<u16> =
        bytes.map(|it| u16::from_str_radix(it.get(2..)?, 16).ok()).collect::<Option<_>>()?;
    let [.., low, high, _, _] = bytes[..] else { return None };
    // A 16-bit source keeps the choice of half in the top bit of the VGPR's number.
    let half = if text.ends_with(".h") { 128 } else { 0 };
    Some(format!("{text} {}", (low | (high & 1) << 8) - half))
}

fn llvm(questions: &[String]) -> Vec<String> {
    let split: Vec<(&str, &str)> =
        questions.iter().map(|it| it.split_once(' ').expect(it)).collect();
    let for_one_processor = |group: &[(&str, &str)]| {
        let lines = group.iter().flat_map(|(_, text)| CARRIERS.map(|it| format!("{it} {text}")));
        let answers = assemble(group[0].0, &lines.collect::<Vec<_>>());
        let first = |tries: &[Result<String, String>]| {
            tries.iter().flatten().find_map(|it| register_in(it))
        };
        answers.chunks(CARRIERS.len()).map(first).map(or_dash).collect::<Vec<_>>()
    };
    split.chunk_by(|a, b| a.0 == b.0).flat_map(for_one_processor).collect()
}

/// The registers that a carrier can hold on any processor that has them.
fn carried() -> Vec<String> {
    let fits = |text: &String| {
        let register = Register::parse(text).unwrap();
        let index = register.index().unwrap_or(0);
        let may_be_pair = !text.starts_with("a[") && index.is_multiple_of(2);
        register.half().is_none() && index < 255 && register.dwords() <= 1 + u8::from(may_be_pair)
    };
    listed("registers").into_iter().filter(fits).collect()
}

fn spellings() -> Vec<String> {
    let on = |gpu: &'static str| {
        let texts =
            SPELLINGS.split('|').filter(move |text| text.contains('.') == (gpu == "gfx1100"));
        texts.map(move |text| format!("{gpu} {text}"))
    };
    ["gfx801", "gfx908", "gfx1100"].into_iter().flat_map(on).collect()
}

fn presence() -> Vec<String> {
    let texts = carried();
    let on = |gpu: &String| texts.iter().map(|text| format!("{gpu} {text}")).collect::<Vec<_>>();
    amdgcn_processors().iter().flat_map(on).collect()
}

fn sample() -> Vec<String> {
    let is_edge = |it: &String| it.contains(['_', 'm', 'l']) || it.contains(" s10");
    [spellings(), thinned(presence().into_iter().filter(is_edge).collect(), 250)].concat()
}

fn sweep() -> Vec<String> {
    [spellings(), presence()].concat()
}

fn ours(question: &str) -> String {
    let (gpu, text) = question.split_once(' ').expect(question);
    let answer = |it: Register| Some(format!("{it} {}", it.bits(&subtarget(gpu))?));
    or_dash(Register::parse(text).ok().and_then(answer))
}

#[test]
fn a_refused_register_says_where_and_why() {
    use AsmErrorKind::*;
    let cases = [
        ("s[2:5]", Conflict, 0, "three or more scalar registers must start on a multiple of 4"),
        ("s[1:2]", Conflict, 0, "a pair of scalar registers must start on an even number"),
        (" v[0:12]", Conflict, 1, "a range must have 1 to 12, 16 or 32 registers"),
        ("v[3:2]", Conflict, 0, "a range of registers must start with the lower number"),
        ("a256", OutOfRange, 0, "a register's number must be from 0 to 255"),
        ("[v0,v2]", Conflict, 4, "each register in a list must follow the one before it"),
        ("v[0:1].l", Conflict, 6, "only a single register has halves"),
        ("vc", UnknownName, 0, "unknown name; expected a register such as v0, s[4:7] or vcc"),
    ];
    for (text, kind, offset, message) in cases {
        let error = Register::parse(text).unwrap_err();
        assert_eq!(
            (error.kind(), error.offset(), error.to_string()),
            (kind, offset, message.into())
        );
    }
    for text in ["v[base]", "v[1+1]"] {
        assert_eq!(Register::parse(text).unwrap_err().kind(), Expression);
    }
}

#[test]
fn only_gfx1250_has_vgprs_past_v255() {
    for (text, code) in [("v256", 256), ("v[255:256]", 511), ("v1023", 511)] {
        let register = Register::parse(text).unwrap();
        assert_eq!(register.bits(&subtarget("gfx1250")), Some(code));
        assert_eq!(register.bits(&subtarget("gfx1201")), None);
    }
}

#[test]
fn a_list_of_one_is_that_register_whatever_its_number() {
    for text in (0..256).flat_map(|number| [format!("v{number}"), format!("a{number}")]) {
        assert_eq!(Register::parse(&format!("[{text}]")).unwrap().to_string(), text);
    }
}
