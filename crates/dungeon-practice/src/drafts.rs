//! What is kept of a learner's code: one draft for each language, and earlier attempts.

use dungeon_languages::Language;
use serde::{Deserialize, Serialize};

use crate::refusal::{Refusal, RefusalKind};

/// The most bytes that a solution may have.
pub const MAX_SOURCE_BYTES: usize = 256 << 10;

/// Finds the language that a request names.
///
/// # Errors
///
/// If there is none.
pub fn language(name: &str) -> Result<&'static Language, Refusal> {
    dungeon_languages::named(name)
        .ok_or_else(|| Refusal::new(RefusalKind::NotFound, "there is no such language"))
}

/// Checks the size of a solution.
///
/// # Errors
///
/// If it is over [`MAX_SOURCE_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    if bytes > MAX_SOURCE_BYTES {
        let limit = MAX_SOURCE_BYTES >> 10;
        return Err(Refusal::too_large(format!("a solution may have up to {limit} KiB")));
    }
    Ok(())
}

/// What is stored for a language.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    /// The code, or nothing before the first save.
    pub text: Option<String>,
}

/// A request to replace a draft.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Save {
    /// The new text.
    pub text: String,
    /// What the page last knew the draft to hold.
    pub base: Option<String>,
}

/// What a backend does with a [`Save`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// It stores the text.
    Write,
    /// The draft has that text already.
    Unchanged,
    /// The draft has a change that the page has not seen, and stays as it is.
    Conflict,
}

impl Save {
    /// What to do if the draft is now `held`.
    pub fn over(&self, held: &Draft) -> Saving {
        match &held.text {
            Some(text) if *text == self.text => Saving::Unchanged,
            Some(_) if held.text != self.base => Saving::Conflict,
            _ => Saving::Write,
        }
    }
}

/// Code that was judged, or that something else took the place of.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    /// The page chooses it. An attempt replaces any other that has the same id.
    pub id: u64,
    /// When it was made, in milliseconds since 1970.
    pub time: u64,
    /// The language's name.
    pub language: String,
    /// The code.
    pub text: String,
    /// The verdict's name, if it was judged.
    pub verdict: Option<String>,
    /// The report's summary, or why the code was put aside.
    pub summary: String,
}
