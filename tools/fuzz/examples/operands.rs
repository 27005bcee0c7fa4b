//! Assembly files, control instructions, each operand alone, and registers.

#![no_main]

use amdgpu_target::isa::Register;
use amdgpu_target::operand::*;
use amdgpu_target::{AsmError, AsmText, Subtarget};
use fuzz::{points_into, print, round_trip};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((subtarget, text)) = fuzz::subtarget(data) else { return };
    let Ok(text) = str::from_utf8(text) else { return };
    operands(text, &subtarget);
    file(text, &subtarget);
});

/// Printing may hide bits that mean nothing, so it is the text that must come back the same.
fn settles<T>(
    text: &str,
    parse: impl Fn(&str) -> Result<T, AsmError>,
    display: impl Fn(T) -> AsmText,
) {
    match parse(text).map(&display).map(print) {
        // As in LLVM, the default format prints as nothing, an unknown name as a comment, and some
        // literals as floats. None of these is read back.
        Ok(printed) if printed.is_empty() || printed.contains("/*") || printed.contains('.') => {}
        Ok(printed) => assert_eq!(parse(&printed).map(display).map(print), Ok(printed)),
        Err(error) => points_into(text, error.offset(), error),
    }
}

fn operands(text: &str, gpu: &Subtarget) {
    if let Some(layout) = gpu.waitcnt() {
        settles(text, |text| layout.parse(text), |word| layout.display(word));
    }
    settles(text, |text| Depctr::parse(text, gpu), |it| it.display(gpu));
    settles(text, DelayAlu::parse, DelayAlu::display);
    settles(text, |text| Sendmsg::parse(text, gpu), |it| it.display(gpu));
    settles(text, |text| Hwreg::parse(text, gpu), |it| it.display(gpu));
    settles(text, |text| ExportTarget::parse(text, gpu), |it| it.display(gpu));
    settles(text, |text| BufferFormat::parse(text, gpu), |it| it.display(gpu));
    settles(text, |text| ControlInstruction::parse(text, gpu), |it| it.display());
    if let Some(register) = round_trip::<Register>(text, |error| error.offset()) {
        std::hint::black_box((register.bits(gpu), register.vgpr_class()));
    }
    if let Ok(exact) = ControlInstruction::parse(text, gpu) {
        assert_eq!(ControlInstruction::parse_lenient(text, gpu), Ok(exact));
        assert_eq!(
            ControlInstruction::decode(exact.op(), exact.encode().as_bytes(), gpu),
            Some(exact)
        );
    }
}

fn file(text: &str, gpu: &Subtarget) {
    let read = |source: &str| -> Vec<_> {
        let read = |statement: Statement<'_>| {
            assert!(source.is_char_boundary(statement.offset()));
            let parsed = statement.text().and_then(|it| ControlInstruction::parse_lenient(it, gpu));
            (statement.line(), parsed.map_err(|error| error.kind()))
        };
        statements(source).map(read).collect()
    };
    let unix = text.replace(['\r', '\u{feff}'], "");
    assert_eq!(read(&format!("\u{feff}{}", unix.replace('\n', "\r\n"))), read(&unix));
    read(text);
}
