//! The functions of a code object by address, and what each refers to.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use hashbrown::HashMap;
use once_cell::race::OnceBox;

use super::unnamed;
use crate::analysis::{Block, ControlFlow, Gap};
use crate::isa::{Disassembler, Flow};
use crate::object::code::references::Location;
use crate::object::{CodeObject, MachineCode, ObjectError};
use crate::summary::functions::Function;

#[derive(Debug)]
pub(super) struct Table<'a> {
    is_linked: bool,
    functions: Vec<(Function<'a>, OnceBox<Calls>)>,
    /// Each function's number, by where it starts and by where its bytes are in memory.
    starts: BTreeMap<Location, usize>,
    numbers: HashMap<(usize, usize), usize>,
    /// What the linker or the loader fills each place with, if the file has that.
    filled: BTreeMap<Location, Option<Location>>,
}

/// What one function calls itself.
#[derive(Debug, Default)]
pub(super) struct Calls {
    /// The number of each function that it refers to, and whether it may call that in a loop.
    pub(super) references: Vec<(usize, bool)>,
    /// If it has a call that may go anywhere, whether that may be in a loop.
    pub(super) open_call: Option<bool>,
    pub(super) is_complete: bool,
}

fn identity(code: MachineCode) -> (usize, usize) {
    (code.bytes.as_ptr().addr(), code.bytes.len())
}

impl<'a> Table<'a> {
    pub(super) fn new(object: &CodeObject<'a>) -> Result<Table<'a>, ObjectError> {
        let mut table = Table {
            is_linked: object.is_linked(),
            functions: Vec::new(),
            starts: BTreeMap::new(),
            numbers: HashMap::new(),
            filled: BTreeMap::new(),
        };
        for function in object.functions()? {
            match function.name {
                Some(_) => table.add(function),
                None => unnamed::split(function).into_iter().for_each(|it| table.add(it)),
            }
        }
        object.each_reference(|place, target| {
            table.filled.insert(place, target);
        })?;
        Ok(table)
    }

    fn add(&mut self, function: Function<'a>) {
        self.starts.insert(self.start(&function), self.functions.len());
        self.numbers.insert(identity(function.code), self.functions.len());
        self.functions.push((function, OnceBox::new()));
    }

    fn start(&self, function: &Function) -> Location {
        (if self.is_linked { 0 } else { function.section }, function.code.address)
    }

    pub(super) fn len(&self) -> usize {
        self.functions.len()
    }

    pub(super) fn number_of(&self, code: MachineCode) -> Option<usize> {
        self.numbers.get(&identity(code)).copied()
    }

    pub(super) fn function(&self, number: usize) -> &Function<'a> {
        &self.functions[number].0
    }

    /// The functions that are no kernels.
    pub(super) fn callable(&self) -> impl Iterator<Item = usize> {
        (0..self.functions.len()).filter(|&it| self.functions[it].0.kernel.is_none())
    }

    fn holding(&self, (section, address): Location) -> Option<usize> {
        let (&(_, start), &number) =
            self.starts.range((section, 0)..=(section, address)).next_back()?;
        (address - start < self.functions[number].0.code.bytes.len() as u64).then_some(number)
    }

    pub(super) fn calls(&self, number: usize) -> &Calls {
        let (function, calls) = &self.functions[number];
        calls.get_or_init(|| {
            let MachineCode { address, bytes } = function.code;
            let disassembler = function.subtarget().and_then(|it| Disassembler::new(&it));
            let flow =
                disassembler.as_ref().and_then(|it| ControlFlow::new(it, bytes, address).ok());
            Box::new(flow.map_or_else(Calls::default, |flow| self.read(number, &flow)))
        })
    }

    fn read(&self, own: usize, flow: &ControlFlow) -> Calls {
        let (function, code, blocks) = (&self.functions[own].0, flow.instructions(), flow.blocks());
        let (section, start) = self.start(function);
        let end = start.saturating_add(function.code.bytes.len() as u64);
        // The first place that the linker fills in among these instructions.
        let filled_in = |first: usize, last: usize| {
            let from = code[first].address();
            let to = code[last].address().saturating_add(code[last].size() as u64).max(from);
            self.filled.range((section, from)..(section, to)).next()
        };
        let in_loop = |block: &Block| block.innermost_loop().is_some();
        let loops_on_pointer = blocks.iter().any(|it| it.flow() == Flow::Call(None) && in_loop(it));

        let mut calls = Calls { is_complete: true, ..Calls::default() };
        let (mut known, mut has_undefined) = (Vec::new(), false);
        for sum in flow.sums() {
            let target = match filled_in(sum.first, sum.last) {
                // The addend makes up for the distance from `s_getpc_b64` to the place.
                Some((&(_, place), target)) => target.map(|(section, at)| {
                    (section, at.wrapping_sub(place.wrapping_sub(sum.origin)))
                }),
                None => {
                    *self.filled.get(&(0, sum.address)).unwrap_or(&Some((section, sum.address)))
                }
            };
            has_undefined |= target.is_none();
            let Some(number) = target.and_then(|it| self.holding(it)) else { continue };
            let block = &blocks[blocks.partition_point(|it| it.instructions().end <= sum.last)];
            // An address may be computed before the loop that calls it.
            let is_called_here = matches!(block.flow(), Flow::Call(Some(_)));
            let is_in_loop = in_loop(block) || (loops_on_pointer && !is_called_here);
            calls.references.extend((number != own).then_some((number, is_in_loop)));
            known.push(sum.last);
        }
        known.sort_unstable();

        for block in blocks {
            let last = block.instructions().end - 1;
            let Some(exit) = code[last].instruction().map(|it| it.instruction()) else { continue };
            let target = match (exit.branch_target(), filled_in(last, last)) {
                (Some(_), Some((_, target))) => *target,
                (Some(to), None) if !(start..end).contains(&to) => Some((section, to)),
                // Compiled code may end in a call or a trap that does not come back.
                _ if block.gap() == Some(Gap::PastTheEnd)
                    && block.is_reachable()
                    && !matches!(block.flow(), Flow::Call(_))
                    && exit.mnemonic() != "s_trap" =>
                {
                    Some((section, end.saturating_add(function.padding.len() as u64)))
                }
                _ => continue,
            };
            // A compiler also puts the label of code that is never reached at the function's end.
            let is_past_end = target.is_some_and(|(_, it)| {
                it.wrapping_sub(end) <= function.padding.len() as u64
                    && !matches!(block.flow(), Flow::Call(_))
            });
            match target.and_then(|it| self.holding(it)) {
                Some(number) if is_past_end && self.functions[number].0.kernel.is_some() => {}
                Some(number) => calls.references.push((number, in_loop(block))),
                None => calls.is_complete &= is_past_end,
            }
        }

        // A sum that is left for the linker looks as if it led nowhere.
        let jumps_to_undefined =
            has_undefined && blocks.iter().any(|it| it.gap() == Some(Gap::JumpOutside));
        let is_open = !flow.goes_only_through(&known);
        calls.open_call = is_open.then_some(loops_on_pointer);
        calls.is_complete &= !(jumps_to_undefined || is_open && has_undefined);
        calls
    }
}
