//! Processors, features, target IDs and subtargets.

use amdgpu_target::*;

use crate::{any, buffer, keep, show, text};

/// Keeps each method call on `$value`.
macro_rules! calls {
    ($value:expr; $($method:ident($($argument:expr),*))*) => {
        $(keep(any($value).$method($(any($argument)),*));)*
    };
}

fn either(result: Result<impl core::fmt::Display, impl core::fmt::Display>) {
    match result {
        Ok(value) => show(value),
        Err(error) => show(error),
    }
}

pub fn run() {
    processors();
    features();
    target_ids();
    subtargets();
}

fn processors() {
    let version = any(IsaVersion { major: 0, minor: 0, stepping: 0 });
    keep((Gpu::from_name(text()), Gpu::from_elf_mach(any(0)), Gpu::from_isa_version(version)));
    calls!(Gpu::R600; is(Gpu::R600) name() aliases() arch() isa_version() generation() arch_features()
        elf_mach() is_generic() generic() supports_wave_size(WaveSize::Wave32) is_checked_against_llvm());
    Gpu::all().chain(any(Gpu::R600).members()).for_each(show);
    any(Gpu::R600).target_features().for_each(|feature| keep(feature.name()));
    calls!(Generation::Gfx6; name() at_least(Generation::Gfx6) within(Generation::Gfx6, Generation::Gfx6));
    keep((any(Arch::R600).name(), WaveSize::from_lanes(any(0)).map(WaveSize::lanes)));
    show(version);

    either(
        KfdTargetVersion::parse(text()).inspect(|version| keep((version.gpu(), version.number()))),
    );
    either(GcIpVersion::parse(text()).inspect(|version| keep(version.gpu())));
    keep(
        GfxOverride::parse(text())
            .map(|found| found.inspect(|version| show(version)).map(GfxOverride::gpu)),
    );
    keep((KfdTargetVersion::for_gpu(any(Gpu::R600)), GfxOverride::for_gpu(any(Gpu::R600))));
}

fn features() {
    keep(Feature::from_name(text()));
    Feature::all().chain(any(Feature::DPP).implied()).for_each(show);
    let mut map = any(FeatureMap::for_gpu(any(Gpu::R600)));
    map.set(any(Feature::DPP), any(None));
    calls!(map; get(Feature::DPP) with_implied() len() is_empty());
    keep(map.iter().collect::<FeatureMap>());
    either(FeatureMap::parse(text()));
    either(FeatureMap::for_gpu_with(any(Gpu::R600), &map));
    either(FeatureMap::for_triple(any(Triple::AMDHSA), any(None), &map));
    match DefaultFeatures::<8>::for_processor(text(), buffer(), buffer()) {
        Ok(found) => {
            keep((found.contains(text()), found.len(), found.is_empty(), found.iter().last()))
        }
        Err(error) => show(error),
    }
}

fn target_ids() {
    let id = any(TargetId::new(any(Gpu::R600)));
    keep(TargetId::from_name(text()));
    either(TargetId::parse(text()));
    either(TargetId::parse_lenient(text()).inspect_err(|error| keep(error.span())));
    TargetList::new(text()).for_each(either);
    calls!(id; setting(TargetFeature::Xnack) with_xnack(Setting::On) with_sramecc(Setting::On)
        with_setting(TargetFeature::Xnack, Setting::On) with_reported(TargetFeature::Xnack, Setting::On)
        is_compatible_with(id));
    either(id.runs_on(any(id)).map(|()| ""));
    keep(TargetId::find_conflict(buffer()).map(show));
    either(Triple::parse(text()).inspect(|triple| keep(triple.gpu())));
    either(IsaName::parse(text()));
    keep(IsaName::new(any(Triple::AMDHSA), id));
}

fn subtargets() {
    let Some(own) = any(Subtarget::new(any(TargetId::new(Gpu::R600)))) else { return };
    calls!(own; target_id() generation() isa_version() wave_size() has(Feature::DPP)
        with_wave_size(WaveSize::Wave32) workgroup_mode() with_workgroup_mode(WorkgroupMode::Cu)
        dynamic_vgprs() with_dynamic_vgprs(DynamicVgprs::Off) with_features(text())
        is_gfx12_5() is_gfx10_1() is_gfx10_3_or_gfx11() supports_wgp() has_mimg_r128() has_packed_d16()
        vgprs_per_simd() addressable_vgprs() addressable_architectural_vgprs() addressable_agprs()
        vgpr_allocation_granule() vgpr_encoding_granule() architectural_vgpr_granule() total_vgprs(0, 0)
        vgpr_blocks(0) allocated_vgpr_granules(0) waves_with_vgprs(0) max_vgprs(0) min_vgprs(0)
        sgprs_per_simd() addressable_sgprs() sgprs_per_wave() sgpr_allocation_granule()
        sgpr_encoding_granule() max_user_sgprs() extra_sgprs(ExtraSgprs::VCC) sgpr_blocks(0)
        waves_with_sgprs(0) max_sgprs(0) max_allocated_sgprs(0) min_sgprs(0)
        min_waves_per_simd() max_waves_per_simd() simds_per_cu() min_workgroup_size() max_workgroup_size()
        waves_per_workgroup(0) waves_per_simd_for_workgroup(0) max_workgroups_per_cu(0)
        addressable_lds() lds_per_cu() lds_granule() lds_allocation_granule() max_nsa_addresses(ImageSampler::With)
        waves_in_llvm_22(Resources::new()) waves_in_llvm_24(Resources::new())
        workgroups(Resources::new()) waves_and_limiter(Resources::new())
        next_wave(Resources::new()) largest_workgroup(Resources::new()) try_with_wave_size(WaveSize::Wave32));
    keep((Subtarget::try_from(own.gpu()), text().parse::<Gpu>()));
    own.features().for_each(keep);
    keep(any(own.occupancy_advice(any(Resources::new()))).map(show));
    either(own.occupancy(any(Resources::new())).map(|occupancy| occupancy.limiter().name()));
}
