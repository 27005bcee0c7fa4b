//! Wall time of each batch function on each back end: in the cache, and on 64 MiB beside a copy.
//! It reports and never fails, since wall time depends on what else the machine is doing.

use std::hint::black_box;
use std::time::Instant;

use amdgpu_target::batch::Backend;
use batches::{Batch, Visitor, visit_all};

const CACHED_ITEMS: usize = 4096;
const LARGE_BYTES: usize = 64 << 20;
const ROUNDS: usize = 9;

/// The shortest time of each contestant in seconds. They take turns, so that noise hits all alike.
fn race(contestants: usize, repeats: u32, mut run: impl FnMut(usize)) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; contestants];
    for _ in 0..ROUNDS {
        for (contestant, best) in best.iter_mut().enumerate() {
            let start = Instant::now();
            (0..repeats).for_each(|_| run(contestant));
            *best = best.min(start.elapsed().as_secs_f64() / f64::from(repeats));
        }
    }
    best
}

/// Runs a back end, or after the last one, the plain loop.
fn run<B: Batch>(batch: &B, backend: Option<&Backend>, input: &[B::In], output: &mut [B::Out]) {
    let (batch, input, output) = black_box((batch, input, output));
    assert!(match backend {
        Some(&backend) => batch.on(backend, input, output),
        None => batch.plain_loop(input, output),
    });
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!(
        "{name:<22}{}",
        cells.into_iter().map(|cell| format!("{cell:>14}")).collect::<String>()
    );
}

struct Cached<'a>(&'a [Backend]);

impl Visitor for Cached<'_> {
    fn visit<B: Batch>(&mut self, batch: B) {
        let input: Vec<B::In> = (0..CACHED_ITEMS).map(|index| batch.input(index)).collect();
        let mut output = vec![B::BLANK; CACHED_ITEMS];
        let times =
            race(self.0.len() + 1, 200, |n| run(&batch, self.0.get(n), &input, &mut output));
        row(B::NAME, times.iter().map(|time| format!("{:.3}", time * 1e9 / CACHED_ITEMS as f64)));
    }
}

struct Large;

impl Visitor for Large {
    fn visit<B: Batch>(&mut self, batch: B) {
        let items = LARGE_BYTES / size_of::<B::In>();
        let input: Vec<B::In> = (0..items).map(|index| batch.input(index)).collect();
        let mut output = vec![B::BLANK; items];
        let (source, mut copy) = (vec![1_u64; LARGE_BYTES / 8], vec![2_u64; LARGE_BYTES / 8]);
        let times = race(4, 1, |contestant| match contestant {
            0 => run(&batch, Some(&Backend::best()), &input, &mut output),
            1 => run(&batch, None, &input, &mut output),
            // The zero that the compiler cannot see keeps this loop from becoming `memcpy`.
            2 => {
                let (zero, copy) = black_box((0, &mut copy[..]));
                copy.iter_mut().zip(&source).for_each(|(to, from)| *to = from ^ zero);
            }
            _ => black_box(&mut copy).copy_from_slice(&source),
        });
        let moved = LARGE_BYTES + size_of_val(&output[..]);
        let bytes = [moved, moved, 2 * LARGE_BYTES, 2 * LARGE_BYTES];
        let rates: Vec<f64> =
            bytes.iter().zip(times).map(|(&n, time)| n as f64 / time / 1e9).collect();
        let share = format!("{:.0}%", 100.0 * rates[0] / rates[2]);
        row(B::NAME, rates.iter().map(|rate| format!("{rate:.1}")).chain([share]));
    }
}

fn main() {
    let backends: Vec<Backend> = Backend::available().collect();
    println!("Nanoseconds an item, {CACHED_ITEMS} items");
    row("", backends.iter().map(Backend::to_string).chain(["plain loop".to_owned()]));
    visit_all(&mut Cached(&backends));

    println!("\nGB/s read plus written, 64 MiB of input");
    let heads = [Backend::best().name(), "plain loop", "copy loop", "memcpy", "of copy loop"];
    row("", heads.map(str::to_owned));
    visit_all(&mut Large);
}
