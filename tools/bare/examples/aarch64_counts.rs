//! Runs each batch function on the best back end and as a plain loop, with a call of `mark` before
//! and after each. `.ci/checks/aarch64-counts` counts the instructions between the marks.

#![no_std]
#![no_main]

use core::arch::asm;
use core::hint::black_box;

use batches::{Batch, Visitor, visit_all};

const ITEMS: usize = 4096;

const WRITE: usize = 64;
const EXIT: usize = 93;

fn linux(call: usize, [a, b, c]: [usize; 3]) {
    // SAFETY: `write` only reads the text that it is given, and `exit` touches no memory.
    unsafe { asm!("svc 0", in("x8") call, inout("x0") a => _, in("x1") b, in("x2") c) };
}

fn exit(status: usize) -> ! {
    loop {
        linux(EXIT, [status, 0, 0]);
    }
}

#[inline(never)]
#[unsafe(no_mangle)]
extern "C" fn mark() {
    black_box(());
}

#[inline(never)]
fn counted(work: &mut dyn FnMut() -> bool) {
    mark();
    assert!(black_box(work)());
    mark();
}

struct Count;

impl Visitor for Count {
    fn visit<B: Batch>(&mut self, batch: B) {
        for text in [B::NAME, "\n"] {
            linux(WRITE, [1, text.as_ptr() as usize, text.len()]);
        }
        let input: [B::In; ITEMS] = core::array::from_fn(|index| batch.input(index));
        let (mut ours, mut plain) = ([B::BLANK; ITEMS], [B::BLANK; ITEMS]);
        counted(&mut || batch.best(&input, &mut ours));
        counted(&mut || batch.plain_loop(black_box(&input), &mut plain));
        assert!(ours == plain);
    }
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    visit_all(&mut Count);
    exit(0)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(1)
}
