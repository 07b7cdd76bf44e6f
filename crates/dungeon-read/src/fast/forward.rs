//! Clean text from front to back, a piece at a time: where it lies at first, and then on threads.

use std::mem;

use super::team::{Job, Scan, Team};
use crate::source::Source;

/// The text that is scanned at a time, so that it and its rooms stay in the cache.
pub(super) const PIECE: usize = 256 << 10;

/// The text to try when nothing has proved clean yet.
pub(super) const FIRST_REACH: usize = 4 << 10;

/// What must scan cleanly before threads are used. So text that is seldom clean costs little to try.
const STREAK: usize = 2 * PIECE;

/// One thread reads for all, and cannot keep more than these busy.
const MAX_THREADS: usize = 8;

/// What came of one piece.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The bytes that the output stands for, which have been consumed.
    pub(super) used: usize,
    /// Whether the text after them is not clean, or there is none.
    pub(super) is_stuck: bool,
}

impl Step {
    /// For a piece of `length` bytes.
    fn new(used: usize, length: usize) -> Self {
        Self { used, is_stuck: used == 0 || used < length }
    }
}

pub(super) struct Forward<S: Scan> {
    scan: S,
    threads: usize,
    /// Whether more may be read while earlier pieces wait to be used.
    reads_ahead: bool,
    /// What was in the last piece.
    pub(super) output: S::Output,
    /// How many bytes of clean text came just before.
    streak: usize,
    team: Option<Team<S>>,
    /// A job whose buffers can be used again.
    spare: Job<S::Output>,
}

impl<S: Scan> Forward<S> {
    pub(super) fn new(scan: S, threads: usize, reads_ahead: bool) -> Self {
        let (output, spare) = Default::default();
        Self {
            scan,
            threads: threads.min(MAX_THREADS),
            reads_ahead,
            output,
            streak: 0,
            team: None,
            spare,
        }
    }

    /// Scans the next piece. Until that is stuck, `source` may have moved on past later ones.
    ///
    /// `cut` returns the length of the whole units that are to be the next piece. It is told whether
    /// it may read for them.
    pub(super) fn advance(
        &mut self,
        source: &mut Source<'_>,
        mut cut: impl FnMut(&mut Source<'_>, bool) -> usize,
    ) -> Step {
        let is_idle = self.team.as_ref().is_none_or(|team| team.len() == 0);
        let length = cut(source, is_idle || self.reads_ahead);
        let is_all_there_is = !self.reads_ahead && source.rest().len() < 2 * length;
        let step = if is_idle && (self.streak < STREAK || self.threads == 1 || is_all_there_is) {
            let used = self.scan.scan(&source.rest()[..length], &mut self.output);
            source.consume(used);
            Step::new(used, length)
        } else {
            self.advance_on_threads(source, length, cut)
        };
        self.streak = if step.is_stuck { 0 } else { self.streak + step.used };
        step
    }

    /// Gives the team the next `length` bytes and enough more to keep it busy, and takes back the
    /// oldest piece.
    fn advance_on_threads(
        &mut self,
        source: &mut Source<'_>,
        mut length: usize,
        mut cut: impl FnMut(&mut Source<'_>, bool) -> usize,
    ) -> Step {
        let team = self.team.get_or_insert_with(|| Team::start(&self.scan, self.threads));
        while length > 0 {
            let mut job = mem::take(&mut self.spare);
            source.take(length, &mut job.piece);
            team.give(job);
            length = if team.len() <= self.threads { cut(source, self.reads_ahead) } else { 0 };
        }
        let mut job = team.take().unwrap_or_default();
        let (used, length) = (job.used, job.piece.text().len());
        mem::swap(&mut self.output, &mut job.output);
        if used < length {
            self.put_back(source);
            source.put_back(&job.piece);
            source.consume(used);
        }
        self.spare = job;
        Step::new(used, length)
    }

    /// Moves `source` back to the end of the last piece that was scanned.
    pub(super) fn put_back(&mut self, source: &mut Source<'_>) {
        let jobs: Vec<_> = std::iter::from_fn(|| self.team.as_mut()?.take()).collect();
        jobs.iter().rev().for_each(|job| source.put_back(&job.piece));
    }
}

/// The length of the whole units at the start of `text`: those within `reach`, or else the first.
pub(super) fn whole_units(text: &[u8], terminator: u8, reach: usize) -> usize {
    let last = memchr::memrchr(terminator, &text[..text.len().min(reach)]);
    last.or_else(|| memchr::memchr(terminator, text)).map_or(0, |last| last + 1)
}
