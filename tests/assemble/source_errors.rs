//! What an error says, and where the limits lie.

use amdgpu_target::assemble::{Assembler, Expansion, Included, Includes, Linking, SourceErrors};
use amdgpu_target::object::CodeObject;
use amdgpu_target::{Subtarget, TargetId, WaveSize};

struct Files(&'static [(&'static str, &'static str)]);

impl Includes for Files {
    fn read(&self, name: &str, _: &str) -> Result<Included, String> {
        let (_, text) = self.0.iter().find(|it| it.0 == name).ok_or("there is none")?;
        Ok(Included { name: format!("lib/{name}"), bytes: text.as_bytes().into() })
    }
}

const FILES: Files = Files(&[
    ("load.inc", "; Loads.\n.macro load to\n  .rept 2\n\tv_mov_b32 v[\\to], 0\n  .endr\n.endm\n"),
    ("self.inc", ".include \"self.inc\"\n"),
    ("five.bin", "12345"),
]);

fn for_target(target: &str) -> Assembler {
    Assembler::new().with_target(&Subtarget::new(TargetId::parse(target).unwrap()).unwrap())
}

fn written(assembler: &Assembler, source: impl AsRef<[u8]>) -> Result<Vec<u8>, SourceErrors> {
    Ok(assembler.read_with("k.s", source.as_ref(), &FILES)?.write(Linking::Linked)?.into_bytes())
}

fn errors(source: impl AsRef<[u8]>) -> Vec<String> {
    written(&for_target("gfx90a"), source).unwrap_err().iter().map(ToString::to_string).collect()
}

#[test]
fn an_error_has_its_line_a_caret_and_the_way_there() {
    let source = ".include \"load.inc\"\n.macro all\n  load 1\n  load late\n.endm\n\nall\nlate = 2";
    assert_eq!(
        written(&for_target("gfx90a"), source).unwrap_err().to_string(),
        "\
lib/load.inc:4:14: `late` is not defined before this line
     v_mov_b32 v[late], 0
                 ^
  in the block repeated at lib/load.inc:3
  in the macro `load`, used at k.s:4
  in the macro `all`, used at k.s:7"
    );
}

#[test]
fn one_run_gives_every_error_once_up_to_a_hundred() {
    let source =
        "/* a\r\n b */ .long 1 +\r\n.rept 9\r\n.byte 300\r\n.endr\r\n  s_branch gone\r\n.if 1\r\n";
    assert_eq!(
        errors(source),
        [
            "k.s:2:16: expected an expression, but the line ends",
            "k.s:4:7: 300 does not fit in 8 bits",
            "k.s:7:1: this has no `.endif`",
            "k.s:6:12: `gone` is not defined",
        ]
    );
    for (count, is_cut) in [(100, false), (101, true)] {
        let all = written(&for_target("gfx90a"), ".err\n".repeat(count)).unwrap_err();
        assert_eq!((all.len(), all.is_cut()), (100, is_cut));
    }
}

#[test]
fn each_fault_is_named_at_its_place() {
    const KERNEL: &str =
        ".p2align 8\nk: s_endpgm\n.rodata\n.amdhsa_kernel k\n.amdhsa_next_free_sgpr 1\n";
    let kernel = |rest| format!("{KERNEL}.amdhsa_accum_offset 4\n{rest}\n.end_amdhsa_kernel");
    for (source, start) in [
        (String::from("a:\n\na:"), "k.s:3:1: `a` is already defined, at k.s:1"),
        (".long 4, 1/0".into(), "k.s:1:10: this divides by zero"),
        ("a = a + 1".into(), "k.s:1:1: a symbol here is defined by way of itself"),
        (".long \\x".into(), "k.s:1:7: expected an expression; no macro has the parameter"),
        (".long\u{a0}1".into(), "k.s:1:6: expected an expression, not U+00A0"),
        (".error \"\x1b[2J\"".into(), "k.s:1:1: \\x1b[2J"),
        (".include \"none\"\n.err".into(), "k.s:1:1: cannot include `none`: there is none"),
        (
            ".hsa_code_object_version 2,1".into(),
            "k.s:1:1: `.hsa_code_object_version` is not supported",
        ),
        (
            ".amd_kernel_code_t\n?\n.end_amd_kernel_code_t".into(),
            "k.s:1:1: `.amd_kernel_code_t` is not",
        ),
        (
            ".amdhsa_code_object_version 3".into(),
            "k.s:1:29: code object version 3 is not supported",
        ),
        (
            ".amdgcn_target \"amdgcn-amd-amdpal--gfx90a\"".into(),
            "k.s:1:1: only code for amdgcn-amd-amdhsa",
        ),
        // `llvm-mc` keeps the low 12 bits.
        (
            "row = 1384\nbuffer_store_dword v0, off, s[0:3], 0 offset:3*row".into(),
            "k.s:2:39: offset must be",
        ),
        (".text 1".into(), "k.s:1:7: subsections are not supported"),
        ("\ns_branch a\n.fill 32768,4\na:".into(), "k.s:2:1: "),
        ("\n v_mov_b32 v0, V1".into(), "k.s:2:2: "),
        ("\n.amdgpu_metadata\na: 1 ; b\nc: ]\n.end_amdgpu_metadata".into(), "k.s:4:1: "),
        (kernel(""), "k.s:4:1: .amdhsa_next_free_vgpr is required"),
        (kernel(".amdhsa_next_free_vgpr n"), "k.s:7:24: `n` is not defined"),
        (kernel(".amdhsa_next_free_vgpr 600"), "k.s:7:1: .amdhsa_next_free_vgpr is 600"),
        (
            kernel(".amdhsa_next_free_vgpr 1 << 32"),
            "k.s:7:24: .amdhsa_next_free_vgpr is 4294967296",
        ),
    ] {
        let found = errors(&source);
        assert!(matches!(&found[..], [only] if only.starts_with(start)), "{source}: {found:?}");
    }
}

/// `llvm-mc` refuses each of these too.
#[test]
fn the_file_cannot_override_a_symbol_that_is_given() {
    let assembler = for_target("gfx90a").with_symbol("tile", 16);
    for source in ["tile = 8", ".set tile, tile + 1", "tile:"] {
        let errors = written(&assembler, source).unwrap_err();
        assert!(errors[0].message.starts_with("`tile` is given from outside"), "{source}");
    }
    assert_eq!(
        written(&assembler, ".ifndef tile\ntile = 8\n.endif\n.long tile"),
        written(&assembler, ".long 16")
    );
}

#[test]
fn only_a_comment_may_hold_bytes_that_are_not_utf8() {
    assert!(written(&for_target("gfx90a"), b"s_nop 0 ; caf\xe9").is_ok());
    assert_eq!(
        errors(b".ascii \"caf\xe9\""),
        ["k.s:1:12: this is not UTF-8; write its bytes as \\xNN"]
    );
    assert!(errors(b"\xff\xfes\0_\0")[0].contains("UTF-16"));
}

#[test]
fn a_file_for_the_c_preprocessor_is_not_read_as_comments() {
    let source = b"#if 0\ns_nop 0\n#endif";
    assert!(for_target("gfx90a").read("k.s", source).is_ok());
    assert!(
        for_target("gfx90a").read("k.S", source).unwrap_err()[0].message.contains("preprocessor")
    );
}

#[test]
fn a_runaway_ends_at_a_limit() {
    let nested =
        |depth| format!("{}s_nop 0\n{}", ".rept 1\n".repeat(depth), ".endr\n".repeat(depth));
    let brackets = |depth| format!(".long {}1{}", "(".repeat(depth), ")".repeat(depth));
    for within in [nested(100), brackets(100)] {
        assert!(written(&for_target("gfx90a"), within).is_ok());
    }
    for (source, limit) in [
        (nested(101), "more than 100 deep"),
        (brackets(101), "more than 100 deep"),
        (".macro m\nm\nm\n.endm\nm".into(), "more than 100 deep"),
        (".include \"self.inc\"".into(), "more than 100 deep"),
        (".rept 10000001\ns_nop 0\n.endr".into(), "more than 10000000 lines"),
        (format!(".rept 1000000\n;{}\n.endr", "x".repeat(300)), "more than 256 MiB"),
        (".fill 1 << 62, 8".into(), "more than 1 GiB"),
        (".byte 1\n.p2align 31".into(), "more than 1 GiB"),
    ] {
        let found = errors(&source);
        assert!(matches!(&found[..], [only] if only.contains(limit)), "{source:.40}: {found:?}");
    }
}

#[test]
fn a_part_of_a_binary_file_can_be_included() {
    let bytes = |source| written(&for_target("gfx90a"), source).unwrap();
    assert_eq!(
        bytes(".incbin \"five.bin\"\n.incbin \"five.bin\", 1, 3"),
        bytes(".ascii \"12345234\"")
    );
}

#[test]
fn the_files_own_target_counts_unless_it_contradicts_the_one_given() {
    let source = ".if 1\n.amdgcn_target \"amdgcn-amd-amdhsa--gfx90a:xnack-\"\n.endif\ns_endpgm";
    let expected = written(&for_target("gfx90a:xnack-"), "s_endpgm").unwrap();
    assert_eq!(written(&Assembler::new(), source).unwrap(), expected);
    assert_eq!(written(&for_target("gfx90a"), source).unwrap(), expected);
    for other in ["gfx90a:xnack+", "gfx942"] {
        assert!(written(&for_target(other), source).unwrap_err()[0].message.contains(other));
    }
    let none = written(&Assembler::new(), "s_endpgm").unwrap_err();
    assert!(none.len() == 1 && none[0].message.contains("no `.amdgcn_target`"));
}

#[test]
fn each_kernel_is_read_for_the_wave_size_that_it_states() {
    let kernel = |name: &str, is_32: u8, carry: &str| {
        format!(
            ".text\n.globl {name}\n.p2align 8\n{name}: v_cmp_eq_u32 {carry}, v0, v1\ns_endpgm\n.rodata\n.p2align 6\n\
             .amdhsa_kernel {name}\n.amdhsa_next_free_vgpr 2\n.amdhsa_next_free_sgpr 6\n\
             .amdhsa_wavefront_size32 {is_32}\n.end_amdhsa_kernel\n"
        )
    };
    let both = kernel("a", 0, "s[4:5]") + &kernel("b", 1, "s5");
    let code = written(&for_target("gfx1100"), both).unwrap();
    let object = CodeObject::parse(&code).unwrap();
    assert_eq!(object.kernels().count(), 2);
    assert!(written(&for_target("gfx1100"), kernel("a", 0, "s5")).is_err());

    let function = "v_cmp_eq_u32 s[4:5], v0, v1";
    assert!(written(&for_target("gfx1100"), function).is_err());
    assert!(written(&for_target("gfx1100").with_wave_size(WaveSize::Wave64), function).is_ok());
    assert!(written(&for_target("gfx90a").with_wave_size(WaveSize::Wave32), "").is_err());
}

#[test]
fn each_instruction_keeps_its_line_and_the_way_there() {
    let source = b".include \"load.inc\"\ns_nop 0\n.print \"here\"\nload 1";
    let assembly = for_target("gfx90a").read_with("k.s", source, &FILES).unwrap();
    let written = assembly.write(Linking::Linked).unwrap();
    let places = written.code().map(|(_, item)| {
        Vec::from_iter(assembly.places(item).map(|it| (it.file, it.line, it.within)))
    });
    let moved = vec![
        ("lib/load.inc", 4, Expansion::Repeat),
        ("lib/load.inc", 3, Expansion::Macro("load")),
        ("k.s", 4, Expansion::File),
    ];
    assert_eq!(Vec::from_iter(places), [vec![("k.s", 2, Expansion::File)], moved.clone(), moved]);
    assert_eq!(assembly.messages(), ["k.s:3: here"]);
}
