//! Files that are compressed, or on disk.

use std::ffi::{c_char, c_void};

use amdgpu_target::TargetId;
use amdgpu_target::host::Binary;

use super::cause::path_at;
use crate::select::{Chooser, agt_choice, agt_choice_visitor, chooser};
use crate::status::*;
use crate::target::{agt_target, opened};

fn choose(
    device: TargetId,
    binary: &Binary,
    mut chooser: Chooser<impl Fn(&agt_choice) -> Outcome>,
) -> Outcome {
    binary.bundles().try_for_each(|bundle| chooser.add(&bundle?.select(device)?))?;
    chooser.finish()
}

pub fn select(
    device: TargetId,
    file: &'static [u8],
    chooser: Chooser<impl Fn(&agt_choice) -> Outcome>,
) -> Outcome {
    choose(device, &Binary::from_bytes("the file", file), chooser)
}

/// As agt_select, for a file on disk. It also finds code that was moved to `.kpack` archives. The
/// file is mapped, so nothing may change it meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn agt_select_file(
    device: Option<&agt_target>,
    path: *const c_char,
    visit: agt_choice_visitor,
    context: *mut c_void,
) -> agt_status {
    status(|| {
        // SAFETY: the header's rules for memory.
        let (path, chooser) = (unsafe { path_at(path) }?, chooser(visit, context)?);
        choose(opened(device)?.id, &Binary::open(path)?, chooser)
    })
}
