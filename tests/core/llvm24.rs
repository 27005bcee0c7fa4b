//! Names, limits and occupancy against LLVM 24, which corrects LLVM 22 and has more processors.

use std::fmt::Write;

use amdgpu_target::{ExtraSgprs, Generation, Gpu, IsaName, Resources, Setting, Subtarget, Triple};
use llvm_oracle::llvm24::{self, EMPTY_KERNEL};
use llvm_oracle::{Rng, Topic, Words, tiers};

use crate::{lines, shapes_of, subtarget};

fn processors() -> impl Iterator<Item = Gpu> {
    Gpu::all().filter(|gpu| gpu.is_checked_against_llvm() && gpu.generation().is_some())
}

/// The number after `; name: ` in the compiler's summary of a kernel.
fn reported(summary: &str, name: &str) -> u32 {
    let value = summary.split_once(&format!("; {name}: ")).expect(name).1;
    value.split_whitespace().next().unwrap().parse().expect(name)
}

/// A question is a subtarget, then a kernel's workgroup size, VGPRs, AGPRs, numbered SGPRs and LDS.
mod occupancy {
    use super::*;

    fn kernels(shape: &str, count: usize) -> Vec<String> {
        let (own, mut random) =
            (subtarget(shape), Rng::with_seed(shape.bytes().map(u64::from).sum()));
        let own = own.with_features("+trap-handler").unwrap();
        let mut kernel = |index: usize| {
            let size = (random.u32(1..=32) * 32) >> random.u8(..4);
            // The compiler keeps a kernel to the registers with which its workgroup fits.
            let waves = own.waves_per_simd_for_workgroup(size).unwrap();
            let (most, sgprs) = (own.max_vgprs(waves).unwrap(), own.max_sgprs(waves).unwrap());
            let agprs = random.u16(..=own.addressable_agprs().min(most / 2 - 4)) >> random.u8(..8);
            // Inline assembly names 256 at most. Later LLVMs correct the size of gfx13's file.
            let named = if own.generation() == Generation::Gfx13 { 32 } else { 256 };
            let vgprs = random.u16(4..=(most - agprs - 3).min(named));
            let sgprs = random.u16(24..=sgprs - 6);
            let lds = random.u32(..=own.addressable_lds()) >> random.u8(..6);
            let lds = if own.generation() == Generation::Gfx6 { lds & !511 } else { lds };
            // Each resource is alone in some kernels, so that no other hides it.
            match index % 4 {
                0 => format!("{shape} {size} {vgprs} {agprs} {sgprs} {lds}"),
                1 => format!("{shape} {size} {vgprs} {agprs} 24 0"),
                2 => format!("{shape} {size} 4 0 {sgprs} 0"),
                _ => format!("{shape} {size} 4 0 24 {lds}"),
            }
        };
        (0..count).map(&mut kernel).collect()
    }

    fn sample() -> Vec<String> {
        let shapes = "gfx600 gfx700 gfx802 gfx900 gfx908 gfx942 gfx950 gfx1010 gfx1100,+cumode gfx1170 gfx1250 gfx1310";
        let mut all = lines(&["gfx942 256 4 0 86 0", "gfx950 256 4 0 24 32768"]);
        all.extend(shapes.split(' ').flat_map(|shape| kernels(shape, 12)));
        all
    }

    fn compiled(kernels: &[String]) -> Vec<String> {
        let mut module = String::new();
        for (index, question) in kernels.iter().enumerate() {
            let mut words = Words(question.split_once(' ').unwrap().1);
            let [size, vgprs, agprs, sgprs, lds] = [(); 5].map(|()| words.number::<u32>());
            let clobbers = [("v", vgprs), ("a", agprs), ("s", sgprs)].into_iter();
            let clobbers = clobbers.filter(|(_, count)| *count > 0);
            let clobbers: Vec<_> =
                clobbers.map(|(file, n)| format!("~{{{file}{}}}", n - 1)).collect();
            writeln!(
                module,
                r#"define amdgpu_kernel void @k{index}() "amdgpu-flat-work-group-size"="{size},{size}"
                    "amdgpu-lds-size"="{lds}" "amdgpu-no-flat-scratch-init" {{
                    call void asm sideeffect "", "{}"()
                    ret void
                }}"#,
                clobbers.join(",")
            )
            .unwrap();
        }
        let assembly = llvm24::compile(Words(&kernels[0]).word(), &module);
        let answer = |summary| {
            format!(
                "{} SGPRs, {} waves",
                reported(summary, "TotalNumSgprs"),
                reported(summary, "Occupancy")
            )
        };
        assembly.split("; Kernel info:").skip(1).map(answer).collect()
    }

    /// The kernel as LLVM 24 counts it. The manual lists each place where AMD's guides or later
    /// LLVMs correct it; here the question is changed to one that the hardware treats alike.
    fn asked(question: &str) -> String {
        let (start, lds) = question.rsplit_once(' ').unwrap();
        let (own, lds) = (subtarget(Words(question).word()), lds.parse::<u32>().unwrap());
        let version = own.isa_version();
        let lds = match own.generation() {
            // It takes a compute unit to have half of its LDS, so ask about half as much.
            Generation::Gfx6 => lds / 2,
            _ if (version.major, version.minor) >= (10, 3) => lds.next_multiple_of(1024),
            _ => lds,
        };
        format!("{start} {lds}")
    }

    fn resources(own: &Subtarget, mut words: Words) -> Resources {
        let has_xnack = own.target_id().xnack() == Setting::Any;
        let extra =
            own.extra_sgprs(if has_xnack { ExtraSgprs::XNACK_MASK } else { ExtraSgprs::empty() });
        let size = Resources::new().with_workgroup_size(words.number());
        let vector = size.with_vgprs(words.number()).with_agprs(words.number());
        vector.with_sgprs(words.number::<u16>() + extra).with_lds_bytes(words.number())
    }

    tiers!(
        Topic {
            name: "llvm24/occupancy",
            sample,
            sweep: || shapes_of(processors()).iter().flat_map(|shape| kernels(shape, 48)).collect(),
            llvm: |questions| {
                let asked: Vec<_> = questions.iter().map(|question| asked(question)).collect();
                let groups = asked.chunk_by(|a, b| Words(a).word() == Words(b).word());
                groups.flat_map(compiled).collect()
            },
            expected: |_, llvm| llvm.split(", ").nth(1).unwrap().to_owned(),
            ours: |question| {
                let mut words = Words(question);
                let own = subtarget(words.word());
                let kernel = resources(&own, words);
                // The compiler takes the least of what the workgroups and the registers allow.
                let waves = |kernel| own.occupancy(kernel).unwrap().waves();
                let others = waves(kernel.with_vgprs(0).with_agprs(0).with_sgprs(0))
                    .min(waves(Resources::new().with_sgprs(kernel.sgprs())));
                let found = others
                    .min(own.waves_with_vgprs(own.total_vgprs(kernel.vgprs(), kernel.agprs())));
                let asked = asked(question);
                let compiled = resources(&own, Words(asked.split_once(' ').unwrap().1));
                let is_known = own.generation() != Generation::Gfx13;
                assert_eq!(own.waves_in_llvm_24(compiled), is_known.then_some(found), "{question}");
                // The compiler pads a kernel that has room for nine waves to 65 SGPRs, with which
                // eight fit.
                let is_padded = matches!(own.generation(), Generation::Gfx8 | Generation::Gfx9)
                    && found == 9
                    && others == 9;
                format!("{} waves", found - u8::from(is_padded))
            },
        },
        answers_equal_llvm_24
    );
}

mod names {
    use super::*;

    const FAMILIES: [&str; 7] = ["", "6", "8", "9", "9.4", "11", "12.5"];

    fn sample() -> Vec<String> {
        let mut all: Vec<_> = processors().map(|gpu| format!("name {gpu}")).collect();
        all.extend(lines(&[
            "name gfx90a:sramecc+:xnack-",
            "name gfx1250:sramecc+",
            "name gfx1251:sramecc-",
            "accepts 9.42 gfx950",
            "accepts 9.4 gfx950",
            "accepts 9.42 gfx9-4-generic",
            "accepts 9 gfx90a",
            "accepts 8 gfx810",
            "accepts 12.5 gfx1250-strict",
        ]));
        all
    }

    fn sweep() -> Vec<String> {
        let mut all = sample();
        for (gpu, family) in processors().zip(FAMILIES.iter().cycle()) {
            let own = gpu.isa_version().unwrap();
            let near = [family.to_string(), format!("{}", own.major)];
            all.extend(
                near.iter().filter(|it| *it != "10").map(|it| format!("accepts {it} {gpu}")),
            );
        }
        all
    }

    fn llvm(question: &str) -> String {
        let mut words = Words(question);
        if words.word() == "name" {
            let mut parts = words.rest().split(':');
            let (gpu, mut module) = (parts.next().unwrap(), format!("{EMPTY_KERNEL}\n"));
            for (index, setting) in parts.enumerate() {
                let (name, is_on) =
                    (&setting[..setting.len() - 1], u8::from(setting.ends_with('+')));
                let flag = format!(r#"!{{i32 1, !"amdgpu.{name}", i32 {is_on}}}"#);
                writeln!(module, "!llvm.module.flags = !{{!{index}}}\n!{index} = {flag}").unwrap();
            }
            let assembly = llvm24::compile(gpu, &module);
            return assembly.split('"').nth(1).unwrap().to_owned();
        }
        let triple = format!("amdgpu{}-amd-amdhsa", words.word());
        llvm24::run_for("compile", &triple, words.rest(), EMPTY_KERNEL).status.success().to_string()
    }

    /// The question says what LLVM's name must be read as, and the name must print unchanged.
    fn expected(question: &str, llvm: &str) -> String {
        if !question.starts_with("name") {
            return llvm.to_owned();
        }
        let name = IsaName::parse(llvm).expect(llvm);
        assert_eq!(
            (name.to_string().as_str(), name.triple().gpu()),
            (llvm, Some(name.target_id().gpu()))
        );
        name.target_id().to_string()
    }

    fn ours(question: &str) -> String {
        let mut words = Words(question);
        if words.word() == "name" {
            return subtarget(words.rest()).target_id().to_string();
        }
        let triple = Triple::parse(&format!("amdgpu{}-amd-amdhsa", words.word())).unwrap();
        triple.accepts(words.rest().parse().unwrap()).to_string()
    }

    tiers!(
        Topic {
            name: "llvm24/names",
            sample,
            sweep,
            llvm: |questions| questions.iter().map(|question| llvm(question)).collect(),
            expected,
            ours,
        },
        answers_equal_llvm_24
    );
}
