//! The oracle's pieces as rows of `src/isa/rows/piece.rs`.

use super::operands::constant;
use super::sheet::{Distinct, Sheet, joined, option};

/// Bit `.0` of the code is bit `.1` of a value.
type Wire = (u32, u32);

/// The bits of a source's value that decide whether it is refused.
const CODE_BITS: u32 = 10;

/// The rows of all columns, each kept once.
pub struct Shared {
    pieces: Distinct<String>,
    checks: Distinct<String>,
    sets: Distinct<String>,
    remarks: Distinct<String>,
    choices: Distinct<String>,
    words: Distinct<String>,
    prefixes: Distinct<String>,
}

/// The call that makes a `Bits`. `flag` names a constant to add to the base.
fn bits(wires: &[Wire], base: u32, flag: &str) -> String {
    let mut wires = wires.to_vec();
    wires.sort_by_key(|wire| wire.1);
    let follows = |a: &Wire, b: &Wire| (a.0 + 1, a.1 + 1) == *b && !b.0.is_multiple_of(32);
    let mut runs: Vec<&[Wire]> = wires.chunk_by(follows).collect();
    // The widest goes first, since only the others can be passed over.
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let mut runs = runs.iter().map(|run| format!("run({}, {}, {})", run[0].0, run.len(), run[0].1));
    let first = runs.next().unwrap_or("run(0, 0, 0)".to_owned());
    let base = format!("{base:#x}{flag}");
    format!("bits({first}, &[{}], {})", joined(runs, ", "), base.trim_start_matches("0x0 | "))
}

fn set(words: &str) -> String {
    let word = |word: &str| if word == "0" { "0".to_owned() } else { format!("0x{word}") };
    format!("Set([{}])", joined(words.split_terminator(',').map(word), ", "))
}

/// The set of one small value, as the oracle spells it.
fn only(value: u32) -> String {
    format!("{:x},{}", 1 << value, "0,".repeat(15))
}

fn is_empty(words: &str) -> bool {
    words.split_terminator(',').all(|word| word == "0")
}

impl Shared {
    pub fn new() -> Shared {
        let [pieces, checks, sets, remarks, choices, words, prefixes] =
            [(); 7].map(|()| Distinct::new());
        Shared { pieces, checks, sets, remarks, choices, words, prefixes }
    }

    fn check(&mut self, wires: &[Wire], base: u32, refused: &str, name: &str) -> usize {
        let set = self.sets.place(set(refused), name);
        self.checks.place(format!("Check({}, &SETS[{set}])", bits(wires, base, "")), name)
    }

    /// The number of a piece, and that of its check if it can be refused.
    pub fn piece(&mut self, answer: &str) -> (usize, Option<usize>) {
        let parts: Vec<&str> = answer.split(';').collect();
        let [kind, name, before, wires, base, details @ ..] = &parts[..] else {
            panic!("{answer}")
        };
        let number = |digits: &str| digits.parse::<u32>().expect(answer);
        let wire = |wire: &str| wire.split_once('>').map(|(from, to)| (number(from), number(to)));
        let wires: Vec<Wire> = wires.split(',').filter_map(wire).collect();
        let base = number(base);

        let (mut flag, mut hidden, mut check) = ("", "-", None);
        let kind = match (*kind, details) {
            ("Source", &[shape, output, takes, value, msbs, dwords, refused, remarked, remark]) => {
                flag = match shape {
                    "PackedHalf" => " | PACKED_HALF",
                    "OrVcc" => " | OR_VCC",
                    "Export" => " | EXPORT",
                    _ => "",
                };
                if !is_empty(refused) {
                    let code: Vec<Wire> =
                        wires.iter().copied().filter(|wire| wire.1 < CODE_BITS).collect();
                    check = Some(self.check(&code, base, refused, name));
                }
                let remark =
                    self.remarks.place(format!("Remark({}, {remark:?})", set(remarked)), name);
                let (output, value) = (output == "1", option(value));
                format!(
                    "source({dwords}, {output}, (Takes::{takes}, {value}), {msbs}, &REMARKS[{remark}])"
                )
            }
            ("Choice", &[default, refused, texts]) => {
                hidden = default;
                check = (!is_empty(refused)).then(|| self.check(&wires, base, refused, name));
                let words = texts.split('^').map(|text| self.words.place(text.to_owned(), ""));
                let row = format!("Choices(&WORDS, &[{}])", joined(words, ","));
                format!("Kind::Choice(&CHOICES[{}])", self.choices.place(row, name))
            }
            ("Number", &[sign, default, style, prefix]) => {
                hidden = default;
                let (from, top) = *wires.last().expect(answer);
                if sign == "refused" {
                    check = Some(self.check(&[(from, 0)], 0, &only(1), name));
                }
                let prefix = self.prefixes.place(format!("Snippet::new({prefix:?})"), "");
                let sign = u32::from(sign == "signed") << top;
                format!("Kind::Number(Style::{style}, &PREFIXES[{prefix}], {sign:#x})")
            }
            ("Literal", &[style]) => format!("Kind::Literal(LiteralStyle::{style})"),
            ("Text", _) => {
                // Its wires, if it has any, are bits of which one must be set.
                check = (!wires.is_empty()).then(|| self.check(&wires, 0, &only(0), name));
                "Kind::Text".to_owned()
            }
            _ => panic!("{answer}"),
        };
        let name =
            if *name == "-" { "UNNAMED".to_owned() } else { format!("name::{}", constant(name)) };
        let (bits, hidden) = (bits(&wires, base, flag), hidden.replace('-', "ALWAYS"));
        (
            self.pieces.place(format!("piece({before:?}, {name}, {bits}, {hidden}, {kind})"), ""),
            check,
        )
    }

    pub fn print(&self, sheet: &mut Sheet) {
        for (about, name, element, rows) in [
            ("Operands, each with the text before it.", "PIECES", "Piece", &self.pieces),
            ("Operands that can be refused.", "CHECKS", "Check", &self.checks),
            ("The values that are refused.", "SETS", "Set", &self.sets),
            ("The values that LLVM remarks on.", "REMARKS", "Remark", &self.remarks),
            ("The texts of narrow fields.", "CHOICES", "Choices", &self.choices),
            ("What comes before a number.", "PREFIXES", "Snippet", &self.prefixes),
        ] {
            sheet.rows(about, name, element, &rows.rows);
        }
        let words = self.words.rows.iter().map(|row| row.0.as_str());
        let ends = words.clone().scan(0, |end, word| {
            *end += word.len();
            Some(*end)
        });
        let (text, ends) = (words.collect::<String>(), joined(ends, ","));
        sheet.line(format_args!("\n/// The texts that those choose from.\nstatic WORDS: Words = Words({text:?}, &[0,{ends}]);"));
    }
}
