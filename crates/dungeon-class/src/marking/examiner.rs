//! Judging one solution with its helpers, unless that has been done before.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use dungeon_judge::{Error, Judge, Language, Solution};

use super::findings::Findings;
use crate::work::Choice;

pub(super) struct Examiner {
    judge: Judge,
    /// The judge is hashed into this once, since its tests are too many to hash for each solution.
    hasher: DefaultHasher,
    /// Where findings are kept.
    memory: Option<PathBuf>,
}

impl Examiner {
    pub(super) fn new(judge: &Judge, memory: Option<PathBuf>) -> Self {
        let (judge, mut hasher) = (judge.clone().repeatable(true), DefaultHasher::new());
        judge.hash(&mut hasher);
        Self { judge, hasher, memory }
    }

    /// The findings, and whether the judge had to run because none were kept.
    pub(super) fn findings(
        &self,
        choice: &Choice<'_>,
        helpers: &BTreeMap<String, String>,
    ) -> Result<(Findings, bool), Error> {
        let mut hasher = self.hasher.clone();
        (&choice.file.path, &choice.file.bytes, &choice.entry, helpers).hash(&mut hasher);
        let kept = self
            .memory
            .as_ref()
            .map(|folder| folder.join(format!("{:016x}.json", hasher.finish())));
        // A file that a crash cut short is no JSON, and is made again.
        if let Some(findings) =
            kept.as_ref().and_then(|path| serde_json::from_slice(&fs::read(path).ok()?).ok())
        {
            return Ok((findings, false));
        }
        let findings = self.judge(choice, helpers)?;
        // What is missing may be installed before the next run.
        if let Some(path) = kept.filter(|_| findings.missing.is_none()) {
            let json = serde_json::to_vec(&findings).expect("its keys are strings");
            fs::write(&path, json).map_err(unwritten(&path))?;
        }
        Ok((findings, true))
    }

    fn judge(
        &self,
        choice: &Choice<'_>,
        helpers: &BTreeMap<String, String>,
    ) -> Result<Findings, Error> {
        let file = choice.file;
        let language =
            Language::named(file.source.language.name).expect("the judge has every language");
        let mut solution = Solution::source(&file.path, language, &file.bytes);
        let folder = (!helpers.is_empty()).then(tempfile::tempdir).transpose();
        let folder = folder.map_err(unwritten(&std::env::temp_dir()))?;
        if let Some(folder) = &folder {
            for (name, text) in helpers {
                let path = folder.path().join(name);
                let written = fs::create_dir_all(path.parent().unwrap_or(&path))
                    .and_then(|()| fs::write(&path, text));
                // A zip can hold a name that no disk can. The solution then fails for want of it.
                if let Some(error) =
                    written.err().filter(|error| error.kind() == std::io::ErrorKind::StorageFull)
                {
                    return Err(unwritten(&path)(error));
                }
            }
            solution = solution.in_folder(folder.path());
        }
        let judge = self.judge.clone().entry(choice.entry.clone());
        let mut findings = Findings::from(judge.coach(&solution, &mut |_| {}, &mut |_| {})?);
        if let Some(folder) = &folder {
            findings.errors =
                findings.errors.replace(&*folder.path().join("").to_string_lossy(), "");
        }
        Ok(findings)
    }
}

fn unwritten(path: &Path) -> impl FnOnce(std::io::Error) -> Error + use<> {
    let doing = format!("write {}", path.display());
    |source| Error::Io { doing, source }
}
