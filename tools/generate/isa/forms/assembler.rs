//! A conversation with LLVM's assembler, in which each answer decides the next question.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::isa::code::Code;

/// Parts of the errors that are about several operands together. The line has then matched an
/// opcode, and the library's own rules find the fault.
const CROSSED: [&str; 11] = [
    "constant bus",
    "one unique literal",
    "VGPR banks",
    "dst register",
    "partially overlap",
    "image data size",
    "does not match dim",
    "image dmask",
    "image_gather dmask",
    "op_sel operand conflicts",
    "scale format combination",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// An opcode and its code.
    Taken(usize, Code),
    /// Each operand would do, but not all together.
    Crossed,
    Refused,
    /// The processor has no such mnemonic.
    Unknown,
}

pub struct Assembler {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Assembler {
    pub fn start() -> Assembler {
        let mut command = Command::new(llvm_oracle::build("tools/oracle/cpp/lines.cpp"));
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the oracle");
        let answers = BufReader::new(child.stdout.take().expect("a pipe"));
        Assembler { child, answers }
    }

    pub fn ask(&mut self, subtarget: &str, lines: &[String]) -> Vec<Verdict> {
        if lines.is_empty() {
            return Vec::new();
        }
        let (question, mut answer) =
            (format!("lines {subtarget} {}\n", lines.join("\t")), String::new());
        let input = self.child.stdin.as_mut().expect("a pipe");
        input.write_all(question.as_bytes()).expect("a question");
        self.answers.read_line(&mut answer).expect("an answer");
        assert!(answer.ends_with('\n'), "the oracle stopped at {question}");
        answer.trim_end().split('\t').map(verdict).collect()
    }
}

impl Drop for Assembler {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        self.child.wait().expect("the oracle's end");
    }
}

fn verdict(answer: &str) -> Verdict {
    let Some(error) = answer.strip_prefix('!') else {
        let mut words = answer.split(' ');
        let opcode = words.next().and_then(|word| word.parse().ok()).expect(answer);
        return Verdict::Taken(opcode, Code::parse(words.next().expect(answer)));
    };
    if error.starts_with("invalid instruction") || error.starts_with("instruction not supported") {
        Verdict::Unknown
    } else if CROSSED.iter().any(|part| error.contains(part)) {
        Verdict::Crossed
    } else {
        Verdict::Refused
    }
}
