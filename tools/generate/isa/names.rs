//! LLVM's opcode names, each as a stem and a suffix.

use std::collections::BTreeSet;

use super::census::Census;
use super::sheet::{Distinct, Lists, Sheet, array, joined};

pub fn write(census: &Census) {
    let (mut words, mut suffixes, mut runs) = (Distinct::<&str>::new(), Lists::new(), Vec::new());
    // The suffixes come first and in order, so that a run's suffixes rise by number as by name.
    let endings = census.all().map(|opcode| &census.names[opcode][census.stem(opcode).len()..]);
    let endings: BTreeSet<&str> = endings.collect();
    endings.iter().for_each(|ending| _ = words.place(ending, ""));
    for run in &census.runs {
        assert!(census.names[run.clone()].is_sorted(), "a run is out of order");
        let stem = census.stem(run.start);
        let stem_word = words.place(stem, "");
        let list =
            census.names[run.clone()].iter().map(|name| words.place(&name[stem.len()..], ""));
        let list = suffixes.place(list.collect(), stem);
        runs.push((array([run.start, stem_word, list]), stem.to_owned()));
    }

    let mut sheet = Sheet::new("names", "LLVM's name of each opcode.", &[]);
    sheet.constant("How many opcodes there are.", "COUNT", census.names.len());
    sheet.constant("The pseudos come before this opcode.", "FIRST_REAL", census.first_real);
    sheet.constant(
        "The words before this one are suffixes, in order.",
        "FIRST_STEM",
        endings.len(),
    );
    let about =
        "Opcodes that share a stem: the first, the stem's word, and where their suffixes start.";
    sheet.rows(about, "RUNS", "[u16; 3]", &runs);
    sheet.lists("The word that ends each name of a run.", "SUFFIXES", &suffixes);

    let mut starts = vec![0];
    words.rows.iter().for_each(|(word, _)| starts.push(starts[starts.len() - 1] + word.len()));
    sheet.line("\n/// Where each word starts, and where the last one ends.");
    sheet.line(format_args!("pub(crate) static STARTS: [u32; {}] = [", starts.len()));
    starts.chunks(16).for_each(|chunk| sheet.line(joined(chunk, ",") + ","));
    sheet.line("];");
    sheet.text("The words, end to end.", "WORDS: &str = ", words.rows.iter().map(|row| row.0));
    sheet.finish();
}
