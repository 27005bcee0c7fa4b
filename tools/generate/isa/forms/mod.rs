//! The encoder's table: what LLVM's assembler takes in each operand of each record of the model.
//!
//! For every instruction, `line.rs` finds a line that assembles. `sources.rs` and `fields.rs` then
//! change one place of it at a time, and note what is taken and which bits move.

mod assembler;
mod fields;
mod layout;
mod line;
mod print;
mod slot;
mod sources;
mod variant;

use std::sync::Mutex;
use std::thread;

use super::model::Column;
use assembler::Assembler;

pub fn write(columns: &[Column]) {
    let names = variant::all_names(columns);
    let (left, done) = (Mutex::new(columns.iter().enumerate().rev()), Mutex::new(Vec::new()));
    let next = || left.lock().expect("no failure").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                let mut assembler = Assembler::start();
                while let Some((index, column)) = next() {
                    let variants = variant::survey(column, &names, &mut assembler);
                    done.lock().expect("no failure").push((index, variants));
                }
            });
        }
    });
    let mut done = done.into_inner().expect("no failure");
    done.sort_by_key(|(index, _)| *index);
    print::write(&Vec::from_iter(done.into_iter().flat_map(|(_, variants)| variants)));
}
