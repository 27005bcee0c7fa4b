//! What Linux says of its GPUs under `/sys`. The layout is that of `kfd_topology.c` and
//! `kfd_sysfs.h` in its amdgpu driver.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::prelude::rust_2024::*;

use super::remark::Remark;
use crate::{Gpu, KfdTargetVersion, PciId};

/// `HSA_CAP_SRAM_EDCSUPPORTED`, in a node's `capability`.
const SRAM_ECC: u64 = 0x0400_0000;

/// `HSA_CAP_ASIC_REVISION_MASK`, in the same.
const REVISION: u64 = 0x03c0_0000;

/// The error of a file that a container's rules forbid. One that its owner forbids has another.
const EPERM: i32 = 1;

/// The PCI classes of displays and of processing accelerators.
const GPU_CLASSES: [u32; 2] = [0x03, 0x12];

/// A GPU as the driver has it.
pub(super) struct Node {
    /// The driver's number for it.
    pub(super) number: u32,
    /// The runtime's, which counts only the nodes that the process may use.
    pub(super) runtime_number: u32,
    pub(super) version: u32,
    pub(super) is_first_silicon: bool,
    /// `None` if this release does not know it. It still takes its place among the GPUs.
    pub(super) gpu: Option<Gpu>,
    pub(super) has_sramecc: bool,
    pub(super) pci: Option<PciId>,
    pub(super) unique_id: u64,
}

/// Each AMD GPU on the PCI bus, with its address, such as `0000:03:00.0`.
fn cards(sysfs: &Path) -> Vec<(String, PciId)> {
    let entries = fs::read_dir(sysfs.join("bus/pci/devices")).into_iter().flatten().flatten();
    let card = |entry: fs::DirEntry| {
        let number = |file| {
            let text = fs::read_to_string(entry.path().join(file)).ok()?;
            u32::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok()
        };
        number("vendor").filter(|&vendor| vendor == u32::from(PciId::AMD))?;
        number("class").filter(|class| GPU_CLASSES.contains(&(class >> 16)))?;
        let id = PciId::new(PciId::AMD, number("device")? as u16);
        let id = number("revision").map_or(id, |revision| id.with_revision(revision as u8));
        Some((entry.file_name().into_string().ok()?, id))
    };
    let mut cards: Vec<_> = entries.filter_map(card).collect();
    cards.sort_by(|a, b| a.0.cmp(&b.0));
    cards
}

/// The module's `noretry` parameter, unless it leaves the choice to each chip's default.
pub(super) fn noretry(sysfs: &Path) -> Option<bool> {
    let text = fs::read_to_string(sysfs.join("module/amdgpu/parameters/noretry")).ok()?;
    text.trim().parse().ok().filter(|&value: &i32| value != -1).map(|value| value != 0)
}

/// The `dev` beside a folder that is named `sys`.
fn dev_beside(sysfs: &Path) -> Option<PathBuf> {
    Some(sysfs.with_file_name("dev")).filter(|dev| sysfs.ends_with("sys") && dev.is_dir())
}

/// Opens a device as the runtime does.
fn open(file: &Path) -> io::Result<()> {
    fs::OpenOptions::new().read(true).write(true).open(file).map(drop)
}

fn cannot_open(file: &Path, error: io::Error) -> Remark {
    Remark::CannotOpen(file.display().to_string(), error.kind().to_string())
}

/// Whether the runtime passes over the GPU with this render node. If the file is there and only its
/// mode forbids it, the runtime fails instead.
fn is_withheld(dev: &Path, minor: u64, remarks: &mut Vec<Remark>) -> bool {
    let file = dev.join(std::format!("dri/renderD{minor}"));
    let Err(error) = open(&file) else { return false };
    let is_withheld =
        error.kind() == io::ErrorKind::NotFound || error.raw_os_error() == Some(EPERM);
    remarks.extend((!is_withheld).then(|| cannot_open(&file, error)));
    is_withheld
}

/// The GPUs in the order of their nodes.
pub(super) fn nodes(sysfs: &Path, remarks: &mut Vec<Remark>) -> Vec<Node> {
    let folder = sysfs.join("class/kfd/kfd/topology/nodes");
    let entries = fs::read_dir(&folder).inspect_err(|_| remarks.push(Remark::NoDriver));
    let numbers = entries
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|it| it.file_name().to_str()?.parse().ok());
    let mut numbers: Vec<u32> = numbers.collect();
    numbers.sort_unstable();

    let (cards, mut nodes, mut is_any_hidden) = (cards(sysfs), Vec::new(), false);
    let mut is_claimed = std::vec![false; cards.len()];
    let (dev, mut usable) = (dev_beside(sysfs), 0);
    if let Some(file) = dev.as_ref().filter(|_| !numbers.is_empty()).map(|dev| dev.join("kfd")) {
        remarks.extend(open(&file).err().map(|error| cannot_open(&file, error)));
    }
    for number in numbers {
        let text = fs::read_to_string(folder.join(std::format!("{number}/properties")))
            .unwrap_or_default();
        let pairs = text.lines().filter_map(|line| line.trim().split_once([' ', '\t']));
        let properties: HashMap<_, u64> =
            pairs.filter_map(|(key, value)| Some((key, value.trim().parse().ok()?))).collect();
        let value = |key| properties.get(key).copied().unwrap_or(0);
        let version = value("gfx_target_version") as u32;
        let is_cpu = version == 0 && properties.get("simd_count") == Some(&0);
        let render = dev.as_ref().zip(properties.get("drm_render_minor")).filter(|_| !is_cpu);
        if text.is_empty() || render.is_some_and(|(dev, &minor)| is_withheld(dev, minor, remarks)) {
            is_any_hidden = true;
            remarks.push(Remark::HiddenNode(number));
            continue;
        }
        usable += 1;
        if is_cpu {
            continue;
        }

        // The partitions of one card differ in the low bits of their location.
        let (device, bus) = (
            value("device_id") as u16,
            std::format!("{:04x}:{:02x}:", value("domain"), value("location_id") >> 8),
        );
        let alike = || (0..cards.len()).filter(|&card| cards[card].1.device() == device);
        let card = alike()
            .find(|&card| cards[card].0.starts_with(&bus))
            .or_else(|| alike().find(|&card| !is_claimed[card]));
        card.iter().for_each(|&card| is_claimed[card] = true);
        let pci = card
            .map(|card| cards[card].1)
            .or((device != 0).then(|| PciId::new(value("vendor_id") as u16, device)));

        // Before Linux 5.15 a node has no version.
        let gpu = if version == 0 {
            pci.and_then(PciId::gpu)
        } else {
            KfdTargetVersion::new(version).gpu()
        };
        nodes.push(Node {
            number,
            runtime_number: usable - 1,
            version,
            is_first_silicon: value("capability") & REVISION == 0,
            gpu,
            has_sramecc: value("capability") & SRAM_ECC != 0,
            pci,
            unique_id: value("unique_id"),
        });
    }

    let unclaimed = cards.into_iter().zip(is_claimed).filter(|(_, is_claimed)| !is_claimed);
    remarks.extend(unclaimed.map(|((address, id), _)| match is_any_hidden {
        true => Remark::NotVisible(id, address),
        false => Remark::NotInDriver(id, address),
    }));
    nodes
}
