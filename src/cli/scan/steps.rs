//! A JSON record for each instruction.

use std::io;

use crate::cli::quick::{number, start_with, word};
use crate::isa::DecodeError;
use crate::job::Steps;

/// Looking for characters to escape would take most of the time, and keys, mnemonics and
/// categories have none. So only numbers and the heading go through the serialiser.
pub fn records(steps: &Steps, out: &mut Vec<u8>) -> io::Result<Option<DecodeError>> {
    steps.records(
        #[inline(always)]
        |step| {
            start_with(out, step.heading.as_deref())?;
            number(out, r#""address":"#, Some(step.address))?;
            number(out, r#","size":"#, Some(step.size))?;
            word(out, r#","mnemonic":""#, step.mnemonic);
            step.category.into_iter().for_each(|it| word(out, r#","category":""#, it.name()));
            number(out, r#","literal":"#, step.literal)?;
            number(out, r#","immediate":"#, step.immediate)?;
            number(out, r#","branch_target":"#, step.branch_target)?;
            out.extend(b"}\n");
            Ok(())
        },
    )
}
