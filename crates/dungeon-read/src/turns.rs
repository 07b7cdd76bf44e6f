//! Threads that each prepare a block of a grid, and take turns to sweep it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Condvar, Mutex, PoisonError};
use std::{iter, thread};

/// For each number below `count`: calls `prepare` on any of up to `threads` threads, and then
/// `finish` on the same thread, in order. Stops at the first error.
///
/// Each thread has its own `Buffers`, so a block is still in its cache when its turn comes.
pub(crate) fn in_turns<Buffers: Default, Block, E: Send>(
    threads: usize,
    count: usize,
    prepare: impl Fn(usize, &mut Buffers) -> Result<Block, E> + Sync,
    finish: impl FnMut(Block, &Buffers) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (next, changed) = (AtomicUsize::new(0), Condvar::new());
    // Whose turn it is, and what only that one may call.
    let shared = Mutex::new((Ok(0), finish));
    let work = || {
        let mut buffers = Buffers::default();
        let numbers = iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < count) {
            let block = prepare(number, &mut buffers);
            let _wake = WakeOnDrop(&changed);
            let guard = shared.lock().and_then(|guard| {
                changed
                    .wait_while(guard, |(turn, _)| turn.as_ref().is_ok_and(|&turn| turn != number))
            });
            let Ok(mut guard) = guard else { return };
            let (turn @ Ok(_), finish) = &mut *guard else { return };
            *turn = block.and_then(|block| finish(block, &buffers)).map(|()| number + 1);
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        for _ in 1..threads.min(count) {
            _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    shared.into_inner().unwrap_or_else(PoisonError::into_inner).0.map(drop)
}

/// Wakes the threads that wait for their turn, even if `finish` panics, as a caller's report of
/// progress may. They then find the lock poisoned, and stop.
struct WakeOnDrop<'a>(&'a Condvar);

impl Drop for WakeOnDrop<'_> {
    fn drop(&mut self) {
        self.0.notify_all();
    }
}

/// The rows in a block, and how many of `threads` can each hold one within about `memory` bytes, if
/// a row takes `row_bytes`.
pub(crate) fn plan(memory: usize, row_bytes: usize, threads: usize) -> (usize, usize) {
    /// Whole strips of the kernel are the fastest.
    const STRIP: usize = 32;
    let liked = (512_usize << 10).div_ceil(row_bytes).next_multiple_of(STRIP);
    let fitting = (memory / row_bytes).max(1);
    let rows = liked.min(if fitting > STRIP { fitting - fitting % STRIP } else { fitting });
    (rows, threads.min(fitting / rows))
}

#[test]
fn a_panic_in_one_turn_leaves_no_thread_waiting() {
    fn finish(_block: (), _buffers: &()) -> Result<(), ()> {
        thread::sleep(std::time::Duration::from_millis(50));
        panic!("the other thread is waiting by now");
    }
    assert!(std::panic::catch_unwind(|| in_turns(2, 2, |_, _| Ok(()), finish)).is_err());
}
