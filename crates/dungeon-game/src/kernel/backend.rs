//! Which instruction set sweeps a tile, chosen at run time.

use super::scalar;
use super::tile::{Alike, Scratch, Tile};
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
use super::vector::Neon;
#[cfg(target_arch = "x86_64")]
use super::vector::{Avx2, Avx512};
use crate::Kernel;

impl Kernel {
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

/// Evaluates `$vectors` with `$name` as the vector backend within a `Backend`, or else `$scalar`.
/// `N16` is then the number of 16-bit lanes in a vector.
macro_rules! on_vectors {
    ($backend:expr, |$name:ident| $vectors:expr, $scalar:expr) => {
        match $backend {
            Backend::Scalar => $scalar,
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2($name) => on_vectors!(16, $vectors),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512($name) => on_vectors!(32, $vectors),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Backend::Neon($name) => on_vectors!(8, $vectors),
        }
    };
    ($lanes:literal, $vectors:expr) => {{
        #[allow(unused, reason = "not all work needs them")]
        use super::{
            HEIGHT,
            vector::{self, Vectors},
        };
        #[allow(dead_code, reason = "not all work needs it")]
        const N16: usize = $lanes;
        $vectors
    }};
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

    pub(crate) fn best() -> Self {
        Self::new(Kernel::Auto).unwrap_or(Self::Scalar)
    }

    /// Runs `work`, which should be inlined, with loops that may be vectorised for this backend.
    pub(crate) fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        on_vectors!(self, |vectors| vectors.enabled(work), work())
    }

    /// Sweeps the tile: in vectors if its shape suits them.
    pub(super) fn sweep(self, tile: &mut Tile<'_>, scratch: &mut Scratch) {
        let backend = if tile.suits_vectors() { self } else { Self::Scalar };
        backend.sweep_any_shape(tile, scratch);
    }

    pub(super) fn sweep_any_shape(self, tile: &mut Tile<'_>, scratch: &mut Scratch) {
        on_vectors!(
            self,
            |vectors| {
                const K: usize = HEIGHT / N16;
                vector::diagonal::sweep::<_, K, { 2 * K }, { 4 * K }>(vectors, tile, scratch);
            },
            scalar::sweep(tile, scratch)
        );
    }

    /// Finds the health of each grid in a lane of its own, and returns whether there are lanes.
    #[allow(unused_variables, reason = "some processors have no vector backend")]
    pub(super) fn sweep_alike(self, alike: Alike<'_>, healths: &mut [u64]) -> bool {
        // AVX2 stands in for AVX-512, which reads twice as many grids at once and was a tenth to a
        // third slower for it.
        let backend = match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => Self::new(Kernel::Avx2).unwrap_or(self),
            _ => self,
        };
        on_vectors!(
            backend,
            |vectors| {
                vector::batch::sweep::<_, N16, { N16 / 2 }, { N16 / 4 }>(vectors, alike, healths);
                true
            },
            false
        )
    }
}
