//! The vector kernel: one sweep along anti-diagonals, over one small backend an instruction set.
//!
//! All of the crate's `unsafe` is here. A backend is a value that can be had only when the
//! processor supports it, and it is all that `instructions!` needs to be sound.

#![allow(unsafe_code, reason = "vector instructions")]

/// Defines methods of a backend whose bodies may use its instructions. They must touch no pointer.
macro_rules! instructions {
    ($($(#[$meta:meta])* fn $name:ident($self:ident $(, $argument:ident: $type:ty)* $(,)?) -> $output:ty $body:block)*) => {$(
        $(#[$meta])*
        #[inline(always)]
        fn $name($self $(, $argument: $type)*) -> $output {
            // SAFETY: the backend `self` exists only if the processor has its instructions.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod diagonal;
mod lanes;
#[cfg(target_arch = "aarch64")]
mod neon;
mod skew;

#[cfg(target_arch = "aarch64")]
pub(super) use neon::Neon;
#[cfg(target_arch = "x86_64")]
pub(super) use {avx2::Avx2, avx512::Avx512};
