//! A number of routes, which may be far beyond any integer type.

use std::fmt;

/// A number of routes. It prints exactly if it fits in a `u64`, and to two digits if not.
///
/// `==` compares the shapes of the grids, either way round. So the counts for 1 x 5 and 1 x 7 are
/// unequal, though both are 1. To compare the numbers, use [`RouteCount::exact`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RouteCount {
    // The number of moves each way. The count is the binomial coefficient of the two.
    fewer: u64,
    more: u64,
}

impl RouteCount {
    pub(crate) fn new(downs: u64, rights: u64) -> Self {
        Self { fewer: downs.min(rights), more: downs.max(rights) }
    }

    /// The number, if it fits.
    pub fn exact(self) -> Option<u64> {
        (1..=self.fewer).try_fold(1, |count: u64, i| {
            u64::try_from(u128::from(count) * u128::from(self.more + i) / u128::from(i)).ok()
        })
    }
}

impl fmt::Display for RouteCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(count) = self.exact() {
            return count.fmt(f);
        }
        let log: f64 = (1..=self.fewer).map(|i| ((self.more + i) as f64 / i as f64).log10()).sum();
        // From 9.95 up, the digits round to the next power of ten.
        let exponent = (log - 0.995_f64.log10()).floor();
        write!(f, "about {:.1}e{exponent}", 10_f64.powf(log - exponent))
    }
}
