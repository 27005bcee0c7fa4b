//! Seeded programs with branches and loops, in LLVM's machine IR.

use amdgpu_target::Subtarget;
use amdgpu_target::isa::{Disassembler, Opcode, OperandKind, OperandName};
use llvm_oracle::corpus::from_hex;
use llvm_oracle::{Rng, ask};

use crate::llc::Body;

/// So few registers are used that they often clash.
const REGISTERS: usize = 12;

/// The lines for a processor, of a list in the form of `instructions.txt`.
pub fn templates(list: &str, gpu: &str) -> Vec<String> {
    let sections = list.split("\n[").skip(1);
    let sections = sections.map(|section| section.split_once("]\n").unwrap());
    let own =
        sections.filter(|(heading, _)| heading.split(' ').any(|start| gpu.starts_with(start)));
    own.flat_map(|(_, lines)| lines.lines().filter(|it| !it.is_empty()).map(str::to_owned))
        .collect()
}

/// A line for each matrix instruction that a gfx9 processor has.
fn matrix_templates(subtarget: &Subtarget) -> Vec<String> {
    if subtarget.addressable_agprs() == 0 {
        return Vec::new();
    }
    let disassembler = Disassembler::new(subtarget).unwrap();
    let examples = ask("decode", &[format!("examples {}", subtarget.gpu())]).concat();
    let pseudo = |example: &str| {
        let code = from_hex(example.split_once(':')?.1);
        disassembler.decode(&code, 0).ok()?.instruction()?.opcode().pseudo()
    };
    let line = |opcode: Opcode| {
        let name = opcode.name().to_string();
        let sums = if name.contains("vgprcd") || name.contains("SMFMAC") { 'v' } else { 'a' };
        let operands = opcode.operands().map(|it| {
            let is_sum = it.is_output() || it.name() == Some(OperandName::SRC2);
            match (it.bit_width(subtarget), it.kind()) {
                _ if it.tied_to().is_some() => "%=".to_owned(),
                (_, OperandKind::Immediate | OperandKind::Modifiers | OperandKind::Untyped)
                | (None, _) => {
                    // The formats of the two inputs follow from the opcode's name.
                    let place = [OperandName::CBSZ, OperandName::BLGP]
                        .iter()
                        .position(|own| it.name() == Some(*own));
                    let formats =
                        name.split_once("F8F6F4_").map(|it| Vec::from_iter(it.1.split('_')));
                    let format = place.zip(formats).map(|(place, formats)| formats[place]);
                    ["f8", "", "f6", "", "f4"]
                        .iter()
                        .position(|it| Some(*it) == format)
                        .unwrap_or(0)
                        .to_string()
                }
                (Some(bits), _) => format!("%{}{}", if is_sum { sums } else { 'v' }, bits / 32),
            }
        });
        let operands = Vec::from_iter(operands);
        format!("{} = {name} {} ++", operands[0], operands[1..].join(", "))
    };
    let mut opcodes =
        Vec::from_iter(examples.split(' ').filter_map(pseudo).filter(|it| it.matrix().is_some()));
    opcodes.dedup();
    opcodes.into_iter().map(line).collect()
}

/// Fills in a template's registers.
fn instance(template: &str, subtarget: &Subtarget, random: &mut Rng) -> String {
    let template = template.replace(" ++", ", implicit $mode +").replace(" +", ", implicit $exec");
    let mask = format!("%s{}", subtarget.wave_size().lanes() / 32);
    let (template, mut first) = (template.replace("%m", &mask), None::<String>);
    let mut parts = template.split('%');
    let mut line = parts.next().unwrap().to_owned();
    for part in parts {
        let rest = part[1..].trim_start_matches(|it: char| it.is_ascii_digit());
        let count = part[1..part.len() - rest.len()].parse().unwrap_or(1);
        let (file, alignment) = match &part[..1] {
            "s" => ("sgpr", count.min(4)),
            "a" => ("agpr", count.min(2)),
            _ => ("vgpr", count.min(2)),
        };
        let start = random.usize(..REGISTERS) / alignment * alignment;
        let run = Vec::from_iter((start..start + count).map(|number| format!("{file}{number}")));
        let register = if part.starts_with('=') {
            first.clone().unwrap()
        } else {
            format!("${}", run.join("_"))
        };
        line += &(register.clone() + rest);
        first.get_or_insert(register);
    }
    line
}

/// A few blocks, each of which may branch to any.
fn body(lines: [&[String]; 2], subtarget: &Subtarget, random: &mut Rng) -> Body {
    let mut body = Vec::new();
    let (blocks, matrix_share) =
        (random.usize(1..6), random.usize(..3) * usize::from(!lines[1].is_empty()));
    for block in 0..blocks {
        body.push(format!("bb.{block}:"));
        for _ in 0..random.usize(2..9) {
            let templates = lines[usize::from(random.usize(..5) < matrix_share)];
            body.push(instance(random.choice(templates).unwrap(), subtarget, random));
        }
        let target = random.usize(1..=blocks);
        if random.usize(..3) > 0 && target != block + 1 {
            // A new condition for each branch makes every path one that can be run.
            body.push("$sgpr40 = S_ADD_U32 $sgpr40, $sgpr41, implicit-def $scc".to_owned());
            body.push(format!("S_CBRANCH_SCC1 %bb.{target}, implicit $scc"));
        }
    }
    body.extend([format!("bb.{blocks}:"), "S_ENDPGM 0".to_owned()]);
    body
}

/// The templates for a processor, but for its matrix instructions.
pub fn usual(subtarget: &Subtarget) -> Vec<String> {
    templates(include_str!("instructions.txt"), subtarget.gpu().name())
}

/// `count` programs with no wait and no guard.
pub fn seeded(subtarget: &Subtarget, count: usize) -> Vec<Body> {
    seeded_from(&usual(subtarget), subtarget, count)
}

pub fn seeded_from(lines: &[String], subtarget: &Subtarget, count: usize) -> Vec<Body> {
    let matrices = matrix_templates(subtarget);
    let mut random = Rng::with_seed(14 + u64::from(subtarget.gpu().elf_mach()));
    (0..count).map(|_| body([lines, &matrices], subtarget, &mut random)).collect()
}
