//! How `judge` shows what the coach finds.

use std::fs;
use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::harness::*;

const SLIP: &str = include_str!("../../../../examples/slip.py");
const FIX: &str = "        for r in range(rows - 2, -1, -1):";

#[test]
fn the_text_hides_the_fix_until_it_is_asked_for_and_the_json_has_it() {
    if !has_tools("python") {
        return;
    }
    let folder = folder(&[("a.py", SLIP)]);
    let text = run_in(&folder, "judge a.py");
    assert!(text.out.contains("Line 10: Does this loop reach row 0?"), "{}", text.out);
    assert!(text.status == 1 && !text.out.contains("-1, -1"));
    assert!(
        run_in(&folder, "judge a.py --reveal").out.contains(&format!("mended │ {}", FIX.trim()))
    );
    assert!(!run_in(&folder, "judge a.py --no-coach").out.contains("Line 10"));

    let json = run_in(&folder, "judge a.py --json");
    let [report] = &json.json()[..] else { panic!("{}", json.out) };
    let (slip, table) = (&report["slip"], &report["table"]);
    assert_eq!(json!([slip["line"], slip["fix"], slip["also"]]), json!([10, FIX, []]));
    assert_eq!(
        json!([table["theirs"], table["needs"], table["first"], report["cost"]]),
        json!([[[0, 1], [1, 1]], [[1, 1], [1, 1]], [0, 0], null])
    );
    pipe(&json.out, "solve --strict").is(0, "1\n", "");
    assert_eq!(fs::read_to_string(folder.path().join("a.py")).unwrap(), SLIP);
}

#[test]
fn lines_with_slips_may_be_indented_with_any_white_space() {
    if !has_tools("javascript") {
        return;
    }
    let source = "function calculateMinimumHP(d) {
  const m = d.length, n = d[0].length;
  const need = new Array(n + 1).fill(Infinity);
  need[n - 1] = 1;
  for (let i = m - 1; i > 0; i--)
    for (let j = n - 1; j >= 0; j--)
\u{3000}\u{3000}need[j] = Math.max(0, Math.min(need[j], need[j + 1]) - d[i][j]);
  return need[0];
}
";
    let text = run_in(&folder(&[("a.js", source)]), "judge a.js");
    assert!(text.status == 1 && text.out.contains("7 │ \u{3000}"), "{}{}", text.out, text.err);
}

#[test]
fn a_class_is_coached_only_on_request() {
    if !has_tools("python") {
        return;
    }
    let folder = folder(&[("a.py", SLIP), ("b.py", &SLIP.replace("2, 0, -1", "2, -1, -1"))]);
    let plain = run_in(&folder, "judge . --json").json();
    assert_eq!(json!([plain[0]["slip"], plain[1]["cost"]]), json!([null, null]));
    let coached = run_in(&folder, "judge . --json --coach").json();
    assert_eq!(
        json!([coached[0]["slip"]["line"], coached[1]["cost"]["space"]]),
        json!([10, "O(mn)"])
    );
    let csv = run_in(&folder, "judge a.py --csv --coach").out;
    assert!(
        csv.contains(",summary,slip\n") && csv.ends_with(",Line 10: Does this loop reach row 0?\n"),
        "{csv}"
    );
}

#[test]
fn the_verdict_is_printed_before_the_search_ends() {
    if !has_tools("python") {
        return;
    }
    // Each variant waits for a file, which the test makes only once it has read the verdict.
    let folder = folder(&[]);
    let gate = folder.path().join("gate");
    let wait = format!(
        "import os, time\nwhile 'DUNGEON_COACH' in os.environ and not os.path.exists({gate:?}): time.sleep(0.01)\n"
    );
    fs::write(folder.path().join("a.py"), format!("{SLIP}{wait}")).unwrap();
    let mut child = command(folder.path(), "judge a.py").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.next().unwrap(), "a.py: wrong-answer");
    fs::write(gate, "").unwrap();
    assert_eq!(lines.filter(|line| line.starts_with("Line 10: ")).count(), 1);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
