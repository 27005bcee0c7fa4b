//! Kernels: their code, and metadata that no compiler at hand writes.

use amdgpu_target::object::{CodeObject, Kernel, KernelMetadata, ObjectError, ObjectErrorKind};

use crate::support::build::Folder;
use crate::support::{patched, position, sample};

/// From `llvm-mc --show-encoding`, for gfx9.
const S_NOP: [u8; 4] = [0x00, 0x00, 0x80, 0xbf];
const S_ENDPGM: [u8; 4] = [0x00, 0x00, 0x81, 0xbf];

#[test]
fn the_code_of_an_empty_kernel_is_one_instruction() {
    for name in ["v2.hsaco", "v3.hsaco", "v5.hsaco", "v6.hsaco", "relocatable.o"] {
        let file = sample(name);
        let kernel = CodeObject::parse(&file).unwrap().kernels().last().unwrap().unwrap();
        assert_eq!(kernel.name(), "it's");
        assert_eq!(kernel.code().unwrap().bytes, S_ENDPGM, "{name}");
        assert_eq!(kernel.kernel_code().is_some(), name == "v2.hsaco");
    }
}

#[test]
fn the_required_workgroup_size_is_read_from_both_kinds_of_note() {
    for name in ["v2.hsaco", "v5.hsaco"] {
        let file = sample(name);
        let kernels = CodeObject::parse(&file).unwrap().kernels();
        let sizes =
            kernels.map(|kernel| kernel.unwrap().metadata().unwrap().required_workgroup_size);
        assert_eq!(sizes.collect::<Vec<_>>(), [Some([64, 2, 1]), None, None]);
    }
}

#[test]
fn a_kernel_with_no_metadata_is_found_by_its_descriptor() {
    let file = sample("no_metadata.hsaco");
    // Without the symbol `first`, the descriptor alone says where the code is.
    let renamed = patched(&file, position(&file, b"first\0"), b"other");
    for file in [file, renamed] {
        let object = CodeObject::parse(&file).unwrap();
        let [Ok(kernel)] = object.kernels().collect::<Vec<_>>()[..] else { panic!("one kernel") };
        assert_eq!((object.kernel_count(), kernel.name().to_str()), (Ok(1), Some("first")));
        assert_eq!(kernel.metadata(), None);
        assert_eq!(kernel.code().unwrap().bytes, [S_NOP, S_ENDPGM].concat());
        // 100 of gfx906's 256 registers.
        assert_eq!(kernel.occupancy().unwrap().waves(), 2);
    }
}

/// `v5.hsaco` with one kernel, whose map has `extra` as one more key and value.
fn metadata_with(extra: &[u8]) -> Result<KernelMetadata, ObjectError> {
    let file = sample("v5.hsaco");
    let note =
        [b"\x81\xaeamdhsa.kernels\x91\x83", extra, b"\xa7.symbol\xa7wide.kd\xab.sgpr_count\x07"];
    let file = patched(&file, position(&file, b"\xaeamdhsa.kernels") - 1, &note.concat());
    Ok(CodeObject::parse(&file)?.kernels().next().unwrap()?.metadata().unwrap())
}

#[test]
fn a_count_may_have_any_integer_form() {
    for value in
        [&b"\x64"[..], b"\xcc\x64", b"\xcd\0\x64", b"\xd2\0\0\0\x64", b"\xcf\0\0\0\0\0\0\0\x64"]
    {
        assert_eq!(metadata_with(&[b"\xab.vgpr_count", value].concat()).unwrap().total_vgprs, 100);
    }
    for value in [&b"\xff"[..], b"\xd0\x80", b"\xce\0\x01\0\0", b"\xa11", b"\xc0"] {
        let error = metadata_with(&[b"\xab.vgpr_count", value].concat()).unwrap_err();
        assert_eq!(error.kind(), ObjectErrorKind::Malformed);
    }
}

#[test]
fn an_unknown_key_is_passed_over_whatever_its_value() {
    let values: [&[u8]; 21] = [
        b"\xc0",
        b"\xc3",
        b"\xe0",
        b"\xd1\xff\0",
        b"\xca1234",
        b"\xcb12345678",
        b"\xc4\x01x",
        b"\xc5\0\x01x",
        b"\xc6\0\0\0\x01x",
        b"\xc7\x01tx",
        b"\xc8\0\x01tx",
        b"\xc9\0\0\0\x01tx",
        b"\xd4tx",
        b"\xd8t0123456789abcdef",
        b"\xd9\x01x",
        b"\xda\0\x01x",
        b"\xdb\0\0\0\x01x",
        b"\xdc\0\x01\x01",
        b"\xdd\0\0\0\x01\x01",
        b"\xde\0\x01\x01\x01",
        b"\xdf\0\0\0\x01\x01\x01",
    ];
    for value in values {
        assert_eq!(metadata_with(&[b"\xa1k", value].concat()).unwrap().sgprs, 7, "{value:x?}");
    }
}

#[test]
fn nesting_is_refused_just_past_the_limit() {
    // A kernel's own map is the third level.
    let nested = |levels: u8| [&b"\xa1k"[..], &vec![0x91; usize::from(levels) - 3], b"\0"].concat();
    assert_eq!(metadata_with(&nested(32)).unwrap().sgprs, 7);
    let error = metadata_with(&nested(33)).unwrap_err();
    assert_eq!(error.kind(), ObjectErrorKind::TooDeep);
}

#[test]
fn a_count_of_kernels_that_cannot_fit_is_refused() {
    let file = sample("v5.hsaco");
    let file = patched(&file, position(&file, b"amdhsa.kernels") + 14, b"\xdd\xff\xff\xff\xff");
    let error = CodeObject::parse(&file).unwrap().kernel_count().unwrap_err();
    assert_eq!(error.kind(), ObjectErrorKind::CutShort);
}

#[test]
fn the_kernels_before_a_missing_symbol_are_still_given() {
    let file = sample("v5.hsaco");
    let file = patched(&file, position(&file, b"wide.kd"), b"gone");
    let kernels = CodeObject::parse(&file).unwrap().kernels();
    let kernels = kernels.map(|kernel| kernel.map(|it| it.name().to_str()).map_err(|it| it.kind()));
    assert_eq!(
        kernels.collect::<Vec<_>>(),
        [Ok(Some("tiled")), Err(ObjectErrorKind::MissingSymbol)]
    );
}

#[test]
fn a_kernel_is_found_by_its_name() {
    let file = sample("v5.hsaco");
    let object = CodeObject::parse(&file).unwrap();
    assert_eq!(object.kernel("it's").unwrap().unwrap().code().unwrap().bytes, S_ENDPGM);
    assert!(object.kernel("it").unwrap().is_none());

    let damaged = patched(&file, position(&file, b"wide.kd"), b"gone");
    let error = CodeObject::parse(&damaged).unwrap().kernel("it's").unwrap_err();
    assert_eq!(error.kind(), ObjectErrorKind::MissingSymbol);
}

/// Assembly in which kernel `N` is `s_nop N` with no `.size`, and all descriptors follow all code.
fn assembled(name: &str, count: u16, section: impl Fn(u16) -> String) -> Vec<u8> {
    let code =
        (0..count).map(|n| format!("{}\n.type k{n},@function\nk{n}: s_nop {n}\n", section(n)));
    let descriptors = (0..count).map(|n| {
        format!(".amdhsa_kernel k{n}\n.amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel\n")
    });
    let folder = Folder::new(name);
    folder
        .write("k.s", code.chain([".rodata\n".to_owned()]).chain(descriptors).collect::<String>());
    folder.run("llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj k.s -o k.o");
    folder.read("k.o")
}

fn has_its_own_code(kernel: Result<Kernel<'_>, ObjectError>) {
    let kernel = kernel.unwrap();
    let number: u16 = kernel.name().to_str().unwrap()[1..].parse().unwrap();
    assert_eq!(kernel.code().unwrap().bytes, [number.to_le_bytes(), [0x80, 0xbf]].concat());
}

#[test]
#[ignore = "needs LLVM"]
fn a_kernel_with_no_size_ends_where_the_next_starts() {
    let file = assembled("unsized", 500, |_| ".text".to_owned());
    assert_eq!(CodeObject::parse(&file).unwrap().kernels().map(has_its_own_code).count(), 500);
}

#[test]
#[ignore = "needs LLVM"]
fn a_linked_kernel_with_no_size_ends_at_a_function_that_is_not_exported() {
    let before = |n| format!(".text\n.type local{n},@function\nlocal{n}: s_endpgm\n.globl k{n}");
    let folder = Folder::new("linked");
    folder.write("k.o", assembled("locals", 3, before));
    folder.run("ld.lld -shared k.o -o k.so");
    let file = folder.read("k.so");
    assert_eq!(CodeObject::parse(&file).unwrap().kernels().map(has_its_own_code).count(), 3);
}

#[test]
#[ignore = "needs LLVM"]
fn code_is_found_in_sections_whose_numbers_do_not_fit_a_symbol() {
    let file = assembled("sections", u16::MAX, |n| format!(".section .text.k{n},\"ax\""));
    let last = CodeObject::parse(&file).unwrap().kernels().skip(0xfef0).step_by(3);
    assert_eq!(last.map(has_its_own_code).count(), 91);
}
