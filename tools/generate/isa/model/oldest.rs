//! Which opcodes gfx6 and gfx7 have. LLVM has no disassembler for them, so its assembler says.

use std::collections::HashSet;

use llvm_oracle::{run, tool};

use super::record::{Example, Record};

pub fn has_disassembler(processor: &str) -> bool {
    !processor.starts_with("gfx6") && !processor.starts_with("gfx7")
}

/// Gives an example to each record that `processor` has.
pub fn add_examples(records: &mut [Record], processor: &str) {
    let own = if processor.starts_with("gfx6") { ["_gfx6"; 2] } else { ["_gfx7", "_ci"] };
    let mut operations = HashSet::new();
    let mut candidates = Vec::from_iter(records.iter_mut().filter(|record| {
        let name = &record.name;
        let suffixed = own.iter().chain(&["_gfx6_gfx7", "_si"]).any(|end| name.ends_with(end));
        match record.sized_operation() {
            // Those that gfx6 shares with gfx8 have no suffix. The first form is the narrowest.
            Some(operation) => {
                (suffixed || !name.contains(char::is_lowercase))
                    && operations.insert(operation.to_owned())
            }
            None => suffixed,
        }
    }));

    let source: String = candidates.iter().flat_map(|record| [&record.text, "\n"]).collect();
    let mut assembler = tool("llvm-mc");
    assembler.args(["-triple=amdgcn", "-mcpu", processor]);
    let errors = String::from_utf8(run(&mut assembler, source.as_bytes()).stderr).expect("text");
    // Other errors are about our choice of operands.
    let lacking: HashSet<usize> = (errors.lines())
        .filter(|line| line.contains("error:") && line.contains("this GPU"))
        .map(|line| line.split(':').nth(1).expect("a line").parse().expect("a line number"))
        .collect();
    let mut lines = 1..;
    candidates.retain(|_| lines.next().is_some_and(|line| !lacking.contains(&line)));

    // Of two opcodes with one encoding, the longer name is the special case.
    candidates.sort_by_key(|record| (record.code.bits(), record.name.len()));
    candidates.dedup_by_key(|record| record.code);
    for record in candidates {
        let (processor, code) = (processor.to_owned(), record.code);
        record.examples.push(Example { processor, halves: '+', code });
    }
}
