//! Saying no to a request.

use std::fmt;

use serde::Serialize;

use crate::reading::Choice;

/// What sort of request is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// It makes no sense.
    BadInput,
    /// It is past one of the page's limits.
    TooLarge,
    /// It names an unknown language.
    NotFound,
}

/// Why a request is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    /// What sort of request it was.
    #[serde(skip)]
    pub kind: RefusalKind,
    /// The reason, in lower case and with no full stop.
    pub error: String,
    /// The line and the column of pasted text that it is about, from 1.
    pub place: Option<(u64, u64)>,
    /// Other ways to read that text.
    pub choices: Vec<Choice>,
}

impl Refusal {
    pub(crate) fn new(kind: RefusalKind, error: impl ToString) -> Self {
        Self { kind, error: error.to_string(), place: None, choices: Vec::new() }
    }

    /// For a request that makes no sense.
    pub fn bad_input(error: impl ToString) -> Self {
        Self::new(RefusalKind::BadInput, error)
    }

    pub(crate) fn too_large(error: impl ToString) -> Self {
        Self::new(RefusalKind::TooLarge, error)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.error)
    }
}

impl std::error::Error for Refusal {}
