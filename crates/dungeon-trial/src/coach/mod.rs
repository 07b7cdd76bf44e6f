//! What follows the verdict: the line that is wrong and the table that was built, or the cost.

mod cost;
mod requests;
mod slips;
mod table;

use dungeon_edits::Habits;
use dungeon_game::Grid;
use dungeon_mistakes::LEAKED_STATE;

use slips::Reach;

use crate::examine::Progress;
use crate::program::Case;
use crate::report::Report;
use crate::runner::{RunnerError, Toolchain};
use crate::settings::Settings;
use crate::subject::Subject;
use crate::verdict::Verdict;

/// Adds to the `report` of a solution, which `runner` runs.
pub(crate) async fn coach<T: Toolchain>(
    toolchain: &T,
    runner: &T::Runner,
    subject: Subject<'_>,
    settings: &Settings,
    report: &mut Report,
    progress: &mut dyn FnMut(Progress),
) -> Result<(), RunnerError<T>> {
    let Some(source) = subject.source.filter(|_| settings.only.is_none()) else { return Ok(()) };
    let habits = Habits::of(source, subject.entries);
    let case = report.grid.as_ref().and_then(|rows| Grid::from_rows(rows).ok()).map(Case::new);
    let is_small = case.as_ref().is_some_and(Case::is_small);
    match report.verdict {
        Verdict::Accepted if source.language.coaching.is_some() && !settings.is_repeatable => {
            progress(Progress::Measuring);
            report.cost = cost::measure(runner, subject, habits.as_ref()).await?;
            return Ok(());
        }
        Verdict::WrongAnswer | Verdict::RuntimeError if report.missing.is_none() => {}
        // On a small grid these are a loop that never ends.
        Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit if is_small => {}
        Verdict::TimeLimit => {
            let Habits { unread_memo, copied_table, .. } = habits.unwrap_or_default();
            let unread = unread_memo.map(|memo| format!("`{memo}` is filled in, and never read."));
            let copied = copied_table.map(|table| {
                format!("`{table}` is passed by value, so each call copies all of it.")
            });
            report.notes.extend(unread.or(copied));
            return Ok(());
        }
        _ => return Ok(()),
    }
    if report.mistake == Some(LEAKED_STATE.name) {
        return Ok(());
    }
    // A slip can make the right method behave like a wrong one, but two hardly can.
    let reach = if report.has_wrong_method() { Reach::OneSlip } else { Reach::All };
    progress(Progress::Searching);
    if let Some(found) = slips::search(toolchain, subject, settings, case.as_ref(), reach).await? {
        report.tell_slips(source, subject.entries, &found);
    }
    let has_needs = reach == Reach::All || report.slip.is_some();
    if let Some(case) =
        case.filter(|_| is_small && has_needs && report.verdict == Verdict::WrongAnswer)
    {
        let is_recursive = habits.is_some_and(|habits| habits.is_recursive);
        table::compare(toolchain, runner, subject, &case, is_recursive, report).await?;
    }
    Ok(())
}
