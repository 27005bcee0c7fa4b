//! An image instruction's opcodes, by the fields that count its registers.

use super::layouts::ImageBits;

/// `dim + 8 * a16`.
pub const ADDRESS_KEYS: usize = 16;
/// `4 * channels + 2 * d16 + tfe`.
pub const DATA_KEYS: usize = 20;

/// An instruction's opcodes: the one for two keys is at the sum of their offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub shape: Shape,
    pub opcodes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub bits: ImageBits,
    pub by_address: Vec<usize>,
    pub by_data: Vec<usize>,
}

/// Keeps each distinct line and column of `cells` once.
pub fn fold(cells: &[usize], bits: ImageBits) -> Grid {
    let (lines, line_of) = distinct(cells.chunks(DATA_KEYS));
    let column = |key: usize| lines.iter().map(|line| line[key]).collect::<Vec<_>>();
    let (columns, by_data) = distinct((0..DATA_KEYS).map(column));
    let by_address = line_of.iter().map(|line| line * columns.len()).cycle().take(ADDRESS_KEYS);
    Grid {
        shape: Shape { bits, by_address: by_address.collect(), by_data },
        opcodes: (0..lines.len()).flat_map(|line| columns.iter().map(move |c| c[line])).collect(),
    }
}

/// The distinct items in order of appearance, and the position of each item among them.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> (Vec<T>, Vec<usize>) {
    let mut kept = Vec::new();
    let positions = items.map(|item| intern(&mut kept, item)).collect();
    (kept, positions)
}

pub fn intern<T: PartialEq>(kept: &mut Vec<T>, item: T) -> usize {
    kept.iter().position(|other| *other == item).unwrap_or_else(|| {
        kept.push(item);
        kept.len() - 1
    })
}
