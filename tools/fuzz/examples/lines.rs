//! Lines of assembly, to machine code and back.

#![no_main]

use amdgpu_target::isa::{Disassembler, Encoder, Evaluation, Expression};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((subtarget, text)) = fuzz::subtarget(data) else { return };
    let (Some(encoder), Ok(text)) = (Encoder::new(&subtarget), str::from_utf8(text)) else {
        return;
    };
    let disassembler = Disassembler::new(&subtarget).unwrap();

    let mut code = [0; 256];
    match encoder.parse_lines(text, &mut code) {
        Ok(size) => assert_eq!(encoder.size_of_lines(text), Ok(size)),
        Err(error) => assert!(error.display_in(text).as_str().starts_with("line ")),
    }
    // An evaluator may claim any length, and any value.
    let evaluate = |it: Expression| {
        let first = i64::from(*it.text.as_bytes().first()?);
        Some(Evaluation {
            length: first as usize % 5,
            value: (first % 3 > 0).then_some(first - 100),
        })
    };
    if let Ok(parsed) = encoder.parse_with(text, evaluate) {
        assert!(parsed.pending.is_none_or(|it| it.place < parsed.instruction.size()));
    }

    match encoder.parse(text) {
        Err(error) => assert!(text.is_char_boundary(error.offset()), "{error}"),
        Ok(instruction) => {
            // What is encoded passes the check of machine code.
            let decoded = instruction.view(&disassembler, 0).instruction();
            if let Some(decoded) = decoded.filter(|it| instruction == (*it).into()) {
                assert_eq!(encoder.check(&decoded), Ok(()), "{instruction:?}");
            }
        }
    }
});
