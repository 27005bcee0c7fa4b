//! An index of a code object's symbols, so that reading all its kernels takes linear time.

use alloc::vec::Vec;
use core::iter;

use hashbrown::HashMap;

use elf::symbol::Symbol;

use crate::object::code::extent::{Lookup, Start};
use crate::object::code::symbols::{DESCRIPTOR_SUFFIX, Symbols};
use crate::object::{CodeObject, Kernel, ObjectError};

/// Each part is built when it is first needed, which for a compiler's linked output is never.
#[derive(Default)]
pub(super) struct Index<'a> {
    /// The row of each name, in the table at this offset.
    rows: Option<(usize, HashMap<&'a [u8], u32>)>,
    /// In order.
    starts: Option<Vec<Start>>,
}

impl<'a> Lookup<'a> for Index<'a> {
    fn find(&mut self, symbols: &Symbols<'a>, name: &[u8], near: u32) -> Option<(u32, Symbol)> {
        let Some(table) = symbols.offset_if_unhashed() else { return symbols.find(name, near) };
        self.rows.take_if(|(indexed, _)| *indexed != table);
        let (_, rows) = self.rows.get_or_insert_with(|| {
            (table, symbols.defined(0).map(|(row, symbol)| (symbols.name(&symbol), row)).collect())
        });
        let row = *rows.get(name)?;
        Some((row, symbols.get(row)?))
    }

    fn next_start(&mut self, symbols: &Symbols<'a>, start: Start) -> Option<Start> {
        if self.starts.is_none() {
            let mut starts = Vec::new();
            for (row, symbol) in symbols.defined(0) {
                let descriptor = || [symbols.name(&symbol), DESCRIPTOR_SUFFIX].concat();
                starts
                    .extend(symbols.starts(row, &symbol, |_| {
                        self.find(symbols, &descriptor(), row).is_some()
                    }));
            }
            starts.sort_unstable();
            self.starts = Some(starts);
        }
        let starts = self.starts.as_ref()?;
        starts.get(starts.partition_point(|&other| other <= start)).copied()
    }
}

impl<'a> CodeObject<'a> {
    /// The same as [`kernels`](Self::kernels), but each kernel has its [code](Kernel::code) found
    /// already, and the time is in proportion to the file however its symbols are laid out.
    pub fn indexed_kernels(
        &self,
    ) -> impl Iterator<Item = Result<Kernel<'a>, ObjectError>> + use<'a> {
        let (mut kernels, mut index) = (self.kernels(), Index::default());
        iter::from_fn(move || {
            Some(kernels.next_with(&mut index)?.map(|it| it.with_code(&mut index)))
        })
    }
}
