//! The compilers and interpreters, which `crates/dungeon-wasm/runtimes/build.js` packs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use dungeon_languages::LANGUAGES;
use dungeon_practice::Task;
use serde_json::{Map, Value, json};

use crate::tools::{npm_install, root, run};

pub(crate) fn folder() -> PathBuf {
    root().join("crates/dungeon-wasm/runtimes")
}

/// Writes the runtimes to `into`, and gives the JSON that lists them. `work` keeps what is slow to
/// make from one run to the next.
pub(crate) fn write(into: &Path, work: &Path) -> Result<String> {
    fs::create_dir_all(work)?;
    fs::write(work.join("kits.json"), kits().to_string())?;
    npm_install(&folder())?;
    run(Command::new("node").arg(folder().join("build.js")).args([into, work]))
}

/// The tasks that make each kit, by its compiler's name: `{"cc": [...], "c++": [...]}`.
fn kits() -> Value {
    let mut kits = Map::new();
    for language in LANGUAGES.iter() {
        let Some(make_kit) = language.browser.and_then(|browser| browser.kit) else { continue };
        let (kit, tool) = (make_kit(), language.tools[0].names[0]);
        let steps = kit.steps.iter().chain(&kit.speedups);
        let tasks: Vec<_> = steps.map(|step| Task::new(step, tool, &kit.files)).collect();
        kits.insert(tool.to_owned(), json!(tasks));
    }
    Value::Object(kits)
}
