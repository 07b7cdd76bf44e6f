//! Output files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::interrupt;

/// Writes beside `path` and then renames. A failure or Ctrl-C leaves what was there before.
pub(crate) fn write(
    path: &Path,
    contents: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(256 << 10, file);
        contents(&mut out).and_then(|()| out.flush())
    };
    // A pipe or a device cannot be replaced.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fill(&File::create(path)?);
    }
    replace(path, |temporary| {
        remove_on_interrupt(temporary)?;
        fill(temporary.as_file())
    })
}

/// Writes a file that is not there yet, or fails with [`io::ErrorKind::AlreadyExists`].
pub(crate) fn create(path: &Path, contents: &str) -> io::Result<()> {
    let mut temporary = beside(&std::path::absolute(path)?)?;
    remove_on_interrupt(&temporary)?;
    temporary.write_all(contents.as_bytes())?;
    temporary.persist_noclobber(path)?;
    Ok(())
}

/// Puts the file that `fill` writes in place of `path`, or of what that links to.
pub(crate) fn replace(
    path: &Path,
    fill: impl FnOnce(&NamedTempFile) -> io::Result<()>,
) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let temporary = beside(&path)?;
    if let Ok(metadata) = fs::metadata(&path) {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    fill(&temporary)?;
    temporary.persist(&path)?;
    Ok(())
}

fn beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().prefix(".dungeon-").make_in(folder, |path| File::create_new(path))
}

fn remove_on_interrupt(temporary: &NamedTempFile) -> io::Result<()> {
    let path = temporary.path().to_owned();
    interrupt::before_exit(move || drop(fs::remove_file(path)))
}
