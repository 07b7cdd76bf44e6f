//! The page's files, from inside the program. Their paths are those of the source tree under
//! `crates/`, so that one import suits both the browser and the type checker.

use include_dir::{Dir, include_dir};

static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");
/// It is empty if the build had no Node.js.
const EDITOR: &str = include_str!(concat!(env!("OUT_DIR"), "/editor.js"));
const EDITOR_PATH: &str = "dungeon-practice/editor/editor.js";
const STYLE_PATH: &str = "dungeon-explain/style.css";

/// One of the page's files.
#[derive(Clone, Copy, Debug)]
pub struct File {
    /// Such as `text/css; charset=utf-8`.
    pub media_type: &'static str,
    /// Its contents.
    pub text: &'static str,
}

/// The path of every file.
pub fn paths() -> Vec<String> {
    fn add(prefix: &str, folder: &Dir<'_>, paths: &mut Vec<String>) {
        paths.extend(folder.files().map(|file| format!("{prefix}{}", file.path().display())));
        folder.dirs().for_each(|inner| add(prefix, inner, paths));
    }
    let mut paths = Vec::from([EDITOR_PATH, STYLE_PATH].map(str::to_owned));
    add("dungeon-practice/web/", &WEB, &mut paths);
    add("dungeon-explain/web/", &dungeon_explain::WEB, &mut paths);
    paths.retain(|path| file(path).is_some());
    paths
}

/// The file at `path`, such as `index.html` or `dungeon-explain/web/dom.js`.
pub fn file(path: &str) -> Option<File> {
    let within = |prefix, folder: &'static Dir<'static>| {
        folder.get_file(path.strip_prefix(prefix)?)?.contents_utf8()
    };
    let text = match path {
        "index.html" => within("", &WEB)?,
        EDITOR_PATH => EDITOR,
        STYLE_PATH => dungeon_explain::STYLE,
        _ => within("dungeon-practice/web/", &WEB)
            .or_else(|| within("dungeon-explain/web/", &dungeon_explain::WEB))?,
    };
    let media_type = match path.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some(File { media_type, text })
}
