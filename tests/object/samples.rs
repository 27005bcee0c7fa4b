//! The small files in `files/`: how each is built, and that we read them as LLVM's tools do.

use std::{env, fs};

use amdgpu_target::object::{self, Entry, Kernel, OffloadKind};
use llvm_oracle::Topic;

use crate::support::build::{Folder, HIP, llc};
use crate::support::{llvm, sample, sample_path, uncompressed};

/// The samples that are uncompressed, have metadata, and that LLVM's tools can take apart.
const LISTED: [&str; 12] = [
    "v2.hsaco",
    "v3.hsaco",
    "v4.hsaco",
    "v5.hsaco",
    "v6.hsaco",
    "relocatable.o",
    "plain.hipfb",
    "spirv.hipfb",
    "library.so",
    "rdc-old.o",
    "rdc-new.o",
    "openmp.o",
];
const OTHERS: [&str; 16] = [
    "launch.hsaco",
    "matmul-4.hsaco",
    "matmul-16.hsaco",
    "lines.o",
    "zstd-v2.hipfb",
    "zstd-v3.hipfb",
    "no_metadata.hsaco",
    "windows.obj",
    "windows.dll",
    "hand_written.hsaco",
    "undefined.hsaco",
    "hidden.hsaco",
    "debug.hsaco",
    "no_sections.hsaco",
    "lto.a",
    "embedded.so",
];

/// Files whose header suits gfx90a, and what else decides whether they run.
fn build_doubtful(folder: &Folder) {
    folder
        .run("llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj hand_written.s -o a.o");
    folder.run("ld.lld -shared a.o -o hand_written.hsaco");

    folder.run("llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx950 -filetype=obj lines.s -o lines.o");

    let source = String::from_utf8(folder.read("unloadable.ll")).unwrap();
    for (name, linkage, call) in
        [("undefined", "", "call void @missing()"), ("hidden", "hidden", "")]
    {
        folder.write("a.ll", source.replace("LINKAGE", linkage).replace("CALL", call));
        folder.run(&format!("{} -mcpu=gfx90a a.ll -o a.o", llc(5)));
        folder.run(&format!("ld.lld -shared a.o -o {name}.hsaco"));
    }
    folder.run("llvm-objcopy --only-keep-debug v5.hsaco debug.hsaco");
    folder.run("llvm-objcopy --strip-sections v5.hsaco no_sections.hsaco");

    folder.write("host.ll", "target triple = \"x86_64-unknown-linux-gnu\" @plain = global i32 1");
    folder.run("llvm-as host.ll -o host.o");
    folder.run("llvm-ar rcD lto.a host.o scale.o");

    let data = ".rodata\n.ascii \"odd\"\n.incbin \"v5.hsaco\"\n.byte 1\n.incbin \"v4.hsaco\"\n";
    folder.write("data.s", data);
    folder.run("llvm-mc -triple=x86_64-unknown-linux-gnu -filetype=obj data.s -o data.o");
    folder.run("ld.lld -shared -s data.o -o embedded.so");
}

fn build(folder: &Folder) {
    for (version, flags) in [
        (2, "-mcpu=gfx906 -mattr=+xnack,-sramecc"),
        (3, "-mcpu=gfx908 -mattr=-xnack,+sramecc"),
        (4, "-mcpu=gfx1030"),
        (6, "-mcpu=gfx9-generic"),
        (5, "-mcpu=gfx90a -mattr=-xnack"),
    ] {
        folder.compile_kernels(version, flags, "relocatable.o");
        // Each kind of hash table is in some sample.
        let hash = if version == 4 { "sysv" } else { "gnu" };
        folder
            .run(&format!("ld.lld -shared --hash-style={hash} relocatable.o -o v{version}.hsaco"));
    }
    folder.run("llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx906 -filetype=obj no_metadata.s -o a.o");
    folder.run("ld.lld -shared a.o -o no_metadata.hsaco");

    let one = format!("{HIP} -c --offload-arch=gfx90a:xnack-");
    let two = format!("{one} --offload-arch=gfx11-generic");
    let bare = format!("{two} --offload-arch=gfx1100 --cuda-device-only scale.hip");
    folder.run(&format!("{bare} -o plain.hipfb"));
    for version in [2, 3] {
        let setting = format!("COMPRESSED_BUNDLE_FORMAT_VERSION={version}");
        folder.run(&format!("{setting} {bare} --offload-compress -o zstd-v{version}.hipfb"));
    }
    // SPIR-V holds the compiler's command line, so that must name no folder of this machine.
    let spirv = "--offload-arch=amdgcnspirv -use-spirv-backend -ffile-compilation-dir=. -nostdinc";
    folder.run(&format!("{one} {spirv} --cuda-device-only scale.hip -o spirv.hipfb"));

    folder.run(&format!("{two} scale.hip -o scale.o"));
    folder.run(&format!("{one} --offload-new-driver reduce.hip -o reduce.o"));
    folder.run("ld.lld -shared -s --allow-multiple-definition scale.o reduce.o -o library.so");
    folder.run(&format!("{two} -fgpu-rdc scale.hip -o rdc-old.o"));
    folder.run(&format!("{two} -fgpu-rdc --offload-new-driver scale.hip -o rdc-new.o"));

    // What OpenMP's link leaves in a program, without the device runtime that it needs.
    let image = "file=v4.hsaco,triple=amdgcn-amd-amdhsa,arch=gfx1030,kind=openmp";
    folder.run(&format!("llvm-offload-binary --image={image} -o image.bin"));
    folder.write("empty.c", "");
    let host = "clang --target=x86_64-unknown-linux-gnu -fno-ident -c empty.c";
    folder.run(&format!("{host} -Xclang -fembed-offload-object=image.bin -o openmp.o"));

    let windows = "--target=x86_64-pc-windows-msvc -fno-PIC -mno-incremental-linker-compatible";
    folder.run(&format!("{one} {windows} reduce.hip -o windows.obj"));
    folder
        .run("lld-link /dll /noentry /force:unresolved /timestamp:0 windows.obj /out:windows.dll");
    let bare = "-c --offload-arch=gfx942 --cuda-device-only --no-gpu-bundle-output";
    folder.run(&format!("{HIP} {bare} launch.hip -o launch.hsaco"));
    for tiles in [4, 16] {
        folder.run(&format!("{HIP} {bare} -DTILES={tiles} matmul.hip -o matmul-{tiles}.hsaco"));
    }
    build_doubtful(folder);
}

#[test]
#[ignore = "needs LLVM"]
fn samples_are_what_llvm_builds_from_the_sources() {
    let folder = Folder::new("samples");
    build(&folder);
    for name in LISTED.iter().chain(&OTHERS) {
        if env::var_os("UPDATE").is_some_and(|value| value == "1") {
            fs::write(sample_path(name), folder.read(name)).unwrap();
        }
        assert!(sample(name) == folder.read(name), "{name} is out of date; run tools/regenerate");
    }
}

fn line(entries: &[llvm::Entry]) -> String {
    let entries = entries.iter().map(|entry| {
        let llvm::Entry { bundle, target, size, content, version, kernels } = entry;
        let version = version.map(|number| format!(" v{number}")).unwrap_or_default();
        let kernels = kernels.iter().map(|k| {
            format!(
                " [{} at {}+{}: v{} a{} s{} lds {} scratch {} kernarg {} wave{} x{}]",
                k.name,
                k.address,
                k.code_size,
                k.total_vgprs,
                k.agprs,
                k.sgprs,
                k.lds,
                k.scratch,
                k.kernarg,
                k.wave_size,
                k.workgroup,
            )
        });
        format!("{bundle} {target} {size} {content}{version}{}", kernels.collect::<String>())
    });
    entries.collect::<Vec<_>>().join(" | ")
}

fn our_kernel(kernel: Kernel<'_>) -> llvm::Kernel {
    let (metadata, code) = (kernel.metadata().unwrap(), kernel.code().unwrap());
    assert_eq!(kernel.descriptor().lds_bytes(), metadata.lds_bytes);
    llvm::Kernel {
        name: kernel.name().to_string(),
        total_vgprs: metadata.total_vgprs.into(),
        agprs: metadata.agprs.into(),
        sgprs: metadata.sgprs.into(),
        lds: metadata.lds_bytes.into(),
        scratch: metadata.scratch_bytes.into(),
        kernarg: metadata.kernarg_bytes.into(),
        wave_size: metadata.wave_size.unwrap().lanes().into(),
        workgroup: metadata.max_workgroup_size.unwrap().into(),
        address: code.address,
        code_size: code.bytes.len() as u64,
    }
}

fn our_entry(bundle: usize, entry: Entry<'_>) -> llvm::Entry {
    let object = entry.code_object().unwrap();
    let kernels = object.iter().flat_map(|object| object.kernels());
    let kernels: Vec<_> = kernels.map(|kernel| our_kernel(kernel.unwrap())).collect();
    assert_eq!(object.map_or(0, |object| object.kernel_count().unwrap()), kernels.len());
    llvm::Entry {
        bundle,
        target: entry.target().to_string(),
        size: entry.bytes().len() as u64,
        content: entry.content().name().to_owned(),
        version: object.map(|object| object.version().unwrap().number().unwrap().into()),
        kernels,
    }
}

pub fn our_entries(file: &[u8]) -> Vec<llvm::Entry> {
    let mut entries = Vec::new();
    for (index, found) in object::bundles(file).enumerate() {
        let bundle = uncompressed(found.unwrap()).entries().map(Result::unwrap);
        let device = bundle.filter(|entry| entry.kind() != Some(OffloadKind::Host));
        entries.extend(device.map(|entry| our_entry(index, entry)));
    }
    entries.sort_by(|a, b| (a.bundle, &a.target).cmp(&(b.bundle, &b.target)));
    entries
}

fn names() -> Vec<String> {
    LISTED.map(str::to_owned).to_vec()
}

llvm_oracle::tiers!(Topic {
    name: "object/samples",
    sample: names,
    sweep: names,
    llvm: |names| {
        let folder = Folder::new("listed");
        let answers = names.iter().map(|name| {
            folder.write(name, sample(name));
            line(&llvm::entries(&folder, name))
        });
        answers.collect()
    },
    expected: Topic::same,
    ours: |name| line(&our_entries(&sample(name))),
});

#[test]
fn files_read_the_same_at_every_alignment() {
    for name in LISTED {
        let file = sample(name);
        for shift in 1..8 {
            let shifted = [&[0xff; 8][..shift], &file].concat();
            assert_eq!(our_entries(&shifted[shift..]), our_entries(&file), "{name}");
        }
    }
}
