//! What is known of one language.

use crate::coaching::Coaching;
use crate::limits::Limits;
use crate::messages::Messages;
use crate::outline::Outline;
use crate::pattern::regex;
use crate::plan::{Kit, Plan, Request, Tool};

/// A language that solutions can be written in.
#[derive(Debug)]
#[non_exhaustive]
pub struct Language {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its name in a sentence.
    pub title: &'static str,
    /// Its files' extensions, the usual one first.
    pub extensions: &'static [&'static str],
    /// A file to start from, which builds and is wrong.
    pub starter: &'static str,
    /// A right solution.
    pub model_answer: &'static str,
    /// The limits, unless others are asked for.
    pub limits: Limits,
    /// Whether a compiler reads a solution before it is run.
    pub is_compiled: bool,
    /// The usual names of the function to call.
    pub entries: &'static [&'static str],
    /// The programs that it needs, the compiler first.
    pub tools: &'static [&'static Tool],
    /// The first of these that the tools can make is used. Most languages need none.
    pub kits: fn() -> Vec<Kit>,
    /// The ways to build a solution. The first that works is used.
    pub plans: fn(&Request<'_>) -> Vec<Plan>,
    /// What a file of helpers must hold, to be found beside the solution's copy.
    pub as_helper: fn(&str) -> String,
    /// Without this, it cannot be run in a browser.
    pub browser: Option<&'static Browser>,
    /// Without this, its solutions are judged and not coached.
    pub coaching: Option<&'static Coaching>,
    /// The commands that judge a whole program in a `FILE`, in words that follow "judge it with".
    pub(crate) command: &'static str,
    pub(crate) syntax: Syntax,
    pub(crate) messages: Messages,
}

/// How a language differs in a browser, where its plans and its harness are the same.
#[derive(Debug)]
#[non_exhaustive]
pub struct Browser {
    /// It is made when the site is built, and its files stand beside a plan's.
    pub kit: Option<fn() -> Kit>,
    /// Why the verdict may differ from the command's.
    pub note: &'static str,
    /// A line that may fail only in a browser, and a sentence about it with a `{place}`.
    pub(crate) suspect: fn(&Outline) -> Option<(usize, &'static str)>,
}

/// Patterns that find things in source code. All but the first see an [`Outline`].
#[derive(Debug)]
pub(crate) struct Syntax {
    /// A comment, or a literal that holds text.
    pub(crate) hidden: &'static str,
    pub(crate) has_braces: bool,
    /// What a solution has in this language, and in none that is later in the catalogue.
    pub(crate) telltale: &'static str,
    /// The start of a function that could be the one to call, the likeliest form first. The first
    /// group that takes part is its name.
    pub(crate) signatures: &'static [&'static str],
    pub(crate) reads_input: &'static str,
    /// If a file's top level is run: how a function or a class starts there.
    pub(crate) definition: Option<&'static str>,
    /// A line that may explain any failure on a grid, and a sentence about it with a `{place}`.
    pub(crate) suspect: fn(&Outline) -> Option<(usize, &'static str)>,
}

impl Language {
    /// What a solution's file is called, unless its writer chooses.
    pub fn file_name(&self) -> String {
        format!("solution.{}", self.extensions[0])
    }

    /// Whether a crash's `message` says that the runtime was refused memory.
    pub fn is_out_of_memory(&self, message: &str) -> bool {
        self.messages.out_of_memory.iter().any(|words| message.contains(words))
    }

    /// Whether it says that the solution asked to exit.
    pub fn is_exit(&self, message: &str) -> bool {
        self.messages.exit.is_some_and(|words| message.contains(words))
    }

    /// Whether an `answer` is how it prints the result of a function that returned none.
    pub fn is_nothing(&self, answer: &str) -> bool {
        self.messages.nothing == Some(answer)
    }

    /// Whether a crash's `message` says that the greatest or the least integer was pushed further.
    pub fn is_sentinel_overflow(&self, message: &str) -> bool {
        self.messages.overflow.is_some_and(|pattern| regex(pattern).is_match(message))
    }
}

pub(crate) const CAMEL_CASE: &str = "calculateMinimumHP";
pub(crate) const SNAKE_CASE: &str = "calculate_minimum_hp";
/// The function's name on `GeeksforGeeks`.
pub(crate) const MIN_POINTS: &str = "minPoints";
