//! `disassemble --source`: one code object as a source file.

use std::io::Write;

use anyhow::{Context, Result, ensure};

use crate::Answer;
use crate::assemble::Disassembly;
use crate::cli::binary::{self, Filter, Input};
use crate::cli::output::{self, Output};
use crate::host::Demangler;

pub fn write(input: &Input, flags: &Filter, output: &mut Output) -> Result<Answer> {
    ensure!(!output.is_json(), "--source and --json are two forms of output: give one");
    let (filter, mut first, mut count) = (flags.build(), None, 0);
    input.each_bundle(|bundle| {
        for found in bundle.code_objects(&filter) {
            let (_, object) = found?;
            let mut names = object.functions()?.into_iter().filter_map(|it| it.name);
            if !flags.chooses_kernels()
                || names.any(|name| filter.admits_kernel(name, &mut Demangler::default()))
            {
                count += 1;
                first.get_or_insert_with(|| (bundle.file().to_owned(), object.bytes().to_vec()));
            }
        }
        Ok(())
    })?;
    let Some((file, bytes)) = first else {
        return Ok(input.has_no(&flags.describe(binary::FUNCTION)));
    };
    let what = flags.describe("code object");
    ensure!(
        count == 1,
        "{} has more than one {what} ({count}): choose one with --target and --filter",
        input.name()
    );

    let disassembly = Disassembly::new(&bytes).context(file.clone())?;
    output.write_all(disassembly.source().as_bytes())?;
    if let [first, rest @ ..] = disassembly.obstacles() {
        output.flush()?;
        let more =
            if rest.is_empty() { String::new() } else { format!(", and {} more", rest.len()) };
        output::note(format_args!("{file}: an edit must not move this code: {first}{more}"));
    }
    Ok(Answer::Yes)
}
