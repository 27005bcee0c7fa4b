//! A launch that cannot start is refused with the reason, and nothing is written.

use amdgpu_target::abi::{DescriptorFlaw, ImplicitArgument};
use amdgpu_target::launch::LaunchError::*;
use amdgpu_target::launch::{Dispatch, Launcher, Runtime};
use amdgpu_target::object::{Advice, Found, KernelFlaw, KernelRole, Rejection, bundles};
use amdgpu_target::{Answer, Limiter};

use crate::support::*;

const HAND_WRITTEN: &[u8] = include_bytes!("files/gfx900.hsaco");

#[test]
fn sizes_that_the_kernel_or_the_device_does_not_allow_are_refused() {
    let (scale, tiled) = (sample("launch.hsaco"), sample("v5.hsaco"));
    let scale = launcher(&scale, "scale", &Runtime::new()).unwrap();
    let tiled = launcher(&tiled, "tiled", &full_runtime()).unwrap();
    let limited = launcher(HAND_WRITTEN, "limited", &Runtime::new()).unwrap();
    for (launcher, dispatch, error) in [
        (&scale, Dispatch::new([512], [0]), WorkgroupSize { most: 256 }),
        (&scale, Dispatch::new([514], [257]), WorkgroupSize { most: 256 }),
        (&scale, Dispatch::new([32; 2], [32, 16]), WorkgroupSize { most: 256 }),
        (&scale, Dispatch::new([1 << 16; 2], [1 << 16; 2]), WorkgroupSize { most: 256 }),
        (&scale, Dispatch::new([4], [64]), SmallGrid),
        (&scale, Dispatch::new([64, 1, 0], [64, 1, 1]), SmallGrid),
        (&scale, Dispatch::new([64, 3], [64, 2]), PartialWorkgroup),
        (&tiled, Dispatch::new([128], [128]), RequiredWorkgroup([64, 2, 1])),
        (&limited, Dispatch::new([64 * 3 + 1], [64]), TooManyWorkgroups([3, u32::MAX, u32::MAX])),
    ] {
        let mut block = [9; 300];
        assert_eq!(
            (launcher.dispatch(&dispatch, &mut block, BLOCK), block),
            (Err(error), [9; 300])
        );
    }
    assert!(limited.dispatch(&Dispatch::new([64 * 3], [64]), &mut [], 0).is_ok());

    // It has 16 KiB of its own.
    let with_lds = |bytes| {
        tiled.dispatch(
            &Dispatch::new([64, 2], [64, 2]).with_dynamic_lds(bytes),
            &mut [0; 300],
            BLOCK,
        )
    };
    assert!(with_lds(48 << 10).is_ok());
    for bytes in [(48 << 10) + 1, u32::MAX] {
        assert!(
            matches!(with_lds(bytes), Err(CannotStart(KernelFlaw::Excess(it))) if it.limiter() == Limiter::Lds)
        );
    }
}

#[test]
fn a_workgroup_is_held_to_what_the_registers_leave_room_for() {
    // 136 of 512 VGPRs give three waves on each of four SIMDs.
    let launcher = launcher(&sample("hand_written.hsaco"), "too_wide", &Runtime::new()).unwrap();
    assert_eq!(launcher.max_workgroup_size(), 3 * 4 * 64);
}

#[test]
fn the_argument_block_must_be_long_enough_and_aligned() {
    let launcher = launcher(&sample("launch.hsaco"), "scale", &Runtime::new()).unwrap();
    let try_with = |size, address| {
        launcher.dispatch(&Dispatch::new([64], [64]), &mut vec![0; size], address).err()
    };
    assert_eq!([try_with(272, 16), try_with(271, 16)], [None, Some(ShortBuffer { needed: 272 })]);
    for address in [0, 8] {
        assert_eq!(try_with(272, address), Some(BadAddress { address, alignment: 16 }));
    }
}

#[test]
fn what_a_kernel_needs_and_the_runtime_lacks_is_never_a_silent_zero() {
    let refusal = |file: &[u8], name, runtime| launcher(file, name, &runtime).err();
    let (hostcall, none) = (ImplicitArgument::HostcallBuffer, Runtime::new());
    assert_eq!(refusal(HAND_WRITTEN, "odd_offsets", none), Some(MissingValue(hostcall)));
    assert_eq!(refusal(HAND_WRITTEN, "odd_offsets", none.with(hostcall, 0)), None);

    let file = sample("launch.hsaco");
    let recursive = with_descriptor(&file, "count", |it| it[57] |= 8);
    assert_eq!(refusal(&recursive, "count", none), Some(MissingStack));
    assert_eq!(
        launcher(&recursive, "count", &none.with_stack(16)).unwrap().wave_scratch_bytes(),
        (112 + 16) * 64
    );
    assert!(matches!(
        refusal(&recursive, "count", none.with_stack(u32::MAX)),
        Some(CannotStart(_))
    ));

    for (from, to, offset) in [
        (&b"hidden_grid_dims"[..], &b"hidden_grid_dimz"[..], 80),
        (b"hidden_remainder_y", b"hidden_remainder_x", 36),
        (b".offset\x50\xa5.size\x02", b".offset\x50\xa5.size\x04", 80),
        (b".offset\x50\xa5.size\x02", b".offset\x06\xa5.size\x02", 6),
        (b".offset\xcc\x88", b".offset\xcc\xff\xa5.size\x7f", 255),
    ] {
        assert_eq!(
            refusal(&replaced(&file, from, to), "scale", none),
            Some(OddArgument { offset })
        );
    }
    let bare = replaced(&file, b"AMDGPU\0", b"NOTOURS");
    assert_eq!(refusal(&bare, "scale", none), Some(NoMetadata));
    assert_eq!(refusal(&bare, "scale", none.without_metadata()), None);
    assert_eq!(refusal(HAND_WRITTEN, "clustered", none), Some(Clusters));
    assert_eq!(kernel(HAND_WRITTEN, "limited").metadata().unwrap().role, KernelRole::Init);
}

#[test]
fn code_must_be_linked_for_the_device_and_loaded_on_256_bytes() {
    let (file, none) = (sample("launch.hsaco"), &Runtime::new());
    let try_on = |device: &str, base| {
        Launcher::new(&kernel(&file, "scale"), device.parse().unwrap(), base, none).err()
    };
    assert!(matches!(try_on("gfx950", BASE), Some(Mismatch(_))));
    assert_eq!(try_on("gfx942", 64), Some(BadAddress { address: 64, alignment: 256 }));
    assert_eq!(launcher(&sample("relocatable.o"), "wide", none).err(), Some(NotLoadable));
}

/// The bits are those of "Code Object V3 Kernel Descriptor" in AMDGPUUsage.
#[test]
fn a_flawed_descriptor_is_neither_launched_nor_selected() {
    use DescriptorFlaw::*;
    let edits: [(Edit, _); 8] = [
        (|it| it[12] = 1, KernelFlaw::Descriptor(ReservedBit { bit: 96 })),
        (|it| it[51] |= 0x10, KernelFlaw::Descriptor(ReservedBit { bit: 384 + 28 })),
        (|it| it[58] = 1, KernelFlaw::Descriptor(TooFewUserSgprs { count: 2, needed: 3 })),
        (|it| it[52] |= 16 << 1, KernelFlaw::Descriptor(TooManyUserSgprs { count: 18, most: 16 })),
        (|it| it[16] += 4, KernelFlaw::Entry { address: 0x1d04 }),
        // Past the image, and in its data.
        (|it| it[18] += 1, KernelFlaw::Entry { address: 0x1_1d00 }),
        (|it| it[16..18].copy_from_slice(&[0x40, 0]), KernelFlaw::Entry { address: 0xb00 }),
        (|it| it[16..24].fill(0), KernelFlaw::Entry { address: 0xac0 }),
    ];
    for (edit, flaw) in edits {
        let file = with_descriptor(&sample("launch.hsaco"), "count", edit);
        assert_eq!(launcher(&file, "count", &Runtime::new()).err(), Some(CannotStart(flaw)));
        let selection = select(&file);
        assert_eq!(
            (selection.answer(), selection.advice()),
            (Answer::No, Some(Advice::MendDescriptor))
        );
        assert_eq!(selection.rejected().next().unwrap().1, Rejection::CannotStart(flaw));
    }
}

#[test]
fn a_field_of_other_processors_is_not_launched_though_the_runtime_would_load_it() {
    // Wave32, and the scratch buffer.
    for bit in [458, 448] {
        let file = with_descriptor(&sample("launch.hsaco"), "count", |it| {
            it[usize::from(bit / 8)] |= 1 << (bit % 8);
            it[52] += 4 << 1;
        });
        let flaw = KernelFlaw::Descriptor(DescriptorFlaw::ForeignBit { bit });
        assert_eq!(launcher(&file, "count", &Runtime::new()).err(), Some(CannotStart(flaw)));
        assert_eq!(select(&file).answer(), Answer::Yes);
    }
}

#[test]
fn a_descriptor_that_the_segments_do_not_load_is_neither_launched_nor_selected() {
    // The second program header loads it. Its `p_offset` moves, and its `p_filesz` shrinks.
    for (field, value) in [(8, 64), (33, 1)] {
        let mut file = sample("launch.hsaco");
        file[64 + 56 + field] = value;
        assert!(matches!(launcher(&file, "scale", &Runtime::new()), Err(Object(_))));
        let Some(Ok(Found::Bundle(bundle))) = bundles(&file).next() else { panic!("no code") };
        assert!(!bundle.select("gfx942".parse().unwrap()).is_ok_and(|it| it.answer().is_yes()));
    }
}
