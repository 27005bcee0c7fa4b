//! Lays out a generated file.
//!
//! The tables are most of the crate's package, which must stay under 2 MB. Labels compress badly, so
//! numbers that only point into other tables have none, and a long table has few.

use std::collections::HashMap;
use std::fmt::{Display, Write};
use std::hash::Hash;

use llvm_oracle::check_current_bytes;

const FOLDER: &str = "src/isa/tables";

const NUMBERS_PER_LINE: usize = 32;

/// A table with more rows has a label on every `LABEL_STEP`th.
const LONG_TABLE: usize = 256;
const LABEL_STEP: usize = 32;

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

/// Lists of numbers laid end to end, each kept once.
#[derive(Default)]
pub struct Pool {
    pub numbers: Vec<usize>,
    starts: HashMap<Vec<usize>, usize>,
}

impl Pool {
    /// Where the list starts.
    pub fn place(&mut self, list: Vec<usize>) -> usize {
        *self.starts.entry(list).or_insert_with_key(|list| {
            self.numbers.extend(list);
            self.numbers.len() - list.len()
        })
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
            if rows.len() <= LONG_TABLE || index % LABEL_STEP == 0 {
                self.line(format!("{row}, // {index} {user}").trim_end());
            } else {
                self.line(format_args!("{row},"));
            }
        }
        self.line("];");
    }

    /// Numbers that have no names.
    pub fn array(&mut self, about: &str, name: &str, element: &str, numbers: &[impl Display]) {
        self.open(about, name, element, numbers.len());
        numbers.chunks(NUMBERS_PER_LINE).for_each(|chunk| self.line(joined(chunk, ",") + ","));
        self.line("];");
    }

    /// Row numbers, in the narrowest type that holds them.
    pub fn column(&mut self, about: &str, name: &str, numbers: &[usize]) {
        let element = if numbers.iter().all(|&number| number < 256) { "u8" } else { "u16" };
        self.array(about, name, element, numbers);
    }

    /// Numbers as a file of little-endian `u16`, which compiles far faster than an array.
    pub fn packed(&mut self, about: &str, name: &str, numbers: &[usize]) {
        let halves = numbers.iter().map(|&number| u16::try_from(number).expect(name));
        let bytes = Vec::from_iter(halves.flat_map(u16::to_le_bytes));
        let (file, size) = (format!("{}/{}.bin", self.file, name.to_lowercase()), bytes.len());
        check_current_bytes(&format!("{FOLDER}/{file}"), &bytes);
        self.line(format_args!(
            "\n/// {about}\npub(crate) static {name}: [u8; {size}] = *include_bytes!({file:?});"
        ));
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
        crate::output::put(&format!("{FOLDER}/{}.rs", self.file), &self.text);
    }
}
