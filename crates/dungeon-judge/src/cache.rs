//! The folder that outlives a run.

use std::path::PathBuf;
use std::{env, fs};

use dungeon_languages::Language;

/// The path of the cache's folder `name`, which may not exist yet.
pub(crate) fn folder(name: &str) -> Option<PathBuf> {
    let chosen = env::var_os("DUNGEON_CACHE").filter(|value| !value.is_empty()).map(PathBuf::from);
    let root = chosen.or_else(|| Some(dirs::cache_dir()?.join("dungeon")))?;
    std::path::absolute(root.join(name)).ok()
}

/// Stands in for the user's own cache in the sandbox. Without one, Go compiles its library each time.
pub(crate) fn for_compiler(language: &Language) -> Option<PathBuf> {
    let folder = folder("sandbox")?.join(language.name);
    fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)).ok().map(|_| folder)
}
