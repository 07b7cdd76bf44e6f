//! The page's files, from inside the binary. Their paths are those of the source tree, so that one
//! import suits both the browser and the type checker.

use axum::http::{Method, StatusCode, Uri, header};
use axum::response::IntoResponse;

use super::refusal::Refusal;

macro_rules! files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files![
    "api.js",
    "app.js",
    "code.js",
    "draft.js",
    "dungeon.js",
    "editor.js",
    "highlight.js",
    "inputs.js",
    "playground.js",
    "problem.js",
    "replay.js",
    "result.js",
    "tools.js",
    "view.js",
    "walk.js",
    "code.css",
    "page.css",
    "playground.css",
    "icon.svg",
    "index.html",
];

pub(super) async fn serve(method: Method, uri: Uri) -> Result<impl IntoResponse, Refusal> {
    let (files, name) = match uri.path().rsplit_once('/').unwrap_or_default() {
        ("", "") => (FILES, "index.html"),
        ("/dungeon-cli/web", name) => (FILES, name),
        ("/dungeon-explain", name) => (&[("style.css", dungeon_explain::STYLE)][..], name),
        ("/dungeon-explain/web", name) => (dungeon_explain::MODULES, name),
        _ => (&[][..], ""),
    };
    let file = files
        .iter()
        .find(|&&(known, _)| known == name && [Method::GET, Method::HEAD].contains(&method));
    let &(_, text) =
        file.ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, "there is nothing here"))?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], text))
}
