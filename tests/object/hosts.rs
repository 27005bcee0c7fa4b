//! The files that bundles come in, and the forms that entry IDs take.

use amdgpu_target::object::{
    self, BundleFormat, Content, EntryTarget, ObjectErrorKind, OffloadKind,
};

use crate::samples::our_entries;
use crate::support::build::Folder;
use crate::support::{bundle_of, patched, position, sample, targets, uncompressed};

fn archive(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = b"!<arch>\n".to_vec();
    for (name, contents) in members {
        bytes.extend(format!("{name:<48}{:<10}`\n", contents.len()).bytes());
        bytes.extend(*contents);
        bytes.extend(&b"\n"[..contents.len() % 2]);
    }
    bytes
}

#[test]
fn each_format_is_named() {
    for (name, format) in [
        ("library.so", BundleFormat::OffloadBundle),
        ("rdc-old.o", BundleFormat::Sections),
        ("rdc-new.o", BundleFormat::OffloadBinary),
        ("v5.hsaco", BundleFormat::Single),
    ] {
        let file = sample(name);
        assert_eq!(uncompressed(object::bundles(&file).next().unwrap().unwrap()).format(), format);
    }
}

#[test]
fn windows_files_hold_the_same_code_as_their_linux_twin() {
    let twin = our_entries(&sample("library.so")).pop().unwrap();
    for name in ["windows.obj", "windows.dll"] {
        let [entry] = &our_entries(&sample(name))[..] else { panic!("one entry") };
        assert_eq!((&entry.target, entry.kernels.len()), (&twin.target, twin.kernels.len()));
    }
}

#[test]
fn an_archive_gives_the_bundles_of_its_members() {
    let bsd = [b"long name.o\0", &sample("v4.hsaco")[..]].concat();
    let (old, new) = (sample("rdc-old.o"), sample("windows.obj"));
    let members = [("/", &b"CCOB"[..]), ("a.o/", &old), ("notes/", b"odd"), ("#1/12", &bsd)];
    let file = archive(&[&members[..], &[("b.obj/", &new), ("c.o/", &old)]].concat());
    let both = |bundle| ["gfx11-generic", "gfx90a:xnack-"].map(|id| format!("{bundle} {id}"));
    let expected = [both(0), ["1 gfx1030".into(), "2 gfx90a:xnack-".into()], both(3)].concat();
    assert_eq!(targets(&file), (expected.clone(), None));

    let (listed, error) = targets(&file[..file.len() - old.len() - 30]);
    assert_eq!((&listed[..], error.unwrap().kind()), (&expected[..4], ObjectErrorKind::CutShort));
}

#[test]
fn a_search_finds_each_format_at_every_place() {
    // All of a `/bigobj` file is searched.
    const HEADER: &[u8] = b"\0\0\xff\xff\x02\0";
    let object = sample("rdc-new.o");
    let binary = &object[position(&object, b"\x10\xff\x10\xad")..];
    let binary = &binary[..u64::from_le_bytes(binary[8..16].try_into().unwrap()) as usize];
    for code in [&sample("plain.hipfb"), &sample("zstd-v3.hipfb"), &sample("v5.hsaco"), binary] {
        let expected = targets(code);
        assert!(!expected.0.is_empty() && expected.1.is_none());
        for filling in [&b"\0"[..], b"__CL CCOB \x7fELF \x10\xff\x10\xad"] {
            for gap in 0..600 {
                let before = Vec::from_iter(filling.iter().copied().cycle().take(gap));
                assert_eq!(targets(&[HEADER, &before, code].concat()), expected, "after {gap}");
            }
        }
    }
}

#[test]
#[ignore = "needs LLVM"]
fn what_llvms_tools_make_of_a_file_is_understood() {
    let folder = Folder::new("hosts");
    for name in ["rdc-new.o", "openmp.o", "library.so"] {
        folder.write(name, sample(name));
    }
    for format in ["gnu", "bsd", "coff"] {
        folder.run(&format!("llvm-ar rc --format={format} {format}.a rdc-new.o openmp.o"));
        let (listed, error) = targets(&folder.read(&format!("{format}.a")));
        assert_eq!(listed, ["0 gfx11-generic", "0 gfx90a:xnack-", "1 gfx1030"]);
        assert_eq!(error, None);
    }
    folder.run("llvm-objcopy --strip-sections library.so bare.so");
    assert_eq!(targets(&folder.read("bare.so")), targets(&sample("library.so")));
    folder.run("llvm-objcopy -R .hip_fatbin library.so host.so");
    assert_eq!(targets(&folder.read("host.so")), (Vec::new(), None));

    folder.run("llvm-objcopy --only-keep-debug library.so debug.so");
    folder.run("llvm-objcopy --add-section=.rocm_kpack_ref=hip.h host.so kpack.so");
    folder.run("llvm-ar rc --thin thin.a openmp.o");
    for name in ["debug.so", "kpack.so", "thin.a"] {
        assert_eq!(targets(&folder.read(name)).1.unwrap().kind(), ObjectErrorKind::CodeElsewhere);
    }
}

#[test]
fn entry_ids_of_every_age_are_taken_apart() {
    use OffloadKind::{Hip, Host, Openmp, Other};
    let hsa = "amdgcn-amd-amdhsa";
    for (id, kind, triple, target, is_known) in [
        ("hipv4-amdgcn-amd-amdhsa--gfx10-3-generic", Hip, hsa, "gfx10-3-generic", true),
        ("hip-amdgcn-amd-amdhsa-gfx906:xnack-", Hip, hsa, "gfx906:xnack-", true),
        ("hcc-amdgcn-amd-amdhsa--fiji\0", Hip, hsa, "gfx803", true),
        (
            "openmp-amdgcn-amd-amdhsa--gfx90a:xnack+:sramecc-",
            Openmp,
            hsa,
            "gfx90a:sramecc-:xnack+",
            true,
        ),
        ("hip-amdgcn-amd-amdhsa--gfx1100:xnack+", Hip, hsa, "gfx1100:xnack+", true),
        ("hip-amdgcn-amd-amdhsa--gfx9999:xnack+", Hip, hsa, "gfx9999:xnack+", false),
        ("hip-amdgcn-amd-amdhsa--gfx906:xnack+:xnack-", Hip, hsa, "gfx906:xnack+:xnack-", false),
        (
            "hip-spirv64-amd-amdhsa-unknown-amdgcnspirv",
            Hip,
            "spirv64-amd-amdhsa-unknown",
            "amdgcnspirv",
            false,
        ),
        ("cuda-nvptx64-nvidia-cuda--sm_80", Other, "nvptx64-nvidia-cuda", "sm_80", false),
        ("host-x86_64-unknown-linux-gnu-", Host, "x86_64-unknown-linux-gnu", "unstated", false),
        ("host-x86_64-unknown-linux", Host, "x86_64-unknown-linux", "unstated", false),
    ] {
        let bytes = bundle_of(&[(id, b"")]);
        let entry = object::Bundle::parse(&bytes).unwrap().entries().next().unwrap().unwrap();
        assert_eq!(entry.id().unwrap(), id.trim_end_matches('\0'));
        assert_eq!((entry.kind(), entry.triple().unwrap().to_str()), (Some(kind), Some(triple)));
        assert_eq!(entry.target().to_string(), target);
        assert_eq!(entry.target().target_id().is_some(), is_known, "{id}");
    }
}

#[test]
fn bare_bitcode_and_spirv_are_named() {
    for (name, magic, content) in [
        ("rdc-old.o", b"BC\xc0\xde", Content::Bitcode),
        ("spirv.hipfb", b"\x03\x02\x23\x07", Content::Spirv),
    ] {
        let file = sample(name);
        let found = object::bundles(&file[position(&file, magic)..]).next().unwrap().unwrap();
        let entry = uncompressed(found).entries().next().unwrap().unwrap();
        assert_eq!((entry.content(), entry.target()), (content, EntryTarget::Unstated));
    }
}

#[test]
fn an_unknown_processor_is_listed_by_its_number() {
    let file = patched(&sample("v5.hsaco"), 0x30, &[0xf0]);
    assert_eq!(targets(&file), (vec!["0 unknown-0xf0:xnack-".to_owned()], None));
    assert_eq!(our_entries(&file)[0].kernels, our_entries(&sample("v5.hsaco"))[0].kernels);
}
