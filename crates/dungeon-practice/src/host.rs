//! What the judge asks of the page when it runs in a browser, where workers stand in for processes.

use std::collections::BTreeMap;

use dungeon_languages::{Command, EXECUTABLE, Program};
use serde::{Deserialize, Serialize};

/// A program to run, and the files to put beside it first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Task {
    /// A tool's usual name, such as `cc`, or `solution` for the program that a compiler made.
    pub program: &'static str,
    /// Its arguments.
    pub arguments: Vec<String>,
    /// Its environment.
    pub variables: BTreeMap<&'static str, String>,
    /// The contents of its files, by their names.
    pub files: BTreeMap<String, String>,
}

impl Task {
    /// The task that runs `command` beside `files`, which are names and contents.
    ///
    /// `interpreter`, such as `python3`, stands in for [`Program::Printed`], since a browser has
    /// only one of each.
    pub fn new(command: &Command, interpreter: &'static str, files: &[(String, String)]) -> Self {
        Self {
            program: match command.program {
                Program::Tool(tool) => tool.names[0],
                Program::Built => EXECUTABLE,
                Program::Printed => interpreter,
            },
            arguments: command.arguments.clone(),
            variables: command.variables.iter().cloned().collect(),
            files: files.iter().cloned().collect(),
        }
    }
}

/// A request to start a task. One runs at a time.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Start {
    /// The task.
    pub task: Task,
    /// Tasks with the same number see each other's files.
    pub folder: u32,
    /// The memory that it may have, with its runtime's own.
    pub memory_mib: u64,
}

/// What a task has done since it was last asked.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Heard {
    /// What it has written, in order.
    pub outputs: Vec<Output>,
    /// The milliseconds since it started.
    pub time: f64,
    /// How it ended, if it has.
    pub end: Option<End>,
}

/// Something that a task wrote.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Output {
    /// Where it was written.
    pub stream: Stream,
    /// What was written.
    pub text: String,
    /// When it was written, in milliseconds since the task started.
    pub time: f64,
}

/// Where a task can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stream {
    /// Standard output.
    Out,
    /// Standard error.
    Err,
    /// The file that `$DUNGEON_ANSWERS` names.
    Answers,
}

/// How a task ended.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct End {
    /// Its exit status.
    pub status: i32,
    /// Whether it was refused memory.
    pub is_out_of_memory: bool,
}
