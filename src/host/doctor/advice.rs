//! The ways out for someone whose GPU a package lacks.

use std::fmt;
use std::prelude::rust_2024::*;

use crate::host::coverage::Verdict;
use crate::object::{Advice, Name};
use crate::{Feature, GfxOverride, Gpu, Setting};

/// What to do about a package. It prints as an instruction to a person, and is serialised as that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackageAdvice {
    /// Unset `HSA_OVERRIDE_GFX_VERSION`: the real processor does better.
    UnsetOverride(Gpu),
    /// Unset it: code for the second processor may use instructions that the first, real one lacks.
    UnsafeOverride(Gpu, Gpu),
    /// Change xnack to this.
    SwitchXnack(Setting),
    /// Use the machine's GPU of this number, with this processor.
    UseOtherGpu(usize, Gpu),
    /// Install the `.kpack` archive for this processor, which libraries look for at this path.
    InstallArchive(Gpu, String),
    /// Have the runtime take the device for a sibling, whose instructions it all has.
    #[non_exhaustive]
    Override {
        /// The value for `HSA_OVERRIDE_GFX_VERSION`.
        version: GfxOverride,
        /// The sibling.
        code: Gpu,
        /// The device's processor.
        hardware: Gpu,
        /// The verdict that this gives.
        verdict: Verdict,
        /// The features that only the sibling has.
        only_code: Vec<Feature>,
        /// Those that only the device has.
        only_hardware: Vec<Feature>,
    },
    /// Look for a release of the package that was built for this processor.
    FindBuild(Gpu),
    /// For whoever can build it.
    Rebuild(Advice),
}

impl fmt::Display for PackageAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PackageAdvice::UnsetOverride(gpu) => write!(
                f,
                "unset HSA_OVERRIDE_GFX_VERSION: the package has code for the real processor, {gpu}"
            ),
            PackageAdvice::UnsafeOverride(hardware, code) => write!(
                f,
                "unset HSA_OVERRIDE_GFX_VERSION: code for {code} may use instructions that {hardware} lacks"
            ),
            PackageAdvice::SwitchXnack(setting) => {
                write!(
                    f,
                    "set HSA_XNACK={}: the code needs xnack {}",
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
                version,
                code,
                hardware,
                verdict,
                only_code,
                only_hardware,
            } => {
                let share = if *verdict == Verdict::Yes { "" } else { "part of " };
                write!(
                    f,
                    "set HSA_OVERRIDE_GFX_VERSION={version} to run {share}it with the code for {code}. "
                )?;
                write!(
                    f,
                    "AMD does not support that, and it applies to every GPU that the program sees. "
                )?;
                write!(f, "{hardware} has every instruction of {code}")?;
                if only_code.is_empty() && only_hardware.is_empty() {
                    return f.write_str(", and no feature differs between the two");
                }
                f.write_str(", and they differ in these features")?;
                let mut lists = [(code, only_code), (hardware, only_hardware)]
                    .into_iter()
                    .filter(|it| !it.1.is_empty());
                lists.try_for_each(|(gpu, features)| {
                    write!(
                        f,
                        "; only {gpu}: {}",
                        Vec::from_iter(features.iter().map(|it| it.name())).join(", ")
                    )
                })
            }
            PackageAdvice::FindBuild(gpu) => {
                write!(f, "install a build of the package for {gpu}")?;
                gpu.generic().map_or(Ok(()), |generic| write!(f, " or {generic}"))
            }
            PackageAdvice::Rebuild(advice) => advice.fmt(f),
        }
    }
}

crate::by_name::serde_as_text!(PackageAdvice);
