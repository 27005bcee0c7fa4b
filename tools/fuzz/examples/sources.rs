//! A source file, with macros and expressions.

#![no_main]

use amdgpu_target::assemble::{Assembler, Included, Includes, Linking};
use amdgpu_target::object::CodeObject;

/// Every name is the same small file.
struct Header;

impl Includes for Header {
    fn read(&self, name: &str, _: &str) -> Result<Included, String> {
        Ok(Included { name: name.into(), bytes: b".ifndef n\nn = 2\n.endif".into() })
    }
}

fn written(assembler: &Assembler, source: &[u8], linking: Linking) -> Option<Vec<u8>> {
    match assembler.read_with("k.s", source, &Header).and_then(|it| it.write(linking)) {
        Ok(written) => Some(written.into_bytes()),
        Err(errors) => {
            assert!(!errors.is_empty());
            fuzz::print_lines(errors);
            None
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((subtarget, source)) = fuzz::subtarget(data) else { return };
    let assembler = Assembler::new().with_target(&subtarget);
    let linking = if source.len() % 2 == 0 { Linking::Linked } else { Linking::Relocatable };
    let file = written(&assembler, source, linking);
    if let Some(file) = &file {
        CodeObject::parse(file).unwrap();
        // A short source can ask for a gibibyte.
        if file.len() > 1 << 16 {
            return;
        }
        fuzz::rewriting::comes_back(file);
    }
    if !source.contains(&b'\r') {
        let lines = Vec::from_iter(source.split(|&byte| byte == b'\n'));
        assert!(written(&assembler, &lines.join(&b"\r\n"[..]), linking) == file);
    }
});
