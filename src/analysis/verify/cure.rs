//! What the instructions of a fix do, as values, and their text and code.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::isa::Register;
use crate::operand::{ControlInstruction, ControlOp, Depctr, DepctrField};
use crate::{CombinedWait, Counter, Generation, Subtarget, Waitcnt};

/// One step of a [`Fix`](super::Fix).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Cure {
    /// A wait until a counter is no higher than this.
    Wait(Counter, u8),
    /// The same for a field of `s_waitcnt_depctr`, which gfx12 calls `s_wait_alu`.
    Depctr(DepctrField, u8),
    /// So many wait states, from `s_nop`.
    WaitStates(u8),
    /// So many `v_nop`.
    VectorNops(u8),
    /// `v_mov_b32` of this VGPR to itself, where a `v_nop` would be dropped too early to count.
    VectorMove(Register),
    /// `s_mov_b32 null, 0`.
    ScalarMove,
    /// `s_mov_b64 vcc, vcc`, which works `vccz` out again.
    RewriteVcc,
    /// `s_setprio` with this priority.
    Priority(u8),
}

/// The most wait states that one `s_nop` gives. The hardware ignores the immediate's higher bits.
pub(super) const fn most_nop_states(subtarget: &Subtarget) -> u8 {
    match subtarget.generation() {
        generation if generation.at_least(Generation::Gfx12) => 128,
        generation if generation.at_least(Generation::Gfx8) => 16,
        _ => 8,
    }
}

/// These words are the same on every processor that needs them.
const S_NOP: u32 = 0xbf80_0000;
const V_NOP: u32 = 0x7e00_0000;
const V_MOV_V0_V0: u32 = 0x7e00_0300;
const S_MOV_NULL_0_ON_GFX10: u32 = 0xbefd_0380;
const S_SETPRIO_ON_GFX11: u32 = 0xbfb5_0000;

/// Instructions as text and as code.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Listing {
    pub(super) text: String,
    pub(super) code: Vec<u8>,
}

impl Listing {
    /// Neighbouring waits share an instruction where one can hold them.
    pub(super) fn of(cures: &[Cure], subtarget: &Subtarget) -> Option<Listing> {
        let mut listing = Listing::default();
        let follows_exports = matches!(cures, [Cure::Priority(_), ..]);
        for run in cures.chunk_by(go_together) {
            match run[0] {
                Cure::Depctr(..) => {
                    let wait = depctr(run, subtarget)?;
                    listing.push_control(ControlOp::WaitcntDepctr, wait.bits(), subtarget)?;
                }
                // LLVM knows the guard after exports only with the wait in this form.
                Cure::Wait(Counter::Expcnt, count) if run.len() == 1 && follows_exports => {
                    listing.push_wait(Counter::Expcnt, count, subtarget)?;
                }
                Cure::Wait(..) => listing.push_waits(run, subtarget)?,
                Cure::WaitStates(mut states) => {
                    while states > 0 {
                        let more = states.min(most_nop_states(subtarget)) - 1;
                        listing.push_word(&format!("s_nop {more}"), S_NOP | u32::from(more));
                        states -= more + 1;
                    }
                }
                Cure::VectorNops(count) => {
                    (0..count).for_each(|_| listing.push_word("v_nop", V_NOP))
                }
                Cure::VectorMove(vgpr) => {
                    let number = u32::from(u8::try_from(vgpr.index()?).ok()?);
                    let text = format!("v_mov_b32 v{number}, v{number}");
                    listing.push_word(&text, V_MOV_V0_V0 | number << 17 | number);
                }
                Cure::ScalarMove => listing.push_word("s_mov_b32 null, 0", S_MOV_NULL_0_ON_GFX10),
                Cure::RewriteVcc => {
                    let is_early = !subtarget.generation().at_least(Generation::Gfx8);
                    let word = if is_early { 0xbeea_046a } else { 0xbeea_016a };
                    listing.push_word("s_mov_b64 vcc, vcc", word);
                }
                Cure::Priority(level) => {
                    let word = S_SETPRIO_ON_GFX11 | u32::from(level);
                    listing.push_word(&format!("s_setprio {level}"), word);
                }
            }
        }
        Some(listing)
    }

    fn push_waits(&mut self, waits: &[Cure], subtarget: &Subtarget) -> Option<()> {
        use Counter::*;
        let each = waits.iter().filter_map(|cure| match *cure {
            Cure::Wait(counter, count) => Some((counter, count)),
            _ => None,
        });
        let count = |wanted| each.clone().find(|it| it.0 == wanted).map(|it| it.1);
        let joint = [Vmcnt, Expcnt, Lgkmcnt].map(count);
        let shared: &[Counter] = match [Loadcnt, Storecnt, Dscnt].map(count) {
            _ if !subtarget.has_split_waits() && joint != [None; 3] => {
                let [vm, exp, lgkm] = joint.map(|it| it.unwrap_or(Counter::NO_WAIT));
                let immediate = subtarget.waitcnt()?.encode(Waitcnt::new(vm, exp, lgkm));
                self.push_control(ControlOp::Waitcnt, immediate, subtarget)?;
                &[Vmcnt, Expcnt, Lgkmcnt]
            }
            [Some(loads), _, Some(lds)] => {
                let immediate = subtarget.loadcnt_dscnt()?.encode(CombinedWait::new(loads, lds));
                self.push_control(ControlOp::WaitLoadcntDscnt, immediate, subtarget)?;
                &[Loadcnt, Dscnt]
            }
            [_, Some(stores), Some(lds)] => {
                let immediate = subtarget.storecnt_dscnt()?.encode(CombinedWait::new(stores, lds));
                self.push_control(ControlOp::WaitStorecntDscnt, immediate, subtarget)?;
                &[Storecnt, Dscnt]
            }
            _ => &[],
        };
        let mut others = each.filter(|it| !shared.contains(&it.0));
        others.try_for_each(|(counter, count)| self.push_wait(counter, count, subtarget))
    }

    fn push_wait(&mut self, counter: Counter, count: u8, subtarget: &Subtarget) -> Option<()> {
        let op = ControlOp::for_counter(counter, subtarget)?;
        self.push_control(op, subtarget.counter(counter)?.encode(count), subtarget)
    }

    fn push_control(&mut self, op: ControlOp, immediate: u16, subtarget: &Subtarget) -> Option<()> {
        let instruction = ControlInstruction::new(op, immediate, subtarget).ok()?;
        let name = op.name(subtarget);
        // A count reads better in decimal than as LLVM prints it.
        let text = match op.counter() {
            Some(_) if subtarget.has_split_waits() => format!("{name} {immediate}"),
            Some(_) => format!("{name} null, {immediate}"),
            None => instruction.display().to_string(),
        };
        self.push(&text, instruction.encode().as_bytes());
        Some(())
    }

    fn push_word(&mut self, text: &str, word: u32) {
        self.push(text, &word.to_le_bytes());
    }

    fn push(&mut self, text: &str, code: &[u8]) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(text);
        self.code.extend(code);
    }
}

fn go_together(a: &Cure, b: &Cure) -> bool {
    matches!((a, b), (Cure::Depctr(..), Cure::Depctr(..)) | (Cure::Wait(..), Cure::Wait(..)))
}

/// The one `s_waitcnt_depctr` that does the work of all such among `cures`.
pub(super) fn depctr(cures: &[Cure], subtarget: &Subtarget) -> Option<Depctr> {
    cures.iter().try_fold(Depctr::no_wait(subtarget)?, |wait, cure| match *cure {
        Cure::Depctr(field, count) => wait.with_count(field, count.min(wait.count(field))),
        _ => Some(wait),
    })
}
