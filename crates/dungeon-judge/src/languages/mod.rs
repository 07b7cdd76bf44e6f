//! The languages. Each folder has a starter, a model answer, a harness, and the steps that build
//! it.
//!
//! A harness loads the solution and calls it once a grid:
//!
//! 1. It reads contest input from the file `$DUNGEON_CASES`, and appends lines to the file
//!    `$DUNGEON_ANSWERS`, flushing each.
//! 2. Its first line is `ready`, or `syntax` if the solution does not parse, or `missing` if it has
//!    no function `$DUNGEON_ENTRY`. Each further line is one answer.
//! 3. Before each call it prints the byte 0x1e on both standard streams, and after the call it
//!    flushes them. If `$DUNGEON_UNBUFFERED` is set, it holds no print back.
//! 4. On a crash it prints the cause and the solution's own lines on standard error, and exits.

mod build;
mod outline;
mod tool;

mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;
mod typescript;

use std::path::Path;

pub(crate) use build::{Build, Launch, Unbuilt};
use tool::Tool;

use crate::{Error, Limits};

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
    /// The usual names of the function to call.
    pub(crate) entries: &'static [&'static str],
    tools: &'static [&'static Tool],
    pub(crate) build: fn(&Build<'_>) -> Result<Launch, Unbuilt>,
}

impl Language {
    /// Every language.
    pub const ALL: &[&Self] = &[
        &c::LANGUAGE,
        &cpp::LANGUAGE,
        &java::LANGUAGE,
        &python::LANGUAGE,
        &javascript::LANGUAGE,
        &typescript::LANGUAGE,
        &go::LANGUAGE,
        &rust::LANGUAGE,
    ];

    /// The language with this name, title or extension, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let is_it = |language: &&Self| {
            let mut names =
                [&language.name, &language.title].into_iter().chain(language.extensions);
            names.any(|known| known.eq_ignore_ascii_case(name))
        };
        Self::ALL.iter().copied().find(is_it)
    }

    /// The language that a file's extension names.
    pub fn of_file(path: &Path) -> Option<&'static Self> {
        Self::named(path.extension()?.to_str()?)
    }

    /// What a solution's file is called, unless its writer chooses.
    pub fn file_name(&self) -> String {
        format!("solution.{}", self.extensions[0])
    }

    /// Looks for its compiler or interpreter.
    ///
    /// # Errors
    ///
    /// [`Error::MissingTool`], which says how to get it.
    pub fn check_tools(&self) -> Result<(), Error> {
        self.tools.iter().try_for_each(|tool| tool.find().map(drop))
    }
}

const CAMEL_CASE: &str = "calculateMinimumHP";
const SNAKE_CASE: &str = "calculate_minimum_hp";
