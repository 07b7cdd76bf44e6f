//! What a language's build steps work with.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::Tool;
use super::outline::{Function, Outline};
use crate::process::{Bounds, End, Process, Workspace};
use crate::{Error, Limits};

const COMPILE_TIME: Duration = Duration::from_secs(60);
const COMPILE_BOUNDS: Bounds =
    Bounds { memory_bytes: 4 << 30, output_bytes: 8 << 20, keeps_stdout: false };

/// One solution, about to be built.
///
/// Its copy is called `dungeon_source`, and keeps every line's number. Messages are given the
/// user's name for it, and lose their lines about files called `dungeon_harness`.
pub(crate) struct Build<'a> {
    pub(crate) workspace: &'a Workspace,
    pub(crate) source: &'a str,
    /// The names that the function to call may have.
    pub(crate) entries: &'a [&'a str],
    pub(crate) limits: Limits,
}

/// How to run a built solution.
#[derive(Default)]
pub(crate) struct Launch {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) variables: &'static [(&'static str, &'static str)],
    /// The memory that the runtime takes for itself.
    pub(crate) overhead_mib: u64,
    /// What the user should know about how it was built.
    pub(crate) note: Option<&'static str>,
}

impl Launch {
    pub(crate) fn new(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item: AsRef<OsStr>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(|argument| argument.as_ref().into()).collect();
        Self { program: program.into(), arguments, ..Self::default() }
    }

    pub(super) fn executable(path: PathBuf) -> Self {
        Self { program: path.into(), ..Self::default() }
    }
}

pub(crate) enum Unbuilt {
    /// The compiler said this.
    Rejected(String),
    NoEntry,
    Failed(Error),
}

impl From<Error> for Unbuilt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl Build<'_> {
    pub(super) fn write(&self, name: &str, contents: &str) -> Result<PathBuf, Error> {
        self.workspace.write(name, contents)
    }

    pub(super) fn tool(&self, tool: &Tool) -> Result<Command, Error> {
        Ok(self.workspace.command(tool.find()?))
    }

    /// Where a compiler should put the program.
    pub(super) fn executable(&self) -> PathBuf {
        self.workspace.path().join(format!("solution{}", std::env::consts::EXE_SUFFIX))
    }

    /// Runs a compiler, and gives its standard output.
    pub(super) fn run(&self, command: &mut Command) -> Result<String, Unbuilt> {
        let process = Process::start(self.workspace, command, Stdio::null(), COMPILE_BOUNDS)?;
        let (end, output) = process.wait(COMPILE_TIME)?;
        let cause = match end {
            End::Exited(status) if status.success() => return Ok(output.stdout),
            End::Exited(_) | End::Flooded(_) => "",
            End::OutOfTime => "The compiler was stopped after a minute.\n",
            End::OutOfMemory => "The compiler was stopped at 4 GiB of memory.\n",
        };
        Err(Unbuilt::Rejected(format!("{cause}{}{}", output.stdout, output.stderr)))
    }

    /// Finds the function to call. If there is none, `check` compiles the file alone, because a
    /// syntax error may be what hides it.
    pub(super) fn entry(
        &self,
        outline: &Outline,
        check: impl FnOnce() -> Result<String, Unbuilt>,
    ) -> Result<Function, Unbuilt> {
        let found = self.entries.iter().find_map(|name| outline.function(name));
        found.ok_or_else(|| check().err().unwrap_or(Unbuilt::NoEntry))
    }
}
