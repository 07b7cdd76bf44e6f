//! The licences of all that the site holds.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::runtimes;
use crate::tools::{TARGET, cargo, npm_install, root, run};

const NO_TEXT: &str = "The package holds no text of its licence. See the list above.";

struct Package {
    /// Such as `serde 1.0.200 (MIT OR Apache-2.0)`.
    title: String,
    folder: PathBuf,
}

/// The contents of `licences.txt`. Each licence appears once, under all the packages that have it.
pub(crate) fn text() -> Result<String> {
    let mut titles_by_text = BTreeMap::<String, BTreeSet<String>>::new();
    for Package { title, folder } in packages()? {
        let mut texts = licence_texts(&folder)?;
        if texts.is_empty() {
            texts.push(NO_TEXT.to_owned());
        }
        for text in texts {
            titles_by_text.entry(text).or_default().insert(title.clone());
        }
    }
    let rule = "=".repeat(100);
    let mut all = fs::read_to_string(runtimes::folder().join("NOTICE.txt"))?;
    for (text, titles) in titles_by_text {
        let titles = Vec::from_iter(titles).join("\n");
        all += &format!("\n{rule}\n{titles}\n{rule}\n\n{}\n", text.trim());
    }
    Ok(all)
}

/// Every package that has code in the site. [`runtimes::write`] must have installed its own.
fn packages() -> Result<Vec<Package>> {
    let editor = root().join("crates/dungeon-practice/editor");
    npm_install(&editor)?;
    let title = "dungeon (MIT OR Apache-2.0)".to_owned();
    let mut packages = vec![Package { title, folder: root().to_owned() }];
    packages.extend(crates()?);
    packages.extend(modules(&editor)?);
    packages.extend(modules(&runtimes::folder())?);
    Ok(packages)
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().to_lowercase());
        let starts = ["licen", "copying", "notice", "thirdparty"];
        if path.is_file() && starts.iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).into_owned());
        }
    }
    Ok(texts)
}

fn title(name: &str, package: &Value) -> String {
    let field = |name: &str| package[name].as_str().unwrap_or("?");
    format!("{name} {} ({})", field("version"), field("license"))
}

/// The crates from outside this workspace that `dungeon-wasm` is built from.
fn crates() -> Result<Vec<Package>> {
    let tree = "tree --locked --package dungeon-wasm --edges normal,no-proc-macro --prefix none";
    let used = run(cargo().args(tree.split(' ')).args(["--target", TARGET]))?;
    let metadata = ["metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET];
    let metadata: Value = serde_json::from_str(&run(cargo().args(metadata))?)?;
    let if_used = |package: &Value| {
        let name = package["name"].as_str()?;
        let folder = Path::new(package["manifest_path"].as_str()?).parent()?;
        let line = format!("{name} v{}", package["version"].as_str()?);
        (!package["source"].is_null() && used.lines().any(|used| used.starts_with(&line)))
            .then(|| Package { title: title(name, package), folder: folder.to_owned() })
    };
    let packages = metadata["packages"].as_array().context("Cargo listed no packages")?;
    Ok(packages.iter().filter_map(if_used).collect())
}

/// The packages that npm has installed in `folder`, except the tools that only build.
fn modules(folder: &Path) -> Result<Vec<Package>> {
    let lock: Value = serde_json::from_slice(&fs::read(folder.join("package-lock.json"))?)?;
    let module = |(path, package): (&String, &Value)| {
        let (_, name) = path.rsplit_once("node_modules/")?;
        (!name.contains("esbuild") && folder.join(path).is_dir())
            .then(|| Package { title: title(name, package), folder: folder.join(path) })
    };
    let packages = lock["packages"].as_object().context("the lock file lists no packages")?;
    Ok(packages.iter().filter_map(module).collect())
}
