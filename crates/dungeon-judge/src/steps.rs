//! Carrying out the steps of a plan or of a kit.

use std::path::Path;
use std::process::{self, Stdio};
use std::time::Duration;

use dungeon_languages::{Command, EXECUTABLE, Plan, Program};
use dungeon_trial::{Builder, Stop, Usage};

use crate::error::Error;
use crate::process::{Bounds, Process, Workspace};
use crate::sandbox::Role;
use crate::{files, tool};

/// Steps that share a folder and an allowance of time.
pub(crate) struct Steps<'a> {
    workspace: &'a Workspace,
    folder: &'a Path,
    time: Duration,
    /// Whether the middle of a long message is wanted too.
    pub(crate) keeps_all: bool,
    pub(crate) elapsed: Duration,
    /// The last step's standard output.
    pub(crate) stdout: String,
    /// The last step's standard error.
    pub(crate) stderr: String,
}

impl<'a> Steps<'a> {
    pub(crate) fn new(workspace: &'a Workspace, folder: &'a Path, time: Duration) -> Self {
        Self {
            workspace,
            folder,
            time,
            keeps_all: false,
            elapsed: Duration::ZERO,
            stdout: String::new(),
            stderr: String::new(),
        }
    }

    /// Writes the files and runs the commands. If one fails, this gives what it said.
    pub(crate) fn run(
        &mut self,
        files: &[(String, String)],
        commands: &[Command],
    ) -> Result<Result<(), String>, Error> {
        for (name, contents) in files {
            files::write(self.folder, name, contents)?;
        }
        for command in commands {
            let left = self.time.saturating_sub(self.elapsed);
            let command = match self.resolve(command)? {
                Ok(command) => command,
                Err(message) => return Ok(Err(message)),
            };
            let bounds = Bounds {
                role: Role::Compiler,
                memory_mib: 4 << 10,
                output_mib: 8,
                keeps_whole: [self.keeps_all; 2],
            };
            let process = Process::start(self.workspace, command, Stdio::null(), bounds)?;
            let (stop, output) =
                process.wait(|usage: Usage| (usage.elapsed > left).then_some(Stop::OutOfTime))?;
            self.elapsed += output.usage.elapsed;
            let cause = match stop {
                Stop::Exited(0) => {
                    (self.stdout, self.stderr) = (output.stdout, output.stderr);
                    continue;
                }
                Stop::OutOfTime => "The compiler took too long, and was stopped.\n".to_owned(),
                Stop::OutOfMemory => "The compiler was stopped at 4 GiB of memory.\n".to_owned(),
                Stop::Killed(signal) => format!("The compiler crashed ({signal}).\n"),
                _ => String::new(),
            };
            let message = format!("{cause}{}{}", output.stdout, output.stderr);
            return Ok(Err(self.workspace.hide_path(&message)));
        }
        Ok(Ok(()))
    }

    /// The inner error is for a program that the steps before should have made or named.
    pub(crate) fn resolve(
        &self,
        command: &Command,
    ) -> Result<Result<process::Command, String>, Error> {
        let program = match command.program {
            Program::Tool(tool) => {
                match self.workspace.confinement().and_then(|own| own.program(tool)) {
                    Some(real) => real.to_owned(),
                    None => tool::find(tool)?,
                }
            }
            Program::Built => self.folder.join(EXECUTABLE),
            Program::Printed => self.stdout.trim_end().into(),
        };
        if !program.is_file() {
            return Ok(Err("The compiler ended with no error, and with no program.".to_owned()));
        }
        let mut resolved = self.workspace.command(program);
        resolved.current_dir(command.folder.as_ref().map_or(self.folder, Path::new));
        resolved.args(&command.arguments).envs(command.variables.iter().cloned());
        Ok(Ok(resolved))
    }
}

impl Builder for Steps<'_> {
    type Error = Error;

    async fn carry_out(&mut self, plan: &Plan) -> Result<Result<(), String>, Error> {
        self.run(&plan.files, &plan.steps)
    }

    fn is_out_of_time(&self) -> bool {
        self.elapsed > self.time
    }
}
