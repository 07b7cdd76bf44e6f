//! Sharing work among threads.
//!
//! The threads are scoped, not pooled. Starting one costs a small fraction of the least work that
//! it is given, and none is left behind to be lost in a `fork` or to idle in the caller's process.

use std::num::NonZero;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;

/// How many threads to use where the work could keep `useful` busy and the caller allows `limit`.
/// A limit of 0 means one a processor.
pub(crate) fn count(limit: usize, useful: usize) -> usize {
    static PROCESSORS: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZero::get));
    match (useful, limit) {
        (0 | 1, _) => 1,
        (_, 0) => useful.min(*PROCESSORS),
        _ => useful.min(limit),
    }
}

/// Does all `jobs` on up to `threads` threads, the caller's among them.
///
/// Jobs start in order, so one may wait for an earlier one, even if no thread can be started.
pub(crate) fn for_each<Job>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) + Sync,
) {
    if threads == 1 {
        return jobs.for_each(work);
    }
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, worker).is_err() {
                break;
            }
        }
        worker();
    });
}
