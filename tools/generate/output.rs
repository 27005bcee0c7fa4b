//! Where every generated file leaves the generator.

use llvm_oracle::{LLVM_VERSION, check_current};

/// Heads `text` with its origin, and writes it to `path` (from the root) if `UPDATE=1`. Otherwise
/// it fails if the file differs.
pub fn put(path: &str, text: &str) {
    check_current(
        path,
        &format!("// Generated from LLVM {LLVM_VERSION} by: tools/regenerate\n{text}"),
    );
}
