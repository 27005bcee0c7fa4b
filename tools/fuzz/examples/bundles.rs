//! Whole files: hosts, archives, bundles, compressed bundles' headers and code objects.

#![no_main]

use amdgpu_target::TargetId;
use amdgpu_target::object::{self, Bundle, Found, Kpack, KpackReference, ObjectError};
use fuzz::{print, read_kernels};

const DEVICES: [TargetId; 2] =
    [TargetId::from_name("gfx90a:xnack-").unwrap(), TargetId::from_name("gfx1101").unwrap()];

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let report = |error: ObjectError| {
        print(error);
        assert!(error.offset() <= file.len());
    };
    if let Ok(archive) = Kpack::parse(file) {
        archive.payloads().filter_map(Result::err).for_each(report);
        archive.entries().filter_map(Result::err).for_each(report);
    }
    KpackReference::find(file).err().map(report);
    for found in object::bundles(file) {
        match found {
            Ok(Found::Bundle(bundle)) => read(bundle, file).unwrap_or_else(report),
            Ok(Found::Compressed(bundle)) => {
                assert!(file[bundle.payload_offset()..].starts_with(bundle.payload()));
            }
            Ok(_) => unreachable!("a kind of bundle that is not fuzzed"),
            Err(error) => report(error),
        }
    }
});

fn read(bundle: Bundle<'_>, file: &[u8]) -> Result<(), ObjectError> {
    let mut count = 0;
    for entry in bundle.entries() {
        let entry = entry?;
        count += 1;
        assert!(
            entry.bytes().is_empty() || file[entry.offset()..].as_ptr() == entry.bytes().as_ptr()
        );
        print(entry.target());
        entry.id().map(print);
        entry.code_object()?.map(read_kernels).transpose()?;
    }
    for device in DEVICES {
        let selection = bundle.select(device)?;
        let rejected = selection.rejected().inspect(|(_, reason)| drop(print(reason))).count();
        assert_eq!(rejected + usize::from(selection.entry().is_some()), count);
        if let Some(object) = selection.entry().and_then(|it| it.code_object().unwrap()) {
            assert_eq!(object.target_id().unwrap().runs_on(device), Ok(()));
        }
    }
    Ok(())
}
