//! The processors that LLVM knows.

use crate::ask;

/// Every amdgcn processor and generic of LLVM, in LLVM's order and without aliases.
pub fn amdgcn_processors() -> Vec<String> {
    let names = ask("processors", &["names amdgcn".to_owned()]).concat();
    names.split(' ').filter(|name| name.starts_with("gfx")).map(str::to_owned).collect()
}
