//! Output files that appear whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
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
    if let Some(stream) = open_stream(path)? {
        return fill(&stream);
    }
    replace(path, |temporary| {
        let temporary_path = temporary.path().to_owned();
        interrupt::before_exit(move || drop(fs::remove_file(temporary_path)))?;
        fill(temporary.as_file())
    })
}

/// Opens what cannot be replaced: a pipe, a device, or a file that is open already, as that of
/// `/dev/stdout` is.
fn open_stream(path: &Path) -> io::Result<Option<File>> {
    if !links(path)?.iter().any(|step| is_descriptor(step)) && (path.is_file() || !path.exists()) {
        return Ok(None);
    }
    // Sharing the shell's position in its file keeps this in order with what others write there.
    let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    match streams.find(|stream| is_same_file(path, stream)) {
        Some(stream) => stream.as_file().try_clone().map(Some),
        None => OpenOptions::new().append(true).open(path).map(Some),
    }
}

/// Whether `path` is in `/dev/fd`, under any of that folder's names.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some_and(|folder| {
        folder.ends_with("fd") && (folder.starts_with("/dev") || folder.starts_with("/proc"))
    })
}

/// Whether `path` leads to this open regular file. A pipe is never opened, since that would wait.
pub(crate) fn is_same_file(path: &Path, open: &Handle) -> bool {
    path.is_file() && Handle::from_path(path).is_ok_and(|file| file == *open)
}

/// `path`, and then each path that a symbolic link leads to. The last need not exist.
fn links(path: &Path) -> io::Result<Vec<PathBuf>> {
    const MOST: usize = 40;
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let steps = std::iter::successors(Some(std::path::absolute(path)?), next);
    let steps: Vec<_> = steps.take(MOST).collect();
    if steps.len() < MOST { Ok(steps) } else { Err(io::Error::other("its links go in a circle")) }
}

/// Puts the file that `fill` writes in place of `path`, or of what that links to.
pub(crate) fn replace(
    path: &Path,
    fill: impl FnOnce(&NamedTempFile) -> io::Result<()>,
) -> io::Result<()> {
    let path = links(path)?.pop().unwrap_or_default();
    let temporary = beside(&path)?;
    if let Ok(metadata) = fs::metadata(&path) {
        // Renaming needs only the folder's permission, so the file's own is asked for here.
        if metadata.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        OpenOptions::new().append(true).open(&path)?;
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    fill(&temporary)?;
    temporary.persist(&path)?;
    Ok(())
}

/// A hidden temporary file in the folder of `path`.
pub(crate) fn beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    tempfile::Builder::new().prefix(".dungeon-").make_in(folder, |path| File::create_new(path))
}
