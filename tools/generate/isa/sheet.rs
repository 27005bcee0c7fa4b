//! Lays out a generated file.

use std::collections::HashMap;
use std::fmt::{Display, Write};
use std::hash::Hash;

use super::model::OPCODES;

const NUMBERS_PER_LINE: usize = 24;

/// Distinct values in the order of their first use, each with the name of its first user.
pub struct Distinct<T> {
    pub rows: Vec<(T, String)>,
    places: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Distinct<T> {
    pub fn new() -> Self {
        Distinct { rows: Vec::new(), places: HashMap::new() }
    }

    /// Starts with the row that stands for "none".
    pub fn after(none: impl Into<T>) -> Self {
        let mut distinct = Self::new();
        distinct.place(none.into(), "none");
        distinct
    }

    pub fn place(&mut self, value: T, user: &str) -> usize {
        *self.places.entry(value).or_insert_with_key(|value| {
            self.rows.push((value.clone(), user.to_owned()));
            self.rows.len() - 1
        })
    }
}

/// Lists laid end to end, each kept once.
pub struct Lists {
    lists: Distinct<Vec<usize>>,
    starts: Vec<usize>,
}

impl Lists {
    pub fn new() -> Self {
        Lists { lists: Distinct::new(), starts: vec![0] }
    }

    /// Where the list starts.
    pub fn place(&mut self, list: Vec<usize>, user: &str) -> usize {
        let length = list.len();
        let place = self.lists.place(list, user);
        if place + 1 == self.starts.len() {
            self.starts.push(self.starts[place] + length);
        }
        self.starts[place]
    }
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn array<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", joined(items, ", "))
}

pub fn option(value: Option<impl Display>) -> String {
    value.map_or("None".to_owned(), |value| format!("Some({value})"))
}

/// Lower-case words as a union of flag constants.
pub fn flags<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let union = joined(words.into_iter().filter(|word| !word.is_empty()), " | ").to_uppercase();
    if union.is_empty() { "0".to_owned() } else { union }
}

/// A processor at one wave size, with its number in some table.
pub fn processor_row(name: &str, lanes: u8, number: usize) -> String {
    format!("(Gpu::{}, WaveSize::Wave{lanes}, {number}),", name.to_uppercase().replace('-', "_"))
}

/// One file under `src/isa/tables/`.
pub struct Sheet {
    file: &'static str,
    text: String,
}

impl Sheet {
    pub fn new(file: &'static str, subject: &str, imports: &[&str]) -> Sheet {
        let mut text = format!("//! {subject}\n");
        if !imports.is_empty() {
            text.push('\n');
        }
        for import in imports {
            writeln!(text, "use crate::isa::{import};").unwrap();
        }
        Sheet { file, text }
    }

    pub fn line(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").unwrap();
    }

    pub fn constant(&mut self, about: &str, name: &str, value: usize) {
        self.line(format_args!("\n/// {about}\npub(crate) const {name}: u16 = {value};"));
    }

    fn open(&mut self, about: &str, name: &str, element: &str, length: usize) {
        self.line(format_args!(
            "\n/// {about}\npub(crate) static {name}: [{element}; {length}] = ["
        ));
    }

    /// A row a line, with its number and the name of its first user.
    pub fn rows(
        &mut self,
        about: &str,
        name: &str,
        element: &str,
        rows: &[(impl Display, String)],
    ) {
        self.open(about, name, element, rows.len());
        for (index, (row, user)) in rows.iter().enumerate() {
            self.line(format!("{row}, // {index} {user}").trim_end());
        }
        self.line("];");
    }

    /// Numbers that have no names.
    pub fn array(&mut self, about: &str, name: &str, element: &str, numbers: &[impl Display]) {
        self.open(about, name, element, numbers.len());
        numbers.chunks(16).for_each(|chunk| self.line(joined(chunk, ",") + ","));
        self.line("];");
    }

    fn numbers(&mut self, numbers: &[usize], label: &str) {
        for chunk in numbers.chunks(NUMBERS_PER_LINE) {
            self.line(format_args!("{}, // {label}", joined(chunk, ",")));
        }
    }

    /// A number for each opcode from `first` on. Opcodes whose names share a stem share a line.
    pub fn column(&mut self, about: &str, name: &str, first: usize, numbers: &[usize]) {
        self.open(about, name, narrowest(numbers), numbers.len());
        let mut left = numbers;
        for run in OPCODES[first..][..numbers.len()].chunk_by(|a, b| a.stem == b.stem) {
            self.numbers(left.split_off(..run.len()).expect("a number each"), &run[0].stem);
        }
        self.line("];");
    }

    pub fn lists(&mut self, about: &str, name: &str, lists: &Lists) {
        let all: Vec<usize> = lists.lists.rows.iter().flat_map(|row| row.0.clone()).collect();
        self.open(about, name, narrowest(&all), all.len());
        for ((list, user), start) in lists.lists.rows.iter().zip(&lists.starts) {
            self.numbers(list, &format!("{start} {user}"));
        }
        self.line("];");
    }

    /// Numbers as a byte string of little-endian `u16`, which compiles far faster than an array.
    pub fn packed(&mut self, about: &str, name: &str, numbers: &[usize]) {
        let escaped = |&number: &usize| {
            let [low, high] = u16::try_from(number).expect(name).to_le_bytes();
            format!("\\x{low:02x}\\x{high:02x}")
        };
        let lines: Vec<String> =
            numbers.chunks(16).map(|line| line.iter().map(escaped).collect()).collect();
        let opening = format!("{name}: [u8; {}] = *b", 2 * numbers.len());
        self.text(about, &opening, lines.iter().map(String::as_str));
    }

    /// One string, written a word a line. `opening` is the declaration up to its first quote.
    pub fn text<'a>(
        &mut self,
        about: &str,
        opening: &str,
        words: impl IntoIterator<Item = &'a str>,
    ) {
        self.line(format_args!("\n/// {about}\npub(crate) static {opening}\"\\"));
        for word in words.into_iter().filter(|word| !word.is_empty()) {
            self.line(format_args!("{word}\\"));
        }
        self.line("\";");
    }

    pub fn finish(self) {
        crate::output::put(&format!("src/isa/tables/{}.rs", self.file), &self.text);
    }
}

fn narrowest(numbers: &[usize]) -> &'static str {
    if numbers.iter().all(|&number| number < 256) { "u8" } else { "u16" }
}
