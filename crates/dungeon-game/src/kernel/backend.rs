//! Which instruction set sweeps a tile, chosen at run time.

use std::fmt;
use std::str::FromStr;

use super::scalar;
use super::strip::{Scratch, Tile};
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::vector::Neon;
#[cfg(target_arch = "x86_64")]
use super::vector::{Avx2, Avx512};
use crate::Error;

/// An instruction set for the tuned path. All give the same health and the same route.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// The fastest that this processor has.
    #[default]
    Auto,
    /// No vectors. It runs everywhere.
    Scalar,
    /// 256-bit vectors on x86-64.
    Avx2,
    /// 512-bit vectors on x86-64: AVX-512 F and BW.
    Avx512,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
}

impl Kernel {
    /// Every kernel, whether or not this processor has it.
    pub const ALL: &[Self] = &[Self::Auto, Self::Scalar, Self::Avx2, Self::Avx512, Self::Neon];

    /// The name that the kernel prints as and parses from, such as `"avx2"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Scalar => "scalar",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
            Self::Neon => "neon",
        }
    }

    /// Whether this processor can run the kernel.
    pub fn is_available(self) -> bool {
        Backend::new(self).is_some()
    }

    /// The kernel that [`Kernel::Auto`] stands for on this processor.
    pub fn best() -> Self {
        let mut fastest_first = [Self::Avx512, Self::Avx2, Self::Neon].into_iter();
        fastest_first.find(|kernel| kernel.is_available()).unwrap_or(Self::Scalar)
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kernel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().copied().find(|kernel| kernel.name() == name);
        found.ok_or_else(|| Error::UnknownKernel { name: name.to_owned() })
    }
}

/// A kernel that this processor has been seen to support.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon(Neon),
}

impl Backend {
    pub(crate) fn new(kernel: Kernel) -> Option<Self> {
        match kernel {
            Kernel::Auto => Self::new(Kernel::best()),
            Kernel::Scalar => Some(Self::Scalar),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => Avx512::detect().map(Self::Avx512),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kernel::Neon => Neon::detect().map(Self::Neon),
            _ => None,
        }
    }

    pub(super) fn best() -> Self {
        Self::new(Kernel::Auto).unwrap_or(Self::Scalar)
    }

    /// Sweeps the tile: in vectors if its shape suits them and some lanes hold its deficits.
    pub(super) fn sweep(self, tile: &mut Tile<'_>, scratch: &mut Scratch) {
        if !(tile.suits_vectors() && self.sweep_vectors(tile, scratch)) {
            scalar::sweep(tile);
        }
    }

    #[allow(unused_variables, reason = "some processors have no vector backend")]
    pub(super) fn sweep_vectors(self, tile: &mut Tile<'_>, scratch: &mut Scratch) -> bool {
        match self {
            Self::Scalar => false,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.sweep(tile, scratch),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(avx512) => avx512.sweep(tile, scratch),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Self::Neon(neon) => neon.sweep(tile, scratch),
        }
    }
}
