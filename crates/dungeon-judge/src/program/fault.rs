//! One way in which one process failed.

use std::process::ExitStatus;

use crate::process::End;
use crate::{Answer, Limits, Verdict};

/// How runtimes say that they were refused memory.
const OUT_OF_MEMORY: [&str; 8] = [
    "MemoryError",
    "out of memory",
    "out-of-memory",
    "bad_alloc",
    "allocation-size-too-big",
    "memory allocation of",
    "allocation failed",
    "invalid size error",
];

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    pub(crate) verdict: Verdict,
    /// What it did, to follow "It".
    pub(crate) behaviour: String,
    pub(crate) got: Option<Answer>,
    pub(crate) hint: Option<&'static str>,
    /// Whether it came before any grid.
    pub(crate) is_in_loading: bool,
    pub(crate) prints: String,
    pub(crate) errors: String,
}

impl Fault {
    fn new(verdict: Verdict, behaviour: impl Into<String>) -> Self {
        let (prints, errors) = Default::default();
        Self {
            verdict,
            behaviour: behaviour.into(),
            got: None,
            hint: None,
            is_in_loading: false,
            prints,
            errors,
        }
    }

    pub(super) fn in_loading(self) -> Self {
        Self { is_in_loading: true, ..self }
    }

    pub(super) fn does_not_compile() -> Self {
        Self::new(Verdict::CompileError, "does not compile").in_loading()
    }

    pub(super) fn no_entry(name: &str) -> Self {
        let fault = Self::new(Verdict::CompileError, format!("has no function `{name}`"));
        Self {
            hint: Some(
                "Check its spelling and capitals, or name yours with `dungeon judge --entry`.",
            ),
            ..fault.in_loading()
        }
    }

    pub(super) fn wrong_answer(got: Answer) -> Self {
        let fault = Self::new(Verdict::WrongAnswer, format!("answers {got}"));
        let is_nothing =
            matches!(&got, Answer::Other(text) if text == "None" || text == "undefined");
        let hint = is_nothing.then_some("The function must return its answer, not print it.");
        Self { got: Some(got), hint, ..fault }
    }

    pub(super) fn of(end: End, errors: &str, limits: Limits) -> Self {
        let Limits { time, memory_mib, output_mib } = limits;
        let memory = || {
            Self::new(Verdict::MemoryLimit, format!("needs more than {memory_mib} MiB of memory"))
        };
        match end {
            End::OutOfTime => Self::new(
                Verdict::TimeLimit,
                format!("is still running after {} s", time.as_secs_f64()),
            ),
            End::OutOfMemory => memory(),
            End::Flooded(_) => Self::new(
                Verdict::OutputLimit,
                format!("prints more than the limit of {output_mib} MiB"),
            ),
            End::Exited(status) if status.success() => {
                Self::new(Verdict::RuntimeError, "exits without an answer")
            }
            End::Exited(_) if OUT_OF_MEMORY.iter().any(|words| errors.contains(words)) => memory(),
            End::Exited(_) if errors.contains("SystemExit") => {
                Self::new(Verdict::RuntimeError, "exits without an answer")
            }
            End::Exited(status) => Self::new(Verdict::RuntimeError, crash(status, errors)),
        }
    }
}

fn crash(status: ExitStatus, errors: &str) -> String {
    match status.code() {
        Some(_) if !errors.trim().is_empty() => "crashes".to_owned(),
        Some(code) => format!("exits with status {code} and no answer"),
        None => format!("crashes ({status})"),
    }
}
