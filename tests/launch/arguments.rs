//! A kernel's arguments, against comgr and `llvm-readelf`.

use std::collections::BTreeMap;

use amdgpu_target::launch::LaunchError;
use amdgpu_target::object::{CodeObject, Kernel, ObjectErrorKind};
use llvm_oracle::corpus::{ROCRAND_TARGETS, rocrand_code_object};
use llvm_oracle::{Wheel, rocm, shipped};

use crate::build::{Folder, llc};
use crate::support::*;

fn ours(file: &[u8]) -> BTreeMap<String, Vec<Row>> {
    let kernels = CodeObject::parse(file).unwrap().kernels().map(Result::unwrap);
    let each = kernels.filter_map(|kernel| {
        let rows = kernel.arguments()?.map(Result::unwrap).map(|it| {
            assert!(it.kind.is_some(), "{it:?}");
            (it.name.map(|it| it.to_string()), it.offset, it.size, it.kind_name.to_string())
        });
        Some((kernel.symbol().to_string(), rows.collect()))
    });
    each.collect()
}

/// From what `llvm-readelf --notes` prints for one file, in which a kernel's `.args` come before its `.symbol`.
fn readelf_arguments(notes: &str) -> BTreeMap<String, Vec<Row>> {
    let (mut all, mut rows) = (BTreeMap::new(), Vec::<Row>::new());
    for (key, value) in notes.lines().filter_map(|line| line.split_once(": ")) {
        let value = value.trim().trim_start_matches("!str ").trim_matches('\'').replace("''", "'");
        if key.starts_with("      - .") {
            rows.push(Row::default());
        }
        match (key.find('.'), key.trim_start_matches([' ', '-']), rows.last_mut()) {
            (Some(4), ".symbol", _) => _ = all.insert(value.to_owned(), std::mem::take(&mut rows)),
            (Some(8), ".name", Some(row)) => row.0 = Some(value.to_owned()),
            (Some(8), ".offset", Some(row)) => row.1 = value.parse().unwrap(),
            (Some(8), ".size", Some(row)) => row.2 = value.parse().unwrap(),
            (Some(8), ".value_kind", Some(row)) => row.3 = value.to_owned(),
            _ => {}
        }
    }
    all
}

/// Returns how many arguments there are. Each file must also load, and each kernel be ready to launch.
fn compare(folder: &Folder, files: &[&[u8]]) -> usize {
    let names = Vec::from_iter((0..files.len()).map(|index| format!("{index}.co")));
    names.iter().zip(files).for_each(|(name, file)| folder.write(name, file));
    // With a second file it heads each one's notes with its name.
    let notes = folder.run(&format!("llvm-readelf --notes {} 0.co", names.join(" ")));
    let mut count = 0;
    for ((file, comgr), notes) in
        files.iter().zip(rocm::comgr(files)).zip(notes.split("\nFile: ").skip(1))
    {
        let (ours, object) = (ours(file), CodeObject::parse(file).unwrap());
        assert_eq!(ours, comgr_arguments(&comgr));
        if !notes.contains("AMD HSA Metadata") {
            assert_eq!(ours, readelf_arguments(notes));
        }
        count += ours.values().map(Vec::len).sum::<usize>();

        let (image, device) = (object.image().unwrap(), object.target_id().unwrap());
        image.load(BASE, &mut vec![0; image.size() as usize], |_| None).unwrap();
        for kernel in object.kernels().map(Result::unwrap).filter(|_| !device.gpu().is_generic()) {
            let runtime = full_runtime().with_stack(1024);
            let launcher = amdgpu_target::launch::Launcher::new(&kernel, device, BASE, &runtime);
            assert_eq!(launcher.err(), None, "{}", kernel.name());
        }
    }
    count
}

#[test]
#[ignore = "needs LLVM, and downloads packages"]
fn every_shipped_kernel_has_the_arguments_that_comgr_and_readelf_list() {
    let folder = Folder::new("shipped-arguments");
    let of = |wheel| Vec::from_iter(shipped::code_objects(wheel).into_iter().map(|it| it.bytes));
    let rocrand =
        ROCRAND_TARGETS.map(|it| std::fs::read(rocrand_code_object(it)).unwrap()).to_vec();
    for files in Wheel::SHIPPED.into_iter().map(of).chain([rocrand]) {
        let files = Vec::from_iter(files.iter().map(Vec::as_slice));
        let count: usize = files.chunks(500).map(|files| compare(&folder, files)).sum();
        println!("{count} arguments in {} code objects", files.len());
        assert!(count > files.len());
    }
}

/// Arguments of every alignment, and every hidden one that the version has.
pub fn compile_every_kind(folder: &Folder, version: u8, gpu: &str) -> Vec<u8> {
    let module = r#"
        define amdgpu_kernel void @k(i8 %a, ptr addrspace(1) %b, i16 %c, <4 x float> %d, ptr addrspace(3) %e, i8 %f) #0 {
          %hidden = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
          %value = load volatile i32, ptr addrspace(4) %hidden
          ret void
        }
        declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
        attributes #0 = { "calls-enqueue-kernel" }
        !llvm.printf.fmts = !{!0}
        !0 = !{!"1:1:4:%d"}"#;
    folder.write("k.ll", module);
    folder.run(&format!("{} -mcpu={gpu} k.ll -o k.o", llc(version)));
    folder.run("ld.lld -shared k.o -o k.co");
    folder.read("k.co")
}

#[test]
#[ignore = "needs LLVM and comgr"]
fn every_metadata_version_has_the_arguments_that_comgr_lists() {
    let folder = Folder::new("versions-arguments");
    for version in 2..=6 {
        let file = compile_every_kind(&folder, version, "gfx803");
        assert!(
            compare(&folder, &[&file, &sample(&format!("v{version}.hsaco"))]) > 12,
            "{version}"
        );
        // The offsets that version 2 leaves out are those of the later ones.
        let offsets = kernel(&file, "k").arguments().unwrap().map(|it| it.unwrap().offset);
        assert!(offsets.take(7).eq([0, 8, 16, 32, 48, 52, 56]), "{version}");
    }
}

#[test]
fn a_kernel_is_found_by_its_name_or_its_symbol_in_each_version() {
    for version in 2..=6 {
        let file = sample(&format!("v{version}.hsaco"));
        let symbol = if version == 2 { "tiled" } else { "tiled.kd" };
        assert_eq!(kernel(&file, symbol).name(), "tiled");
        assert_eq!(
            ours(&file)[symbol][0],
            (Some("out".to_owned()), 0, 8, "global_buffer".to_owned())
        );
    }
    assert!(kernel(&sample("no_metadata.hsaco"), "first.kd").arguments().is_none());
}

#[test]
fn an_image_gives_the_kernels_that_its_file_exports() {
    let find = |file: &[u8], name| {
        let found = CodeObject::parse(file).unwrap().image().unwrap().kernel(name);
        let facts =
            |it: Kernel| (it.descriptor_address(), it.metadata(), it.code().unwrap().address);
        let expected = |found| assert_eq!(facts(found), facts(kernel(file, name)));
        found.map(|it| it.map(expected).is_some()).map_err(|error| error.kind())
    };
    for (file, name) in ["v3", "v4", "v5", "v6"]
        .map(|it| (it, "tiled"))
        .into_iter()
        .chain([("no_metadata", "first")])
    {
        let (file, symbol) = (sample(&format!("{file}.hsaco")), format!("{name}.kd").leak());
        assert_eq!(
            [name, symbol, "til", ""].map(|it| find(&file, it)),
            [true, true, false, false].map(Ok)
        );
    }
    let hidden = sample("hidden.hsaco");
    let first = CodeObject::parse(&hidden).unwrap().kernels().next().unwrap().unwrap();
    assert_eq!(find(&hidden, first.name().to_string().leak()), Ok(false));
    assert_eq!(find(&sample("v2.hsaco"), "tiled"), Err(ObjectErrorKind::Unsupported));
}

#[test]
fn values_go_to_their_offsets_or_nothing_is_written() {
    let file = sample("launch.hsaco");
    let (kernel, mut block) = (kernel(&file, "scale"), [9; 272]);
    for (values, error) in [
        (&[&[1; 8][..], &[2; 4]][..], LaunchError::ArgumentCount { needed: 3 }),
        (&[&[1; 8], &[2; 4], &[3; 4], &[4; 4]], LaunchError::ArgumentCount { needed: 3 }),
        (&[&[1; 8], &[2; 4], &[3; 8]], LaunchError::ArgumentSize { index: 2, needed: 4 }),
    ] {
        assert_eq!((kernel.write_arguments(values, &mut block), block), (Err(error), [9; 272]));
    }
    let values: [&[u8]; 3] = [&[1; 8], &[2; 4], &[3; 4]];
    assert_eq!(
        kernel.write_arguments(&values, &mut block[1..]),
        Err(LaunchError::ShortBuffer { needed: 272 })
    );
    kernel.write_arguments(&values, &mut block).unwrap();
    assert_eq!(block[..], [&values.concat()[..], &[9; 256]].concat());
}

#[test]
fn an_argument_that_lacks_a_key_ends_the_list_with_an_error() {
    let file = replaced(&sample("launch.hsaco"), b".offset\x08", b".offzet");
    let kinds = kernel(&file, "scale").arguments().unwrap().map(|it| it.err().map(|it| it.kind()));
    assert!(kinds.eq([None, Some(ObjectErrorKind::Malformed)]));
}
