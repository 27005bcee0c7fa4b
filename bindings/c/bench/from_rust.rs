//! What `from_c.c` does, from Rust: with the same bytes, and with Rust's own `Waitcnt`.

use std::hint::black_box;

use amdgpu_target::{Gpu, Subtarget, Waitcnt, WaitcntLayout, batch};

#[inline(never)]
fn counted_bytes(layout: &WaitcntLayout, waits: &[[u8; 4]], words: &mut [u16]) -> bool {
    batch::encode_waitcnt_bytes(layout, waits, words).is_ok()
}

#[inline(never)]
fn counted_own(layout: &WaitcntLayout, waits: &[Waitcnt], words: &mut [u16]) -> bool {
    batch::encode_waitcnt(layout, waits, words).is_ok()
}

fn main() {
    let count: usize = std::env::args().nth(1).and_then(|it| it.parse().ok()).expect("a length");
    let layout =
        black_box(Subtarget::new(Gpu::GFX90A.into()).and_then(|it| it.waitcnt()).expect("gfx90a"));
    let mut words = vec![0; count];
    black_box(batch::Backend::best());
    assert!(counted_bytes(&layout, black_box(&vec![[0; 4]; count]), black_box(&mut words)));
    assert!(counted_own(&layout, black_box(&vec![Waitcnt::ZERO; count]), black_box(&mut words)));
}
