//! Which instructions each processor has. Processors with the same ones share a variant.

use std::collections::HashSet;

use llvm_oracle::{amdgcn_processors, ask, run, tool};

use super::layouts::Layout;
use super::llvm::{Code, OpcodeFacts};

#[derive(Debug)]
pub struct Variant {
    /// Each processor with its wave size.
    pub members: Vec<(String, u8)>,
    /// The first member, as the oracle names it.
    subtarget: String,
    /// The same with `real-true16` switched, and the opcodes that only that decodes.
    true16: (String, HashSet<usize>),
    /// An opcode and an encoding of each instruction.
    pub examples: Vec<(usize, Code)>,
}

impl Variant {
    /// Whom to ask about an opcode.
    pub fn subtarget(&self, opcode: usize) -> &str {
        if self.is_fallback(opcode) { &self.true16.0 } else { &self.subtarget }
    }

    /// Whether the opcode is only for code that the default opcode refuses.
    pub fn is_fallback(&self, opcode: usize) -> bool {
        self.true16.1.contains(&opcode)
    }

    /// A 16-bit instruction has an opcode for halves of registers and one for whole ones. Each
    /// takes some code that the other refuses, but the examples show only the default one.
    fn add_true16(&mut self, switch: char) {
        let known: HashSet<usize> = self.examples.iter().map(|(opcode, _)| *opcode).collect();
        let subtarget = format!("{},{switch}real-true16", self.subtarget);
        let mut more = disassembled(&subtarget);
        more.retain(|(opcode, _)| !known.contains(opcode));
        self.true16 = (subtarget, more.iter().map(|(opcode, _)| *opcode).collect());
        self.examples.extend(more);
    }
}

pub fn survey(layout: &Layout, opcodes: &[OpcodeFacts]) -> Vec<Variant> {
    let mut variants: Vec<Variant> = Vec::new();
    let mut processors = amdgcn_processors();
    processors.retain(|name| layout.processors.iter().any(|start| name.starts_with(start)));
    for processor in processors {
        for &lanes in wave_sizes(&processor) {
            let subtarget = format!("{processor},+wavefrontsize{lanes}");
            let examples = match layout.has_disassembler() {
                true => disassembled(&subtarget),
                false => assembled(&processor, opcodes),
            };
            let member = (processor.clone(), lanes);
            match variants.iter_mut().find(|variant| variant.examples == examples) {
                Some(variant) => variant.members.push(member),
                None => {
                    let (members, true16) = (vec![member], Default::default());
                    variants.push(Variant { members, subtarget, true16, examples });
                }
            }
        }
    }
    for variant in &mut variants {
        if let Some(switch) = layout.other_true16 {
            variant.add_true16(switch);
        }
        // LLVM reads gfx9's encoding of `v_fma_mix_*` on later processors too, which lack it.
        if layout.name.starts_with("gfx1") {
            variant.examples.retain(|(opcode, _)| !opcodes[*opcode].name.ends_with("_vi"));
        }
    }
    assert!(variants.len() <= 16, "{}: a form has 16 bits for variants", layout.name);
    variants
}

fn wave_sizes(processor: &str) -> &'static [u8] {
    match processor {
        _ if processor.starts_with("gfx125") => &[32],
        _ if processor.starts_with("gfx1") => &[32, 64],
        _ => &[64],
    }
}

fn disassembled(subtarget: &str) -> Vec<(usize, Code)> {
    let example = |word: &str| {
        let (opcode, code) = word.split_once(':').expect("an example");
        (opcode.parse().expect("an opcode"), Code::parse(code))
    };
    ask("decode", &[format!("examples {subtarget}")]).concat().split(' ').map(example).collect()
}

/// Without a disassembler: the generation's opcodes that the assembler knows on this processor.
fn assembled(processor: &str, opcodes: &[OpcodeFacts]) -> Vec<(usize, Code)> {
    let own = if processor.starts_with("gfx6") { ["_gfx6"; 2] } else { ["_gfx7", "_ci"] };
    let mut images = HashSet::new();
    let candidates: Vec<usize> = (0..opcodes.len())
        .filter(|&opcode| {
            let name = &opcodes[opcode].name;
            let suffixed = own.iter().chain(&["_gfx6_gfx7", "_si"]).any(|end| name.ends_with(end));
            match opcodes[opcode].image_base() {
                // Those that gfx6 shares with gfx8 have no suffix. The first form is the narrowest.
                Some(base) => {
                    (suffixed || !name.contains(char::is_lowercase)) && images.insert(base)
                }
                // A branch that is padded with `s_nop` is two instructions.
                None => suffixed && !name.contains("_pad_s_nop"),
            }
        })
        .collect();

    let questions: Vec<_> = candidates.iter().map(|n| format!("encode {processor} {n}")).collect();
    let answers = ask("decode", &questions);
    let encoded = answers.iter().map(|answer| answer.split_once(' ').expect("code and text"));
    let source: String = encoded.clone().flat_map(|(_, text)| [text, "\n"]).collect();
    let mut assembler = tool("llvm-mc");
    assembler.args(["-triple=amdgcn", "-mcpu", processor]);
    let errors = String::from_utf8(run(&mut assembler, source.as_bytes()).stderr).expect("text");
    // Other errors are about our choice of operands.
    let lacking: HashSet<usize> = (errors.lines())
        .filter(|line| line.contains("error:") && line.contains("this GPU"))
        .map(|line| line.split(':').nth(1).expect("a line").parse().expect("a line number"))
        .collect();
    let mut examples: Vec<_> = (candidates.iter().zip(encoded).zip(1..))
        .filter(|(_, line)| !lacking.contains(line))
        .map(|((&opcode, (code, _)), _)| (opcode, Code::parse(code)))
        .collect();
    // Of two opcodes with one encoding, the longer name is the special case.
    examples.sort_by_key(|(opcode, code)| (code.bits, opcodes[*opcode].name.len()));
    examples.dedup_by_key(|(_, code)| *code);
    examples
}
