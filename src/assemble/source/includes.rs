//! `.include` and `.incbin`. The assembler opens no file itself.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use hashbrown::HashMap;

use super::error::{Fault, Quoted, fatal};
use super::lines::{Block, decode};
use super::map::FrameKind;
use super::reader::Reader;
use super::scanner::Scanner;

/// Where `.include` and `.incbin` get their files. `host::IncludeFolders` gets them from the disk.
///
/// ```
/// use amdgpu_target::assemble::{Assembler, Included, Includes};
///
/// struct Header;
///
/// impl Includes for Header {
///     fn read(&self, name: &str, _from: &str) -> Result<Included, String> {
///         match name {
///             "sizes.inc" => Ok(Included { name: name.into(), bytes: b"tile = 16".into() }),
///             _ => Err("only sizes.inc is built in".into()),
///         }
///     }
/// }
///
/// let source = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n.include \"sizes.inc\"\ns_mov_b32 s0, tile";
/// assert!(Assembler::new().read_with("k.s", source.as_bytes(), &Header).is_ok());
/// assert!(Assembler::new().read("k.s", source.as_bytes()).is_err());
/// ```
pub trait Includes {
    /// The file that is called `name` by a line of the file `from`.
    ///
    /// # Errors
    ///
    /// Why it cannot be had, as a clause for a message.
    fn read(&self, name: &str, from: &str) -> Result<Included, String>;
}

/// A file from [`Includes`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Included {
    /// What errors and places call it.
    pub name: String,
    /// All of it.
    pub bytes: Vec<u8>,
}

pub(super) struct Files<'a> {
    includes: Option<&'a dyn Includes>,
    /// Each text with its number, by the number of the file that asked and the name that it used.
    texts: HashMap<(u32, String), (u32, Arc<str>)>,
}

impl<'a> Files<'a> {
    pub(super) fn new(includes: Option<&'a dyn Includes>) -> Files<'a> {
        Files { includes, texts: HashMap::new() }
    }
}

/// A file costs as much as so many lines to find and open.
const LINES_A_FILE: u64 = 100;

impl Reader<'_> {
    /// A file that is missing ends the reading, since all that follows would lack what it defines.
    pub(super) fn open(&mut self, name: &str) -> Result<Included, Fault> {
        let file = match self.files.includes {
            Some(includes) => includes.read(name, self.map.file_of(self.place)),
            None => Err("this source has no folder".into()),
        };
        let file = file.map_err(|cause| fatal!("cannot include {}: {cause}", Quoted(name)))?;
        self.allowance.take(LINES_A_FILE, file.bytes.len() as u64)?;
        Ok(file)
    }

    /// `.include "NAME"`
    pub(super) fn include(&mut self, text: &mut Scanner) -> Result<(), Fault> {
        let name = text.raw_string()?;
        text.finish()?;
        let key = (self.map.file_number(self.place), String::from(name));
        let (number, text) = if let Some(known) = self.files.texts.get(&key) {
            self.allowance.take(0, known.1.len() as u64)?;
            known.clone()
        } else {
            let file = self.open(name)?;
            let text =
                Arc::<str>::from(decode(&file.bytes).map_err(|fault| {
                    fatal!("cannot include {}: {}", Quoted(name), fault.0.message)
                })?);
            let number = self.map.add_file(file.name, Arc::clone(&text));
            self.files.texts.entry(key).or_insert((number, text)).clone()
        };
        self.within(number, FrameKind::File, |reader| {
            reader.read(Block { text: &text, first_line: 1 });
            Ok(())
        })
    }
}
