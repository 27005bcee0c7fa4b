//! Processors, features, target IDs and subtargets.

mod compiler;
mod contract;
mod devices;
mod features;
mod limits;
mod lists;
mod llvm24;
mod loading;
mod occupancy;
mod predicates;
mod processors;
mod products;
#[cfg(feature = "serde")]
mod stored;
mod target_ids;

use amdgpu_target::{Gpu, Subtarget, WaveSize};
use llvm_oracle::llvm24::NEW_PROCESSORS;

/// The processors that LLVM 22 has.
fn checked() -> impl Iterator<Item = Gpu> + Clone {
    Gpu::all().filter(|gpu| is_in_llvm_22(*gpu))
}

fn is_in_llvm_22(gpu: Gpu) -> bool {
    gpu.is_checked_against_llvm() && !NEW_PROCESSORS.contains(&gpu.name())
}

/// `gfx1030` or `gfx1030,+wavefrontsize64`, as the oracle reads it.
fn subtarget(description: &str) -> Subtarget {
    let (name, features) = description.split_once(',').unwrap_or((description, ""));
    let plain = Subtarget::new(name.parse().unwrap()).unwrap();
    plain.with_features(features).unwrap_or_else(|error| panic!("{description}: {error}"))
}

/// Each amdgcn processor of LLVM 22 in each wave size and workgroup mode that it has.
fn shapes() -> Vec<String> {
    shapes_of(checked())
}

fn shapes_of(gpus: impl Iterator<Item = Gpu>) -> Vec<String> {
    let mut all = Vec::new();
    for gpu in gpus.filter(|gpu| gpu.generation().is_some()) {
        all.push(gpu.to_string());
        if gpu.supports_wave_size(WaveSize::Wave32) && gpu.supports_wave_size(WaveSize::Wave64) {
            let modes = ["+wavefrontsize64", "+cumode", "+wavefrontsize64,+cumode"];
            all.extend(modes.map(|mode| format!("{gpu},{mode}")));
        }
    }
    all
}

/// [`shapes`], with and without a trap handler, and with each target ID setting.
fn modes() -> Vec<String> {
    let mut all = Vec::new();
    for shape in shapes() {
        for feature in subtarget(&shape).gpu().target_features() {
            all.extend(["+", "-"].map(|sign| format!("{shape},{sign}{}", feature.name())));
        }
        all.extend([format!("{shape},+trap-handler"), shape]);
    }
    all
}

fn lines(items: &[&str]) -> Vec<String> {
    items.iter().map(|item| item.to_string()).collect()
}

fn joined(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `text` with one byte removed, doubled or replaced, in every place.
fn near_misses(text: &str) -> Vec<String> {
    let mut all =
        vec![format!("{text} "), format!("{text}0"), format!("{text}:"), text.to_uppercase()];
    for at in 0..text.len() {
        let (before, byte, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
        let changes = ["", &byte.repeat(2), "1", "a", ":", "+", "-", "é"].map(str::to_owned);
        all.extend(changes.map(|change| format!("{before}{change}{after}")));
    }
    all
}
