//! Target IDs to and from `e_flags`, against the code objects that the compiler writes.

use amdgpu_target::abi::CodeObjectVersion;
use amdgpu_target::object::{CodeObject, ElfFlags, ElfFlagsError};
use amdgpu_target::{Gpu, Setting, TargetId};
use llvm_oracle::{Rng, Topic, Words, amdgcn_processors};

use crate::support::build::{Folder, llc};
use crate::support::{patched, position, sample};

/// Every target ID of `processor` that a code object of `version` can state.
fn ids(processor: &str, version: u8) -> Vec<String> {
    let any = TargetId::from_name(processor).unwrap();
    let forms = |name: &str, setting| match (setting, version) {
        (Setting::Unsupported, _) => vec![String::new()],
        (_, ..4) => vec![format!(":{name}-"), format!(":{name}+")],
        _ => vec![String::new(), format!(":{name}-"), format!(":{name}+")],
    };
    let (sramecc, xnack) = (forms("sramecc", any.sramecc()), forms("xnack", any.xnack()));
    sramecc.iter().flat_map(|a| xnack.iter().map(move |b| format!("{processor}{a}{b}"))).collect()
}

fn questions(processors: &[String]) -> Vec<String> {
    let is_in_llvm_14 = |name: &str| name.len() == 6 && name < "gfx940" || name < "gfx1036";
    let mut questions = Vec::new();
    for processor in processors {
        let first = match processor {
            name if name.ends_with("generic") => 6,
            name if is_in_llvm_14(name) => 3,
            _ => 4,
        };
        for version in first..=6 {
            questions.extend(ids(processor, version).iter().map(|id| format!("{version} {id}")));
        }
    }
    questions
}

fn compile(folder: &Folder, version: u8, id: &str) -> Result<Vec<u8>, String> {
    let mut parts = id.split(':');
    let processor = parts.next().unwrap();
    let settings = parts.map(|part| part.split_at(part.len() - 1));
    let settings: String = settings.map(|(name, sign)| format!(" -mattr={sign}{name}")).collect();
    folder.write("empty.ll", "define amdgpu_kernel void @k() { ret void }");
    folder.try_run(&format!("{} -O0 -mcpu={processor}{settings} empty.ll -o a.o", llc(version)))?;
    Ok(folder.read("a.o"))
}

fn e_flags(file: &[u8]) -> u32 {
    u32::from_le_bytes(*file[0x30..].first_chunk().unwrap())
}

llvm_oracle::tiers!(Topic {
    name: "object/flags",
    sample: || {
        let processors = ["gfx803", "gfx90a", "gfx1010", "gfx1201", "gfx1250", "gfx9-4-generic"];
        questions(&processors.map(str::to_owned))
    },
    sweep: || questions(&amdgcn_processors()),
    llvm: |questions| {
        let folder = Folder::new("flags");
        let answers = questions.iter().map(|question| {
            let mut words = Words(question);
            let file = compile(&folder, words.number(), words.rest()).unwrap();
            format!("{:#x}", e_flags(&file))
        });
        answers.collect()
    },
    expected: |question, flags| {
        // LLVM 24 no longer writes "any" for the xnack that gfx125x always has.
        let xnack = if question.contains("gfx125") { 0x300 } else { 0 };
        let flags = u32::from_str_radix(&flags[2..], 16).unwrap() & !xnack;
        format!("{flags:#x} {}", &question[2..])
    },
    ours,
});

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let version = CodeObjectVersion::from_number(words.number()).unwrap();
    let bits = ElfFlags::new(TargetId::parse(words.rest()).unwrap()).encode(version).unwrap();
    format!("{bits:#x} {}", ElfFlags::decode(bits, version))
}

mod from_llvm_24 {
    use llvm_oracle::llvm24::{NEW_PROCESSORS, assemble, triple};

    use super::*;

    fn in_version_6(processors: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
        let ids = processors.into_iter().flat_map(|processor| ids(processor.as_ref(), 6));
        ids.map(|id| format!("6 {id}")).collect()
    }

    fn assembled(question: &str) -> String {
        let (id, gpu) = (&question[2..], question[2..].split(':').next().unwrap());
        let source = format!(".amdgcn_target \"{}-unknown-{id}\"\ns_endpgm\n", triple(gpu));
        let output = assemble(gpu, &source);
        assert!(output.status.success(), "{output:?}");
        format!("{:#x}", e_flags(&output.stdout))
    }

    llvm_oracle::tiers!(
        Topic {
            name: "llvm24/flags",
            sample: || in_version_6(NEW_PROCESSORS.into_iter().chain(["gfx1250"])),
            sweep: || in_version_6(amdgcn_processors()),
            llvm: |questions| questions.iter().map(|question| assembled(question)).collect(),
            expected: |question, flags| format!("{flags} {}", &question[2..]),
            ours,
        },
        answers_equal_llvm_24
    );
}

#[test]
#[ignore = "needs LLVM"]
fn version_2_notes_name_the_target_that_was_compiled_for() {
    let folder = Folder::new("v2");
    let processors = amdgcn_processors();
    let old = processors.iter().filter(|name| name.len() == 6 && name.as_str() < "gfx940");
    let mut compiled = 0;
    for id in old.flat_map(|processor| ids(processor, 2)) {
        // Version 2 has no name for most targets, and no sramecc.
        let Ok(file) = compile(&folder, 2, &id) else { continue };
        if !id.contains("sramecc+") {
            let bits = ElfFlags::new(TargetId::parse(&id).unwrap()).encode(CodeObjectVersion::V2);
            assert_eq!(bits, Ok(e_flags(&file)), "{id}");
            let note_alone = patched(&file, 0x30, &[0; 4]);
            assert_eq!(CodeObject::parse(&note_alone).unwrap().flags().to_string(), id);
            compiled += 1;
        }
    }
    // The table in AMDGPUUsage has 25 rows, two of them second names.
    assert_eq!(compiled, 23);
}

#[test]
fn the_finalizer_states_xnack_in_the_lowest_bit() {
    let file = sample("v2.hsaco");
    let hsail = patched(&file, position(&file, b"\x01\0\0\0AMD\0"), &[2]);
    for (bits, id) in [(0, "gfx906:sramecc-:xnack-"), (1, "gfx906:sramecc-:xnack+")] {
        let file = patched(&hsail, 0x30, &[bits, 0, 0, 0]);
        assert_eq!(CodeObject::parse(&file).unwrap().target_id(), TargetId::from_name(id));
    }
}

#[test]
fn any_word_survives_decoding_unless_it_is_a_generic_too_early() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let (bits, version) = (rng.u32(..), CodeObjectVersion::from_elf_abi_version(rng.u8(..7)));
        let flags = ElfFlags::decode(bits, version);
        let is_early = version < CodeObjectVersion::V6 && flags.gpu().is_some_and(Gpu::is_generic);
        let expected = if is_early { Err(ElfFlagsError::GenericBeforeV6) } else { Ok(bits) };
        assert_eq!(flags.encode(version), expected, "{bits:#x} {version}");
    }
}

#[test]
fn any_cannot_be_stated_before_version_4() {
    let flags = ElfFlags::new(TargetId::new(Gpu::GFX906));
    assert_eq!(flags.encode(CodeObjectVersion::V3), Err(ElfFlagsError::AnyBeforeV4));
}
