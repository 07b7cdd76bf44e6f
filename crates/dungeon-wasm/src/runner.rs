//! Running a solution's harness in a worker. A browser does not report processor time, so every
//! limit is on elapsed time.

use std::ops::ControlFlow::{self, Break, Continue};

use dungeon_game::Grid;
use dungeon_practice::{Heard, Output, Start, Stream, Task};
use dungeon_trial::{Answer, Printed, Run, Runner, Stage, Stop, Terms, Usage, contest_input};

use crate::host::{Host, duration};

const CASES: &str = "dungeon_cases.txt";

pub(crate) struct Worker<'a> {
    pub(crate) host: &'a Host,
    pub(crate) folder: u32,
    pub(crate) task: Task,
    /// The memory that the runtime takes for itself.
    pub(crate) overhead_mib: u64,
}

impl Runner for Worker<'_> {
    type Error = String;

    async fn run(
        &self,
        grids: &[&Grid],
        terms: Terms,
        goes_on: &mut dyn FnMut(usize, &Answer) -> bool,
    ) -> Result<Run, String> {
        self.host.start(&self.start(grids, terms)).await?;
        let mut watch = Watch::new(terms, grids.len());
        let stop = loop {
            if let Break(stop) = watch.hear(self.host.listen().await?, goes_on) {
                break stop;
            }
        };
        let Watch { run, prints, errors, .. } = watch;
        Ok(Run { stop, prints: prints.text(), errors: errors.text(), ..run })
    }
}

impl Worker<'_> {
    fn start(&self, grids: &[&Grid], terms: Terms) -> Start {
        let mut task = self.task.clone();
        task.files.insert(CASES.to_owned(), contest_input(grids.iter().copied()));
        task.variables.insert("DUNGEON_CASES", CASES.to_owned());
        let switches =
            [("DUNGEON_UNBUFFERED", terms.unbuffered), ("DUNGEON_COACH", terms.is_coached)];
        let on = switches.into_iter().filter(|&(_, is_on)| is_on);
        task.variables.extend(on.map(|(name, _)| (name, "1".to_owned())));
        Start { task, folder: self.folder, memory_mib: terms.limits.memory_mib + self.overhead_mib }
    }
}

/// A run so far. Its methods break when the run is over: with the cause, unless it simply has all
/// the answers that are wanted.
struct Watch {
    terms: Terms,
    grids: usize,
    run: Run,
    prints: Printed,
    errors: Printed,
    /// The start of the next line of answers.
    unended: String,
    /// When the last one came, in milliseconds.
    answered: f64,
}

type GoesOn<'a> = &'a mut dyn FnMut(usize, &Answer) -> bool;

impl Watch {
    fn new(terms: Terms, grids: usize) -> Self {
        let printed = || Printed::new(Printed::HEAD_BYTES, terms.limits.output_mib << 20);
        Self {
            terms,
            grids,
            run: Run { stage: Stage::Loading, ..Run::default() },
            prints: printed(),
            errors: printed(),
            unended: String::new(),
            answered: 0.0,
        }
    }

    fn hear(&mut self, heard: Heard, goes_on: GoesOn<'_>) -> ControlFlow<Option<Stop>> {
        self.run.elapsed = duration(heard.time);
        for output in heard.outputs {
            self.take(output, goes_on)?;
        }
        match heard.end {
            Some(end) if end.is_out_of_memory => Break(Some(Stop::OutOfMemory)),
            Some(end) => Break(Some(Stop::Exited(end.status))),
            None => self.check_time(heard.time),
        }
    }

    fn take(&mut self, output: Output, goes_on: GoesOn<'_>) -> ControlFlow<Option<Stop>> {
        let Output { stream, text, time } = output;
        self.check_time(time)?;
        match stream {
            Stream::Out => self.prints.add(text.as_bytes()),
            Stream::Err => self.errors.add(text.as_bytes()),
            Stream::Answers => self.unended += &text,
        }
        if let Some((_, flood)) = self.prints.flood().or(self.errors.flood()) {
            return Break(Some(Stop::Flooded(flood)));
        }
        while let Some(end) = self.unended.find('\n') {
            let line: String = self.unended.drain(..=end).collect();
            self.run.time = duration(time - self.answered);
            self.answered = time;
            if !self.run.hear(line.trim(), self.grids, goes_on) {
                return Break(None);
            }
        }
        Continue(())
    }

    fn check_time(&self, now: f64) -> ControlFlow<Option<Stop>> {
        let step = duration(now - self.answered);
        let usage = Usage { busy: step, elapsed: step };
        let stop = self.terms.overrun(self.run.stage, usage, duration(now));
        if stop.is_some() { Break(stop) } else { Continue(()) }
    }
}
