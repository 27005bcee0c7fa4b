//! Target IDs, triples and ISA names, against clang and the back end.

use amdgpu_target::TargetIdErrorKind::*;
use amdgpu_target::{Arch, Gpu, IsaName, TargetFeature, TargetId, Triple};
use llvm_oracle::{Rng, Topic, Words, ask, tiers};

use crate::{checked, is_in_llvm_22, joined, lines, modes, near_misses, subtarget};

const SETTINGS: [&str; 5] = ["", ":sramecc+", ":sramecc-", ":xnack+", ":xnack-"];

/// Every canonical ID of `gpu`.
pub fn ids(gpu: Gpu) -> Vec<TargetId> {
    let texts = SETTINGS[..3].iter().flat_map(|sramecc| {
        ["", ":xnack+", ":xnack-"].map(|xnack| format!("{gpu}{sramecc}{xnack}"))
    });
    texts.filter_map(|text| TargetId::from_name(&text)).collect()
}

fn spellings(name: &str) -> impl Iterator<Item = String> {
    SETTINGS.iter().flat_map(move |first| SETTINGS.map(|second| format!("{name}{first}{second}")))
}

fn sample() -> Vec<String> {
    let names = ["gfx90a", "carrizo", "gfx1250"].into_iter().flat_map(spellings);
    let mut questions: Vec<_> = names.map(|id| format!("parse {id}")).collect();
    questions.extend(lines(&[
        "parse ",
        "parse gfx90a:",
        "parse gfx90a:xnack+:",
        "parse gfx90a::xnack+",
        "parse gfx90a:xnack",
        "parse gfx90a:tgsplit+",
        "parse gfx9-4-generic:xnack-",
        "parse aruba",
        "possible gfx906",
        "possible gfx1010",
        "compatible gfx90a gfx90a:xnack+",
        "compatible gfx90a:xnack+ gfx90a",
        "compatible gfx90a:xnack+ gfx90a:xnack-",
        "compatible gfx9-generic gfx900",
        "conflict gfx90a:xnack+ gfx908 gfx90a",
        "conflict gfx90a:xnack+ gfx90a:xnack-",
        "conflict gfx90a:xnack+ gfx90a:sramecc+",
        "conflict gfx90a:xnack+ gfx90a:sramecc+:xnack-",
        "isa_name gfx90a,-xnack",
        "isa_name gfx803",
        "isa_name gfx1250",
        "triple amdgcn--amdpal",
        "triple r600",
    ]));
    questions.retain(|question| !has_newer_setting(question));
    questions
}

fn sweep() -> Vec<String> {
    let (mut questions, mut random) = (sample(), Rng::with_seed(2));
    for gpu in checked() {
        questions.push(format!("possible {gpu}"));
        let mut texts: Vec<_> = gpu.aliases().iter().flat_map(|name| spellings(name)).collect();
        texts.extend(spellings(gpu.name()).flat_map(|text| near_misses(&text)));
        texts.extend(
            spellings(gpu.name()).flat_map(|text| SETTINGS.map(|third| text.clone() + third)),
        );
        let in_llvm =
            |text: &String| TargetId::from_name(text).is_none_or(|id| is_in_llvm_22(id.gpu()));
        questions.extend(texts.into_iter().filter(in_llvm).map(|text| format!("parse {text}")));
    }
    let all: Vec<_> = checked().flat_map(ids).collect();
    questions
        .extend(all.iter().flat_map(|a| all.iter().map(move |b| format!("compatible {a} {b}"))));
    for subset in 1..512 {
        let mut set = ids(Gpu::GFX90A);
        set = (0..9).filter(|bit| subset >> bit & 1 == 1).map(|bit| set[bit]).collect();
        set.extend([TargetId::new(Gpu::GFX908), "gfx906:xnack+".parse().unwrap()]);
        random.shuffle(&mut set);
        questions.push(format!("conflict {}", joined(set, " ")));
    }
    questions.extend(modes().iter().map(|mode| format!("isa_name {mode}")));
    for arch in ["amdgcn", "r600", "spirv64"] {
        for vendor in ["", "unknown", "amd", "mesa"] {
            for os in ["", "unknown", "amdhsa", "amdpal", "mesa3d"] {
                let ends = ["", "-", "-unknown", "-llvm", "-opencl"];
                questions.extend(ends.map(|end| format!("triple {arch}-{vendor}-{os}{end}")));
            }
        }
    }
    questions.retain(|question| !has_newer_setting(question));
    questions
}

/// Whether it gives gfx125x a sramecc setting, which only LLVM 24 knows. `llvm24.rs` asks about those.
fn has_newer_setting(question: &str) -> bool {
    question.split(' ').any(|id| id.starts_with("gfx125") && id.contains("sramecc"))
        || question.starts_with("possible gfx125")
}

fn expected(question: &str, llvm: &str) -> String {
    match question.split_once(' ').unwrap() {
        // The back end gives gfx1250 an xnack setting that clang and LLVM 24 say it lacks.
        ("isa_name", mode) if mode.starts_with("gfx125") => {
            llvm.replace("xnack=any", "xnack=unsupported")
        }
        // Of several IDs that conflict with the first, clang names the one that sorts first.
        ("conflict", _) => llvm.split(' ').next().unwrap().to_owned(),
        _ => llvm.to_owned(),
    }
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    let id = |text: &str| text.parse::<TargetId>().unwrap();
    match words.word() {
        "parse" => {
            let parsed = TargetId::parse(words.0);
            assert_eq!(parsed.ok(), TargetId::from_name(words.0));
            assert!(parsed.err().is_none_or(|error| words.0.is_char_boundary(error.offset())));
            parsed.map_or("refused".to_owned(), |id| format!("{id} of {}", id.gpu()))
        }
        "possible" => joined(id(words.0).gpu().target_features().map(TargetFeature::name), ","),
        "compatible" => u8::from(id(words.word()).is_compatible_with(id(words.word()))).to_string(),
        "conflict" => {
            let set: Vec<_> = words.rest().split(' ').map(id).collect();
            TargetId::find_conflict(&set).map_or("none".to_owned(), |conflict| {
                assert!(
                    set.contains(&conflict.with)
                        && conflict.with.setting(conflict.feature).is_explicit()
                );
                conflict.without.to_string()
            })
        }
        "isa_name" => {
            let id = subtarget(words.0).target_id();
            let name = IsaName::new(Triple::AMDHSA, id).unwrap();
            assert_eq!(name.to_string().parse(), Ok(name));
            format!("{name} sramecc={} xnack={}", id.sramecc().name(), id.xnack().name())
        }
        _ => {
            let triple = Triple::parse(words.0).unwrap();
            assert_eq!(triple.to_string().parse(), Ok(triple));
            let (arch, vendor) = (triple.arch().name(), triple.vendor().name());
            format!("{arch} {vendor} {} {}", triple.os().name(), triple.environment().name())
        }
    }
}

tiers!(Topic {
    name: "core/target_ids",
    sample,
    sweep,
    llvm: |questions| ask("target_ids", questions),
    expected,
    ours,
});

#[test]
fn a_refused_id_has_its_cause_and_offset() {
    for (text, kind, offset) in [
        ("", MissingProcessor, 0),
        (":xnack+", MissingProcessor, 0),
        ("gfx90b:xnack+", UnknownProcessor, 0),
        ("gfx90a::", UnknownFeature, 7),
        ("gfx90a:xnack+:cumode+", UnknownFeature, 14),
        ("gfx90a:sramecc", MissingSign, 14),
        ("gfx90a:xnack+:xnack+", RepeatedFeature(TargetFeature::Xnack), 14),
        ("gfx900:xnack-:sramecc+", UnsupportedFeature(Gpu::GFX900, TargetFeature::Sramecc), 14),
    ] {
        let error = TargetId::parse(text).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, offset), "{text}");
    }
}

#[test]
fn a_refused_isa_name_has_its_cause_and_offset() {
    for (text, kind, offset) in [
        ("nvptx-amd-amdhsa--gfx900", UnknownArch, 0),
        ("amdgcn-arm-amdhsa--gfx900", UnknownVendor, 7),
        ("amdgcn-amd-linux--gfx900", UnknownOs, 11),
        ("amdgcn-amd-amdhsa-gfx900", UnknownEnvironment, 18),
        ("amdgcn-amd-amdhsa", MissingProcessor, 17),
        ("amdgcn-amd-amdhsa--gfx900:xnack", MissingSign, 31),
        ("amdgcn-amd-amdhsa--turks", WrongArch(Gpu::TURKS, Arch::Amdgcn), 19),
    ] {
        let error = IsaName::parse(text).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, offset), "{text}");
    }
    assert_eq!(Triple::parse("amdgcn-amd-amdhsa--gfx900").unwrap_err().offset(), 19);
}
