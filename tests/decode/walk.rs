//! What holds for any bytes, and for code that is cut or mixed with data.

use std::fs;

use amdgpu_target::isa::{DecodeErrorKind, Decoded, Decoder};
use amdgpu_target::{Gpu, Subtarget, TargetId};
use llvm_oracle::{Rng, repository};

use crate::corpus::from_hex;
use crate::{decoder, disassembler, subtarget};

/// Each whole instruction that was recorded from LLVM's disassembler, with its subtarget.
fn recorded() -> Vec<(String, Vec<u8>)> {
    let text =
        fs::read_to_string(repository().join("tests/recorded/decode/disassembler.txt")).unwrap();
    let instruction = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        (words[1].to_owned(), from_hex(words[2]))
    };
    text.lines().skip(1).filter(|line| !line.ends_with("unknown")).map(instruction).collect()
}

#[test]
fn an_instruction_cut_anywhere_is_an_error_that_ends_the_walk() {
    const S_NOP: [u8; 4] = [0x00, 0x00, 0x80, 0xbf];
    for (subtarget, code) in recorded() {
        // A scaled matrix instruction is two that are each whole.
        let kept = if code.len() == 16 && !subtarget.starts_with("gfx10") { 8 } else { code.len() };
        for length in 1..kept {
            let cut = [&S_NOP, &code[..length]].concat();
            let mut walk = decoder(&subtarget).instructions(&cut, 0x100);
            assert_eq!(walk.next().unwrap().unwrap().size(), 4);
            let error = walk.next().unwrap().expect_err(&format!("{subtarget} {cut:02x?}"));
            assert_eq!(
                (error.kind(), error.offset(), error.address()),
                (DecodeErrorKind::CutShort, 4, 0x104)
            );
            assert_eq!(walk.next(), None);
        }
    }
}

#[test]
fn the_walk_goes_on_after_a_word_that_is_no_instruction() {
    for (subtarget, code) in recorded() {
        let mixed = [&[0xff; 4], &*code, &[0xff; 4]].concat();
        let steps: Vec<Decoded> =
            decoder(&subtarget).instructions(&mixed, 8).map(Result::unwrap).collect();
        let [Decoded::Unknown(before), Decoded::Instruction(found), Decoded::Unknown(after)] =
            steps[..]
        else {
            panic!("{subtarget}: {steps:x?}");
        };
        assert_eq!((before.address(), before.value()), (8, u32::MAX));
        assert_eq!((found.address(), found.bytes()), (12, &*code));
        assert_eq!(after.address(), 12 + code.len() as u64);
    }
}

#[test]
fn the_steps_of_any_bytes_cover_each_byte_once() {
    let mut random = Rng::with_seed(1);
    let subtargets = Gpu::all().filter_map(|gpu| Subtarget::new(TargetId::new(gpu)));
    for decoder in subtargets.filter_map(|subtarget| Decoder::new(&subtarget)) {
        let code: Vec<u8> = (0..random.usize(4000..4004)).map(|_| random.u8(..)).collect();
        let start = u64::MAX - 2000;
        let walk = decoder.instructions(&code, start);
        let (least, most) = walk.size_hint();
        assert!((least..=most.unwrap()).contains(&walk.clone().count()));
        let mut offset = 0;
        for step in walk {
            let address = step.map_or_else(|error| error.address(), |step| step.address());
            assert_eq!(address, start.wrapping_add(offset as u64));
            assert!(step.is_ok() || code.len() - offset < 20);
            offset += step.map_or(code.len() - offset, |step| step.size());
            if let Ok(Decoded::Instruction(instruction)) = step {
                assert!(!instruction.mnemonic().is_empty(), "{decoder:?}: {instruction:?}");
            }
        }
        assert_eq!(offset, code.len());
    }
}

#[test]
fn no_code_has_no_steps() {
    assert_eq!(decoder("gfx90a").instructions(&[], 0).next(), None);
    assert!(decoder("gfx90a").decode(&[], 0).is_err());
}

#[test]
fn a_branch_target_wraps_as_the_program_counter_does() {
    let back_two = 0xbf82_fffe_u32.to_le_bytes();
    let branch = decoder("gfx90a").decode(&back_two, 0).unwrap().instruction().unwrap();
    assert_eq!(branch.branch_target(), Some(u64::MAX - 3));
}

#[test]
fn a_processor_whose_instructions_are_not_known_has_no_decoder() {
    for name in ["gfx1170", "gfx11-7-generic", "gfx1310", "gfx13-generic"] {
        assert!(Decoder::new(&subtarget(name)).is_none(), "{name}");
    }
}

#[test]
fn a_processor_that_llvm_22_lacks_decodes_as_its_twin() {
    let twins = [
        ("gfx940", "gfx942"),
        ("gfx941", "gfx942"),
        ("gfx1154", "gfx1153"),
        ("gfx12-5-generic", "gfx1250"),
    ];
    for (lacking, twin) in twins {
        for (_, code) in recorded() {
            assert_eq!(decoder(lacking).decode(&code, 0), decoder(twin).decode(&code, 0));
        }
    }
}

#[test]
fn decoding_works_in_const() {
    const SIZE: usize = {
        let subtarget = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
        // v_mov_b32 v0, 0x12345678
        match Decoder::new(&subtarget)
            .unwrap()
            .decode(&[0xff, 2, 0, 0x7e, 0x78, 0x56, 0x34, 0x12], 0)
        {
            Ok(decoded) => decoded.size(),
            Err(_) => 0,
        }
    };
    assert_eq!(SIZE, 8);
}

/// `llvm-mc --disassemble` gives these sizes, and a plain `v_nop` for the first word alone.
#[test]
fn a_word_that_announces_dpp_is_cut_short_at_the_end_of_the_code() {
    let size = |hex| decoder("gfx803").decode(&from_hex(hex), 0).map(|it| it.size()).ok();
    assert_eq!(size("fa00007e00000000"), Some(8));
    assert_eq!(size("fa00007e248f6b94"), Some(4));
    assert_eq!(size("fa00007e"), None);
}

#[test]
fn a_scaled_wmma_from_llvm_24_reads_as_the_line_that_it_was_assembled_from() {
    let gfx1250 = disassembler("gfx1250");
    for (code, line) in [
        (
            "000035cc28530202000033cc08310204",
            "v_wmma_scale_f32_16x16x128_f8f6f4 v[0:7], v[8:23], v[24:39], v[0:7], v40, v41",
        ),
        (
            "00003acc00040002004088cc1041021c",
            "v_wmma_scale16_f32_32x16x128_f4 v[0:15], v[16:31], v[32:39], v[0:15], s[0:1], s[2:3]",
        ),
        ("000035cc01050202", "v_wmma_ld_scale_paired_b32 v1, v2"),
        ("00003acc02090202", "v_wmma_ld_scale16_paired_b64 v[2:3], v[4:5]"),
    ] {
        let code = from_hex(code);
        let step = gfx1250.decode(&code, 0).unwrap();
        assert_eq!((step.size(), step.to_string().as_str()), (code.len(), line));
    }
}
