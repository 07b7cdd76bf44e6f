//! Threads that scan pieces of text, while the caller reads the next and uses the last.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use crate::source::Piece;

/// A way to scan the clean start of some text.
pub(super) trait Scan: Clone + Send + 'static {
    type Output: Default + Send;

    /// Replaces `output` with what is at the start of `text`, and returns the length of that.
    fn scan(&self, text: &[u8], output: &mut Self::Output) -> usize;
}

#[derive(Default)]
pub(super) struct Job<Output> {
    pub(super) piece: Piece,
    pub(super) output: Output,
    /// The bytes that `output` stands for.
    pub(super) used: usize,
}

/// A job, and where it goes when it is done.
type Order<S> = (Job<<S as Scan>::Output>, Sender<Job<<S as Scan>::Output>>);

pub(super) struct Team<S: Scan> {
    scan: S,
    /// It is `None` only while the team is being dropped.
    orders: Option<Sender<Order<S>>>,
    unclaimed: Arc<Mutex<Receiver<Order<S>>>>,
    /// One for each job that has not been taken back, the oldest first.
    results: VecDeque<Receiver<Job<S::Output>>>,
    helpers: Vec<JoinHandle<()>>,
}

impl<S: Scan> Team<S> {
    /// The caller is one of the `threads`, and does all the work if the system refuses the others.
    pub(super) fn start(scan: &S, threads: usize) -> Self {
        let (orders, unclaimed) = mpsc::channel();
        let unclaimed = Arc::new(Mutex::new(unclaimed));
        let helpers = (1..threads).map_while(|_| {
            let (scan, unclaimed) = (scan.clone(), Arc::clone(&unclaimed));
            let claim = move || unclaimed.lock().ok()?.recv().ok();
            let work = move || std::iter::from_fn(claim).for_each(|order| carry_out(&scan, order));
            thread::Builder::new().spawn(work).ok()
        });
        let (helpers, results) = (helpers.collect(), VecDeque::new());
        Self { scan: scan.clone(), orders: Some(orders), unclaimed, results, helpers }
    }

    /// The number of jobs that have not been taken back.
    pub(super) fn len(&self) -> usize {
        self.results.len()
    }

    pub(super) fn give(&mut self, job: Job<S::Output>) {
        let (done, result) = mpsc::channel();
        self.results.push_back(result);
        if let Some(orders) = &self.orders {
            orders.send((job, done)).expect("the team itself holds the receiver");
        }
    }

    /// The oldest job, done. Until it is, the caller does others.
    pub(super) fn take(&mut self) -> Option<Job<S::Output>> {
        let result = self.results.pop_front()?;
        loop {
            if let Ok(job) = result.try_recv() {
                return Some(job);
            }
            // A helper that holds the lock is about to take any job that there is.
            match self.unclaimed.try_lock().ok().and_then(|orders| orders.try_recv().ok()) {
                Some(order) => carry_out(&self.scan, order),
                None => return Some(result.recv().expect("a thread that scans does not panic")),
            }
        }
    }
}

fn carry_out<S: Scan>(scan: &S, (mut job, done): Order<S>) {
    job.used = scan.scan(job.piece.text(), &mut job.output);
    // The reader may have been dropped meanwhile.
    _ = done.send(job);
}

impl<S: Scan> Drop for Team<S> {
    fn drop(&mut self) {
        self.orders = None;
        self.helpers.drain(..).for_each(|helper| _ = helper.join());
    }
}
