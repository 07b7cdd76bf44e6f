//! What a GRID argument stands for: a file, standard input, or the grid itself.

mod flags;
mod one;

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use dungeon_judge::Language;
use dungeon_read::{About, Error, ErrorKind, Options, Place, Reader};
pub(crate) use flags::{FormFlags, ReadFlags};
pub(crate) use one::OneGrid;
use same_file::Handle;

use crate::failure::{Failure, Outcome};
use crate::json::Object;
use crate::out::Out;
use crate::report::Report;
use crate::whole_file::is_same_file;

pub(crate) const TO_JUDGE: &str = "to test a solution, use `dungeon judge`";

pub(crate) enum Input {
    Stdin,
    File { path: PathBuf, name: String },
    Text(String),
}

impl Input {
    /// The inputs for these arguments, or standard input if there are none.
    pub(crate) fn all(arguments: &[OsString]) -> Vec<Self> {
        if arguments.is_empty() {
            vec![Self::Stdin]
        } else {
            arguments.iter().map(|argument| Self::new(argument)).collect()
        }
    }

    pub(crate) fn new(argument: &OsStr) -> Self {
        let path = Path::new(argument);
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if !path.exists() && looks_like_grid(text) => Self::Text(text.to_owned()),
            _ => Self::File { path: path.to_owned(), name: path.to_string_lossy().into_owned() },
        }
    }

    /// Its `file` in JSON.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Stdin => "-",
            Self::File { name, .. } => name,
            Self::Text(_) => "<argument>",
        }
    }

    /// Its name in messages.
    pub(crate) fn label(&self) -> &str {
        if matches!(self, Self::Stdin) { "<stdin>" } else { self.name() }
    }

    /// Whether it is read from the file at `path`, under any name.
    pub(crate) fn is_at(&self, path: &Path) -> bool {
        let open = match self {
            Self::Stdin => Handle::stdin(),
            Self::File { path, .. } if path.is_file() => Handle::from_path(path),
            _ => return false,
        };
        open.is_ok_and(|open| is_same_file(path, &open))
    }

    pub(crate) fn open<'a>(&'a self, options: &Options, out: &'a Out) -> Result<Reader<'a>, Error> {
        match self {
            Self::Text(text) => Ok(Reader::new(text.as_bytes(), options)),
            Self::Stdin => {
                if let Some(file) = redirected_file() {
                    return Reader::from_file(file, options);
                }
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    Report::new(format!("waiting for a grid: type or paste it, then press {end}"))
                        .print_note();
                }
                // The writer can then go on while a piece is scanned. This fails on all but a pipe.
                #[cfg(target_os = "linux")]
                let _ = rustix::pipe::fcntl_setpipe_size(io::stdin(), 1 << 20);
                Ok(Reader::new(out.flushing(io::stdin()), options))
            }
            Self::File { path, .. } => {
                let is_pipe =
                    path.metadata().is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir());
                match is_pipe.then(|| File::open(path)) {
                    Some(Ok(pipe)) => Ok(Reader::new(out.flushing(pipe), options)),
                    _ => Reader::open(path, options),
                }
            }
        }
    }

    pub(crate) fn report(&self, error: &Error) -> Report {
        // A place in text says which grid it is in, and a room does not.
        let label = match (error.index(), error.place()) {
            (Some(index @ 1..), None | Some(Place::Room { .. })) => {
                format!("{}, grid {index}", self.label())
            }
            _ => self.label().to_owned(),
        };
        let report = Report::about(&label, error.message(), error.place(), error.help());
        match (error.io_kind(), error.index()) {
            (Some(io::ErrorKind::NotFound), None) => report.help(
                "a grid is a file, `-` for standard input, or text in quotes such as \
                 '[[-2,3],[1,-5]]'",
            ),
            _ if error.kind() == ErrorKind::NoGrid && self.is_code() => report.help(TO_JUDGE),
            _ => report,
        }
    }

    /// Whether it is a source file, which may be a solution that was meant for the judge.
    pub(crate) fn is_code(&self) -> bool {
        matches!(self, Self::File { path, .. } if Language::of_file(path).is_some())
    }

    /// Prints a grid's warnings, after the output so far.
    #[inline(always)]
    pub(crate) fn warn(&self, about: &About, out: &Out) -> io::Result<()> {
        for warning in &about.warnings {
            out.flush()?;
            Report::about(self.label(), warning.message(), warning.place(), warning.help())
                .print_warning();
        }
        Ok(())
    }

    /// Stops at a bad grid or, with `keep_going`, reports it. With `json`, that fills its line too.
    pub(crate) fn refuse(
        &self,
        error: &Error,
        keep_going: bool,
        json: bool,
        out: &Out,
    ) -> Result<(), Failure> {
        // Reading from a pipe flushes the output first, and so can fail with the output's error.
        if error.io_kind() != Some(io::ErrorKind::BrokenPipe) {
            out.record(Outcome::BadInput);
        }
        out.flush()?;
        if !keep_going {
            return Err(self.report(error).into());
        }
        self.report(error).print_error();
        if json {
            out.with(|out| Object::new(out).error(self.name(), error).end_line())?;
        }
        Ok(())
    }
}

/// Standard input, if it is all of a regular file, as after `< level.csv`. It counts as consumed.
fn redirected_file() -> Option<File> {
    let mut file = Handle::stdin().ok()?.as_file().try_clone().ok()?;
    let metadata = file.metadata().ok()?;
    let is_whole = metadata.is_file() && metadata.len() > 0 && file.stream_position().ok()? == 0;
    (is_whole && file.seek(SeekFrom::End(0)).is_ok()).then_some(file)
}

/// Whether an argument that names no file was meant as a grid, and not as a file that is missing.
fn looks_like_grid(text: &str) -> bool {
    let has_extension = text
        .rsplit_once('.')
        .is_some_and(|(_, end)| end.len() > 1 && end.chars().all(|c| c.is_ascii_alphabetic()));
    let only_numbers = !text.contains(|c: char| c.is_alphabetic() || c == '/' || c == '\\');
    text.contains('\n')
        || only_numbers
        || (!has_extension && text.contains(['[', '{', '(', ',', ';']))
        || text.contains("[[")
}
