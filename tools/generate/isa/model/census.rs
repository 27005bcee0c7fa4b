//! LLVM's answers about every opcode, asked for together. It holds many for only one form of an
//! instruction, so they are spread to the others here.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

/// One processor for each way in which the code generator picks real opcodes, as in `Lowering`.
pub const LOWERINGS: [&str; 10] = [
    "gfx700", "gfx803", "gfx810", "gfx900", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1200",
    "gfx1250",
];

/// The names of the encoding families, between spaces.
pub static FAMILIES: LazyLock<String> = LazyLock::new(|| ask(&["families".to_owned()]).concat());

/// Which opcodes take a fact from another form of their instruction.
#[derive(Clone, Copy)]
enum Spread {
    Nowhere,
    /// A pseudo with no answer takes that of its newest real opcode, or else that of the encoding
    /// with this suffix. A real opcode with none takes its pseudo's.
    BothWays(Option<&'static str>),
    /// LLVM derives it from lists of real opcodes, and so gets it wrong for some pseudos.
    ToPseudos,
    /// LLVM lists the pseudos, but not every generation's real opcodes.
    ToReals,
}

/// The facts of `tools/oracle/cpp/instructions/opcodes.cpp` that the model holds.
const FACTS: &[(Spread, &str)] = &[
    (Spread::Nowhere, "pseudo size extension marks target_flags operands classes reads writes"),
    (Spread::Nowhere, "msbs reals buffer_forms address_forms halves matrix image operation"),
    (Spread::Nowhere, "operation_forms component components layout y_mnemonic"),
    (Spread::BothWays(None), "mnemonic names wide buffer truth_table"),
    (Spread::BothWays(Some("_e32")), "format"),
    (Spread::BothWays(Some("_e64")), "narrow_result"),
    (Spread::ToPseudos, "hint"),
];

/// And those that are one `flag` each.
const YES_OR_NO: &[(Spread, &str)] = &[
    (Spread::Nowhere, "transcendental generic_atomic dpalu32"),
    (Spread::BothWays(None), "mac permlane16 from_f8 compare_dpp64 assembler_only single"),
    (Spread::BothWays(None), "async_store tensor_store dgemm xdl"),
    (Spread::BothWays(Some("_e64")), "true16 dpmacc"),
    (Spread::BothWays(Some("_IMM")), "scalar_buffer"),
    (Spread::ToPseudos, "scale_offset"),
    (Spread::ToReals, "packed_f32"),
];

pub fn ask(questions: &[String]) -> Vec<String> {
    llvm_oracle::ask("instructions/opcodes", questions)
}

/// Each opcode's name in an answer to `column`, with what is said of it.
fn pairs(column: &str) -> impl Iterator<Item = (&str, &str)> {
    column.split(' ').map(|pair| pair.split_once('=').expect("a name and an answer"))
}

/// An answer for each opcode that has one.
type Fact = Vec<Option<String>>;

#[derive(Default)]
pub struct Census {
    pub names: Vec<String>,
    numbers: HashMap<String, usize>,
    /// The pseudos come first.
    first_real: usize,
    /// For each pseudo, its real opcode in each encoding family and then in each lowering.
    pub reals: Vec<Vec<Option<usize>>>,
    /// For each real opcode, the pseudo that it is a form of.
    pub pseudo: Vec<Option<usize>>,
    facts: HashMap<&'static str, Fact>,
}

impl Census {
    pub fn take() -> Census {
        let rows = FACTS.iter().chain(YES_OR_NO);
        let keys = rows.flat_map(|(spread, keys)| keys.split(' ').map(|key| (key, *spread)));
        let columns = ask(&Vec::from_iter(keys.clone().map(|(key, _)| format!("column {key}"))));
        let names = Vec::from_iter(pairs(&columns[0]).map(|(name, _)| name.to_owned()));
        let numbers = names.iter().cloned().zip(0..).collect();
        let mut census = Census { names, numbers, ..Census::default() };
        for ((key, _), column) in keys.clone().zip(&columns) {
            let mut fact = vec![None; census.names.len()];
            pairs(column).for_each(|(name, it)| fact[census.numbers[name]] = Some(it.to_owned()));
            census.facts.insert(key, fact);
        }

        let is_pseudo = |&opcode: &usize| census.fact("pseudo", opcode) == Some("1");
        let first_real = census.all().take_while(is_pseudo).count();
        assert_eq!(first_real, census.all().filter(is_pseudo).count());
        census.first_real = first_real;
        census.reals = census.find_reals();
        census.pseudo = census.find_pseudos();
        for (key, spread) in keys {
            let mut fact = census.facts.remove(key).expect(key);
            census.spread(&mut fact, spread);
            census.facts.insert(key, fact);
        }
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

    pub fn fact(&self, key: &str, opcode: usize) -> Option<&str> {
        self.facts[key][opcode].as_deref()
    }

    /// The keys of the facts that are a yes or a no, where this opcode's is a yes.
    pub fn yeses(&self, opcode: usize) -> impl Iterator<Item = &str> {
        let keys = YES_OR_NO.iter().flat_map(|(_, keys)| keys.split(' '));
        keys.filter(move |key| self.fact(key, opcode) == Some("1"))
    }

    fn spread(&self, fact: &mut Fact, spread: Spread) {
        for pseudo in 0..self.first_real {
            let mut reals = self.reals[pseudo].iter().rev().flatten().copied();
            let source = match spread {
                Spread::BothWays(suffix) => {
                    let sibling = suffix.and_then(|suffix| self.sibling(pseudo, suffix));
                    [pseudo].into_iter().chain(reals).chain(sibling).find(|&it| fact[it].is_some())
                }
                Spread::ToPseudos => reals.next().or(self.sibling(pseudo, "_IMM")),
                Spread::Nowhere | Spread::ToReals => None,
            };
            if let Some(source) = source {
                fact[pseudo] = fact[source].clone();
            }
        }
        for (real, pseudo) in self.pseudo.iter().enumerate() {
            if let (Spread::BothWays(_), None, Some(pseudo)) | (Spread::ToReals, _, Some(pseudo)) =
                (spread, &fact[real], *pseudo)
            {
                fact[real] = fact[pseudo].clone();
            }
        }
    }

    /// The same instruction in the encoding that `suffix` names.
    fn sibling(&self, pseudo: usize, suffix: &str) -> Option<usize> {
        let endings = ["_e32_dpp", "_e64_dpp", "_dpp", "_sdwa", "_e32", "_SGPR", "_SGPR_ec"];
        let bare = endings.iter().find_map(|ending| self.names[pseudo].strip_suffix(ending))?;
        self.number(&format!("{bare}{suffix}")).or(self.number(bare))
    }

    fn find_reals(&self) -> Vec<Vec<Option<usize>>> {
        let pseudos = &self.names[..self.first_real];
        let questions: Vec<String> = pseudos
            .iter()
            .flat_map(|name| LOWERINGS.map(|gpu| format!("lowered {gpu} {name}")))
            .collect();
        let lowered = ask(&questions);
        let by_family = self.facts["reals"].iter().flatten();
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
