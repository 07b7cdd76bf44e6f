//! Running somebody's program under limits, and leaving nothing of it behind.

mod capture;
mod family;
mod workspace;

use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use capture::Capture;
use family::Family;
pub use workspace::Cancel;
pub(crate) use workspace::Workspace;

use crate::Error;

const TICK: Duration = Duration::from_millis(1);
const WEIGH_EVERY: Duration = Duration::from_millis(10);
const SEARCH_EVERY: Duration = Duration::from_millis(100);
const HEAD_BYTES: usize = 8 << 10;

#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) memory_bytes: u64,
    pub(crate) output_bytes: u64,
    /// Whether standard output is kept whole, because it holds the answers.
    pub(crate) keeps_stdout: bool,
}

/// Why a process is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    /// It printed too much, when this many grids had begun.
    Flooded(usize),
}

pub(crate) struct Output {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// A flood that was still in the pipes when the process ended.
    pub(crate) flood: Option<End>,
}

/// Dropping it ends its whole process group.
pub(crate) struct Process<'a> {
    child: Child,
    is_ended: bool,
    workspace: &'a Workspace,
    family: Family,
    streams: [Capture; 2],
    memory_bytes: u64,
    weighed: Instant,
    searched: Instant,
}

impl<'a> Process<'a> {
    /// `command` comes from `workspace`.
    pub(crate) fn start(
        workspace: &'a Workspace,
        command: &mut Command,
        stdin: Stdio,
        bounds: Bounds,
    ) -> Result<Self, Error> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let doing = format!("run `{}`", command.get_program().display());
        let child = command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = child.map_err(Error::io(doing))?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        let kept = if bounds.keeps_stdout { usize::MAX } else { HEAD_BYTES };
        Ok(Self {
            family: Family::new(workspace.path()).with_child(child.id()),
            child,
            is_ended: false,
            workspace,
            streams: [
                Capture::new(stdout, kept, bounds.output_bytes),
                Capture::new(stderr, HEAD_BYTES, bounds.output_bytes),
            ],
            memory_bytes: bounds.memory_bytes,
            weighed: Instant::now(),
            searched: Instant::now(),
        })
    }

    /// Waits a moment, and says whether the process is over or should be.
    pub(crate) fn tick(&mut self, deadline: Instant) -> Result<Option<End>, Error> {
        thread::sleep(TICK);
        if self.workspace.cancel.is_cancelled() {
            return Err(Error::Cancelled);
        }
        if let Some(flood) = self.flood() {
            return Ok(Some(flood));
        }
        if let Some(status) = self.child.try_wait().map_err(Error::io("wait for a process"))? {
            return Ok(Some(End::Exited(status)));
        }
        if self.searched.elapsed() > SEARCH_EVERY {
            self.family.search();
            self.searched = Instant::now();
        }
        if self.weighed.elapsed() > WEIGH_EVERY {
            self.weighed = Instant::now();
            if self.family.memory() > self.memory_bytes {
                return Ok(Some(End::OutOfMemory));
            }
        }
        Ok((Instant::now() > deadline).then_some(End::OutOfTime))
    }

    pub(crate) fn wait(mut self, time: Duration) -> Result<(End, Output), Error> {
        let deadline = Instant::now() + time;
        loop {
            if let Some(end) = self.tick(deadline)? {
                let output = self.finish();
                return Ok((output.flood.unwrap_or(end), output));
            }
        }
    }

    /// Ends it, and gives what it printed.
    pub(crate) fn finish(mut self) -> Output {
        self.end();
        if !self.drains() {
            // A process outside the group has the pipes open.
            self.family.kill();
            self.drains();
        }
        let [stdout, stderr] = self.streams.each_ref().map(Capture::text);
        Output { stdout, stderr, flood: self.flood() }
    }

    fn flood(&self) -> Option<End> {
        self.streams.iter().filter_map(Capture::flooded_at).min().map(End::Flooded)
    }

    fn drains(&self) -> bool {
        let deadline = Instant::now() + Duration::from_millis(250);
        while !self.streams.iter().all(Capture::has_ended) {
            if Instant::now() > deadline {
                return false;
            }
            thread::sleep(TICK / 4);
        }
        true
    }

    fn end(&mut self) {
        if std::mem::replace(&mut self.is_ended, true) {
            return;
        }
        // These fail only if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        #[cfg(not(unix))]
        self.family.kill();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.end();
    }
}
