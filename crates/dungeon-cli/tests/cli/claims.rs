//! `solve --needs`, and `check` on claimed routes and needs.

use serde_json::json;

use crate::harness::*;

#[test]
fn solve_prints_the_needs() {
    run(&format!("solve --needs --route {CLASSIC} [[3]]")).is(
        0,
        "7 RRDD\n   7   5   2\n   6  11   5\n   1   1   6\n\n1\n  1\n\n",
        "",
    );
    let found = &run(&format!("solve --needs --json {CLASSIC}")).json()[0];
    assert_eq!(found["needs"], json!([[7, 5, 2], [6, 11, 5], [1, 1, 6]]));
    assert!(found["health"] == 7 && found.get("route").is_none());
    let found = pipe("[[x,1]]\n[[-1]]", "solve --needs --keep-going");
    assert_eq!((found.status, &*found.out), (2, "error\n2\n  2\n\n"));
}

#[test]
fn check_holds_routes_and_needs_to_the_truth() {
    let object = |claims| format!(r#"{{"grid": {CLASSIC}, {claims}}}"#);
    for (claims, status, words) in [
        (r#""expected": 7, "route": "RRDD", "needs": [[7,5,2],[6,11,5],[1,1,6]]"#, 0, "1 right"),
        (r#""needs": [7,5,2,6,11,5,1,1,6]"#, 0, "1 right"),
        (r#""expected": 7, "route": "DDRR""#, 1, "the route DDRR needs 8. The answer is 7."),
        (r#""expected": 8, "route": "DDRR""#, 1, "8 is more than he needs; the route DDRR needs 8"),
        (r#""route": "RRR""#, 1, "the route RRR does not cross the grid: move 3 goes right"),
        (r#""needs": [[8,5,2],[6,11,4],[1,1,6]]"#, 1, "the need of room (1, 2) is 5, not 4"),
        (r#""needs": [[7,5],[6,11]]"#, 1, "the table of needs is 2 x 2, and the grid 3 x 3"),
    ] {
        let found = pipe(&object(claims), "check");
        assert!(found.status == status && found.out.contains(words), "{claims}: {}", found.out);
    }
    pipe(&object(r#""expected": 7, "route": "RX""#), "check").refused("'X' is not a move");
    pipe(&object(r#""route": "RX""#), "solve").is(0, "7\n", "");
    // It is not the route that `solve` gives, but it is as good.
    pipe(r#"{"grid": [[0,0],[0,0]], "route": "DR"}"#, "check").is(0, "1 right, 0 wrong\n", "");

    let claims = r#""route": "DDRR", "needs": [[7,5,2],[6,11,5],[1,2,6]]"#;
    let found = &pipe(&object(claims), "check --json").json()[0];
    let fields = ["right", "claimed", "claimed_route", "claimed_route_need", "wrong_need"];
    assert_eq!(json!(fields.map(|key| &found[key])), json!([false, null, "DDRR", 8, [2, 1]]));
}

#[test]
fn the_default_list_of_routes_is_small_in_bytes_too() {
    let found = pipe(&run("gen --rows 2 --columns 31623").out, "routes");
    assert!(
        found.out.len() < 5_000_000 && found.err.contains("the first 126 of 31"),
        "{}",
        found.err
    );
}
