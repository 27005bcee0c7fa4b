//! Registers in assembly, as `llvm-mc` reads and prints them.

use core::fmt::{self, Write};

use super::{Half, Register, RegisterFile};

/// `acc` comes before `a`, which it starts with. Printing takes a file's last prefix.
const PREFIXES: [(&str, RegisterFile); 5] = [
    ("v", RegisterFile::Vgpr),
    ("s", RegisterFile::Sgpr),
    ("ttmp", RegisterFile::Ttmp),
    ("acc", RegisterFile::Agpr),
    ("a", RegisterFile::Agpr),
];

impl Register {
    fn text(self) -> Result<heapless::String<24>, fmt::Error> {
        let mut text = heapless::String::new();
        let prefix = PREFIXES.iter().rfind(|(_, file)| *file == self.file).map_or("", |row| row.0);
        let (first, last) =
            (self.first, (self.first as u32 + self.dwords() as u32).wrapping_sub(1));
        match (self.named_row(), self.half()) {
            (Some(row), _) => text.write_str(row.name),
            (_, Some(Half::Low)) => write!(text, "{prefix}{first}.l"),
            (_, Some(Half::High)) => write!(text, "{prefix}{first}.h"),
            _ if self.dwords() == 1 => write!(text, "{prefix}{first}"),
            _ => write!(text, "{prefix}[{first}:{last}]"),
        }?;
        Ok(text)
    }
}

impl fmt::Display for Register {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.text()?)
    }
}

impl fmt::Debug for Register {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Register {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        defmt::write!(formatter, "{=str}", self.text().as_deref().unwrap_or_default())
    }
}
