//! Judging a file again each time it is saved.

use std::path::Path;
use std::time::{Duration, SystemTime};

use dungeon_game::Grid;
use dungeon_judge::{Cancel, Report as Findings, Solution, Verdict};

use super::Task;
use super::files::{self, Reading};
use crate::failure::Failure;
use crate::out::Out;
use crate::report::Report;

/// The file is polled, because mounted drives often send no notice of a change.
const POLL: Duration = Duration::from_millis(100);

/// Its contents count as well as its time, which some file systems keep only to the second.
fn state(path: &Path) -> Option<(Vec<u8>, Option<SystemTime>)> {
    Some((files::contents(path).ok()?, path.metadata().and_then(|file| file.modified()).ok()))
}

/// Judges and shows a solution. If its file is saved meanwhile, this stops and gives `None`.
fn show_until_saved(
    task: &Task,
    solution: &Solution,
    is_saved: impl Fn() -> bool + Sync,
    interrupt: &Cancel,
    out: &Out,
) -> Result<Option<Findings>, Failure> {
    let stop = Cancel::default();
    let task = Task { judge: task.judge.clone().cancelled_by(stop.clone()), ..task.clone() };
    let shown = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !(stop.is_cancelled() || interrupt.is_cancelled() || is_saved()) {
                std::thread::sleep(POLL / 4);
            }
            stop.cancel();
        });
        let shown = task.show(solution, out);
        stop.cancel();
        shown
    });
    match shown {
        Err(Failure::Interrupted) if !interrupt.is_cancelled() => Ok(None),
        shown => shown.map(Some),
    }
}

pub(super) fn run(
    mut task: Task,
    path: &Path,
    reading: Reading,
    cancel: &Cancel,
    out: &Out,
) -> Result<(), Failure> {
    if path == Path::new("-") || (path.exists() && !path.is_file()) {
        return Err(Report::new("--watch takes a file that can be saved").into());
    }
    let mut judged = state(path);
    let mut solution = reading.read(path)?;
    loop {
        if let Some(findings) = show_until_saved(&task, &solution, || state(path) != judged, cancel, out)?
            // A typing error on the way to a fix does not lose the grid.
            && (findings.grid.is_some() || findings.verdict == Verdict::Accepted)
        {
            task.judge =
                task.judge.first(findings.grid.and_then(|rows| Grid::from_rows(rows).ok()));
        }
        out.flush()?;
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
                && let Ok(solution) = reading.read(path)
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
