//! Code object versions and the places of implicit arguments.

use amdgpu_target::abi::{CodeObjectVersion, ImplicitArgument};
use llvm_oracle::{Topic, Words};

use crate::tools::*;

const TOPIC: Topic = Topic {
    name: "abi/versions",
    sample: || all([400, 500, 599, 600].into()),
    sweep: || all((200..700).collect()),
    llvm: oracle,
    expected: Topic::same,
    ours: |question| {
        use ImplicitArgument::*;

        let mut words = Words(question);
        let version = match words.word() {
            "default_version" => CodeObjectVersion::default(),
            "elf_version" => CodeObjectVersion::from_elf_abi_version(words.number()),
            "module_flag" => CodeObjectVersion::from_module_flag(words.number()).unwrap(),
            _ => {
                let version = CodeObjectVersion::from_number(words.number()).unwrap();
                let arguments = [HostcallBuffer, DefaultQueue, CompletionAction, MultigridSyncArg];
                return arguments.map(|it| it.offset(version).unwrap().to_string()).join(" ");
            }
        };
        version.number().unwrap().to_string()
    },
};
llvm_oracle::tiers!(TOPIC);

/// LLVM 22 writes only v4 to v6, and answers for any other version as for its default.
fn all(flags: Vec<u32>) -> Vec<String> {
    let default = vec!["default_version".to_owned()];
    [
        default,
        questions("elf_version", 2..=4),
        questions("implicit", 4..=6),
        questions("module_flag", flags),
    ]
    .concat()
}

#[test]
fn old_and_unknown_versions_are_not_taken_for_the_default() {
    // ELFABIVERSION_AMDGPU_HSA_V2 and _V3.
    assert_eq!(
        [0, 1].map(|abi| CodeObjectVersion::from_elf_abi_version(abi).number()),
        [Some(2), Some(3)]
    );
    for abi in 5..=u8::MAX {
        let version = CodeObjectVersion::from_elf_abi_version(abi);
        assert_eq!((version.number(), version.elf_abi_version()), (None, abi));
        assert!(ImplicitArgument::all().all(|argument| argument.offset(version).is_none()));
    }
    assert!(
        [0, 199, 700, 26_000, u32::MAX]
            .iter()
            .all(|flag| CodeObjectVersion::from_module_flag(*flag).is_none())
    );
    assert_eq!(ImplicitArgument::HostcallBuffer.offset(CodeObjectVersion::V3), Some(24));
}

/// Every implicit argument, as `llc` lists them in the metadata of kernels that need them all.
mod metadata {
    use std::collections::BTreeSet;

    use super::*;

    const TOPIC: Topic = Topic {
        name: "abi/implicit_arguments",
        sample: || questions("version", 4..=5),
        sweep: || questions("version", 4..=6),
        llvm: |questions| questions.iter().map(|question| listed(llvm(&question[8..]))).collect(),
        expected: Topic::same,
        ours: |question| {
            let version = CodeObjectVersion::from_number(question[8..].parse().unwrap()).unwrap();
            let all = ImplicitArgument::all();
            listed(
                all.filter_map(|it| Some((it.offset(version)?, it.size(), it.to_string())))
                    .collect(),
            )
        },
    };
    llvm_oracle::tiers!(TOPIC);

    /// Each argument's offset, size and name.
    type Layout = BTreeSet<(u32, u32, String)>;

    fn listed(layout: Layout) -> String {
        layout
            .iter()
            .map(|(offset, size, name)| format!("{offset}+{size}:{name}"))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn llvm(version: &str) -> Layout {
        let mut layout = Layout::new();
        for printf in ["", "!llvm.printf.fmts = !{!1}\n!1 = !{!\"1:0:x\"}"] {
            let module = format!(
                "@dynamic = external addrspace(3) global [0 x i32]
                define amdgpu_kernel void @k() {{
                    store volatile i32 0, ptr addrspace(3) @dynamic
                    ret void
                }}
                !llvm.module.flags = !{{!0}}
                !0 = !{{i32 1, !\"amdhsa_code_object_version\", i32 {version}00}}
                {printf}"
            );
            // gfx803 has no aperture registers, so it needs the two bases.
            let listing = text(&success(llc("gfx803", &["-O0"], &module)));
            for argument in listing.split("- .offset:").skip(1) {
                let words: Vec<_> = argument.split_whitespace().collect();
                layout.insert((
                    words[0].parse().unwrap(),
                    words[2].parse().unwrap(),
                    words[4].to_owned(),
                ));
            }
        }
        layout
    }
}
