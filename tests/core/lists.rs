//! Target lists as people type them.

use amdgpu_target::TargetListErrorKind::*;
use amdgpu_target::{Gpu, TargetId, TargetIdErrorKind, TargetList};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::joined;
use crate::target_ids::ids;

#[test]
fn every_form_gives_the_clean_lists_targets() {
    for text in [
        "gfx803;gfx902:xnack+;gfx1100",
        "gfx803, gfx902:xnack+ ,gfx1100,",
        "\u{feff}GFX803\r\n\r\n\tgfx902:XNACK+\r\ngfx1100",
        "# ours\rfiji // the old one\ngfx902+xnack\ngfx1100 # gfx1200",
        "\"gfx803\" 'gfx902@xnack+' “gfx1100”",
        "['gfx803', 'gfx902:xnack+',\u{a0}'gfx1100']",
        "--offload-arch=gfx803,gfx902:xnack+ \\\n  --offload-arch gfx1100",
        "-DGPU_TARGETS=\"gfx803;gfx902:xnack+;gfx1100\"",
        "-D AMDGPU_TARGETS:STRING=gfx803\\;gfx902:xnack+ -mcpu=gfx1100",
        "-d amdgpu_targets=gfx803;gfx902:xnack+;gfx1100",
        "PYTORCH_ROCM_ARCH = gfx803;gfx902:xnack+;gfx1100",
        "gfx000\ngfx803\npolaris10\ngfx902:xnack+\ngfx902+xnack\ngfx1100\ngfx1100\n",
        "amdgcn-amd-amdhsa--gfx803 amdgcn-amd-amdhsa--gfx902:xnack+ gfx1100",
    ] {
        let targets: Result<Vec<_>, _> = TargetList::new(text).collect();
        assert_eq!(joined(targets.expect(text), " "), "gfx803 gfx902:xnack+ gfx1100", "{text}");
    }
    let old = TargetId::parse_lenient("gfx906+xnack+sram-ecc").unwrap();
    assert_eq!(old.to_string(), "gfx906:sramecc+:xnack+");
}

#[test]
fn a_mistake_is_named_and_the_list_goes_on() {
    let unknown = Invalid(TargetIdErrorKind::UnknownProcessor);
    for (typed, item, kind) in [
        ("--offload-arch=native", "native", Native),
        ("gfx110X-all", "gfx110X-all", PackageName),
        ("gfx950-dcgpu", "gfx950-dcgpu", PackageName),
        ("--offload-arch=amdgcnspirv", "amdgcnspirv", Spirv),
        ("gfx103x", "gfx103x", PackageName),
        ("gfx9010", "gfx9010", DecimalStepping(Gpu::GFX90A)),
        ("gfx9012:xnack-", "gfx9012:xnack-", DecimalStepping(Gpu::GFX90C)),
        ("gfx9011", "gfx9011", unknown),
        ("search", "search", unknown),
        ("gfx90a:xnack", "gfx90a:xnack", Invalid(TargetIdErrorKind::MissingSign)),
        ("--no-offload-arch=gfx906", "--no-offload-arch=", UnknownOption),
        ("EXCLUDE_TARGETS=gfx906", "EXCLUDE_TARGETS=", UnknownOption),
        ("-DSKIP_GPU_ARCHS=\"gfx906;gfx908\"", "-DSKIP_GPU_ARCHS=", UnknownOption),
        ("unsupported_archs='gfx906 gfx908'", "unsupported_archs=", UnknownOption),
        ("--no-offload-arch gfx906,gfx908", "--no-offload-arch", UnknownOption),
        ("-O2", "-O2", UnknownOption),
    ] {
        let text = format!("gfx900 {typed} gfx1030");
        let items: Vec<_> = TargetList::new(&text).collect();
        let [Ok(first), Err(error), Ok(last)] = items[..] else { panic!("{text}: {items:?}") };
        assert_eq!((first.gpu(), last.gpu()), (Gpu::GFX900, Gpu::GFX1030));
        assert_eq!((error.kind(), &text[error.span()]), (kind, item));
    }
    assert_eq!(TargetId::parse_lenient("gfx000").unwrap_err().kind(), Cpu);
    assert_eq!(TargetId::parse_lenient(&"gfx".repeat(32)).unwrap_err().kind(), unknown);
    assert_eq!(TargetId::parse_lenient(&"g".repeat(97)).unwrap_err().kind(), TooLong);
}

#[test]
fn two_targets_conflict_in_a_list_as_they_do_for_clang() {
    for gpu in [Gpu::GFX900, Gpu::GFX90A, Gpu::GFX1030] {
        for (a, b) in ids(gpu).into_iter().flat_map(|a| ids(gpu).into_iter().map(move |b| (a, b))) {
            let second = TargetList::new(&format!("{a} {b}"))
                .nth(1)
                .map(|item| item.map_err(|error| error.kind()));
            let expected =
                TargetId::find_conflict(&[a, b]).map_or(Ok(b), |conflict| Err(Conflict(conflict)));
            assert_eq!(second, (a != b).then_some(expected));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_errors_span_is_always_a_piece_of_the_text(text in "(gfx90a|xnack|arch|[-+:=@;#/ \n\"“é\u{a0}_0-9x]){0,24}") {
        for error in TargetList::new(&text).filter_map(Result::err) {
            prop_assert!(text.get(error.span()).is_some_and(|item| !item.is_empty()));
        }
    }
}
