//! Building a solution with the compilers that run in workers.

use std::cell::Cell;
use std::time::Duration;

use dungeon_languages::{Plan, Request};
use dungeon_practice::{Start, Task};
use dungeon_trial::{Build, Builder, Job, Toolchain, first_that_builds};

use crate::host::{Host, duration};
use crate::runner::Worker;

const COMPILER_MEMORY_MIB: u64 = 2 << 10;
const TOO_SLOW: &str = "The compiler took too long, and was stopped.\n";

/// The [`Toolchain`] of the static site.
pub(crate) struct Browser<'a> {
    host: &'a Host,
    /// How many builds have begun. Each one's number names its folder.
    builds: Cell<u32>,
}

impl<'a> Browser<'a> {
    pub(crate) fn new(host: &'a Host) -> Self {
        Self { host, builds: Cell::new(0) }
    }
}

impl<'a> Toolchain for Browser<'a> {
    type Runner = Worker<'a>;

    async fn build(&self, job: Job<'_>) -> Result<Build<Worker<'a>>, String> {
        let language = job.source.language;
        let kit = language.browser.and_then(|browser| browser.kit).map(|kit| kit());
        let plans = (language.plans)(&Request {
            source: &job.source.text,
            entries: job.entries,
            limits: job.limits,
            workspace: ".",
            folder: None,
            has_variants: job.has_variants,
            kit: kit.as_ref().map(|kit| (kit, ".")),
        });
        let (host, folder) = (self.host, self.builds.replace(self.builds.get() + 1));
        let tool = language.tools[0].names[0];
        let mut steps = Steps {
            host,
            folder,
            tool,
            time: job.time,
            elapsed: Duration::ZERO,
            files: Vec::new(),
        };
        let runner = first_that_builds(plans, &mut steps).await?.map(|launch| {
            let mut task = Task::new(&launch.command, tool, &steps.files);
            task.variables.insert("DUNGEON_ENTRY", job.entries.join(" "));
            Worker { host, folder, task, overhead_mib: launch.overhead_mib }
        });
        Ok(Build { runner, note: None, elapsed: steps.elapsed })
    }
}

/// Runs the steps of one build, which share a folder and an allowance of time.
struct Steps<'a> {
    host: &'a Host,
    folder: u32,
    tool: &'static str,
    time: Duration,
    elapsed: Duration,
    /// The files of the last plan that was tried.
    files: Vec<(String, String)>,
}

impl Steps<'_> {
    /// Runs one step. The inner error is what it printed, if it failed.
    async fn run(&mut self, task: Task) -> Result<Result<(), String>, String> {
        let start = Start { task, folder: self.folder, memory_mib: COMPILER_MEMORY_MIB };
        self.host.start(&start).await?;
        let (before, mut message) = (self.elapsed, String::new());
        loop {
            let heard = self.host.listen().await?;
            self.elapsed = before + duration(heard.time);
            message.extend(heard.outputs.into_iter().map(|output| output.text));
            match heard.end {
                Some(end) if end.status == 0 => return Ok(Ok(())),
                Some(_) => return Ok(Err(message)),
                None if self.is_out_of_time() => return Ok(Err(TOO_SLOW.to_owned())),
                None => {}
            }
        }
    }
}

impl Builder for Steps<'_> {
    type Error = String;

    async fn carry_out(&mut self, plan: &Plan) -> Result<Result<(), String>, String> {
        self.files.clone_from(&plan.files);
        // A step in the user's own folder only asks which interpreter is meant there.
        for command in plan.steps.iter().filter(|command| command.folder.is_none()) {
            let task = Task::new(command, self.tool, &plan.files);
            if let Err(message) = self.run(task).await? {
                return Ok(Err(message));
            }
        }
        Ok(Ok(()))
    }

    fn is_out_of_time(&self) -> bool {
        self.elapsed > self.time
    }
}
