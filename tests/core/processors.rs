//! Names, versions, attributes and machine numbers.

use std::collections::BTreeSet;

use amdgpu_target::{Arch, ArchFeatureKind, Gpu, Triple};
use llvm_oracle::{Topic, Words, ask, tiers};

use crate::{checked, is_in_llvm_22, joined, lines, near_misses};

fn spellings(gpu: Gpu) -> impl Iterator<Item = &'static str> {
    gpu.aliases().iter().copied().chain([gpu.name()])
}

fn sample() -> Vec<String> {
    let mut questions = lines(&["names amdgcn", "names r600", "canonical_name r600-- fiji"]);
    let names = checked().flat_map(spellings).chain(["", "gfx", "GFX900", "gfx11100", "generic"]);
    questions.extend(names.map(|name| format!("processor {name}")));
    questions
}

fn sweep() -> Vec<String> {
    let mut questions = sample();
    for name in checked().flat_map(spellings) {
        questions
            .extend(["amdgcn--", "r600--"].map(|triple| format!("canonical_name {triple} {name}")));
        let misses = near_misses(name).into_iter();
        let misses = misses.filter(|miss| Gpu::from_name(miss).is_none_or(is_in_llvm_22));
        questions.extend(misses.map(|miss| format!("processor {miss}")));
    }
    questions
}

fn expected(question: &str, llvm: &str) -> String {
    // LLVM 24 gives gfx125x sramecc, which is 256.
    if question.starts_with("processor gfx125") {
        return llvm.replace("attributes=1136", "attributes=1392");
    }
    if !question.starts_with("names") {
        return llvm.to_owned();
    }
    // LLVM lists names in the order of its own table.
    joined(llvm.split(' ').collect::<BTreeSet<_>>(), " ")
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    match words.word() {
        "names" => {
            let arch = words.word();
            let gpus = checked().filter(|gpu| gpu.arch().name() == arch);
            joined(gpus.flat_map(spellings).collect::<BTreeSet<_>>(), " ")
        }
        "canonical_name" => {
            let triple = Triple::parse(words.word()).unwrap();
            let gpu = Gpu::from_name(words.rest()).filter(|gpu| triple.accepts(*gpu));
            gpu.map_or("none", Gpu::name).to_owned()
        }
        _ => Gpu::from_name(words.rest()).map_or("none".to_owned(), |gpu| {
            let version = gpu.generation().zip(gpu.isa_version());
            let version =
                version.map(|(family, isa)| format!(" family={} isa={isa}", family.name()));
            let (arch, version) = (gpu.arch().name(), version.unwrap_or_default());
            let (attributes, mach) = (gpu.arch_features().bits(), gpu.elf_mach());
            format!("{arch} {gpu}{version} attributes={attributes} mach={mach}")
        }),
    }
}

const TOPIC: Topic = Topic {
    name: "core/processors",
    sample,
    sweep,
    llvm: |questions| ask("processors", questions),
    expected,
    ours,
};

tiers!(TOPIC);

/// Each generic with its members, from the table in `AMDGPUUsage`.
mod generics {
    use super::*;

    fn from_the_manual(questions: &[String]) -> Vec<String> {
        let manual = llvm_oracle::manual();
        let table = manual.split_once("table:: AMDGPU Generic Processors").unwrap().1;
        let rule = |line: &&str| line.trim_start().starts_with("====");
        let rows =
            table.lines().skip_while(|line| !line.contains("``gfx")).take_while(|line| !rule(line));
        let mut families: Vec<Vec<&str>> = Vec::new();
        for row in rows {
            // The first three columns: the generic, the architecture and a member.
            let names = row[..row.len().min(58)].split("``").filter(|cell| cell.starts_with("gfx"));
            for name in names {
                match families.last_mut() {
                    Some(family) if !name.ends_with("-generic") => family.push(name),
                    _ => families.push(vec![name]),
                }
            }
        }
        let members = |generic: &String| families.iter().find(|family| family[0] == generic);
        questions.iter().map(|generic| members(generic).expect(generic)[1..].join(" ")).collect()
    }

    fn questions() -> Vec<String> {
        checked().filter(|gpu| gpu.is_generic()).map(|gpu| gpu.to_string()).collect()
    }

    tiers!(Topic {
        name: "core/generics",
        sample: questions,
        sweep: questions,
        llvm: from_the_manual,
        expected: Topic::same,
        ours: |generic| {
            let members = Gpu::from_name(generic).unwrap().members();
            joined(members.filter(|gpu| is_in_llvm_22(*gpu)), " ")
        },
    });
}

/// The facts are from `AMDGPUTargetParser.def`, `GCNProcessors.td` and the ELF header tests on
/// LLVM's main branch.
#[test]
fn rows_that_llvm_22_lacks_have_the_published_facts() {
    let described = Gpu::all().filter(|gpu| !is_in_llvm_22(*gpu)).map(|gpu| {
        let (isa, mach) = (gpu.isa_version().unwrap(), gpu.elf_mach());
        format!("{gpu} {isa} {mach:#x} {}", gpu.generic().map_or("-", Gpu::name))
    });
    let published = [
        "gfx940 9.4.0 0x40 -",
        "gfx941 9.4.1 0x4b -",
        "gfx1154 11.5.4 0x57 gfx11-generic",
        "gfx1170 11.7.0 0x5d gfx11-7-generic",
        "gfx1171 11.7.1 0x5e gfx11-7-generic",
        "gfx1172 11.7.2 0x5c gfx11-7-generic",
        "gfx1250-strict 12.5.0 0xeb -",
        "gfx1310 13.1.0 0x50 gfx13-generic",
        "gfx11-7-generic 11.7.0 0x62 -",
        "gfx12-5-generic 12.5.0 0x5b -",
        "gfx13-generic 13.1.0 0x63 -",
    ];
    assert_eq!(described.collect::<Vec<_>>(), published);
    assert_eq!(Gpu::GFX12_5_GENERIC.members().collect::<Vec<_>>(), [Gpu::GFX1250, Gpu::GFX1251]);
    assert!(Gpu::GFX12_5_GENERIC.arch_features().contains(ArchFeatureKind::XNACK_ALWAYS));
}

#[test]
fn each_way_of_naming_a_processor_leads_back_to_it() {
    for gpu in Gpu::all() {
        assert!(spellings(gpu).all(|name| Gpu::from_name(name) == Some(gpu)), "{gpu}");
        assert_eq!(Gpu::from_elf_mach(gpu.elf_mach()), Some(gpu));
        if gpu.arch() == Arch::Amdgcn && !gpu.is_generic() && gpu != Gpu::GFX1250_STRICT {
            assert_eq!(Gpu::from_isa_version(gpu.isa_version().unwrap()), Some(gpu));
        }
    }
    assert_eq!((0..=255).filter_map(Gpu::from_elf_mach).count(), Gpu::all().len());
}

#[test]
fn zero_bytes_do_not_match_a_free_slot() {
    assert!((0..40).all(|length| Gpu::from_name(&"\0".repeat(length)).is_none()));
}
