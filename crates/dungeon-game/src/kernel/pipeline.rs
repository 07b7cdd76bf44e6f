//! Threads on one grid.
//!
//! Each thread owns a range of columns. A band of strips starts at the rightmost thread, and each
//! passes it to the left when its own columns are done. The strips carry their right edges with
//! them, so the threads share nothing.

use std::sync::mpsc;

use super::strip::{Strip, Worker};
use super::{Backend, HEIGHT};
use crate::threads;

/// A thread is worth starting for this many rooms.
pub(crate) const ROOMS_PER_THREAD: usize = 1 << 20;
/// A thread needs this many columns, or its tiles are mostly edge.
const COLUMNS_PER_THREAD: usize = 256;
/// A thread's share of a band. Less, and waking the next thread costs a noticeable part of it.
const ROOMS_PER_HAND_OVER: usize = 1 << 17;

/// How many threads a block can keep busy.
pub(super) fn useful_threads(rows: usize, columns: usize) -> usize {
    (rows * columns / ROOMS_PER_THREAD).min(columns / COLUMNS_PER_THREAD).min(rows / HEIGHT)
}

/// Sweeps `strips`, lowest first, and leaves the deficits of their top row in `below`.
pub(super) fn sweep<'a>(
    strips: impl Iterator<Item = Strip<'a>>,
    below: &mut [i64],
    backend: Backend,
    threads: usize,
) {
    let width = below.len().div_ceil(threads);
    let strips_per_band = ROOMS_PER_HAND_OVER.div_ceil(HEIGHT * width);

    let (source, mut inbox) = mpsc::channel::<Vec<Strip<'_>>>();
    let mut strips = strips.peekable();
    while strips.peek().is_some() {
        source.send(strips.by_ref().take(strips_per_band).collect()).expect("the inbox is here");
    }
    drop(source);

    let stages = below.chunks_mut(width).enumerate().rev().map(move |(index, below)| {
        let (outbox, next_inbox) = mpsc::channel();
        (index * width, below, std::mem::replace(&mut inbox, next_inbox), outbox)
    });
    threads::for_each(threads, stages, |(first, below, inbox, outbox)| {
        let mut worker = Worker::new(backend);
        for mut band in inbox {
            for strip in &mut band {
                strip.sweep(first, below, &mut worker);
            }
            // The leftmost thread has nobody to hand on to.
            if first > 0 && outbox.send(band).is_err() {
                return;
            }
        }
    });
}
