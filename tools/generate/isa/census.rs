//! LLVM's opcodes, and which of them are forms of one instruction.

use std::collections::HashMap;
use std::ops::Range;

/// One processor for each way in which the code generator picks real opcodes, as in `Lowering`.
pub const LOWERINGS: [&str; 10] = [
    "gfx700", "gfx803", "gfx810", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1200",
    "gfx1250",
];

/// A word of a name that starts its suffix, besides any that has a lower-case letter.
const SUFFIX_WORDS: [&str; 14] = [
    "ADDR64", "BOTHEN", "IDXEN", "OFFEN", "OFFSET", "VBUFFER", "TFE", "RTN", "SADDR", "ST", "SV",
    "SVS", "IMM", "SGPR",
];

pub fn ask(questions: &[String]) -> Vec<String> {
    llvm_oracle::ask("instructions/opcodes", questions)
}

fn column(key: &str) -> Vec<(String, String)> {
    let answer = ask(&[format!("column {key}")]).concat();
    let pairs = answer.split(' ').map(|pair| pair.split_once('=').expect("a name and an answer"));
    pairs.map(|(name, answer)| (name.to_owned(), answer.to_owned())).collect()
}

/// An answer for each opcode in a fact's domain.
pub type Fact = Vec<Option<String>>;

pub struct Census {
    pub names: Vec<String>,
    numbers: HashMap<String, usize>,
    /// The pseudos come first.
    pub first_real: usize,
    /// Neighbours whose names share a stem.
    pub runs: Vec<Range<usize>>,
    /// For each pseudo, its real opcode in each encoding family and then in each lowering.
    pub reals: Vec<Vec<Option<usize>>>,
    /// For each real opcode, the pseudo that it is a form of.
    pub pseudo: Vec<Option<usize>>,
}

impl Census {
    pub fn take() -> Census {
        let (names, pseudo): (Vec<String>, Vec<String>) = column("pseudo").into_iter().unzip();
        let first_real = pseudo.partition_point(|answer| answer == "1");
        assert!(pseudo[first_real..].iter().all(|answer| answer == "0"));
        let numbers = names.iter().cloned().zip(0..).collect();
        let mut census =
            Census { names, numbers, first_real, runs: vec![], reals: vec![], pseudo: vec![] };
        census.runs = census.find_runs();
        census.reals = census.find_reals();
        census.pseudo = census.find_pseudos();
        census
    }

    pub fn all(&self) -> Range<usize> {
        0..self.names.len()
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    /// The opcodes of a comma-separated answer.
    pub fn numbers(&self, answer: &str) -> Vec<Option<usize>> {
        answer.split(',').map(|name| self.number(name)).collect()
    }

    /// The opcodes in a fact's domain, which must be neighbours.
    pub fn domain(fact: &Fact) -> Range<usize> {
        let first = fact.iter().position(Option::is_some).expect("a domain");
        let range = first..first + fact.iter().flatten().count();
        assert!(fact[range.clone()].iter().all(Option::is_some));
        range
    }

    /// A fact, only where LLVM holds it.
    pub fn fact(&self, key: &str) -> Fact {
        let mut fact = vec![None; self.names.len()];
        for (name, answer) in column(key) {
            fact[self.numbers[&name]] = Some(answer);
        }
        fact
    }

    /// A fact, spread from where LLVM holds it to the instruction's other forms. A pseudo takes
    /// the answer of its newest real opcode, or else of its `sibling` encoding; a real opcode
    /// takes its pseudo's.
    pub fn spread(&self, key: &str, sibling: Option<&str>) -> Fact {
        let mut fact = self.fact(key);
        for pseudo in 0..self.first_real {
            let own = [pseudo].into_iter().chain(self.reals_of(pseudo));
            let mut sources = own.chain(sibling.and_then(|suffix| self.sibling(pseudo, suffix)));
            fact[pseudo] = sources.find_map(|source| fact[source].clone());
        }
        for real in self.first_real..self.names.len() {
            if let (None, Some(pseudo)) = (&fact[real], self.pseudo[real]) {
                fact[real] = fact[pseudo].clone();
            }
        }
        fact
    }

    /// A pseudo's real opcodes, the newest first.
    pub fn reals_of(&self, pseudo: usize) -> impl Iterator<Item = usize> {
        self.reals[pseudo].iter().rev().flatten().copied()
    }

    /// The same instruction in the encoding that `suffix` names.
    pub fn sibling(&self, pseudo: usize, suffix: &str) -> Option<usize> {
        let endings = ["_e32_dpp", "_e64_dpp", "_dpp", "_sdwa", "_e32", "_SGPR", "_SGPR_ec"];
        let bare = endings.iter().find_map(|ending| self.names[pseudo].strip_suffix(ending))?;
        self.number(&format!("{bare}{suffix}")).or(self.number(bare))
    }

    pub fn stem(&self, opcode: usize) -> &str {
        let name = &*self.names[opcode];
        if let Some(at) = name.find("_X_").filter(|_| name.starts_with("V_DUAL")) {
            return &name[..at];
        }
        let starts_suffix = |rest: &str| {
            let word = rest.split('_').next().expect("a word");
            let size = word.strip_prefix('V').is_some_and(|count| count.parse::<u8>().is_ok());
            size || SUFFIX_WORDS.contains(&word) || word.starts_with(char::is_lowercase)
        };
        let cut = name.match_indices('_').find(|&(at, _)| starts_suffix(&name[at + 1..]));
        cut.map_or(name, |(at, _)| &name[..at])
    }

    fn find_runs(&self) -> Vec<Range<usize>> {
        let all: Vec<usize> = self.all().collect();
        let runs = all.chunk_by(|&a, &b| self.stem(a) == self.stem(b));
        runs.map(|run| run[0]..run[0] + run.len()).collect()
    }

    fn find_reals(&self) -> Vec<Vec<Option<usize>>> {
        let pseudos = &self.names[..self.first_real];
        let questions: Vec<String> = pseudos
            .iter()
            .flat_map(|name| LOWERINGS.map(|gpu| format!("lowered {gpu} {name}")))
            .collect();
        let lowered = ask(&questions);
        let by_family = self.fact("reals").into_iter().flatten();
        let both = by_family.zip(lowered.chunks(LOWERINGS.len()));
        both.map(|(families, lowered)| self.numbers(&format!("{families},{}", lowered.join(","))))
            .collect()
    }

    fn find_pseudos(&self) -> Vec<Option<usize>> {
        let families = self.reals[0].len() - LOWERINGS.len();
        let mut sources = vec![Vec::new(); self.names.len()];
        for (pseudo, reals) in self.reals.iter().enumerate() {
            reals[..families].iter().flatten().for_each(|&real| sources[real].push(pseudo));
        }
        // Of several pseudos, the one that the real opcode is named after, or else the plainest.
        let closest = |real: usize| {
            sources[real].iter().copied().min_by_key(|&pseudo| {
                let name = &self.names[pseudo];
                let named_after = self.names[real].starts_with(name);
                if named_after { -(name.len() as isize) } else { name.len() as isize }
            })
        };
        // LLVM maps no pseudo to a DPP8 form, a form for one wave size, or a second spelling.
        let of_plain_form = |real: usize| {
            let name = &self.names[real];
            let plain = name.replace("_dpp8", "_dpp").replace("_w32", "").replace("_w64", "");
            closest(self.number(plain.strip_suffix("_format").unwrap_or(&plain))?)
        };
        let by_name = |real: usize| {
            let name = self.names[real].replace("_dpp8", "_dpp");
            self.number(name.rsplit_once('_')?.0).filter(|&found| found < self.first_real)
        };
        let find = |real| closest(real).or_else(|| of_plain_form(real)).or_else(|| by_name(real));
        self.all()
            .map(|opcode| if opcode < self.first_real { None } else { find(opcode) })
            .collect()
    }
}
