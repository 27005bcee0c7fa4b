//! From a program counter to the function that it is in.

use elf::abi::STT_FUNC;

use super::extent::Unindexed;
use super::file::CodeObject;
use super::kernel::{Kernel, MachineCode};
use super::symbols::Symbols;
use crate::Subtarget;
#[cfg(feature = "isa")]
use crate::isa::{Disassembled, Disassembler};
use crate::object::container::elf::is_code;
use crate::object::error::ObjectError;
use crate::object::name::Name;

/// Where an address lies in a code object's code. See [`CodeObject::site`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Site<'a> {
    /// The address that was asked about.
    pub address: u64,
    /// The kernel or device function, mangled if it comes from C++. `None` for code that no symbol
    /// covers, as in a stripped file.
    pub function: Option<Name<'a>>,
    /// All of that function. With none, the code from the end of the one before to that of the section.
    pub code: MachineCode<'a>,
    /// The kernel, if it is one.
    pub kernel: Option<Kernel<'a>>,
    /// The processor in the code's wave size, or `None` if it is unknown. Only a kernel states that
    /// size, so other code is taken to have that of the file's first kernel.
    pub subtarget: Option<Subtarget>,
}

impl<'a> Site<'a> {
    /// Bytes from the start of [`code`](Self::code) to the address.
    pub const fn offset(&self) -> u64 {
        self.address.wrapping_sub(self.code.address)
    }

    /// The instruction that the address is in. Instructions differ in size, so this decodes from the
    /// function's start. `None` if the code ends in the middle of it.
    #[cfg(feature = "isa")]
    pub fn instruction(&self, disassembler: &'a Disassembler) -> Option<Disassembled<'a>> {
        let mut all = disassembler.instructions(self.code.bytes, self.code.address).flatten();
        all.find(|it| self.address.wrapping_sub(it.address()) < it.size() as u64)
    }
}

impl<'a> CodeObject<'a> {
    /// The function at `address`, which is a program counter less the address that the image was
    /// loaded at. `None` if that is not in code, or the file is not linked. It reads each kernel
    /// and symbol once.
    ///
    /// ```
    /// use amdgpu_target::object::CodeObject;
    ///
    /// # let bytes = &std::fs::read("tests/object/files/v5.hsaco")?;
    /// let object = CodeObject::parse(bytes)?;
    /// let entry = object.kernel("wide")?.unwrap().entry_address();
    /// let site = object.site(entry + 8)?.unwrap();
    /// assert_eq!((site.function.unwrap().to_str(), site.offset()), (Some("wide"), 8));
    /// assert!(object.site(0)?.is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the metadata or the symbols are damaged.
    pub fn site(&self, address: u64) -> Result<Option<Site<'a>>, ObjectError> {
        let sections = &self.sections;
        let Some(index) = sections.holding(address).filter(|_| self.is_linked()) else {
            return Ok(None);
        };
        let section = sections.get(index)?;
        if !is_code(&section) {
            return Ok(None);
        }
        let starts_before = |start: u64| (section.sh_addr..=address).contains(&start);

        let (mut kernel, mut subtarget) = (None::<Kernel>, None);
        for next in self.kernels() {
            let next = next?;
            subtarget = subtarget.or_else(|| next.subtarget());
            let start = next.entry_address();
            if starts_before(start) && kernel.is_none_or(|it| start > it.entry_address()) {
                kernel = Some(next);
            }
        }
        let subtarget = subtarget.or_else(|| Subtarget::new(self.target_id()?));
        let symbols = Symbols::new(*sections)?.with_locals()?;
        // One function may lie inside another, so a size that covers the address outweighs a later start.
        let function = symbols
            .defined(0)
            .filter(|(_, it)| it.st_symtype() == STT_FUNC && starts_before(it.st_value))
            .max_by_key(|(_, it)| (address.wrapping_sub(it.st_value) < it.st_size, it.st_value));

        let site =
            |function, code, kernel, subtarget| Site { address, function, code, kernel, subtarget };
        let function = function.map(|(row, it)| {
            let bytes = symbols.code_at(&mut Unindexed, row, (index, it.st_value, it.st_size))?;
            let code = MachineCode { address: it.st_value, bytes };
            Ok(site(Some(Name::new(symbols.name(&it))), code, None, subtarget))
        });
        let kernel =
            kernel.map(|it| Ok(site(Some(it.name()), it.code()?, Some(it), it.subtarget())));

        // The kernel comes last, to take the place of the symbol that it has as a function.
        let (mut found, mut uncovered) = (None::<Site>, section.sh_addr);
        // One whose descriptor states no entry has its code wherever its symbol is.
        let kernel = kernel.transpose()?.filter(|it: &Site| it.code.address <= address);
        for near in function.transpose()?.into_iter().chain(kernel) {
            let end = near.code.address.saturating_add(near.code.bytes.len() as u64);
            if end <= address {
                uncovered = uncovered.max(end);
            } else if found.is_none_or(|it| it.code.address <= near.code.address) {
                found = Some(near);
            }
        }
        Ok(found.or_else(|| {
            let code = MachineCode {
                address: uncovered,
                bytes: sections.bytes_from(index, uncovered)?.bytes,
            };
            Some(site(None, code, None, subtarget))
        }))
    }
}
