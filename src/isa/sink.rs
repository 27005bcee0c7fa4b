//! Writes text into a caller's bytes, quickly and with no way to panic.
//!
//! A copy of a length that is known only at run time is a call to `memcpy`, which costs more than
//! the two or three bytes of `, ` or `v1` are worth. So short texts are copied as a whole array,
//! and the next one overwrites the excess.

/// A text of up to 31 bytes, and in the last byte its length.
#[derive(Clone, Copy)]
pub(crate) struct Snippet([u8; STEP]);

impl Snippet {
    /// Call it only in a `const`, where a longer text is a build error.
    pub(crate) const fn joined(mut parts: &[&str]) -> Snippet {
        let (mut bytes, mut length) = ([0; STEP], 0);
        while let [part, rest @ ..] = parts {
            bytes
                .split_at_mut(length)
                .1
                .split_at_mut(part.len())
                .0
                .copy_from_slice(part.as_bytes());
            (length, parts) = (length + part.len(), rest);
        }
        assert!(length < STEP);
        bytes[STEP - 1] = length as u8;
        Snippet(bytes)
    }

    /// With a letter past its end, which [`Sink::keep_next`] adds to the text.
    pub(crate) const fn with_next(mut self, letter: u8) -> Snippet {
        let length = self.0[STEP - 1] as usize;
        assert!(length < STEP - 1);
        self.0[length] = letter;
        self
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

/// The longest text that is written in one step.
const STEP: usize = 32;

/// The sizes of buffer for any instruction, and for any register.
pub(crate) const LONG: usize = 1024 + STEP;
pub(crate) const SHORT: usize = 32 + STEP;

/// `N` is a power of two plus [`STEP`]. No text is as long as that power, so taking the length
/// modulo it changes nothing, and shows the compiler that a step needs no bounds check.
pub(crate) struct Sink<'a, const N: usize = LONG> {
    buffer: &'a mut [u8; N],
    length: usize,
}

impl<'a, const N: usize> Sink<'a, N> {
    #[inline(always)]
    pub(crate) fn new(buffer: &'a mut [u8; N]) -> Sink<'a, N> {
        Sink { buffer, length: 0 }
    }

    #[inline(always)]
    pub(crate) fn length(&self) -> usize {
        debug_assert!(self.length < N - STEP, "a text is longer than any should be");
        self.length % (N - STEP)
    }

    /// The text so far.
    #[inline]
    pub(crate) fn text(self) -> &'a str {
        str::from_utf8(&self.buffer[..self.length()]).unwrap_or_default()
    }

    /// Lets code that is not inlined write. It gets a copy, so that ours can stay in registers.
    #[inline(always)]
    pub(crate) fn lend(&mut self, write: impl FnOnce(&mut Sink<N>)) {
        let mut copy = Sink { buffer: self.buffer, length: self.length };
        write(&mut copy);
        self.length = copy.length;
    }

    /// The first `count` bytes of `text`.
    #[inline(always)]
    fn step<const SIZE: usize>(&mut self, text: &[u8; SIZE], count: usize) {
        const { assert!(SIZE <= STEP) };
        let start = self.length();
        self.buffer[start..start + SIZE].copy_from_slice(text);
        self.length = start.wrapping_add(count);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, text: impl AsRef<[u8]>) {
        let (text, start) = (text.as_ref(), self.length());
        if let Some(place) = self.buffer[start..].get_mut(..text.len()) {
            place.copy_from_slice(text);
        }
        self.length = start.wrapping_add(text.len());
    }

    /// `count` bytes of `text`, from `start`.
    #[inline(always)]
    pub(crate) fn part_of(&mut self, text: &[u8], start: usize, count: usize) {
        let part = |count| text.get(start..start.wrapping_add(count));
        match part(STEP).and_then(<[u8]>::first_chunk::<STEP>) {
            Some(whole) if count <= STEP => self.step(whole, count),
            _ => self.push(part(count).unwrap_or_default()),
        }
    }

    #[inline(always)]
    pub(crate) fn snippet(&mut self, snippet: &Snippet) {
        self.step(&snippet.0, snippet.0[STEP - 1] as usize);
    }

    /// Adds the [next letter](Snippet::with_next) of the snippet that was written last.
    #[inline(always)]
    pub(crate) fn keep_next(&mut self) {
        self.length = self.length.wrapping_add(1);
    }

    #[inline(always)]
    pub(crate) fn decimal(&mut self, number: u32) {
        match DIGITS.get(number as usize) {
            Some(digits) => self.step(digits, digits[3] as usize),
            None => self.lend(|sink| sink.long_decimal(number)),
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
        match (number >> 32) as u32 {
            0 => self.hex_word(number as u32),
            high => {
                self.hex_word(high);
                self.hex_digits(number as u32, u32::MAX);
            }
        }
    }

    /// [`hex`](Self::hex) in line, for 32 bits.
    #[inline(always)]
    pub(crate) fn hex_word(&mut self, word: u32) {
        self.push("0x");
        self.hex_digits(word, word);
    }

    /// As many digits of `word` as `widest` has.
    #[inline(always)]
    fn hex_digits(&mut self, word: u32, widest: u32) {
        const ONES: u64 = u64::MAX / 0xff;
        let skipped = (widest | 1).leading_zeros() / 4;
        // Spreads the eight digits over eight bytes, and makes them all characters at once.
        let mut digits = word.wrapping_shl(4 * skipped) as u64;
        digits = (digits | digits << 16) & 0x0000_ffff_0000_ffff;
        digits = (digits | digits << 8) & 0x00ff_00ff_00ff_00ff;
        digits = (digits | digits << 4) & (0x0f * ONES);
        let letters = digits.wrapping_add(6 * ONES) >> 4 & ONES;
        let characters = (digits | (b'0' as u64 * ONES))
            .wrapping_add(letters.wrapping_mul((b'a' - b'9' - 1) as u64));
        self.step(&characters.to_be_bytes(), 8usize.wrapping_sub(skipped as usize));
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;

    #[test]
    fn numbers_of_every_length_print_as_the_standard_library_has_them() {
        for number in (0..64)
            .flat_map(|shift| [u64::MAX >> shift, 0x9a0b_1c2d_3e4f_5678 >> shift, 1 << shift])
        {
            let mut buffer = [0; LONG];
            let mut sink = Sink::new(&mut buffer);
            sink.hex(number);
            sink.snippet(&Snippet::joined(&[",", " "]));
            sink.decimal(number as u32);
            assert_eq!(sink.text(), std::format!("{number:#x}, {}", number as u32));
        }
    }
}
