//! Finds one kernel of an image, as a loader does.

use super::image::Image;
use super::kernel::Kernel;
use super::metadata::{Record, Records};
use super::notes::{Note, Notes};
use super::symbols::{DESCRIPTOR_SUFFIX, is_exported};
use crate::abi::CodeObjectVersion;
use crate::object::error::{ObjectError, ObjectErrorKind, Part};

impl<'a> Image<'a> {
    /// The kernel with this [`name`](Kernel::name) or [`symbol`](Kernel::symbol), such as `k` or `k.kd`, if
    /// the file exports it.
    ///
    /// It takes code object versions from 3, and so needs far less flash than
    /// [`CodeObject::kernel`](crate::object::CodeObject::kernel), which takes any kernel of any file.
    ///
    /// ```
    /// use amdgpu_target::object::CodeObject;
    ///
    /// # let bytes = &std::fs::read("tests/object/files/launch.hsaco")?;
    /// let image = CodeObject::parse(bytes)?.image().unwrap();
    /// assert_eq!(image.kernel("scale.kd")?.unwrap().name(), "scale");
    /// assert!(image.kernel("shift")?.is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file is damaged before that kernel, or is of version 2.
    #[inline(never)]
    pub fn kernel(&self, name: &str) -> Result<Option<Kernel<'a>>, ObjectError> {
        if self.version == Some(CodeObjectVersion::V2) {
            let file = self.symbols.sections.elf.file;
            return Err(file.named(Part::CodeObject).error(ObjectErrorKind::Unsupported));
        }
        let (symbols, name, mut record) = (&self.symbols, name.as_bytes(), Record::empty());
        let (found, record) = match self.describe(name, &mut record)? {
            Described::Yes => (symbols.find(record.symbol, 0), Some(&record)),
            Described::No => return Ok(None),
            Described::NoMetadata => {
                let code = name.strip_suffix(DESCRIPTOR_SUFFIX).unwrap_or(name);
                (symbols.search(code, DESCRIPTOR_SUFFIX, 0), None)
            }
        };
        match found {
            Some((row, symbol)) if is_exported(&symbol) => {
                Kernel::new(self.flags, symbols, (row, &symbol), row, record).map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Fills `record` with what the metadata says of the kernel `name`.
    fn describe(&self, name: &[u8], record: &mut Record<'a>) -> Result<Described, ObjectError> {
        let (mut notes, mut described) = (Notes::new(self.symbols.sections), Described::NoMetadata);
        while let Some(note) = notes.next()? {
            let Note::MessagePack(note) = note else { continue };
            let Some(mut records) = Records::new(note)? else { continue };
            described = Described::No;
            while records.next(record)? {
                if record.symbol == name || record.name == Some(name) {
                    return Ok(Described::Yes);
                }
                *record = Record::empty();
            }
        }
        Ok(described)
    }
}

enum Described {
    Yes,
    No,
    NoMetadata,
}
