//! Text from a file, which may hold any bytes.

use core::fmt::{self, Write};

/// A name as a file spells it. Nothing makes it UTF-8 or printable, so `Display` escapes invalid
/// bytes, control characters and the marks that reorder text.
///
/// ```
/// use amdgpu_target::object::Name;
///
/// assert_eq!(Name::new(b"scale").to_str(), Some("scale"));
/// assert_eq!(Name::new(b"a\x1b[2J\xff").to_string(), r"a\x1b[2J\xff");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Name<'a>(&'a [u8]);

impl<'a> Name<'a> {
    /// Wraps any bytes.
    pub const fn new(bytes: &'a [u8]) -> Name<'a> {
        Name(bytes)
    }

    /// The bytes, unchanged.
    pub const fn as_bytes(self) -> &'a [u8] {
        self.0
    }

    /// The text, unchanged, if it is UTF-8.
    pub fn to_str(self) -> Option<&'a str> {
        core::str::from_utf8(self.0).ok()
    }
}

impl PartialEq<str> for Name<'_> {
    fn eq(&self, other: &str) -> bool {
        self.0 == other.as_bytes()
    }
}

impl PartialEq<&str> for Name<'_> {
    fn eq(&self, other: &&str) -> bool {
        self.0 == other.as_bytes()
    }
}

/// Unicode's line and paragraph separators and its `Bidi_Control` characters.
const fn moves_text(character: char) -> bool {
    matches!(character as u32, 0x61c | 0x200e | 0x200f | 0x2028..=0x202e | 0x2066..=0x2069)
}

impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A test that never stops early is vectorised.
        let is_plain = self.0.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
        if let Some(text) = self.to_str().filter(|_| is_plain) {
            return f.write_str(text);
        }
        for chunk in self.0.utf8_chunks() {
            chunk.valid().chars().try_for_each(|character| match u32::from(character) {
                code if character.is_ascii_control() => write!(f, "\\x{code:02x}"),
                code if character.is_control() || moves_text(character) => {
                    write!(f, "\\u{{{code:x}}}")
                }
                _ => f.write_char(character),
            })?;
            chunk.invalid().iter().try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
