//! Running the editor's text: on one grid, or through the whole judge.

use dungeon_game::{Grid, min_health};
use dungeon_languages::Language;
use dungeon_trial::{Progress, Report, is_within_limits};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;
use crate::{drafts, grids};

/// A request to run code.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Submission {
    language: String,
    source: String,
    /// The only grid to run. With none, all the tests are run.
    grid: Option<Vec<Vec<i32>>>,
    /// Whether the coach follows the verdict.
    #[serde(default)]
    coach: bool,
}

/// A [`Submission`] that has been checked.
#[derive(Debug)]
pub struct Job {
    /// What it is written in.
    pub language: &'static Language,
    /// The code.
    pub source: String,
    /// The only grid to run.
    pub grid: Option<Grid>,
    /// Whether the coach follows the verdict.
    pub coach: bool,
}

/// What a run tells the page. The last is a report or an error.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RunEvent"))]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// It is waiting for a language's tools to arrive.
    Download {
        /// The bytes so far.
        done: u64,
        /// The bytes in all.
        total: u64,
    },
    /// What it is doing.
    Progress(Progress),
    /// The report as it is before the coach starts.
    Verdict(Box<Report>),
    /// The whole report.
    Report(Box<Report>),
    /// Why the code could not be run at all.
    Error(String),
}

impl Submission {
    /// Checks that it can be run.
    ///
    /// # Errors
    ///
    /// If there is no such language, the code is too long, or the grid is bad or has an answer that
    /// the usual function cannot return.
    pub fn check(self) -> Result<Job, Refusal> {
        let language = drafts::language(&self.language)?;
        drafts::check_size(self.source.len())?;
        let grid = self.grid.as_deref().map(grids::grid).transpose()?;
        if let Some(health) = grid.as_ref().map(min_health)
            && i32::try_from(health).is_err()
        {
            let error = format!("this dungeon needs {health}, which does not fit in an `int`");
            return Err(Refusal::bad_input(error));
        }
        Ok(Job { language, source: self.source, grid, coach: self.coach })
    }
}

impl Job {
    /// The event for its final report.
    pub fn finish(&self, mut report: Report) -> Event {
        if self.grid.as_ref().is_some_and(|grid| !is_within_limits(grid)) {
            report.notes.push("This dungeon is outside the problem's limits.".to_owned());
        }
        Event::Report(Box::new(report))
    }
}

impl Event {
    /// The event for `progress`, if it is worth one. Most tests are over in microseconds, and the
    /// slow ones come last.
    pub fn of_progress(progress: Progress) -> Option<Self> {
        match progress {
            Progress::Testing { done, total } if done % 64 != 0 && total - done > 32 => None,
            _ => Some(Self::Progress(progress)),
        }
    }
}
