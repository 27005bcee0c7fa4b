//! What firmware does to start a kernel on any GPU.

use amdgpu_target::launch::{Dispatch, Launcher, Packet, Runtime};
use amdgpu_target::object::{CodeObject, Image, Kernel, ObjectError};
use amdgpu_target::{Gpu, TargetId};

use crate::{any, buffer, bytes, keep};

type Found = Result<Option<Kernel<'static>>, ObjectError>;

/// Loads any code object, and dispatches the kernel that `find` gives.
pub fn launch(find: impl Fn(&CodeObject<'static>, &Image<'static>) -> Found) -> Option<Packet> {
    let (device, base) = (any(TargetId::new(Gpu::GFX942)), any(0));
    let object = CodeObject::parse(bytes()).map_err(keep).ok()?;
    let image = object.image().map_err(keep).ok()?;
    image.load(base, buffer(), |_| any(None)).map_err(keep).ok()?;

    let kernel = find(&object, &image).map_err(keep).ok()??;
    let launcher = Launcher::new(&kernel, device, base, &any(Runtime::new())).map_err(keep).ok()?;
    kernel.write_arguments(any(&[]), buffer()).map_err(keep).ok()?;
    launcher.dispatch(&any(Dispatch::new([1], [1])), buffer(), any(0)).map_err(keep).ok()
}
