//! Target triples.

use core::fmt;
use core::str::FromStr;

use super::{TargetIdError, TargetIdErrorKind as Kind};
use crate::by_name::serde_as_text;
use crate::feature::SPIRV;
use crate::table::{same, split_once};
use crate::{Arch, FeatureError, FeatureMap, Gpu};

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

/// A target triple of an AMD GPU: `amdgcn-amd-amdhsa`.
///
/// ```
/// use amdgpu_target::{Os, Triple};
///
/// assert_eq!(Triple::parse("amdgcn--amdpal")?.os(), Os::Amdpal);
/// assert!(Triple::parse("x86_64-unknown-linux-gnu").is_err());
/// # Ok::<(), amdgpu_target::TargetIdError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Triple {
    arch: Arch,
    vendor: Vendor,
    os: Os,
    environment: Environment,
}

impl Triple {
    /// `amdgcn-amd-amdhsa`.
    pub const AMDHSA: Triple = Triple::new(Arch::Amdgcn, Vendor::Amd, Os::Amdhsa);

    /// The triple with these parts and no environment.
    pub const fn new(arch: Arch, vendor: Vendor, os: Os) -> Triple {
        Triple { arch, vendor, os, environment: Environment::Unknown }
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
        let mut known = [Arch::Amdgcn, Arch::R600, Arch::Spirv64].as_slice();
        let arch = loop {
            match known {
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
        Ok((Triple { arch, vendor, os, environment }, rest))
    }

    /// The first part.
    #[inline]
    pub const fn arch(self) -> Arch {
        self.arch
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

    /// Whether `gpu` is of this triple's architecture.
    #[inline]
    pub const fn accepts(self, gpu: Gpu) -> bool {
        self.arch as u8 == gpu.arch() as u8
    }
}

impl FeatureMap {
    /// The defaults for a triple, with or without a processor, and `overrides` in their place.
    ///
    /// SPIR-V for `amdhsa` has the features of every processor, which cannot be turned off, so that
    /// any built-in compiles before the processor is known.
    ///
    /// # Errors
    ///
    /// Those of [`FeatureMap::for_gpu_with`], and a processor of another architecture.
    pub const fn for_triple(
        triple: Triple,
        gpu: Option<Gpu>,
        overrides: &FeatureMap,
    ) -> Result<FeatureMap, FeatureError> {
        match (triple.arch, gpu) {
            (Arch::Spirv64, _) if matches!(triple.os, Os::Amdhsa) => {
                Ok(FeatureMap::from_sets(overrides.on.union(SPIRV), overrides.off))
            }
            (Arch::Spirv64, _) | (Arch::R600, None) => Ok(*overrides),
            (_, Some(gpu)) if triple.accepts(gpu) => FeatureMap::for_gpu_with(gpu, overrides),
            (arch, Some(gpu)) => Err(FeatureError::WrongArch(gpu, arch)),
            (Arch::Amdgcn, None) => match overrides.named_wave_size() {
                Ok(_) => Ok(*overrides),
                Err(error) => Err(error),
            },
        }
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
        write!(formatter, "{}-{}-{}", self.arch.name(), self.vendor.name(), self.os.name())?;
        match self.environment {
            Environment::Unknown => Ok(()),
            environment => write!(formatter, "-{}", environment.name()),
        }
    }
}

serde_as_text!(Triple, "an AMD GPU triple", |text| Triple::parse(text).ok());

crate::by_name::display_name!(Vendor, Os, Environment);
