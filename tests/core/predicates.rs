//! Each of LLVM's predicates, as this crate's users write it.

use amdgpu_target::Generation::*;
use amdgpu_target::{Feature, Subtarget};
use llvm_oracle::{Topic, ask, tiers};

use crate::{joined, modes, subtarget};

fn predicates(subtarget: &Subtarget) -> [(&'static str, bool); 42] {
    let (generation, has) = (subtarget.generation(), |feature| subtarget.has(feature));
    [
        ("hasXNACK", has(Feature::XNACK)),
        ("hasSRAMECC", has(Feature::SRAMECC)),
        ("hasMIMG_R128", subtarget.has_mimg_r128()),
        ("hasA16", has(Feature::A16)),
        ("hasG16", has(Feature::G16)),
        ("hasPackedD16", subtarget.has_packed_d16()),
        ("hasGDS", has(Feature::GDS)),
        ("isSI", generation == Gfx6),
        ("isCI", generation == Gfx7),
        ("isVI", generation == Gfx8),
        ("isGFX9", generation == Gfx9),
        ("isGFX9_GFX10", generation.within(Gfx9, Gfx10)),
        ("isGFX9_GFX10_GFX11", generation.within(Gfx9, Gfx11)),
        ("isGFX8_GFX9_GFX10", generation.within(Gfx8, Gfx10)),
        ("isGFX8Plus", generation.at_least(Gfx8)),
        ("isGFX9Plus", generation.at_least(Gfx9)),
        ("isNotGFX9Plus", !generation.at_least(Gfx9)),
        ("isGFX10", generation == Gfx10),
        ("isGFX10_GFX11", generation.within(Gfx10, Gfx11)),
        ("isGFX10Plus", generation.at_least(Gfx10)),
        ("isGFX11", generation == Gfx11),
        ("isGFX11Plus", generation.at_least(Gfx11)),
        ("isGFX12", generation == Gfx12),
        ("isGFX12Plus", generation.at_least(Gfx12)),
        ("isNotGFX12Plus", !generation.at_least(Gfx12)),
        ("isGFX1250", subtarget.is_gfx12_5()),
        ("supportsWGP", subtarget.supports_wgp()),
        ("isNotGFX11Plus", !generation.at_least(Gfx11)),
        ("isNotGFX10Plus", !generation.at_least(Gfx10)),
        ("isGFX10Before1030", subtarget.is_gfx10_1()),
        ("isGCN3Encoding", has(Feature::GCN3_ENCODING)),
        ("isGFX10_AEncoding", has(Feature::GFX10_A_ENCODING)),
        ("isGFX10_BEncoding", has(Feature::GFX10_B_ENCODING)),
        ("hasGFX10_3Insts", has(Feature::GFX10_3_INSTS)),
        ("isGFX10_3_GFX11", subtarget.is_gfx10_3_or_gfx11()),
        ("isGFX90A", has(Feature::GFX90A_INSTS)),
        ("isGFX940", has(Feature::GFX940_INSTS)),
        ("hasArchitectedFlatScratch", has(Feature::ARCHITECTED_FLAT_SCRATCH)),
        ("hasMAIInsts", has(Feature::MAI_INSTS)),
        ("hasVOPD", has(Feature::VOPD)),
        ("hasDPPSrc1SGPR", has(Feature::DPP_SRC1_SGPR)),
        ("hasKernargPreload", has(Feature::KERNARG_PRELOAD)),
    ]
}

const SAMPLE: &str = "gfx600 gfx700 gfx803 gfx810,+xnack gfx900 gfx90a,+sramecc gfx950 gfx1013 \
    gfx1030 gfx1100 gfx1150 gfx1200 gfx1250";

tiers!(Topic {
    name: "core/predicates",
    sample: || SAMPLE.split(' ').map(|mode| format!("predicates {mode}")).collect(),
    sweep: || modes().iter().map(|mode| format!("predicates {mode}")).collect(),
    llvm: |questions| ask("limits", questions),
    expected: Topic::same,
    ours: |question| {
        let all = predicates(&subtarget(question.split_once(' ').unwrap().1));
        joined(all.iter().filter(|(_, holds)| *holds).map(|(name, _)| name), " ")
    },
});
