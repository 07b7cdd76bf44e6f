//! The grids and errors that have been found, in order, and when each may be handed out.
//!
//! The last is held back to the end of its line, in case what follows shows that it was misread.
//! In source code a grid with a name waits for the end of the text, since any later line may change
//! it. So does an error before the first good grid, since a later flat list may explain it.

use std::collections::VecDeque;

use crate::entry::Found;
use crate::{Error, limits};

pub(super) struct Named {
    pub(super) found: Found,
    /// The variables that may hold it.
    pub(super) names: Vec<String>,
}

#[derive(Default)]
pub(super) struct Results {
    pub(super) queue: VecDeque<Named>,
    is_last_held: bool,
    /// Whether any may wait for the end of the text.
    pub(super) may_wait: bool,
    /// How many there have been, and whether any was a good grid.
    pub(super) count: usize,
    pub(super) has_grid: bool,
}

impl Results {
    pub(super) fn hold(&mut self, found: Found, names: Vec<String>) {
        self.has_grid |= found.is_ok();
        self.queue.push_back(Named { found, names });
        (self.count, self.is_last_held) = (self.count + 1, true);
    }

    pub(super) fn release(&mut self) {
        self.is_last_held = false;
    }

    pub(super) fn report(&mut self, found: Found) {
        self.hold(found, Vec::new());
        self.release();
    }

    pub(super) fn held(&mut self) -> Option<&mut Found> {
        self.queue.back_mut().filter(|_| self.is_last_held).map(|last| &mut last.found)
    }

    /// Reports `error`, in place of the grid that is held if there is one.
    pub(super) fn overrule(&mut self, error: Error) {
        if let Some(Ok(_)) = self.held() {
            self.queue.pop_back();
        }
        self.report(Err(error));
    }

    pub(super) fn has_ready(&self) -> bool {
        let waits = |first: &Named| {
            let has_reason =
                if first.found.is_ok() { !first.names.is_empty() } else { !self.has_grid };
            self.may_wait && has_reason && self.queue.len() <= limits::WAITING_GRIDS
        };
        self.queue.len() > usize::from(self.is_last_held) && !waits(&self.queue[0])
    }

    pub(super) fn pop_ready(&mut self) -> Option<Found> {
        self.has_ready().then(|| self.queue.pop_front())?.map(|first| first.found)
    }
}
