//! LLVM's opcode names, each as a stem and a suffix.

use std::collections::BTreeSet;

use super::model::{OPCODES, Opcode, first_real};
use super::name::{FREE, NUMBER, Probe};
use super::sheet::{Distinct, Pool, Sheet, array};

fn suffix(opcode: &Opcode) -> &str {
    &opcode.name[opcode.stem.len()..]
}

pub fn write() {
    let (mut words, mut suffixes, mut runs) =
        (Distinct::<&str>::new(), Pool::default(), Vec::new());
    // The suffixes come first and in order, so that a run's suffixes rise by number as by name.
    let endings = BTreeSet::from_iter(OPCODES.iter().map(suffix));
    endings.iter().for_each(|ending| _ = words.place(ending, ""));
    let mut first = 0;
    for run in OPCODES.chunk_by(|a, b| a.stem == b.stem) {
        assert!(run.is_sorted_by_key(|opcode| &opcode.name), "a run is out of order");
        let stem = &run[0].stem;
        let stem_word = words.place(stem, "");
        let list = run.iter().map(|opcode| words.place(suffix(opcode), ""));
        let list = suffixes.place(list.collect());
        runs.push((array([first, stem_word, list]), stem.to_owned()));
        first += run.len();
    }

    let mut sheet = Sheet::new("names", "LLVM's name of each opcode.", &[]);
    sheet.constant("How many opcodes there are.", "COUNT", OPCODES.len());
    sheet.constant("The pseudos come before this opcode.", "FIRST_REAL", first_real());
    let about =
        "Opcodes that share a stem: the first, the stem's word, and where their suffixes start.";
    sheet.rows(about, "RUNS", "[u16; 3]", &runs);
    sheet.column("The word that ends each name of a run.", "SUFFIXES", &suffixes.numbers);

    let mut starts = vec![0];
    words.rows.iter().for_each(|(word, _)| starts.push(starts[starts.len() - 1] + word.len()));
    sheet.array("Where each word starts, and where the last one ends.", "STARTS", "u32", &starts);
    sheet.text("The words, end to end.", "WORDS: &str = ", words.rows.iter().map(|row| row.0));

    let stems = runs.iter().map(|(_, stem)| stem.as_str());
    let about = "The runs, by stem. Several may have the same one.";
    sheet.array(about, "BY_STEM", "u16", &hashed::<8192>(stems));
    let about = "The words that are suffixes, by their text.";
    sheet.array(about, "BY_SUFFIX", "u16", &hashed::<2048>(endings.iter().copied()));
    let about =
        "For each letter that follows a suffix's `_`, a bit for the low five bits of the next one.";
    sheet.array(about, "OPENINGS", "u32", &openings(&endings));
    sheet.finish();
}

/// A table from which a [`Probe`] gets each text's position.
fn hashed<'a, const SLOTS: usize>(texts: impl Iterator<Item = &'a str>) -> [u16; SLOTS] {
    let mut table = [FREE; SLOTS];
    for (number, text) in texts.enumerate() {
        assert!(number < NUMBER.into() && number < SLOTS * 3 / 4, "the table is too small");
        let Probe::<SLOTS> { slot, tag } = Probe::new(text.as_bytes());
        let free = (slot..).map(|slot| slot % SLOTS).find(|&slot| table[slot] == FREE).unwrap();
        table[free] = tag | number as u16;
    }
    table
}

fn openings(suffixes: &BTreeSet<&str>) -> [u32; 128] {
    let mut openings = [0; 128];
    for suffix in suffixes {
        match suffix.as_bytes() {
            [] => {}
            [b'_', first, second, ..] => openings[usize::from(*first)] |= 1 << (second % 32),
            _ => panic!("{suffix} is too short for a suffix, or does not start with `_`"),
        }
    }
    openings
}
