//! One way in which one run failed.

use std::time::Duration;

use dungeon_languages::{LANGUAGES, Language, Limits};

use crate::runner::{Flood, Stage, Stop, by_the_clock};
use crate::verdict::{Answer, Verdict};

const NO_RETURN_HINT: &str =
    "Every way through the function must return a number. Printing the answer is not enough.";
const FLOOD_HINT: &str =
    "Look for a print in a loop that never ends, or remove the prints that were for debugging.";

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) verdict: Verdict,
    pub(crate) stage: Stage,
    /// What it did, to follow "It".
    pub(crate) behaviour: String,
    pub(crate) got: Option<Answer>,
    pub(crate) hint: Option<&'static str>,
    pub(crate) prints: String,
    /// As the runner gave them.
    pub(crate) errors: String,
}

impl Fault {
    fn new(verdict: Verdict, behaviour: impl Into<String>) -> Self {
        Self {
            verdict,
            stage: Stage::Answering,
            behaviour: behaviour.into(),
            got: None,
            hint: None,
            prints: String::new(),
            errors: String::new(),
        }
    }

    pub(crate) fn is_before_any_grid(&self) -> bool {
        self.stage != Stage::Answering
    }

    /// For a fault whose prints may be those of another grid.
    pub(crate) fn without_prints(self) -> Self {
        Self { prints: String::new(), errors: String::new(), ..self }
    }

    pub(crate) fn does_not_compile() -> Self {
        Self { stage: Stage::BadSyntax, ..Self::new(Verdict::CompileError, "does not compile") }
    }

    pub(crate) fn no_entry(name: &str) -> Self {
        let hint = "Check its spelling and capitals, or name yours with `dungeon judge --entry`.";
        let fault = Self::new(Verdict::CompileError, format!("has no function `{name}`"));
        Self { stage: Stage::NoEntry, hint: Some(hint), ..fault }
    }

    pub(crate) fn wrong_answer(got: Answer, language: Option<&Language>) -> Self {
        let fault = Self::new(Verdict::WrongAnswer, format!("answers {got}"));
        let is_nothing =
            matches!(&got, Answer::Other(text) if says(language, Language::is_nothing, text));
        let hint = is_nothing.then_some(NO_RETURN_HINT);
        Self { got: Some(got), hint, ..fault }
    }

    pub(crate) fn is_sentinel_overflow(&self, language: Option<&Language>) -> bool {
        self.verdict == Verdict::RuntimeError
            && says(language, Language::is_sentinel_overflow, &self.errors)
    }

    pub(crate) fn of(
        stop: &Stop,
        errors: &str,
        limits: Limits,
        language: Option<&Language>,
    ) -> Self {
        let says = |test| says(language, test, errors);
        let late = |doing, time: Duration| {
            Self::new(Verdict::TimeLimit, format!("is still {doing} after {} s", seconds(time)))
        };
        let crash = |behaviour: &str| Self::new(Verdict::RuntimeError, behaviour);
        let memory = format!("needs more than {} MiB of memory", limits.memory_mib);
        match stop {
            Stop::OutOfTime | Stop::OutOfTotalTime => late("running", limits.time),
            Stop::Waiting => late("asleep or blocked", by_the_clock(limits.time)),
            Stop::Flooded(flood) => {
                let limit = match flood {
                    Flood::Bytes => format!("{} MiB", limits.output_mib),
                    Flood::Lines(lines) => format!("{lines} lines"),
                };
                let behaviour = format!("prints more than the limit of {limit}");
                Self { hint: Some(FLOOD_HINT), ..Self::new(Verdict::OutputLimit, behaviour) }
            }
            Stop::OverQuota(behaviour) => crash(behaviour),
            Stop::Exited(0) => crash("exits without an answer"),
            Stop::OutOfMemory => Self::new(Verdict::MemoryLimit, memory),
            _ if says(Language::is_out_of_memory) => Self::new(Verdict::MemoryLimit, memory),
            _ if says(Language::is_exit) => crash("exits without an answer"),
            Stop::Exited(_) if !errors.trim().is_empty() => crash("crashes"),
            Stop::Exited(status) => crash(&format!("exits with status {status} and no answer")),
            Stop::Killed(signal) => crash(&format!("crashes ({signal})")),
        }
    }
}

/// `time` for a sentence: in seconds, to the nearest millisecond.
pub(crate) fn seconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1e3).round() / 1e3
}

/// A command has no `language`, and may be written in any.
fn says(language: Option<&Language>, test: fn(&Language, &str) -> bool, text: &str) -> bool {
    match language {
        Some(language) => test(language, text),
        None => LANGUAGES.iter().any(|language| test(language, text)),
    }
}
