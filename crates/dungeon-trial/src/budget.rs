//! The time that one solution has had, summed from what its builds and its runs report.

use std::cell::Cell;
use std::time::Duration;

/// For all of a solution's builds. Each gets `FREE_BUILD_TIME` at least.
const BUILD_TIME: Duration = Duration::from_secs(40);
/// This much building does not count against the tests.
const FREE_BUILD_TIME: Duration = Duration::from_secs(5);
/// Looking into a failure may go on past the tests' limit, by one part in this many of that limit
/// or by `LEAST_GRACE`, whichever is more.
const GRACE_SHARE: u32 = 4;
const LEAST_GRACE: Duration = Duration::from_secs(10);
/// How many times as long repeatable work may take.
pub(crate) const STRETCH: u32 = 10;

pub(crate) struct Budget {
    /// For all of the tests.
    pub(crate) limit: Duration,
    /// Whether work is limited by its amount. Time then only stops what is absurdly slow.
    is_repeatable: bool,
    runs: Cell<u32>,
    building: Cell<Duration>,
    running: Cell<Duration>,
}

impl Budget {
    pub(crate) fn new(limit: Duration, is_repeatable: bool) -> Self {
        let (runs, building, running) = Default::default();
        Self { limit, is_repeatable, runs, building, running }
    }

    /// The time to allow for work that a quick solution finishes in `usual`.
    pub(crate) fn stretched(&self, usual: Duration) -> Duration {
        if self.is_repeatable { usual * STRETCH } else { usual }
    }

    /// Gives a test of whether work that starts now has had its `time` or, if it must be repeatable,
    /// its number of `runs`.
    pub(crate) fn deadline(&self, time: Duration, runs: u32) -> impl Fn() -> bool {
        let (end, last_run) = (self.now() + time, self.runs.get() + runs);
        move || if self.is_repeatable { self.runs.get() > last_run } else { self.now() > end }
    }

    pub(crate) fn spend_building(&self, time: Duration) {
        self.building.set(self.building.get() + time);
    }

    pub(crate) fn spend_running(&self, time: Duration) {
        self.runs.set(self.runs.get() + 1);
        self.running.set(self.running.get() + time);
    }

    pub(crate) fn spent(&self) -> Duration {
        self.running.get() + self.building.get()
    }

    /// The time that counts against the limit so far.
    pub(crate) fn now(&self) -> Duration {
        self.running.get() + self.building.get().saturating_sub(FREE_BUILD_TIME)
    }

    pub(crate) fn left_to_build(&self) -> Duration {
        BUILD_TIME.max(self.limit).saturating_sub(self.building.get()).max(FREE_BUILD_TIME)
    }

    pub(crate) fn left_to_test(&self) -> Duration {
        self.limit.saturating_sub(self.now())
    }

    pub(crate) fn left_at_all(&self) -> Duration {
        let grace = self.stretched(LEAST_GRACE.max(self.limit / GRACE_SHARE));
        (self.limit + grace).saturating_sub(self.now())
    }
}
