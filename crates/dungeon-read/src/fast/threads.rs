//! Running one function on several threads.

use std::thread;

/// Calls `work` on up to `threads` threads at once, the caller's among them. Each call should take
/// jobs from a shared queue until none is left, since the system may refuse to start the others.
pub(super) fn run(threads: usize, work: impl Fn() + Sync) {
    thread::scope(|scope| {
        let _started = (1..threads)
            .take_while(|_| thread::Builder::new().spawn_scoped(scope, &work).is_ok())
            .count();
        work();
    });
}
