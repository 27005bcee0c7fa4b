//! Where a function's code ends when its symbol has no size, as in most hand-written assembly.
//!
//! It runs to whatever starts next in its section, less the padding before that:
//!
//! ```text
//! first:    ...         the kernel starts
//! again:    ...         a label: a symbol with no type starts nothing
//!           s_endpgm    the kernel ends
//!           s_nop 0     padding, from `.p2align 8`
//! second:   ...         no type either, but a descriptor says that a kernel starts here
//! ```

use elf::abi;
use elf::symbol::Symbol;

use super::symbols::{DESCRIPTOR_SUFFIX, STT_AMDGPU_HSA_KERNEL, Symbols};
use crate::abi::KernelDescriptor;
use crate::object::error::{ObjectError, Part};

/// What assemblers and linkers fill with: zeros, `s_nop 0` and `s_code_end`. From `llvm-mc`.
const PADDING: [u32; 3] = [0, 0xbf80_0000, 0xbf9f_0000];

/// The top nine bits of a SOPP and of a SOP1 instruction, in every generation.
const SOPP: u32 = 0x17f;
const SOP1: u32 = 0x17d;

/// An address, and in a relocatable file the section that it counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Start {
    section: u32,
    address: u64,
}

/// The two questions about a symbol table that need an index to be quick.
pub(crate) trait Lookup<'a> {
    /// As [`Symbols::find`].
    fn find(&mut self, symbols: &Symbols<'a>, name: &[u8], near: u32) -> Option<(u32, Symbol)>;

    /// The least of the [starts](Symbols::starts) after `start`.
    fn next_start(&mut self, symbols: &Symbols<'a>, start: Start) -> Option<Start>;
}

/// Answers with no memory of its own, by reading the symbols each time.
pub(super) struct Unindexed;

impl<'a> Lookup<'a> for Unindexed {
    fn find(&mut self, symbols: &Symbols<'a>, name: &[u8], near: u32) -> Option<(u32, Symbol)> {
        symbols.find(name, near)
    }

    fn next_start(&mut self, symbols: &Symbols<'a>, start: Start) -> Option<Start> {
        symbols.defined(0).fold(None, |least, (row, symbol)| {
            let is_nearer = |other: Start| other > start && least.is_none_or(|least| other < least);
            let is_kernel = |own| {
                is_nearer(own)
                    && symbols.search(symbols.name(&symbol), DESCRIPTOR_SUFFIX, row).is_some()
            };
            symbols.starts(row, &symbol, is_kernel).filter(|&it| is_nearer(it)).min().or(least)
        })
    }
}

impl<'a> Symbols<'a> {
    const fn start_at(&self, section: u32, address: u64) -> Start {
        Start { section: if self.sections.elf.is_linked { 0 } else { section }, address }
    }

    /// What `symbol` says starts somewhere: itself, if it is a function, data or a kernel with no
    /// type, and the code that it points at, if it is a descriptor.
    ///
    /// Only a linker fills in that pointer. Before then `has_descriptor` is asked instead.
    pub(crate) fn starts(
        &self,
        row: u32,
        symbol: &Symbol,
        has_descriptor: impl FnOnce(Start) -> bool,
    ) -> impl Iterator<Item = Start> {
        let is_linked = self.sections.elf.is_linked;
        let own = self.section(row, symbol).map(|section| self.start_at(section, symbol.st_value));
        let own = own.filter(|&own| match symbol.st_symtype() {
            abi::STT_FUNC | abi::STT_OBJECT | STT_AMDGPU_HSA_KERNEL => true,
            abi::STT_NOTYPE => !is_linked && has_descriptor(own),
            _ => false,
        });
        let is_descriptor =
            is_linked && symbol.st_symtype() != STT_AMDGPU_HSA_KERNEL && self.is_header(symbol);
        let entry = is_descriptor.then(|| {
            let descriptor =
                KernelDescriptor::from_bytes(self.bytes_at(row, symbol)?.array().ok()?);
            symbol.st_value.checked_add_signed(descriptor.entry_offset())
        });
        own.into_iter().chain(entry.flatten().map(|address| Start { section: 0, address }))
    }

    /// The code at `address` of `section`: `size` bytes, or if that is 0 as many as it has. An error
    /// points at the symbol in `row`.
    pub(super) fn code_at(
        &self,
        lookup: &mut impl Lookup<'a>,
        row: u32,
        (section, address, size): (u32, u64, u64),
    ) -> Result<&'a [u8], ObjectError> {
        let rest = self.sections.bytes_from(section, address);
        let mut rest = rest.ok_or(self.place(row).named(Part::Code).malformed())?.named(Part::Code);
        if size > 0 {
            return Ok(rest.take(size)?.bytes);
        }
        let start = self.start_at(section, address);
        let next =
            lookup.next_start(&self.with_locals()?, start).filter(|it| it.section == start.section);
        let distance = next.map_or(u64::MAX, |next| next.address.saturating_sub(address));
        Ok(without_padding(rest.up_to(distance).bytes))
    }
}

/// Whether `bytes` hold nothing but padding.
#[cfg(feature = "assemble")]
pub(crate) fn is_padding(bytes: &[u8]) -> bool {
    let (words, odd) = bytes.as_chunks();
    words.iter().all(|word| PADDING.contains(&u32::from_le_bytes(*word)))
        && odd.iter().all(|&byte| byte == 0)
}

/// `code` without the padding after its last instruction.
///
/// The same words can be an instruction's second half or its constant: `s_nop 0` is also -1.0. So
/// they go only after one of the one-word instructions that code can end with, such as `s_endpgm`,
/// `s_branch` and `s_setpc_b64`.
pub(crate) fn without_padding(code: &[u8]) -> &[u8] {
    let mut words = code.as_chunks().0;
    while let [before @ .., last] = words {
        let word = u32::from_le_bytes(*last);
        match word >> 23 {
            _ if PADDING.contains(&word) => words = before,
            SOPP => return words.as_flattened(),
            // A source of 255 is a constant in the next word.
            SOP1 if word & 0xff != 0xff => return words.as_flattened(),
            _ => break,
        }
    }
    code
}
