//! The ways out for someone whose GPU a package lacks.

use std::fmt;
use std::prelude::rust_2024::*;

use crate::host::machine::overrides::OVERRIDE;
use crate::host::machine::siblings::{Unlike, unlike};
use crate::object::{Advice, Name};
use crate::summary::Verdict;
use crate::{Feature, GfxOverride, Gpu, Setting};

/// What to do about a package. It prints as an instruction to a person, and is serialised as that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackageAdvice {
    /// Unset `HSA_OVERRIDE_GFX_VERSION`: the real processor does better.
    UnsetOverride(Gpu),
    /// Unset it: code for the second processor is not safe on the first, real one.
    UnsafeOverride(Gpu, Gpu),
    /// Change xnack to this.
    SwitchXnack(Setting),
    /// Use the machine's GPU of this number, with this processor.
    UseOtherGpu(usize, Gpu),
    /// Install the `.kpack` archive for this processor, which libraries look for at this path.
    InstallArchive(Gpu, String),
    /// Have the runtime take the device for a sibling, whose instructions it all has, and whose code
    /// has every workaround that it needs.
    #[non_exhaustive]
    Override {
        /// `HSA_OVERRIDE_GFX_VERSION`, or among GPUs of other kinds the variable for this one alone.
        variable: String,
        /// The value for that.
        version: GfxOverride,
        /// The sibling.
        code: Gpu,
        /// The device's processor.
        hardware: Gpu,
        /// The verdict that this gives.
        verdict: Verdict,
        /// The kernels that may not start, because the device has fewer registers than the sibling.
        at_risk: usize,
        /// The kernels that those are among.
        kernels: usize,
        /// The other packages that run worse with it.
        breaks: Vec<String>,
        /// The features that only the sibling has.
        only_code: Vec<Feature>,
        /// Those that only the device has.
        only_hardware: Vec<Feature>,
    },
    /// Look for a release of the package that was built for this processor.
    FindBuild(Gpu),
    /// For whoever can build it.
    Rebuild(Advice),
    /// Install Tensile's index for this processor in this folder.
    InstallIndex(Gpu, String),
    /// The package is a build for this processor already, but for this many files: do without those.
    AvoidFiles(Gpu, usize),
    /// The override that is set loads kernels that the real processor has too few registers for.
    #[non_exhaustive]
    FewerRegisters {
        /// The real processor.
        hardware: Gpu,
        /// The kernels that may not start.
        at_risk: usize,
        /// The kernels that those are among.
        kernels: usize,
    },
    /// Hide an earlier GPU that lacks code, at which older HIP runtimes give up for all that follow.
    #[non_exhaustive]
    HideGpu {
        /// That GPU's number.
        number: usize,
        /// Its processor.
        hardware: Gpu,
        /// Whether it is the graphics of a CPU.
        is_integrated: bool,
        /// The numbers of the GPUs that run the package.
        visible: Vec<usize>,
    },
    /// Use one version of HIP. These are the versions that are needed, each with its packages.
    MixedRuntimes(Vec<(u32, Vec<String>)>),
    /// What to do about the package of this name, which is one of several.
    For(String, Box<PackageAdvice>),
}

impl PackageAdvice {
    /// Whether it puts right a variable, which is better than giving up on the GPU.
    pub(super) fn mends_the_environment(&self) -> bool {
        use PackageAdvice::{SwitchXnack, UnsafeOverride, UnsetOverride};
        matches!(self, UnsetOverride(_) | UnsafeOverride(..) | SwitchXnack(_))
    }
}

/// Names from a user's files, escaped.
fn listed(names: &[String]) -> String {
    Name::new(names.join(", ").as_bytes()).to_string()
}

const UNSET: &str = "unset HSA_OVERRIDE_GFX_VERSION";
const UNSET_OWN: &str = "If the GPU has its own HSA_OVERRIDE_GFX_VERSION_N, unset that";

impl fmt::Display for PackageAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PackageAdvice::UnsetOverride(gpu) => {
                write!(
                    f,
                    "{UNSET}: the package has code for the real processor, {gpu}. {UNSET_OWN}"
                )
            }
            PackageAdvice::UnsafeOverride(hardware, code) => {
                write!(f, "{UNSET}: code for {code} may ")?;
                match unlike(*hardware, *code) {
                    Some(Unlike::Workarounds) => write!(
                        f,
                        "hang {hardware} or give wrong results, as it lacks a workaround for that chip"
                    ),
                    _ => write!(f, "use instructions that {hardware} lacks"),
                }?;
                write!(f, ". {UNSET_OWN}")
            }
            PackageAdvice::SwitchXnack(setting) => {
                write!(
                    f,
                    "set HSA_XNACK={}: the code was built for xnack (the retrying of page faults) to be {}",
                    u8::from(*setting == Setting::On),
                    setting.name()
                )
            }
            PackageAdvice::UseOtherGpu(number, gpu) => write!(
                f,
                "use GPU {number} ({gpu}), which runs it: set ROCR_VISIBLE_DEVICES={number}"
            ),
            PackageAdvice::InstallArchive(gpu, path) => write!(
                f,
                "install the package with the device code for {gpu}; libraries look for it in {}",
                Name::new(path.as_bytes())
            ),
            PackageAdvice::Override {
                variable,
                version,
                code,
                hardware,
                verdict,
                at_risk,
                kernels,
                breaks,
                ..
            } => {
                let share = match verdict {
                    Verdict::Yes => "",
                    Verdict::NotKnown => "what could be checked of ",
                    _ => "part of ",
                };
                write!(f, "set {variable}={version} to run {share}it with the code for {code}. ")?;
                write!(
                    f,
                    "AMD does not support that, but {hardware} has every instruction of {code}"
                )?;
                if *at_risk > 0 {
                    write!(
                        f,
                        ". It has fewer registers, so {at_risk} of {kernels} kernels may not start"
                    )?;
                }
                if variable != OVERRIDE {
                    f.write_str(
                        ". The variable's number is the GPU's node, which counts CPUs too",
                    )?;
                }
                if !breaks.is_empty() {
                    write!(f, ". Do not set it for a program that also uses {}", listed(breaks))?;
                }
                Ok(())
            }
            PackageAdvice::FindBuild(gpu) => {
                write!(f, "install a build of the package for {gpu}")?;
                gpu.generic().map_or(Ok(()), |generic| write!(f, " or {generic}"))
            }
            PackageAdvice::Rebuild(advice) => advice.fmt(f),
            PackageAdvice::InstallIndex(gpu, folder) => write!(
                f,
                "install TensileLibrary_lazy_{gpu}.dat, from the same build, in {}: without that list \
                 of its kernels the library stops the program",
                Name::new(folder.as_bytes())
            ),
            PackageAdvice::AvoidFiles(gpu, files) => {
                let (files, need) = match files {
                    1 => ("one file lacks".to_owned(), "it"),
                    _ => (std::format!("{files} files lack"), "those"),
                };
                write!(
                    f,
                    "use the rest of it: the package is built for {gpu}, and only {files} code for that. "
                )?;
                write!(f, "A program fails only if it uses {need}")
            }
            PackageAdvice::FewerRegisters { hardware, at_risk, kernels } => write!(
                f,
                "do not rely on the override: {hardware} has fewer registers than the code was built \
                 for, so {at_risk} of {kernels} kernels may not start"
            ),
            PackageAdvice::HideGpu { number, hardware, is_integrated, visible } => {
                let visible = Vec::from_iter(visible.iter().map(usize::to_string)).join(",");
                let kind = if *is_integrated { "the integrated GPU" } else { "GPU" };
                write!(
                    f,
                    "set ROCR_VISIBLE_DEVICES={visible} to hide {kind} {number} ({hardware}): older HIP \
                     runtimes give up at the first GPU that lacks code, and then fail on this one too"
                )
            }
            PackageAdvice::MixedRuntimes(users) => {
                f.write_str("install builds for one version of ROCm: ")?;
                let each = users.iter().map(|(version, packages)| {
                    std::format!("HIP {version} is needed by {}", listed(packages))
                });
                f.write_str(&Vec::from_iter(each).join("; "))
            }
            PackageAdvice::For(package, advice) => {
                write!(f, "for {}: {advice}", Name::new(package.as_bytes()))
            }
        }
    }
}

crate::by_name::serde_as_text!(PackageAdvice);
