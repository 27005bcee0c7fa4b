//! The YAML parser's input. Its own, a `str`, has it allocate twice for each scalar and decode each
//! character several times, which is a tenth of all that a small kernel costs.

use alloc::vec::Vec;

use saphyr_parser::Input;

/// The parser reserves so much for a scalar, which is less than it starts with.
const LOOKAHEAD: usize = 16;

pub(super) struct Characters {
    all: Vec<char>,
    at: usize,
}

impl Characters {
    pub(super) fn new(text: &str) -> Characters {
        let all = match text.is_ascii() {
            true => text.bytes().map(char::from).collect(),
            false => text.chars().collect(),
        };
        Characters { all, at: 0 }
    }
}

impl Input for Characters {
    fn lookahead(&mut self, _: usize) {}

    fn buflen(&self) -> usize {
        LOOKAHEAD
    }

    fn bufmaxlen(&self) -> usize {
        LOOKAHEAD
    }

    fn raw_read_ch(&mut self) -> char {
        let next = self.peek();
        self.skip();
        next
    }

    fn raw_read_non_breakz_ch(&mut self) -> Option<char> {
        (!self.next_is_breakz() && self.peek() != '\u{feff}').then(|| self.raw_read_ch())
    }

    #[inline]
    fn skip(&mut self) {
        self.at += 1;
    }

    #[inline]
    fn skip_n(&mut self, count: usize) {
        self.at += count;
    }

    #[inline]
    fn peek(&self) -> char {
        self.peek_nth(0)
    }

    #[inline]
    fn peek_nth(&self, count: usize) -> char {
        self.all.get(self.at + count).copied().unwrap_or('\0')
    }

    #[inline]
    fn peek_opt(&self) -> Option<char> {
        self.all.get(self.at).copied()
    }
}
