//! The functions that a kernel calls, and those that they call.

mod table;
mod unnamed;

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use hashbrown::HashMap;
use once_cell::race::OnceBox;

use super::functions::Function;
use crate::Subtarget;
use crate::isa::{Decoded, Decoder, Flow};
use crate::object::{CodeObject, MachineCode, ObjectError};
use table::Table;

/// Which functions of a code object call which. Each is read when it is first needed, and is
/// then kept for every thread.
///
/// A function's *callees* are those whose address it computes, loads from the global offset table
/// or has relocated, those that it jumps or runs on into, and all of theirs. A call through any other
/// pointer may go to every function that is no kernel.
///
/// ```
/// use amdgpu_target::summary::CallGraph;
/// use amdgpu_target::object::CodeObject;
///
/// # let bytes = &std::fs::read("tests/object/files/undefined.hsaco")?;
/// let object = CodeObject::parse(bytes)?;
/// let kernel = object.kernels().next().unwrap()?;
/// let callees = CallGraph::new(object).callees(kernel.code()?, &kernel.subtarget().unwrap())?;
///
/// // It calls a function that the file does not define.
/// assert!(callees.found.is_empty() && !callees.is_complete);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct CallGraph<'a> {
    object: CodeObject<'a>,
    table: OnceBox<Result<Table<'a>, ObjectError>>,
}

/// All that one function may call.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Callees<'a> {
    /// Each function once, the nearest first, and otherwise in the order of the calls.
    pub found: Vec<Callee<'a>>,
    /// Whether that is all. It is not if a call leaves the code object, or some code cannot be followed.
    pub is_complete: bool,
    /// For each reference in the caller and then in each callee, the place in `found` of what it
    /// refers to, or `None` for the caller.
    pub(crate) references: Vec<Option<usize>>,
}

/// A function that another may call.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Callee<'a> {
    /// The function.
    pub function: Function<'a>,
    /// Whether some call on the way to it lies in a loop.
    pub is_in_loop: bool,
    /// Its place among the functions of its code object, and how many those are.
    number: usize,
    among: usize,
}

impl<'a> CallGraph<'a> {
    /// This reads nothing yet.
    pub const fn new(object: CodeObject<'a>) -> CallGraph<'a> {
        CallGraph { object, table: OnceBox::new() }
    }

    /// The callees of `code`, which is that of one of the object's kernels or
    /// [functions](CodeObject::functions).
    ///
    /// # Errors
    ///
    /// If the symbols or the relocations are damaged.
    pub fn callees(
        &self,
        code: MachineCode<'a>,
        subtarget: &Subtarget,
    ) -> Result<Callees<'a>, ObjectError> {
        let none = Callees::none;
        let Some(decoder) = Decoder::new(subtarget) else { return Ok(none(false)) };
        if !may_leave(code, &decoder) {
            return Ok(none(true));
        }
        let table = self.table()?;
        Ok(table.number_of(code).map_or(none(false), |caller| reach(table, caller)))
    }

    /// The function whose code this is.
    #[cfg(feature = "cli")]
    pub(crate) fn function(&self, code: MachineCode) -> Option<&Function<'a>> {
        let table = self.table().ok()?;
        Some(table.function(table.number_of(code)?))
    }

    fn table(&self) -> Result<&Table<'a>, ObjectError> {
        self.table.get_or_init(|| Box::new(Table::new(&self.object))).as_ref().map_err(|it| *it)
    }
}

impl Callees<'_> {
    pub(crate) const fn none(is_complete: bool) -> Self {
        Callees { found: Vec::new(), is_complete, references: Vec::new() }
    }
}

/// Whether control never leaves the function but by its end, so that it has no callees.
#[cfg(feature = "cli")]
pub(crate) fn is_closed(flow: &crate::analysis::ControlFlow) -> bool {
    flow.blocks().iter().all(|block| {
        let last = flow.instructions()[block.instructions().end - 1];
        block.gap().is_none()
            && match last.instruction().map(|it| it.instruction().flow()) {
                Some(Flow::Next | Flow::End) => true,
                // A branch to itself may be waiting for the linker.
                Some(Flow::Jump(Some(to)) | Flow::Conditional(Some(to))) => to != last.address(),
                _ => false,
            }
    })
}

/// Whether some instruction of `code` leads out of it, or the last runs on. Few kernels are such, and
/// this spares the others the cost of following them.
fn may_leave(code: MachineCode, decoder: &Decoder) -> bool {
    let mut runs_on = false;
    for step in decoder.instructions(code.bytes, code.address) {
        let it = match step {
            Ok(Decoded::Instruction(it)) if !it.goes_straight_on() => it,
            _ => {
                runs_on = true;
                continue;
            }
        };
        // A branch to itself may be waiting for the linker.
        let stays =
            |to: u64| to.wrapping_sub(code.address) < code.bytes.len() as u64 && to != it.address();
        runs_on = match it.flow() {
            Flow::End => false,
            Flow::Jump(Some(to)) if stays(to) => false,
            Flow::Conditional(Some(to)) if stays(to) => true,
            _ => return true,
        };
    }
    runs_on
}

/// Searches outwards from `caller`. A function is gone through again if it turns out to be in a loop.
fn reach<'a>(table: &Table<'a>, caller: usize) -> Callees<'a> {
    let mut all = Callees::none(true);
    let mut places = HashMap::<_, _>::from([(caller, None)]);
    let (mut queue, mut next) = (vec![(caller, false)], 0);
    // Whether a call that may go anywhere has been met, outside a loop and in one.
    let mut has_met_open = [false; 2];
    while let Some(&(number, is_in_loop)) = queue.get(next) {
        next += 1;
        let calls = table.calls(number);
        all.is_complete &= calls.is_complete;
        let open = calls.open_call.map(|in_loop| in_loop || is_in_loop);
        let open = open.filter(|&it| !core::mem::replace(&mut has_met_open[usize::from(it)], true));
        let any = open.into_iter().flat_map(|it| table.callable().map(move |number| (number, it)));
        for (number, in_loop) in calls.references.iter().copied().chain(any) {
            let is_in_loop = is_in_loop || in_loop;
            let place = *places.entry(number).or_insert_with(|| {
                let (function, among) = (*table.function(number), table.len());
                all.found.push(Callee { function, is_in_loop, number, among });
                queue.push((number, is_in_loop));
                Some(all.found.len() - 1)
            });
            all.references.push(place);
            if let Some(callee) = place.map(|it| &mut all.found[it])
                && is_in_loop
                && !callee.is_in_loop
            {
                callee.is_in_loop = true;
                queue.push((number, true));
            }
        }
    }
    all
}

/// Something about each callee of one code object, kept for all the kernels that call it.
pub(crate) struct PerCallee<T>(OnceBox<Vec<OnceBox<T>>>);

impl<T> PerCallee<T> {
    pub(crate) const fn new() -> PerCallee<T> {
        PerCallee(OnceBox::new())
    }

    pub(crate) fn get(&self, callee: &Callee, work: impl FnOnce() -> T) -> &T {
        let cells = || Box::new(iter::repeat_with(OnceBox::new).take(callee.among).collect());
        self.0.get_or_init(cells)[callee.number].get_or_init(|| Box::new(work()))
    }
}
