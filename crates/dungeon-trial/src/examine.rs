//! The order of the work on a solution that has been built: the tests, and then their failure.

use dungeon_game::Grid;
use dungeon_mistakes::{EVERY_ROUTE, LEAKED_STATE};
use serde::Serialize;

use crate::fault::Fault;
use crate::program::{Case, Program, Tried, if_in_time};
use crate::report::Report;
use crate::runner::{Runner, Terms};
use crate::settings::Settings;
use crate::suite::size;
use crate::trial::{Diagnosis, Failure, Outcome, Trial, Trigger};
use crate::verdict::Verdict;

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "stage", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Progress {
    /// Compiling the solution.
    Building,
    /// Running the tests.
    Testing {
        /// How many it has passed.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// Making a failing grid smaller.
    Shrinking,
    /// Comparing the solution with the known mistakes.
    Diagnosing,
    /// Trying small edits of a wrong solution.
    Searching,
    /// Timing an accepted solution, and measuring its memory.
    Measuring,
}

const COMMAND_NOTE: &str = "A command reads the number of grids, and then each grid's rows, \
    columns and rooms. It prints one answer a grid, and anything else on standard error.";

/// Fills in `report`, unless the solution fails before any grid. Then it returns that fault.
pub(crate) async fn examine<R: Runner>(
    program: &Program<'_, R>,
    settings: &Settings,
    report: &mut Report,
    progress: &mut dyn FnMut(Progress),
) -> Result<Option<Fault>, R::Error> {
    if let Some(grid) = &settings.only {
        progress(Progress::Testing { done: 0, total: 1 });
        return run_one(program, grid, report).await;
    }
    let cases = |grids: &[Grid]| grids.iter().cloned().map(Case::new).collect::<Vec<_>>();
    let groups: Vec<_> =
        settings.suite().groups().iter().map(|group| cases(&group.grids)).collect();
    let first = cases(settings.first.as_slice());

    // Each test with the index of its group.
    let mut order: Vec<_> = (groups.iter().enumerate())
        .flat_map(|(group, cases)| cases.iter().map(move |case| (Some(group), case)))
        .collect();
    order.sort_by_cached_key(|(_, case)| size(&case.grid));
    let tests = order.len();
    order.splice(..0, first.iter().map(|case| (None, case)));

    let (trial, total) = (Trial::new(program), order.len());
    let cases: Vec<_> = order.iter().map(|&(_, case)| case).collect();
    progress(Progress::Testing { done: 0, total });
    let outcome =
        trial.test(&cases, &mut |done| progress(Progress::Testing { done, total })).await?;
    let passed = match &outcome {
        Outcome::Failed(failure) if failure.fault.is_before_any_grid() => {
            return Ok(Some(failure.fault.clone()));
        }
        Outcome::Passed => total,
        Outcome::Failed(failure) => failure.index,
        Outcome::OutOfTotalTime { passed } => *passed,
    };
    report.passed = Some(passed.saturating_sub(first.len()));

    // The groups come before the investigation, which may use up the time.
    for (index, result) in report.groups.iter_mut().enumerate() {
        result.verdict = match order[passed..].iter().position(|&(group, _)| group == Some(index)) {
            None => Some(Verdict::Accepted),
            Some(0) => Some(outcome.verdict()),
            Some(_) if settings.every_group => {
                let cases: Vec<_> = groups[index].iter().collect();
                Some(trial.test(&cases, &mut |_| {}).await?.verdict())
            }
            Some(_) => None,
        };
    }
    match outcome {
        Outcome::Passed => report.summary = format!("It passes all {tests} tests."),
        Outcome::OutOfTotalTime { .. } => report.tell_slowness(passed, total, program.budget.limit),
        Outcome::Failed(mut failure) => {
            if_in_time(
                investigate(&trial, &cases[..passed], &mut failure, report, progress).await,
            )?;
            if program.subject.is_command() && failure.index == 0 {
                report.notes.push(COMMAND_NOTE.to_owned());
            }
            report.tell_failure(&program.subject, *failure);
        }
    }
    Ok(None)
}

async fn run_one<R: Runner>(
    program: &Program<'_, R>,
    grid: &Grid,
    report: &mut Report,
) -> Result<Option<Fault>, R::Error> {
    let case = Case::new(grid.clone());
    let terms =
        Terms { unbuffered: true, total: program.budget.left_to_test(), ..program.full_terms() };
    let Some(mut run) = if_in_time(program.run(&[&case], terms, &mut |_, _| true).await)? else {
        report.tell_slowness(0, 1, program.budget.limit);
        return Ok(None);
    };
    match program.take_fault(&mut run, &[&case]) {
        Some((_, fault)) if fault.is_before_any_grid() => return Ok(Some(fault)),
        Some((index, fault)) => {
            let failure = Failure { index, case, fault, trigger: Trigger::Alone };
            report.tell_failure(&program.subject, failure);
        }
        None => {
            report.summary = format!("It answers {}, which is right.", case.expected);
            report.tell_case(&case, run.answers.pop());
            report.notes.push("No other test was run.".to_owned());
            (report.prints, report.errors) = (run.prints, program.subject.tidy(&run.errors));
        }
    }
    Ok(None)
}

/// Times or shrinks a failure, and names its mistake.
async fn investigate<R: Runner>(
    trial: &Trial<'_, R>,
    passed: &[&Case],
    failure: &mut Failure,
    report: &mut Report,
    progress: &mut dyn FnMut(Progress),
) -> Tried<(), R> {
    let explanation = trial.program.subject.explain(&failure.fault);
    let diagnosis = match failure.trigger {
        _ if explanation.is_some_and(|explanation| explanation.missing.is_some()) => None,
        Trigger::After(_) => Some(Diagnosis::Mistake(&LEAKED_STATE)),
        Trigger::Chance => None,
        Trigger::Alone => match trial.growth_of(failure).await? {
            Some(growth) => {
                report.tell_growth(growth);
                growth.is_exponential().then_some(Diagnosis::Mistake(&EVERY_ROUTE))
            }
            None => {
                let first = failure.case.clone();
                progress(Progress::Shrinking);
                report.tell_shrinking(trial.shrink(failure).await?);
                progress(Progress::Diagnosing);
                trial.diagnose(passed, &first, failure).await?
            }
        },
    };
    if let Some(diagnosis) = diagnosis {
        report.tell_diagnosis(diagnosis);
    }
    Ok(())
}
