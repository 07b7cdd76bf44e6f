//! Output files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Writes beside `path` and then renames. A failure or Ctrl-C leaves what was there before.
///
/// A process may call this once.
pub(crate) fn write(
    path: &Path,
    contents: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut out = BufWriter::with_capacity(256 << 10, file);
        contents(&mut out).and_then(|()| out.flush())
    };
    // A pipe or a device cannot be replaced, and a link should lead to the new file.
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fill(&File::create(path)?);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let temporary = tempfile::Builder::new()
        .prefix(".dungeon-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        temporary.as_file().set_permissions(metadata.permissions())?;
    }
    let leftover = temporary.path().to_owned();
    let on_interrupt = move || {
        let _ = fs::remove_file(&leftover);
        crate::progress::hide();
        std::process::exit(130);
    };
    ctrlc::set_handler(on_interrupt).map_err(io::Error::other)?;
    fill(temporary.as_file())?;
    temporary.persist(&path)?;
    Ok(())
}
