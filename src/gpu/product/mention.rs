//! Finds the products that a longer text mentions, such as a card maker's name for one, a CPU's name
//! or a line of `lspci`.
//!
//! Most of such a text means nothing to us, so the danger is to take a product for the start of
//! another: `RX 7700S` and `RX 7700` have different processors. So the longest name wins at each word,
//! and a text gives nothing if a name goes on in a way that the table lacks, or if it starts a name
//! that the table lacks.

use super::entry::Product;

/// It has room for more than the chips that are sold as "Radeon Graphics".
pub(super) type Mentions = heapless::Vec<Product, 32>;

/// A text with more words than this is no name.
const WORDS: usize = 64;

/// The words after "Radeon" that start a name as well as it does.
const SERIES: [&[u8]; 4] = [b"rx", b"wx", b"r9", b"vega"];

/// Endings that make a number a GPU's with no "RX" before it, unless it is a Ryzen's.
const ENDINGS: [&[u8]; 3] = [b"xt", b"xtx", b"gre"];

/// The short words that may follow a name and make no other model of it.
#[rustfmt::skip]
const HARMLESS: [&[u8]; 22] = [
    b"oc", b"vf", b"hf", b"oam", b"oem", b"itx", b"lp", b"pro", b"evo", b"rgb", b"gpu", b"apu", b"amd",
    b"rev", b"rx", b"w", b"and", b"or", b"by", b"in", b"on", b"of",
];

/// A laptop's GPU is often another chip than the card of the same number.
const PORTABLE: [&[u8]; 3] = [b"mobile", b"laptop", b"notebook"];

fn words(text: &str) -> impl Iterator<Item = &[u8]> + Clone {
    let all = text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    all.filter(|word| !word.is_empty() && !is_among(word, &[b"tm"]))
}

fn is_among(word: &[u8], list: &[&[u8]]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Whether `word` is one of `starts` with a number, as `MI300X` is.
fn is_numbered(word: &[u8], starts: &[&[u8]]) -> bool {
    let start = word.split(u8::is_ascii_digit).next();
    start.is_some_and(|start| start.len() < word.len() && is_among(start, starts))
}

/// How many of the words of `typed` spell `name`, wherever each puts its spaces.
fn spelt<'a>(typed: &[&[u8]], name: impl Iterator<Item = &'a [u8]>) -> Option<usize> {
    let mut letters = name.flatten().peekable();
    for (before, word) in (0..WORDS).zip(typed) {
        if !word.iter().all(|byte| letters.next().is_some_and(|it| it.eq_ignore_ascii_case(byte))) {
            return None;
        }
        if letters.peek().is_none() {
            return before.checked_add(1);
        }
    }
    None
}

impl Product {
    /// How many words at the start of `typed` are its name, or an end of it that only it can have.
    /// `780M` is not one: NVIDIA has that too.
    fn length_in(self, typed: &[&[u8]], has_cpu: bool) -> Option<usize> {
        let name = words(self.name());
        let last = name.clone().last()?;
        // Many a CPU's graphics is "RX Vega" too.
        if is_among(last, &[b"vega"]) {
            return None;
        }
        let starts = (0..WORDS).zip(name.clone()).filter(|&(at, word)| {
            at == 0
                || is_among(word, &SERIES)
                || is_numbered(word, &[b"mi", b"w", b"v", b"r"])
                || is_numbered(word, &[b""]) && is_among(last, &ENDINGS) && !has_cpu
        });
        starts.filter_map(|(at, _)| spelt(typed, name.clone().skip(at))).max()
    }

    fn is_portable(self) -> bool {
        words(self.name()).any(|word| matches!(word, [.., b'0'..=b'9', b'M' | b'S']))
    }
}

/// The products in one line of text. `None` if it may mean one that the table lacks.
pub(super) fn mentions(text: &str) -> Option<Mentions> {
    let mut all = heapless::Vec::<&[u8], WORDS>::new();
    words(text).try_for_each(|word| all.push(word)).ok()?;
    let has = |list: &[&[u8]]| all.iter().any(|word| is_among(word, list));
    // A card's other devices are often named after an older chip.
    if has(&[b"audio", b"usb", b"switch"]) || text.as_bytes().trim_ascii().contains(&b'\n') {
        return None;
    }
    let (has_cpu, is_portable) = (has(&[b"ryzen"]), has(&PORTABLE));

    let (mut found, mut before, mut read_to) = (Mentions::new(), &[][..], 0);
    for (at, &word) in (0..WORDS).zip(&all) {
        let rest = all.get(at..)?;
        // A chip's name may be a card maker's brand too, unless it has a number. `lspci` has one
        // after "[AMD/ATI]".
        let is_chip = is_among(core::mem::replace(&mut before, word), &[b"ati"]);
        let is_free = at >= read_to;
        let lengths = Product::all().filter_map(|it| {
            let length = if it.is_code_name() {
                let is_numbered = matches!(it.name().as_bytes(), [.., b'0'..=b'9']);
                spelt(rest, words(it.name())).filter(|_| is_chip || is_numbered && is_free)
            } else {
                it.length_in(rest, has_cpu).filter(|_| !is_chip || !is_among(word, &[b"vega"]))
            };
            Some((it, length?))
        });
        let Some(longest) = lengths.clone().map(|it| it.1).max() else {
            let starts_name =
                is_among(word, &[b"rx"]) || is_numbered(word, &[b"rx", b"mi", b"gfx"]);
            if starts_name && is_free {
                return None;
            }
            continue;
        };
        read_to = read_to.max(at.wrapping_add(longest));
        let goes_on = rest.get(longest).is_some_and(|next| {
            next.len() <= 3
                && next.iter().all(u8::is_ascii_alphabetic)
                && !is_among(next, &HARMLESS)
        });
        for (product, _) in lengths.filter(|it| it.1 == longest) {
            if !product.is_code_name() && (goes_on || is_portable && !product.is_portable()) {
                return None;
            }
            if !found.contains(&product) {
                found.push(product).ok()?;
            }
        }
    }
    Some(found)
}
