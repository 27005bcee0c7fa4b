//! The variables that hide GPUs. ROCm's runtime reads one list (`amd_filter_device.cpp`), and HIP then
//! reads another by other rules (`rocdevice.cpp`, `flags.cpp`). Each ends at an item that names no GPU.

use std::format;
use std::prelude::rust_2024::*;

use super::kfd::Node;
use super::remark::Remark;
use super::variables::Variables;

fn uuid(node: &Node) -> Option<String> {
    (node.unique_id != 0).then(|| format!("GPU-{:016x}", node.unique_id))
}

/// A number as C writes it: `8`, `010` or `0x8`. `item` is in lower case.
fn c_number(item: &str) -> Option<usize> {
    let (digits, radix) = match item.strip_prefix(['+', '-']).unwrap_or(item) {
        digits if digits.starts_with("0x") => (&digits[2..], 16),
        digits if digits.starts_with('0') => (digits, 8),
        digits => (digits, 10),
    };
    let number = usize::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
    (number == 0 || !item.starts_with('-')).then_some(number)
}

/// The places that the runtime's list names. A repeat ends it too. `None` if the runtime fails on it.
fn runtime_list(list: &str, nodes: &[Node]) -> Option<Vec<usize>> {
    let mut chosen = Vec::new();
    for item in list.to_ascii_lowercase().split_terminator(',').take(nodes.len()) {
        let item = Some(item.trim_ascii()).filter(|it| !it.is_empty())?;
        let place = match item.strip_prefix("gpu-") {
            Some("") => None,
            Some(digits) => {
                let start = format!("GPU-{digits}");
                let has_it =
                    |&place: &usize| uuid(&nodes[place]).is_some_and(|it| it.starts_with(&start));
                let mut places = (0..nodes.len()).filter(has_it);
                places.next().filter(|_| places.next().is_none())
            }
            None => c_number(item).filter(|&place| place < nodes.len()),
        };
        let Some(place) = place.filter(|place| !chosen.contains(place)) else { break };
        chosen.push(place);
    }
    Some(chosen)
}

/// The places that HIP's list names among those `seen`. It takes only plain decimal numbers, and the
/// first GPU that a UUID fits, in its own letter case.
fn hip_list(list: &str, seen: &[usize], nodes: &[Node]) -> Vec<usize> {
    let named = |item: &str| match item.starts_with("GPU-") {
        true => seen
            .iter()
            .find(|&&place| uuid(&nodes[place]).as_deref().unwrap_or("GPU-XX").starts_with(item)),
        false => seen.get(item.parse().ok().filter(|number: &usize| number.to_string() == item)?),
    };
    let mut chosen = Vec::new();
    for &place in list.split(',').map_while(named) {
        chosen.extend((!chosen.contains(&place)).then_some(place));
    }
    chosen
}

impl Variables<'_> {
    /// One of HIP's variables, less any quotes around it. Empty quotes count as unset, and an empty
    /// value does not.
    fn of_hip(&self, name: &str) -> Option<(String, String)> {
        let (variable, value) = self.get(name)?;
        match value.trim_matches(' ').strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
            Some("") => None,
            inside => Some((variable, inside.unwrap_or(&value).to_owned())),
        }
    }

    /// The places among `nodes` of those that a HIP program sees, in the order that it does.
    pub(super) fn visible(&self, nodes: &[Node], remarks: &mut Vec<Remark>) -> Vec<usize> {
        let hidden = |variable: &str, seen: &[usize], chosen: &[usize]| {
            let gone = seen.iter().filter(|place| !chosen.contains(place));
            Vec::from_iter(gone.filter_map(|&place| {
                Some(Remark::Hidden(variable.to_owned(), place, nodes[place].gpu?))
            }))
        };
        let mut seen = Vec::from_iter(0..nodes.len());
        if let Some((variable, list)) = self.get("ROCR_VISIBLE_DEVICES") {
            let Some(chosen) = runtime_list(&list, nodes) else {
                remarks.push(Remark::EmptyItem(variable));
                return Vec::new();
            };
            remarks.extend(hidden(&variable, &seen, &chosen));
            seen = chosen;
        }
        if let Some((variable, list)) =
            self.of_hip("HIP_VISIBLE_DEVICES").or_else(|| self.of_hip("CUDA_VISIBLE_DEVICES"))
        {
            let chosen = hip_list(&list, &seen, nodes);
            remarks.extend(hidden(&variable, &seen, &chosen));
            seen = chosen;
        }
        seen
    }
}
