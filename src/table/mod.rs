//! Lookups that work in `const` and cannot panic: indexing, and perfect hashes that are built
//! while the crate compiles.

mod fold;
mod hash;

#[cfg(feature = "isa")]
pub(crate) use fold::{GOLDEN_RATIO, fold_name};
pub(crate) use hash::{NameIndex, PerfectHash};

/// `table[index]`, for an index that is in range by construction.
///
/// One that is not is a fault in this crate or its generators, never in the input. A debug build,
/// and so every test, stops there. A release build has no path that panics, and reads row 0.
#[inline(always)]
pub(crate) const fn at<T, const N: usize>(table: &[T; N], index: usize) -> &T {
    const { assert!(N > 0) };
    debug_assert!(index < N, "an index is past the end of its table");
    &table[if index < N { index } else { 0 }]
}

/// [`at`] for a slice, which may have no row 0: a release build gives `None`.
#[cfg(feature = "isa")]
#[inline(always)]
pub(crate) const fn row_of<T>(table: &[T], index: usize) -> Option<&T> {
    debug_assert!(index < table.len(), "an index is past the end of its table");
    if index < table.len() {
        return Some(&table[index]);
    }
    rarely();
    None
}

/// Marks a rare case, so that the compiler keeps the jump over it out of the usual path.
#[cfg(feature = "isa")]
#[cold]
pub(crate) const fn rarely() {}

/// `&text[start..][..length]`, for a word that is there by construction, as with [`at`].
#[cfg(feature = "isa")]
#[inline(always)]
pub(crate) const fn word(text: &str, start: usize, length: usize) -> Option<&str> {
    if let Some((_, rest)) = text.split_at_checked(start)
        && let Some((word, _)) = rest.split_at_checked(length)
    {
        return Some(word);
    }
    debug_assert!(false, "a word is past the end of its text");
    rarely();
    None
}

/// An array with one value for each of `$rows`, built at compile time. A program then links
/// only the columns that it reads.
macro_rules! column {
    ($rows:expr, |$row:ident| $value:expr) => {{
        let $row = &$rows[0];
        let mut column = [$value; $rows.len()];
        let mut index = 1;
        while index < column.len() {
            let $row = &$rows[index];
            column[index] = $value;
            index += 1;
        }
        column
    }};
}
pub(crate) use column;

/// `a == b`, which `const` does not have for slices.
#[inline]
pub(crate) const fn same(mut a: &[u8], mut b: &[u8]) -> bool {
    if a.len() != b.len() {
        return false;
    }
    // The last eight bytes overlap the words before them, which leaves no odd bytes to compare.
    if let (Some(last_a), Some(last_b)) = (a.last_chunk(), b.last_chunk()) {
        while let (Some((x, after_x)), Some((y, after_y))) =
            (a.split_first_chunk::<8>(), b.split_first_chunk::<8>())
        {
            if u64::from_ne_bytes(*x) != u64::from_ne_bytes(*y) {
                return false;
            }
            (a, b) = (after_x, after_y);
        }
        return u64::from_ne_bytes(*last_a) == u64::from_ne_bytes(*last_b);
    }
    while let ([x, after_x @ ..], [y, after_y @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (after_x, after_y);
    }
    true
}

/// The bytes before the first `separator`, and those after it if there is one.
#[inline]
pub(crate) const fn split_once(text: &[u8], separator: u8) -> (&[u8], Option<&[u8]>) {
    let mut index = 0;
    while let Some((before, [byte, after @ ..])) = text.split_at_checked(index) {
        if *byte == separator {
            return (before, Some(after));
        }
        index = index.wrapping_add(1);
    }
    (text, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic = "past the end"]
    fn an_index_past_the_end_fails_a_test() {
        at(&[1, 2], 2);
    }

    #[test]
    #[cfg(all(debug_assertions, feature = "isa"))]
    #[should_panic = "past the end"]
    fn a_word_past_the_end_fails_a_test() {
        assert_eq!(word("s_nop", 2, 3), Some("nop"));
        word("s_nop", 3, 3);
    }

    #[test]
    fn a_column_has_a_value_for_each_row() {
        const ROWS: [(u8, &str); 3] = [(1, "a"), (2, "b"), (3, "c")];
        assert_eq!(column!(ROWS, |row| row.0 * 2), [2, 4, 6]);
    }

    #[test]
    fn slices_differ_by_any_one_byte_or_by_length() {
        let text = *b"nineteen characters";
        assert!(same(&text, &text) && !same(&text, &text[..18]));
        for index in 0..text.len() {
            let mut other = text;
            other[index] ^= 1;
            assert!(!same(&text, &other), "{index}");
        }
    }

    #[test]
    fn text_splits_at_its_first_separator() {
        assert_eq!(split_once(b"a:b:c", b':'), (&b"a"[..], Some(&b"b:c"[..])));
        assert_eq!(split_once(b"a:", b':'), (&b"a"[..], Some(&b""[..])));
        assert_eq!(split_once(b"a", b':'), (&b"a"[..], None));
    }
}
