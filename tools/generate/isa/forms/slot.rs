//! What the encoder knows of one operand or modifier: a `Slot` of `src/isa/rows/form.rs`.

use crate::isa::code::{Wire, runs};
use crate::isa::operands::constant;
use crate::isa::sheet::joined;

#[derive(Clone, Default)]
pub struct Slot {
    /// LLVM's name for the operand, or `-`.
    pub name: String,
    /// The call that makes its `Role`.
    pub role: String,
    pub wires: Vec<Wire>,
    pub base: u32,
    /// The names of the sorts that it takes.
    pub sorts: Vec<String>,
    /// A source's named registers, or the values below 32 that a field takes.
    pub members: u32,
    pub range: (i64, i64),
    /// What its wires hold when a modifier is not written.
    pub default: u32,
}

impl Slot {
    pub fn takes(&self, sort: &str) -> bool {
        self.sorts.iter().any(|own| own == sort)
    }

    pub fn row(&self) -> String {
        let name = match self.name.as_str() {
            "-" => "UNNAMED".to_owned(),
            name => format!("name::{}", constant(name)),
        };
        let sorts = if self.sorts.is_empty() { "0".to_owned() } else { self.sorts.join(" | ") };
        let (runs, (min, max)) = (joined(runs(&self.wires), ", "), self.range);
        let (role, base, members) = (&self.role, self.base, self.members);
        format!("slot({name}, {role}, &[{runs}], {base:#x}, {sorts}, {members:#x}, ({min}, {max}))")
    }
}
