//! What Linux says of its GPUs under `/sys`. The layout is that of `kfd_topology.c` and
//! `kfd_sysfs.h` in its amdgpu driver.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::prelude::rust_2024::*;

use super::device::Remark;
use crate::{Gpu, KfdTargetVersion, PciId};

/// `HSA_CAP_SRAM_EDCSUPPORTED`, in a node's `capability`.
const SRAM_ECC: u64 = 0x0400_0000;

/// The PCI classes of displays and of processing accelerators.
const GPU_CLASSES: [u32; 2] = [0x03, 0x12];

/// A GPU as the driver has it.
pub(super) struct Node {
    pub(super) number: u32,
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
    for number in numbers {
        let text = fs::read_to_string(folder.join(std::format!("{number}/properties")))
            .unwrap_or_default();
        let pairs = text.lines().filter_map(|line| line.trim().split_once([' ', '\t']));
        let properties: HashMap<_, u64> =
            pairs.filter_map(|(key, value)| Some((key, value.trim().parse().ok()?))).collect();
        let value = |key| properties.get(key).copied().unwrap_or(0);
        let version = value("gfx_target_version") as u32;
        if properties.is_empty() {
            is_any_hidden = true;
            remarks.push(Remark::HiddenNode(number));
        }
        if version == 0 && value("simd_count") == 0 {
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
        remarks.extend(gpu.is_none().then_some(Remark::UnknownProcessor(number, version)));
        let has_sramecc = value("capability") & SRAM_ECC != 0;
        nodes.push(Node { number, gpu, has_sramecc, pci, unique_id: value("unique_id") });
    }

    let unclaimed = cards.into_iter().zip(is_claimed).filter(|(_, is_claimed)| !is_claimed);
    remarks.extend(unclaimed.map(|((address, id), _)| match is_any_hidden {
        true => Remark::NotVisible(id, address),
        false => Remark::NotInDriver(id, address),
    }));
    nodes
}
