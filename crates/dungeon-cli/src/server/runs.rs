//! Running the editor's text. The answer is a stream of [`Event`]s, as JSON lines. Closing the
//! connection cancels the run.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use dungeon_judge::{Cancel, Error, Judge, Language, Solution};
use dungeon_practice::{Event, Job, Submission};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;
use tokio_stream::StreamExt;
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::refusal::Refusal;
use super::request::Given;

/// More at once would only make each other wait.
const MAX_RUNS: usize = 2;
/// A run that has just been cancelled gives up its place within this time.
const CLEARING_UP: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct Runs {
    places: Arc<Semaphore>,
    /// The drafts' folder, where a solution finds its helpers and packages.
    folder: Arc<Path>,
}

impl Runs {
    pub(super) fn new(folder: &Path) -> Self {
        Self { places: Arc::new(Semaphore::new(MAX_RUNS)), folder: folder.into() }
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// The error and its help, as the page shows them.
pub(super) fn sentence(error: &Error) -> String {
    error.help().map_or_else(|| error.to_string(), |help| format!("{error}: {help}"))
}

pub(super) async fn judge(
    State(Runs { places, folder }): State<Runs>,
    Given(submission): Given<Submission>,
) -> Result<impl IntoResponse, Refusal> {
    let job = submission.check()?;
    let Ok(Ok(place)) = timeout(CLEARING_UP, places.acquire_owned()).await else {
        let message = format!("{MAX_RUNS} runs are going already: wait for one, or cancel it");
        return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, message));
    };
    let cancel = CancelOnDrop(Cancel::default());
    let judge = Judge::new().cancelled_by(cancel.0.clone());
    let (sender, events) = mpsc::unbounded_channel();
    tokio::task::spawn_blocking(move || {
        // A send fails only when the page has gone, and then the run is being cancelled.
        let tell = |event| drop(sender.send(event));
        let last = run(judge, &job, &folder, tell);
        drop(place);
        tell(last);
    });
    let lines = UnboundedReceiverStream::new(events).map(move |event| {
        let _lives_with_the_stream = &cancel;
        serde_json::to_string(&event).map(|line| line + "\n")
    });
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)))
}

/// Tells every event but the last, and returns that.
fn run(judge: Judge, job: &Job, folder: &Path, tell: impl Fn(Event)) -> Event {
    let language = Language::named(job.language.name).expect("the judge has every language");
    let solution = Solution::source(&language.file_name(), language, &job.source).in_folder(folder);
    let judge = judge.only(job.grid.clone());
    let progress = &mut |progress| Event::of_progress(progress).into_iter().for_each(&tell);
    let result = if job.coach {
        judge.coach(&solution, progress, &mut |report| tell(Event::Verdict(report.clone().into())))
    } else {
        judge.judge(&solution, progress)
    };
    result.map_or_else(|error| Event::Error(sentence(&error)), |report| job.finish(report))
}
