//! What lies in a code object's executable sections, for a listing of all its code.

use elf::abi::{SHT_PROGBITS, STT_FUNC, STT_OBJECT};

use super::extent::Lookup;
use super::file::CodeObject;
use super::kernel::MachineCode;
use super::symbols::{STT_AMDGPU_HSA_KERNEL, Symbols};
use crate::abi::KernelCode;
use crate::object::container::elf::is_code;
use crate::object::error::ObjectError;
use crate::object::name::Name;

/// What a symbol says is in an executable section.
pub(crate) enum Piece<'a> {
    Function(Name<'a>, MachineCode<'a>),
    /// The address and size of something that is not instructions.
    Data(u64, u64),
}

impl<'a> CodeObject<'a> {
    /// Each executable section, with its number.
    pub(crate) fn code_sections(
        &self,
    ) -> impl Iterator<Item = Result<(u32, MachineCode<'a>), ObjectError>> {
        let rows = self.sections.rows().filter(|(_, it)| it.sh_type == SHT_PROGBITS && is_code(it));
        rows.map(|(index, section)| {
            Ok((
                index,
                MachineCode {
                    address: section.sh_addr,
                    bytes: self.sections.data(&section)?.bytes,
                },
            ))
        })
    }

    /// Gives `visit` each piece, with the number of its section. Kernels are among the functions if
    /// their symbols say so.
    pub(crate) fn each_piece(
        &self,
        lookup: &mut impl Lookup<'a>,
        mut visit: impl FnMut(u32, Piece<'a>),
    ) -> Result<(), ObjectError> {
        let symbols = Symbols::new(self.sections)?.with_locals()?;
        for (row, symbol) in symbols.defined(0) {
            let section = symbols.section(row, &symbol);
            let section = section.filter(|&it| self.sections.get(it).is_ok_and(|it| is_code(&it)));
            let (Some(section), address, size) = (section, symbol.st_value, symbol.st_size) else {
                continue;
            };
            let piece = match symbol.st_symtype() {
                STT_FUNC => {
                    let bytes = symbols.code_at(lookup, row, (section, address, size))?;
                    Piece::Function(
                        Name::new(symbols.name(&symbol)),
                        MachineCode { address, bytes },
                    )
                }
                STT_OBJECT => Piece::Data(address, size),
                STT_AMDGPU_HSA_KERNEL => Piece::Data(address, KernelCode::SIZE as u64),
                _ => continue,
            };
            visit(section, piece);
        }
        Ok(())
    }
}
