//! Target triples.

use core::fmt;
use core::str::FromStr;

use super::subarch::Subarch;
use super::{TargetIdError, TargetIdErrorKind as Kind};
use crate::by_name::serde_as_text;
use crate::table::{same, split_once};
use crate::{Arch, Gpu};

/// A part of a triple, each of whose values is spelled once. It may be empty or `unknown`.
macro_rules! part {
    ($(#[$doc:meta])* $part:ident { $($(#[$variant_doc:meta])* $variant:ident $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum $part {
            /// Empty, left out or `unknown`.
            #[default]
            Unknown,
            $($(#[$variant_doc])* $variant,)*
        }

        impl $part {
            /// The spelling in a triple.
            pub const fn name(self) -> &'static str {
                match self {
                    $part::Unknown => "unknown",
                    $($part::$variant => $name,)*
                }
            }

            const fn find(name: &[u8]) -> Option<$part> {
                $(if same(name, $name.as_bytes()) {
                    return Some($part::$variant);
                })*
                if name.is_empty() || same(name, b"unknown") { Some($part::Unknown) } else { None }
            }
        }
    };
}

part! {
    /// A triple's second part.
    Vendor {
        /// AMD.
        Amd "amd",
        /// The Mesa project.
        Mesa "mesa",
    }
}

part! {
    /// A triple's third part: the runtime that loads the code.
    Os {
        /// ROCm and other HSA runtimes.
        Amdhsa "amdhsa",
        /// AMD's Platform Abstraction Library.
        Amdpal "amdpal",
        /// Mesa's drivers.
        Mesa3d "mesa3d",
    }
}

part! {
    /// A triple's fourth part, which is almost always empty.
    Environment {
        /// LLVM's own C library and runtimes.
        Llvm "llvm",
        /// OpenCL.
        Opencl "opencl",
    }
}

/// A target triple of an AMD GPU: `amdgcn-amd-amdhsa`, or as LLVM 24 writes it for one processor,
/// `amdgpu9.42-amd-amdhsa`. Both have the architecture [`Arch::Amdgcn`].
///
/// ```
/// use amdgpu_target::{Gpu, Os, Triple};
///
/// assert_eq!(Triple::parse("amdgcn--amdpal")?.os(), Os::Amdpal);
/// assert_eq!(Triple::parse("amdgpu9.42-amd-amdhsa")?.gpu(), Some(Gpu::GFX942));
/// assert!(Triple::parse("x86_64-unknown-linux-gnu").is_err());
/// # Ok::<(), amdgpu_target::TargetIdError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Triple {
    arch: Arch,
    /// Present if the first part is spelled `amdgpu`.
    pub(super) subarch: Option<Subarch>,
    /// The one processor that `subarch` names, if it does.
    gpu: Option<Gpu>,
    vendor: Vendor,
    os: Os,
    environment: Environment,
}

impl Triple {
    /// `amdgcn-amd-amdhsa`.
    pub const AMDHSA: Triple = Triple::new(Arch::Amdgcn, Vendor::Amd, Os::Amdhsa);

    /// The triple with these parts and no environment.
    pub const fn new(arch: Arch, vendor: Vendor, os: Os) -> Triple {
        Triple { arch, subarch: None, gpu: None, vendor, os, environment: Environment::Unknown }
    }

    /// The triple with that environment.
    #[must_use]
    pub const fn with_environment(self, environment: Environment) -> Triple {
        Triple { environment, ..self }
    }

    /// Reads up to four parts between hyphens. All but the first may be empty or left out.
    ///
    /// # Errors
    ///
    /// A part that no AMD GPU triple has.
    pub const fn parse(text: &str) -> Result<Triple, TargetIdError> {
        match Triple::parse_start(text.as_bytes()) {
            Ok((triple, None)) => Ok(triple),
            Ok((_, Some(rest))) => {
                Err(TargetIdError::at(Kind::UnknownEnvironment, text.as_bytes(), rest))
            }
            Err(error) => Err(error),
        }
    }

    /// The triple at the start of `text`, and what follows a fourth hyphen.
    pub(crate) const fn parse_start(text: &[u8]) -> Result<(Triple, Option<&[u8]>), TargetIdError> {
        let (arch, mut rest) = split_once(text, b'-');
        let subarch = Subarch::find(arch);
        let mut known = [Arch::Amdgcn, Arch::R600, Arch::Spirv64].as_slice();
        let arch = loop {
            match known {
                _ if subarch.is_some() => break Arch::Amdgcn,
                [first, ..] if same(first.name().as_bytes(), arch) => break *first,
                [_, others @ ..] => known = others,
                [] => return Err(TargetIdError::at(Kind::UnknownArch, text, text)),
            }
        };
        macro_rules! next {
            ($part:ident, $fault:ident) => {{
                let from: &[u8] = if let Some(from) = rest { from } else { &[] };
                let (name, after) = split_once(from, b'-');
                rest = after;
                match $part::find(name) {
                    Some(part) => part,
                    None => return Err(TargetIdError::at(Kind::$fault, text, from)),
                }
            }};
        }
        let (vendor, os) = (next!(Vendor, UnknownVendor), next!(Os, UnknownOs));
        let environment = next!(Environment, UnknownEnvironment);
        let gpu = if let Some(Subarch::Gpu(gpu)) = subarch { Some(gpu) } else { None };
        Ok((Triple { arch, subarch, gpu, vendor, os, environment }, rest))
    }

    /// The first part.
    #[inline]
    pub const fn arch(self) -> Arch {
        self.arch
    }

    /// The processor or generic that the first part names, as `amdgpu9.42` does gfx942.
    #[doc(alias = "getSubArch")]
    #[inline]
    pub const fn gpu(self) -> Option<Gpu> {
        self.gpu
    }

    /// The second part.
    #[inline]
    pub const fn vendor(self) -> Vendor {
        self.vendor
    }

    /// The third part.
    #[inline]
    pub const fn os(self) -> Os {
        self.os
    }

    /// The fourth part.
    #[inline]
    pub const fn environment(self) -> Environment {
        self.environment
    }

    /// Whether `gpu` is of this triple's architecture, and of the family or processor that it names.
    #[doc(alias = "isCPUValidForSubArch")]
    #[inline]
    pub const fn accepts(self, gpu: Gpu) -> bool {
        self.has_arch_of(gpu) && !matches!(self.subarch, Some(subarch) if !subarch.accepts(gpu))
    }

    #[inline]
    pub(super) const fn has_arch_of(self, gpu: Gpu) -> bool {
        self.arch as u8 == gpu.arch() as u8
    }
}

impl FromStr for Triple {
    type Err = TargetIdError;

    fn from_str(text: &str) -> Result<Triple, TargetIdError> {
        Triple::parse(text)
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.subarch {
            Some(subarch) => write!(formatter, "{subarch}")?,
            None => formatter.write_str(self.arch.name())?,
        }
        write!(formatter, "-{}-{}", self.vendor.name(), self.os.name())?;
        match self.environment {
            Environment::Unknown => Ok(()),
            environment => write!(formatter, "-{}", environment.name()),
        }
    }
}

serde_as_text!(Triple, "an AMD GPU triple", |text| Triple::parse(text).ok());

crate::by_name::display_name!(Vendor, Os, Environment);
