use amdgpu_target::{CombinedWait, Counter, Gpu, Subtarget, TargetId, Waitcnt};

use crate::{any, keep, show, text};

pub fn run() {
    let Some(subtarget) = Subtarget::new(TargetId::new(any(Gpu::GFX90A))) else { return };
    keep(subtarget.has_split_waits());

    let wait = Waitcnt::new(any(0), any(0), any(0)).merge(any(Waitcnt::NONE));
    keep(wait.with_vmcnt(any(0)).with_expcnt(any(0)).with_lgkmcnt(any(0)));
    if let Some(layout) = subtarget.waitcnt() {
        keep((layout.max(), layout.mask(), layout.encode(wait), layout.clamp(wait)));
        keep(layout.decode(any(0)));
        keep(layout.try_encode(wait).map_err(show));
    }

    let wait = CombinedWait::new(any(0), any(0)).merge(any(CombinedWait::NONE));
    keep(wait.with_memory(any(0)).with_dscnt(any(0)));
    for layout in [subtarget.loadcnt_dscnt(), subtarget.storecnt_dscnt()].into_iter().flatten() {
        keep((layout.max(), layout.mask(), layout.encode(wait), layout.clamp(wait)));
        keep((layout.memory_counter(), layout.decode(any(0))));
        keep(layout.try_encode(wait).map_err(show));
    }

    if let Some(layout) = Counter::from_name(text()).and_then(|counter| subtarget.counter(counter))
    {
        show(layout.counter());
        keep((layout.max(), layout.encode(any(0)), layout.decode(any(0)), layout.clamp(any(0))));
        keep(layout.try_encode(any(0)).map_err(show));
    }
}
