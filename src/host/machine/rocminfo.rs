//! The GPUs in what `rocminfo` prints, or in the lines of it that someone has pasted.

use std::prelude::rust_2024::*;

use super::device::Device;
use crate::{PciId, TargetId};

pub(super) fn devices(text: &str) -> Vec<Device> {
    // Whether the lines are still those of the last device, and whether its ISA has come.
    let (mut devices, mut is_open, mut has_isa) = (Vec::<Device>::new(), false, false);
    for line in text
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}'))
    {
        let (key, value) =
            line.split_once(':').map_or((line, ""), |(key, value)| (key, value.trim()));
        let key = key.to_ascii_lowercase();
        is_open &= !key.starts_with("agent ");
        match (key.as_str(), devices.last_mut().filter(|_| is_open)) {
            ("name", last) => {
                let is_named = value
                    .get(..3)
                    .is_some_and(|it| ["gfx", "amd"].contains(&&*it.to_ascii_lowercase()));
                let Some(target) = TargetId::parse_lenient(value)
                    .ok()
                    .filter(|id| is_named && !id.gpu().is_generic())
                else {
                    continue;
                };
                let is_isa = value.contains("--");
                match last {
                    Some(last) if is_isa && !has_isa && last.gpu == target.gpu() => {
                        last.target = target
                    }
                    _ => devices.push(Device { number: Some(devices.len()), ..target.into() }),
                }
                (is_open, has_isa) = (true, is_isa);
            }
            ("marketing name", Some(last)) if !has_isa && !value.is_empty() => {
                last.name = Some(value.to_owned())
            }
            ("chip id", Some(last)) => {
                last.pci = value
                    .split('(')
                    .next()
                    .and_then(|it| it.parse().ok())
                    .map(|id| PciId::new(PciId::AMD, id));
                // Under an override the name is the pretended one, and the chip is not.
                last.hardware = last.pci.and_then(PciId::gpu).unwrap_or(last.gpu);
            }
            _ => {}
        }
    }
    devices
}
