//! The server's routes, and the drafts that it stores. `tests/browser` has what the page stores.

use std::fs;

use serde_json::{Value, json};

use super::assert_keeps;
use crate::harness::{folder, run};
use crate::server::Server;

#[test]
fn routes() {
    let server = Server::start();
    let grid = json!([[-1, 1], [-3, 0]]);
    for (request, body, status, released) in [
        (
            "GET /api/setup",
            json!({}),
            200,
            r#"{"styles": ["uniform", "demons", "corridor", "rich-trap", "forward-trap", "…"],
                "languages": [{"name": "c", "title": "C", "file": "solution.c", "path": "…",
                               "starter": "…"}, "…"]}"#,
        ),
        ("GET /api/drafts/c", json!({}), 200, r#"{"text": null}"#),
        ("PUT /api/drafts/c", json!({"text": "a", "base": null}), 200, r#"{"text": "a"}"#),
        ("PUT /api/drafts/c", json!({"text": "b", "base": "z"}), 409, r#"{"text": "a"}"#),
        ("GET /api/drafts/magic", json!({}), 404, r#"{"error": "…"}"#),
        (
            "POST /api/read",
            json!({"text": "1 1 -5"}),
            200,
            r#"{"grid": [[1,1,-5]], "notes": ["…"]}"#,
        ),
        ("POST /api/read", json!({"text": "[[x,1]]"}), 422, r#"{"error": "…"}"#),
        (
            "POST /api/generate",
            json!({"rows": 2, "columns": 3, "style": "uniform", "seed": 7}),
            200,
            r#"{"grid": [[0,-4,8],[-10,-2,3]]}"#,
        ),
        (
            "POST /api/solve",
            json!({"grid": grid}),
            200,
            r#"{"health": 2, "route": "RD", "needs": [2, 1, 4, 1]}"#,
        ),
    ] {
        let (given, reply) = server.ask(request, body);
        assert_eq!(given, status, "{request}: {reply}");
        assert_keeps(&reply, released);
    }

    for (format, start) in [("json", "{"), ("html", "<!DOCTYPE html>"), ("svg", "<svg")] {
        let body = json!({"grid": grid, "method": "table", "format": format}).to_string();
        let (status, reply) = server.raw("POST /api/explain", &server.headers(), &body);
        assert!(status == 200 && reply.contains(&format!("\r\n\r\n{start}")), "{format}: {reply}");
    }
    assert_eq!(server.raw("GET /", &server.headers(), "").0, 200);
    assert_eq!(server.raw("GET /open/wrong", &server.headers(), "").0, 401);
}

#[test]
fn a_run_ends_with_its_report() {
    let server = Server::start();
    let source = run("new rust --solved -o -").out;
    let body = json!({"language": "rust", "source": source, "grid": [[-3, 5]]}).to_string();
    let (status, reply) = server.raw("POST /api/judge", &server.headers(), &body);
    let last: Value =
        serde_json::from_str(reply.lines().rfind(|line| line.starts_with('{')).unwrap()).unwrap();
    assert_eq!(status, 200);
    assert_keeps(&last, r#"{"report": {"verdict": "accepted", "expected": 4, "got": 4}}"#);
}

#[test]
fn drafts_in_format_1_open_whole() {
    let files = [
        ("c", "solution.c"),
        ("cpp", "solution.cpp"),
        ("java", "solution.java"),
        ("python", "solution.py"),
        ("javascript", "solution.js"),
        ("typescript", "solution.ts"),
        ("go", "solution.go"),
        ("rust", "solution.rs"),
    ];
    let text = |language| format!("\u{feff}// {language}, 地牢\r\n\tno last line end ");
    let folder = folder(&[]);
    let drafts = folder.path().join("dungeon-practice");
    fs::create_dir(&drafts).unwrap();
    for (language, file) in files {
        fs::write(drafts.join(file), text(language)).unwrap();
    }
    let server = Server::start_with("serve --port 0 --no-open", folder, &[]);
    for (language, _) in files {
        let (status, draft) = server.ask(&format!("GET /api/drafts/{language}"), json!({}));
        assert_eq!((status, &draft["text"]), (200, &json!(text(language))));
    }
}
