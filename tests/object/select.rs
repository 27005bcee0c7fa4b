//! Selection. The expected choices follow `hip_fatbin.cpp`, comgr and ROCr's `Isa::IsCompatible`.

use amdgpu_target::TargetId;
use amdgpu_target::abi::CodeObjectVersion;
use amdgpu_target::object::{self, Bundle, Content, ElfFlags, Fit, ObjectErrorKind, Rejection};

use crate::support::{bundle_of, patched, sample, uncompressed};

fn id(text: &str) -> TargetId {
    TargetId::parse(text).unwrap()
}

/// A version 6 code object whose header says `target`, or SPIR-V's magic.
fn code(target: &str) -> Vec<u8> {
    if target == "amdgcnspirv" {
        return vec![0x03, 0x02, 0x23, 0x07];
    }
    let flags = ElfFlags::new(id(target)).encode(CodeObjectVersion::V6).unwrap();
    patched(&sample("v6.hsaco"), 0x30, &flags.to_le_bytes())
}

fn bundle(entries: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let ids: Vec<_> =
        entries.iter().map(|(id, _)| format!("hipv4-amdgcn-amd-amdhsa--{id}")).collect();
    bundle_of(&ids.iter().zip(entries).map(|(id, (_, code))| (&**id, &**code)).collect::<Vec<_>>())
}

fn select(file: &[u8], device: &str) -> (Option<(String, Fit)>, Vec<Rejection>) {
    let bundle = uncompressed(object::bundles(file).next().unwrap().unwrap());
    let selection = bundle.select(id(device)).unwrap();
    let chosen = selection.entry().map(|entry| entry.target().to_string()).zip(selection.fit());
    let rejected: Vec<_> = selection.rejected().map(|(_, reason)| reason).collect();
    assert_eq!(rejected.len() + chosen.iter().count(), bundle.entries().count());
    (chosen, rejected)
}

fn mismatch(code: &str, device: &str) -> Rejection {
    Rejection::Mismatch(id(code).runs_on(id(device)).unwrap_err())
}

#[test]
fn exact_beats_generic_beats_spirv_in_any_order() {
    let mut targets = ["gfx906:xnack-", "gfx9-generic", "amdgcnspirv"];
    for turn in 0..6 {
        targets.swap(turn % 2, turn % 2 + 1);
        let file = bundle(&targets.map(|target| (target, code(target))));
        for (device, target, fit) in [
            ("gfx906:sramecc+:xnack-", "gfx906:xnack-", Fit::Exact),
            ("gfx906:sramecc+:xnack+", "gfx9-generic", Fit::Generic),
            ("gfx90c:xnack-", "gfx9-generic", Fit::Generic),
            ("gfx908:sramecc+:xnack-", "amdgcnspirv", Fit::Spirv),
        ] {
            assert_eq!(select(&file, device).0, Some((target.to_owned(), fit)));
        }
        assert_eq!(select(&file, "gfx9-generic").0, None);
    }
}

#[test]
fn the_first_of_two_equal_entries_wins() {
    let file = bundle(&["gfx90a", "gfx90a:xnack+"].map(|target| (target, code(target))));
    let (chosen, rejected) = select(&file, "gfx90a:sramecc-:xnack+");
    assert_eq!((&*chosen.unwrap().0, rejected), ("gfx90a", vec![Rejection::Outranked(Fit::Exact)]));
}

#[test]
fn each_entry_passed_over_has_its_reason() {
    let file = sample("plain.hipfb");
    let (_, rejected) = select(&file, "gfx1100");
    let other = mismatch("gfx90a:xnack-", "gfx1100");
    assert_eq!(rejected, [Rejection::Host, Rejection::Outranked(Fit::Exact), other]);
    for device in ["gfx90a", "gfx90a:xnack+"] {
        let (chosen, rejected) = select(&file, device);
        assert_eq!((chosen, rejected[3]), (None, mismatch("gfx90a:xnack-", device)));
    }
    let file = bundle_of(&[
        ("openmp-amdgcn-amd-amdhsa--gfx906", &code("gfx906")),
        ("hipv4-amdgcn-amd-amdhsa--gfx9999", &code("gfx906")),
    ]);
    assert_eq!(select(&file, "gfx906").1, [Rejection::OtherRuntime, Rejection::UnknownTarget]);
}

#[test]
fn real_files_load_only_once_linked() {
    for name in ["rdc-old.o", "rdc-new.o"] {
        let (chosen, rejected) = select(&sample(name), "gfx1100");
        assert_eq!((chosen, rejected[0]), (None, Rejection::NotLoadable(Content::Bitcode)));
    }
    let (_, rejected) = select(&sample("relocatable.o"), "gfx90a:xnack-");
    assert_eq!(rejected, [Rejection::NotLoadable(Content::Relocatable)]);
    for (name, device, fit) in [
        ("v2.hsaco", "gfx906:sramecc-:xnack+", Fit::Exact),
        ("v6.hsaco", "gfx902", Fit::Generic),
        ("openmp.o", "gfx1030", Fit::Exact),
        ("spirv.hipfb", "gfx1201", Fit::Spirv),
    ] {
        assert_eq!(select(&sample(name), device).0.unwrap().1, fit);
    }
}

#[test]
fn a_generic_needs_version_6_and_a_generic_version() {
    for (offset, value) in [(8, 3), (0x33, 0)] {
        let file = patched(&sample("v6.hsaco"), offset, &[value]);
        assert_eq!(select(&file, "gfx900"), (None, vec![Rejection::NoGenericVersion]));
    }
}

#[test]
fn a_first_choice_that_fails_to_load_has_no_second_but_an_empty_one_does() {
    let with_generic = |first| bundle(&[("gfx906", first), ("gfx9-generic", code("gfx9-generic"))]);
    let pal = patched(&code("gfx906"), 7, &[65]);
    for (first, reason) in [
        (code("gfx908"), Rejection::Mislabeled(ElfFlags::new(id("gfx908")))),
        (pal, Rejection::OtherRuntime),
    ] {
        let expected = (None, vec![reason, Rejection::Outranked(Fit::Exact)]);
        assert_eq!(select(&with_generic(first), "gfx906"), expected);
    }
    assert_eq!(select(&with_generic(Vec::new()), "gfx906").0.unwrap().1, Fit::Generic);

    let file = with_generic(b"junk".to_vec());
    let error = Bundle::parse(&file).unwrap().select(id("gfx906")).unwrap_err();
    assert_eq!(
        (error.kind(), &file[error.offset()..][..4]),
        (ObjectErrorKind::Foreign, &b"junk"[..])
    );
}
