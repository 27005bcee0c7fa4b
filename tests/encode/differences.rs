//! The differences from `llvm-mc` that the manual lists.

use amdgpu_target::isa::Modifier;
use llvm_oracle::corpus::from_hex;

use crate::lines::{REFUSED, llvm};
use crate::{disassembler, encoder};

const CUT: &str = "a value that is cut to fit";
const DROPPED: &str = "a part that is dropped";

/// The text of an answer's code, if that is one whole instruction with no invalid operand.
pub fn printed(subtarget: &str, answer: &str) -> Option<String> {
    let (disassembler, code) = (disassembler(subtarget), from_hex(answer.split(' ').next()?));
    let step = disassembler.decode(&code, 0).ok().filter(|it| it.size() == code.len())?;
    Some(step.instruction()?.to_string()).filter(|text| !text.contains("/*"))
}

fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

fn integer(text: &str) -> Option<i128> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let value =
        digits.strip_prefix("0x").map_or(digits.parse(), |hex| i128::from_str_radix(hex, 16));
    Some(sign * value.ok()?)
}

/// An operand as no name and itself, or a modifier's name and value.
fn parts(word: &str) -> (&str, &str) {
    word.split_once(':').filter(|it| Modifier::from_name(it.0).is_some()).unwrap_or(("", word))
}

/// Whether `shown` has the integer that `word` has, under the same name.
fn shows(shown: &str, word: &str) -> bool {
    let (name, value) = parts(word);
    shown.split([' ', ',']).map(parts).any(|own| own.0 == name && integer(own.1) == integer(value))
}

/// Whether `word` is a number past 16 bits of which `shown` has only the low ones, or a float too small
/// for a half that it has as an integer.
fn is_cut(word: &str, shown: &str) -> bool {
    let low = match integer(word) {
        Some(value @ 0x1_0000..) if !shows(shown, word) => value & 0xffff,
        _ if word == "1e-7" => 2,
        _ => return false,
    };
    !has_any(shown, &[".0", ".5", "0.159"]) && shows(shown, &low.to_string())
}

/// Why we refuse a line that LLVM takes. `shown` is the text of the code that LLVM gives.
fn stricter(subtarget: &str, line: &str, shown: &str) -> Option<&'static str> {
    let error = encoder(subtarget).parse(line).err()?;
    let (message, word) = (error.to_string(), line[error.offset()..].split([' ', ',']).next()?);
    let (value, is_lost) =
        (parts(word).1, |part| line.matches(part).count() > shown.matches(part).count());
    let is_field =
        has_any(&message, &["must be from", "must be 0", "an integer", "fit imm", "soffset must"]);
    let is_float = value.parse::<f64>().is_ok() && integer(value).is_none();
    let is_constant = is_float || integer(value).is_some();
    let is_gained = |part| line.matches(part).count() < shown.matches(part).count();
    let is_flag = Modifier::from_name(word.strip_prefix("no").unwrap_or(word)).is_some();
    Some(match () {
        _ if message == "expected a number" && value.starts_with('[') => "arithmetic",
        _ if has_any(line, &["--"]) || is_float && message.contains("malformed") => "arithmetic",
        _ if word.starts_with("UC_VERSION_") && line.contains("-UC_") => "arithmetic",
        _ if line.split([' ', ',']).any(|it| is_cut(it, shown)) => CUT,
        _ if is_field && integer(value).is_some_and(|it| it < 0 || !shows(shown, word)) => CUT,
        _ if is_float && (is_field || line.starts_with("s_setreg_imm32")) => CUT,
        _ if is_constant && ["src_", "ttmp"].into_iter().any(is_gained) => CUT,
        _ if is_constant && line.starts_with("s_get_barrier_state") && !shown.contains(word) => CUT,
        _ if word.starts_with("v[") && !shown.contains(word) && shown.contains("_dpp") => CUT,
        _ if line.contains("_f64") && shown.contains("_dpp") && is_gained("v[") => CUT,
        _ if message.contains("does not fit") && has_any(line, &["v_perm_pk16", "_sr_"]) => CUT,
        _ if message.contains("does not fit")
            && has_any(word, &["5e-324", "0x3ff0000000000000", "0x3c003c00"]) =>
        {
            CUT
        }
        _ if ["src_", "vccz", "scc", "null"].into_iter().any(is_lost) => CUT,
        _ if line.contains("lds_direct") && line.starts_with("v_dual") => {
            "a register that the processor lacks"
        }
        _ if line.contains("lit64(") || line.contains("lit(") && shown.contains("lit(0x0)") => {
            DROPPED
        }
        _ if ["sext(", "lit("].into_iter().any(is_lost) || message.contains("compr") => DROPPED,
        _ if is_flag && (word.starts_with("no") || is_lost(word)) => DROPPED,
        _ if message.contains("absolute")
            && shown.matches('|').count() < line.matches(['|', '(', ')']).count() =>
        {
            DROPPED
        }
        _ => return None,
    })
}

/// Why we take a line that LLVM refuses.
fn kinder(subtarget: &str, line: &str, ours: &str) -> Option<&'static str> {
    let shown = printed(subtarget, ours)?;
    let order = |text: &str| Vec::from_iter(text.split([' ', ':']).filter_map(Modifier::from_name));
    let (own, usual) = (order(line), order(&shown));
    let common = |of: &[Modifier], with: &[Modifier]| {
        Vec::from_iter(of.iter().filter(|it| with.contains(it)).copied())
    };
    // A modifier at its default is not printed, so its place cannot be compared.
    let is_unprinted = own.len() > usual.len().max(1) || line.contains(" no") && !own.is_empty();
    let is_reordered =
        common(&own, &usual) != common(&usual, &own) || is_unprinted || line.contains("], format:");
    let is_inline =
        has_any(line, &[" 0.159", "(0.159", " 0x3c00", " 0x3118", " 0xfff", " 0x3ff00000"])
            && ours.len() <= 24
            && has_any(&shown, &["_sel:", "_dpp", "dpp8", "row_mask", "_f64"]);
    // LLVM's disassembler prints these calls around a constant, and its parser trips over them.
    let is_taken_without = |call| {
        let Some((head, rest)) = line.split_once(call) else { return false };
        let bare = format!("{subtarget} {head}{}", rest.replacen(')', "", 1));
        rest.starts_with(|it: char| it.is_ascii_digit() || it == '-') && llvm(&[bare]) != [REFUSED]
    };
    Some(match () {
        _ if is_reordered && llvm(&[format!("{subtarget} {shown}")]) == [ours] => {
            "modifiers in another order"
        }
        _ if line.starts_with("v_dual")
            && (subtarget.starts_with("gfx120") || subtarget.starts_with("gfx12-generic"))
            && llvm_oracle::llvm24::assemble(subtarget, line).status.success() =>
        {
            "a pair that LLVM 24 takes"
        }
        _ if line.contains("TH_ATOMIC_NT_RETURN") && line.contains("SCOPE_SYS")
            || line.starts_with("v_ldexp_f16") && is_taken_without("sext(")
            || has_any(line, &["v_pk_fmac_f16", "v_dot2c_f32_f16", "v_dot2acc_f32_f16"])
                && is_taken_without("lit(") =>
        {
            "a line that LLVM prints"
        }
        _ if is_inline
            || line.contains("--")
            || line.contains("bf16") && line.contains("65520") =>
        {
            "a constant that LLVM takes elsewhere"
        }
        _ => return None,
    })
}

/// Why both take a line, and give other code.
fn other_code(subtarget: &str, line: &str, llvm: &str, ours: &str) -> Option<&'static str> {
    let (theirs, own) = (printed(subtarget, llvm)?, printed(subtarget, ours)?);
    let has_hold_bit =
        from_hex(ours)[0] | 0x80 == from_hex(&llvm[..2])[0] && ours[2..] == llvm[2..];
    Some(match () {
        _ if has_any(subtarget, &["gfx101", "gfx10-1"])
            && line.contains("depctr_")
            && has_hold_bit =>
        {
            "LLVM's first answer"
        }
        _ if line.contains("lit(") && (theirs.contains("lit64(") || !theirs.contains("lit(")) => {
            DROPPED
        }
        _ if own.contains("sext(") && !theirs.contains("sext(") && !own.contains("sext(v") => {
            DROPPED
        }
        _ => return None,
    })
}

/// Which listed difference explains why we do not give LLVM's answer.
pub fn listed_difference(
    subtarget: &str,
    line: &str,
    llvm: &str,
    ours: &str,
) -> Option<&'static str> {
    let is_unread = ours.strip_prefix(llvm).is_some_and(|rest| {
        rest.starts_with(" decodes as v_wmma_ld_scale") || rest == " does not decode"
    });
    let has_signed_constant = ["neg(", "abs(", "|"].iter().any(|sign| {
        line.split(sign)
            .skip(1)
            .any(|rest| rest.starts_with(|it: char| it.is_ascii_digit() || "-l".contains(it)))
    });
    let is_new_pair = subtarget.starts_with("gfx125") && line.starts_with("v_dual");
    match (llvm, ours) {
        _ if is_unread && has_any(line, &["src_", "vccz", "exec"]) => {
            Some("code that no disassembler reads")
        }
        _ if is_new_pair && line.contains("v_dual_dot2acc") => {
            Some("a pair that the hardware lacks")
        }
        _ if ours.contains(' ') => None,
        _ if is_new_pair && has_signed_constant && (llvm == REFUSED || ours == REFUSED) => {
            Some("a sign on a pair's constant")
        }
        (REFUSED, _) => kinder(subtarget, line, ours),
        _ if printed(subtarget, llvm).is_none() => Some("LLVM gives no instruction"),
        _ if llvm.contains("Low 32-bits will be set to zero") => Some(CUT),
        (_, REFUSED) => stricter(subtarget, line, &printed(subtarget, llvm)?),
        _ => other_code(subtarget, line, llvm, ours),
    }
}
