//! What few items cost: a batch of 1 to 64 beside the loop that it replaces, and a constant wait.

use std::env;

use amdgpu_target::{Gpu, Subtarget, TargetId, Waitcnt};

use batches::{Batch, Visitor, visit_all};

use crate::frame::{self, callgrind, measure};

/// The filter that chooses this benchmark, and the flag that runs its counted part.
pub const NAME: &str = "short_batches";
pub const RUN: &str = "--run-short-batches";

const LONGEST: usize = 64;
/// A batch may cost this many instructions more than the cheaper of the two loops.
const MOST_EXTRA: i64 = 30;
/// From this length a batch must cost under half of the scalar loop.
const HALF_FROM: usize = 32;

struct Measure;

impl Visitor for Measure {
    fn visit<B: Batch>(&mut self, batch: B) {
        println!("{}", B::NAME);
        for length in 1..=LONGEST {
            let input: Vec<B::In> = (0..length).map(|index| batch.input(index)).collect();
            let [mut ours, mut scalar, mut plain] = [(); 3].map(|()| vec![B::BLANK; length]);
            measure(|| assert!(batch.best(&input, &mut ours)));
            measure(|| assert!(batch.scalar_loop(&input, &mut scalar)));
            measure(|| assert!(batch.plain_loop(&input, &mut plain)));
            assert!(ours == scalar && ours == plain);
        }
    }
}

/// The part that runs under callgrind.
pub fn run() {
    const GFX90A: Subtarget = Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap();
    let (mut encoded, mut literal) = (0, 0);
    measure(|| ());
    measure(|| encoded = GFX90A.waitcnt().unwrap().encode(Waitcnt::NONE.with_vmcnt(17)));
    measure(|| literal = 0x4f71);
    assert_eq!(encoded, literal);
    visit_all(&mut Measure);
}

/// Prints the costs, and says whether all of them are within their limits.
pub fn check() -> bool {
    let program = env::current_exe().expect("this program");
    let counted = callgrind::count(NAME, frame::COUNTED, &program, &[RUN], "");
    let [empty, encoded, literal, batches @ ..] = &counted.instructions[..] else {
        panic!("callgrind counted too few calls");
    };
    assert_eq!(batches.len(), counted.answers.len() * LONGEST * 3);
    println!("A constant wait costs {} instructions more than its bits.\n", encoded - literal);
    let mut passed = encoded == literal;

    println!("Instructions a call, as batch/scalar loop/loop as the compiler vectorises it:");
    let shown = [1, 8, HALF_FROM, LONGEST];
    let heads = shown.map(|length| format!("{:>15}", format!("length {length}"))).concat();
    println!("{:<22}{heads}{:>12}{:>12}", "", "most extra", "most share");
    for (name, counts) in counted.answers.iter().zip(batches.chunks(LONGEST * 3)) {
        let costs: Vec<[i64; 3]> =
            counts.as_chunks().0.iter().map(|calls| calls.map(|n| (n - empty) as i64)).collect();
        let extras = costs.iter().map(|[ours, scalar, plain]| ours - scalar.min(plain));
        let extra = extras.max().expect("a length");
        let shares =
            costs[HALF_FROM - 1..].iter().map(|&[ours, scalar, _]| ours as f64 / scalar as f64);
        let share = shares.fold(0.0, f64::max);
        let cells = shown.map(|length| costs[length - 1].map(|cost| cost.to_string()).join("/"));
        let cells = cells.map(|cell| format!("{cell:>15}")).concat();
        let within = extra <= MOST_EXTRA && share < 0.5;
        let verdict = if within { "" } else { "  past its limit" };
        println!("{name:<22}{cells}{extra:>12}{:>11.0}%{verdict}", share * 100.0);
        passed &= within;
    }
    println!();
    passed
}
