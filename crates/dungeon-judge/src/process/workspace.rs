//! The temporary folder of one solution, and every process that is started for it.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::TempDir;

use super::family::{self, Family};
use crate::Error;

/// Stops a judge from another thread, or from a signal handler. Clones share one switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Makes the judge end its processes, remove its files and return [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Dropping it ends the processes and then removes the folder.
pub(crate) struct Workspace {
    path: PathBuf,
    pub(super) cancel: Cancel,
    _folder: TempDir,
}

impl Workspace {
    pub(crate) fn new(cancel: &Cancel) -> Result<Self, Error> {
        let doing = || format!("make a folder in {}", std::env::temp_dir().display());
        let folder = tempfile::Builder::new().prefix("dungeon-judge-").tempdir();
        let folder = folder.map_err(Error::io(doing()))?;
        // Compilers print the real path, which messages must be cleared of. On Windows that is a
        // form which many of them cannot open.
        let path =
            if cfg!(windows) { Ok(folder.path().into()) } else { folder.path().canonicalize() };
        Ok(Self {
            path: path.map_err(Error::io(doing()))?,
            cancel: cancel.clone(),
            _folder: folder,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        let path = self.path.join(name);
        let written = fs::create_dir_all(path.parent().unwrap_or(&self.path))
            .and_then(|()| fs::write(&path, contents));
        written.map_err(Error::io(format!("write {}", path.display())))?;
        Ok(path)
    }

    /// A command that runs here, and keeps its own temporary files here too.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.path).env(family::MARK, &self.path);
        command.envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, &self.path)));
        command
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        Family::new(&self.path).kill();
    }
}
