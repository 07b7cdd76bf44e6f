//! Why a solution could not be judged at all. None of these is a verdict on it.

use std::{fmt, io};

/// Why a solution could not be judged.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A compiler or an interpreter is not installed.
    MissingTool {
        /// What was looked for.
        program: String,
        /// How to get it, or to say where it is.
        help: String,
    },
    /// The compiler rejects even the model answer.
    BrokenTool {
        /// The language's title.
        language: &'static str,
        /// What the compiler said.
        output: String,
    },
    /// The name of the function to call is not an identifier.
    BadEntry(String),
    /// The system refused something.
    Io {
        /// What could not be done.
        doing: String,
        /// The system's reason.
        source: io::Error,
    },
    /// [`Cancel::cancel`](crate::Cancel::cancel) was called.
    Cancelled,
}

impl Error {
    pub(crate) fn io(doing: impl Into<String>) -> impl FnOnce(io::Error) -> Self {
        |source| Self::Io { doing: doing.into(), source }
    }

    /// What the user can do about it.
    pub fn help(&self) -> Option<&str> {
        match self {
            Self::MissingTool { help, .. } => Some(help),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingTool { program, .. } => write!(f, "cannot find the program `{program}`"),
            Self::BrokenTool { language, output } => {
                write!(f, "the tools for {language} fail even on a right solution: {output}")
            }
            Self::BadEntry(name) => write!(f, "`{name}` is not the name of a function"),
            Self::Io { doing, source } => write!(f, "cannot {doing}: {source}"),
            Self::Cancelled => f.write_str("the judge was stopped"),
        }
    }
}

impl std::error::Error for Error {}
