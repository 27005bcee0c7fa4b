//! Where jumps, calls and returns go, through registers that other blocks fill.
//!
//! Hand-written kernels choose a subroutine once and call it from many places:
//!
//! ```text
//! s_getpc_b64 s[4:5]            s[4:5] may hold `relu`
//! …                             on another path it is given `tanh`
//! s_swappc_b64 s[6:7], s[4:5]   goes to either, where s[6:7] may hold `back`
//! back: …
//! relu: s_setpc_b64 s[6:7]      goes to `back`
//! ```
//!
//! So the addresses that each pair of SGPRs may hold are carried forwards until they settle. A
//! target may lie inside a block, and so the unit is a *run*: from any instruction to its block's end.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::block::{Block, Gap, block_of};
use super::code::Code;
use super::scalars::{Scalars, Sgprs, bits, is_getpc, pair_in, sgprs};
use crate::analysis::budget::Budget;
use crate::analysis::error::AnalysisError;
use crate::isa::{AccessKind, Category, Disassembled, Flow, OperandName};

/// The addresses that one instruction may go to.
#[derive(Default)]
pub(super) struct Targets {
    /// Those that follow a call.
    pub(super) returns: BTreeSet<u64>,
    pub(super) others: BTreeSet<u64>,
    /// Whether it may also go to one that is not known.
    pub(super) is_open: bool,
}

/// Pairs of SGPRs by their first, each with what it may hold, in order. `None` is any other value,
/// which is all that a pair holds if it is absent.
type Held = Vec<(u16, Option<u64>)>;

/// What a run does, not counting the jump or call that ends it.
struct Effect {
    written: Sgprs,
    /// What its scalar ALU reads.
    read: Sgprs,
    /// The addresses that it computes from its own.
    made: Held,
}

struct Run {
    at_start: Held,
    effect: Option<Effect>,
    /// What it last passed on, but for the pair that it jumps through, and to which addresses.
    sent: (Held, BTreeSet<u64>),
}

struct Follower<'a> {
    code: Code<'a>,
    blocks: &'a [Block],
    runs: BTreeMap<usize, Run>,
    due: BTreeSet<usize>,
    /// By the instruction that jumps. Returns are told from the others only at the end.
    found: BTreeMap<usize, Targets>,
    after_calls: BTreeSet<u64>,
    budget: Budget,
}

/// The targets of the instructions that have some, by their places. None are given if finding them
/// would take too long.
pub(super) fn follow(
    code: Code,
    blocks: &[Block],
    second_entry: Option<usize>,
) -> BTreeMap<usize, Targets> {
    let has_subroutine = || blocks.iter().any(Block::calls_subroutine);
    let is_lost = |it: &Block| goes_through_registers(it) && it.flow != Flow::Return;
    let has_getpc = || code.all.iter().filter_map(|it| it.instruction()).any(|it| is_getpc(&it));
    if !(blocks.iter().any(is_lost) && has_getpc() || has_subroutine()) {
        return BTreeMap::new();
    }
    let mut follower = Follower {
        code,
        blocks,
        runs: BTreeMap::new(),
        due: BTreeSet::new(),
        found: BTreeMap::new(),
        after_calls: BTreeSet::new(),
        budget: Budget::new(0),
    };
    if follower.settle(second_entry).is_err() {
        return BTreeMap::new();
    }
    let Follower { mut found, after_calls, .. } = follower;
    found.retain(|_, it| {
        (it.returns, it.others) = it.others.iter().partition(|it| after_calls.contains(it));
        !(it.returns.is_empty() && it.others.is_empty())
    });
    found
}

fn goes_through_registers(block: &Block) -> bool {
    matches!(block.flow, Flow::Jump(None) | Flow::Call(None) | Flow::Return)
        && block.gap != Some(Gap::JumpOutside)
}

/// The units of the budget for an address that is kept, which also bounds the memory.
const COST_OF_KEEPING: usize = 8;

impl Follower<'_> {
    fn settle(&mut self, second_entry: Option<usize>) -> Result<(), AnalysisError> {
        for entry in [0].into_iter().chain(second_entry) {
            self.arrive(entry, Held::new())?;
        }
        while let Some(start) = self.due.pop_first() {
            self.run(start)?;
        }
        Ok(())
    }

    fn arrive(&mut self, start: usize, held: Held) -> Result<(), AnalysisError> {
        let Some(run) = self.runs.get_mut(&start) else {
            self.budget.spend(1 + COST_OF_KEEPING * held.len())?;
            self.runs.insert(start, Run { at_start: held, effect: None, sent: Default::default() });
            self.due.insert(start);
            return Ok(());
        };
        let lacks = |list: &Held, pair| list.binary_search_by_key(&pair, |it| it.0).is_err();
        let own = &mut run.at_start;
        let unknown = own
            .iter()
            .filter(|it| lacks(&held, it.0))
            .chain(held.iter().filter(|it| lacks(own, it.0)));
        let mut more = Held::from_iter(unknown.map(|it| (it.0, None)).chain(held.iter().copied()));
        self.budget.spend(1 + own.len() + more.len())?;
        more.retain(|it| own.binary_search(it).is_err());
        if !more.is_empty() {
            self.budget.spend(COST_OF_KEEPING * more.len())?;
            own.extend(more);
            own.sort();
            own.dedup();
            self.due.insert(start);
        }
        Ok(())
    }

    fn run(&mut self, start: usize) -> Result<(), AnalysisError> {
        let block = &self.blocks[block_of(self.blocks, start)];
        let last = block.instructions().end - 1;
        let is_call = matches!(block.flow, Flow::Call(_));
        let mut held = self.at_end(start, if is_call { last } else { last + 1 })?;
        let pair = |name| pair_in(&self.code.all[last].instruction()?, name);
        let (link, through) =
            (pair(OperandName::SDST).filter(|_| is_call), pair(OperandName::SRC0));
        let back = self.code.all[last].address().wrapping_add(self.code.all[last].size() as u64);
        self.after_calls.extend(is_call.then_some(back));

        let mut addresses = BTreeSet::from_iter(block.flow.target());
        let mut may_leave = false;
        let through = through.filter(|_| goes_through_registers(block));
        if goes_through_registers(block) {
            let values = held.extract_if(.., |it| Some(it.0) == through).map(|it| it.1);
            let values = Vec::from_iter(values);
            addresses.extend(values.iter().flatten());
            may_leave = values.first().is_none_or(Option::is_none);
            let targets = self.found.entry(last).or_default();
            targets.is_open |= may_leave;
            targets.others.extend(&addresses);
        }
        let leaving = |address: Option<u64>, back: Option<u64>| {
            let mut held = held.clone();
            held.extend(through.map(|pair| (pair, address)));
            held.retain(|it| Some(it.0) != link);
            held.extend(link.map(|pair| (pair, back)));
            held.sort_unstable();
            held
        };

        let kept = Vec::from_iter(addresses.iter().copied().filter(|_| is_call));
        let mut sent =
            self.runs.get_mut(&start).map(|it| core::mem::take(&mut it.sent)).unwrap_or_default();
        if sent.0 != held {
            sent = (held.clone(), BTreeSet::new());
        }
        let next = block.next().map(|it| self.blocks[it].instructions().start);
        for address in addresses.into_iter().filter(|&it| sent.1.insert(it)) {
            match (self.code.find(address), next) {
                (Ok(0) | Err(_), Some(next)) if is_call => {
                    self.arrive(next, leaving(Some(address), None))?
                }
                (Ok(target), _) => self.arrive(target, leaving(Some(address), Some(back)))?,
                _ => {}
            }
        }
        // A subroutine that is chosen at run time is taken to come back, so that all its calls are
        // found before it is gone through, and not one for each time.
        let is_chosen = through.is_some() && through != link;
        if let Some(next) = next.filter(|_| may_leave || is_chosen || !is_call) {
            let mut values =
                kept.into_iter().map(Some).chain((may_leave || !is_call).then_some(None));
            values.try_for_each(|value| self.arrive(next, leaving(value, None)))?;
        }
        self.runs.entry(start).and_modify(|run| run.sent = sent);
        Ok(())
    }

    /// What is held after the instructions from `start` to `end`.
    fn at_end(&mut self, start: usize, end: usize) -> Result<Held, AnalysisError> {
        let body = &self.code.all[start..end];
        let Some(Run { at_start, effect, .. }) = self.runs.get_mut(&start) else {
            return Ok(Held::new());
        };
        self.budget.spend(1 + at_start.len() + if effect.is_none() { body.len() } else { 0 })?;
        let effect = effect.get_or_insert_with(|| Effect::of(body));
        let touches = |set: Sgprs, pair: u16| set & bits(pair..pair + 2) != 0;
        let mut held = effect.made.clone();
        held.extend(at_start.iter().filter(|it| !touches(effect.written, it.0)));
        let mut derived = Held::new();
        for values in
            at_start.chunk_by(|a, b| a.0 == b.0).filter(|it| touches(effect.read, it[0].0))
        {
            let is_open = values[0].1.is_none();
            for (pair, address) in values.iter().filter_map(|it| Some((it.0, it.1?))) {
                self.budget.spend(COST_OF_KEEPING * body.len())?;
                for (pair, value) in computed(body, Scalars::holding(pair, address)).0 {
                    // A pointer to data could be stepped without end.
                    let is_kept = value == address || self.code.around(value).is_some();
                    derived.push((pair, is_kept.then_some(value)));
                    derived.extend(is_open.then_some((pair, None)));
                }
            }
        }
        derived.retain(|it| effect.made.iter().all(|made| made.0 != it.0));
        held.extend(derived);
        held.sort_unstable();
        held.dedup();
        Ok(held)
    }
}

impl Effect {
    fn of(body: &[Disassembled]) -> Effect {
        let (mut written, mut read, mut has_getpc, mut has_zero) = (0, 0, false, false);
        for instruction in body.iter().filter_map(|it| it.instruction()) {
            let is_scalar = instruction.opcode().category() == Category::Scalar;
            has_getpc |= is_scalar && is_getpc(&instruction);
            has_zero |= instruction.instruction().literal().is_some_and(|it| it.bits() == 0);
            for access in instruction.accesses().iter() {
                match access.kind() {
                    AccessKind::Write => written |= bits(sgprs(access.register())),
                    _ if is_scalar => read |= bits(sgprs(access.register())),
                    _ => {}
                }
            }
        }
        let mut made = Held::new();
        if has_getpc {
            // A distance of zero is left for the linker to fill in.
            let (addresses, origins) = computed(body, Scalars::default());
            let known = |address| (!has_zero || !origins.contains(&address)).then_some(address);
            made.extend(addresses.into_iter().map(|(pair, address)| (pair, known(address))));
        }
        Effect { written, read, made }
    }
}

/// The pairs that `body` leaves a new address in, and what each `s_getpc_b64` in it gives.
fn computed(body: &[Disassembled], mut scalars: Scalars) -> (Vec<(u16, u64)>, BTreeSet<u64>) {
    let (mut written, mut origins) = (0, BTreeSet::new());
    for instruction in body.iter().filter_map(|it| it.instruction()) {
        written |= scalars.run(&instruction);
        origins.extend(is_getpc(&instruction).then_some(scalars.origin));
    }
    let pairs = (0..Sgprs::BITS as u16).step_by(2).filter(|&pair| written >> pair & 0b11 != 0);
    (pairs.filter_map(|pair| Some((pair, scalars.address(pair)?))).collect(), origins)
}
