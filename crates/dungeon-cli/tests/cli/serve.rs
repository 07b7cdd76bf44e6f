//! `serve`: each of its guards, over a plain socket. `tests/browser` has the page.

use std::fs;

use serde_json::{Value, json};

use crate::harness::*;
use crate::server::Server;

#[test]
fn the_api_needs_this_runs_token_in_the_header() {
    let (server, other) = (Server::start(), Server::start());
    assert!(
        server.host.starts_with("127.0.0.1:")
            && server.token.len() >= 32
            && server.token != other.token
    );
    let (host, token) = (format!("Host: {}\r\n", server.host), &server.token);
    let wrong = [
        String::new(),
        "Authorization: Bearer \r\n".to_owned(),
        format!("Authorization: Bearer {}\r\n", other.token),
        format!("Authorization: Bearer {}\r\n", &token[..20]),
        format!("Cookie: token={token}\r\n"),
    ];
    let with_query = format!("GET /api/setup?token={token}");
    for request in [
        "POST /api/judge",
        "PUT /api/drafts/c",
        "POST /api/solve",
        "OPTIONS /api/judge",
        "GET /api/x",
        &with_query,
    ] {
        for header in &wrong {
            assert_eq!(
                server.raw(request, &format!("{host}{header}"), "{}").0,
                401,
                "{request} {header}"
            );
        }
    }
    assert_eq!(server.ask("POST /api/solve", json!({ "grid": [[-5]] })).1["health"], 6);
}

#[test]
fn a_foreign_host_or_origin_is_forbidden_even_with_the_token() {
    let server = Server::start();
    let (own, port) = (&server.host, server.host.split_once(':').unwrap().1);
    let status = |request, headers: &str| {
        server.raw(request, &format!("{headers}Authorization: Bearer {}\r\n", server.token), "").0
    };
    for request in ["GET /", "GET /api/setup"] {
        for host in [
            format!("site.example:{port}"),
            format!("localhost.example:{port}"),
            "127.0.0.1:1".to_owned(),
        ] {
            assert_eq!(status(request, &format!("Host: {host}\r\n")), 403, "{host}");
            assert_eq!(
                status(request, &format!("Host: {own}\r\nOrigin: http://{host}\r\n")),
                403,
                "{host}"
            );
        }
        assert_eq!(status(request, ""), 403);
        assert_eq!(status(request, &format!("Host: {own}\r\nOrigin: null\r\n")), 403);
        assert_eq!(
            status(
                request,
                &format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n")
            ),
            200
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_on_loopback_alone() {
    let server = Server::start();
    let port = format!(":{:04X}", server.host.split_once(':').unwrap().1.parse::<u16>().unwrap());
    let table = fs::read_to_string("/proc/net/tcp").unwrap();
    let rows = table.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let listening: Vec<_> =
        rows.filter(|row| row[1].ends_with(&port) && row[3] == "0A").map(|row| row[1]).collect();
    assert_eq!(listening, [format!("0100007F{port}")]);
}

#[test]
fn every_response_has_the_policy_and_no_cookie_and_no_cors() {
    let server = Server::start();
    for request in [
        "GET /",
        "GET /dungeon-explain/web/dom.js",
        "GET /api/setup",
        "GET /x",
        "OPTIONS /api/judge",
    ] {
        let response = server.raw(request, &server.headers(), "").1;
        let head = response.split_once("\r\n\r\n").unwrap().0;
        assert!(
            head.contains("content-security-policy: default-src 'none'; script-src 'self';"),
            "{head}"
        );
        assert!(head.contains("frame-ancestors 'none'") && head.contains("nosniff"));
        assert!(
            ["unsafe-", "set-cookie", "access-control"].iter().all(|word| !head.contains(word))
        );
        assert!(!response.contains(&server.token));
    }
}

#[test]
fn no_request_names_a_path() {
    let server = Server::start();
    fs::write(server.folder.path().join("secret.py"), "-1").unwrap();
    for path in [
        "/secret.py",
        "/dungeon-cli/web/../../secret.py",
        "/api/drafts/../secret.py",
        "/api/drafts/..%2Fsecret.py",
    ] {
        for method in ["GET", "PUT"] {
            assert_eq!(
                server.ask(&format!("{method} {path}"), json!({ "text": "x" })).0,
                404,
                "{path}"
            );
        }
    }
    server.refuses("POST /api/read", json!({ "text": "secret.py" }), 422, "");
    server.refuses(
        "POST /api/judge",
        json!({ "language": "../secret.py", "source": "" }),
        404,
        "no such language",
    );
}

#[test]
fn what_is_too_large_or_malformed_is_refused_with_a_reason() {
    let server = Server::start();
    let wide = json!([vec![0; 201]]);
    server.refuses("POST /api/read", json!({ "text": " ".repeat(2 << 20) }), 413, "up to 2 MiB");
    server.refuses("POST /api/read", json!({ "text": wide.to_string() }), 413, "1 x 201");
    server.refuses("POST /api/solve", json!({ "grid": wide }), 413, "1 x 201");
    server.refuses("POST /api/solve", json!({ "grid": [[1], [2, 3]] }), 422, "row 1");
    server.refuses("POST /api/solve", json!({ "grid": [[0.5]] }), 422, "grid[0][0]");
    server.refuses(
        "POST /api/explain",
        json!({ "grid": wide, "method": "memo", "format": "svg" }),
        413,
        "1 x 201",
    );
    let order = json!({ "rows": 4_000_000_000_u32, "columns": 9, "style": "demons", "seed": 0 });
    server.refuses("POST /api/generate", order, 413, "up to 200");
    let long = "x".repeat(300_000);
    server.refuses("POST /api/judge", json!({ "language": "c", "source": long }), 413, "256 KiB");
    server.refuses("PUT /api/drafts/c", json!({ "text": long }), 413, "256 KiB");
}

#[test]
fn a_draft_is_replaced_only_by_somebody_who_has_seen_it() {
    let server = Server::start();
    let file = server.folder.path().join("drafts/solution.c");
    let save = |text: &str, base: Value| {
        server.ask("PUT /api/drafts/c", json!({ "text": text, "base": base }))
    };
    assert_eq!(server.ask("GET /api/drafts/c", json!({})), (200, json!({ "text": null })));
    assert_eq!(save("one", json!(null)).0, 200);
    assert_eq!(save("two", json!(null)), (409, json!({ "text": "one" })));
    assert_eq!(save("two", json!("one")).0, 200);
    assert_eq!(fs::read_to_string(&file).unwrap(), "two");
    fs::write(&file, b"caf\xe9").unwrap();
    server.refuses("PUT /api/drafts/c", json!({ "text": "x", "base": "two" }), 500, "not UTF-8");
    assert_eq!(fs::read(&file).unwrap(), b"caf\xe9");
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let port = server.host.split_once(':').unwrap().1;
    run(&format!("serve --no-open --port {port}")).refused(&format!("port {port} is in use"));
}

#[cfg(target_os = "linux")]
fn wait_for(path: &std::path::Path) -> String {
    loop {
        match fs::read_to_string(path) {
            Ok(text) if text.ends_with('\n') => return text.trim().to_owned(),
            _ => std::thread::sleep(std::time::Duration::from_millis(10)),
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_given_an_address_that_works_once() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder(&[("xdg-open", "#!/bin/sh\necho \"$1\" > opened\n")]);
    fs::set_permissions(folder.path().join("xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = folder.path().to_str().unwrap().to_owned();
    let server = Server::start_with("serve --port 0", folder, &[("PATH", &path)]);
    let address = wait_for(&server.folder.path().join("opened"));
    assert!(!address.contains(&server.token));
    let visit = || server.raw(&format!("GET {address}"), &format!("Host: {}\r\n", server.host), "");
    assert!(visit().1.contains(&format!("/?token={}", server.token)));
    assert_eq!(visit().0, 401);
}

#[cfg(target_os = "linux")]
#[test]
fn runs_are_few_at_once_and_ctrl_c_ends_them() {
    let mut server = Server::start();
    let hang = |name: &str| {
        let mark = server.folder.path().join(name);
        let source = format!(
            "fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32 {{
                let child = std::process::Command::new(\"sleep\").arg(\"300\").spawn().unwrap();
                std::fs::write({mark:?}, format!(\"{{}}\\n\", child.id())).unwrap();
                loop {{ std::thread::park() }}
            }}"
        );
        let body = json!({ "language": "rust", "source": source }).to_string();
        (server.send("POST /api/judge", &server.headers(), &body), mark)
    };
    let runs = [hang("a"), hang("b")];
    wait_for(&runs[0].1);
    server.refuses(
        "POST /api/judge",
        json!({ "language": "rust", "source": "" }),
        429,
        "2 runs are going",
    );
    let ids = runs.each_ref().map(|(_, mark)| wait_for(mark));

    let kill = format!("kill -TERM {}", server.child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
    for id in ids {
        assert!(!fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().starts_with(b"sleep"));
    }
    assert_eq!(fs::read_dir(server.folder.path()).unwrap().count(), 2, "only the two marks");
}
