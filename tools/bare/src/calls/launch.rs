use amdgpu_target::abi::{ArgumentKind, ImplicitArgument};
use amdgpu_target::isa::Disassembler;
use amdgpu_target::launch::{Chip, Dispatch, FenceScope, Launcher, Runtime, Scratch};
use amdgpu_target::object::{CodeObject, Kernel};
use amdgpu_target::{Subtarget, TargetId};

use crate::{any, buffer, bytes, keep, show, text};

pub fn run() {
    let (Ok(object), Some(device)) = (CodeObject::parse(bytes()), TargetId::from_name(text()))
    else {
        return;
    };
    if let Ok(image) = any(object.image()).map_err(show) {
        keep((image.size(), image.alignment(), image.variable(text()), image.kernel(text())));
        image.segments().for_each(keep);
        keep(any(image.load(any(0), buffer(), |_| any(None))).map_err(show));
    }
    if let Ok(Some(site)) = object.site(any(0)) {
        let disassembler = site.subtarget.as_ref().and_then(Disassembler::new);
        keep((site.offset(), disassembler.as_ref().map(|it| site.instruction(it))));
    }
    keep(ArgumentKind::from_name(text()).map(show));
    for kernel in object.kernels().flatten() {
        kernel
            .arguments()
            .into_iter()
            .flatten()
            .flatten()
            .for_each(|it| keep((it, it.is_hidden())));
        keep((
            kernel.symbol(),
            kernel.entry_address(),
            kernel.metadata().map(|it| it.stated_spills()),
        ));
        keep(kernel.write_arguments(any(&[]), buffer()));
        keep(Subtarget::new(device).map(|it| launch(&kernel, &it)));
    }
}

fn launch(kernel: &Kernel<'_>, device: &Subtarget) {
    let descriptor = kernel.descriptor();
    descriptor.flaws(device).map(any).for_each(show);
    keep(descriptor.preloaded(device, any(0), any(0)));
    for (input, place) in descriptor.initial_registers(device).iter().flat_map(|it| it.iter()) {
        keep((
            place.file(),
            place.index(),
            place.dwords(),
            place.mask(),
            show(input),
            show(any(place)),
        ));
    }

    let runtime = Runtime::new()
        .with(any(ImplicitArgument::HeapV1), any(0))
        .with_stack(any(0))
        .without_metadata();
    let Ok(launcher) =
        any(Launcher::new(kernel, device.target_id(), any(0), &any(runtime))).map_err(show)
    else {
        return;
    };
    keep((launcher.argument_bytes(), launcher.argument_alignment(), launcher.max_workgroup_size()));
    let dispatch = Dispatch::new(any([1; 3]), any([1; 3]))
        .with_dynamic_lds(any(0))
        .with_global_offset(any([0; 3]));
    let dispatch = any(dispatch
        .with_completion_signal(any(0))
        .without_barrier()
        .with_fences(FenceScope::None, FenceScope::Agent));
    keep(launcher.dispatch(&dispatch, buffer(), any(0)).map(|it| (it.to_bytes(), it.first_word())));

    let chip = Chip::new(any(0), any(0)).with_dies(any(0));
    let Ok(scratch) = any(Scratch::new(device, chip, launcher.wave_scratch_bytes())) else {
        return;
    };
    keep((scratch.size(), scratch.tmpring_size(), scratch.descriptor(any(0), device.wave_size())));
    keep(launcher.registers(&dispatch, any(Some((&scratch, 0)))));
}
