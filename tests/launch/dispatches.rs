//! Packets against ROCr's header, and hidden arguments at the offsets that comgr reads.

use amdgpu_target::launch::{Dispatch, FenceScope, Runtime};
use llvm_oracle::corpus::to_hex;
use llvm_oracle::{Rng, rocm};

use crate::arguments::compile_every_kind;
use crate::build::Folder;
use crate::support::*;

fn random(rng: &mut Rng) -> (Sizes, Dispatch) {
    let dimensions = rng.u32(1..=3);
    let most = [1024, 32, 10][dimensions as usize - 1];
    let workgroup = [0, 1, 2].map(|axis| if axis < dimensions { rng.u32(1..=most) } else { 1 });
    let grid = [0, 1, 2].map(|axis| if axis < dimensions { rng.u32(most..) } else { 1 });
    let sizes = Sizes {
        dimensions,
        grid,
        workgroup,
        offset: [0; 3].map(|_| rng.u64(..)),
        lds: rng.u32(..=65536),
    };
    let dispatch = match dimensions {
        1 => Dispatch::new([grid[0]], [workgroup[0]]),
        2 => Dispatch::new([grid[0], grid[1]], [workgroup[0], workgroup[1]]),
        _ => Dispatch::new(grid, workgroup),
    };
    (sizes, dispatch.with_global_offset(sizes.offset).with_dynamic_lds(sizes.lds))
}

/// The listed hidden arguments get their values, and the kernel's own keep theirs.
fn check_hidden(file: &[u8], name: &str, rows: &[Row]) {
    let (launcher, mut rng) = (launcher(file, name, &full_runtime()).unwrap(), Rng::with_seed(25));
    for _ in 0..50 {
        let (sizes, dispatch) = random(&mut rng);
        let [mut ours, mut expected] =
            [0; 2].map(|_| vec![0xee; launcher.argument_bytes() as usize + 300]);
        launcher.dispatch(&dispatch, &mut ours, BLOCK).unwrap();
        fill_hidden(&mut expected, rows, sizes);
        for (_, offset, size, kind) in rows.iter().filter(|it| it.3 != "hidden_none") {
            let place = *offset as usize..(offset + size) as usize;
            assert_eq!(ours[place.clone()], expected[place], "{kind} for {sizes:?}");
        }
        assert!(ours.ends_with(&[0xee; 300]));
    }
}

#[test]
#[ignore = "needs LLVM and comgr"]
fn hidden_arguments_are_where_comgr_says_in_every_version() {
    let folder = Folder::new("hidden");
    for (version, gpu) in (2..=6).flat_map(|it| [(it, "gfx803"), (it, "gfx906")]) {
        let file = compile_every_kind(&folder, version, gpu);
        let (_, rows) = comgr_arguments(&rocm::comgr(&[&file])[0]).pop_first().unwrap();
        assert!(rows.iter().filter(|it| it.3.starts_with("hidden")).count() >= 7);
        check_hidden(&file, "k", &rows);
    }
}

/// Each row is as the source of the sample has it.
#[test]
fn hand_written_metadata_may_have_a_few_hidden_arguments_anywhere() {
    let rows = [
        (0, 8, "global_buffer"),
        (9, 2, "hidden_group_size_y"),
        (11, 4, "by_value"),
        (15, 4, "hidden_block_count_x"),
        (20, 8, "hidden_global_offset_z"),
        (28, 8, "hidden_hostcall_buffer"),
        (36, 4, "hidden_dynamic_lds_size"),
    ];
    let rows = rows.map(|(offset, size, kind)| (None, offset, size, kind.to_owned()));
    check_hidden(include_bytes!("files/gfx900.hsaco"), "odd_offsets", &rows);
}

/// A kernel whose metadata has these arguments, in a block of `size` bytes.
#[cfg(feature = "assemble")]
fn kernel_with(rows: &[Row], size: u32) -> Vec<u8> {
    use amdgpu_target::assemble::{Assembler, Linking};

    let argument = |(_, offset, size, kind): &Row| {
        format!("{{.offset: {offset}, .size: {size}, .value_kind: {kind}}}")
    };
    let source = format!(
        r#".amdgcn_target "amdgcn-amd-amdhsa--gfx900"
        .globl k
        .p2align 8
        k: s_endpgm
        .rodata
        .p2align 6
        .amdhsa_kernel k
        .amdhsa_next_free_vgpr 1
        .amdhsa_next_free_sgpr 1
        .end_amdhsa_kernel
        .amdgpu_metadata
        {{amdhsa.version: [1, 2], amdhsa.kernels: [{{.name: k, .symbol: k.kd, .args: [{}],
          .kernarg_segment_size: {size}, .kernarg_segment_align: 8, .group_segment_fixed_size: 0,
          .private_segment_fixed_size: 0, .max_flat_workgroup_size: 1024, .wavefront_size: 64,
          .sgpr_count: 1, .vgpr_count: 1}}]}}
        .end_amdgpu_metadata"#,
        Vec::from_iter(rows.iter().map(argument)).join(", ")
    );
    let assembly = Assembler::new().read("k.s", source.as_bytes()).unwrap();
    assembly.write(Linking::Linked).unwrap().into_bytes()
}

/// The layouts are those that `tests/abi` compares with LLVM's.
#[test]
#[cfg(feature = "assemble")]
fn any_part_of_a_compilers_layout_is_filled_and_spares_the_kernels_own_arguments() {
    use amdgpu_target::abi::{CodeObjectVersion, ImplicitArgument};

    let mut rng = Rng::with_seed(7);
    for turn in 0..200 {
        let version = [CodeObjectVersion::V4, CodeObjectVersion::V5][turn % 2];
        let (start, reach) = (rng.u32(4..20), [24, 32, 56, 256][rng.usize(..4)]);
        let mut rows: Vec<Row> = vec![(None, 0, 4, "by_value".to_owned())];
        for kind in ImplicitArgument::all().filter(|_| rng.u8(..4) > 0) {
            let offset = kind.offset(version).filter(|&it| it < reach).map(|it| start + it);
            let free = offset.filter(|&offset| rows.iter().all(|it| it.1 != offset));
            rows.extend(free.map(|offset| (None, offset, kind.size(), kind.name().to_owned())));
        }
        let end = rows.iter().map(|it| it.1 + it.2).max().unwrap();
        if rng.bool() {
            rows.push((None, end, 4, "by_value".to_owned()));
        }
        check_hidden(&kernel_with(&rows, (start + reach).max(end + 4)), "k", &rows);
    }
}

#[test]
#[ignore = "needs ROCr's header"]
fn packets_are_those_of_rocrs_header() {
    const SCOPES: [(char, FenceScope); 3] =
        [('n', FenceScope::None), ('a', FenceScope::Agent), ('s', FenceScope::System)];
    // `llvm-readelf` gives its descriptor's address and its 112 bytes of scratch memory.
    let file = replaced(
        &sample("launch.hsaco"),
        b"size\x01\xb3.uses_dynamic_stack\xc2\xab.vgpr_count\x05",
        b"size\x00",
    );
    let (launcher, mut rng) =
        (launcher(&file, "count", &Runtime::new()).unwrap(), Rng::with_seed(25));
    let (mut questions, mut ours) = (String::new(), Vec::new());
    for _ in 0..1000 {
        let (Sizes { dimensions, grid: [x, y, z], workgroup: [i, j, k], lds, .. }, dispatch) =
            random(&mut rng);
        let [acquire, release] = [0; 2].map(|_| SCOPES[rng.usize(..3)]);
        let (barrier, signal, block) = (rng.u8(..2), rng.u64(..), rng.u64(1..1 << 60) << 4);
        let dispatch = dispatch.with_fences(acquire.1, release.1).with_completion_signal(signal);
        let dispatch = if barrier == 1 { dispatch } else { dispatch.without_barrier() };
        ours.push(to_hex(&launcher.dispatch(&dispatch, &mut [0; 4], block).unwrap().to_bytes()));
        let (header, object) = (format!("{barrier} {} {}", acquire.0, release.0), BASE + 0xac0);
        questions += &format!(
            "{header} {dimensions} {i} {j} {k} {x} {y} {z} 112 {lds} {object} {block} {signal}\n"
        );
    }
    assert_eq!(ours, rocm::ask("packet", questions.as_bytes()));
}

/// The bytes are what `tools/oracle/c/packet.c` prints for `1 s s 2 64 2 1 640 10 1 0 16484 …`.
#[test]
fn a_packet_has_the_kernels_lds_with_the_launchs_and_waits_for_those_before_it() {
    let file = sample("v4.hsaco");
    let launcher = launcher(&file, "tiled", &full_runtime()).unwrap();
    let dispatch = Dispatch::new([640, 10], [64, 2]).with_dynamic_lds(100);
    let packet = launcher.dispatch(&dispatch, &mut [0; 64], BLOCK).unwrap();
    assert_eq!(
        to_hex(&packet.to_bytes()[..32]),
        "021502004000020001000000800200000a000000010000000000000064400000"
    );
    assert_eq!(packet.first_word(), 0x0002_1502);
}
