//! `scan` remembers instructions from one kernel to the next. The library's summaries remember nothing.

use std::fmt::Write;
use std::fs;

use amdgpu_target::analysis::ControlFlow;
use amdgpu_target::isa::{Disassembler, Flow};
use amdgpu_target::object::CodeObject;
use amdgpu_target::summary::{CodeSummary, LoopTotals, RegisterSummary};
use amdgpu_target::{Subtarget, TargetId};
use llvm_oracle::Rng;
use serde_json::json;

use crate::run;

/// Seeded instructions of every format, and those whose meaning depends on what is around them.
fn instructions(target: &str, random: &mut Rng) -> Vec<Vec<u32>> {
    let subtarget = Subtarget::new(TargetId::from_name(target).unwrap()).unwrap();
    let (disassembler, mut all) = (Disassembler::new(&subtarget).unwrap(), Vec::new());
    while all.len() < 150 {
        let mut words = [(); 5].map(|()| random.u32(..) & (random.u32(..) | 0xffc0_0000));
        // A literal, SDWA or DPP.
        if let Some(source) = [0xff, 0xf9, 0xfa].get(random.usize(..9)) {
            words[0] = words[0] & !0x1ff | source;
        }
        let bytes = words.map(u32::to_le_bytes);
        let found = disassembler.decode(bytes.as_flattened(), 0).unwrap().instruction();
        let found = found.map(|it| it.instruction()).filter(|it| it.flow() == Flow::Next);
        all.extend(found.map(|it| words[..it.size() / 4].to_vec()));
    }
    let special = match target {
        // `v_mfma_ld_scale_b32` alone, and as the start of `v_mfma_scale_f32_16x16x128_f8f6f4`.
        "gfx950" => vec![
            vec![0xd3ac_0000, 0x0002_3318],
            vec![0xd3ac_0000, 0x0002_3318, 0xd3ad_0800, 0x0452_1904],
        ],
        // `s_set_vgpr_msb`.
        "gfx1250" => vec![vec![0xbf86_0049], vec![0xbf86_0000]],
        _ => Vec::new(),
    };
    all.extend(special.into_iter().cycle().take(20));
    all
}

#[test]
fn what_scan_remembers_changes_no_figure() {
    let (folder, random) = (tempfile::tempdir().unwrap(), &mut Rng::with_seed(28));
    let mut files = Vec::new();
    for target in ["gfx700", "gfx900", "gfx950", "gfx1030", "gfx1100", "gfx1201", "gfx1250"] {
        let all = instructions(target, random);
        let mut text = format!(".amdgcn_target \"amdgcn-amd-amdhsa--{target}\"\n");
        for name in 0..40 {
            writeln!(text, ".text\n.globl k{name}\n.p2align 8\nk{name}:").unwrap();
            for _ in 0..20 {
                let mut words = all[random.usize(..all.len())].clone();
                // Some differ from an earlier one in their last word alone.
                if words.len() > 1 && words[0] >> 31 == 0 {
                    *words.last_mut().unwrap() ^= random.u32(..0x80);
                }
                words.iter().for_each(|word| writeln!(text, ".long {word}").unwrap());
            }
            let split = if target == "gfx950" { ".amdhsa_accum_offset 4" } else { "" };
            writeln!(
                text,
                "s_endpgm\n.size k{name}, .-k{name}\n.rodata\n.p2align 6\n.amdhsa_kernel k{name}\n\
                 .amdhsa_next_free_vgpr 8\n.amdhsa_next_free_sgpr 8\n{split}\n.end_amdhsa_kernel"
            )
            .unwrap();
        }
        let [source, file] =
            ["s", "hsaco"].map(|it| format!("{}/{target}.{it}", folder.path().display()));
        fs::write(&source, text).unwrap();
        assert_eq!(run(&["assemble", &source, "-o", &file]).status, 0, "{target}");
        files.push(file);
    }

    let flags = ["scan", "--json", "--jobs", "1"].into_iter();
    let records = run(&Vec::from_iter(flags.chain(files.iter().map(|it| &**it)))).records();
    let mut records = records.iter();
    for bytes in files.iter().map(|it| fs::read(it).unwrap()) {
        for kernel in CodeObject::parse(&bytes).unwrap().kernels().map(Result::unwrap) {
            let (code, subtarget) = (kernel.code().unwrap(), kernel.subtarget().unwrap());
            let disassembler = Disassembler::new(&subtarget).unwrap();
            let flow = ControlFlow::new(&disassembler, code.bytes, code.address).unwrap();
            let expected = [
                json!(CodeSummary::new(code, &subtarget)),
                json!(RegisterSummary::new(&flow).unwrap()),
                json!(LoopTotals::new(&flow, &kernel.descriptor())),
            ];
            let record = records.next().unwrap();
            for (key, value) in expected.iter().flat_map(|it| it.as_object().unwrap()) {
                assert_eq!(&record[key], value, "{key} of {record}");
            }
        }
    }
}
