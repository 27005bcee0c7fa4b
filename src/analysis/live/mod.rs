//! Counts the vector registers that hold a value which may still be read.
//!
//! A write changes only the lanes that `exec` has on. So it does not end the old value's life if a
//! lane that is off will be turned on again and read it:
//!
//! ```text
//!                                     exec needs    s[0:1] needs
//! v_mov_b32 v1, 0                     v1
//! s_and_saveexec_b64 s[0:1], vcc                    v1
//! v_mov_b32 v1, 1                     v1            v1
//! s_or_b64 exec, exec, s[0:1]         v1
//! v_add_f32 v2, v1, v1
//! ```
//!
//! The walk goes backwards, and keeps for each *mask*, a scalar register with a bit for each lane,
//! the vector registers that its lanes *need*. A read adds to the needs of `exec`, and a write takes
//! from those alone. An instruction that makes a mask hands its needs to the masks that the lanes
//! came from. Lanes from anywhere else, such as memory, keep their needs back to a place where
//! `exec` is known to be *whole*, with every lane on.
//!
//! `steps.rs` and `masks.rs` reduce each instruction to what matters here, `whole.rs` finds where `exec` is
//! whole, `needs.rs` is the state, and `liveness.rs` carries it over the graph until it settles.

mod liveness;
mod masks;
mod needs;
mod steps;
mod whole;

pub use liveness::Liveness;
#[cfg(feature = "cli")]
pub(super) use steps::Steps;
