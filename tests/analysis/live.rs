//! Live registers of seeded programs, against a search of their paths and a run of their lanes.

use amdgpu_target::analysis::{ControlFlow, Liveness};
use amdgpu_target::host::{Filter, Package, RegisterSummary};
use amdgpu_target::isa::Disassembler;
use llvm_oracle::{Rng, Wheel, rocrand, rocsparse};
use rayon::prelude::*;

use crate::subtarget;

const REGISTERS: usize = 6;
/// Operand codes of gfx9.
const VCC: usize = 106;
const EXEC: usize = 126;
const NONE: usize = 128;
const ALL: usize = 193;

/// In the order of their opcodes.
#[derive(Clone, Copy, Debug)]
enum Logic {
    And,
    Or,
    Xor,
    AndNot,
}

/// One word of gfx9.
#[derive(Clone, Copy, Debug)]
enum Op {
    Set(usize),
    Add(usize, usize, usize),
    Compare(usize),
    Move(usize, usize),
    Mask(Logic, usize, usize, usize),
    SaveExec(Logic, usize, usize),
    IfScc(usize),
    IfNoLane(usize),
    IfAnyLane(usize),
}

use {Logic::*, Op::*};

impl Op {
    fn word(self, at: usize, names: &[usize]) -> u32 {
        let branch = |opcode: usize, to: usize| {
            0xbf80_0000 | opcode << 16 | to.wrapping_sub(at + 1) & 0xffff
        };
        (match self {
            Set(to) => 0x7e00_0280 | names[to] << 17,
            Add(to, a, b) => 0x0200_0100 | names[to] << 17 | names[b] << 9 | names[a],
            Compare(a) => 0x7d94_0080 | names[a] << 9,
            Move(to, from) => 0xbe80_0100 | to << 16 | from,
            Mask(how, to, a, b) => {
                0x8000_0000 | (0xd + 2 * how as usize) << 23 | to << 16 | b << 8 | a
            }
            SaveExec(how, to, from) => 0xbe80_0000 | to << 16 | (0x20 + how as usize) << 8 | from,
            IfScc(to) => branch(5, to),
            IfNoLane(to) => branch(8, to),
            IfAnyLane(to) => branch(9, to),
        }) as u32
    }

    fn reads(self, register: usize) -> bool {
        matches!(self, Add(_, a, b) if a == register || b == register)
            || matches!(self, Compare(a) if a == register)
    }

    fn writes(self, register: usize) -> bool {
        matches!(self, Set(to) | Add(to, ..) if to == register)
    }
}

fn seeded(random: &mut Rng, has_masks: bool) -> Vec<Op> {
    let length = random.usize(1..24);
    let op = |_| {
        let [to, a, b] = [(); 3].map(|()| random.usize(..REGISTERS));
        let [mask, left, right] =
            [5, 7, 7].map(|count| [0, 2, VCC, EXEC, EXEC, NONE, ALL][random.usize(..count)]);
        let (how, target) = ([And, Or, Xor, AndNot][random.usize(..4)], random.usize(..=length));
        match random.usize(..if has_masks { 14 } else { 7 }) {
            0..3 => Set(to),
            3..6 => Add(to, a, b),
            6 => IfScc(target),
            7 => Compare(a),
            8 => Move(mask, left),
            9 | 10 => Mask(how, mask, left, right),
            11 => SaveExec(how, 2 * (to % 2), left),
            12 => IfNoLane(target),
            _ => IfAnyLane(target),
        }
    };
    (0..length).map(op).collect()
}

fn of_words(target: &str, words: impl IntoIterator<Item = u32>) -> Liveness {
    let code = Vec::from_iter(words.into_iter().flat_map(u32::to_le_bytes));
    let disassembler = Disassembler::new(&subtarget(target)).unwrap();
    let flow = ControlFlow::new(&disassembler, &code, 0).unwrap();
    assert!(flow.instructions().iter().all(|it| it.instruction().is_some()));
    Liveness::new(&flow).unwrap()
}

fn counts(program: &[Op], names: &[usize]) -> Vec<u16> {
    let words = program.iter().enumerate().map(|(at, op)| op.word(at, names));
    of_words("gfx942", words.chain([0xbf81_0000])).vgprs()[..program.len()].to_vec()
}

const IN_ORDER: [usize; REGISTERS] = [0, 1, 2, 3, 4, 5];

#[test]
fn with_every_lane_on_a_register_is_live_exactly_if_a_path_reads_it_first() {
    let mut random = Rng::with_seed(15);
    for _ in 0..500 {
        let program = seeded(&mut random, false);
        let next =
            |at: usize| if let IfScc(to) = program[at] { vec![at + 1, to] } else { vec![at + 1] };
        let is_read = |register: usize, mut work: Vec<usize>| {
            let mut seen = vec![false; program.len()];
            while let Some(at) = work.pop() {
                if at == program.len() || std::mem::replace(&mut seen[at], true) {
                    continue;
                } else if program[at].reads(register) {
                    return true;
                } else if !program[at].writes(register) {
                    work.extend(next(at));
                }
            }
            false
        };
        let expected = (0..program.len()).map(|at| {
            let before = (0..REGISTERS).filter(|&it| is_read(it, vec![at]));
            let after =
                (0..REGISTERS).filter(|&it| program[at].writes(it) || is_read(it, next(at)));
            before.count().max(after.count()) as u16
        });
        assert_eq!(counts(&program, &IN_ORDER), Vec::from_iter(expected), "{program:?}");
    }
}

/// Each instruction that a run of eight lanes comes to, with the lanes that are on.
fn run(program: &[Op], random: &mut Rng) -> Vec<(usize, u8)> {
    let mut masks = [(); 256].map(|()| random.u8(..));
    (masks[EXEC], masks[NONE], masks[ALL]) = (u8::MAX, 0, u8::MAX);
    let combine = |how, a: u8, b: u8| [a & b, a | b, a ^ b, a & !b][how as usize];
    let (mut at, mut trace) = (0, Vec::new());
    while at < program.len() && trace.len() < 100 {
        let exec = masks[EXEC];
        trace.push((at, exec));
        at += 1;
        match program[at - 1] {
            Compare(_) => masks[VCC] = exec & random.u8(..),
            Move(to, from) => masks[to] = masks[from],
            Mask(how, to, a, b) => masks[to] = combine(how, masks[a], masks[b]),
            SaveExec(how, to, from) => {
                (masks[to], masks[EXEC]) = (exec, combine(how, masks[from], exec))
            }
            IfScc(to) if random.bool() => at = to,
            IfNoLane(to) if exec == 0 => at = to,
            IfAnyLane(to) if exec != 0 => at = to,
            _ => {}
        }
    }
    trace
}

#[test]
fn no_run_under_any_masks_needs_more_registers_than_are_counted() {
    let mut random = Rng::with_seed(16);
    for _ in 0..3000 {
        let program = seeded(&mut random, true);
        let counts = counts(&program, &IN_ORDER);
        for _ in 0..4 {
            let mut lanes = [0; REGISTERS];
            for (at, exec) in run(&program, &mut random).into_iter().rev() {
                for (register, own) in lanes.iter_mut().enumerate() {
                    *own &= if program[at].writes(register) { !exec } else { u8::MAX };
                    *own |= if program[at].reads(register) { exec } else { 0 };
                }
                let needed = lanes.iter().filter(|&&it| it != 0).count();
                assert!(needed <= counts[at].into(), "at {at} of {program:?}");
            }
        }
    }
}

#[test]
fn renaming_registers_changes_no_count() {
    let (mut random, mut names) = (Rng::with_seed(17), Vec::from_iter(0..256));
    for _ in 0..500 {
        let program = seeded(&mut random, true);
        random.shuffle(&mut names);
        assert_eq!(counts(&program, &names), counts(&program, &IN_ORDER), "{program:?} {names:?}");
    }
}

#[test]
fn a_write_under_a_partial_mask_ends_a_life_only_in_its_own_lanes() {
    // The lanes that skip the branch keep their v1 all through it, while v2 and v3 come and go.
    let (start, inner) = ([Set(1), SaveExec(And, 0, VCC)], [Set(2), Set(3), Add(1, 2, 3)]);
    let end = [Mask(Or, EXEC, EXEC, 0), Compare(1)];
    let if_only = [&start[..], &inner, &end].concat();
    assert_eq!(counts(&if_only, &IN_ORDER), [1, 1, 2, 3, 3, 1, 1]);

    // Between them the two sides of a branch write every lane, so the first value is never read.
    let turn = [SaveExec(AndNot, 0, 0), Set(1)];
    let both = [&start[..], &[Mask(Xor, 0, EXEC, 0)], &inner, &turn, &end].concat();
    assert_eq!(counts(&both, &IN_ORDER), [1, 0, 0, 1, 2, 2, 1, 1, 1, 1]);
}

#[test]
fn halves_accumulators_and_high_registers_are_counted() {
    // v_mov_b16 v1.l, 0; v_mov_b16 v1.h, 0; v_mov_b32 v2, v1, after an s_nop.
    let halves = of_words("gfx1100", [0xbf80_0000, 0x7e02_3880, 0x7f02_3880, 0x7e04_0301]);
    assert_eq!(halves.vgprs(), [0, 1, 1, 1]);
    // v_mfma_f32_16x16x4_f32 a[4:7], v0, v1, a[4:7]
    let sums = of_words("gfx942", [0xd3c5_8004, 0x0412_0300]);
    assert_eq!((sums.vgprs(), sums.agprs(), sums.named_agprs()), (&[2][..], &[4][..], 8));
    // s_set_vgpr_msb 0x49; v_add_f32 v256, v257, v514
    let high = of_words("gfx1250", [0xbf86_0049, 0x0600_0501]);
    assert_eq!((high.vgprs(), high.named_vgprs()), (&[2, 2][..], 515));
}

#[test]
#[ignore = "downloads libraries and packages"]
fn no_shipped_kernel_has_more_live_than_named_or_allocated() {
    let paths = Wheel::SHIPPED.map(Wheel::unpacked).into_iter().chain([rocrand(), rocsparse()]);
    let mut count = 0;
    for binary in paths.fold(Package::new(), Package::with_path).binaries().map(Result::unwrap) {
        for bundle in binary.bundles().map(Result::unwrap) {
            for (_, object) in bundle.code_objects(&Filter::new()).map(Result::unwrap) {
                let kernels = Vec::from_iter(object.indexed_kernels().map(Result::unwrap));
                count += kernels.len();
                kernels.par_iter().for_each(|kernel| {
                    let (subtarget, code) = (kernel.subtarget().unwrap(), kernel.code().unwrap());
                    let disassembler = Disassembler::new(&subtarget).unwrap();
                    let flow = ControlFlow::new(&disassembler, code.bytes, code.address).unwrap();
                    let it = RegisterSummary::new(&flow).unwrap();
                    let live = subtarget.total_vgprs(it.live_vgprs, it.live_agprs);
                    let fits = it.live_vgprs <= it.named_vgprs
                        && live <= kernel.descriptor().vgprs(&subtarget);
                    assert!(fits, "{} {}: {it:?}", binary.name(), kernel.name());
                });
            }
        }
    }
    assert!(count > 100_000);
}
