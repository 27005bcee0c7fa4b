//! Printed assembler text, held on the stack.

use core::fmt;

/// The longest text is `s_waitcnt_depctr` with all seven counters, 143 bytes.
const CAPACITY: usize = 160;

/// An operand or instruction, spelled as `llvm-mc` prints it.
///
/// It needs no allocator and can be made in `const`. `Display` honours width and alignment.
///
/// ```
/// use amdgpu_target::{AsmText, Gpu, Subtarget, TargetId};
///
/// const GFX900: Subtarget = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();
/// const TEXT: AsmText = GFX900.waitcnt().unwrap().display(0x0f70);
/// assert_eq!(TEXT.as_str(), "vmcnt(0)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AsmText {
    bytes: Aligned,
    length: usize,
}

/// Aligned, so that checking for UTF-8 goes by whole words from the first byte.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(8))]
struct Aligned([u8; CAPACITY]);

impl AsmText {
    pub(crate) const EMPTY: AsmText = AsmText { bytes: Aligned([0; CAPACITY]), length: 0 };

    /// The text.
    #[inline]
    pub const fn as_str(&self) -> &str {
        // `from_utf8` checks 16 bytes at a time and any rest one by one. Zeros follow the text, so
        // checking up to the next multiple of 16 is as right, and faster.
        if let Some((padded, _)) = self.bytes.0.split_at_checked(self.length.wrapping_add(15) & !15)
            && let Ok(padded) = str::from_utf8(padded)
            && let Some((text, _)) = padded.split_at_checked(self.length)
        {
            return text;
        }
        ""
    }

    /// The text, without the cost of showing that it is UTF-8.
    #[cfg(feature = "isa")]
    #[inline]
    pub(crate) fn as_bytes(&self) -> &[u8] {
        self.bytes.0.get(..self.length).unwrap_or_default()
    }

    #[inline]
    pub(crate) const fn push(&mut self, text: &str) {
        self.push_ascii(text.as_bytes());
    }

    #[inline]
    const fn push_ascii(&mut self, bytes: &[u8]) {
        if let Some((_, free)) = self.bytes.0.split_at_mut_checked(self.length)
            && let Some((place, _)) = free.split_at_mut_checked(bytes.len())
        {
            place.copy_from_slice(bytes);
            self.length = self.length.wrapping_add(bytes.len());
        }
    }

    #[inline]
    pub(crate) const fn push_decimal(&mut self, value: u16) {
        if value < 10 {
            self.push_ascii(&[b'0' + value as u8]);
        } else {
            self.push_digits::<10>(value as u32);
        }
    }

    /// Any number that a field of 32 bits holds, signed or not.
    #[cfg(feature = "encode")]
    pub(crate) const fn push_signed(&mut self, value: i64) {
        self.push(if value < 0 { "-" } else { "" });
        self.push_digits::<10>(value.unsigned_abs() as u32);
    }

    /// A comma and a number.
    #[inline]
    pub(crate) const fn push_argument(&mut self, value: u8) {
        self.push(", ");
        self.push_decimal(value as u16);
    }

    pub(crate) const fn push_hex(&mut self, value: u32) {
        self.push("0x");
        self.push_digits::<16>(value);
    }

    const fn push_digits<const RADIX: u32>(&mut self, value: u32) {
        if value >= RADIX {
            self.push_digits::<RADIX>(value / RADIX);
        }
        self.push_ascii(&[b"0123456789abcdef"[(value % RADIX) as usize]]);
    }
}

impl AsRef<str> for AsmText {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for AsmText {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for AsmText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for AsmText {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.as_str().format(f);
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for AsmText {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
