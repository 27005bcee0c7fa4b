//! Demangled names for several threads.

use std::sync::Mutex;

use crate::host::{Demangler, Filter};
use crate::object::Name;

/// Each target of a bundle repeats its names, so the threads share what they have demangled. A name
/// always goes to the same demangler, and with several of those threads seldom wait for each other.
#[derive(Default)]
pub struct Names([Mutex<Demangler>; 7]);

impl Names {
    fn with<T>(&self, name: Name, work: impl FnOnce(&mut Demangler) -> T) -> T {
        let sum = name.as_bytes().iter().fold(0u8, |sum, byte| sum.wrapping_add(*byte));
        work(&mut self.0[usize::from(sum) % self.0.len()].lock().expect("no thread panics"))
    }

    pub fn demangle(&self, name: Name) -> String {
        self.with(name, |demangler| demangler.demangle(name).to_owned())
    }

    pub fn are_admitted(&self, filter: &Filter, name: Name) -> bool {
        self.with(name, |demangler| filter.admits_kernel(name, demangler))
    }
}
