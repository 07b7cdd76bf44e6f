//! Finding a compiler or an interpreter.

use std::env;
use std::path::PathBuf;

use crate::Error;

#[derive(Debug)]
pub(super) struct Tool {
    /// What to look for on the `PATH`, the best first.
    pub(super) names: &'static [&'static str],
    /// The variable that names another program.
    pub(super) variable: &'static str,
    /// How to get it, to follow "install".
    pub(super) source: &'static str,
}

impl Tool {
    pub(super) fn find(&self) -> Result<PathBuf, Error> {
        let Self { names, variable, source } = self;
        let missing = |program, help| Error::MissingTool { program, help };
        let path = match env::var_os(variable).filter(|value| !value.is_empty()) {
            Some(chosen) => which::which(&chosen).map_err(|_| {
                let help =
                    format!("{variable} names it: change or unset that, or install {source}");
                missing(chosen.display().to_string(), help)
            })?,
            None => names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| {
                let help = format!("install {source}, or set {variable} to where it is");
                missing(names[0].to_owned(), help)
            })?,
        };
        // It is run from another folder.
        std::path::absolute(&path).map_err(Error::io(format!("find {}", path.display())))
    }
}
