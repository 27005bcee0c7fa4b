//! Feature maps, the back end's features, and callers' tables.

use std::collections::BTreeSet;

use amdgpu_target::{DefaultFeatures, FeatureRow, FeatureTableError, ProcessorRow};
use amdgpu_target::{Feature, FeatureError, FeatureMap, Gpu, Subtarget, Triple, WaveSize};
use llvm_oracle::{Rng, Topic, Words, ask, tiers};

use crate::{checked, joined, lines, modes, subtarget};

const WAVE_FLAGS: [&str; 9] = [
    "",
    "+wavefrontsize32",
    "-wavefrontsize32",
    "+wavefrontsize64",
    "-wavefrontsize64",
    "+wavefrontsize32,+wavefrontsize64",
    "+wavefrontsize32,-wavefrontsize64",
    "-wavefrontsize32,+wavefrontsize64",
    "-wavefrontsize32,-wavefrontsize64",
];

fn sample() -> Vec<String> {
    let mut questions = lines(&[
        "feature_map r600-- cayman +fp64",
        "feature_map amdgcn--  +dpp",
        "feature_map spirv64-amd-amdhsa  -dpp,-xnack",
        "feature_map amdgcn-amd-amdhsa gfx600 +xnack,,-gws,+dpp,-dpp",
        "enabled gfx600,+gfx950-insts",
        "enabled gfx803,-flat-address-space",
        "default_features big cpu:big:1 cpu:small: feature:a:0: feature:b:1:0,7 feature:c:2:1",
        "default_features none cpu:big:1 feature:a:1:",
    ]);
    for gpu in ["gfx700", "gfx942", "gfx1030", "gfx1250"] {
        questions.push(format!("enabled {gpu}"));
        let flags = WAVE_FLAGS[..6].iter();
        questions.extend(flags.map(|flags| format!("feature_map amdgcn-amd-amdhsa {gpu} {flags}")));
    }
    questions
}

fn known_to_llvm() -> Vec<Feature> {
    let rows = ask("processors", &lines(&["back_end_features"])).concat();
    rows.split(' ').map(|row| Feature::from_name(row.split(':').next().unwrap()).unwrap()).collect()
}

fn sweep() -> Vec<String> {
    let (mut questions, mut random, features) = (sample(), Rng::with_seed(1), known_to_llvm());
    let mut flags = |count| {
        let flag =
            |_| format!("{}{}", ["+", "-"][random.usize(..2)], random.choice(&features).unwrap());
        joined((0..count).map(flag), ",")
    };
    for gpu in checked().map(Some).chain([None]) {
        let (arch, name) = gpu.map_or(("amdgcn", ""), |gpu| (gpu.arch().name(), gpu.name()));
        let systems = ["amd-amdhsa", "amd-amdpal", "mesa-mesa3d", "-"];
        let triples = systems.map(|system| format!("{arch}-{system}"));
        for triple in triples.into_iter().chain(lines(&["spirv64-amd-amdhsa", "spirv64--"])) {
            let overrides = lines(&WAVE_FLAGS).into_iter().chain((1..12).map(&mut flags));
            questions.extend(overrides.map(|flags| format!("feature_map {triple} {name} {flags}")));
        }
    }

    questions.extend(modes().iter().map(|mode| format!("enabled {mode}")));
    for gpu in checked().filter(|gpu| gpu.generation().is_some()) {
        let singles =
            features.iter().flat_map(|feature| [format!("+{feature}"), format!("-{feature}")]);
        for change in singles.chain((2..30).map(|count| flags(count / 4 + 2))) {
            // The wave size is ours to keep consistent; `modes` has the valid choices.
            let (plain, touches_waves) = (subtarget(gpu.name()), change.contains("wavefrontsize"));
            let implies_wave64 = ["+gfx9", "-islands"].iter().any(|name| change.contains(name));
            if plain.with_features(&change).is_ok() && !touches_waves && !implies_wave64 {
                questions.push(format!("enabled {gpu},{change}"));
            }
        }
    }

    // Tables without cycles, on which LLVM would not end.
    for _ in 0..500 {
        let count = random.usize(1..40);
        let mut some = |below: usize| joined((0..below).filter(|_| random.u8(..8) == 0), ",");
        let cpus = joined((0..3).map(|cpu| format!("cpu:p{cpu}:{}", some(count + 2))), " ");
        let rows =
            joined((0..count).map(|row| format!("feature:f{row:02}:{row}:{}", some(row))), " ");
        questions.push(format!("default_features p{} {cpus} {rows}", random.u8(..4)));
    }
    questions
}

/// LLVM falls back to wave64 once a change has turned off the generation's own feature.
fn expected(question: &str, llvm: &str) -> String {
    let has_generation = llvm.split(',').any(|name| ["gfx10", "gfx11", "gfx12"].contains(&name));
    if question.starts_with("enabled gfx1") && !has_generation {
        return llvm.replace("wavefrontsize64", "wavefrontsize32");
    }
    llvm.to_owned()
}

fn numbers(list: &str) -> Vec<u16> {
    list.split(',').filter_map(|number| number.parse().ok()).collect()
}

fn default_features(mut words: Words<'_>) -> String {
    let wanted = words.word();
    let rows = words.rest().split(' ').map(|row| row.split(':').collect::<Vec<_>>());
    let rows: Vec<_> = rows.map(|row| (numbers(row[row.len() - 1]), row)).collect();
    let (mut processors, mut features) = (Vec::new(), Vec::new());
    for (implies, row) in &rows {
        match row[0] {
            "cpu" => processors.push(ProcessorRow { name: row[1], implies }),
            _ => {
                features.push(FeatureRow { name: row[1], number: row[2].parse().unwrap(), implies })
            }
        }
    }
    match DefaultFeatures::<40>::for_processor(wanted, &processors, &features) {
        Ok(found) => {
            joined(found.iter().map(|name| format!("+{name}")).collect::<BTreeSet<_>>(), ",")
        }
        Err(FeatureTableError::UnknownProcessor) => "none".to_owned(),
        Err(error) => error.to_string(),
    }
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    match words.word() {
        "enabled" => joined(subtarget(words.word()).features(), ","),
        "default_features" => default_features(words),
        _ => {
            let (triple, gpu) =
                (Triple::parse(words.word()).unwrap(), Gpu::from_name(words.word()));
            match FeatureMap::for_triple(triple, gpu, &words.rest().parse().unwrap()) {
                Ok(map) => {
                    assert_eq!(map.len(), map.iter().count(), "{question}");
                    map.to_string()
                }
                Err(FeatureError::Unsupported(feature)) => format!("unsupported {feature}"),
                Err(FeatureError::InvalidCombination(a, b)) => {
                    format!("invalid '{a}' and '{b}' are mutually exclusive")
                }
                Err(error) => error.to_string(),
            }
        }
    }
}

tiers!(Topic {
    name: "core/features",
    sample,
    sweep,
    llvm: |questions| ask("processors", questions),
    expected,
    ours,
});

#[test]
fn every_feature_is_found_by_its_name_and_listed_in_order() {
    assert!(Feature::all().all(|feature| Feature::from_name(feature.name()) == Some(feature)));
    assert!(Feature::all().map(Feature::name).is_sorted());
    assert_eq!(Feature::from_name(""), None);
}

#[test]
fn bad_feature_text_is_refused_with_its_offset() {
    assert_eq!(FeatureMap::parse("+dpp,+nope"), Err(FeatureError::UnknownName { offset: 6 }));
    assert_eq!(FeatureMap::parse("+dpp,,xnack"), Err(FeatureError::MissingSign { offset: 6 }));
    assert_eq!(FeatureMap::parse("+"), Err(FeatureError::UnknownName { offset: 1 }));
    let r600 = FeatureMap::for_triple(Triple::AMDHSA, Some(Gpu::CAYMAN), &FeatureMap::new());
    assert_eq!(r600.unwrap_err().to_string(), "cayman is not a processor of amdgcn");
}

#[test]
fn a_map_holds_every_feature_and_counts_them() {
    let mut map: FeatureMap = Feature::all().map(|feature| (feature, false)).collect();
    assert_eq!(map.len(), Feature::all().len());
    map.set(Feature::DPP, Some(true));
    map.set(Feature::XNACK, None);
    assert_eq!(map.len(), Feature::all().len() - 1);
    assert_eq!(map.to_string().parse(), Ok(map));
}

#[test]
fn implied_features_are_followed_to_the_end() {
    let map = FeatureMap::parse("+atomic-fadd-rtn-insts,-flat-address-space,-dpp").unwrap();
    let closed = "+atomic-fadd-rtn-insts,-dpp,+flat-address-space,+flat-global-insts";
    assert_eq!((map.with_implied().to_string().as_str(), map.with_implied().len()), (closed, 4));
}

#[test]
fn a_subtarget_refuses_what_its_hardware_cannot_follow() {
    for (gpu, flag) in [
        ("gfx900", "+wavefrontsize32"),
        ("gfx900", "-wavefrontsize64"),
        ("gfx900", "+gfx90a-insts"),
        ("gfx1030", "+xnack"),
        ("gfx1250", "-xnack"),
        ("gfx1250", "-cumode"),
        ("gfx1250", "+wavefrontsize64"),
    ] {
        let feature = Feature::from_name(&flag[1..]).unwrap();
        assert_eq!(subtarget(gpu).with_features(flag), Err(FeatureError::Unsupported(feature)));
    }
    let both = subtarget("gfx1030").with_features(WAVE_FLAGS[5]);
    assert!(matches!(both, Err(FeatureError::InvalidCombination(..))));
    assert_eq!(subtarget("gfx1030,-wavefrontsize32").wave_size(), WaveSize::Wave64);
    assert_eq!(subtarget("gfx1030,+gfx9").wave_size(), WaveSize::Wave32);
    assert_eq!(Some(subtarget("gfx90a,-xnack")), Subtarget::new("gfx90a:xnack-".parse().unwrap()));
}

#[test]
fn callers_tables_may_have_cycles_but_not_two_features_of_one_name() {
    let processors = [ProcessorRow { name: "p", implies: &[0] }];
    let row = |name, number, implies| FeatureRow { name, number, implies };
    let cycle = [row("a", 0, &[1]), row("b", 1, &[0])];
    let found = DefaultFeatures::<2>::for_processor("p", &processors, &cycle).unwrap();
    assert!(found.iter().eq(["a", "b"]));
    let twice = [row("a", 0, &[1]), row("a", 1, &[])];
    let refused = DefaultFeatures::<2>::for_processor("p", &processors, &twice);
    assert_eq!(refused, Err(FeatureTableError::RepeatedName { number: 1 }));
}
