//! The facts that people ask for together, gathered into one value each.

pub(super) mod code;
pub(super) mod entry;
pub(super) mod kernel;
pub(super) mod loops;
pub(super) mod occupancy;
pub(super) mod registers;
pub(super) mod requirements;
mod scratch;
pub(super) mod warning;

/// Serialises a value as the text that it prints.
#[cfg(feature = "serde")]
pub(super) fn as_text<S: serde::Serializer>(
    value: &Option<impl core::fmt::Display>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    use std::string::ToString;
    serde::Serialize::serialize(&value.as_ref().map(ToString::to_string), serializer)
}
