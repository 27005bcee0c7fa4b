//! Writes text into a caller's bytes, quickly and with no way to panic.
//!
//! A copy of a length that is known only at run time is a call to `memcpy`, which costs more than
//! the two or three bytes of `, ` or `v1` are worth. So short texts are copied as a whole array,
//! and the next one overwrites the excess.

/// A text of up to 31 bytes, and in the last byte its length.
pub(crate) struct Snippet([u8; 32]);

impl Snippet {
    /// Call it only in a `const`, where a longer text is a build error.
    pub(crate) const fn new(text: &str) -> Snippet {
        let mut bytes = [0; 32];
        assert!(text.len() < bytes.len());
        bytes.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        bytes[31] = text.len() as u8;
        Snippet(bytes)
    }
}

/// The digits of each number below 1,000, and in the last byte how many they are.
static DIGITS: [[u8; 4]; 1000] = {
    let mut table = [[0; 4]; 1000];
    let mut number = 0;
    while number < table.len() {
        let [a, b, c] = [(number / 100) as u8, (number / 10 % 10) as u8, (number % 10) as u8];
        table[number] = match number {
            ..10 => [b'0' + c, 0, 0, 1],
            10..100 => [b'0' + b, b'0' + c, 0, 2],
            _ => [b'0' + a, b'0' + b, b'0' + c, 3],
        };
        number += 1;
    }
    table
};

pub(crate) struct Sink<'a> {
    buffer: &'a mut [u8],
    /// It goes on counting past the end of the buffer. No text comes near its limit.
    length: u32,
}

impl<'a> Sink<'a> {
    #[inline(always)]
    pub(crate) fn new(buffer: &'a mut [u8]) -> Sink<'a> {
        Sink { buffer, length: 0 }
    }

    /// The length of the text, or `None` if it did not fit.
    #[inline(always)]
    pub(crate) fn finish(self) -> Option<usize> {
        (self.length as usize <= self.buffer.len()).then_some(self.length as usize)
    }

    #[inline(always)]
    fn place(&mut self, length: usize) -> Option<&mut [u8]> {
        self.buffer.get_mut(self.length as usize..(self.length as usize).checked_add(length)?)
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, text: impl AsRef<[u8]>) {
        let text = text.as_ref();
        if let Some(place) = self.place(text.len()) {
            place.copy_from_slice(text);
        }
        self.length = self.length.wrapping_add(text.len() as u32);
    }

    /// A text whose last byte says how many of the others count.
    #[inline(always)]
    fn push_counted<const N: usize>(&mut self, text: &[u8; N]) {
        match self.place(N) {
            Some(place) => place.copy_from_slice(text),
            None => fill_the_end(self.buffer, self.length as usize, text),
        }
        self.length = self.length.wrapping_add(text[N - 1] as u32);
    }

    #[inline(always)]
    pub(crate) fn snippet(&mut self, snippet: &Snippet) {
        self.push_counted(&snippet.0);
    }

    #[inline(always)]
    pub(crate) fn decimal(&mut self, number: u32) {
        match DIGITS.get(number as usize) {
            Some(digits) => self.push_counted(digits),
            None => self.long_decimal(number),
        }
    }

    #[inline(never)]
    fn long_decimal(&mut self, number: u32) {
        self.decimal(number / 1000);
        self.push(
            [100, 10, 1].map(|unit| b'0' | (number.checked_div(unit).unwrap_or(0) % 10) as u8),
        );
    }

    /// With `0x`, in lower case.
    #[inline(never)]
    pub(crate) fn hex(&mut self, number: u64) {
        let count = (number | 1).ilog2() as usize / 4 + 1;
        self.push("0x");
        if let Some(place) = self.place(count) {
            let mut rest = number;
            for digit in place.iter_mut().rev() {
                *digit = b"0123456789abcdef"[rest as usize % 16];
                rest /= 16;
            }
        }
        self.length = self.length.wrapping_add(count as u32);
    }
}

/// Copies as much of `text` as there is room for.
#[cold]
#[inline(never)]
fn fill_the_end(buffer: &mut [u8], start: usize, text: &[u8]) {
    for (place, byte) in buffer.iter_mut().skip(start).zip(text) {
        *place = *byte;
    }
}

/// The first `length` bytes of `buffer`, which a sink wrote.
#[inline]
pub(crate) fn written(buffer: &[u8], length: usize) -> Option<&str> {
    str::from_utf8(buffer.get(..length)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(buffer: &mut [u8]) -> Option<&str> {
        let mut sink = Sink::new(buffer);
        [0, 10, 999, 1000, 4_000_007].into_iter().for_each(|number| sink.decimal(number));
        [0, 0x10, u64::MAX].into_iter().for_each(|number| sink.hex(number));
        sink.snippet(&Snippet::new(", "));
        sink.decimal(7);
        let length = sink.finish()?;
        written(buffer, length)
    }

    #[test]
    fn a_text_needs_a_buffer_of_exactly_its_length() {
        let text = "010999100040000070x00x100xffffffffffffffff, 7";
        for size in 0..100 {
            assert_eq!(sample(&mut [0; 100][..size]), (size >= text.len()).then_some(text));
        }
    }
}
