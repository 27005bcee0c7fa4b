//! `decode`: 16-bit immediates as the instructions that hold them.

use std::collections::BTreeMap;

use serde::Serialize;

use super::error::{Result, refuse};
use super::sink::Refusal;
use super::text::joined;
use crate::operand::{ControlInstruction, ControlOp};
use crate::{Counter, Subtarget};

/// An immediate with its instruction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DecodedRecord {
    /// What a wait lets stay in flight. It is serialised as a map.
    #[serde(serialize_with = "as_map")]
    pub counters: Vec<(Counter, u8)>,
    /// Whether the processor ignores the counts, and waits for everything.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ignored: bool,
    /// The whole instruction.
    pub text: String,
    /// The immediate.
    pub value: u16,
}

fn as_map<S: serde::Serializer>(counts: &[(Counter, u8)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(BTreeMap::from_iter(counts.iter().map(|(it, count)| (it.name(), count))))
}

/// Each of `values` as the immediate of the control instruction `mnemonic`.
///
/// # Errors
///
/// If there is no such instruction.
pub fn decode(
    subtarget: &Subtarget,
    mnemonic: &str,
    values: &[u16],
) -> Result<Vec<Result<DecodedRecord, Refusal>>> {
    let Some(op) = ControlOp::from_name(mnemonic.trim()) else {
        let known = ControlOp::all().filter(|op| op.is_supported(subtarget));
        let known = joined(known.map(|op| op.name(subtarget)));
        refuse!("cannot decode `{mnemonic}`; {} has: {known}", subtarget.gpu())
    };
    let decoded = |&value: &u16| match ControlInstruction::new(op, value, subtarget) {
        Ok(it) => Ok(DecodedRecord {
            counters: it.counts().collect(),
            ignored: it.ignores_immediate(),
            text: it.to_string(),
            value,
        }),
        Err(error) => Err(Refusal { value: Some(value), ..Refusal::new(error) }),
    };
    Ok(values.iter().map(decoded).collect())
}
