//! Images, against a link by `ld.lld` at the same address.

use amdgpu_target::object::{CodeObject, Image, LoadError, ObjectErrorKind, Rejection};
use llvm_oracle::Rng;

use crate::build::{Folder, HIP};
use crate::support::*;

fn image(file: &[u8]) -> Image<'_> {
    CodeObject::parse(file).unwrap().image().unwrap()
}

const SECTIONS: [&str; 5] = [".rodata", ".text", ".data", ".got", ".bss"];
const STEP: usize = 0x4000;
const OUTSIDE: [(&str, u64); 2] = [("outside", 0x1234_5678_9abc), ("small", 0x1000)];

/// Links `object` with each of the sections at a fixed distance from `base`.
fn link(folder: &Folder, object: &str, base: u64, flags: &str) -> Vec<u8> {
    let place = |(index, name)| {
        format!("{name} {:#x} : {{ *({name}) }}\n", base + (STEP * (index + 1)) as u64)
    };
    let places: String = SECTIONS.into_iter().enumerate().map(place).collect();
    folder.write("places.ld", format!("SECTIONS {{\n. = {:#x};\n{places}}}", base + 0x1000));
    folder.run(&format!("ld.lld -T places.ld -z norelro {flags} {object} -o linked"));
    folder.read("linked")
}

/// `shared` is loaded as `ld.lld` lays out `fixed` at that address.
fn compare(folder: &Folder, shared: &[u8], fixed: &str, base: u64) {
    let image = image(shared);
    let mut memory = vec![0xee; image.size() as usize];
    image
        .load(base, &mut memory, |name| OUTSIDE.iter().find(|it| name == it.0).map(|it| it.1))
        .unwrap();
    let mut flags = OUTSIDE.map(|(name, value)| format!("--defsym={name}={value}")).join(" ");
    if fixed == "fixed.o" {
        flags +=
            " --defsym=low=(ABSOLUTE(zeros)+1)&0xffffffff --defsym=high=(ABSOLUTE(zeros)+1)>>32";
    }
    link(folder, fixed, base, &flags);
    let mut compared = 0;
    for (index, name) in SECTIONS.into_iter().enumerate() {
        let as_bytes = format!("--set-section-flags {name}=alloc,load,contents");
        folder.run(&format!("llvm-objcopy -O binary -j {name} {as_bytes} linked section"));
        let expected = folder.read("section");
        assert_eq!(memory[STEP * (index + 1)..][..expected.len()], expected, "{name} at {base:#x}");
        compared += usize::from(!expected.is_empty());
    }
    assert!(compared >= 4);
}

#[test]
#[ignore = "needs LLVM"]
fn images_are_what_lld_links_at_that_address() {
    let (folder, mut rng) = (Folder::new("images"), Rng::with_seed(25));
    let assemble = "llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx90a -filetype=obj relocations.s";
    folder.run(&format!("{assemble} -o open.o"));
    folder.run(&format!("{assemble} --defsym FIXED=1 -o fixed.o"));
    let mut shared = link(&folder, "open.o", 0, "-shared");
    for (slot, kind) in [(4, 1), (5, 2), (6, 6)] {
        let row = [&(3 * STEP as u64 + 8 * slot).to_le_bytes()[..], &[3, 0, 0, 0]].concat();
        shared = replaced(&shared, &row, &[&row[..8], &[kind]].concat());
    }
    folder.run(&format!("{HIP} -S --offload-arch=gfx1100 --cuda-device-only launch.hip -o hip.s"));
    folder.run("llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj hip.s -o hip.o");
    let compiled = link(&folder, "hip.o", 0, "-shared --emit-relocs");
    for base in [0, 0xffff_0000, rng.u64(..1 << 35) << 12, 0xffff_8000_0000_0000] {
        compare(&folder, &shared, "fixed.o", base);
        compare(&folder, &compiled, "hip.o", base);
    }

    // An address of over 32 bits does not fit `R_AMDGPU_ABS32`, and packed relocations are not passed over.
    let mut memory = vec![0; 8 * STEP];
    let refusal = image(&shared).load(0, &mut memory, |_| Some(1 << 32));
    assert_eq!(refusal, Err(LoadError::BadRelocation { address: 3 * STEP as u64 + 48 }));
    for packing in ["relr", "android"] {
        let packed = link(&folder, "hip.o", 0, &format!("-shared --pack-dyn-relocs={packing}"));
        let refusal = image(&packed).load(0, &mut memory, |_| None);
        assert!(
            matches!(refusal, Err(LoadError::Object(it)) if it.kind() == ObjectErrorKind::Unsupported)
        );
    }
}

/// The figures are those of `llvm-readelf --segments --symbols`.
#[test]
fn an_image_has_the_files_segments_and_variables() {
    let file = sample("launch.hsaco");
    let image = image(&file);
    assert_eq!((image.size(), image.alignment()), (0x4281, 0x1000));
    let segments = image
        .segments()
        .map(|it| (it.address, it.size, it.bytes.len(), it.is_writable, it.is_executable));
    assert!(segments.eq([
        (0, 0xb00, 0xb00, false, false),
        (0x1b00, 0x680, 0x680, false, true),
        (0x3180, 0xe80, 0xb0, true, false),
        (0x4230, 0x51, 0x10, true, false),
    ]));

    let mut memory = vec![0xee; 0x5000];
    image.load(BASE, &mut memory, |_| None).unwrap();
    let value =
        |name| image.variable(name).map(|it| &memory[it.address as usize..][..it.size as usize]);
    assert_eq!(value("bias"), Some(&1.5f32.to_le_bytes()[..]));
    assert_eq!(value("bias_address"), Some(&(BASE + 0x4230).to_le_bytes()[..]));
    assert_eq!(value("calls"), Some(&[0; 64][..]));
    assert_eq!(["scale", "biased", "scale.num_vgpr", "nothing"].map(value), [None; 4]);
    assert!(
        memory[0xb00..0x1b00].iter().all(|&it| it == 0)
            && memory[0x4281..].iter().all(|&it| it == 0xee)
    );
}

#[test]
fn what_cannot_be_loaded_is_refused_before_anything_is_written() {
    let (file, undefined) = (sample("launch.hsaco"), sample("undefined.hsaco"));
    let row = b"\x38\x42\0\0\0\0\0\0\x0d\0\0\0";
    let [unknown, outside] =
        [&b"\x38\x42\0\0\0\0\0\0\x05"[..], b"\x7a\x42"].map(|it| replaced(&file, row, it));
    let missing = LoadError::UndefinedSymbol(amdgpu_target::object::Name::new(b"missing"));
    for (file, base, size, error) in [
        (&file, BASE, 0x4280, LoadError::ShortBuffer { needed: 0x4281 }),
        (&file, BASE + 256, 0x5000, LoadError::BadAddress { alignment: 0x1000 }),
        (&file, !0xfff, 0x5000, LoadError::BadAddress { alignment: 0x1000 }),
        (&unknown, BASE, 0x5000, LoadError::UnknownRelocation { kind: 5, address: 0x4238 }),
        (&outside, BASE, 0x5000, LoadError::BadRelocation { address: 0x427a }),
        (&undefined, BASE, 0x5000, missing),
    ] {
        let mut memory = vec![0xee; size];
        assert_eq!(image(file).load(base, &mut memory, |_| None), Err(error));
        assert!(memory.iter().all(|&it| it == 0xee), "{error}");
    }
    let selection = select(&unknown);
    assert_eq!(selection.rejected().next().unwrap().1, Rejection::UnknownRelocation(5));

    for (name, reason) in [
        ("relocatable.o", "not linked"),
        ("no_sections.hsaco", "no section table"),
        ("debug.hsaco", "debug file"),
    ] {
        let refusal = CodeObject::parse(&sample(name)).unwrap().image().unwrap_err().to_string();
        assert!(refusal.contains(reason), "{name}: {refusal}");
    }
}

#[test]
fn a_damaged_file_loads_and_launches_or_is_refused() {
    let (whole, mut rng, mut loaded) = (sample("launch.hsaco"), Rng::with_seed(25), 0);
    for _ in 0..2000 {
        let mut file = whole.clone();
        for _ in 0..3 {
            let end = [0x240, 0xb00, whole.len()][rng.usize(..3)];
            file[rng.usize(..end)] = [0, 0xff, rng.u8(..)][rng.usize(..3)];
        }
        let Ok(object) = CodeObject::parse(&file) else { continue };
        loaded += usize::from(
            object.image().and_then(|it| it.load(BASE, &mut [0; 0x5000], |_| None)).is_ok(),
        );
        _ = object.site(0x1b10);
        for kernel in object.kernels().flatten() {
            let device = "gfx942".parse().unwrap();
            let Ok(launcher) =
                amdgpu_target::launch::Launcher::new(&kernel, device, BASE, &full_runtime())
            else {
                continue;
            };
            _ = launcher.dispatch(
                &amdgpu_target::launch::Dispatch::new([64], [64]),
                &mut [0; 300],
                BLOCK,
            );
            _ = kernel.write_arguments(&[&[0; 4]], &mut [0; 300]);
        }
    }
    assert!((100..1900).contains(&loaded), "{loaded}");
}
