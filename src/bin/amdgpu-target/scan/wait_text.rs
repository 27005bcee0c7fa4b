//! A wait for people: `vmcnt(0) lgkmcnt(1)`.

use std::fmt;

use amdgpu_target::Subtarget;
use amdgpu_target::isa::Wait;

pub struct WaitText<'a>(pub Wait, pub &'a Subtarget);

impl fmt::Display for WaitText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts = self.0.awaited_counts(self.1);
        match (self.0, counts.next()) {
            (Wait::Idle, _) => f.write_str("everything"),
            (Wait::Register(counter), _) => write!(f, "{counter}(from a register)"),
            (_, None) => f.write_str("nothing"),
            (_, Some((counter, count))) => {
                write!(f, "{counter}({count})")?;
                counts.try_for_each(|(counter, count)| write!(f, " {counter}({count})"))
            }
        }
    }
}
