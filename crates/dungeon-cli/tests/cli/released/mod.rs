//! The promise of compatibility: what a program that was written against a release relies on.
//!
//! If one of these fails, the code is wrong, and not the test. A new release only adds to them.

mod flags;
mod output;
mod seeds;
mod server;

use serde_json::Value;

/// Checks that `found` has all that `released` had. An object may have more members. In `released`,
/// the text `"…"` stands for any text, and as a list's last item for any further items.
#[track_caller]
fn assert_keeps(found: &Value, released: &str) {
    let released = serde_json::from_str(released).unwrap();
    assert!(keeps(found, &released), "released: {released}\nfound:    {found}");
}

fn keeps(found: &Value, released: &Value) -> bool {
    match (found, released) {
        (Value::Object(found), Value::Object(released)) => released
            .iter()
            .all(|(key, released)| found.get(key).is_some_and(|found| keeps(found, released))),
        (Value::Array(found), Value::Array(released)) => {
            let start = released.strip_suffix(&[Value::from("…")]);
            let fits =
                start.map_or(found.len() == released.len(), |start| found.len() >= start.len());
            fits && found.iter().zip(start.unwrap_or(released)).all(|(a, b)| keeps(a, b))
        }
        (Value::String(_), Value::String(released)) if released == "…" => true,
        _ => found == released,
    }
}

#[test]
fn only_additions_keep_the_promise() {
    let keeps = |found: &str| {
        let released = r#"{"a": null, "b": "…", "c": [1], "d": [{"e": 1}, "…"]}"#;
        keeps(&serde_json::from_str(found).unwrap(), &serde_json::from_str(released).unwrap())
    };
    assert!(keeps(r#"{"a": null, "b": "x", "c": [1], "d": [{"e": 1, "f": 2}, 3], "g": 4}"#));
    assert!(!keeps(r#"{"b": "x", "c": [1], "d": [{"e": 1}]}"#));
    assert!(!keeps(r#"{"a": null, "b": 5, "c": [1], "d": [{"e": 1}]}"#));
    assert!(!keeps(r#"{"a": null, "b": "x", "c": [1, 2], "d": [{"e": 1}]}"#));
    assert!(!keeps(r#"{"a": null, "b": "x", "c": [1], "d": []}"#));
}
