//! What the branch at the end of a block tests, and which constants the block leaves.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::Range;

use super::known::Span;
use crate::analysis::flow::Block;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::place::{Place, Places};
use crate::analysis::verify::program::Program;
use crate::isa::{Flow, OperandName, Register, Value};
use crate::operand::ConstantType;
use crate::{RegisterFile, WaveSize};

/// An operand of a scalar instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Register(Place),
    Constant(u64),
}

/// A value that stays the same until one of its registers is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    /// What a register holds. Of a pair, only whether that is zero.
    Register(Place),
    /// 0, 1 or 2 as the first register is below the second, equal to it or above it.
    Order { registers: [Place; 2], is_signed: bool },
    /// Whether the instruction with this mnemonic gives zero.
    Result(&'static str, [Source; 2]),
    /// The low half of an address that a call or `s_getpc_b64` has left in this register.
    Link(Place),
}

impl Subject {
    pub(super) fn is_changed_by(self, written: &Places) -> bool {
        match self {
            Subject::Register(place) | Subject::Link(place) => written.meets(place),
            Subject::Order { registers, .. } => registers.iter().any(|it| written.meets(*it)),
            Subject::Result(_, sources) => {
                sources.iter().any(|it| matches!(it, Source::Register(it) if written.meets(*it)))
            }
        }
    }
}

const SCC: Place = Place::of(Register::SRC_SCC);

/// The instructions, besides comparisons of integers, whose result depends on two sources alone,
/// and which set `scc` if that is not zero.
const PURE: [&str; 7] =
    ["s_cmp_", "s_bitcmp", "s_and_b", "s_andn2_b", "s_and_not1_b", "s_or_b", "s_xor_b"];

/// The value of the operand `name` of the instruction at `index`, unless more than the code changes it.
pub(super) fn source(program: &Program, index: usize, name: OperandName) -> Option<Source> {
    Some(match program.instruction(index)?.operand(name)?.value() {
        Value::Register(register) => {
            let place = Place::of(register);
            let is_plain = [Place::VCC, Place::EXEC, Place::M0].iter().any(|it| it.contains(place));
            (is_plain || register.file() == RegisterFile::Sgpr)
                .then_some(Source::Register(place))?
        }
        // The codes above these are floats.
        Value::Constant(it) if it.bits() <= 208 => Source::Constant(it.value(ConstantType::I64)),
        Value::Literal(literal) => Source::Constant(literal.bits()),
        _ => return None,
    })
}

/// Adds what the instruction at `index` writes, but for vector registers.
pub(super) fn add_writes(program: &Program, index: usize, written: &mut Places) {
    let writes = program.touches(index).iter().filter(|it| it.writes() && !it.place.is_vector());
    writes.for_each(|touch| written.insert(touch.place));
    if program.steps[index].class.contains(Class::INDEXES | Class::SALU) {
        written.insert(Place::ALL_SCALAR);
    }
}

/// What the instruction at `index` sets to a constant, and the constant.
pub(super) fn constant(program: &Program, index: usize) -> Option<(Subject, Span)> {
    let instruction = program.instruction(index)?.instruction();
    let operand = || match source(program, index, OperandName::SRC0)? {
        Source::Constant(value) => Some(value),
        Source::Register(_) => None,
    };
    let span = match instruction.mnemonic() {
        "s_mov_b32" => Span::only(operand()? as u32),
        "s_mov_b64" if operand()? == 0 => Span::ZERO,
        "s_mov_b64" => Span::NOT_ZERO,
        "s_movk_i32" => Span::only(instruction.immediate()? as i16 as u32),
        "s_getpc_b64" | "s_get_pc_i64" => return link(program, index),
        _ => return None,
    };
    Some((Subject::Register(register(program, index, OperandName::SDST)?), span))
}

fn register(program: &Program, index: usize, name: OperandName) -> Option<Place> {
    match source(program, index, name)? {
        Source::Register(place) => Some(place),
        Source::Constant(_) => None,
    }
}

/// For the instruction at `index`, which leaves the next one's address in a pair.
pub(super) fn link(program: &Program, index: usize) -> Option<(Subject, Span)> {
    let step = &program.flow.instructions()[index];
    let next = step.address().wrapping_add(step.size() as u64);
    let pair = register(program, index, OperandName::SDST)?;
    Some((Subject::Link(pair.first()), Span::only(next as u32)))
}

/// What holds before the last instruction of `block` exactly if that jumps through registers to
/// address zero.
pub(super) fn when_jumping(program: &Program, block: &Block) -> Option<(Subject, Span)> {
    let own = block.instructions();
    if !matches!(block.flow(), Flow::Return | Flow::Jump(None) | Flow::Call(None))
        || block.runs_next().next().is_none()
    {
        return None;
    }
    let pair = register(program, own.end - 1, OperandName::SRC0)?;
    link_before(program, own.start..own.end - 1, pair.first())
}

/// What holds after the instructions `own` exactly if they leave zero in `place`, about the register
/// that they make it of.
pub(super) fn link_before(
    program: &Program,
    own: Range<usize>,
    place: Place,
) -> Option<(Subject, Span)> {
    match traced(program, own, place, Span::ZERO).pop()? {
        (Subject::Register(place), span) => Some((Subject::Link(place), span)),
        _ => None,
    }
}

/// What holds at the end of `block` exactly if its branch is taken.
pub(super) fn when_taken(program: &Program, block: &Block) -> Vec<(Subject, Span)> {
    let Some((flag, is_set)) = flag(program, block) else { return Vec::new() };
    traced(program, block.instructions(), flag, if is_set { Span::NOT_ZERO } else { Span::ZERO })
}

/// What holds after the instructions `own` exactly if `place` is then in `span`.
fn traced(program: &Program, own: Range<usize>, place: Place, span: Span) -> Vec<(Subject, Span)> {
    let mut wanted = Some((Subject::Register(place), span));
    let (mut found, mut written) = (Vec::from_iter(wanted), Places::EMPTY);
    // Go back to where the value was made, and from there to what it was made of.
    for index in own.rev() {
        let Some((Subject::Register(place), span)) = wanted else { break };
        add_writes(program, index, &mut written);
        let mut writes = program.touches(index).iter().filter(|it| it.writes());
        if program.steps[index].class.contains(Class::INDEXES) {
            break;
        } else if let Some(touch) = writes.find(|it| it.place.overlaps(place)) {
            wanted = made_of(program, index, place, span).filter(|_| touch.place == place);
            found.extend(wanted.filter(|(subject, _)| !subject.is_changed_by(&written)));
        }
    }
    found
}

/// The register that the branch tests, and whether it is taken when that is not zero.
fn flag(program: &Program, block: &Block) -> Option<(Place, bool)> {
    if !matches!(block.flow(), Flow::Conditional(_)) || block.next() == block.target() {
        return None;
    }
    let [vcc, exec] = match program.subtarget().wave_size() {
        WaveSize::Wave32 => [Register::VCC_LO, Register::EXEC_LO].map(Place::of),
        _ => [Place::VCC, Place::EXEC],
    };
    Some(match program.instruction(block.instructions().end - 1)?.instruction().mnemonic() {
        "s_cbranch_scc0" => (SCC, false),
        "s_cbranch_scc1" => (SCC, true),
        "s_cbranch_vccz" => (vcc, false),
        "s_cbranch_vccnz" => (vcc, true),
        "s_cbranch_execz" => (exec, false),
        "s_cbranch_execnz" => (exec, true),
        _ => return None,
    })
}

/// What holds before the instruction at `index` exactly if it leaves `place` in `span`.
fn made_of(program: &Program, index: usize, place: Place, span: Span) -> Option<(Subject, Span)> {
    use Source::{Constant, Register};
    let instruction = program.instruction(index)?.instruction();
    let (mnemonic, operand) = (instruction.mnemonic(), |name| source(program, index, name));
    let sources = match mnemonic.strip_prefix("s_cmpk_") {
        Some(rest) => {
            let bits = instruction.immediate()?;
            let value = if rest.ends_with("i32") { bits as i16 as u64 } else { bits.into() };
            [operand(OperandName::SDST), Some(Constant(value))]
        }
        None => [OperandName::SRC0, OperandName::SRC1].map(operand),
    };
    let from = |register, by: u64| Some((Subject::Register(register), span.moved(by as u32)));
    match (mnemonic, sources) {
        ("s_mov_b32" | "s_mov_b64", [Some(Register(it)), _]) => return from(it, 0),
        _ if place == SCC => {}
        (
            "s_sub_i32" | "s_sub_u32" | "s_sub_co_i32" | "s_sub_co_u32",
            [Some(Register(it)), Some(Constant(by))],
        ) => {
            return from(it, by);
        }
        (
            "s_add_i32" | "s_add_u32" | "s_add_co_i32" | "s_add_co_u32",
            [Some(Register(it)), Some(Constant(by))],
        ) => {
            return from(it, by.wrapping_neg());
        }
        _ => {}
    }
    let sources = [sources[0]?, sources[1]?];
    let is_pure = PURE.iter().any(|start| mnemonic.starts_with(start));
    let any_result = is_pure.then_some((Subject::Result(mnemonic, sources), Span::NOT_ZERO));
    let (subject, when_set) = comparison(mnemonic, sources).or(any_result)?;
    match span {
        Span::NOT_ZERO => Some((subject, when_set)),
        Span::ZERO => Some((subject, when_set.rest()?)),
        _ => None,
    }
}

/// What holds exactly if a comparison of integers comes out true.
fn comparison(mnemonic: &str, sources: [Source; 2]) -> Option<(Subject, Span)> {
    let rest = mnemonic.strip_prefix("s_cmp_").or(mnemonic.strip_prefix("s_cmpk_"))?;
    let (relation, kind) = rest.split_once('_')?;
    // Each is one outcome of ordering the two, or all but one.
    let (outcome, is_wanted) = match relation {
        "lt" | "ge" => (Ordering::Less, relation == "lt"),
        "eq" | "lg" => (Ordering::Equal, relation == "eq"),
        "gt" | "le" => (Ordering::Greater, relation == "gt"),
        _ => return None,
    };
    let [a, b] = sources;
    let (sources, outcome) = if a <= b { ([a, b], outcome) } else { ([b, a], outcome.reverse()) };
    let is_signed = kind == "i32";
    let (subject, middle, least) = match (sources, kind) {
        ([Source::Register(it), Source::Constant(value)], "i32" | "u32") => {
            (Subject::Register(it), value as u32, if is_signed { i32::MIN as u32 } else { 0 })
        }
        ([Source::Register(it), Source::Constant(0)], "u64") => (Subject::Register(it), 0, 0),
        ([Source::Register(a), Source::Register(b)], "i32" | "u32") => {
            (Subject::Order { registers: [a, b], is_signed }, 1, 0)
        }
        _ => return None,
    };
    let span = match outcome {
        Ordering::Less => Span { first: middle, last: least.wrapping_sub(1) }.rest()?,
        Ordering::Equal => Span::only(middle),
        Ordering::Greater => Span { first: least, last: middle }.rest()?,
    };
    Some((subject, if is_wanted { span } else { span.rest()? }))
}
