//! A set of new files that appear all together or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::NamedTempFile;

use crate::interrupt;
use crate::whole_file::beside;

/// New files and folders, which all stay or all go. They go unless [`keep`](Self::keep) is called.
pub(crate) struct NewFiles(Arc<Mutex<Made>>);

#[derive(Default)]
struct Made {
    folders: Vec<PathBuf>,
    /// The files that have been written, each with the path that it is to have.
    waiting: Vec<(NamedTempFile, PathBuf)>,
    placed: Vec<PathBuf>,
}

impl Drop for Made {
    fn drop(&mut self) {
        self.waiting.clear();
        for file in &self.placed {
            _ = fs::remove_file(file);
        }
        for folder in &self.folders {
            _ = fs::remove_dir(folder);
        }
    }
}

impl NewFiles {
    pub(crate) fn new() -> io::Result<Self> {
        let made = Arc::<Mutex<Made>>::default();
        let shared = Arc::downgrade(&made);
        interrupt::before_exit(move || {
            if let Some(Ok(mut made)) = shared.upgrade().as_deref().map(Mutex::lock) {
                drop(std::mem::take(&mut *made));
                // The process is about to end, and must make nothing more until then.
                std::mem::forget(made);
            }
        })?;
        Ok(Self(made))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Made) -> T) -> T {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Makes a folder, and those above it, unless they are there.
    pub(crate) fn folder(&self, path: &Path) -> io::Result<()> {
        let missing = path.ancestors().take_while(|folder| !folder.exists());
        self.with(|made| {
            // A folder must come before the one that it is in.
            made.folders.splice(..0, missing.map(Path::to_owned));
            fs::create_dir_all(path)
        })
    }

    /// Writes a file under a hidden name for now.
    pub(crate) fn add(&self, path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
        self.with(|made| {
            let mut temporary = beside(&std::path::absolute(path)?)?;
            temporary.write_all(contents.as_ref())?;
            made.waiting.push((temporary, path.to_owned()));
            Ok(())
        })
    }

    /// Gives each file its name. If one is taken, this fails with [`io::ErrorKind::AlreadyExists`].
    pub(crate) fn keep(self) -> io::Result<()> {
        self.with(|made| {
            while let Some((temporary, path)) = made.waiting.pop() {
                temporary.persist_noclobber(&path)?;
                made.placed.push(path);
            }
            (made.folders, made.placed) = Default::default();
            Ok(())
        })
    }
}
