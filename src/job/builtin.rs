//! `builtin`: an OpenCL built-in's symbol, taken apart and mangled again.

use serde::Serialize;

use super::sink::Refusal;
use crate::opencl::{Builtin, BuiltinError, BuiltinErrorKind, Function, Prefix};

/// An OpenCL built-in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BuiltinRecord {
    /// Whether `opencl-c.h` has it.
    pub declared: bool,
    /// The function, without a prefix.
    pub function: Function,
    /// The symbol that was given.
    pub input: String,
    /// Its declaration in LLVM IR.
    pub ir: String,
    /// The types that the others follow from.
    pub leads: Vec<String>,
    /// It prints as the symbol that links.
    pub mangled: Builtin,
    /// Its name in the source.
    pub name: String,
    /// The types of its parameters.
    pub params: Vec<String>,
    /// `native` or `half`.
    pub prefix: Option<&'static str>,
    /// The type of its result.
    pub returns: String,
}

/// Takes apart a symbol, alone or as LLVM IR writes it.
///
/// # Errors
///
/// If it is no built-in.
pub fn builtin(typed: &str) -> Result<BuiltinRecord, Refusal> {
    let symbol = typed.trim().trim_start_matches('@').trim_matches('"');
    let builtin = Builtin::parse(symbol).map_err(|error| Refusal {
        input: Some(symbol.to_owned()),
        offset: Some(error.offset()),
        ..Refusal::new(explain(symbol, error))
    })?;
    Ok(BuiltinRecord {
        declared: builtin.is_declared(),
        function: builtin.function(),
        input: symbol.to_owned(),
        ir: builtin.ir_declaration().to_string(),
        leads: builtin.leads().iter().flatten().map(ToString::to_string).collect(),
        mangled: builtin,
        name: builtin.name().to_string(),
        params: builtin.params().iter().map(ToString::to_string).collect(),
        prefix: builtin.prefix().name().strip_suffix('_'),
        returns: builtin.return_type().to_string(),
    })
}

/// The error, with a word more for the commonest slip: a function's name in place of a symbol.
fn explain(symbol: &str, error: BuiltinError) -> String {
    let prefixes = [Prefix::None, Prefix::Native, Prefix::Half];
    let mut stems = prefixes.iter().filter_map(|prefix| symbol.strip_prefix(prefix.name()));
    if error.kind() == BuiltinErrorKind::NotMangled
        && stems.any(|stem| Function::from_name(stem).is_some_and(Function::is_mangled))
    {
        let start = format!("_Z{}{symbol}", symbol.len());
        format!("this function is overloaded, so give a mangled name: {start} and then its types")
    } else {
        error.to_string()
    }
}
