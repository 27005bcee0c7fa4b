//! The back ends by name, and the choice among them.

use core::fmt;

use super::lanes::Word;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
use super::lanes::neon::Neon;
#[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
use super::lanes::x86::{Avx2, Avx512, Sse2};
use super::{BatchError, Kernel, Outcome};

/// One way to run batches, which this CPU has. All of them give the same answers.
///
/// | Name | Where |
/// |---|---|
/// | `portable` | Everywhere. Its own code uses only integer registers |
/// | `sse2`, `avx2` | x86, unless the target is soft-float |
/// | `avx512` | x86 with AVX-512BW, unless the target is soft-float |
/// | `neon` | Little-endian AArch64, unless the target is soft-float |
///
/// A batch that is shorter than a back end's registers goes to a narrower one.
///
/// ```
/// use amdgpu_target::batch::Backend;
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx900 = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();
/// for backend in Backend::available() {
///     let mut waves = [0; 100];
///     backend.waves_with_vgprs(&gfx900, &[64; 100], &mut waves).unwrap();
///     assert_eq!(waves, [4; 100]);
/// }
/// assert_eq!(Backend::from_name("altivec"), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Backend(Kind);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Portable,
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    Sse2,
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    Avx2(Avx2),
    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    Avx512(Avx512, Avx2),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
}

impl Backend {
    /// The back end that every CPU has.
    pub const PORTABLE: Backend = Backend(Kind::Portable);

    /// The widest back end that the functions of this module use.
    ///
    /// It is `avx512` only from Ice Lake and Zen 4 on, because older CPUs lower their clock for
    /// it. Even then they use `avx2` where that is no slower: for batches of under 256 items, and
    /// for every job but `s_waitcnt` and inline constants.
    #[inline]
    pub fn best() -> Backend {
        #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
        if let Some((wide, narrow)) = Avx512::at_full_speed().zip(Avx2::new()) {
            return Backend(Kind::Avx512(wide, narrow));
        }
        Backend::short_of_avx512()
    }

    #[inline(always)]
    #[allow(unreachable_code)]
    fn short_of_avx512() -> Backend {
        #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
        return Backend(Avx2::new().map_or(Kind::Sse2, Kind::Avx2));
        #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
        return Backend(Kind::Neon);
        Backend::PORTABLE
    }

    /// Every back end that this CPU has, from the narrowest registers to the widest.
    pub fn available() -> impl Iterator<Item = Backend> {
        let kinds = [
            Some(Kind::Portable),
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Some(Kind::Sse2),
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Avx2::new().map(Kind::Avx2),
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Avx512::new().zip(Avx2::new()).map(|(wide, narrow)| Kind::Avx512(wide, narrow)),
            #[cfg(all(
                target_arch = "aarch64",
                target_feature = "neon",
                target_endian = "little"
            ))]
            Some(Kind::Neon),
        ];
        kinds.into_iter().flatten().map(Backend)
    }

    /// The back end with this [`name`](Self::name), if this CPU has it.
    pub fn from_name(name: &str) -> Option<Backend> {
        Backend::available().find(|backend| backend.name() == name)
    }

    /// `portable`, `sse2`, `avx2`, `avx512` or `neon`.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Kind::Portable => "portable",
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Kind::Sse2 => "sse2",
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Kind::Avx2(_) => "avx2",
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Kind::Avx512(..) => "avx512",
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kind::Neon => "neon",
        }
    }

    /// The slices are as a [`Kernel`] needs them.
    #[inline(always)]
    pub(super) fn run<K: Kernel>(
        self,
        kernel: K,
        input: &[K::In],
        output: &mut [K::Out],
    ) -> Outcome {
        match self.0 {
            Kind::Portable => match Word::new() {
                Some(word) => kernel.words(word, input, output),
                None => items(kernel, input, output),
            },
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Kind::Avx512(cpu, _) if input.len() / 4 >= K::STEP => cpu.run(kernel, input, output),
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            Kind::Avx512(_, cpu) | Kind::Avx2(cpu) if input.len() / 2 >= K::STEP => {
                cpu.run(kernel, input, output)
            }
            #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
            _ => Sse2.run(kernel, input, output),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Kind::Neon => kernel.vectors(Neon, input, output),
        }
    }
}

/// Runs `kernel` on the `named` back end, or on the best.
#[inline(always)]
pub(super) fn run<K: Kernel>(
    named: Option<Backend>,
    kernel: K,
    input: &[K::In],
    output: &mut [K::Out],
) -> Outcome {
    let length = input.len();
    if length != output.len() {
        return Err(BatchError::LengthMismatch { input: length, output: output.len() });
    }
    if length < K::STEP {
        return items(kernel, input, output);
    }
    match named {
        Some(backend) => backend.run(kernel, input, output),
        None => run_on_best(kernel, input, output),
    }
}

// Not inlined, so that the vector paths do not save and restore the registers that this loop uses.
#[inline(never)]
fn items<K: Kernel>(kernel: K, input: &[K::In], output: &mut [K::Out]) -> Outcome {
    kernel.items(input, output)
}

/// A shorter batch is over in a few nanoseconds, and would not win back the cost of asking.
#[inline(always)]
fn suits_avx512<K: Kernel>(input: &[K::In]) -> bool {
    K::GAINS_FROM_AVX512 && input.len() >= 256
}

#[inline(always)]
pub(super) fn run_on_best<K: Kernel>(kernel: K, input: &[K::In], output: &mut [K::Out]) -> Outcome {
    #[inline(never)]
    fn ask_the_cpu<K: Kernel>(kernel: K, input: &[K::In], output: &mut [K::Out]) -> Outcome {
        let backend =
            if suits_avx512::<K>(input) { Backend::best() } else { Backend::short_of_avx512() };
        backend.run(kernel, input, output)
    }

    #[cfg(all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2"))]
    if !suits_avx512::<K>(input)
        && let Some(cpu) = Avx2::already_found()
    {
        return Backend(Kind::Avx2(cpu)).run(kernel, input, output);
    }
    ask_the_cpu(kernel, input, output)
}

crate::by_name::display_name!(Backend);

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Backend {
    fn format(&self, f: defmt::Formatter<'_>) {
        self.name().format(f);
    }
}
