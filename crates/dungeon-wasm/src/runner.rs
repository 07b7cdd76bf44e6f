//! Running a solution's harness in a worker. A browser does not report processor time, so every
//! limit is on elapsed time.

use dungeon_game::Grid;
use dungeon_practice::{Output, Start, Stream, Task};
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
        let mut run = Run { stage: Stage::Loading, ..Run::default() };
        let [mut prints, mut errors] =
            [(); 2].map(|()| Printed::new(Printed::HEAD_BYTES, terms.limits.output_mib << 20));
        // The start of the next line of answers, and when the last one came.
        let (mut unended, mut answered) = (String::new(), 0.0);
        let overrun = |stage, answered: f64, now: f64| {
            let step = duration(now - answered);
            terms.overrun(stage, Usage { busy: step, elapsed: step }, duration(now))
        };
        run.stop = 'run: loop {
            let heard = self.host.listen().await?;
            run.elapsed = duration(heard.time);
            for Output { stream, text, time } in heard.outputs {
                if let Some(stop) = overrun(run.stage, answered, time) {
                    break 'run Some(stop);
                }
                match stream {
                    Stream::Out => prints.add(text.as_bytes()),
                    Stream::Err => errors.add(text.as_bytes()),
                    Stream::Answers => unended += &text,
                }
                if let Some((_, flood)) = prints.flood().or(errors.flood()) {
                    break 'run Some(Stop::Flooded(flood));
                }
                while let Some(end) = unended.find('\n') {
                    let line: String = unended.drain(..=end).collect();
                    (run.time, answered) = (duration(time - answered), time);
                    if !run.hear(line.trim(), grids.len(), goes_on) {
                        break 'run None;
                    }
                }
            }
            let stop = match heard.end {
                Some(end) if end.is_out_of_memory => Some(Stop::OutOfMemory),
                Some(end) => Some(Stop::Exited(end.status)),
                None => overrun(run.stage, answered, heard.time),
            };
            if stop.is_some() {
                break stop;
            }
        };
        Ok(Run { prints: prints.text(), errors: errors.text(), ..run })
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
