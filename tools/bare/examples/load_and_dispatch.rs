//! What firmware does to start any kernel of any code object on any GPU. Its size is held to a limit.

#![no_std]
#![no_main]

use amdgpu_target::launch::{Dispatch, Launcher, Packet, Runtime};
use amdgpu_target::object::CodeObject;
use amdgpu_target::{Gpu, TargetId};
use bare::{any, buffer, bytes, keep, text};

fn launch() -> Option<Packet> {
    let (device, base) = (any(TargetId::new(Gpu::GFX942)), any(0));
    let object = CodeObject::parse(bytes()).map_err(keep).ok()?;
    let image = object.image().map_err(keep).ok()?;
    image.load(base, buffer(), |_| any(None)).map_err(keep).ok()?;

    let kernel = object.kernel(text()).map_err(keep).ok()??;
    let launcher = Launcher::new(&kernel, device, base, &any(Runtime::new())).map_err(keep).ok()?;
    kernel.write_arguments(any(&[]), buffer()).map_err(keep).ok()?;
    launcher.dispatch(&any(Dispatch::new([1], [1])), buffer(), any(0)).map_err(keep).ok()
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        keep(launch());
    }
}
