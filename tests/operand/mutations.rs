//! Lines with a token dropped, doubled or replaced are taken or refused as `llvm-mc` does.

use amdgpu_target::AsmErrorKind;
use amdgpu_target::operand::{ControlInstruction, statements};
use llvm_oracle::Rng;

use crate::{DIALECTS, lines, llvm, subtarget};

/// Runs of letters and digits, and single other characters.
fn tokens(line: &str) -> Vec<&str> {
    let in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let chunks = line.as_bytes().chunk_by(|a, b| in_word(a) && in_word(b));
    chunks.map(|chunk| str::from_utf8(chunk).unwrap()).collect()
}

/// Seeded lines, each with its processor. The mnemonic stays, and there are no comments.
fn mutated(count: usize) -> Vec<(&'static str, String)> {
    let lines = lines::written().into_iter().filter(|line| !line.contains(['/', '#', ';']));
    let lines: Vec<Vec<&str>> = lines.map(tokens).filter(|tokens| tokens.len() > 2).collect();
    let pool: Vec<&str> = lines.iter().flat_map(|tokens| &tokens[2..]).copied().collect();
    let mut rng = Rng::with_seed(4);
    let mutate = |_| {
        let mut line = rng.choice(&lines).unwrap().clone();
        let (place, token) = (rng.usize(2..line.len()), *rng.choice(&pool).unwrap());
        match rng.u8(..4) {
            0 => drop(line.remove(place)),
            1 => line.insert(place, line[place]),
            2 => line.insert(place + 1, token),
            _ => line[place] = token,
        }
        (rng.choice(DIALECTS).unwrap(), line.concat())
    };
    (0..count).map(mutate).collect()
}

#[test]
#[ignore = "needs LLVM"]
fn mutated_lines_are_taken_or_refused_as_llvm_does() {
    let lines = mutated(40_000);
    let asked: Vec<String> = lines.iter().map(|(gpu, line)| format!("line {gpu} {line}")).collect();
    let (mut taken, mut stricter, mut wrong) = (0, 0, Vec::new());
    for ((gpu, line), answer) in lines.iter().zip(llvm(&asked)) {
        match ControlInstruction::parse(line, &subtarget(gpu)).map(lines::describe) {
            Ok(ours) if ours == answer => taken += 1,
            Err(_) if answer == "refused" => {}
            Err(error) if is_listed_difference(error.kind(), line) => stricter += 1,
            ours => wrong.push(format!("{gpu} {line}\n  LLVM: {answer}\n  ours: {ours:?}")),
        }
    }
    assert!(
        wrong.is_empty(),
        "{} differ\n{}",
        wrong.len(),
        wrong[..wrong.len().min(20)].join("\n")
    );
    assert!(taken > 2000, "{taken}");
    println!("{taken} taken by both, {stricter} by LLVM alone, the rest by neither");
}

/// Arithmetic, or an immediate, literal or operation that `llvm-mc` cuts to fit.
fn is_listed_difference(kind: AsmErrorKind, line: &str) -> bool {
    let cuts = ["s_waitcnt ", "s_waitcnt(", "s_delay_alu", "s_setreg_imm32", "s_sendmsg_rtn"];
    let wide_operation = line.starts_with("s_sendmsg ") && line.contains(", 0x100000000");
    kind == AsmErrorKind::Expression
        || kind == AsmErrorKind::OutOfRange && wide_operation
        || matches!(kind, AsmErrorKind::OutOfRange | AsmErrorKind::MalformedNumber)
            && cuts.iter().any(|mnemonic| line.starts_with(mnemonic))
            && !line.contains("mcnt")
}

#[test]
fn an_error_points_at_a_character_of_the_text() {
    let mut rng = Rng::with_seed(5);
    for (gpu, mut line) in mutated(5_000) {
        let junk =
            rng.choice(["", "é", "/*", "*/", "\n", "\"", "'", "\\", ":", "\0", "#"]).unwrap();
        line.insert_str(rng.usize(..=line.len()), junk);
        if let Err(error) = ControlInstruction::parse(&line, &subtarget(gpu)) {
            assert!(line.is_char_boundary(error.offset()), "{line:?}: {error:?}");
        }
        for statement in statements(&line) {
            let text = statement.text().unwrap_or("/*");
            assert!(!text.is_empty() && line[statement.offset()..].starts_with(text), "{line:?}");
        }
    }
}
