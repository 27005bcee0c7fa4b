//! Register classes and their members.

use std::collections::{BTreeMap, BTreeSet};

use super::sheet::{Sheet, array};

fn ask(questions: &[String]) -> Vec<String> {
    llvm_oracle::ask("instructions/registers", questions)
}

/// A numbered register's file, first index and width, from its text.
fn numbered(text: &str) -> Option<(&str, usize, String)> {
    let (file, rest) = text.split_at(text.find(|c: char| c == '[' || c.is_ascii_digit())?);
    let number = |digits: &str| digits.parse::<usize>().expect(text);
    let (first, width) = match (rest.split_once(':'), rest.split_once('.')) {
        _ if file == "m" => return None,
        (Some((first, last)), _) => {
            let (first, last) = (number(&first[1..]), number(last.trim_end_matches(']')));
            (first, (last - first + 1).to_string())
        }
        (_, Some((index, half))) => {
            (number(index), if half == "l" { "LOW" } else { "HIGH" }.into())
        }
        _ => (number(rest), "1".to_owned()),
    };
    Some((file, first, width))
}

/// The members in one file: their widths, and their first indices.
#[derive(Default)]
struct Members {
    widths: BTreeSet<String>,
    firsts: BTreeSet<usize>,
    count: usize,
}

impl Members {
    /// A bit for each scalar register; a step and a limit for vector ones.
    fn row(&self, file: &str) -> String {
        assert_eq!(self.count, self.widths.len() * self.firsts.len());
        let width = if self.widths.len() == 2 { "HALVES" } else { self.widths.first().unwrap() };
        let last = *self.firsts.last().unwrap();
        if let "s" | "ttmp" = file {
            let mask = self.firsts.iter().fold(0u128, |mask, first| mask | 1 << first);
            return format!("members({width}, {mask:#x}, {last})");
        }
        let step = last / (self.firsts.len() - 1);
        assert!(step.is_power_of_two() && self.firsts.iter().copied().eq((0..=last).step_by(step)));
        format!("evenly({width}, {step}, {last})")
    }
}

/// Returns the classes' names, in the table's order.
pub fn write() -> Vec<String> {
    let listed = ask(&["classes".to_owned()]).concat();
    let mut names: Vec<String> = listed.split(' ').map(str::to_owned).collect();
    names.sort();
    let answers = ask(&names.iter().map(|name| format!("class {name}")).collect::<Vec<_>>());
    let mut rows = Vec::new();
    for (name, answer) in names.iter().zip(&answers) {
        let mut words = answer.split(' ');
        let bits = words.next().expect("a width");
        let (mut files, mut named) = (BTreeMap::<&str, Members>::new(), Vec::new());
        for text in words {
            let Some((file, first, width)) = numbered(text) else {
                named.push(format!("R::{}", text.to_uppercase()));
                continue;
            };
            let members = files.entry(file).or_default();
            members.widths.insert(width);
            members.firsts.insert(first);
            members.count += 1;
        }
        let numbered = ["s", "v", "a", "ttmp"].map(|file| files.get(file).map(|it| it.row(file)));
        let named = (!named.is_empty()).then(|| format!("named(&{})", array(named)));
        let files =
            array(numbered.into_iter().chain([named]).map(|it| it.unwrap_or("NONE".into())));
        rows.push((
            format!("Class {{ name: {name:?}, bits: {bits}, files: {files} }}"),
            String::new(),
        ));
    }

    let imports = [
        "register::value::{HIGH, LOW, Register as R}",
        "rows::class::{Class, HALVES, NONE, evenly, members, named}",
    ];
    let mut sheet = Sheet::new("classes", "LLVM's register classes.", &imports);
    sheet.rows("In order of name, each with its SGPRs, VGPRs, AGPRs, trap temporaries and named registers.", "CLASSES", "Class", &rows);
    let of_vgprs = (0..=32).map(|dwords| {
        let name = match dwords {
            0 => "VGPR_16".to_owned(),
            1 => "VGPR_32".to_owned(),
            _ => format!("VReg_{}", 32 * dwords),
        };
        names.binary_search(&name).map_or((0, String::new()), |row| (row, name))
    });
    let about =
        "The class of all VGPR runs of each number of whole dwords, where there are such runs.";
    sheet.rows(about, "OF_VGPRS", "u8", &of_vgprs.collect::<Vec<_>>());
    sheet.finish();
    names
}
