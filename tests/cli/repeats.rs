//! `scan` remembers instructions and whole kernels. The library's summaries remember nothing.

use std::fmt::Write;
use std::fs;

use amdgpu_target::analysis::ControlFlow;
use amdgpu_target::assemble::{Assembler, Linking};
use amdgpu_target::isa::{Disassembler, Flow};
use amdgpu_target::object::CodeObject;
use amdgpu_target::summary::{CodeSummary, LoopTotals, RegisterSummary};
use amdgpu_target::{Subtarget, TargetId};
use llvm_oracle::Rng;
use serde_json::{Value, json};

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

/// Twenty of `all`, as data.
fn body(all: &[Vec<u32>], random: &mut Rng) -> String {
    let mut text = String::new();
    for _ in 0..20 {
        let mut words = all[random.usize(..all.len())].clone();
        // Some differ from an earlier one in their last word alone.
        if words.len() > 1 && words[0] >> 31 == 0 {
            *words.last_mut().unwrap() ^= random.u32(..0x80);
        }
        words.iter().for_each(|word| writeln!(text, ".long {word}").unwrap());
    }
    text
}

/// A code object with a kernel for each of `bodies`, whose descriptors have `directives`.
fn built(target: &str, bodies: &[String], directives: &str) -> Vec<u8> {
    let mut text = format!(".amdgcn_target \"amdgcn-amd-amdhsa--{target}\"\n");
    let is_split = ["gfx90a", "gfx94", "gfx95"].iter().any(|it| target.starts_with(it));
    let split = if is_split { ".amdhsa_accum_offset 4" } else { "" };
    for (name, body) in bodies.iter().enumerate() {
        writeln!(
            text,
            ".text\n.globl k{name}\n.p2align 8\nk{name}:\n{body}\ns_endpgm\n.size k{name}, .-k{name}\n\
             .rodata\n.p2align 6\n.amdhsa_kernel k{name}\n.amdhsa_next_free_vgpr 8\n\
             .amdhsa_next_free_sgpr 8\n{split}\n{directives}\n.end_amdhsa_kernel"
        )
        .unwrap();
    }
    let assembly = Assembler::new().read(target, text.as_bytes());
    assembly.and_then(|it| it.write(Linking::Linked)).unwrap().bytes().to_vec()
}

/// The records of one scan of all `files`, each of which is checked against the library's summaries.
fn scanned(files: &[Vec<u8>]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    for (number, bytes) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("{number:03}.hsaco")), bytes).unwrap();
    }
    let all = run(&["scan", "--json", "--jobs", "1", folder.path().to_str().unwrap()]).records();
    let mut records = all.iter();
    for bytes in files {
        for kernel in CodeObject::parse(bytes).unwrap().kernels().map(Result::unwrap) {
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
    all
}

#[test]
fn what_scan_remembers_changes_no_figure() {
    let random = &mut Rng::with_seed(28);
    let targets = ["gfx700", "gfx900", "gfx950", "gfx1030", "gfx1100", "gfx1201", "gfx1250"];
    scanned(&targets.map(|target| {
        let all = instructions(target, random);
        built(target, &Vec::from_iter((0..40).map(|_| body(&all, random))), "")
    }));
}

#[test]
fn the_same_bytes_have_each_processors_own_figures() {
    let random = &mut Rng::with_seed(29);
    for family in [
        "gfx601 gfx700 gfx701",
        "gfx801 gfx803 gfx810",
        "gfx900 gfx904 gfx906 gfx906:sramecc+ gfx908:sramecc- gfx90c gfx90a gfx942 gfx950",
        "gfx1010 gfx1012 gfx1013 gfx1030 gfx1036",
        "gfx1100 gfx1102 gfx1150 gfx1200 gfx1201 gfx1250",
    ] {
        // With one instruction each, many kernels are valid on a kindred processor too.
        let all = family.split(' ').flat_map(|it| instructions(it, random).split_off(130));
        let long = |word: &u32| format!(".long {word}\n");
        let mut bodies = Vec::from_iter(all.map(|it| it.iter().map(long).collect()));
        let files = family.split(' ').chain(family.rsplit(' ')).map(|target| {
            // So that each lies at another address.
            bodies.rotate_left(1);
            built(target, &bodies, "")
        });
        scanned(&Vec::from_iter(files));
    }
}

#[test]
fn the_same_bytes_differ_by_what_is_around_them() {
    let each = |key: &str, body: &str, builds: [(&str, &str); 2]| {
        let files = builds.map(|(target, more)| built(target, &[body.to_owned()], more));
        Vec::from_iter(scanned(&files).iter().map(|it| it[key].as_u64().unwrap()))
    };
    // With ECC a load of one half clears the other, so nothing lives through it.
    let half = "v_mov_b32 v0, v2\nv_mov_b32 v3, v2\nds_read_u16_d16 v1, v0\nds_write_b32 v3, v1";
    assert_eq!(
        each("live_vgprs", half, [("gfx906:sramecc+", ""), ("gfx906:sramecc-", "")]),
        [2, 3]
    );

    let (resource, store) =
        (".amdhsa_user_sgpr_private_segment_buffer 1", "buffer_store_dword v0, off, s[0:3], 0");
    let scratch = &format!("{resource}\n.amdhsa_private_segment_fixed_size 4");
    assert_eq!(
        each("scratch_instructions", store, [("gfx900", resource), ("gfx900", scratch)]),
        [0, 1]
    );

    // `v_fmac_f32 v0, v1, v2`, which came with gfx906.
    assert_eq!(each("unknown_words", ".long 0x76000501", [("gfx906", ""), ("gfx900", "")]), [0, 1]);
}
