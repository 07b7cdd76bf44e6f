//! A progress bar on standard error, if that is a terminal and the work has gone on for a while.

use std::io::{self, IsTerminal};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Work {
    ReadingBytes,
    SolvingRows,
    Writing,
    Testing,
    Marking,
    /// Work of no known length, which is not reported on again and so is shown at once.
    Named(&'static str),
}

enum State {
    Idle,
    Since(Instant),
    Showing(ProgressBar, Work),
}

static STATE: Mutex<State> = Mutex::new(State::Idle);

pub(crate) fn show(work: Work, done: u64, total: Option<u64>) {
    static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());
    if !*ON_TERMINAL {
        return;
    }
    let mut state = STATE.lock().unwrap_or_else(PoisonError::into_inner);
    let is_delayed = !matches!(work, Work::Named(_) | Work::Marking);
    match &*state {
        State::Idle if is_delayed => *state = State::Since(Instant::now()),
        State::Since(start) if is_delayed && start.elapsed() < DELAY => {}
        State::Showing(bar, shown) if *shown == work => bar.set_position(done),
        _ => {
            clear(&mut state);
            let template = match (work, total) {
                (Work::ReadingBytes, None) => "reading {spinner} {bytes}",
                (Work::ReadingBytes, _) => "reading {wide_bar} {bytes} of {total_bytes}",
                (Work::SolvingRows, _) => "solving {wide_bar} {percent}%",
                (Work::Writing, _) => "writing {wide_bar} {percent}%",
                (Work::Testing, _) => "testing {wide_bar} {pos} of {len}",
                (Work::Marking, _) => "marking {wide_bar} {pos} of {len}, after {elapsed}",
                (Work::Named(name), _) => &format!("{name} {{spinner}}"),
            };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            let bar = bar.with_style(style).with_position(done);
            bar.enable_steady_tick(Duration::from_millis(100));
            *state = State::Showing(bar, work);
        }
    }
}

/// Takes the bar off the screen, before anything else is written to it.
pub(crate) fn hide() {
    clear(&mut STATE.lock().unwrap_or_else(PoisonError::into_inner));
}

fn clear(state: &mut State) {
    if let State::Showing(bar, _) = std::mem::replace(state, State::Idle) {
        bar.finish_and_clear();
    }
}
