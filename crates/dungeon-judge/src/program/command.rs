//! Running a whole program, which may hold all of its answers back until it ends.

use std::fs::File;
use std::path::Path;
use std::time::Instant;

use super::{Case, Fault, Program, Run, Terms};
use crate::process::{End, Process};
use crate::{Answer, Error};

/// The time limit covers a whole batch, so a batch is much less work than the largest grid.
const MAX_BATCH_ROOMS: usize = 4_000;
const MAX_BATCH_GRIDS: usize = 500;

impl Program {
    /// The very first grid goes alone, which shows how long the program takes to start.
    pub(super) fn command_batch_length(&self, cases: &[&Case]) -> usize {
        let most = if self.quickest.get().is_some() { MAX_BATCH_GRIDS } else { 1 };
        let mut rooms = 0;
        let fitting = cases.iter().take(most).take_while(|case| {
            rooms += case.grid.rooms().len();
            rooms <= MAX_BATCH_ROOMS
        });
        fitting.count().max(1).min(cases.len())
    }

    pub(super) fn run_command(
        &self,
        input: &Path,
        count: usize,
        terms: Terms,
        goes_on: &mut dyn FnMut(usize, &Answer) -> bool,
    ) -> Result<Run, Error> {
        let input = File::open(input).map_err(Error::io("read the tests"))?;
        let (mut command, bounds) = self.command();
        let started = Instant::now();
        let process =
            Process::start(&self.workspace, command.current_dir("."), input.into(), bounds)?;
        let (end, output) = process.wait(terms.time)?;
        let time = started.elapsed();

        let mut words = answer_words(&output.stdout);
        let has_succeeded = matches!(end, End::Exited(status) if status.success());
        if has_succeeded {
            self.quickest.set(Some(self.quickest.get().map_or(time, |known| known.min(time))));
        } else {
            // Its last word may be cut short, and something must be left to blame.
            let is_cut = !output.stdout.ends_with(char::is_whitespace);
            words.truncate(words.len().saturating_sub(usize::from(is_cut)).min(count - 1));
        }
        // Words to spare spoil the last answer.
        let rest = words.split_off(words.len().min(count - 1));
        let last = (!rest.is_empty()).then(|| rest.join(" "));
        let answers: Vec<_> = words.into_iter().chain(last.as_deref()).map(Answer::parse).collect();
        let is_wanted = answers.iter().enumerate().all(|(index, answer)| goes_on(index, answer));
        let fault = (is_wanted && answers.len() < count)
            .then(|| Fault::of(end, &output.stderr, self.limits));
        Ok(Run { answers, fault, prints: String::new(), errors: output.stderr, time })
    }

    /// Which of `cases` stops the program, when `answered` of them are known not to.
    pub(super) fn locate(
        &self,
        cases: &[&Case],
        answered: usize,
        is_slow: bool,
    ) -> Result<usize, Error> {
        let terms = if is_slow { self.brief_terms() } else { self.full_terms() };
        let (mut passes, mut fails) = (answered, cases.len());
        while fails - passes > 1 {
            let middle = passes.midpoint(fails);
            match self.run(&cases[..middle], terms, &mut |_, _| true)?.fault {
                Some(_) => fails = middle,
                None => passes = middle,
            }
        }
        Ok(passes)
    }
}

/// The words of `output`, but for each `Case #1:`.
fn answer_words(output: &str) -> Vec<&str> {
    let unlabelled = output.lines().map(|line| match line.split_once(':') {
        Some((label, rest)) if label.starts_with("Case") => rest,
        _ => line,
    });
    unlabelled.flat_map(str::split_whitespace).collect()
}
