//! Reading descriptors, against `llvm-objdump` and LLVM's header.

use std::fs;

use amdgpu_target::abi::{DescriptorError, DescriptorField, Directive, KernelDescriptor};
use amdgpu_target::{Gpu, Subtarget, TargetId};
use llvm_oracle::{Rng, Topic, Words, amdgcn_processors, run, tool};

use crate::descriptor_blocks::{HSA, blocks, built, random_blocks, short_name};
use crate::tools::*;

/// The directives that are not 0 in the disassembly of a block's bytes, in order of name.
mod disassembly {
    use super::*;

    const TOPIC: Topic = Topic {
        name: "abi/descriptor_disassembly",
        sample: || {
            valid(
                ["gfx803", "gfx90a", "gfx942", "gfx1030", "gfx1100", "gfx1250"]
                    .map(String::from)
                    .into(),
                8,
            )
        },
        sweep: || {
            // LLVM has no disassembler for gfx6 and gfx7.
            let mut gpus = amdgcn_processors();
            gpus.retain(|gpu| !gpu.starts_with("gfx6") && !gpu.starts_with("gfx7"));
            valid(gpus, 300)
        },
        llvm: |questions| by_subtarget(questions, llvm),
        expected: Topic::same,
        ours,
    };
    llvm_oracle::tiers!(TOPIC);

    fn valid(gpus: Vec<String>, count: usize) -> Vec<String> {
        let all = gpus.iter().flat_map(|gpu| random_blocks(gpu, count));
        all.filter(|question| built(question).is_ok()).collect()
    }

    fn listed<'a>(lines: impl Iterator<Item = (&'a str, u32)>) -> String {
        let mut lines: Vec<_> = lines
            .filter(|line| line.1 != 0)
            .map(|(name, value)| format!("{name}={value}"))
            .collect();
        lines.sort();
        lines.join(" ")
    }

    fn llvm(gpu: &str, questions: &[&str]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kernels.o");
        fs::write(&path, assemble(HSA, gpu, &blocks(questions)).0).unwrap();
        let listing =
            text(&success(run(tool("llvm-objdump").args(["-D", "-j", ".rodata"]).arg(path), b"")));
        assert!(!listing.contains("error"), "{listing}");
        // From gfx10 the field is 0 and means nothing, yet it is printed as one block.
        let counts_sgprs = !gpu.starts_with("gfx1");
        let kernel = |block: &str| {
            let lines = block
                .lines()
                .filter_map(|line| line.trim().strip_prefix(".amdhsa_")?.split_once(' '));
            let lines = lines.filter(|(name, _)| counts_sgprs || *name != "next_free_sgpr");
            // This one is printed from the processor; no bit holds it.
            let lines = lines.filter(|(name, _)| *name != "reserve_xnack_mask");
            listed(lines.map(|(name, value)| (name, value.parse().unwrap())))
        };
        listing.split(".amdhsa_kernel ").skip(1).map(kernel).collect()
    }

    fn ours(question: &str) -> String {
        let subtarget = &subtarget(Words(question).word());
        let read = KernelDescriptor::from_bytes(&built(question).unwrap().to_bytes());
        let value = |directive| match directive {
            Directive::NextFreeVgpr => Some(read.vgprs(subtarget).into()),
            Directive::NextFreeSgpr => read.sgprs(subtarget).map(u32::from),
            Directive::AccumOffset => read.accum_offset(subtarget).map(u32::from),
            Directive::GroupSegmentFixedSize => Some(read.lds_bytes()),
            Directive::PrivateSegmentFixedSize => Some(read.scratch_bytes()),
            Directive::KernargSize => Some(read.kernarg_bytes()),
            Directive::UsesDynamicStack => Some(read.uses_dynamic_stack().into()),
            _ => read.field(subtarget, directive.field()?),
        };
        let supported = Directive::all().filter(|directive| directive.is_supported(subtarget));
        listed(supported.filter_map(|directive| Some((short_name(directive), value(directive)?))))
    }
}

/// Fields that no directive fills. The header's name for one says which processors have it.
mod masks {
    use super::*;

    const FIELDS: [(&str, DescriptorField, &str, &str); 22] = {
        use DescriptorField::*;
        [
            ("RSRC1_PRIORITY", Priority, "gfx600", "gfx1250"),
            ("RSRC1_PRIV", Priv, "gfx600", "gfx1250"),
            ("RSRC1_DEBUG_MODE", DebugMode, "gfx600", "gfx1250"),
            ("RSRC1_GFX12_PLUS_DISABLE_PERF", DisablePerf, "gfx1200", "gfx1250"),
            ("RSRC1_BULKY", Bulky, "gfx600", "gfx1250"),
            ("RSRC1_CDBG_USER", CdbgUser, "gfx600", "gfx1250"),
            ("RSRC1_GFX125_FLAT_SCRATCH_IS_NV", FlatScratchIsNv, "gfx1250", "gfx1250"),
            ("RSRC2_GFX6_GFX120_USER_SGPR_COUNT", UserSgprCount, "gfx600", "gfx1200"),
            ("RSRC2_GFX125_USER_SGPR_COUNT", UserSgprCount, "gfx1250", "gfx1250"),
            ("RSRC2_GFX6_GFX11_ENABLE_TRAP_HANDLER", EnableTrapHandler, "gfx600", "gfx1100"),
            ("RSRC2_GFX120_ENABLE_DYNAMIC_VGPR", EnableDynamicVgpr, "gfx1200", "gfx1200"),
            (
                "RSRC2_ENABLE_EXCEPTION_ADDRESS_WATCH",
                EnableExceptionAddressWatch,
                "gfx600",
                "gfx1250",
            ),
            ("RSRC2_ENABLE_EXCEPTION_MEMORY", EnableExceptionMemory, "gfx600", "gfx1250"),
            ("RSRC2_GRANULATED_LDS_SIZE", GranulatedLdsSize, "gfx600", "gfx1250"),
            ("RSRC3_GFX11_TRAP_ON_START", TrapOnStart, "gfx1100", "gfx1100"),
            ("RSRC3_GFX11_TRAP_ON_END", TrapOnEnd, "gfx1100", "gfx1100"),
            ("RSRC3_GFX12_PLUS_GLG_EN", GlgEn, "gfx1200", "gfx1250"),
            ("RSRC3_GFX125_NAMED_BAR_CNT", NamedBarCnt, "gfx1250", "gfx1250"),
            ("RSRC3_GFX125_ENABLE_DYNAMIC_VGPR", EnableDynamicVgpr, "gfx1250", "gfx1250"),
            ("RSRC3_GFX125_TCP_SPLIT", TcpSplit, "gfx1250", "gfx1250"),
            ("RSRC3_GFX125_ENABLE_DIDT_THROTTLE", EnableDidtThrottle, "gfx1250", "gfx1250"),
            ("RSRC3_GFX11_PLUS_IMAGE_OP", ImageOp, "gfx1100", "gfx1250"),
        ]
    };

    const TOPIC: Topic = Topic {
        name: "abi/descriptor_masks",
        sample: all,
        sweep: all,
        llvm: oracle,
        expected: Topic::same,
        ours: |question| {
            let (_, field, first, last) =
                FIELDS.iter().find(|row| question[5..] == *row.0).unwrap();
            let [first, last] =
                [first, last].map(|gpu| words(&filled(&subtarget(gpu), *field).unwrap()));
            assert_eq!(first, last, "{question}");
            first
        },
    };
    llvm_oracle::tiers!(TOPIC);

    fn all() -> Vec<String> {
        questions("mask", FIELDS.map(|row| row.0))
    }

    #[test]
    fn a_field_exists_only_on_the_generations_in_its_name() {
        let gpus = ["gfx600", "gfx90a", "gfx1030", "gfx1100", "gfx1200", "gfx1250"];
        let age = |gpu| gpus.iter().position(|other| *other == gpu).unwrap();
        for ((_, field, ..), gpu) in FIELDS.iter().flat_map(|row| gpus.map(|gpu| (row, gpu))) {
            let named = FIELDS
                .iter()
                .any(|row| row.1 == *field && (age(row.2)..=age(row.3)).contains(&age(gpu)));
            assert_eq!(field.max(&subtarget(gpu)).is_some(), named, "{field} on {gpu}");
        }
    }
}

const BLANK: KernelDescriptor = KernelDescriptor::from_bytes(&[0; 64]);

fn filled(subtarget: &Subtarget, field: DescriptorField) -> Option<[u8; 64]> {
    Some(BLANK.with_field(subtarget, field, field.max(subtarget)?).unwrap().to_bytes())
}

#[test]
fn no_two_fields_share_a_bit_on_any_processor() {
    for subtarget in Gpu::all().filter_map(|gpu| Subtarget::new(TargetId::new(gpu))) {
        let mut taken = [0; 64];
        for field in DescriptorField::all() {
            for (taken, bits) in
                taken.iter_mut().zip(filled(&subtarget, field).into_iter().flatten())
            {
                assert_eq!(*taken & bits, 0, "{field} on {}", subtarget.gpu());
                *taken |= bits;
            }
        }
    }
}

#[test]
fn whole_registers_are_read_at_the_offsets_in_the_manual() {
    let mut bytes = [0; 64];
    Rng::with_seed(1).fill(&mut bytes);
    let read = KernelDescriptor::from_bytes(&bytes);
    assert_eq!(read.to_bytes(), bytes);
    assert_eq!(read.entry_offset().to_le_bytes(), bytes[128 / 8..192 / 8]);
    assert_eq!(read.compute_pgm_rsrc3().to_le_bytes(), bytes[352 / 8..384 / 8]);
    assert_eq!(read.compute_pgm_rsrc1().to_le_bytes(), bytes[384 / 8..416 / 8]);
    assert_eq!(read.compute_pgm_rsrc2().to_le_bytes(), bytes[416 / 8..448 / 8]);
    assert_eq!(read.kernel_code_properties().to_le_bytes(), bytes[448 / 8..464 / 8]);
}

#[test]
fn a_field_that_is_absent_or_too_narrow_is_refused() {
    let (gfx900, field) = (subtarget("gfx900"), DescriptorField::Priority);
    let absent = DescriptorField::TgSplit;
    assert_eq!(BLANK.with_field(&gfx900, absent, 0), Err(DescriptorError::NoSuchField(absent)));
    assert_eq!(
        BLANK.with_field(&gfx900, field, 4),
        Err(DescriptorError::FieldOverflow { field, value: 4, max: 3 })
    );
}
