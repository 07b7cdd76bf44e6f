//! The vector kernel: a sweep along anti-diagonals, and one for batches. Each is written once, over
//! the traits in `lanes`, which a small backend implements for each instruction set.
//!
//! All of the crate's `unsafe` is here. A backend is a value that can be had only when the
//! processor supports it, and it is all that `instructions!` needs to be sound.

#![allow(unsafe_code, reason = "vector instructions")]

/// Defines methods of a backend whose bodies may use its instructions. They must touch no pointer.
macro_rules! instructions {
    ($($(#[$meta:meta])* fn $name:ident$(<$life:lifetime>)?($self:ident $(, $argument:ident: $type:ty)* $(,)?) -> $output:ty $body:block)*) => {$(
        $(#[$meta])*
        #[inline(always)]
        fn $name$(<$life>)?($self $(, $argument: $type)*) -> $output {
            // SAFETY: the backend `self` exists only if the processor has its instructions.
            unsafe { $body }
        }
    )*};
}

/// Defines `Vectors::enabled` for a backend that proves these features.
macro_rules! enabled {
    ($features:literal) => {
        fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
            // Each piece of work has the registers to itself.
            #[inline(never)]
            #[target_feature(enable = $features)]
            fn run<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: the backend `self` exists only if the processor has these features.
            unsafe { run(work) }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub(super) mod batch;
mod crossing;
pub(super) mod diagonal;
mod front;
mod lanes;
mod leg;
#[cfg(target_arch = "aarch64")]
mod neon;
mod prefetch;
mod skew;
mod slots;

pub(super) use lanes::Vectors;
#[cfg(target_arch = "aarch64")]
pub(super) use neon::Neon;
#[cfg(target_arch = "x86_64")]
pub(super) use prefetch::prefetch;
#[cfg(target_arch = "x86_64")]
pub(super) use {avx2::Avx2, avx512::Avx512};
