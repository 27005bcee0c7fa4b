use amdgpu_target::batch::{self, Backend};
use amdgpu_target::{Gpu, Subtarget, TargetId};

use crate::{any, buffer, keep, show, text};

pub fn run() {
    let Some(subtarget) = Subtarget::new(TargetId::new(any(Gpu::GFX90A))) else { return };
    Backend::available().for_each(show);
    let backend = Backend::from_name(text()).unwrap_or_else(Backend::best);

    macro_rules! call {
        ($target:expr, $($job:ident),*) => {
            $(keep(batch::$job($target, buffer(), buffer()).map_err(show));
            keep(backend.$job($target, buffer(), buffer()));)*
        };
    }
    call!(&subtarget, vgpr_blocks, sgpr_blocks, waves_with_vgprs, inline_constants);
    if let Some(layout) = subtarget.waitcnt() {
        call!(&layout, encode_waitcnt, decode_waitcnt, encode_waitcnt_bytes, decode_waitcnt_bytes);
    }
    if let Some(layout) = subtarget.loadcnt_dscnt() {
        call!(&layout, encode_combined_wait, decode_combined_wait);
    }
}
