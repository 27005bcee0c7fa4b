//! A code object, which is loaded, and whose kernels are launched.

#![no_main]

use std::hint::black_box;

use amdgpu_target::abi::ImplicitArgument;
use amdgpu_target::launch::{Chip, Dispatch, Launcher, Runtime, Scratch};
use amdgpu_target::object::{CodeObject, Image, Kernel};
use fuzz::print;

const BASE: u64 = 0x7f00_0000_0000;
/// The largest image and argument block that are tried.
const MOST_BYTES: u64 = 1 << 20;
/// The bytes after either, which must stay as they are.
const GUARD: usize = 16;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(object) = CodeObject::parse(file) else { return };
    let Ok(image) = object.image().map_err(print) else { return };
    load(&image);
    let variable = image.variable("counter");
    assert!(variable.is_none_or(|it| it.address + it.size <= image.size()));

    for listed in object.kernels().map_while(Result::ok) {
        let Ok(name) = str::from_utf8(listed.name().as_bytes()) else { continue };
        let found = image.kernel(name).map_err(print).ok().flatten();
        for kernel in found.iter().chain([&listed]) {
            launch(&object, &image, kernel, file[15]);
        }
        let site = object.site(listed.entry_address()).ok().flatten();
        assert!(site.is_none_or(|it| it.offset() < it.code.bytes.len() as u64));
    }
});

/// Every byte of the image is written and none after it, or else none at all.
fn load(image: &Image) {
    // A larger one is refused for lack of room.
    let size = image.size().min(MOST_BYTES) as usize;
    let [first, second] = [0x55, 0xaa].map(|old| {
        let mut memory = vec![old; size + GUARD];
        let result = image.load(BASE, &mut memory, |_| Some(0x1000)).map_err(print);
        let written = if result.is_ok() { image.size() as usize } else { 0 };
        assert!(memory[written..] == vec![old; size + GUARD - written]);
        memory.truncate(written);
        memory
    });
    assert!(first == second);
}

/// The GPU finds the descriptor that was checked, and code where that leads.
fn launch(object: &CodeObject, image: &Image, kernel: &Kernel, choice: u8) -> Option<()> {
    let give = |runtime: Runtime, argument| runtime.with(argument, 0x2000);
    let runtime = ImplicitArgument::all().fold(Runtime::new(), give);
    let runtime = runtime.with_stack(1024).without_metadata();
    let launcher =
        Launcher::new(kernel, object.target_id()?, BASE, &runtime).map_err(print).ok()?;
    let size = Some(launcher.argument_bytes()).filter(|&it| u64::from(it) <= MOST_BYTES)? as usize;

    let arguments = Vec::from_iter(kernel.arguments().into_iter().flatten().map(Result::unwrap));
    let own = Vec::from_iter(arguments.iter().filter(|it| !it.is_hidden()));
    let ones = vec![1; size];
    let values = Vec::from_iter(own.iter().map(|it| &ones[..size.min(it.size as usize)]));
    let mut block = vec![0x55; size + GUARD];
    let has_own = kernel.write_arguments(&values, &mut block).map_err(print).is_ok();

    let workgroup = kernel.metadata().and_then(|it| it.required_workgroup_size);
    let workgroup = workgroup.unwrap_or([u32::from(choice) + 1, 1, 1]);
    let dispatch = Dispatch::new(workgroup.map(|it| it.wrapping_mul(3)), workgroup);
    let packet = launcher.dispatch(&dispatch, &mut block, 1 << 32).map_err(print).ok()?;
    assert_eq!(block[size..], [0x55; GUARD]);
    for (argument, value) in own.iter().zip(values).filter(|_| has_own) {
        assert!(block[argument.offset as usize..].starts_with(value), "an argument is overwritten");
    }

    let address = u64::from_le_bytes(packet.to_bytes()[32..40].try_into().unwrap()) - BASE;
    let descriptor = kernel.descriptor();
    let bytes =
        kernel.kernel_code().map_or(descriptor.to_bytes().to_vec(), |it| it.to_bytes().to_vec());
    let mut loaded =
        image.segments().filter_map(|it| it.bytes.get(address.checked_sub(it.address)? as usize..));
    assert!(loaded.any(|it| it.starts_with(&bytes)), "another descriptor is loaded");
    let entry = address.wrapping_add_signed(descriptor.entry_offset());
    let mut code = image.segments().filter(|it| it.is_executable);
    assert!(code.any(|it| entry.wrapping_sub(it.address) < it.bytes.len() as u64), "no code");

    let scratch =
        Scratch::new(&kernel.subtarget()?, Chip::new(96, 6), launcher.wave_scratch_bytes());
    let scratch = scratch.map_err(print).ok()?;
    black_box(launcher.registers(&dispatch, Some((&scratch, 1 << 33))).map_err(print).ok());
    Some(())
}
