//! Finds a product by its name as people type it.
//!
//! Names are compared by their letters and digits alone, so `RX 7800 XT`, `rx7800xt` and
//! `RX-7800XT` are one. Only the closest kind of match counts: `Vega 20` is that chip, though
//! `Radeon Pro Vega 20` ends the same way.

use super::entry::Product;
use super::mention::mentions;

/// Words that tell no product from another.
const FILLERS: [&[u8]; 8] =
    [b"amd", b"radeon", b"instinct", b"tm", b"graphics", b"gpu", b"accelerator", b"series"];

/// How a text matches a name. The closest is the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    /// The same letters and digits.
    Exact,
    /// The same but for fillers: `MI300X` for `Instinct MI300X`.
    Whole,
    /// Its last words, with a number among them: `7800 XT` for `Radeon RX 7800 XT`.
    End,
    /// Some of it, not ending within a number: `MI300` for `Instinct MI300X`, but not `MI30`.
    Part,
}

/// The letters and digits of a name, in lower case.
#[derive(Clone)]
struct Key {
    bytes: heapless::Vec<u8, 63>,
    /// Bit `i` is set if a word starts or the last one ends at byte `i`.
    edges: u64,
}

impl Key {
    /// `None` if `text` is longer than any name.
    fn new(text: &str, fillers: &[&[u8]]) -> Option<Key> {
        let mut key = Key { bytes: heapless::Vec::new(), edges: 1 };
        for word in text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric()) {
            let word = without(word, fillers);
            if !matches!(word, [b'1'..=b'9', .., b'g' | b'G', b'b' | b'B'] if word.len() <= 5) {
                word.iter().try_for_each(|byte| key.bytes.push(byte.to_ascii_lowercase())).ok()?;
                key.edges |= 1u64.wrapping_shl(key.bytes.len() as u32);
            }
        }
        Some(key)
    }

    fn has_edge(&self, at: usize) -> bool {
        self.edges.wrapping_shr(at as u32) & 1 == 1
    }

    /// How `typed` matches this name, if it does.
    fn matched_by(&self, typed: &[u8]) -> Option<Match> {
        if self.bytes == typed {
            return Some(Match::Whole);
        }
        let has_number = typed.iter().any(u8::is_ascii_digit);
        let starts = (0..self.bytes.len()).filter(|&at| self.has_edge(at) && typed.len() >= 3);
        let matches = starts.filter_map(|at| match self.bytes.get(at..)?.strip_prefix(typed)? {
            [] if has_number => Some(Match::End),
            _ if self.has_edge(at.wrapping_add(typed.len())) && (has_number || at == 0) => {
                Some(Match::Part)
            }
            [b'a'..=b'z', ..] if matches!(typed, [.., b'0'..=b'9']) => Some(Match::Part),
            _ => None,
        });
        matches.min()
    }
}

/// `word` less the `fillers` at either end, which are there when it was typed with no spaces.
fn without<'a>(mut word: &'a [u8], fillers: &[&[u8]]) -> &'a [u8] {
    let shorter = |word: &'a [u8], filler: &[u8]| {
        let (start, after) = word.split_at_checked(filler.len())?;
        let (before, end) = word.split_at_checked(after.len())?;
        let at_start = start.eq_ignore_ascii_case(filler).then_some(after);
        at_start.or(end.eq_ignore_ascii_case(filler).then_some(before))
    };
    while let Some(rest) = fillers.iter().find_map(|filler| shorter(word, filler)) {
        word = rest;
    }
    word
}

impl Product {
    /// The products that `text` may mean, however it is spaced or cased, and with or without
    /// words such as "AMD Radeon" or "16GB". It is ambiguous if they differ in their processor.
    ///
    /// A text that is no name gives the products that it mentions, as a card maker's name or a CPU's
    /// does. It gives none if it may mean a product that is not known.
    ///
    /// ```
    /// use amdgpu_target::Product;
    ///
    /// let first = |text| Product::find(text).next().map(Product::name);
    /// assert_eq!(first("Sapphire Pulse RX 7600 8GB"), Some("Radeon RX 7600"));
    /// assert_eq!(first("Sapphire Pulse RX 7600 XTX"), None);
    /// ```
    pub fn find(text: &str) -> impl Iterator<Item = Product> + Clone + use<> {
        let keys = Key::new(text, &[]).zip(Key::new(text, &FILLERS));
        let keys = keys.filter(|(exact, _)| !exact.bytes.is_empty());
        let closeness = move |product: Product| {
            let (exact, bare) = keys.as_ref()?;
            if Key::new(product.name(), &[])?.bytes == exact.bytes {
                return Some(Match::Exact);
            }
            Key::new(product.name(), &FILLERS)?.matched_by(&bare.bytes)
        };
        let closest = Product::all().filter_map(&closeness).min();
        let mentioned = if closest.is_none() { mentions(text) } else { None };
        // That name says nothing beside another.
        let is_vague = |it: &Product| it.name() == "Radeon Graphics";
        let takes_vague = mentioned.iter().flatten().all(is_vague);
        Product::all().filter(move |product| match &mentioned {
            Some(mentioned) => mentioned.contains(product) && (takes_vague || !is_vague(product)),
            None => closest.is_some() && closeness(*product) == closest,
        })
    }
}
