//! Where names, blanks, comments and lines end.

/// Whether each byte may continue a name.
const IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] =
            byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'?' | b'@');
        byte += 1;
    }
    table
};

#[inline(always)]
pub(crate) const fn is_in_word(byte: u8) -> bool {
    IN_WORD[byte as usize]
}

/// The name or number that `text` starts with, which may be empty, and what follows it.
#[inline]
pub(crate) const fn split_word(text: &[u8]) -> (&[u8], &[u8]) {
    let mut length = 0;
    while length < text.len() && is_in_word(text[length]) {
        length += 1;
    }
    match text.split_at_checked(length) {
        Some(halves) => halves,
        None => (text, &[]),
    }
}

/// `text` from its first line end on.
pub(crate) const fn end_of_line(mut text: &[u8]) -> &[u8] {
    while let [first, rest @ ..] = text {
        if matches!(*first, b'\n' | b'\r') {
            break;
        }
        text = rest;
    }
    text
}

/// What follows the first `*/` in `inside`.
pub(crate) const fn after_block_comment(mut inside: &[u8]) -> Option<&[u8]> {
    loop {
        match inside {
            [b'*', b'/', rest @ ..] => return Some(rest),
            [_, rest @ ..] => inside = rest,
            [] => return None,
        }
    }
}

/// `text` from its first token or line end on.
#[inline(always)]
pub(crate) const fn after_blanks(text: &[u8]) -> &[u8] {
    // The usual case is kept short: compilers print at most one space between tokens.
    let ([b' ', text @ ..] | text) = text;
    match text {
        [b' ' | b'\t' | b';' | b'/', ..] => after_comments(text),
        _ => text,
    }
}

/// The general case of [`after_blanks`]. It stops at a block comment that never ends, so that the
/// error for the next token can name that.
#[inline(never)]
const fn after_comments(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [b' ' | b'\t', rest @ ..] => rest,
            [b';', ..] | [b'/', b'/', ..] => return end_of_line(text),
            [b'/', b'*', inside @ ..] => match after_block_comment(inside) {
                Some(rest) => rest,
                None => return text,
            },
            _ => return text,
        }
    }
}
