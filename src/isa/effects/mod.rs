//! What an instruction does to the wave: to its registers, its counters and its program counter.
//!
//! Operands do not tell all of that. `v_add_co_u32_e32 v0, vcc, v1, v2` also reads `exec`,
//! `v_fmac_f32 v0, v1, v2` reads its result's register, and `ds_read_u16_d16_hi v0, v1` writes half
//! of one and raises `lgkmcnt`. A generated table has those facts for each real opcode. The files
//! here apply those that need no operands, and `disassemble/access.rs` the rest.

mod counters;
mod flow;
mod msbs;
mod row;

pub use counters::Counters;
pub use flow::Flow;
pub use msbs::VgprMsbs;
