//! One comparison with LLVM, run in two tiers: against recorded answers, and live.

use std::fmt::{Debug, Display, Write};
use std::str::FromStr;
use std::{env, fs};

use crate::{LLVM_VERSION, Rng, check_current, repository};

const ARROW: &str = " => ";

/// One-line questions that both LLVM and the library can answer.
#[derive(Debug)]
pub struct Topic {
    /// The answers are recorded in `tests/recorded/<name>.txt`.
    pub name: &'static str,
    /// The few questions that are recorded.
    pub sample: fn() -> Vec<String>,
    /// Every question of the live tier.
    pub sweep: fn() -> Vec<String>,
    /// LLVM's answers, one for each question.
    pub llvm: fn(&[String]) -> Vec<String>,
    /// What we must answer, given a question and LLVM's answer. Anything but
    /// [`Topic::same`] is a deliberate difference, which the docs list.
    pub expected: fn(&str, &str) -> String,
    /// The library's answer.
    pub ours: fn(&str) -> String,
}

/// Makes a topic's two tests. The live one runs with `cargo test -- --ignored`.
///
/// A topic that downloads its oracle or its input names its live test, so that the quick tier of CI
/// leaves it out.
#[macro_export]
macro_rules! tiers {
    ($topic:expr) => {
        $crate::tiers!($topic, answers_equal_live_llvm);
    };
    ($topic:expr, $live:ident) => {
        #[test]
        fn answers_equal_those_recorded_from_llvm() {
            $topic.check_recorded();
        }

        #[test]
        #[ignore = "needs LLVM"]
        fn $live() {
            $topic.check_live();
        }
    };
}

impl Topic {
    /// We answer exactly as LLVM does.
    pub fn same(_question: &str, llvm: &str) -> String {
        llvm.to_owned()
    }

    /// Compares with the recorded answers. Needs only Rust.
    pub fn check_recorded(&self) {
        let path = repository().join(self.path());
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let lines = text.lines().skip(1);
        self.compare(lines.map(|line| line.split_once(ARROW).expect("a question and an answer")));
    }

    /// Checks that the recorded answers are current, then compares the whole sweep. With
    /// `SLICE=N` in the environment it takes at most N of the sweep's questions, always the same.
    pub fn check_live(&self) {
        let version = if self.name.starts_with("llvm24/") { "24" } else { LLVM_VERSION };
        let mut text = format!("# LLVM {version}'s answers. Written by: tools/regenerate\n");
        for (question, answer) in self.answered((self.sample)()) {
            writeln!(text, "{question}{ARROW}{answer}").unwrap();
        }
        check_current(&self.path(), &text);
        let sweep = self.answered(sliced((self.sweep)()));
        self.compare(sweep.iter().map(|(question, answer)| (&**question, &**answer)));
    }

    fn path(&self) -> String {
        format!("tests/recorded/{}.txt", self.name)
    }

    fn answered(&self, questions: Vec<String>) -> Vec<(String, String)> {
        let answers = (self.llvm)(&questions);
        assert_eq!(questions.len(), answers.len(), "one answer for each question");
        questions.into_iter().zip(answers).collect()
    }

    fn compare<'a>(&self, pairs: impl Iterator<Item = (&'a str, &'a str)>) {
        let (mut asked, mut wrong, mut report) = (0, 0, String::new());
        for (question, llvm) in pairs {
            asked += 1;
            let (expected, ours) = ((self.expected)(question, llvm), (self.ours)(question));
            if expected != ours {
                wrong += 1;
                if wrong <= 12 {
                    writeln!(report, "{question}\n  LLVM: {expected}\n  ours: {ours}").unwrap();
                }
            }
        }
        assert!(asked > 0, "{}: no question was asked", self.name);
        assert!(wrong == 0, "{}: {wrong} of {asked} answers differ\n{report}", self.name);
        println!("{}: {asked} answers equal LLVM's", self.name);
    }
}

/// All of `questions`, or with `SLICE=N` in the environment at most N, always the same.
pub fn sliced<T>(mut questions: Vec<T>) -> Vec<T> {
    if let Ok(most) = env::var("SLICE") {
        Rng::with_seed(1).shuffle(&mut questions);
        questions.truncate(most.parse().expect("SLICE is a number"));
    }
    questions
}

/// Reads a question a word at a time, as `Words` in `oracle.h` does.
#[derive(Debug)]
pub struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    /// The text up to the next space.
    pub fn word(&mut self) -> &'a str {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        word
    }

    /// The next word as a decimal number.
    pub fn number<T: FromStr<Err: Debug>>(&mut self) -> T {
        self.word().parse().expect("a number")
    }

    /// All that is left, spaces included.
    pub fn rest(self) -> &'a str {
        self.0
    }
}

/// A function over a range as its steps, `0:10 25:9 29:8`, as `runs` in `oracle.h` prints it.
pub fn runs<T: PartialEq + Display>(first: u32, last: u32, function: impl Fn(u32) -> T) -> String {
    let (mut steps, mut previous) = (Vec::new(), None);
    for input in first..=last {
        let value = function(input);
        if previous.as_ref() != Some(&value) {
            steps.push(format!("{input}:{value}"));
            previous = Some(value);
        }
    }
    steps.join(" ")
}
