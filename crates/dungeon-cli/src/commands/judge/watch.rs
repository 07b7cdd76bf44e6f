//! Judging a file again each time it is saved.

use std::path::Path;
use std::time::{Duration, SystemTime};

use dungeon_game::Grid;
use dungeon_judge::{Cancel, Language, Verdict};

use super::{Task, files};
use crate::failure::Failure;
use crate::out::Out;
use crate::report::Report;

/// The file is polled, because mounted drives often send no notice of a change.
const POLL: Duration = Duration::from_millis(100);

/// Its contents count as well as its time, which some file systems keep only to the second.
fn state(path: &Path) -> Option<(Vec<u8>, Option<SystemTime>)> {
    Some((files::contents(path).ok()?, path.metadata().and_then(|file| file.modified()).ok()))
}

pub(super) fn run(
    mut task: Task,
    path: &Path,
    language: Option<&'static Language>,
    cancel: &Cancel,
    out: &Out,
) -> Result<(), Failure> {
    if path == Path::new("-") || (path.exists() && !path.is_file()) {
        return Err(Report::new("--watch takes a file that can be saved").into());
    }
    let mut judged = state(path);
    let mut solution = files::read(path, language)?;
    loop {
        let findings = task.judge(&solution)?;
        task.show(&findings, out)?;
        out.flush()?;
        // A typing error on the way to a fix does not lose the grid.
        if findings.grid.is_some() || findings.verdict == Verdict::Accepted {
            task.judge =
                task.judge.first(findings.grid.and_then(|rows| Grid::from_rows(rows).ok()));
        }
        Report::new(format!("waiting for {} to be saved; Ctrl-C stops", files::name(path)))
            .print_note();

        // An editor may remove or empty the file on the way, so a state must be seen twice.
        let mut seen = judged.clone();
        solution = loop {
            std::thread::sleep(POLL);
            if cancel.is_cancelled() {
                return Err(Failure::Interrupted);
            }
            let before = std::mem::replace(&mut seen, state(path));
            if seen == before
                && seen != judged
                && let Ok(solution) = files::read(path, language)
            {
                break solution;
            }
        };
        judged = seen;
        if !task.json {
            writeln!(out, "\n{}\n", "─".repeat(out.width().min(100)))?;
        }
    }
}
