//! What a search may spend: time for a learner who is waiting, or work for a mark that must be the
//! same on any machine.

use std::cell::Cell;
use std::time::Duration;

use crate::budget::{Budget, STRETCH};

/// Work is counted in the steps of a variant. This is about what ten seconds are to Python.
const STEPS_IN_ALL: u64 = 150_000_000;
const STEPS_A_BUILD: u64 = 2_000_000;
const STEPS_A_RUN: u64 = 250_000;

/// The search's own work is not timed, so one part in this many of the time is left for it.
const UNTIMED_SHARE: u32 = 8;
/// One part in this many is kept for confirming what the screening found.
const CONFIRMING_SHARE: u32 = 6;

pub(super) struct Allowance {
    pub(super) time: Budget,
    /// The steps that are left, if they are counted.
    steps: Option<Cell<u64>>,
}

/// What is to be left over after some work.
#[derive(Clone, Copy, Default)]
pub(super) struct Reserve {
    time: Duration,
    steps: u64,
}

impl Allowance {
    pub(super) fn new(time: Duration, is_repeatable: bool) -> Self {
        let limit = if is_repeatable { time * STRETCH } else { time - time / UNTIMED_SHARE };
        let steps = is_repeatable.then_some(Cell::new(STEPS_IN_ALL));
        Self { time: Budget::new(limit, is_repeatable), steps }
    }

    pub(super) fn time_to_confirm(&self) -> Duration {
        self.time.limit / CONFIRMING_SHARE
    }

    /// What to keep back, so that screening takes `1 / share` of all that it could still have.
    pub(super) fn reserve(&self, share: u32) -> Reserve {
        let time = self.time_to_confirm();
        let spare_time = self.time.limit.saturating_sub(self.time.spent() + time);
        let steps = STEPS_IN_ALL / u64::from(CONFIRMING_SHARE);
        match self.steps.as_ref().map(|left| left.get().saturating_sub(steps)) {
            Some(spare) => Reserve { time, steps: steps + spare - spare / u64::from(share) },
            None => Reserve { time: time + spare_time - spare_time / share, steps: 0 },
        }
    }

    /// The time that work may take. It is zero once nothing but `reserve` is left.
    pub(super) fn left(&self, reserve: Reserve) -> Duration {
        match &self.steps {
            Some(left) if left.get() <= reserve.steps => Duration::ZERO,
            _ => self.time.limit.saturating_sub(self.time.spent() + reserve.time),
        }
    }

    pub(super) fn spend_steps(&self, steps: u64) {
        if let Some(left) = &self.steps {
            left.set(left.get().saturating_sub(steps));
        }
    }

    pub(super) fn spend_building(&self, time: Duration) {
        self.time.spend_building(time);
        self.spend_steps(STEPS_A_BUILD);
    }

    pub(super) fn spend_running(&self, time: Duration) {
        self.time.spend_running(time);
        self.spend_steps(STEPS_A_RUN);
    }
}
