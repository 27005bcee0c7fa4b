//! What the tests of this folder share.

use std::collections::BTreeMap;

use amdgpu_target::abi::ImplicitArgument;
use amdgpu_target::launch::{LaunchError, Launcher, Runtime};
use amdgpu_target::object::{self, CodeObject, Found, Kernel, Selection};
pub use llvm_oracle::sample;
use serde_json::Value;

pub const BASE: u64 = 0x7f12_3450_0000;
pub const BLOCK: u64 = 0x7f00_0000_1230;

pub fn kernel<'a>(file: &'a [u8], name: &str) -> Kernel<'a> {
    CodeObject::parse(file).unwrap().kernel(name).unwrap().expect(name)
}

/// For the processor that the file names.
pub fn launcher(file: &[u8], name: &str, runtime: &Runtime) -> Result<Launcher, LaunchError> {
    let device = CodeObject::parse(file).unwrap().target_id().unwrap();
    Launcher::new(&kernel(file, name), device, BASE, runtime)
}

/// For gfx942, from a bare code object.
pub fn select(file: &[u8]) -> Selection<'_> {
    let Some(Ok(Found::Bundle(bundle))) = object::bundles(file).next() else { panic!("no code") };
    bundle.select("gfx942".parse().unwrap()).unwrap()
}

/// A value for each pointer that tells it from the others.
pub fn pointer(name: &str) -> u64 {
    name.bytes().fold(7, |sum: u64, byte| sum.wrapping_mul(131).wrapping_add(byte.into()))
}

pub fn full_runtime() -> Runtime {
    ImplicitArgument::all().fold(Runtime::new(), |all, it| all.with(it, pointer(it.name())))
}

pub fn position(file: &[u8], bytes: &[u8]) -> usize {
    file.windows(bytes.len()).position(|it| it == bytes).expect("the bytes")
}

/// `file` with `to` written over the first `from`.
pub fn replaced(file: &[u8], from: &[u8], to: &[u8]) -> Vec<u8> {
    let mut copy = file.to_vec();
    copy[position(file, from)..][..to.len()].copy_from_slice(to);
    copy
}

pub type Edit = fn(&mut [u8]);

/// `file` after `edit` has changed the 64 bytes of a kernel's descriptor.
pub fn with_descriptor(file: &[u8], name: &str, edit: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let old = kernel(file, name).descriptor().to_bytes();
    let mut new = old;
    edit(&mut new);
    replaced(file, &old, &new)
}

/// A name, an offset, a size and a kind.
pub type Row = (Option<String>, u32, u32, String);

/// The arguments that comgr reads, by each kernel's symbol. Version 2 has other keys, and no offsets.
pub fn comgr_arguments(answer: &str) -> BTreeMap<String, Vec<Row>> {
    let metadata = &serde_json::from_str::<Value>(answer).unwrap()["metadata"];
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let number = |value: &Value| value.as_str().unwrap().parse::<u32>().unwrap();
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let new = list(&metadata["amdhsa.kernels"]).into_iter().map(|kernel| {
        let row = |it: &Value| {
            (
                text(&it[".name"]),
                number(&it[".offset"]),
                number(&it[".size"]),
                text(&it[".value_kind"]).unwrap(),
            )
        };
        (text(&kernel[".symbol"]).unwrap(), list(&kernel[".args"]).iter().map(row).collect())
    });
    let old = list(&metadata["Kernels"]).into_iter().map(|kernel| {
        let mut end = 0u32;
        let row = |it: &Value| {
            let (offset, size) = (end.next_multiple_of(number(&it["Align"])), number(&it["Size"]));
            end = offset + size;
            let kind = text(&it["ValueKind"]).unwrap().replace("MultiGrid", "Multigrid");
            let letters =
                kind.chars().map(|it| if it.is_uppercase() { format!("_{it}") } else { it.into() });
            (text(&it["Name"]), offset, size, letters.collect::<String>()[1..].to_lowercase())
        };
        (text(&kernel["Name"]).unwrap(), list(&kernel["Args"]).iter().map(row).collect())
    });
    new.chain(old).collect()
}

/// What a launch is given.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub dimensions: u32,
    pub grid: [u32; 3],
    pub workgroup: [u32; 3],
    pub offset: [u64; 3],
    pub lds: u32,
}

/// Writes the hidden arguments among `rows`, as AMDGPUUsage defines each.
pub fn fill_hidden(block: &mut [u8], rows: &[Row], sizes: Sizes) {
    for (_, offset, size, kind) in
        rows.iter().filter(|it| it.3.starts_with("hidden") && it.3 != "hidden_none")
    {
        let (stem, last) = kind.rsplit_once('_').unwrap();
        let axis = "xyz".find(last).unwrap_or(0);
        let value = match (stem, &**kind) {
            ("hidden_block_count", _) => (sizes.grid[axis] / sizes.workgroup[axis]).into(),
            ("hidden_group_size", _) => sizes.workgroup[axis].into(),
            ("hidden_remainder", _) => (sizes.grid[axis] % sizes.workgroup[axis]).into(),
            ("hidden_global_offset", _) => sizes.offset[axis],
            (_, "hidden_grid_dims") => sizes.dimensions.into(),
            (_, "hidden_dynamic_lds_size") => sizes.lds.into(),
            _ => pointer(kind),
        };
        block[*offset as usize..][..*size as usize]
            .copy_from_slice(&value.to_le_bytes()[..*size as usize]);
    }
}
