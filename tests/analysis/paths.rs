//! The paths that the verifier leaves out, against running seeded programs; and a finding's trail.

use amdgpu_target::analysis::{Finding, Verifier};
use llvm_oracle::Rng;

use crate::subtarget;

/// An SGPR by its number, or a small constant.
#[derive(Clone, Copy, Debug)]
enum Source {
    Sgpr(usize),
    Constant(i32),
}

#[derive(Clone, Copy, Debug)]
enum Line {
    /// `s_cmp_*` by its opcode: `eq`, `lg`, `gt`, `ge`, `lt` and `le`, signed and then unsigned.
    Compare(u32, [Source; 2]),
    Move(usize, Source),
    Add(usize, [Source; 2]),
    Subtract(usize, [Source; 2]),
    And(usize, [Source; 2]),
    /// To this line, if `scc` is this.
    Branch(usize, bool),
    Load,
    Wait,
    Use,
}

use Line::*;

/// The code for gfx942.
fn encoded(lines: &[Line]) -> Vec<u8> {
    let code = |source| match source {
        Source::Sgpr(number) => number as u32,
        Source::Constant(value @ 0..) => 128 + value as u32,
        Source::Constant(value) => (192 - value) as u32,
    };
    let both = |[a, b]: [Source; 2]| code(b) << 8 | code(a);
    let start = |line: usize| line + lines[..line].iter().filter(|it| matches!(it, Load)).count();
    let words = lines.iter().enumerate().flat_map(|(number, line)| match *line {
        Compare(opcode, sources) => vec![0xbf00_0000 | opcode << 16 | both(sources)],
        Move(to, source) => vec![0xbe80_0000 | (to as u32) << 16 | code(source)],
        Add(to, sources) => vec![0x8000_0000 | (to as u32) << 16 | both(sources)],
        Subtract(to, sources) => vec![0x8080_0000 | (to as u32) << 16 | both(sources)],
        And(to, sources) => vec![0x8600_0000 | (to as u32) << 16 | both(sources)],
        Branch(to, scc) => {
            let words = start(to).wrapping_sub(start(number) + 1) as u16;
            vec![0xbf84_0000 | u32::from(scc) << 16 | u32::from(words)]
        }
        Load => vec![0xd86c_0000, 0x0100_0000], // ds_read_b32 v1, v0
        Wait => vec![0xbf8c_c07f],              // s_waitcnt lgkmcnt(0)
        Use => vec![0x7e04_0301],               // v_mov_b32 v2, v1
    });
    words.chain([0xbf81_0000]).flat_map(u32::to_le_bytes).collect()
}

fn errors(lines: &[Line]) -> Vec<Finding> {
    let verifier = Verifier::new(&subtarget("gfx942")).unwrap();
    verifier.verify(&encoded(lines), 0).unwrap().errors().cloned().collect()
}

/// Whether a run uses the load too early. `takes` may overrule a branch.
fn fails(
    lines: &[Line],
    (mut sgprs, mut scc): ([u32; 2], bool),
    mut takes: impl FnMut(bool) -> bool,
) -> bool {
    let (mut at, mut is_in_flight) = (0, false);
    for _ in 0..200 {
        let Some(&line) = lines.get(at) else { break };
        let now = sgprs;
        let value = |source| match source {
            Source::Sgpr(number) => now[number],
            Source::Constant(value) => value as u32,
        };
        at += 1;
        match line {
            Compare(opcode, sources) => {
                let [a, b] = sources.map(value);
                let order = if opcode < 6 { (a as i32).cmp(&(b as i32)) } else { a.cmp(&b) };
                let (eq, gt, lt) = (order.is_eq(), order.is_gt(), order.is_lt());
                scc = [eq, !eq, gt, !lt, lt, !gt][opcode as usize % 6];
            }
            Move(to, source) => sgprs[to] = value(source),
            Add(to, [a, b]) => (sgprs[to], scc) = value(a).overflowing_add(value(b)),
            Subtract(to, [a, b]) => (sgprs[to], scc) = value(a).overflowing_sub(value(b)),
            And(to, [a, b]) => (sgprs[to], scc) = (value(a) & value(b), value(a) & value(b) != 0),
            Branch(to, wanted) if takes(scc == wanted) => at = to,
            Branch(..) => {}
            Load => is_in_flight = true,
            Wait => is_in_flight = false,
            Use if is_in_flight => return true,
            Use => {}
        }
    }
    false
}

fn seeded(random: &mut Rng) -> Vec<Line> {
    let mut lines = Vec::new();
    for _ in 0..random.usize(3..7) {
        let sgpr = Source::Sgpr(random.usize(..4) / 3);
        let other = match random.u8(..5) {
            0 => Source::Sgpr(1),
            _ => Source::Constant(random.i32(-1..3)),
        };
        let (to, sources) = (random.usize(..2), [sgpr, other]);
        let changes = [Move(to, other), Add(to, sources), Subtract(to, sources), And(to, sources)];
        lines.extend(changes.get(random.usize(..14)));
        let sources = if random.u8(..4) == 0 { [other, sgpr] } else { sources };
        lines.extend((random.u8(..5) > 0).then(|| Compare(random.u32(..12), sources)));
        let to = if random.u8(..8) == 0 { random.usize(..=lines.len()) } else { lines.len() + 2 };
        lines.extend([Branch(to, random.bool()), [Load, Wait, Use][random.usize(..3)]]);
    }
    lines
}

#[test]
fn a_fault_on_a_path_that_can_run_is_found_and_many_on_others_are_not() {
    let values = [-3, -2, -1, 0, 1, 2, 3, 4, i32::MIN, i32::MAX].map(|it| it as u32);
    let pairs = values.into_iter().flat_map(|a| values.map(|b| [a, b]));
    let inputs = Vec::from_iter(pairs.flat_map(|pair| [(pair, false), (pair, true)]));
    let (mut random, mut impossible, mut cleared) = (Rng::with_seed(22), 0, 0);
    for _ in 0..2000 {
        let lines = seeded(&mut random);
        let is_clean = errors(&lines).is_empty();
        if inputs.iter().any(|&input| fails(&lines, input, |it| it)) {
            assert!(!is_clean, "{lines:#?}");
        } else if (0..50).any(|_| fails(&lines, inputs[0], |_| random.bool())) {
            (impossible, cleared) = (impossible + 1, cleared + usize::from(is_clean));
        }
    }
    // Arithmetic is not followed across blocks, and paths with the same loads in flight are joined.
    assert!(impossible > 100 && 5 * cleared > 2 * impossible, "{cleared} of {impossible}");
}

#[test]
fn a_finding_has_the_shortest_path_with_its_fault() {
    let trail = |lines: &[Line]| {
        let [error] = &errors(lines)[..] else { panic!("{lines:?}") };
        let branches = Vec::from_iter(error.branches.iter().map(|it| (it.address, it.is_taken)));
        (error.distance.unwrap(), error.on_every_path, branches)
    };
    let work = Move(1, Source::Constant(0));
    assert_eq!(trail(&[Load, work, Use]), (1, true, vec![]));
    assert_eq!(trail(&[Load, Branch(3, true), work, Use]), (1, true, vec![(8, true)]));
    assert_eq!(trail(&[Load, Branch(3, true), Wait, Use]), (1, false, vec![(8, true)]));
    assert_eq!(trail(&[Branch(2, true), Load, Use]), (0, false, vec![]));
    // The shorter way has a wait.
    let round = [Load, Branch(5, true), work, work, Branch(6, false), Wait, Use];
    assert_eq!(trail(&round), (4, false, vec![(8, false), (20, true)]));
}
