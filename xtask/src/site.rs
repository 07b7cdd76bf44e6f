//! Putting the site together.
//!
//! | path | holds |
//! |---|---|
//! | `index.html`, `service-worker.js` | all that is replaced by a new version |
//! | `app-VERSION/` | the page, with its files under their paths in `crates/` |
//! | `runtimes/` | the languages' tools, each file named for its contents |
//! | `licences.txt` | the licences of all of that |

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use crate::tools::{self, TARGET, cargo, root, run};
use crate::{licences, runtimes};

const WORKER: &str = "service-worker.js";
/// Where the backend's files are, under `crates/` and in the site.
const BACKEND: &str = "dungeon-wasm/web";
/// The server's policy is a header, which a static host cannot be asked for. CodeMirror's styles are
/// made in the page.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/// The contents of files, by their paths.
type Files = BTreeMap<String, Vec<u8>>;

/// Writes the site to `folder`. An earlier one there stays until the new one is complete.
pub(crate) fn write(folder: &Path) -> Result<()> {
    let old = earlier_site(folder)?;
    tools::check()?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), PathBuf::from);
    let target = std::path::absolute(target)?;
    let mut app = page()?;
    eprintln!("Compiling the judge to WebAssembly.");
    app.extend(core(&target)?);

    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let new = tempfile::tempdir_in(folder)?;
    eprintln!("Packing the languages. The first time, this takes a minute or two.");
    let listing = runtimes::write(&new.path().join("runtimes"), &target.join("site-runtimes"))?;
    app.insert(format!("{BACKEND}/runtimes.json"), listing.into());
    let mut files = versioned(app)?;
    files.insert("licences.txt".to_owned(), licences::text()?.into());
    for (path, contents) in files {
        let path = new.path().join(path);
        fs::create_dir_all(path.parent().expect("it is in the folder"))?;
        fs::write(path, contents)?;
    }

    for path in old {
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }?;
    }
    for entry in fs::read_dir(new.path())?.collect::<Result<Vec<_>, _>>()? {
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    println!("Wrote the site. To try it, run `python3 -m http.server` in {}.", folder.display());
    Ok(())
}

/// What an earlier run wrote to `folder`. Anything else there, such as a `CNAME`, stays.
fn earlier_site(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_ours = |name: &str| {
        let version = name.strip_prefix("app-").filter(|version| version.len() == 16);
        ["index.html", WORKER, "runtimes", "licences.txt"].contains(&name)
            || version.is_some_and(|version| u64::from_str_radix(version, 16).is_ok())
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let old: Vec<_> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_ours))
        .map(|entry| entry.path())
        .collect();
    let is_site = fs::read_to_string(folder.join(WORKER)).is_ok_and(|text| text.contains(BACKEND));
    if !is_site && let Some(path) = old.first() {
        let path = path.display();
        bail!("{path} is there already, and is no part of a site of ours: name a new folder");
    }
    Ok(old)
}

/// The files that `dungeon serve` has, and those of the backend that takes the server's place.
fn page() -> Result<Files> {
    let text = |path: &str| dungeon_practice::file(path).map_or("", |file| file.text);
    let has_editor = !text("dungeon-practice/editor/editor.js").is_empty();
    ensure!(has_editor, "the editor was not built: run this again with DUNGEON_EDITOR=full");
    let mut files = Files::new();
    for path in dungeon_practice::paths() {
        let contents = text(&path);
        files.insert(path, contents.into());
    }
    for entry in fs::read_dir(root().join("crates").join(BACKEND))? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().display().to_string());
        if !name.ends_with(".d.ts") {
            files.insert(format!("{BACKEND}/{name}"), fs::read(path)?);
        }
    }
    Ok(files)
}

/// The WebAssembly, and the module that loads it.
fn core(target: &Path) -> Result<Files> {
    let build =
        ["build", "--locked", "--package", "dungeon-wasm", "--profile", "site", "--target", TARGET];
    // The page is not embedded in the WebAssembly, so it need not be bundled again.
    run(cargo().args(build).arg("--target-dir").arg(target).env("DUNGEON_EDITOR", "plain"))?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(target.join(TARGET).join("site/dungeon_wasm.wasm")).out_name("bindings");
    bindgen
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut output = bindgen.generate_output()?;
    Ok(Files::from([
        (format!("{BACKEND}/bindings.js"), output.js().into()),
        (format!("{BACKEND}/bindings_bg.wasm"), output.wasm_mut().emit_wasm()),
    ]))
}

/// Puts `app` in a folder that is named for it, so that no cache mixes two versions.
fn versioned(mut app: Files) -> Result<Files> {
    let mut hasher = DefaultHasher::new();
    app.hash(&mut hasher);
    let folder = format!("app-{:016x}/", hasher.finish());
    let index = take(&mut app, "dungeon-practice/web/index.html")?;
    let index = index_for_site(&index, &folder);
    let worker = take(&mut app, &format!("{BACKEND}/{WORKER}"))?;

    let mut files: Files =
        app.into_iter().map(|(path, contents)| (folder.clone() + &path, contents)).collect();
    let site = json!({ "version": folder, "files": Vec::from_iter(files.keys()) });
    files.insert("index.html".to_owned(), index.into());
    files.insert(WORKER.to_owned(), format!("const SITE = {site};\n{worker}").into());
    Ok(files)
}

/// Removes a file from `files`, and gives its text.
fn take(files: &mut Files, path: &str) -> Result<String> {
    let contents = files.remove(path).with_context(|| format!("{path} is missing"))?;
    Ok(String::from_utf8(contents)?)
}

/// Changes the server's `index.html` to start the site's backend, with its files in `folder`.
fn index_for_site(index: &str, folder: &str) -> String {
    let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#);
    index
        .replace("dungeon-practice/web/main.js", &format!("{BACKEND}/main.js"))
        .replace(" nonce=\"{nonce}\"", "")
        .replace("=\"dungeon-", &format!("=\"{folder}dungeon-"))
        .replace("<title>", &format!("{policy}\n    <title>"))
}
