//! The uniformity of intrinsics, by name.

use std::collections::BTreeSet;

use amdgpu_target::abi::Uniformity;
use llvm_oracle::Topic;

use crate::tools::*;

const NAMES: &[&str] = &[
    "llvm.amdgcn.workitem.id.x",
    "llvm.amdgcn.workitem.id.x.i32",
    "llvm.amdgcn.workitem.id",
    "llvm.amdgcn.workgroup.id.x",
    "llvm.r600.read.tidig.x",
    "llvm.amdgcn.readfirstlane",
    "llvm.amdgcn.readfirstlane.i32",
    "llvm.amdgcn.readfirstlanes",
    "llvm.amdgcn.ballot.i64",
    "llvm.amdgcn.mov.dpp.i32",
    "llvm.amdgcn.mov.dpp8.i32",
    "llvm.amdgcn.raw.buffer.atomic.sub.i32",
    "llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32.i32",
    "llvm.amdgcn.mfma.f32.32x32x8f16",
    "llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16",
    "llvm.amdgcn.image.atomic.cmpswap.2darraymsaa.i64.i32.v8i32.and.a.tail.longer.than.any.name",
    "llvm.sqrt.f32",
    "amdgcn.workitem.id.x",
    "llvm.",
];

const TOPIC: Topic = Topic {
    name: "abi/intrinsics",
    sample: || questions("intrinsic", NAMES),
    sweep,
    llvm: oracle,
    expected: Topic::same,
    ours: |question| {
        format!("{:?}", Uniformity::for_intrinsic(question.strip_prefix("intrinsic ").unwrap()))
    },
};
llvm_oracle::tiers!(TOPIC);

/// Every intrinsic of every target: as it is, with types, and misspelt.
fn sweep() -> Vec<String> {
    let rows = oracle(&["intrinsics".to_owned()]).concat();
    let names: BTreeSet<_> = rows.split(' ').map(|row| row.split(',').next().unwrap()).collect();
    let mut forms = Vec::new();
    for name in &names {
        forms.extend(
            ["", ".i32", ".v8f32.v16f16", ".p3.i64.p0"].map(|types| format!("{name}{types}")),
        );
        // Misspelling a name that extends another gives that other one with nonsense for types.
        if !name.match_indices('.').any(|(end, _)| names.contains(&name[..end])) {
            forms.extend([format!("{name}x"), name[..name.len() - 1].to_owned()]);
        }
    }
    questions("intrinsic", forms)
}
