//! Kernels whose metadata is stale or missing. The figures are those of `sources/hand_written.s`.

use amdgpu_target::Limiter;
use amdgpu_target::host::{Binary, KernelSummary, Launch, MetadataField, Package, Warning};
use amdgpu_target::object::{CodeObject, Name};

use crate::support::sample;

fn summary(name: &str, launch: &Launch) -> KernelSummary {
    let file = sample("hand_written.hsaco");
    KernelSummary::new(&CodeObject::parse(&file).unwrap().kernel(name).unwrap().unwrap(), launch)
}

fn plain(name: &str) -> KernelSummary {
    summary(name, &Launch::new())
}

#[test]
fn a_count_of_sgprs_that_is_the_whole_allocation_starts() {
    let kernel = plain("rounded_sgprs");
    // 800 / (112 + 16)
    assert_eq!((kernel.sgprs, kernel.waves, kernel.warnings), (Some(112), Some(6), vec![]));
}

#[test]
fn agprs_are_found_from_where_the_descriptor_has_them_start() {
    let kernel = plain("no_agpr_count");
    assert_eq!([kernel.vgprs, kernel.agprs, kernel.allocated_vgprs], [156, 256, 416].map(Some));
}

#[test]
fn the_descriptors_lds_counts_and_the_metadatas_is_warned_of() {
    let kernel = plain("stale_lds");
    assert_eq!((kernel.lds, kernel.waves, kernel.limiter), (65536, Some(1), Some(Limiter::Lds)));
    let stale =
        Warning::StaleMetadata { field: MetadataField::Lds, metadata: 0, descriptor: 65536 };
    assert_eq!(kernel.warnings, [stale]);
}

#[test]
fn lds_that_comes_at_launch_counts_or_is_warned_of() {
    let unknown = plain("lds_at_launch");
    assert_eq!((unknown.waves, unknown.warnings), (Some(5), vec![Warning::UndeclaredLds]));
    let known = summary("lds_at_launch", &Launch::new().with_dynamic_lds(32768));
    assert_eq!((known.waves, known.limiter, known.warnings), (Some(2), Some(Limiter::Lds), vec![]));
    let excess = summary("lds_at_launch", &Launch::new().with_dynamic_lds(u32::MAX));
    assert!(matches!((excess.waves, &excess.warnings[..]), (Some(0), [Warning::CannotStart(_)])));
}

#[test]
fn tritons_record_is_read_beside_the_file_in_a_folder_or_a_wheel() {
    let record = br#"{"name": "lds_at_launch", "shared": 32768}"#;
    let members = [("k.hsaco", &sample("hand_written.hsaco")[..]), ("k.json", record)];
    let folder = tempfile::tempdir().unwrap();
    members
        .iter()
        .for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let package =
        Package::new().with_path(folder.path()).with_bytes("a.whl", llvm_oracle::zip(&members));
    let binaries: Vec<Binary> = package.binaries().map(Result::unwrap).collect();
    let known = binaries.iter().map(|it| it.launch().dynamic_lds(Name::new(b"lds_at_launch")));
    assert_eq!(known.collect::<Vec<_>>(), [Some(32768); 2]);
}

#[test]
fn a_workgroup_that_the_registers_do_not_allow_is_warned_of() {
    // Three waves of 136 VGPRs on each of four SIMDs. A permute needs no LDS.
    assert_eq!(
        plain("too_wide").warnings,
        [Warning::CannotLaunch { workgroup: 1024, largest: 768 }]
    );
}

#[test]
fn a_kernel_with_no_size_or_type_ends_where_its_code_does() {
    let file = sample("hand_written.hsaco");
    let object = CodeObject::parse(&file).unwrap();
    let sizes = |kernels: Vec<Result<amdgpu_target::object::Kernel, _>>| {
        Vec::from_iter(kernels.into_iter().flatten().map(|it| it.code().unwrap().bytes.len()))
    };
    assert_eq!(sizes(object.kernels().collect()), [8, 8, 4, 12, 12, 4]);
    assert_eq!(sizes(object.indexed_kernels().collect()), [8, 8, 4, 12, 12, 4]);
    assert_eq!(object.functions().unwrap().len(), 6);
}
