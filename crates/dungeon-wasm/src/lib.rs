//! The practice page's backend in WebAssembly, for a site with no server. Requests and replies are
//! those of `dungeon-practice`, as JSON.

mod host;
mod runner;
mod toolchain;

use dungeon_languages::{LANGUAGES, Language, Source};
use dungeon_practice::{
    Draft, Dungeon, Event, Generate, Job, LanguageSetup, Paste, Question, Refusal, Save, Saving,
    Setup, Submission, check_size,
};
use dungeon_trial::{Error, Report, Settings, Verdict, coach_source, judge_source};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use host::Host;
use toolchain::Browser;

const INSTALL: &str = "The `dungeon` command runs it on your own computer. Ask whoever gave you this \
    page for the command's `.whl` file, and install that with Python's `pipx install FILE`. Then \
    `dungeon serve` opens this same page.";

/// Answers the request that `name` names.
///
/// # Errors
///
/// A [`Refusal`], as JSON.
#[wasm_bindgen]
pub fn ask(name: &str, request: &str) -> Result<String, String> {
    let reply = || match name {
        "setup" => Ok(json(&Setup::new("this browser".to_owned(), describe))),
        "read" => Ok(json(&parse::<Paste>(request)?.read()?)),
        "generate" => Ok(json(&parse::<Generate>(request)?.generate()?)),
        "solve" => Ok(json(&parse::<Dungeon>(request)?.solve()?)),
        "explain" => Ok(json(&parse::<Question>(request)?.explain()?)),
        "may_save" => {
            let (save, held): (Save, Draft) = parse(request)?;
            check_size(save.text.len())?;
            Ok(json(&(save.over(&held) != Saving::Conflict)))
        }
        _ => Err(Refusal::bad_input("there is no such request")),
    };
    reply().map_err(|refusal| json(&refusal))
}

/// Judges a [`Submission`], and tells `host` each [`Event`].
#[wasm_bindgen]
pub async fn judge(submission: String, host: Host) {
    let tell = |event: Event| host.tell(&json(&event));
    tell(match parse(&submission).and_then(Submission::check) {
        Ok(job) => {
            run(&job, &host, tell).await.map_or_else(Event::Error, |report| job.finish(report))
        }
        Err(refusal) => Event::Error(refusal.error),
    });
}

async fn run(job: &Job, host: &Host, tell: impl Fn(Event)) -> Result<Report, String> {
    let language = job.language;
    let differences = language.browser.ok_or_else(|| cannot_run(language))?.note;
    let source = Source::new(&language.file_name(), language, &job.source);
    let with_note = |mut report: Report| {
        let suspicion =
            source.suspicion_in_browser().filter(|_| report.verdict != Verdict::Accepted);
        report.summary.extend(suspicion.map(|sentence| format!(" {sentence}")));
        if report.missing.is_some() {
            report.advice =
                Some(format!("This page has no packages, so try without that one. {INSTALL}"));
        }
        report.notes.push(differences.to_owned());
        report
    };
    let (browser, mut settings) = (Browser::new(host), Settings::default());
    settings.only.clone_from(&job.grid);
    let progress = &mut |progress| Event::of_progress(progress).into_iter().for_each(&tell);
    let verdict = &mut |report: &Report| tell(Event::Verdict(with_note(report.clone()).into()));
    let result = match job.coach {
        true => coach_source(&browser, &source, &settings, progress, verdict).await,
        false => judge_source(&browser, &source, &settings, progress).await,
    };
    result.map(with_note).map_err(|error| match error {
        Error::Runner(message) | Error::BadEntry(message) => message,
        Error::BrokenTool { language, output } => {
            format!("in this browser, {language} fails even on a right solution: {output}")
        }
    })
}

fn describe(language: &'static Language) -> LanguageSetup {
    let path = format!("{} in this browser", language.file_name());
    LanguageSetup::new(language, path, language.browser.is_none().then(|| cannot_run(language)))
}

fn cannot_run(language: &Language) -> String {
    let runnable = LANGUAGES.iter().filter(|other| other.browser.is_some());
    let titles = runnable.map(|other| other.title).collect::<Vec<_>>().join(", ");
    format!("{} cannot run in a browser, though these can: {titles}. {INSTALL}", language.title)
}

fn parse<T: DeserializeOwned>(request: &str) -> Result<T, Refusal> {
    serde_json::from_str(request).map_err(Refusal::bad_input)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
