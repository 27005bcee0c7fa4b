//! The mangled names of OpenCL built-ins.

#![no_main]

use amdgpu_target::opencl::Builtin;
use fuzz::{print, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let parsed = round_trip::<Builtin>(text, |error| error.offset());
    assert_eq!(Builtin::from_symbol(text), parsed);
    let Some(builtin) = parsed else { return };
    assert_eq!(builtin.mangle(&mut [0; Builtin::MAX_MANGLED_LEN]), Ok(&*print(builtin)));
    let rebuilt = Builtin::from_params(builtin.function(), builtin.params());
    assert_eq!(rebuilt.and_then(|it| it.with_prefix(builtin.prefix())), Some(builtin));
    assert!(builtin.accepts(&Vec::from_iter(builtin.params().iter().map(|it| it.to_ir()))));
    print(builtin.prototype());
    print(builtin.ir_declaration());
    std::hint::black_box(builtin.is_declared());
});
