//! The GPUs in what `rocminfo` prints, or in the lines of it that someone has pasted. Its labels and
//! messages are those of `rocminfo.cc`, and of `amd_topology.cpp` in ROCm's runtime.

use std::prelude::rust_2024::*;

use super::device::{Device, Surroundings};
use super::remark::Remark;
use super::variables::setting;
use super::xnack::Xnack;
use crate::{Gpu, PciId, Product, Setting, TargetFeature, TargetId};

/// What a line has if `rocminfo` could not open the driver's file.
const REFUSALS: [&str; 2] = ["unable to open /dev/kfd", "permission denied"];

/// The same if it failed in another way, or if the runtime left a GPU out.
const FAILURES: [&str; 6] = [
    "module is not",
    "hsa api call failure",
    "hsa_status_error",
    "hsa error",
    "skipping unsupported gpu",
    "segmentation fault",
];

/// The most characters of the text that a remark repeats.
const QUOTED: usize = 120;

/// What the text says of one CPU, GPU or other processor. Its names are in lower case.
#[derive(Default)]
struct Agent {
    name: Option<String>,
    isa: Option<String>,
    product: Option<String>,
    pci: Option<PciId>,
    node: Option<u32>,
    is_gpu: bool,
}

impl Agent {
    /// The processor that it really has. An override changes its name, but not its chip or product.
    fn hardware(&self, reported: Gpu) -> Gpu {
        let sold = || Product::find(self.product.as_deref().unwrap_or_default()).map(Product::gpu);
        let by_product = || sold().next().filter(|&first| sold().all(|gpu| gpu == first));
        let real = self.pci.and_then(PciId::gpu).or_else(by_product);
        real.filter(|gpu| gpu.isa_version() != reported.isa_version()).unwrap_or(reported)
    }
}

#[derive(Default)]
struct Listing {
    agents: Vec<Agent>,
    remarks: Vec<Remark>,
    has_xnack: Option<bool>,
    is_wsl: bool,
    /// Whether the text has the output's first heading, and not yet its last line.
    is_unfinished: bool,
}

fn quoted(text: &str) -> String {
    text.trim().chars().take(QUOTED).collect()
}

impl Listing {
    /// The last agent, or a new one if the line cannot be of that.
    fn agent(&mut self, fits: impl Fn(&Agent) -> bool) -> &mut Agent {
        if !self.agents.last().is_some_and(fits) {
            self.agents.push(Agent::default());
        }
        let last = self.agents.len() - 1;
        &mut self.agents[last]
    }

    fn name(&mut self, name: &str) {
        let processor = |name: &str| TargetId::parse_lenient(name).ok().map(TargetId::gpu);
        if name.contains("-generic") {
            return;
        }
        let agent = if name.starts_with("amdgcn") || name.starts_with("amdgpu") {
            // A name that is not known goes with the one before it.
            let is_same = |own: &str| processor(name).is_none_or(|gpu| processor(own) == Some(gpu));
            let agent = self.agent(|it| it.isa.is_none() && it.name.as_deref().is_none_or(is_same));
            agent.isa = Some(name.to_owned());
            agent
        } else {
            let agent =
                self.agent(|it| it.name.is_none() && it.isa.is_none() && it.product.is_none());
            agent.name = Some(name.to_owned());
            agent
        };
        agent.is_gpu |= agent.isa.is_some() || name.starts_with("gfx");
    }

    fn line(&mut self, line: &str) {
        let line = Vec::from_iter(line.split_whitespace()).join(" ");
        let lower = line.to_ascii_lowercase();
        // A label may follow what a log, a quotation or `grep -n` puts before it.
        let after = |label: &str| Some(line[lower.find(label)? + label.len()..].trim());
        let has_any = |parts: &[&str]| parts.iter().any(|part| lower.contains(part));

        if has_any(&REFUSALS) {
            self.remarks.push(Remark::RocminfoRefused(quoted(&line)));
        } else if has_any(&FAILURES) {
            self.remarks.push(Remark::RocminfoFailed(quoted(&line)));
        } else if lower.matches("name:").count() > 1 {
            self.remarks.push(Remark::RocminfoDamaged);
        } else if let Some(product) = after("marketing name:") {
            self.agent(|it| it.product.is_none() && it.isa.is_none()).product =
                Some(product.to_owned());
        } else if let Some(name) =
            after("name:").or(after("name :")).filter(|_| !has_any(&["vendor name"]))
        {
            self.name(&name.to_ascii_lowercase());
        } else if after("agent ").is_some_and(|number| number.parse::<u32>().is_ok()) {
            self.agent(|_| false);
        } else if let Some(kind) = after("device type:") {
            self.agent(|it| it.isa.is_none()).is_gpu |= kind.eq_ignore_ascii_case("gpu");
        } else if let Some(chip) = after("chip id:") {
            let device = chip.split('(').next().and_then(|it| it.trim().parse().ok());
            self.agent(|it| it.pci.is_none() && it.isa.is_none()).pci =
                device.map(|it| PciId::new(PciId::AMD, it));
        } else if let Some(node) = after("node:") {
            self.agent(|it| it.node.is_none() && it.isa.is_none()).node = node.parse().ok();
        } else if let Some(answer) = after("xnack enabled:") {
            self.has_xnack = Some(answer.eq_ignore_ascii_case("yes"));
        }
        self.is_wsl |= has_any(&["wsl environment detected"]);
        self.is_unfinished =
            (self.is_unfinished || has_any(&["hsa system attributes"])) && !has_any(&["* done *"]);
    }

    fn device(&self, agent: &Agent) -> Result<Device, Remark> {
        let name = agent.isa.as_ref().or(agent.name.as_ref()).ok_or(Remark::RocminfoDamaged)?;
        let mut target =
            TargetId::parse_lenient(name).map_err(|_| Remark::UnknownGpu(quoted(name)))?;
        if let Some(is_on) = self.has_xnack.filter(|_| target.xnack() == Setting::Any) {
            target = target.with_reported(TargetFeature::Xnack, setting(is_on));
        }
        let name = agent.product.clone().filter(|it| !it.is_empty());
        Ok(Device { hardware: agent.hardware(target.gpu()), name, pci: agent.pci, ..target.into() })
    }
}

pub(super) fn read(text: &str) -> (Vec<Device>, Vec<Remark>) {
    let mut listing = Listing::default();
    for line in text.split(['\n', '\r']) {
        listing.line(&anstream::adapter::strip_str(line).to_string());
    }
    let gpus = Vec::from_iter(listing.agents.iter().filter(|it| it.is_gpu));
    let found = Vec::from_iter(gpus.iter().map(|agent| listing.device(agent)));
    let real = Vec::from_iter(
        found.iter().map(|it| it.as_ref().map_or((None, None), |it| (Some(it.hardware), it.pci))),
    );
    // The text does not give `noretry`, but xnack is allowed where it is on.
    let allows_xnack = !listing.is_wsl
        && (Xnack::of(real.iter().copied(), None).is_allowed
            || found.iter().flatten().any(|it| it.target.xnack() == Setting::On));
    let is_mixed = real.iter().any(|it| it.0 != real[0].0);

    let (mut devices, mut remarks) = (Vec::new(), listing.remarks);
    for (number, (agent, found)) in gpus.into_iter().zip(found).enumerate() {
        let surroundings = Surroundings {
            node: agent.node,
            allows_xnack,
            is_mixed,
            reads_overrides: !listing.is_wsl,
        };
        match found {
            Ok(device) => devices.push(Device { number: Some(number), surroundings, ..device }),
            Err(remark) => remarks.push(remark),
        }
    }
    if remarks.is_empty() {
        let has_names = listing.agents.iter().any(|it| it.name.is_some() || it.isa.is_some());
        let remark = listing.is_unfinished.then_some(Remark::RocminfoDamaged);
        remarks.extend(remark.or((!has_names).then_some(Remark::NotRocminfo)));
    }
    remarks.dedup();
    (devices, remarks)
}
