//! Making a language's kit, and keeping it for the next solution.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use dungeon_languages::{Kit, Language};
use dungeon_trial::Builder;

use crate::error::Error;
use crate::process::Workspace;
use crate::steps::Steps;
use crate::{cache, files, tool};

/// For the version and for a kit's steps, which are tiny.
const TIME: Duration = Duration::from_secs(15);
const SPEEDUP_TIME: Duration = Duration::from_secs(120);
/// A kit is whole once it has this file.
const READY: &str = "ready";
/// When a kit is made, those older than this are removed. They may be a lost compiler's.
const LIFETIME: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// The first of the language's kits that its compiler can make, and the folder that it is in.
pub(crate) fn first_that_works(
    language: &Language,
    workspace: &Workspace,
) -> Result<Option<(Kit, PathBuf)>, Error> {
    let kits = (language.kits)();
    let Some(first) = kits.first() else { return Ok(None) };
    let maker = Maker { language, workspace };
    let mut steps = Steps::new(workspace, workspace.path(), TIME);
    steps
        .run(&[], std::slice::from_ref(&first.version))?
        .map_err(|output| maker.broken(&output))?;
    // Java prints its version on standard error.
    let compiler = (tool::find(language.tools[0])?, steps.stdout + &steps.stderr);

    let mut failure = String::new();
    for kit in kits {
        let mut key = DefaultHasher::new();
        (&compiler, &kit).hash(&mut key);
        match maker.find_or_make(&kit, &format!("{}-{:016x}", language.name, key.finish()))? {
            Ok(folder) => return Ok(Some((kit, folder))),
            Err(output) => failure = output,
        }
    }
    Err(maker.broken(&failure))
}

/// Has a kit made again the next time. Returns whether it had been kept.
pub(crate) fn discard(folder: &Path) -> bool {
    fs::remove_file(folder.join(READY)).is_ok()
}

struct Maker<'a> {
    language: &'a Language,
    workspace: &'a Workspace,
}

impl Maker<'_> {
    /// The inner error is what the compiler said of this kit.
    fn find_or_make(&self, kit: &Kit, name: &str) -> Result<Result<PathBuf, String>, Error> {
        if let Some(cache) = cache::folder("kits") {
            let folder = cache.join(name);
            let is_ready = || folder.join(READY).exists();
            let lock = if is_ready() { None } else { lock(&cache, self.workspace)? };
            if is_ready() {
                return Ok(Ok(folder));
            }
            if lock.is_some() {
                remove_old(&cache);
                let _ = fs::remove_dir_all(&folder);
                let kept = self.make_to_keep(kit, &folder);
                if let Ok(true) = kept {
                    return Ok(Ok(folder));
                }
                let _ = fs::remove_dir_all(&folder);
                // The cache may be what is at fault, as when its disk is full.
                if !matches!(kept, Err(Error::Io { .. })) {
                    kept?;
                }
            }
        }
        let folder = self.workspace.path().join(format!("dungeon_harness_{name}"));
        Ok(self.make(kit, &folder)?.map(|()| folder))
    }

    /// A compiler that hangs is not tried again.
    fn make(&self, kit: &Kit, folder: &Path) -> Result<Result<(), String>, Error> {
        let mut steps = Steps::new(self.workspace, folder, TIME);
        match steps.run(&kit.files, &kit.steps)? {
            Err(output) if steps.is_out_of_time() => Err(self.broken(&output)),
            made => Ok(made),
        }
    }

    fn make_to_keep(&self, kit: &Kit, folder: &Path) -> Result<bool, Error> {
        Ok(self.make(kit, folder)?.is_ok()
            && Steps::new(self.workspace, folder, SPEEDUP_TIME).run(&[], &kit.speedups)?.is_ok()
            && files::write(folder, READY, "").is_ok())
    }

    fn broken(&self, output: &str) -> Error {
        let output = output.lines().take(3).collect::<Vec<_>>().join(" ");
        Error::BrokenTool { language: self.language.title, output }
    }
}

/// Waits for any other judge that is making a kit. It gives `None` if the cache cannot be written.
fn lock(cache: &Path, workspace: &Workspace) -> Result<Option<File>, Error> {
    let file = fs::create_dir_all(cache).and_then(|()| File::create(cache.join("lock")));
    let Ok(file) = file else { return Ok(None) };
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(20)),
        }
        workspace.check_cancelled()?;
    }
}

fn remove_old(cache: &Path) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let age = entry.metadata().ok().and_then(|kit| kit.modified().ok()?.elapsed().ok());
        if age > Some(LIFETIME) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
