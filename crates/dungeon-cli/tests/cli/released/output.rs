//! Exit statuses, plain output, JSON fields and CSV columns.

use super::assert_keeps;
use crate::harness::{folder, pipe, run, run_in};

#[test]
fn exit_statuses_and_plain_output() {
    for (input, line, status, out) in [
        ("[[-1,1]]\n[[4]]", "solve", 0, Some("2\n1\n")),
        ("[[-1,1]]\n[[4]]", "solve --route", 0, Some("2 R\n1\n")),
        ("[[x]]\n[[4]]", "solve --keep-going", 2, Some("error\n1\n")),
        ("1 1 -5", "solve", 0, Some("4\n")),
        ("1 1 -5", "solve --strict", 2, Some("")),
        ("", "solve missing.csv", 2, Some("")),
        ("", "solve --magic", 2, Some("")),
        ("[[-1,2],[-3,4]]", "routes", 0, Some("2 RD\n5 DR\n")),
        ("[[-1,1]]", "explain", 0, None),
        ("[[-1,1]]", "walk --health 2", 0, None),
        ("[[-1,1]]", "walk --health 1", 1, None),
        ("[[-1,1]]", "walk --moves D", 2, Some("")),
        ("Input: [[-1]] Output: 2", "check", 0, Some("1 right, 0 wrong\n")),
        ("Input: [[-1]] Output: 3", "check", 1, None),
        ("[[-1]]", "check", 2, Some("")),
        ("", "judge missing.py", 2, Some("")),
    ] {
        let found = pipe(input, line);
        assert_eq!(found.status, status, "{line} on {input}");
        assert!(out.is_none_or(|out| out == found.out), "{line} on {input}: {}", found.out);
    }
}

#[test]
fn json_about_grids() {
    let object = r#"{"id": 7, "name": "a", "grid": [[-1,1]], "expected": 1}"#;
    for (input, line, released) in [
        (
            object,
            "solve --json --route",
            r#"{"health": 2, "route": "R", "rows": 1, "columns": 2, "file": "-", "index": 0,
                "id": 7, "name": "a"}"#,
        ),
        ("", "solve --json [[5]]", r#"{"file": "<argument>"}"#),
        ("1 1 -5", "solve --json", r#"{"warnings": ["…"]}"#),
        (
            "1,,3",
            "solve --json --keep-going",
            r#"{"error": "…", "help": "…", "file": "-", "index": 0, "line": 1, "column": 3}"#,
        ),
        (
            object,
            "walk --json --health 1",
            r#"{"health": 2, "route": "R", "start": 1, "survives": false, "dies_at": [0, 0],
                "steps": [{"row": 0, "column": 0, "holds": -1, "need": 2, "health": 0}, "…"],
                "file": "-", "index": 0, "id": 7, "name": "a"}"#,
        ),
        (object, "routes --json", r#"{"health": 2, "route": "R", "file": "-", "index": 0}"#),
        (
            object,
            "check --json",
            r#"{"right": false, "claimed": 1, "health": 2, "route": "R", "death_count": 1,
                "deaths": [{"row": 0, "column": 0, "health": 0}], "file": "-", "index": 0}"#,
        ),
    ] {
        assert_keeps(&pipe(input, line).json()[0], released);
    }
}

/// A folder with `right.rs`, and `wrong.rs`, which lets a later orb pay for an earlier demon.
fn solutions() -> tempfile::TempDir {
    let right = run("new rust --solved -o -").out;
    let wrong = right.replace(".max(1);", ";").replace("need[0]\n", "need[0].max(1)\n");
    folder(&[("right.rs", &right), ("wrong.rs", &wrong)])
}

#[test]
fn json_about_solutions() {
    let folder = solutions();
    let right = run_in(&folder, "judge right.rs --json");
    assert_eq!(right.status, 0);
    assert_keeps(
        &right.json()[0],
        r#"{"file": "right.rs", "language": "rust", "verdict": "accepted", "summary": "…",
            "grid": null, "expected": null, "got": null, "route": null, "proof": null,
            "shrunk": null, "mistake": null, "diagnosis": null, "hint": null, "prints": "",
            "errors": "", "growth": [], "notes": ["…"],
            "groups": [{"name": "examples", "tests": 6, "verdict": "accepted"}, "…"]}"#,
    );
    let wrong = run_in(&folder, "judge wrong.rs --json");
    assert_eq!(wrong.status, 1);
    assert_keeps(
        &wrong.json()[0],
        r#"{"verdict": "wrong-answer", "grid": [[-1, 1]], "expected": 2, "got": 1, "route": "R",
            "proof": "…", "shrunk": "minimal", "mistake": "best-sum", "diagnosis": "…",
            "hint": "…"}"#,
    );
    let unjudged = run_in(&folder, "judge gone.rs missing.rs --json");
    assert_eq!(unjudged.status, 2);
    assert_keeps(&unjudged.json()[0], r#"{"file": "gone.rs", "verdict": null, "error": "…"}"#);
}

#[test]
fn csv_columns() {
    let found = run_in(&solutions(), "judge right.rs wrong.rs --csv");
    let released = [
        "file,verdict,groups passed,examples,tiny,shapes,lines,traps,extremes,large,\
         mistake,grid,expected,got,summary"
            .to_owned(),
        format!("right.rs,accepted,7,{},,,,", "accepted,".repeat(7)),
        format!("wrong.rs,wrong-answer,0,{}best-sum,\"[[-1,1]]\",2,1,", "wrong-answer,".repeat(7)),
    ];
    assert_eq!((found.status, found.out.lines().count()), (1, released.len()));
    for (line, released) in found.out.lines().zip(released) {
        // New columns go at the end.
        let rest = line.strip_prefix(released.trim_end_matches(','));
        assert!(rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(',')), "{line}");
    }
}
