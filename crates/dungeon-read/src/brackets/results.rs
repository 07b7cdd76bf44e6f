//! The grids and errors that have been found, in order.

use std::collections::VecDeque;

use crate::{Entry, Error};

#[derive(Default)]
pub(super) struct Results {
    queue: VecDeque<Result<Entry, Error>>,
    /// Whether the last is held back, since what follows it may yet spoil it.
    held: bool,
    /// How many there have been.
    pub(super) count: usize,
}

impl Results {
    pub(super) fn hold(&mut self, result: Result<Entry, Error>) {
        self.queue.push_back(result);
        self.count += 1;
        self.held = true;
    }

    pub(super) fn release(&mut self) {
        self.held = false;
    }

    pub(super) fn report(&mut self, result: Result<Entry, Error>) {
        self.hold(result);
        self.release();
    }

    pub(super) fn held(&mut self) -> Option<&mut Result<Entry, Error>> {
        self.queue.back_mut().filter(|_| self.held)
    }

    /// Reports `error`, in place of the grid that is held if there is one.
    pub(super) fn overrule(&mut self, error: Error) {
        if let Some(Ok(_)) = self.held() {
            self.queue.pop_back();
        }
        self.report(Err(error));
    }

    pub(super) fn has_ready(&self) -> bool {
        self.queue.len() > usize::from(self.held)
    }

    pub(super) fn pop_ready(&mut self) -> Option<Result<Entry, Error>> {
        if self.has_ready() { self.queue.pop_front() } else { None }
    }
}
