//! Running a source file in its language's harness, which reports each answer as it comes.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

use super::{Fault, Program, Run, Terms};
use crate::process::{End, Process};
use crate::{Answer, Error, Limits};

/// A runtime's start and the file's top level get this long, or the time limit if that is longer.
const LOAD_TIME: Duration = Duration::from_secs(5);
const MAX_LINE_BYTES: u64 = 4096;

impl Program {
    pub(super) fn run_harness(
        &self,
        input: &Path,
        count: usize,
        terms: Terms,
        goes_on: &mut dyn FnMut(usize, &Answer) -> bool,
    ) -> Result<Run, Error> {
        let channel = self.workspace.write("dungeon_answers.txt", "")?;
        let mut lines = Lines::open(&channel)?;
        let (mut command, bounds) = self.command();
        command.env("DUNGEON_CASES", input).env("DUNGEON_ANSWERS", &channel);
        command
            .env("DUNGEON_ENTRY", &self.entry)
            .envs(terms.unbuffered.then_some(("DUNGEON_UNBUFFERED", "1")));
        let mut process = Process::start(&self.workspace, &mut command, Stdio::null(), bounds)?;

        let (mut greeting, mut answers) = (None, Vec::new());
        let (mut heard, mut time) = (Instant::now(), Duration::ZERO);
        let mut allowed = LOAD_TIME.max(self.limits.time);
        let end = 'run: loop {
            let mut end = process.tick(heard + allowed)?;
            while let Some(line) = lines.next()? {
                (time, heard, allowed) = (heard.elapsed(), Instant::now(), terms.time);
                end = end.filter(|&end| end != End::OutOfTime);
                if greeting.is_none() {
                    greeting = Some(line);
                    continue;
                }
                let answer = Answer::parse(&line);
                let is_enough = !goes_on(answers.len(), &answer) || answers.len() + 1 == count;
                answers.push(answer);
                if is_enough {
                    break 'run None;
                }
            }
            if end.is_some() {
                break end;
            }
        };

        let output = process.finish();
        // The process runs ahead of its pipes, so a flood can show after its grid was answered, or
        // be about a grid that was not waited for.
        let flood = output.flood.filter(|&flood| match flood {
            End::Flooded(begun) => end.is_some() || begun <= answers.len(),
            _ => false,
        });
        if let Some(End::Flooded(begun)) = flood {
            answers.truncate(begun.saturating_sub(1));
        }
        let fault = flood.or(end).map(|end| match greeting.as_deref() {
            Some("syntax") => Fault::does_not_compile(),
            Some("missing") => Fault::no_entry(self.entry.split(' ').next().unwrap_or_default()),
            Some(_) => Fault::of(end, &output.stderr, self.limits),
            None => {
                Fault::of(end, &output.stderr, Limits { time: allowed, ..self.limits }).in_loading()
            }
        });
        Ok(Run { answers, fault, prints: output.stdout, errors: output.stderr, time })
    }
}

/// The whole lines of a file that is still being written.
struct Lines {
    file: BufReader<File>,
    begun: Vec<u8>,
}

impl Lines {
    fn open(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(Error::io("read the answers"))?;
        Ok(Self { file: BufReader::new(file), begun: Vec::new() })
    }

    fn next(&mut self) -> Result<Option<String>, Error> {
        let space = MAX_LINE_BYTES - self.begun.len() as u64;
        let read = self.file.by_ref().take(space).read_until(b'\n', &mut self.begun);
        let is_whole = read.map_err(Error::io("read the answers"))? as u64 == space
            || self.begun.ends_with(b"\n");
        Ok(is_whole
            .then(|| String::from_utf8_lossy(&std::mem::take(&mut self.begun)).trim().to_owned()))
    }
}
