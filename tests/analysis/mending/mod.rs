//! Mending, against hand-written cases and against what LLVM puts in.

mod builder;
mod cases;
mod compiled;
mod seeded;
mod source;
mod strip;
