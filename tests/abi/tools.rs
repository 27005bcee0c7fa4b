//! LLVM's programs, as these tests use them, and the notation of their questions.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::process::Output;

use amdgpu_target::{Feature, Subtarget, TargetId};
use llvm_oracle::{Rng, ask, run, tool};

pub fn oracle(questions: &[String]) -> Vec<String> {
    ask("abi", questions)
}

/// A question for each item: `kind item`.
pub fn questions(kind: &str, items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| format!("{kind} {item}")).collect()
}

/// The same with each text in quotes, so that spaces at its ends can be seen.
pub fn quoted(kind: &str, texts: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    questions(kind, texts.into_iter().map(|text| format!("\"{text}\"")))
}

pub fn unquote(text: &str) -> &str {
    &text[1..text.len() - 1]
}

/// `count` texts, each of up to `most` of the `pieces`.
pub fn jumbles(pieces: &[&str], most: usize, count: usize) -> Vec<String> {
    let mut rng = Rng::with_seed(0xab1);
    let mut jumble =
        || (0..rng.usize(..=most)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
    (0..count).map(|_| jumble()).collect()
}

/// Ours for what the oracle calls `gfx1030,+wavefrontsize64,+cumode`.
pub fn subtarget(description: &str) -> Subtarget {
    let (gpu, features) = description.split_once(',').unwrap_or((description, ""));
    let plain = Subtarget::new(TargetId::parse(gpu).expect(gpu)).expect(gpu);
    plain.with_features(features).expect(description)
}

/// A program of LLVM's that takes `-mcpu` and `-mattr`, run for such a description.
fn run_for(name: &str, description: &str, arguments: &[&str], input: &str) -> Output {
    let (gpu, features) = description.split_once(',').unwrap_or((description, ""));
    let target = [format!("-mcpu={gpu}"), format!("-mattr={features}")];
    run(tool(name).args(target).args(arguments), input.as_bytes())
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// What `llc` makes of a module, for AMDHSA unless `arguments` name a triple.
pub fn llc(description: &str, arguments: &[&str], module: &str) -> Output {
    let arguments = [&["-mtriple=amdgcn-amd-amdhsa"], arguments].concat();
    run_for("llc", description, &arguments, module)
}

/// The standard output of a program that must succeed.
pub fn success(output: Output) -> Vec<u8> {
    assert!(output.status.success(), "{}", text(&output.stderr));
    output.stdout
}

pub fn rodata(object: &[u8]) -> Vec<u8> {
    success(run(tool("llvm-objcopy").args(["-O", "binary", "-j", ".rodata", "-", "-"]), object))
}

/// In place of a triple, this chooses LLVM 24's assembler with the processor's own triple.
pub const LLVM_24: &str = "LLVM 24";

/// Assembles each block into `.rodata`. Gives the object file of those that `llvm-mc` takes, and
/// the indices of those that it refuses.
pub fn assemble(triple: &str, description: &str, blocks: &[String]) -> (Vec<u8>, BTreeSet<usize>) {
    let arguments = ["-triple", triple, "-filetype=obj"];
    let mut refused = BTreeSet::new();
    loop {
        let (mut source, mut owners) = (".rodata\n".to_owned(), vec![usize::MAX; 2]);
        for (index, block) in
            blocks.iter().enumerate().filter(|(index, _)| !refused.contains(index))
        {
            source += block;
            owners.extend(block.lines().map(|_| index));
        }
        let output = match triple {
            LLVM_24 => llvm_oracle::llvm24::assemble(description, &source),
            _ => run_for("llvm-mc", description, &arguments, &source),
        };
        if output.status.success() {
            return (output.stdout, refused);
        }
        let (errors, before) = (text(&output.stderr), refused.len());
        let lines = errors.lines().filter(|line| line.contains(": error: "));
        let numbers = lines.filter_map(|line| line.split(':').nth(1)?.parse::<usize>().ok());
        refused.extend(numbers.map(|line| owners[line]));
        assert!(refused.len() > before, "{errors}");
    }
}

/// For each block, the [`words`] of the `size` bytes that it assembles to, or `error`.
pub fn assembled_words(
    triple: &str,
    description: &str,
    blocks: &[String],
    size: usize,
) -> Vec<String> {
    let (object, refused) = assemble(triple, description, blocks);
    let bytes = rodata(&object);
    assert_eq!(bytes.len(), size * (blocks.len() - refused.len()));
    let mut records = bytes.chunks(size).map(words);
    let answer =
        |index| if refused.contains(&index) { "error".to_owned() } else { records.next().unwrap() };
    (0..blocks.len()).map(answer).collect()
}

/// A record's 32-bit words that are not zero, as `index:hexadecimal`.
pub fn words(bytes: &[u8]) -> String {
    let all = bytes.as_chunks().0.iter().map(|word| u32::from_le_bytes(*word)).enumerate();
    let shown = all.filter(|(_, word)| *word != 0).map(|(index, word)| format!("{index}:{word:x}"));
    shown.collect::<Vec<_>>().join(" ")
}

/// The `name=value` words of a question.
pub fn settings(text: &str) -> impl Iterator<Item = (&str, u64)> {
    let pairs = text.split(' ').filter_map(|word| word.split_once('='));
    pairs.map(|(name, value)| (name, value.parse().unwrap()))
}

/// Answers questions that start with a subtarget, in one call for each subtarget.
pub fn by_subtarget(
    questions: &[String],
    answer: impl Fn(&str, &[&str]) -> Vec<String>,
) -> Vec<String> {
    let mut groups: BTreeMap<&str, (Vec<usize>, Vec<&str>)> = BTreeMap::new();
    for (index, question) in questions.iter().enumerate() {
        let (description, rest) = question.split_once(' ').unwrap_or((question, ""));
        let (indices, rests) = groups.entry(description).or_default();
        indices.push(index);
        rests.push(rest);
    }
    let mut answers = vec![String::new(); questions.len()];
    for (description, (indices, rests)) in groups {
        let group = answer(description, &rests);
        assert_eq!(group.len(), indices.len(), "{description}");
        for (index, answer) in indices.into_iter().zip(group) {
            answers[index] = answer;
        }
    }
    answers
}

/// The subtargets of a processor other than its default one.
pub fn other_modes(gpu: &str) -> Vec<String> {
    let plain = subtarget(gpu);
    let mut modes = Vec::new();
    if TargetId::parse(&format!("{gpu}:xnack-")).is_ok() {
        modes.extend(["+xnack", "-xnack"]);
    }
    if plain.has(Feature::GFX90A_INSTS) {
        modes.push("+tgsplit");
    }
    if plain.supports_wgp() {
        modes.extend(["+cumode", "+wavefrontsize64"]);
    }
    modes.iter().map(|mode| format!("{gpu},{mode}")).collect()
}
