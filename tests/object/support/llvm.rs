//! What LLVM's tools say that a file holds.

use std::collections::HashMap;
use std::fs;
use std::io::{Read, Seek, SeekFrom};

use super::build::Folder;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub bundle: usize,
    pub target: String,
    pub size: u64,
    pub content: String,
    pub version: Option<u64>,
    pub kernels: Vec<Kernel>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kernel {
    pub name: String,
    pub total_vgprs: u64,
    pub agprs: u64,
    pub sgprs: u64,
    pub lds: u64,
    pub scratch: u64,
    pub kernarg: u64,
    pub wave_size: u64,
    pub workgroup: u64,
    pub address: u64,
    pub code_size: u64,
}

/// The device entries of the file `name` in `folder`, by bundle and then by target.
pub fn entries(folder: &Folder, name: &str) -> Vec<Entry> {
    let header = folder.try_run(&format!("llvm-readelf -hSW {name}")).unwrap_or_default();
    let mut entries = if header.contains("EM_AMDGPU") {
        vec![describe(folder, 0, None, name)]
    } else if name.ends_with(".hipfb") || header.contains("__CLANG_OFFLOAD_BUNDLE__") {
        by_bundler(folder, 0, name)
    } else if header.contains(".llvm.offloading") {
        by_offload_binary(folder, name)
    } else if let Some(entries) = by_bundler_if_compressed(folder, name) {
        entries
    } else {
        by_objdump(folder, name)
    };
    entries.sort_by(|a, b| (a.bundle, &a.target).cmp(&(b.bundle, &b.target)));
    entries
}

/// `llvm-objdump` 22 extracts the wrong bytes from a compressed bundle, and the bundler reads only
/// a bare one. The linker starts each on a page.
fn by_bundler_if_compressed(folder: &Folder, name: &str) -> Option<Vec<Entry>> {
    let sections = folder.run(&format!("llvm-readelf -SW {name}"));
    let (_, row) = sections.split_once(".hip_fatbin")?;
    let hex = |word| u64::from_str_radix(word, 16).unwrap();
    let place: Vec<u64> = row.split_whitespace().skip(2).take(2).map(hex).collect();
    let mut file = fs::File::open(folder.path(name)).unwrap();
    file.seek(SeekFrom::Start(place[0])).unwrap();
    let mut section = vec![0; 4];
    file.read_exact(&mut section).unwrap();
    if section != b"CCOB" {
        return None;
    }
    file.take(place[1] - 4).read_to_end(&mut section).unwrap();
    let starts = (0..section.len()).step_by(4096).filter(|&at| section[at..].starts_with(b"CCOB"));
    let entries = starts.enumerate().flat_map(|(bundle, start)| {
        let size = u32::from_le_bytes(*section[start + 8..].first_chunk().unwrap());
        folder.write("bare", &section[start..][..size as usize]);
        by_bundler(folder, bundle, "bare")
    });
    Some(entries.collect())
}

fn by_bundler(folder: &Folder, bundle: usize, name: &str) -> Vec<Entry> {
    let bundler = format!("clang-offload-bundler --type=o --input={name}");
    let ids = folder.run(&format!("{bundler} --list"));
    let entries = ids.lines().filter_map(|id| {
        let (_, target) = id.split_once("amdhsa--")?;
        folder.run(&format!("{bundler} --unbundle --targets={id} --output=extracted"));
        Some(describe(folder, bundle, Some(target), "extracted"))
    });
    entries.collect()
}

fn by_offload_binary(folder: &Folder, name: &str) -> Vec<Entry> {
    let images = folder.run(&format!("llvm-objdump --offloading {name}"));
    let entries = images.lines().filter_map(|line| line.strip_prefix("arch ")).map(|target| {
        let target = target.trim();
        folder.run(&format!("llvm-offload-binary {name} --image=arch={target},file=extracted"));
        describe(folder, 0, Some(target), "extracted")
    });
    entries.collect()
}

fn by_objdump(folder: &Folder, name: &str) -> Vec<Entry> {
    let printed = folder.run(&format!("llvm-objdump --offloading {name}"));
    let files = printed.lines().filter_map(|line| line.strip_prefix("Extracting offload bundle: "));
    let entries = files.filter_map(|file| {
        let (bundle, id) = file[name.len() + 1..].split_once('.').unwrap();
        let (_, target) = id.split_once("amdhsa--")?;
        let entry = describe(folder, bundle.parse().unwrap(), Some(target), file);
        fs::remove_file(folder.path(file)).unwrap();
        Some(entry)
    });
    entries.collect()
}

fn describe(folder: &Folder, bundle: usize, label: Option<&str>, file: &str) -> Entry {
    let size = fs::metadata(folder.path(file)).expect(file).len();
    let Ok(header) = folder
        .try_run(&format!("llvm-readelf -h {file}"))
        .and_then(|header| if header.contains("EM_AMDGPU") { Ok(header) } else { Err(header) })
    else {
        let is_bitcode = folder.try_run(&format!("llvm-dis {file} -o extracted.ll")).is_ok();
        assert!(is_bitcode || label == Some("amdgcnspirv"), "{file}");
        let content = if is_bitcode { "bitcode" } else { "spirv" }.to_owned();
        let target = label.unwrap().to_owned();
        return Entry { bundle, target, size, content, version: None, kernels: Vec::new() };
    };
    let field =
        |name: &str| header.lines().find_map(|line| line.trim().strip_prefix(name)).unwrap();
    let version = field("ABI Version:").trim().parse::<u64>().unwrap() + 2;
    let content = if field("Type:").contains("DYN") { "code_object" } else { "relocatable" };
    let target = label.map_or_else(|| target_of(field("Flags:"), version), str::to_owned);
    let kernels = kernels(folder, file, version);
    Entry { bundle, target, size, content: content.to_owned(), version: Some(version), kernels }
}

/// From `0x63f, gfx90a, xnack-, sramecc`. The samples of versions 2 and 3 have both settings.
fn target_of(flags: &str, version: u64) -> String {
    let flags: Vec<&str> = flags.split(", ").collect();
    let settings = ["sramecc", "xnack"].map(|name| {
        match (flags.iter().find_map(|flag| flag.strip_prefix(name)), version) {
            (Some(_), ..4) => format!(":{name}+"),
            (None, ..4) => format!(":{name}-"),
            (Some("") | None, _) => String::new(),
            (Some(sign), _) => format!(":{name}{sign}"),
        }
    });
    format!("{}{}", flags[1], settings.concat())
}

fn kernels(folder: &Folder, file: &str, version: u64) -> Vec<Kernel> {
    let (mut kernels, mut in_list) = (Vec::<Kernel>::new(), false);
    for line in folder.run(&format!("llvm-readelf --notes {file}")).lines() {
        if !line.starts_with(' ') {
            in_list = matches!(line, "amdhsa.kernels:" | "Kernels:");
        } else if in_list && line.starts_with("  - ") {
            kernels.push(Kernel::default());
        }
        let (Some(kernel), true) = (kernels.last_mut(), in_list) else { continue };
        let Some((key, value)) = line.get(4..).and_then(|pair| pair.split_once(':')) else {
            continue;
        };
        let value = value.trim();
        let field = match key {
            ".name" | "Name" => {
                let quoted = value.strip_prefix('\'').and_then(|value| value.strip_suffix('\''));
                kernel.name = quoted.unwrap_or(value).replace("''", "'");
                continue;
            }
            ".vgpr_count" | "  NumVGPRs" => &mut kernel.total_vgprs,
            ".agpr_count" => &mut kernel.agprs,
            ".sgpr_count" | "  NumSGPRs" => &mut kernel.sgprs,
            ".group_segment_fixed_size" | "  GroupSegmentFixedSize" => &mut kernel.lds,
            ".private_segment_fixed_size" | "  PrivateSegmentFixedSize" => &mut kernel.scratch,
            ".kernarg_segment_size" | "  KernargSegmentSize" => &mut kernel.kernarg,
            ".wavefront_size" | "  WavefrontSize" => &mut kernel.wave_size,
            ".max_flat_workgroup_size" | "  MaxFlatWorkGroupSize" => &mut kernel.workgroup,
            _ => continue,
        };
        *field = value.parse().expect(line);
    }

    let symbols = folder.run(&format!("llvm-nm --defined-only --portability --radix=d {file}"));
    let places: HashMap<&str, Vec<&str>> = symbols
        .lines()
        .filter_map(|line| line.split_once(' '))
        .map(|(name, rest)| (name, rest.split(' ').collect()))
        .collect();
    // A version 2 symbol also covers the header before the code.
    let header = if version == 2 { 256 } else { 0 };
    for kernel in &mut kernels {
        let place = &places[&*kernel.name];
        kernel.address = place[1].parse::<u64>().unwrap() + header;
        kernel.code_size = place[2].parse::<u64>().unwrap() - header;
    }
    kernels
}
