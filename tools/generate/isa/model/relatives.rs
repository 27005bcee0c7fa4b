//! The forms of an instruction that only their names relate.

use super::census::Census;

/// A word of a name that starts its suffix, besides any that has a lower-case letter.
const SUFFIX_WORDS: [&str; 14] = [
    "ADDR64", "BOTHEN", "IDXEN", "OFFEN", "OFFSET", "VBUFFER", "TFE", "RTN", "SADDR", "ST", "SV",
    "SVS", "IMM", "SGPR",
];

pub fn stem(name: &str) -> &str {
    if let Some(at) = name.find("_X_").filter(|_| name.starts_with("V_DUAL")) {
        return &name[..at];
    }
    let starts_suffix = |rest: &str| {
        let word = rest.split('_').next().expect("a word");
        let size = word.strip_prefix('V').is_some_and(|count| count.parse::<u8>().is_ok());
        size || SUFFIX_WORDS.contains(&word) || word.starts_with(char::is_lowercase)
    };
    let cut = name.match_indices('_').find(|&(at, _)| starts_suffix(&name[at + 1..]));
    cut.map_or(name, |(at, _)| &name[..at])
}

/// LLVM relates the pseudos. A real opcode's relatives are named after theirs as it is after its own.
pub fn buffer_forms(census: &Census, opcode: usize) -> Option<Vec<Option<usize>>> {
    let pseudo = census.pseudo[opcode].unwrap_or(opcode);
    let mut targets = census.numbers(census.fact("buffer_forms", pseudo)?);
    assert_eq!(targets.pop(), Some(None), "no form has five elements");
    let like_this = |target: usize| match census.names[opcode].strip_prefix(&census.names[pseudo]) {
        Some(ending) => census.number(&format!("{}{ending}", census.names[target])),
        None => {
            let column = census.reals[pseudo].iter().position(|real| *real == Some(opcode));
            if target == pseudo { Some(opcode) } else { census.reals[target][column?] }
        }
    };
    Some(targets.into_iter().map(|target| like_this(target?)).collect())
}

/// LLVM relates the real opcodes, but all of them say their widths in their names.
pub fn format_forms(census: &Census, opcode: usize) -> Option<Vec<Option<usize>>> {
    const WIDTHS: [&str; 3] = ["f8", "f6", "f4"];
    let (head, rest) = census.names[opcode].split_once("_F8F6F4_")?;
    let tail = rest.get("f8_f8".len()..)?;
    let names = WIDTHS.map(|a| WIDTHS.map(|b| format!("{head}_F8F6F4_{a}_{b}{tail}")));
    Some(names.as_flattened().iter().map(|name| census.number(name)).collect())
}
